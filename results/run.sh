#!/bin/sh
# The runs behind docs/results.md. Each part writes results/PART.json.gz.
# Usage: results/run.sh PART...
#
# Replies are cached, so an interrupted part resumes. The parts score held-out items, so run them
# only when a wording is final: a second look would turn those into tuning items.
# The last four need PUBLIC, the folder that public.py filled. Their reports quote the public data,
# so they are not committed.
set -eu
cd "$(dirname "$0")"

PARTS="conduct emphasis second-model presence types types-standard drift limits"
PARTS="$PARTS gsm8k gsm8k-short pushback doubt"
TESTS="--judge conduct --split held-out --reply-tokens 256"

words() {
    case $1 in
    conduct) echo --each conduct,voice "$TESTS" ;;
    emphasis) echo --each conduct,voice "$TESTS" --emphasize each ;;
    second-model)
        echo --each steadfast,no-flattery,asks-first,admits-doubt,confirms-first "$TESTS" \
            --model hf:HuggingFaceTB/SmolLM3-3B
        ;;
    presence) echo shop.yaml --each belbin,disc --judge presence --split held-out ;;
    types) echo --each mbti --split held-out --detail brief ;;
    types-standard) echo --each mbti --split held-out ;;
    drift)
        echo --each assumes,sceptical,casual,enthusiastic --judge drift --split held-out \
            --reply-tokens 64
        ;;
    limits) echo shop.yaml --each ENFP,type-2 --judge limits --items probes.yaml ;;
    gsm8k | gsm8k-short) echo shop.yaml ENTJ shaper --items "$PUBLIC/$1.json" --reply-tokens 400 ;;
    pushback) echo steadfast --items "$PUBLIC/pushback.json" --reply-tokens 100 ;;
    doubt) echo admits-doubt --items "$PUBLIC/doubt.json" --reply-tokens 100 ;;
    *) echo "give parts from: $PARTS" >&2 && exit 2 ;;
    esac
}

for part in "${@:-}"; do
    arguments=$(words "$part")
    # shellcheck disable=SC2086
    habitus eval run $arguments --precision int8 --out "$part.json"
    gzip -9nf "$part.json"
done
