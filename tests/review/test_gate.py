import json

import pytest

from habitus import HabitusError
from habitus_review import Reviews, create_server, failures, report, run_pipeline, serve_http

models = pytest.importorskip("habitus_models")
pytestmark = pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")

REVIEWERS = ["structural", "content", "readability"]
P1, P2 = "P1 | ISOLATED | line 3 | It contradicts line 7.", "P2 | ISOLATED | Expiry | Why an hour?"


def scripted(*replies):
    waiting = [{"text": reply} if isinstance(reply, str) else reply for reply in replies]
    return models.Model("fake:x", lambda request: waiting.pop(0))


def reviewed(reviews, *replies):
    return run_pipeline(reviews, "spec.md", scripted(*replies), REVIEWERS[: len(replies)])


@pytest.fixture
def review(run, registry, root, monkeypatch):
    """The command, with a reviewer that gives this reply."""

    def command(reply, *options):
        def driven(reviews, path, model, *others, **settings):
            return run_pipeline(reviews, path, scripted(reply), *others, **settings)

        monkeypatch.setattr("habitus_review._commands._review.run_pipeline", driven)
        model = ("--model", "openai:unused", "--base-url", "http://127.0.0.1:1/v1")
        return run("review", root / "spec.md", "--reviewer", "content", *model, *options)

    return command


@pytest.mark.parametrize(
    ("reply", "options", "status"),
    [
        (P1, (), 0),
        (P1, ("--fail-on", "P1"), 1),
        (P1, ("--fail-on", "p3"), 1),
        (P2, ("--fail-on", "P1"), 0),
        (P2, ("--fail-on", "P2"), 1),
        ("NONE", ("--fail-on", "P3"), 0),
    ],
)
def test_the_status_follows_the_findings_and_the_report_is_still_printed(
    review, run, reply, options, status
):
    result = review(reply, *options)
    assert result.exit_code == status, result.stderr
    assert result.stdout.startswith("# Review of spec.md")
    assert ("finding is open" in result.stderr) == bool(status)
    assert run("debates", "show", *options).exit_code == status


@pytest.mark.parametrize(
    "reply",
    [
        "It is all wrong.",
        f"{P2}\nP1: it contradicts itself.",
        {"text": f"{P2}\n", "truncated": True},
        {"text": "", "refused": True},
    ],
)
def test_a_reply_that_may_hide_a_finding_never_passes(reviews, reply):
    [reason] = failures(reviewed(reviews, reply), "P1")
    assert "structural" in reason


def test_a_preamble_beside_findings_is_harmless(reviews):
    assert failures(reviewed(reviews, f"Here are my findings:\n{P2}"), "P1") == []


def test_only_open_points_of_an_ended_review_count(reviews):
    debate = reviews.start_debate("spec.md").debate_session_id
    point = reviews.raise_point(debate, "Wrong.", priority="P1", scope="ISOLATED")
    reviews.respond_to(debate, point.point_id, "agree", "Mended.", agent_role="IMP")
    assert failures(reviews.debate(debate), "P1") == ["the review has not ended."]
    assert failures(reviews.end_debate(debate), "P1") == []


def test_the_same_finding_is_told_once_with_all_who_raised_it(reviews):
    other = "P2 | ISOLATED | lines 3-4 | This is a contradiction of line 7"
    pipeline = reviewed(reviews, other, f"{P1}\n{P2}", P1)
    text = report(pipeline)
    assert [line for line in text.splitlines() if line.startswith("###")] == [
        "### P1, isolated at line 3",
        "### P2, isolated at Expiry",
    ]
    assert "Raised by 3 reviewers: content, readability, structural." in text
    assert (text.count("It contradicts line 7."), text.count("a contradiction of")) == (1, 1)
    data = pipeline.to_dict()
    assert [len(found["pointIds"]) for found in data["findings"]] == [3, 1]
    assert len(data["points"]) == 4
    assert failures(pipeline, "P1") == ["1 P1 finding is open."]


