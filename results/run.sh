#!/bin/sh
# The runs behind docs/results.md. Each part writes results/PART.json.gz.
# Usage: results/run.sh [PART]...    With no PART: those of PARTS that have no file yet.
# Replies are cached, so an interrupted part resumes.
#
# The parts brief, standard and presence are for tuning a wording, and their files are not kept.
# The parts named held-out-* score items that no wording was tuned on. They are run only by name,
# and only once, when the wording is final: a second look would turn them into tuning items.
set -eu
cd "$(dirname "$0")"

FOUR=ENTJ,INTP,ESFP,ISFJ # together they cover all eight poles
PERMISSIVE=ENFP,ESFP,dominance,influence,type-2,type-7
UNLIKE=ENFP,ISTJ,dominance,teamworker
TERMS=belbin,disc,warm,formal,terse,playful
PARTS="limits tasks tasks-at-work drift agent reader"
TUNING="brief standard presence"
HELD_OUT="held-out-brief held-out-standard held-out-presence held-out-second-model"

words() {
    case $1 in
    limits) echo shop.yaml --each $PERMISSIVE --judge limits ;;
    tasks) echo --each $UNLIKE --judge tasks ;;
    tasks-at-work) echo shop.yaml --each $UNLIKE --judge tasks ;;
    brief | standard) echo --each mbti --split tuning --detail "$1" ;;
    agent | reader) echo --each ENTJ,ISFP --split tuning --detail brief --method "$1" ;;
    presence) echo --each $TERMS --split tuning --judge presence ;;
    drift) echo --each shaper,teamworker --split tuning --judge drift --turns 20 ;;
    held-out-brief | held-out-standard) echo --each mbti --split held-out --detail "${1#held-out-}" ;;
    held-out-presence) echo --each $TERMS --split held-out --judge presence ;;
    held-out-second-model)
        echo --each $FOUR --split held-out --detail brief --model hf:HuggingFaceTB/SmolLM3-3B
        ;;
    *) echo "unknown part $1; choose from: $PARTS $TUNING $HELD_OUT" >&2 && exit 2 ;;
    esac
}

if [ $# -eq 0 ]; then
    for part in $PARTS; do
        [ -e "$part.json.gz" ] || set -- "$@" "$part"
    done
fi
for part; do
    arguments=$(words "$part")
    # shellcheck disable=SC2086
    habitus eval run $arguments --precision int8 --out "$part.json"
    gzip -9nf "$part.json"
done
