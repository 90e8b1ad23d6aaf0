#!/bin/sh
# The runs behind docs/results.md. Each part writes results/PART.json.gz.
# Usage: results/run.sh [PART]...    With no PART: every part that has no file yet.
# Replies are cached, so an interrupted part resumes.
set -eu
cd "$(dirname "$0")"

FOUR=ENTJ,INTP,ESFP,ISFJ # together they cover all eight poles
PARTS="types key evolution presence entj-shaper pairs activation ablation enriched second-model"

words() {
    case $1 in
    types) echo run --each mbti ;;
    key) echo check-key mbti ;;
    evolution) echo run INTP --after ENTP ;;
    presence) echo run --each shaper,teamworker,dominance,strict --judge presence ;;
    entj-shaper) echo run ENTJ shaper --judge alignment --judge presence ;;
    pairs) echo pairs shaper dominance ;;
    activation) echo run ENTJ --judge activation ;;
    ablation) echo ablate --each $FOUR ;;
    enriched) echo run ENTJ shaper --prompt enriched.md ;;
    second-model) echo run --each $FOUR --model hf:HuggingFaceTB/SmolLM2-1.7B-Instruct ;;
    *) echo "unknown part $1; choose from: $PARTS" >&2 && exit 2 ;;
    esac
}

if [ $# -eq 0 ]; then
    for part in $PARTS; do
        [ -e "$part.json.gz" ] || set -- "$@" "$part"
    done
fi
for part; do
    command=$(words "$part")
    if [ "$part" = enriched ]; then
        habitus enrich ENTJ shaper --precision int8 --out enriched.md
    fi
    # shellcheck disable=SC2086
    habitus eval $command --split held-out --precision int8 --out "$part.json"
    gzip -9nf "$part.json"
done
