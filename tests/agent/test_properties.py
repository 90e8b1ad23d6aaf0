import importlib.metadata
import json
import math
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus import Catalog, Descriptor, compose, resolve
from habitus.addon import dump_yaml

pytestmark = pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")

FUNCTIONS = ["ti", "te", "fi", "fe", "si", "se", "ni", "ne"]
TYPES = [a + b + c + d for a in "ei" for b in "sn" for c in "tf" for d in "jp"]
STYLES = ["dominance", "influence", "steadiness", "conscientiousness-disc"]
ROLES = ["plant", "shaper", "teamworker", "implementer", "specialist"]
VALUES = {
    "riskAppetite": ["bold", "measured", "conservative"],
    "conflictMode": ["competing", "avoiding", "compromising"],
}

weights = st.floats(0.001, 100)
traps = st.sampled_from(["No", "1.10", "null", "~", "a: b", "# c", "${x}", "0,7", "<<", "- x"])
text = traps | st.text(st.characters(exclude_categories=["Cs"]), max_size=20).map(str.strip).filter(
    bool
)


def weighted(words):
    return st.dictionaries(st.sampled_from(words), weights, max_size=4)


profiles = weighted(FUNCTIONS + TYPES + STYLES)
descriptors = st.fixed_dictionaries(
    {"name": text},
    optional={
        "version": text,
        "briefing": text.map(lambda line: f" {line}\n\n{line}\n"),
        "roles": weighted(ROLES),
        "capabilities": st.lists(
            st.fixed_dictionaries(
                {"name": text, "tags": st.lists(text, max_size=2)},
                optional={"epistemicDomains": st.dictionaries(text, st.floats(0, 1), max_size=2)},
            ),
            max_size=2,
            unique_by=lambda capability: capability["name"],
        ),
        "constraints": st.lists(text, max_size=2, unique=True),
        "disposition": st.fixed_dictionaries(
            {},
            optional={
                "dispositionProfile": profiles,
                "delegation": st.booleans(),
                **{axis: weighted(values) for axis, values in VALUES.items()},
            },
        ),
    },
).map(Descriptor.from_dict)


@given(descriptors)
def test_every_axis_sums_to_one_and_is_heaviest_first(descriptor):
    for values in resolve(descriptor).axes.values():
        assert math.isclose(sum(value.weight for value in values), 1)
        assert list(values) == sorted(values, key=lambda value: (-value.weight, value.value))


@given(descriptors, st.sampled_from([*STYLES, *ROLES, "strict", "directed"]))
def test_composing_loses_no_axis_term_or_field(descriptor, term):
    whole = compose(descriptor, term)
    agent = resolve(whole)
    for part in (resolve(descriptor), resolve(compose(term))):
        assert set(part.axes) <= set(agent.axes)
        assert {s.term for s in part.profile} <= {s.term for s in agent.profile}
        assert {s.term for s in part.roles} <= {s.term for s in agent.roles}
        assert all(agent.axes[axis] == part.axes[axis] for axis in part.overrides)
    before, after = descriptor.to_dict(), whole.to_dict()
    assert all(after[key] == before[key] for key in before.keys() - {"roles", "disposition"})
    assert whole.disposition.delegation == descriptor.disposition.delegation


@given(
    st.sampled_from([*ROLES, "directed"]), st.sampled_from(TYPES + STYLES + VALUES["riskAppetite"])
)
def test_order_does_not_matter_across_fields(a, b):
    assert compose(a, b) == compose(b, a)
    for format in ("markdown", "prose", "a2a"):
        assert habitus.render(compose(a, b), format) == habitus.render(compose(b, a), format)


@given(descriptor=descriptors)
def test_a_descriptor_survives_a_round_trip(descriptor, tmp_path_factory):
    data = descriptor.to_dict()
    assert Descriptor.from_dict(data) == descriptor
    assert pickle.loads(pickle.dumps(descriptor)) == descriptor
    for name, content in (("agent.yaml", dump_yaml(data)), ("agent.json", json.dumps(data))):
        file = tmp_path_factory.getbasetemp() / name
        file.write_text(content, encoding="utf-8")
        assert habitus.load(file) == [descriptor]


@given(descriptors, st.randoms(use_true_random=False))
def test_plugin_order_changes_no_byte(descriptor, random):
    points = list(importlib.metadata.entry_points(group="habitus"))
    random.shuffle(points)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(importlib.metadata, "entry_points", lambda group: points)
        shuffled = Catalog()
    for format in ("markdown", "a2a"):
        assert habitus.render(descriptor, format, catalog=shuffled) == habitus.render(
            descriptor, format
        )
