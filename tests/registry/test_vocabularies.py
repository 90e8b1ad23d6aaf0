"""Results follow the vocabularies that are installed now."""

import pytest
import sqlalchemy as sa

import habitus
from habitus import HabitusError, HabitusWarning, hookimpl
from habitus_registry import StoreError, _index

CREW = """
uri: urn:example:crew
prefix: crew
channel: profile
terms:
  - {value: scout, projects: {riskAppetite: %s}, keywords: [wander]}
  - {value: cook, projects: {riskAppetite: conservative}}
"""


def ids(records):
    return [record.agent_id for record in records]


@pytest.fixture
def crew(write):
    def make(scout="bold", **modules):
        path = write(f"{scout}.yaml", CREW % scout)
        plugins = ["conscientiousness", "jungian"]
        return habitus.Catalog(plugins=plugins, vocabularies=[path], modules=modules)

    return make


def count(registry, table):
    with registry.database.transaction() as connection:
        return connection.scalar(sa.text(f"SELECT count(*) FROM habitus_index_{table}"))


def test_processes_with_different_vocabularies_each_get_their_own_answer(
    shared_url, open_at, crew, agent
):
    old, new = open_at(shared_url, catalog=crew()), open_at(shared_url, catalog=crew("measured"))
    old.add(agent("a", "scout"))
    assert ids(new.find(where="riskAppetite=measured")) == ["a"]
    new.add(agent("b", "scout"))
    new.remove("a")
    assert ids(old.find(where="riskAppetite=bold")) == ["b"]
    assert new.find(where="riskAppetite=bold") == old.find(where="riskAppetite=measured") == []


def test_an_agent_whose_plugin_is_gone_is_kept_whole_and_reported(shared_url, open_at, agent):
    lost = agent("lost", "INTP", capabilities=["triage"])
    open_at(shared_url).add([lost, agent("kept", "dominance")])
    bare = open_at(shared_url, catalog=habitus.Catalog(plugins=["disc"]))
    assert bare.get("lost").descriptor == lost
    assert "plugin may be missing" in bare.get("lost").to_dict()["problems"][0]
    assert ids(bare.find(capability="triage")) == ["lost"]
    for where in ("riskAppetite=bold", "riskAppetite!=measured"):
        with pytest.warns(HabitusWarning, match="'lost' can't be read"):
            assert ids(bare.find(where=where)) == ["kept"]
    with pytest.warns(HabitusWarning, match="'lost' can't be read"):
        assert ids(bare.route("blunt").matches) == ["kept"]
    with pytest.raises(HabitusError, match="kept whole"):
        bare.observe("lost", "ti")
    bare.pin("lost")
    assert ids(open_at(shared_url).find(where="type=INTP")) == ["lost"]


def test_a_changed_trait_hook_is_followed(shared_url, open_at, crew, agent):
    class Mood:
        def __init__(self, mood):
            self.mood = mood

        @hookimpl
        def habitus_traits(self, agent):
            return {"mood": self.mood}

    open_at(shared_url, catalog=crew(mood=Mood("glum"))).add(agent("a"))
    assert ids(open_at(shared_url, catalog=crew(mood=Mood("glad"))).find(where="mood=glad")) == [
        "a"
    ]


def test_the_index_keeps_no_more_than_it_needs(shared_url, open_at, crew, agent, monkeypatch):
    registry = open_at(shared_url, catalog=crew())
    registry.add([agent("a", "INTP"), agent("b", "INTP")])
    size = count(registry, "facts")
    for profile in ("scout", "ESFJ", "INTP"):
        registry.add(agent("a", profile))
        assert "b" in ids(registry.find(where="type=INTP"))
    assert count(registry, "facts") == size
    monkeypatch.setattr(_index, "MAX_VIEWS", 2)
    for scout in ("measured", "conservative", "bold"):
        assert ids(open_at(shared_url, catalog=crew(scout)).find(where="type=INTP")) == ["a", "b"]
    assert [count(registry, table) for table in ("views", "entries", "facts")] == [2, 4, 2 * size]


def test_a_damaged_row_is_named_and_can_be_mended(open_at, agent):
    registry = open_at()
    registry.add([agent("a", "INTP"), agent("b", "INTP")])
    with registry.database.transaction(write=True) as connection:
        connection.execute(sa.text("UPDATE habitus_agents SET descriptor='{' WHERE agent_id='a'"))
    with pytest.raises(StoreError, match="descriptor of 'a' is damaged"):
        registry.find()
    registry.add(agent("a", "ESFJ"), replace=True)
    assert ids(registry.find(where="type=ESFJ")) == ["a"]


class Promotion:
    def __init__(self, **reply):
        self.reply = {"kind": "promotion", "summary": "Now a cook.", "profile": {"cook": 1}} | reply

    @hookimpl(optionalhook=True)
    def habitus_reflect(self, vocabulary, temporary):
        ready = vocabulary == "urn:example:crew" and temporary.get("cook", 0) > 0.1
        return self.reply if ready else None


def test_any_vocabulary_can_evolve_through_the_hook(open_at, crew, agent):
    registry = open_at(catalog=crew(promotion=Promotion()))
    registry.add(agent("a", {"scout": 0.75, "INTP": 0.25}))
    registry.observe("a", "ne")
    assert registry.observe("a", "cook").status == "drifted"
    assert registry.observe("a", "cook").reflection.summary == "Now a cook."
    registry.apply("a")
    stated = registry.get("a").descriptor.to_dict()["disposition"]
    assert stated == {"dispositionProfile": {"crew:cook": 0.75, "INTP": 0.25}}
    assert registry.health("a").temporary == {"jungian:ne": 0.06}


@pytest.mark.parametrize(
    "reply",
    [{"profile": {"chef": 1}}, {"profile": {"ti": 1}}, {"profile": {"cook": -1}}, {"kind": None}],
)
def test_a_bad_reflection_is_a_warning_that_names_its_plugin(open_at, crew, agent, reply):
    registry = open_at(catalog=crew(promotion=Promotion(**reply)))
    registry.add(agent("a", "scout"))
    with pytest.warns(HabitusWarning, match="'promotion' failed in habitus_reflect"):
        assert registry.observe("a", "cook", times=2).status == "drifted"
