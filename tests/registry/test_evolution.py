import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus import HabitusError
from habitus_registry import Registry, export

FUNCTIONS = ["ti", "te", "fi", "fe", "si", "se", "ni", "ne"]
TYPES = [a + b + c + d for a in "EI" for b in "SN" for c in "TF" for d in "JP"]


@given(
    start=st.sampled_from(TYPES),
    step=st.sampled_from([0.06, 0.013, 0.4]),
    events=st.lists(
        st.tuples(
            st.sampled_from([*FUNCTIONS, "dominant", "dominant"]),
            st.integers(1, 8),
            st.sampled_from(["apply", "apply", "decline", "wait"]),
        ),
        min_size=3,
        max_size=12,
    ),
)
def test_any_uses_and_reflections_leave_a_legal_type(catalog, agent, start, step, events):
    with Registry(catalog=catalog) as registry:
        registry.add(agent("a", start))
        registry.configure(step=step)
        traits = registry.get("a").to_dict()["traits"]
        for term, times, decision in events:
            health = registry.observe("a", traits.get(term, term), times=times)
            assert math.isclose(sum(health.effective.values()), 1)
            if health.reflection and decision != "wait":
                getattr(registry, decision)("a")
                health = registry.health("a")
                assert health.reflection is None
                assert decision == "decline" or health.status == "aligned"
            descriptor = registry.get("a").descriptor
            traits = habitus.resolve(descriptor, catalog=catalog).traits()
            assert traits["type"] in TYPES
            assert math.isclose(sum(w.weight or 1 for w in descriptor.disposition.profile), 1)
            assert math.isclose(sum(health.base.values()), 1)
            habitus.render(descriptor, catalog=catalog)  # A tie would warn, which fails the test.


def shares(descriptor, catalog):
    found = {}
    for share in habitus.resolve(descriptor, catalog=catalog).profile:
        found[share.term.prefix] = found.get(share.term.prefix, 0) + share.weight
    return found


@pytest.mark.parametrize("term", ["ne", "ti"])
@pytest.mark.parametrize(
    "disposition",
    [
        {"mbtiType": "INTP"},
        {"mbti_type": "INTP", "dispositionProfile": {"ti": 0.47, "ne": 0.3, "si": 0.23}},
        {"mbtiType": "INTP", "dispositionProfile": {"dominance": 3, "influence": 1}},
        {"dispositionProfile": ["INTP", "dominance"], "autonomy": "directed"},
        {"dispositionProfile": {"INTP": 70, "dominance": 30}},
        {"dispositionProfile": {"ti": 0.3, "ne": 0.1, "steadiness": None}},
        {"dispositionProfile": {"INTP": 0.8, "ISTP": 0.2}},
    ],
)
def test_an_evolved_agent_keeps_the_rest_and_reads_back_from_yaml(
    open_at, catalog, agent, tmp_path, disposition, term
):
    registry, before = open_at(), agent("a", disposition=disposition, briefing="Two\nlines: {x}\n")
    registry.add(before)
    registry.observe("a", term, times=20)
    registry.apply("a")
    after = registry.get("a").descriptor
    assert shares(after, catalog) == pytest.approx(shares(before, catalog))
    assert after.disposition.values.get("autonomy") == before.disposition.values.get("autonomy")
    assert habitus.resolve(after, catalog=catalog).traits()["dominant"] == term
    [path] = export(after, tmp_path / "a.yaml")
    assert habitus.load(path, catalog=catalog, strict=True) == [after]


def test_a_shorthand_stays_a_shorthand(open_at, agent):
    registry = open_at()
    registry.add(agent("a", disposition={"mbtiType": "INTP"}))
    registry.observe("a", "ne", times=3)
    registry.apply("a")
    assert registry.get("a").descriptor.to_dict()["disposition"] == {"mbtiType": "ENTP"}


@pytest.mark.parametrize(
    ("profile", "term", "message"),
    [
        ("INTP", "tii", "Did you mean 'jungian:ti'"),
        ("INTP", "ENTP", "whole profile"),
        ("INTP", "dominance", "has terms of jungian"),
        ("INTP", "shaper", "is a role"),
        (None, "ti", "no dispositionProfile"),
    ],
)
def test_a_use_must_name_a_term_that_the_agent_could_have(open_at, agent, profile, term, message):
    registry = open_at()
    registry.add(agent("a", profile))
    with pytest.raises(HabitusError, match=message):
        registry.observe("a", term)
    assert registry.health("a").status == "aligned"


@pytest.mark.parametrize(("profile", "term"), [({"ti": 0.6, "te": 0.4}, "te"), ("D", "influence")])
def test_a_profile_with_no_rules_drifts_and_never_evolves(open_at, agent, profile, term):
    registry = open_at()
    registry.add(agent("a", profile))
    assert registry.observe("a", term, times=50).status == "drifted"
