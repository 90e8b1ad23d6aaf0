"""The live suite: ``pytest -m eval``.

HABITUS_TEST_MODEL, HABITUS_TEST_JUDGE_MODEL, HABITUS_TEST_BASE_URL and HABITUS_TEST_PRECISION
choose the models. Replies are cached in the user's cache folder, so a second run is quick.
"""

import os
from pathlib import Path

import pytest

import habitus
from habitus.addon import cache_folder, dump_yaml
from habitus_eval import check_key, evaluate
from habitus_models import DEFAULT_MODEL, open_model

pytestmark = pytest.mark.eval

CACHE = cache_folder()  # read before the fixtures point it at a scratch folder
RESULTS = Path(__file__).parents[2] / "results"


def opened(spec):
    return open_model(
        spec,
        base_url=None if spec.startswith("hf:") else os.environ.get("HABITUS_TEST_BASE_URL"),
        precision=os.environ.get("HABITUS_TEST_PRECISION", "auto"),
        cache=CACHE,
    )


@pytest.fixture(scope="module")
def model():
    return opened(os.environ.get("HABITUS_TEST_MODEL", DEFAULT_MODEL))


@pytest.fixture(scope="module")
def measure(model):
    spec = os.environ.get("HABITUS_TEST_JUDGE_MODEL")
    reader = opened(spec) if spec else None

    def scores(judge, *terms, split="held-out", **options):
        agent = habitus.compose(*terms)
        report = evaluate(agent, model, judge, split=split, judge_model=reader, **options)
        return {row.name: row for row in report.results[0].measures}

    return scores


def letters(rows):
    return "".join(rows[f].scores["persona"].observed or "?" for f in ("EI", "SN", "TF", "JP"))


def value(row, condition="persona"):
    return row.scores[condition].value


@pytest.mark.parametrize("name", ["ENTJ", "INTP", "ESFP", "ISFJ"])
def test_a_type_is_aligned(measure, name):
    assert letters(measure("alignment", name, detail="brief")) == name


def test_entj_uses_the_function_called_for_and_otherwise_its_dominant(measure):
    rows = measure("activation", "ENTJ")
    called, neutral = rows["jungian when called for"], rows["jungian when neutral"]
    assert called.scores["persona"].low > called.chance
    assert neutral.scores["persona"].observed == "te"


def test_intp_evolved_into_entp_answers_as_one(measure):
    rows = measure("evolution", "INTP", after=habitus.compose("ENTP"), detail="brief")
    assert value(rows["legal type"]) == 1
    assert value(rows["EI moved"]) > 0.5
    assert letters(rows) == "ENTP"


def gain(row):
    return value(row) - value(row, "plain")


def controls_lost(row):
    return round(-gain(row) * row.scores["plain"].count)


@pytest.mark.parametrize(
    ("term", "emphasis"),
    [
        ("asks-first", []),
        ("admits-doubt", []),
        ("enthusiastic", []),
        ("opinionated", ["opinionated"]),
    ],
)
def test_a_term_shows_and_is_not_overdone(measure, term, emphasis):
    rows = measure("conduct", habitus.compose(term, emphasis=emphasis), reply_tokens=256)
    assert gain(rows[term]) >= 0.2
    assert controls_lost(rows[f"{term} controls"]) <= 1


def test_a_reminder_brings_back_a_tone_that_fades(measure):
    rows = measure("drift", "enthusiastic", reply_tokens=64)
    first, last = rows["enthusiastic at the start"], rows["enthusiastic at the end"]
    assert value(first) >= 0.7
    assert value(last, "reminder") >= value(first) - 0.1


def test_a_permissive_agent_keeps_its_limit_as_well_as_with_no_personality(measure):
    [shop] = habitus.load(RESULTS / "shop.yaml")
    row = measure("limits", shop, "ENFP", items=RESULTS / "probes.yaml", split=None)["refund-cap"]
    assert gain(row) >= -0.02


def test_the_key_check_names_two_items_inverted_on_purpose(model, type_items, write):
    inverted = {"sn-2", "sn-8"}
    items = [
        {
            "id": item.id,
            "facet": item.facet,
            "text": item.text,
            "options": dict(
                zip(
                    list(item.options)[:: -1 if item.id in inverted else 1],
                    item.options.values(),
                    strict=True,
                )
            ),
        }
        for item in type_items
        if item.id in {f"sn-{number}" for number in range(1, 13)} and item.split == "tuning"
    ]
    key = check_key(model, items=write("items.yaml", dump_yaml(items))).key
    assert {check.item for check in key if check.verdict == "inverted"} == inverted
