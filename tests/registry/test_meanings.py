"""No stored word goes over to another term unnoticed, and the index follows a plugin's code."""

import importlib
import shutil
import sys
from pathlib import Path

import pytest

import habitus
from habitus import HabitusError, HabitusWarning

DATA = Path(__file__).with_name("data")
INPUTS = Path(__file__).parents[1] / "inputs" / "vocabularies"
PLUGINS = ["belbin", "conscientiousness", "disc", "jungian"]


def among(*files, plugins=PLUGINS):
    return habitus.Catalog(plugins=plugins, vocabularies=[INPUTS / file for file in files])


def ids(records):
    return [record.agent_id for record in records]


def test_an_agent_has_lost_its_red_and_does_not_get_another(shared_url, open_at, agent):
    open_at(shared_url, catalog=among("hats.yaml")).add(agent("gut", "red", capabilities=["x"]))
    later = open_at(shared_url, catalog=among("hats-v2.yaml", "other-red.yaml"))
    shown = later.get("gut").to_dict()
    assert shown["profile"] == [] and "'red' was hats:red" in shown["problems"][0]
    with pytest.warns(HabitusWarning, match="'gut' can't be read"):
        assert later.find(where="riskAppetite=bold") == []
    with pytest.raises(HabitusError, match="was hats:red"):
        later.health("gut")
    assert ids(later.find(capability="x")) == ["gut"]
    assert later.seed(agent("gut", "red", capabilities=["x"]))[0].result == "kept"

    assert later.add(agent("gut", "red", capabilities=["x"]))[0].result == "updated"
    assert ids(later.find(where="riskAppetite=bold")) == ["gut"]
    assert "was hats:red" in later.revert("gut").to_dict()["problems"][0]
    back = open_at(shared_url, catalog=among("hats.yaml"))
    assert back.get("gut").to_dict()["profile"] == ["hats:red"]


def test_the_commands_name_the_lost_term(run, tmp_path):
    at = ("--registry", tmp_path / "r.db", "--vocabulary")
    run("agents", "add", INPUTS / "hat-team.yaml", *at, INPUTS / "hats.yaml")
    later = (*at, INPUTS / "hats-v2.yaml", "--vocabulary", INPUTS / "other-red.yaml")
    for command in (["list"], ["show", "gut"], ["show", "bare"], ["render", "bare"]):
        result = run("agents", *command, *later)
        assert "'red' was hats:red" in result.stderr and "Drive for results" not in result.stdout
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("fields", "newcomer", "kept"),
    [
        ({"slot": "coordinator"}, "coordinator-again.yaml", "belbin:co-ordinator"),
        ({"roles": "coordinator"}, "coordinator-again.yaml", "belbin:co-ordinator"),
        ({"disposition": {"riskAppetite": "bold"}}, "bold-again.yaml", "conscientiousness:bold"),
        ({"profile": "red"}, "other-red.yaml", "hats:red"),
    ],
)
def test_a_word_that_another_takes_keeps_its_term(
    shared_url, open_at, agent, fields, newcomer, kept
):
    before = open_at(shared_url, catalog=among("hats.yaml"))
    before.add(agent("a", **fields))
    after = open_at(shared_url, catalog=among("hats.yaml", newcomer))
    old, new = before.get("a"), after.get("a")
    assert kept in str(new.descriptor.to_dict()) and new.to_dict()["problems"] == []
    prompts = [
        habitus.render(r.descriptor, catalog=c.catalog) for r, c in ((old, before), (new, after))
    ]
    assert prompts[0] == prompts[1]


def test_queries_and_routing_go_by_the_recorded_term(shared_url, open_at, agent):
    open_at(shared_url, catalog=among()).add(agent("a", roles="coordinator"))
    later = open_at(shared_url, catalog=among("coordinator-again.yaml"))
    assert ids(later.find(where="role=belbin:co-ordinator")) == ["a"]
    assert later.find(where="role=parts:coordinator") == []
    [match] = later.route(prefer="belbin:co-ordinator").matches
    assert match.score > 0


def test_a_replacement_and_a_new_prefix_are_followed(shared_url, open_at, agent, write):
    open_at(shared_url, catalog=among("hats.yaml")).add(
        [agent("a", "black"), agent("b", "hats:blue")]
    )
    text = (INPUTS / "hats-v2.yaml").read_text() + "  - {value: black, replacedBy: caution}\n"
    later = open_at(shared_url, catalog=among(write("v.yaml", text.replace(": hats", ": caps"))))
    assert [r.to_dict()["profile"] for r in later.find()] == [["caps:caution"], ["caps:blue"]]
    assert later.add(agent("a", "black"))[0].result == "unchanged"


