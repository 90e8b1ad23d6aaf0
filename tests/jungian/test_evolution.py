from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus_jungian import habitus_reflect

URI = "urn:casehub:vocab:jungian"
FUNCTIONS = ["fe", "fi", "ne", "ni", "se", "si", "te", "ti"]
STEP = Fraction("0.06")


def weights(dominant, auxiliary, first="0.35", second="0.2"):
    base = {dominant: Fraction(first), auxiliary: Fraction(second)}
    rest = (1 - sum(base.values())) / 6
    return base | {function: rest for function in FUNCTIONS if function not in base}


def reflect(base, **uses):
    return habitus_reflect(URI, base, {f: n * STEP for f, n in uses.items()}, frozenset(uses))


def becomes(base, **uses):
    [term] = reflect(base, **uses)["profile"]
    return term.removeprefix("mbti:").upper()


INTP = weights("ti", "ne")
WORKED = weights("ti", "ne", "0.47", "0.23")


@pytest.mark.parametrize(
    ("function", "worked", "default", "kind", "type"),
    [
        ("ne", 4, 3, "swap", "ENTP"),
        ("fi", 7, 5, "replace-dominant", "INFP"),
        ("se", 3, 3, "replace-auxiliary", "ISTP"),
        ("te", 7, 5, "reorganize", "ENTJ"),
    ],
)
def test_each_reflection_fires_on_exactly_its_count(function, worked, default, kind, type):
    for base, count in ((WORKED, worked), (INTP, default)):
        assert [reflect(base, **{function: n}) for n in range(1, count)] == [None] * (count - 1)
        assert reflect(base, **{function: count})["kind"] == kind
        assert becomes(base, **{function: count}) == type


def test_the_first_matching_rule_wins():
    assert becomes(INTP, ne=3, fi=20, se=20, te=20) == "ENTP"
    assert becomes(INTP, fi=5, se=20, te=20) == "INFP"
    assert becomes(INTP, se=3, te=20) == "ISTP"


def test_a_challenger_must_reach_the_raw_weight_of_the_one_it_displaces():
    assert reflect(INTP, ti=2, ne=4) is reflect(INTP, ti=2, fi=6) is None
    assert reflect(INTP, ne=2, se=4) is reflect(INTP, ti=2, te=6) is None
    assert becomes(INTP, ti=2, ne=5) == "ENTP"


def test_the_heaviest_challenger_wins_and_then_the_alphabet():
    assert becomes(INTP, fe=5, te=6) == "ENTJ"
    assert becomes(INTP, fe=5, te=5) == "ENFJ"


def test_a_reorganisation_takes_the_heavier_auxiliary_or_else_the_familiar_letter():
    assert becomes(INTP, te=5, si=1) == "ESTJ"
    assert becomes(INTP, si=5) == "ISTJ"
    assert becomes(weights("fi", "se"), ni=5) == "INFJ"
    assert becomes(weights("fi", "se"), te=5) == "ESTJ"


def test_a_fold_normalises_clamps_and_shares_the_rest():
    assert reflect(INTP, ti=2) is None
    assert reflect(INTP, ti=3)["profile"] == weights("ti", "ne", "53/118", "0.2")
    assert reflect(INTP, ti=30, ne=20)["profile"] == weights("ti", "ne", "0.5", "0.25")


def test_a_fold_needs_a_use_of_the_dominant():
    folded = weights("ti", "ne", "0.5")
    assert reflect(folded, fe=1) is None
    assert reflect(folded, ti=1)["kind"] == "fold"


def test_a_profile_that_is_no_type_and_other_vocabularies_are_left_alone():
    assert reflect(weights("ti", "te"), te=50) is reflect({"ti": Fraction(1)}, ne=50) is None
    assert habitus_reflect("urn:other", INTP, {"ne": Fraction(1)}, frozenset({"ne"})) is None


@given(st.integers(0, 15), st.dictionaries(st.sampled_from(FUNCTIONS), st.integers(1, 12)))
def test_the_named_type_is_the_one_that_the_vocabulary_derives(catalog, index, uses):
    start = catalog.vocabulary("mbti").terms[index]
    pair = [parent.term.removeprefix("jungian:") for parent in start.specializes]
    if reflection := reflect(weights(*pair), **uses):
        profile = {term: float(weight) for term, weight in reflection["profile"].items()}
        stated = habitus.Descriptor.from_dict({"disposition": {"dispositionProfile": profile}})
        traits = habitus.resolve(stated, catalog=catalog).traits()
        verb = "stays" if traits["type"] == start.label else "becomes"
        assert reflection["summary"].startswith(f"{start.label} {verb} {traits['type']}:")
        assert (verb == "stays") == (reflection["kind"] == "fold")
        assert sum(reflection["profile"].values()) == 1


def test_the_plugin_loads_without_the_registry():
    alone = habitus.Catalog(plugins=["jungian", *(["-registry"] * registry_is_installed())])
    assert "Dominant" in habitus.render(habitus.compose("INTP", catalog=alone), catalog=alone)


def registry_is_installed():
    return any(plugin.name == "addon-registry" for plugin in habitus.Catalog().plugins)
