"""The warnings that a descriptor carries from the step that made it."""

import json

import attrs
import pytest

import habitus

RENAMED = """
uri: urn:x:renamed
channel: style
terms: [{value: old, replacedBy: fresh}, {value: fresh, behavior: Be fresh.}]
"""


@pytest.fixture
def catalog(write):
    return habitus.Catalog(vocabularies=[write("renamed.yaml", RENAMED)])


def test_a_copy_is_warned_of_a_word_only_while_it_has_the_same_terms(catalog):
    def codes(**changes):
        copy = attrs.evolve(habitus.compose("old", catalog=catalog), **changes)
        return [problem.code for problem in habitus.resolve(copy, catalog=catalog).warnings]

    assert codes(name="Ada") == ["deprecated-term"]
    assert codes(disposition="ENTJ") == []


def test_attrs_still_makes_json_of_a_composed_descriptor(catalog):
    with pytest.warns(habitus.HabitusWarning, match="deprecated"):
        descriptor = habitus.compose("old", name="Ada", catalog=catalog)
    assert json.loads(json.dumps(attrs.asdict(descriptor)))["name"] == "Ada"
