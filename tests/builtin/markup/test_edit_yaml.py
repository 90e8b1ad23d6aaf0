import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from habitus import HabitusError
from habitus.addon import edit_yaml

TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from("\n #:-1e"))
DATA = st.recursive(
    TEXT | st.integers(-9, 9) | st.booleans() | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "no", "b c"]), inner)
    ),
    max_leaves=8,
)
BEFORE = "# Head\nfirst:   'kept'  # aside\n"
AFTER = "\n# Tail\nlast: [1,   2]\n"


@given(DATA, DATA, st.sampled_from([True, False, None]), st.sampled_from([2, 4]))
def test_any_value_becomes_any_other_and_its_neighbours_stay(old, new, flow, indent):
    middle = yaml.safe_dump({"x": old, "y": [0]}, default_flow_style=flow, indent=indent)
    middle = "mid:\n" + "".join(f"  {line}\n" for line in middle.splitlines())
    wanted = {"first": "kept", "mid": {"x": new, "y": [0]}, "last": [1, 2]}
    text = edit_yaml(BEFORE + middle + AFTER, [wanted], "a.yaml")
    assert yaml.safe_load(text) == wanted
    assert text.startswith(BEFORE)
    assert text.endswith(AFTER)


def test_items_come_and_go_between_their_comments():
    text = "- a  # first\n# About b\n- {b: 1}\n- c\n"
    new = edit_yaml(text, [["z", "a", {"b": 1}]], "a.yaml")
    assert new == "- z\n- a  # first\n# About b\n- {b: 1}\n"


def test_an_alias_is_replaced_but_a_shared_value_is_refused():
    text = "a: &x {n: 1}\nb: *x\nc:\n  <<: *x\n"
    wanted = {"a": {"n": 1}, "b": {"n": 2}, "c": {"n": 3}}
    assert edit_yaml(text, [wanted], "a.yaml").startswith("a: &x {n: 1}\nb:\n")
    with pytest.raises(HabitusError, match="share an anchor"):
        edit_yaml(text, [{"a": {"n": 2}, "b": {"n": 1}, "c": {"n": 1}}], "a.yaml")


@pytest.mark.parametrize("new", [{"z": 0}, {"a": "x\ny", "z": 0}, {"a": [2], "z": 0}])
def test_comments_outlive_the_values_that_they_stood_by(new):
    text = edit_yaml("- a:  # one\n  - 1  # two\n  # three\n  - 2\n  z: 0\n", [[new]], "a.yaml")
    assert yaml.safe_load(text) == [new]
    assert [text.count(f"# {word}") for word in ("one", "two", "three")] == [1, 1, 1]
