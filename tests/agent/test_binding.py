import copy
import gc
import pickle
import warnings
import weakref

import attrs
import pytest

import habitus
from habitus._agent import binding

DOUBTFUL = "{name: Ada, disposition: {riskAppetite: bolt}}"


def codes(work):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        work()
    return [found.message.problem.code for found in caught]


def test_a_descriptor_is_bound_once_from_its_file_to_its_prompt(write, run, monkeypatch):
    bound, check = [], binding.check_fields
    monkeypatch.setattr(
        binding, "check_fields", lambda d, *rest: bound.append(d.id) or check(d, *rest)
    )
    file = write("a.yaml", "{name: Ada, roles: shaper}")
    habitus.render(*habitus.load(file))
    assert bound == ["ada"]
    for command in ("render", "check", "explain"):
        bound.clear()
        assert run(command, file, "--strict").exit_code == 0
        assert bound == ["ada"]


def test_a_warning_is_given_once_however_the_descriptor_is_made(write):
    file = write("a.yaml", DOUBTFUL)
    ways = [
        lambda: habitus.load(file)[0],
        lambda: habitus.compose(*habitus.load(file), "shaper"),
        lambda: habitus.compose("shaper", disposition={"riskAppetite": "bolt"}),
        lambda: habitus.Descriptor(disposition={"riskAppetite": "bolt"}),
    ]
    for make in ways:
        assert codes(lambda make=make: habitus.render(make())) == ["free-text"]


def test_another_catalogue_looks_the_words_up_again(write):
    (agent,) = habitus.load(write("a.yaml", "{name: Ada, roles: shaper}"))
    with pytest.raises(habitus.HabitusError, match="unknown term"):
        habitus.render(agent, catalog=habitus.Catalog(plugins=[]))


def test_a_binding_goes_with_its_descriptor():
    catalog = habitus.Catalog()
    agent = habitus.compose("shaper", catalog=catalog)
    mentions = weakref.ref(catalog)
    del catalog
    gc.collect()
    assert mentions() is not None
    del agent
    gc.collect()
    assert mentions() is None


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, attrs.evolve, lambda d: pickle.loads(pickle.dumps(d))]
)
def test_a_copy_gives_the_warnings_of_its_original(write, copied):
    terms = write(
        "t.yaml", "{uri: 'urn:x:t', channel: role, terms: [{value: old, replacedBy: new}, new]}"
    )
    catalog = habitus.Catalog(vocabularies=[terms])
    with pytest.warns(habitus.HabitusWarning):
        (loaded,) = habitus.load(write("a.yaml", DOUBTFUL), catalog=catalog)
    for agent, expected in [
        (loaded, []),
        (habitus.compose("old", catalog=catalog), ["deprecated-term"]),
        (habitus.Descriptor(disposition={"riskAppetite": "bolt"}), ["free-text"]),
    ]:
        for one in (agent, copied(agent)):
            assert codes(lambda one=one: habitus.render(one, catalog=catalog)) == expected


def test_a_changed_copy_is_bound_anew():
    agent = attrs.evolve(habitus.compose("shaper"), roles="plant")
    assert [role.term.id for role in habitus.resolve(agent).roles] == ["belbin:plant"]


def test_render_honours_the_agent_that_it_is_given():
    agent = habitus.resolve(habitus.compose("dominance", "shaper"))
    assert "Shaper" in habitus.render(agent)
    changed = attrs.evolve(agent, roles=(), stated_roles=())
    assert habitus.render(changed) == habitus.render(habitus.compose("dominance"))


def test_a_catalogue_is_frozen(catalog):
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        catalog.axes = {}
