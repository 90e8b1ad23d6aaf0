import attrs
import pytest

import habitus

CRITIC = habitus.Descriptor.from_dict(
    {
        "agentId": "critic",
        "capabilities": ["document-review"],
        "disposition": {"dispositionProfile": "ENTJ"},
        "briefing": "Find the weak spot.",
    }
)


def test_every_tool_has_a_description_and_an_output_schema(mcp):
    tools = mcp.portal.call(mcp.client.list_tools).tools
    assert len(tools) == 15
    assert all(tool.description and tool.output_schema for tool in tools)
    schema = next(tool.input_schema for tool in tools if tool.name == "raise_point")
    assert schema["properties"]["priority"]["enum"] == ["P1", "P2", "P3"]


def test_four_reviewers_are_seeded_with_their_dispositions(mcp):
    listed = mcp.list_reviewers()["reviewers"]
    assert {r["agentId"]: set(r["disposition"].values()) for r in listed} == {
        "structural": {"collaborating", "strict"},
        "content": {"competing", "conservative"},
        "readability": {"accommodating", "directed"},
        "completeness": {"strict", "conservative", "compromising"},
    }
    for reviewer in listed:
        assert reviewer["slot"] == "document-reviewer"
        assert reviewer["capabilities"] == ["document-review"]
        assert 20 < len(reviewer["briefingSummary"]) <= 200


def test_any_agent_with_the_capability_is_a_reviewer_and_a_prompt(mcp, registry):
    registry.add([CRITIC, habitus.Descriptor(agent_id="bystander")])
    ids = [reviewer["agentId"] for reviewer in mcp.list_reviewers()["reviewers"]]
    assert ids == ["structural", "content", "readability", "completeness", "critic"]
    assert [prompt.name for prompt in mcp.portal.call(mcp.client.list_prompts).prompts] == ids
    [message] = mcp.portal.call(mcp.client.get_prompt, "critic").messages
    assert message.content.text == habitus.render(CRITIC)
    assert "critic" in mcp.refusal("start_debate", specPath="spec.md", agentId="bystander")


def test_a_prompt_takes_a_document_and_refuses_a_wrong_name(mcp, root):
    got = mcp.portal.call(mcp.client.get_prompt, "content", {"resourcePath": "spec.md"})
    assert str(root / "spec.md") in got.messages[0].content.text
    with pytest.raises(Exception, match="Choose from: structural, content"):
        mcp.portal.call(mcp.client.get_prompt, "nobody")


@pytest.mark.parametrize(
    ("asked", "chosen"),
    [
        ({}, "structural"),
        ({"intent": "adversarial"}, "content"),
        ({"intent": "a gentle read, please"}, "readability"),
        ({"intent": "Completeness"}, "completeness"),
        ({"intent": "a document review"}, "structural"),
        ({"intent": "adversarial", "agentId": "critic"}, "critic"),
    ],
)
def test_the_reviewer_is_the_one_named_or_intended_or_else_structural(mcp, registry, asked, chosen):
    registry.add([CRITIC, attrs.evolve(CRITIC, agent_id="aardvark")])
    assert mcp.start_debate(specPath="spec.md", **asked)["reviewer"]["agentId"] == chosen


def test_adversarial_follows_the_conflict_mode_and_not_a_name(mcp, registry):
    registry.add(CRITIC)
    registry.remove("content")
    started = mcp.start_debate(specPath="spec.md", intent="adversarial")
    assert started["reviewer"]["agentId"] == "critic"


def test_instructions_are_the_ordinary_prompt_with_the_documents(mcp, registry, root, write):
    spec, notes = str(root / "spec.md"), str(write("root/notes.md", "Notes"))
    started = mcp.start_debate(specPath="spec.md", documents=["notes.md"])
    assert started["specPath"] == "spec.md"
    assert started["reviewer"]["instructions"] == habitus.render(
        registry.get("structural").descriptor,
        goal=f"Review the document {spec}",
        resources=[spec, notes],
    )


def test_a_debate_stores_the_reviewers_id_and_never_its_instructions(mcp, debate, registry):
    record = registry.get("structural")
    registry.update(attrs.evolve(record.descriptor, briefing="Count."), revision=record.revision)
    assert "Count." in mcp.get_debate_summary(debateSessionId=debate)["reviewer"]["instructions"]
    assert "Count." in mcp.get_reviewer_instructions(agentId="structural")["instructions"]
    with registry.database.transaction() as connection:
        stored = str(connection.exec_driver_sql("SELECT * FROM review_debates").all())
    assert "structural" in stored
    assert "You " not in stored


def test_a_debate_outlives_its_reviewer_and_its_document(mcp, debate, registry, root):
    mcp.point(debate)
    registry.remove("structural")
    (root / "spec.md").unlink()
    summary = mcp.get_debate_summary(debateSessionId=debate)
    assert len(summary["points"]) == 1
    assert summary["reviewer"]["instructions"] is None
    assert "unknown reviewer 'structural'" in summary["reviewer"]["problem"]


def test_cached_enrichment_is_used_and_no_model_is_called(mcp, registry):
    models = pytest.importorskip("habitus_models")
    story, calls = "You are strict, and you keep collaborating to the end.", []
    model = models.Model(
        "fake:x",
        lambda request: calls.append(request) or {"text": story},
        cache=models._opening.cache_at(True),
    )
    assert story not in mcp.start_debate(specPath="spec.md")["reviewer"]["instructions"]
    models.enrich(registry.get("structural").descriptor, model)
    instructions = mcp.start_debate(specPath="spec.md")["reviewer"]["instructions"]
    assert story in instructions
    assert "spec.md" in instructions
    assert len(calls) == 1