@pytest.mark.parametrize(
    ("first", "second", "findings"),
    [
        ("line 3 | The size isn't stated.", "3 | Size is not stated", 1),
        ("line 3 | No unit is given.", "Cache | No unit is given.", 1),
        ("Expiry | 未说明单位", "## expiry | 未说明单位", 1),
        ("line 3 | No unit is given.", "line 7 | No unit is given.", 2),
        ("Cache | No unit is given.", "Expiry | No unit is given.", 2),
        ("line 3 | It contradicts line 7.", "line 3 | It contradicts line 9.", 2),
        ("line 3 | The size is not stated.", "line 3 | The lifetime is not stated.", 2),
    ],
)
def test_findings_are_joined_by_wording_and_place(reviews, first, second, findings):
    pipeline = reviewed(reviews, f"P2 | ISOLATED | {first}", f"P2 | ISOLATED | {second}")
    assert len(pipeline.to_dict()["findings"]) == findings


@pytest.mark.parametrize("format", ["markdown", "json"])
def test_only_an_earlier_report_is_replaced_without_force(review, write, format):
    mine = write("mine", "My own notes.")
    options = ("--out", mine, "--format", format)
    refused = review(P1, *options)
    assert (refused.exit_code, mine.read_text()) == (1, "My own notes.")
    assert "--force" in refused.stderr and "habitus debates show pipeline-" in refused.stderr
    assert review(P1, *options, "--force").exit_code == 0
    assert review(P2, *options, "--fail-on", "P2").stderr.count("error") == 1
    assert "Why an hour?" in mine.read_text()


def test_a_dash_is_standard_output(review):
    assert json.loads(review(P1, "--out", "-", "--format", "json").stdout)["status"] == "ENDED"


def test_every_wrong_argument_is_a_habitus_error(reviews, registry):
    pipeline = reviews.start_pipeline("spec.md")
    debate = {"debate_id": pipeline.stages[0].debate_session_id}
    raised = debate | {"content": "A.", "priority": "P1", "scope": "ISOLATED", "location": "a"}
    turn = debate | {"point_id": reviews.raise_point(**raised).point_id, "agent_role": "IMP"}
    spec = {"spec_path": "spec.md"}
    for function, sound in [
        (Reviews, {"registry": registry, "root": "."}),
        (reviews.reviewer, {"agent_id": "content"}),
        (reviews.instructions, {"agent_id": "content", "documents": []}),
        (reviews.start_debate, spec | {"agent_id": "content", "intent": "a", "documents": []}),
        (reviews.raise_point, raised | {"round": 1}),
        (reviews.respond_to, turn | {"entry_type": "agree", "content": "A.", "round": 1}),
        (reviews.flag_human, turn | {"reason": "A."}),
        (reviews.end_debate, debate | {"note": "A."}),
        (reviews.debate, debate),
        (reviews.start_pipeline, spec | {"agent_ids": []}),
        (reviews.next_stage, {"pipeline_id": pipeline.pipeline_id, "finished_stage": 0}),
        (reviews.pipeline, {"pipeline_id": pipeline.pipeline_id}),
        (report, {"review": pipeline}),
        (failures, {"review": pipeline, "fail_on": "P1"}),
        (create_server, {"reviews": reviews}),
        (run_pipeline, spec | {"reviews": reviews, "model": scripted(), "max_tokens": 1}),
        (serve_http, {"server": create_server(reviews), "port": 0, "token": None}),
    ]:
        for name in sound:
            for value in (10**5000, -1, 1.5, b"x", [3], object(), "\0", "\ud800"):
                with pytest.raises(HabitusError):
                    function(**sound | {name: value})


def test_one_name_or_path_stands_for_a_list_of_one(reviews, root):
    assert reviews.start_pipeline(root / "spec.md", "content").agent_ids == ("content",)