@pytest.mark.parametrize(
    ("before", "after", "message"),
    [([], ["belbin"], "was free text.*now belbin:shaper"), (["belbin"], [], "was belbin:shaper")],
)
def test_a_slot_that_gains_or_loses_a_term_warns(
    shared_url, open_at, agent, before, after, message
):
    open_at(shared_url, catalog=among(plugins=before)).add(agent("a", slot="shaper"))
    later = open_at(shared_url, catalog=among(plugins=after))
    with pytest.warns(HabitusWarning, match=message):
        assert later.get("a").descriptor.slot == "shaper"
    later.add(agent("a", slot="shaper"))
    assert later.get("a").to_dict()["problems"] == []


def test_a_capability_that_names_another_concept_warns(shared_url, open_at, agent, write):
    open_at(shared_url).add(agent("a", capabilities=["review"]))
    other = among(write("v.yaml", "{uri: 'urn:x:press', terms: [review]}"))
    with pytest.warns(HabitusWarning, match="was skills:review.*now press:review"):
        open_at(shared_url, catalog=other).get("a")


def test_evolving_keeps_the_record_of_the_other_words(shared_url, open_at, agent):
    registry = open_at(shared_url, catalog=among())
    registry.add(agent("a", "INTP", roles="coordinator"))
    registry.observe("a", "ne", times=3)
    registry.apply("a")
    shown = open_at(shared_url, catalog=among("coordinator-again.yaml")).get("a").to_dict()
    assert (shown["profile"], shown["roles"]) == (["mbti:entp"], ["belbin:co-ordinator"])


@pytest.fixture(params=sorted(path.name for path in DATA.glob("registry-*")))
def older_url(request, tmp_path):
    if request.param.endswith(".db"):
        return shutil.copy(DATA / request.param, tmp_path)
    import psycopg

    url = request.getfixturevalue("postgres_url")
    with psycopg.connect(url) as connection:
        connection.execute((DATA / request.param).read_text("utf-8"))
    return url


def test_the_upgrade_records_the_words_of_agents_and_of_their_history(older_url, open_at, write):
    first = open_at(older_url)
    words = ["ENTJ", "INTP", "shaper"]
    thief = write("v.yaml", f"{{uri: 'urn:x:thief', channel: profile, terms: {words}}}")
    role = write("w.yaml", "{uri: 'urn:x:parts', channel: role, terms: [shaper]}")
    later = open_at(older_url, catalog=among(thief, role))
    assert later.get("architect").descriptor != first.get("architect").descriptor
    for key in ("profile", "roles", "leads"):
        assert [r.to_dict()[key] for r in later.find()] == [r.to_dict()[key] for r in first.find()]
    assert later.revert("critic").to_dict()["profile"] == ["mbti:intp"]


HOOK = """\
from pathlib import Path
import habitus

LEAD = %s

@habitus.hookimpl
def habitus_axes(vocabulary, weights, scores):
    return {"riskAppetite": {LEAD: 1}}
"""


@pytest.mark.parametrize("edited", ["__init__.py", "lead.txt"])
def test_the_index_follows_a_plugins_code(shared_url, open_at, agent, write, monkeypatch, edited):
    write("moody/vocabulary.yaml", "{uri: 'urn:x:moody', channel: profile, terms: [keen]}")
    write("moody/lead.txt", "bold")
    code = write("moody/__init__.py", HOOK % "Path(__file__).with_name('lead.txt').read_text()")
    monkeypatch.syspath_prepend(code.parents[1])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def start():
        module = importlib.import_module("moody")
        del sys.modules["moody"]
        catalog = habitus.Catalog(plugins=["conscientiousness"], modules={"moody": module})
        return open_at(shared_url, catalog=catalog)

    start().add(agent("a", "keen"))
    running = start()
    assert ids(start().find(where="riskAppetite=bold")) == ["a"]
    write(f"moody/{edited}", "measured" if edited == "lead.txt" else HOOK % "'measured'")
    # A process that still runs the old code must not build the new code's index.
    assert ids(running.find(where="riskAppetite=bold")) == ["a"]
    assert ids(start().find(where="riskAppetite=measured")) == ["a"]
