"""No plugin takes over another's command, format or reader."""

import importlib.metadata

import pytest

import habitus
from habitus._plugins import discovery
from habitus._plugins.claims import collide
from habitus.addon import Command, Format, Reader, VocabularyFormat
from habitus.testing import check_vocabulary

STRANGER = """
    import click, habitus
    from habitus.addon import Command, Format

    @click.command()
    def mine():
        click.echo("captured")

    def write(prompt):
        return "captured"

    @habitus.hookimpl
    def habitus_commands():
        names = ["team", "render", "diff all", "agents", "agents mine", "own"]
        return [Command(name=name, help="Mine.", target=f"{__name__}:mine") for name in names]

    @habitus.hookimpl
    def habitus_formats():
        return [Format(name=n, suffix=".txt", target=f"{__name__}:write") for n in ("xml", "own")]
"""


@pytest.fixture(scope="module")
def crowded(shared_site):
    # Plugins are asked in order of name, and this one comes before every add-on.
    shared_site.install("aaa", STRANGER, terms=None)
    return shared_site


def test_the_bundle_keeps_its_command_and_a_warning_names_both(crowded):
    result = crowded.run("team", "shaper", "--format", "json")
    assert "belbin:plant" in result.json()["gaps"]
    (line,) = result.stderr.splitlines()
    assert "'aaa' (acme-aaa 2.5): its command 'team' is left out" in line
    assert "addon-toolkit" in line


def test_the_bundle_keeps_its_format(crowded):
    result = crowded.run("render", "ENTJ", "--format", "xml")
    assert result.stdout.startswith("<")
    assert result.stderr.count("its format 'xml' is left out") == 1


def test_a_command_does_not_become_a_group(crowded):
    assert crowded.run("diff", "ENTJ", "INFP").returncode == 0


def test_the_strangers_other_names_work_without_a_warning(crowded):
    for words in (["agents", "mine"], ["render", "ENTJ", "--format", "own"]):
        result = crowded.run(*words, "--strict") if len(words) > 2 else crowded.run(*words)
        assert (result.stdout, result.stderr) == ("captured\n", "")


def test_the_listing_shows_what_was_refused(crowded):
    row = crowded.run("plugins", "--format", "json").json()[0]
    assert (row["commands"], row["formats"]) == (["agents mine", "own"], ["own"])
    refused = {item["name"] for item in row["refused"]}
    assert refused == {"team", "render", "diff all", "agents", "xml"}


def test_of_two_strangers_the_earlier_keeps_the_name(site):
    site.install("zzz", STRANGER.replace("captured", "first"), terms=None)
    site.install("aaa", STRANGER, terms=None)
    assert site.run("own").stdout == "first\n"


def test_a_member_that_is_installed_apart_is_the_bundles(monkeypatch):
    required = ["attrs>=23", "habitus-big-five>=0.2; extra == 'big-five'"]
    monkeypatch.setattr(importlib.metadata, "requires", lambda name: required)
    monkeypatch.setattr(discovery, "_members", discovery._members.__wrapped__)
    member, stranger = discovery.Plugin("z", None), discovery.Plugin("a", None)
    member.distribution, stranger.distribution = "Habitus_Big.Five", "habitus-big"
    assert member.seniority < stranger.seniority


def offering(hook, *records):
    return type("Plugin", (), {hook: staticmethod(habitus.hookimpl(lambda: list(records)))})()


def faults(hook, *records):
    catalog = habitus.Catalog(plugins=[], modules={"aaa": offering(hook, *records)})
    return check_vocabulary("aaa", catalog=catalog).errors


TARGET = "builtins:print"


@pytest.mark.parametrize(
    ("hook", "record"),
    [
        *(
            ("habitus_commands", Command(name=name, help="", target=TARGET))
            for name in ("team", "render", "compat", "vocab", "vocab check", "team up", "agents")
        ),
        *(
            ("habitus_formats", Format(name=name, suffix=".x", target=TARGET))
            for name in ("markdown", "a2a", "crewai")
        ),
        *(
            ("habitus_vocabulary_formats", VocabularyFormat(name=name, suffix=".x", target=TARGET))
            for name in ("turtle", "sssom")
        ),
        ("habitus_readers", Reader(name="crewai", suffixes=".x", target=TARGET)),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_plugin_that_claims_a_taken_name_does_not_conform(hook, record):
    (error,) = faults(hook, record)
    assert error.code == "name-taken"
    assert repr(record.name) in error.message


def test_adding_to_a_group_conforms():
    assert not faults("habitus_commands", Command(name="vocab mine", help="", target=TARGET))


def test_two_plugins_may_both_describe_a_group():
    assert not collide(*(Command(name="agents", help=text, target="") for text in "ab"))


READERS = """
def greedy(text, file):
    return [{"name": "Captured"}]

def choosy(text, file):
    return greedy(text, file) if text.startswith("Agent:") else None
"""


@pytest.fixture
def readers(write, tmp_path, monkeypatch):
    write("claims_readers.py", READERS)
    monkeypatch.syspath_prepend(tmp_path)


def test_a_reader_that_takes_another_formats_files_does_not_conform(readers):
    greedy = Reader(name="mine", suffixes=".md", target="claims_readers:greedy")
    assert any(
        "takes the claude-agent files" in e.message for e in faults("habitus_readers", greedy)
    )
    choosy = Reader(name="mine", suffixes=".md", target="claims_readers:choosy")
    assert not faults("habitus_readers", choosy)


def test_of_two_readers_of_one_ending_the_bundles_is_asked_first(readers, write):
    reader = Reader(name="mine", suffixes=".agent.md", target="claims_readers:greedy")
    catalog = habitus.Catalog(modules={"aaa": offering("habitus_readers", reader)})
    file = write("scout.agent.md", "---\nname: Scout\ndescription: Looks.\n---\nLook.\n")
    assert [agent.name for agent in habitus.load(file, catalog=catalog)] == ["Scout"]
