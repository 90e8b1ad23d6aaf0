from pathlib import Path

import pytest

import habitus

TEAM = Path(__file__).parents[2] / "examples" / "team.yaml"


@pytest.fixture(autouse=True)
def team(registry):
    registry.add(habitus.load(TEAM))


def ids(result):
    return [agent["agentId"] for agent in result["agents"]]


def test_agents_are_found_by_filters_and_ranked_by_words(mcp):
    assert ids(mcp.find_agents(where=["dominant=ti"])) == ["reviewer"]
    assert len(ids(mcp.find_agents())) == 9
    ranked = mcp.find_agents(need="adversarial", capability="document-review")
    assert ids(ranked)[0] == "content"
    assert "competing" in " ".join(ranked["agents"][0]["reasons"])
    assert "zzz" in mcp.find_agents(need="zzz")["message"]


@pytest.mark.parametrize(
    ("words", "reviewer"),
    [
        ("find contradictions", "structural"),
        ("check the facts", "content"),
        ("too much jargon?", "readability"),
        ("review the document for what is missing", "completeness"),
    ],
)
def test_a_need_and_an_intent_go_by_the_reviewers_work(mcp, words, reviewer):
    assert ids(mcp.find_agents(need=words))[0] == reviewer
    assert mcp.start_debate(specPath="spec.md", intent=words)["reviewer"]["agentId"] == reviewer


def test_the_seeded_reviewers_leave_others_their_work(mcp):
    assert ids(mcp.find_agents(need="a careful code review"))[0] == "reviewer"
    assert ids(mcp.find_agents(need="a strict, cautious deployment")) == ["operator"]
    assert ids(mcp.find_agents(need="a code review", minScore=99, limit=10**20)) == []


def test_a_brief_prompt_can_be_asked_for(mcp, registry):
    brief = habitus.render(registry.get("architect").descriptor, detail="brief")
    assert mcp.render_agent(agentId="architect", detail="brief")["text"] == brief
    assert brief != mcp.render_agent(agentId="architect")["text"]


def test_an_agent_is_rendered_by_id_or_from_terms(mcp, registry):
    stored = registry.get("architect").descriptor
    assert mcp.render_agent(agentId="architect")["text"] == habitus.render(stored)
    composed = habitus.render(habitus.compose("INTP", "plant"), "prose")
    assert mcp.render_agent(terms=["INTP", "plant"], format="prose")["text"] == composed


def test_shortening_tells_the_caller_what_it_cut(mcp):
    result = mcp.render_agent(agentId="architect", maxWords=60)
    assert len(result["text"].split()) <= 60
    assert "cut to fit 60 words" in result["warnings"][0]


def test_an_observed_use_reaches_the_registry(mcp, registry):
    assert mcp.observe_agent(agentId="reviewer", term="ne")["status"] == "drifted"
    assert registry.health("reviewer").uses == {"jungian:ne": 1}


def test_a_description_gives_terms_that_render(mcp, write):
    found = mcp.suggest_terms(text="blunt, files invoices")
    assert found["terms"] == [{"term": "voice:forthright", "from": "blunt", "score": 1.0}]
    assert found["unmatched"] == ["files invoices"]
    assert "Forthright" in mcp.render_agent(terms=[found["terms"][0]["term"]])["text"]
    assert (
        mcp.suggest_terms(text="blunt", vocabulary="disc")["terms"][0]["term"] == "disc:dominance"
    )
    # A client's text is never taken for the name of a file on the server.
    assert mcp.suggest_terms(text=str(write("a.md", "Be blunt.")))["terms"] == []


def test_compatibility_is_checked_for_a_pair_or_for_all(mcp):
    assert mcp.check_compatibility(a="ENTJ", b="shaper")["verdict"] == "additive"
    assert mcp.check_compatibility() == habitus.compatibility().to_dict()


@pytest.mark.parametrize(
    ("tool", "arguments", "told"),
    [
        ("render_agent", {"agentId": "x"}, "architect, completeness"),
        ("render_agent", {"agentId": "scout", "format": "x"}, "markdown, prose"),
        ("render_agent", {}, "agentId, terms"),
        ("render_agent", {"terms": ["team.yaml"]}, "team.yaml"),
        ("observe_agent", {"agentId": "x", "term": "ti"}, "architect, completeness"),
        ("observe_agent", {"agentId": "scout", "term": "tii"}, "jungian:ti"),
        ("check_compatibility", {"a": "shaper"}, "both a and b"),
        ("find_agents", {"limit": -1}, "0 or more"),
    ],
)
def test_wrong_input_is_a_tool_error_that_helps(mcp, tool, arguments, told):
    assert told in mcp.refusal(tool, **arguments)