def test_a_damaged_cache_gives_the_plain_prompt(reviews, write):
    pytest.importorskip("habitus_models")
    write("cache/replies-1.sqlite", "This is no database." * 20)
    with pytest.warns(habitus.HabitusWarning, match="plain prompts"):
        assert reviews.instructions("content") == habitus.render(reviews.reviewer("content"))


@pytest.mark.parametrize(
    ("kind", "status"),
    [
        ("agree", "AGREED"),
        ("counter", "ACTIVE"),
        ("qualify", "ACTIVE"),
        ("dispute", "DISPUTED"),
        ("declined", "DECLINED"),
    ],
)
def test_each_response_gives_its_status(mcp, debate, kind, status):
    assert mcp.respond(debate, mcp.point(debate), kind) == status
    [point] = mcp.get_debate_summary(debateSessionId=debate)["points"]
    assert (point["status"], point["entries"][0]["entryType"]) == (status, kind)


def test_values_may_come_in_any_letter_case(mcp, debate):
    mcp.point(debate, agentRole="imp", priority=" p1", scope="Systemic")
    [point] = mcp.get_debate_summary(debateSessionId=debate)["points"]
    assert (point["agentRole"], point["priority"], point["scope"]) == ("IMP", "P1", "SYSTEMIC")


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ({"agentRole": "BOSS"}, "REV, IMP"),
        ({"priority": "P0"}, "P1, P2, P3"),
        ({"scope": "WIDE"}, "ISOLATED, SYSTEMIC"),
        ({"round": 0}, "from 1 to"),
        ({"round": 10**30}, "from 1 to"),
        ({"content": " "}, "content is empty"),
        ({"content": "x" * 100_001}, "over the limit"),
        ({"location": "a\0b"}, "NUL"),
    ],
)
def test_a_wrong_value_is_a_tool_error_with_the_valid_ones(mcp, debate, wrong, told):
    with pytest.raises(Exception, match=told):
        mcp.point(debate, **wrong)
    assert mcp.get_debate_summary(debateSessionId=debate)["points"] == []


def test_a_wrong_id_is_a_tool_error_with_the_valid_ones(mcp, debate):
    point = mcp.point(debate)
    pipeline = mcp.start_review_pipeline(specPath="spec.md")
    foreign = mcp.point(pipeline["debateSessionId"])
    reviewers = "structural, content, readability, completeness"
    assert reviewers in mcp.refusal("get_reviewer_instructions", agentId="x")
    assert reviewers in mcp.refusal("start_review_pipeline", specPath="spec.md", agentIds=["x"])
    assert "competing" in mcp.refusal("start_debate", specPath="spec.md", intent="zzz")
    assert debate in mcp.refusal("end_debate", debateSessionId="x")
    assert pipeline["pipelineId"] in mcp.refusal("next_review_stage", pipelineId="x")
    with pytest.raises(Exception, match=f"Choose from: {point}[.]"):
        mcp.respond(debate, foreign, "agree")
    with pytest.raises(Exception, match="agree, counter, qualify, dispute, declined"):
        mcp.respond(debate, point, "maybe")


def test_an_ended_debate_is_readable_and_takes_nothing_more(mcp, debate):
    point = mcp.point(debate)
    assert mcp.end_debate(debateSessionId=debate) == mcp.end_debate(debateSessionId=debate)
    for change in (lambda: mcp.point(debate), lambda: mcp.respond(debate, point, "agree")):
        with pytest.raises(Exception, match="has ended"):
            change()
    summary = mcp.get_debate_summary(debateSessionId=debate)
    assert (summary["status"], len(summary["points"])) == ("ENDED", 1)


def test_a_later_stage_sees_only_what_is_open_and_may_settle_it(mcp):
    first = mcp.start_review_pipeline(specPath="spec.md", agentIds=["content", "structural"] * 2)
    debate, pipeline = first["debateSessionId"], {"pipelineId": first["pipelineId"]}
    kinds = ["agree", "counter", "dispute", "declined"]
    for kind in kinds:
        mcp.respond(debate, mcp.point(debate, kind), kind)
    urgent = mcp.point(debate, "unanswered", priority="P1")
    second = mcp.next_review_stage(**pipeline)
    assert [p["content"] for p in second["openPoints"]] == ["unanswered", "counter", "dispute"]
    mcp.respond(second["debateSessionId"], urgent, "agree", role="REV")
    assert len(mcp.next_review_stage(**pipeline)["openPoints"]) == 2
    settled = mcp.get_debate_summary(debateSessionId=debate)["points"][-1]
    assert (settled["agentId"], settled["entries"][0]["agentId"]) == ("content", "structural")


def test_repeating_a_call_with_its_finished_stage_skips_nothing(mcp):
    first = mcp.start_review_pipeline(specPath="spec.md")
    pipeline = {"pipelineId": first["pipelineId"]}
    assert mcp.next_review_stage(**pipeline, finishedStage=0) == first
    second = mcp.next_review_stage(**pipeline, finishedStage=1)
    assert second["stage"] == 2
    assert mcp.next_review_stage(**pipeline, finishedStage=1) == second
    assert "from 0 to 2" in mcp.refusal("next_review_stage", **pipeline, finishedStage=3)
