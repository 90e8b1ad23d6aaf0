"""A term of each channel, through every part that lies outside the kernel."""

import json

import attrs
import pytest

import habitus
from habitus.addon import CHANNELS
from habitus.testing import check_vocabulary
from habitus_models._enrichment import _Draft
from habitus_registry import Registry
from habitus_review._agent_tools import AgentTools
from habitus_toolkit import diff, loss, scaffold, team, translate

MINE = """\
uri: urn:example:mine
name: Counting
channel: {channel}
facets: {{parity: [odd, even]}}
terms:
  - value: odd
    habits: [{{text: Count in threes., stance: {{parity: odd}}}}]
    examples: [{{user: Count., assistant: "3, 6, 9."}}]
    avoid: [dozen]
    keywords: [triple]
    facets: {{parity: odd}}
    projects: {projects}
  - value: even
    habits: [{{text: Count in twos., stance: {{parity: even}}}}]
    facets: {{parity: even}}
"""


@pytest.fixture(params=CHANNELS)
def channel(request):
    return CHANNELS[request.param]


@pytest.fixture
def file(channel, write):
    projects = "{riskAppetite: bold}" if channel.axes else "{}"
    return write("mine.yaml", MINE.format(channel=channel.name, projects=projects))


def catalog_of(*files):
    return habitus.Catalog(plugins=["disc"], vocabularies=files)


@pytest.fixture
def catalog(file):
    return catalog_of(file)


@pytest.fixture
def agents(channel):
    return [
        channel.rewritten(habitus.Descriptor(agent_id=word, url="https://example.com/a"), word)
        for word in ("odd", "even")
    ]


def test_the_registry_finds_routes_and_lists_it(channel, catalog, agents, tmp_path):
    registry = Registry(tmp_path / "r.db", catalog=catalog)
    registry.add(agents)
    for where in (f"{channel.name}=odd", f"{channel.plural}!=even", "odd>=0.5"):
        [record] = registry.find(where=where)
        assert record.to_dict()[channel.plural] == ["mine:odd"]
    assert registry.route("", prefer="odd").matches[0].agent_id == "odd"
    tools = AgentTools(registry)
    assert tools.find_agents(where=[f"{channel.name}=even"])["agents"][0]["agentId"] == "even"
    assert "3, 6, 9." in tools.render_agent("odd", emphasis=["odd"])["text"]


def test_a_stored_word_keeps_its_meaning(channel, file, catalog, agents, write, tmp_path):
    Registry(tmp_path / "r.db", catalog=catalog).add([attrs.evolve(agents[0], emphasis="odd")])
    renamed = "value: uneven\n    uri: urn:example:mine#odd"
    later = catalog_of(write("later.yaml", file.read_text().replace("value: odd", renamed)))
    stored = Registry(tmp_path / "r.db", catalog=later).get("odd").descriptor
    assert [word.term for word in channel.written(stored)] == [*stored.emphasis] == ["mine:uneven"]


def test_a_card_carries_it_out_and_back(channel, catalog, agents, write):
    card = write("card.json", habitus.render(agents[0], "a2a", catalog=catalog))
    [back] = habitus.load(card, catalog=catalog)
    assert [word.term for word in channel.written(back)] == ["mine:odd"]


@pytest.mark.parametrize(("syntax", "suffix"), [("turtle", "ttl"), ("json-ld", "jsonld")])
def test_skos_carries_it_out_and_back(catalog, write, syntax, suffix):
    back = catalog_of(write(f"back.{suffix}", catalog.export("mine", syntax)))
    assert back.vocabulary("mine") == catalog.vocabulary("mine")


def test_it_conforms_and_has_a_row_in_the_matrix(channel, file, catalog):
    found = check_vocabulary(file, catalog=catalog_of())
    assert (found.errors, found.warnings) == ((), ())
    [cell] = habitus.compatibility(catalog=catalog).pairs
    assert (cell.fault, cell.agreement is None) == (None, not channel.axes)
    assert bool(cell.tensions) == (channel.axes == "leans")
    assert len(habitus.compare("odd", "even", catalog=catalog).yielded) == 2


def test_a_narrative_must_name_it_and_leaves_its_examples_alone(catalog, agents):
    options = habitus.RenderOptions()
    assert "Odd" in _Draft.of(agents[0], options, catalog).names
    draft = _Draft.of(attrs.evolve(agents[0], emphasis="odd"), options, catalog)
    told = habitus.addon.markdown(draft.with_narrative("You count."))
    assert "3, 6, 9." in told
    assert '"dozen"' in told


def test_the_toolkit_compares_it(channel, catalog, agents):
    changed = diff(*agents, catalog=catalog)
    assert ".".join(channel.keys) in [change.field for change in changed.fields]
    expected = [(channel.name, "mine", "parity")] * channel.faceted
    for facets in (changed.facets, team(agents, catalog=catalog).facets):
        assert [(f.channel, f.vocabulary, f.facet) for f in facets] == expected
    assert not team(agents, catalog=catalog).near_duplicates
    assert len(loss("mine", catalog=catalog).as_written) == 2 * channel.faceted
    assert translate(agents[0], "mine", catalog=catalog).candidates[0].term == "mine:odd"
    if channel.axes:
        assert translate(agents[0], "disc", catalog=catalog).candidates[0].kept[0].value == "bold"


def test_no_report_calls_it_a_tone(channel, file, run):
    for words in (
        "diff odd even",
        "loss mine",
        "team odd even",
        "translate dominance,odd --to disc",
        "translate dominance --to mine",
        "translate even --to disc",
    ):
        result = run(*words.split(), "--vocabulary", file, env={"HABITUS_PLUGINS": "disc"})
        assert result.output.strip()
        assert "tone" not in result.output.lower()


def test_its_page_and_its_changes_are_shown(file, run, write):
    page = " ".join(run("vocab", "show", "mine:odd", "--vocabulary", file).stdout.split())
    assert "habits: - Count in threes. (parity: odd)" in page
    assert "examples: - user: Count. assistant: 3, 6, 9. avoid: dozen" in page
    later = write("later.yaml", file.read_text().replace("dozen", "score").replace("9.", "9!"))
    assert "its examples and avoid differ." in run("vocab", "diff", file, later).stdout


def test_the_schema_offers_it(file, run):
    assert '"const": "mine:odd"' in json.dumps(run("schema", "--vocabulary", file).json())


def test_a_new_plugin_of_it_conforms(channel, tmp_path):
    folder = scaffold("fresh", tmp_path / "fresh", channel=channel.name)
    terms = folder / "src/habitus_fresh/vocabulary.yaml"
    found = check_vocabulary(terms)
    assert (found.errors, found.warnings) == ((), ())
    assert catalog_of(terms).vocabulary("fresh").channel == channel.name
