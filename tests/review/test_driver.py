import pytest

from habitus import HabitusError, HabitusWarning
from habitus_review import report, run_pipeline

models = pytest.importorskip("habitus_models")


def scripted(*replies):
    """A model that gives these replies in turn, and records what it was asked."""
    waiting = list(replies)

    def backend(request):
        model.asked.append(request)
        reply = waiting.pop(0)
        return {"text": reply} if isinstance(reply, str) else reply

    model = models.Model("fake:x", backend)
    model.asked = []
    return model


def test_each_stage_gets_its_personality_the_document_and_the_open_points(reviews):
    model = scripted(
        "P1 | SYSTEMIC | line 3 | It contradicts line 7.",
        "E1 | DISPUTE | They are two caches.\nP3 | ISOLATED | Expiry | Why an hour?",
        "NONE",
    )
    pipeline = run_pipeline(reviews, "spec.md", model, ["structural", "content", "readability"])
    first, second, _ = model.asked
    assert second["system"] == reviews.instructions("content")
    assert "3: Entries never expire." in first["user"]
    assert "E1" not in first["user"]
    assert "E1 (line 3): It contradicts line 7." in second["user"]
    assert pipeline.status == "ENDED"
    assert [(p.agent_id, p.status) for p in pipeline.points] == [
        ("structural", "DISPUTED"),
        ("content", "OPEN"),
    ]


@pytest.mark.parametrize(
    "reply",
    [
        "P2|ISOLIZED|line 3|Use a | b.",
        "1. **p2** | **isolated** | line 3 | Use a | b.\r\n",
        "- P2 (should be) | ISOLATED | line 3 | Use a | b.",
        "| Priority | Scope | Location | Finding |\n|---|---|---|---|\n| P2 | ISOLATED | line 3 | Use a | b. |",
        "<think>P1 | SYSTEMIC | x | y</think>\n```\nP2 | ISOLATED | line 3 | Use a | b.\n```",
    ],
)
def test_findings_are_read_however_a_model_dresses_them(reviews, reply):
    [point] = run_pipeline(reviews, "spec.md", scripted(reply), ["content"]).points
    assert point.scope == "ISOLATED"
    assert (point.priority, point.location, point.content) == ("P2", "line 3", "Use a | b.")


@pytest.mark.parametrize(
    ("reply", "warning", "note"),
    [
        (
            "It reads well.\nE7 | DISPUTE | No.",
            "can't be read",
            "It reads well.\nE7 | DISPUTE | No.",
        ),
        ({"text": "P1 | ISOLATED | a | Do not", "truncated": True}, "cut off", "Do not"),
        ({"text": "", "refused": True}, "refused", "no review"),
        (
            {"text": "<think>P1 | ISOLATED | a | Hm.\nOr", "truncated": True},
            "thinking",
            "no review",
        ),
        ({"text": "P1 | ISOLATED | a | Do\n", "problem": "It failed."}, "failed", "incomplete"),
    ],
)
def test_what_is_no_finding_is_kept_as_a_note_and_never_scored(reviews, reply, warning, note):
    with pytest.warns(HabitusWarning, match=warning):
        pipeline = run_pipeline(reviews, "spec.md", scripted(reply), ["content"])
    assert pipeline.points == ()
    assert note in report(pipeline)


def test_a_failing_model_leaves_the_finished_stages_on_record(reviews):
    with pytest.raises(models.ModelError):
        run_pipeline(reviews, "spec.md", scripted("P1 | ISOLATED | a | Kept."))
    assert [(d.status, len(d.points)) for d in reviews.debates()] == [("ENDED", 1), ("ACTIVE", 0)]


@pytest.mark.parametrize("data", [b" \n", b"%PDF\xff\xfe", b"PK\x03\x04\0\0\0"])
def test_a_file_without_text_starts_no_pipeline(reviews, root, data):
    (root / "other").write_bytes(data)
    with pytest.raises(HabitusError, match="other:1: "):
        run_pipeline(reviews, "other", scripted())
    assert reviews.debates() == []


def test_the_command_runs_a_pipeline_on_a_real_model(run, reviews, root, llama_server):
    model = ("--model", "openai:small", "--base-url", f"{llama_server}/v1", "--max-tokens", 24)
    reviewers = ("--reviewer", "content", "--reviewer", "readability")
    result = run("review", root / "spec.md", *model, *reviewers, "--format", "json")
    assert result.exit_code == 0, result.stderr
    pipeline = reviews.pipeline(result.json()["pipelineId"])
    assert pipeline.to_dict() == result.json()
    assert [(s.agent_id, s.status) for s in pipeline.stages] == [
        ("content", "ENDED"),
        ("readability", "ENDED"),
    ]
    assert any(stage.points or stage.note for stage in pipeline.stages)
