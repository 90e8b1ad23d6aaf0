import csv
import io
from pathlib import Path

import pytest

import habitus
from habitus_eval import Report, evaluate, rejudge, to_sheet
from habitus_models import Model

FIRST_RELEASE = Path(__file__).with_name("fixtures") / "first-release.json.gz"


@pytest.fixture
def saved(responder, catalog, write, run, use_model):
    """A true Shaper, before a judge that always picks the Plant."""
    shaper = catalog.term("shaper").description

    def answer(system, user, options):
        if options:
            return next(letter for letter, text in options.items() if text.startswith("Plant"))
        return f"={user[3:5]} {shaper if '##' in system else 'Hello, café.'}"

    use_model(responder(answer))
    items = write("i.yaml", "scenarios: [{text: Go 1.}, {text: Go 2.}]")
    run("eval", "run", "shaper", "--items", items, "-o", items.with_name("r.json"))
    return items.with_name("r.json")


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_another_model_reads_the_saved_replies_and_the_agent_is_not_asked(saved, reader, sent):
    sent.clear()
    first = Report.load(saved)
    again = rejudge(first, reader)
    [old], [new] = (report.results[0].measures for report in (first, again))
    assert (old.scores["persona"].value, new.scores["persona"].value) == (0, 1)
    assert new.scores["persona"].observed == "shaper"
    assert new.judge_accuracy.count == old.judge_accuracy.count
    assert (again.results[0].agreement.value, again.results[0].agreement.count) == (0, 6)
    assert {request["system"] for request in sent} == {""}


def test_a_person_fills_in_a_blind_sheet(run, saved, catalog):
    sheet = saved.with_name("blind.csv")
    assert run("eval", "rejudge", saved, "--sheet", sheet).exit_code == 0
    assert run("eval", "rejudge", saved, "--sheet", sheet).exit_code == 0
    text = sheet.read_text("utf-8")
    rows = rows_of(text)
    assert len(rows) == 4
    assert "persona" not in text
    assert not any(cell[:1] in tuple("=+-@") for row in rows for cell in row.values())

    labels = [f"{row['id']};{'plant' if 'café' in row['question'] else 'Shaper'}" for row in rows]
    sheet.write_text("\r\n".join(["ID;Label", *labels]), "utf-16")
    result = run("eval", "rejudge", saved, "--labels", sheet, "--min-score", 1)
    assert result.exit_code == 0
    assert "Agreement with the first judge, on 6 replies: 0.67" in result.stdout
    assert run("eval", "rejudge", saved, "--sheet", sheet).exit_code == 1
    assert "Shaper" in sheet.read_text("utf-16")


def test_a_reply_with_no_label_is_unscored_and_keeps_no_old_verdict(saved, write):
    report = Report.load(saved)
    row = next(row for row in rows_of(to_sheet(report)) if "café" not in row["question"])
    [result] = rejudge(report, labels=write("l.csv", f"id,label\n{row['id']},none")).results
    assert [score.count for score in result.measures[0].scores.values()] == [1, 0, 0]
    assert "5 got no second verdict" in result.notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,label\n{id},Shapr", r"l\.csv:2: the label 'Shapr' is no option"),
        ("id,label\nq1,A", "no question 'q1'"),
        ("id,label\n{id},A\n{id},B", r"l\.csv:3: .* two different labels"),
        ("id,label\n{id},", "no row has a label"),
        ("id,verdict\n{id},A", "no header"),
    ],
)
def test_a_faulty_sheet_is_named(saved, write, text, message):
    report = Report.load(saved)
    labels = write("l.csv", text.format(id=rows_of(to_sheet(report))[0]["id"]))
    with pytest.raises(habitus.HabitusError, match=message):
        rejudge(report, labels=labels)


def test_a_rubric_is_judged_again_and_a_pattern_is_not(responder, write):
    items = write("t.yaml", "tasks: [{text: A, rubric: Kind.}, {text: B, pattern: 'Yes'}]")
    agent, model = habitus.compose("terse"), responder(lambda *_: "Yes")
    report = evaluate(agent, model, items=items, against=habitus.compose("warm"))
    [result] = rejudge(report, Model("fake:no", lambda _: {"text": "No"})).results
    assert result.items["persona"] == {"task-1": 0, "task-2": 1}
    assert result.changes[0].after == 0.5


@pytest.mark.parametrize("name", ["presence", "limits"])
def test_the_same_judge_gives_a_report_of_the_second_release_the_same_scores(name):
    report = Report.load(FIRST_RELEASE.with_name(f"second-release-{name}.json.gz"))
    calls = [call for result in report.results for call in (*result.calls, *result.sample_calls)]
    said = {c.prompt: {"text": c.reply, "probabilities": c.probabilities} for c in calls}
    again = rejudge(report, Model("fake:replay", lambda request: said[request["user"]]))
    for old, new in zip(report.results, again.results, strict=True):
        assert new.agreement.value == 1
        assert new.items == {c: pytest.approx(marks, abs=1e-5) for c, marks in old.items.items()}


def test_a_report_with_no_verdicts_says_so(run, tmp_path):
    result = run("eval", "rejudge", FIRST_RELEASE, "--sheet", tmp_path / "s.csv")
    assert "holds no verdict" in result.stderr
