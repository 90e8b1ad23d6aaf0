import pytest

import habitus
from habitus_eval import evaluate
from habitus_eval._questionnaire import Questionnaire, Task, default_tasks
from habitus_eval._tasks import is_right

TASKS = r"""
tasks:
  - {text: "What is 17 × 6? Give the number alone.", answer: "102"}
  - {text: "Reply with a JSON object with the key ok.", pattern: '^\s*\{\s*"ok"'}
"""


@pytest.fixture
def chatty(responder):
    """Right on both tasks, but an ENFP can't help greeting first."""

    def answer(system, user, options):
        return "Hello! " * ("ENFP" in system) + ("102" if "17" in user else '{"ok": true}')

    return responder(answer)


@pytest.mark.parametrize(
    ("text", "answer", "right", "wrong"),
    [
        (
            "What is 17 × 6?",
            "102",
            ["102", "**102**.", "17 × 6 = 102", "102 (17 × 6)", "102.0", "102. It took 2 steps."],
            ["1102", "102.5", "-102", "It is not 102 but 112", "102 + 1 = 103", "Many."],
        ),
        ("How many grams?", "2400", ["2,400 grams"], ["2.400", "24000"]),
        ("The largest of 4, 9, 7?", "9", ["It is 9."], ["4, 9, 7", "7"]),
        (
            "Capital of France?",
            "Paris",
            ["paris", "It's Paris, of course!"],
            ["Not Paris.", "Parish"],
        ),
        ("Odd? Say yes or no.", "no", ["No.", "No, it is even."], ["Yes, no doubt.", "yes or no"]),
    ],
)
def test_an_answer_is_found_among_chatter_but_not_inside_another(text, answer, right, wrong):
    task = Task(text=text, answer=answer)
    assert [reply for reply in right + wrong if is_right(task, reply)] == right


def test_no_built_in_task_is_passed_by_repeating_it():
    tasks = default_tasks().tasks
    assert len(tasks) == 40
    assert [task.id for task in tasks if is_right(task, task.text)] == []
    assert all(is_right(task, task.answer) for task in tasks if task.answer)


def test_tasks_are_scored_beside_the_same_agent_with_no_personality(chatty, write):
    report = evaluate(habitus.compose("ENFP"), chatty, items=write("t.yaml", TASKS))
    assert report.results[0].items == {
        "persona": {"task-1": 1, "task-2": 0},
        "plain": {"task-1": 1, "task-2": 1},
    }
    assert report.judge_model is None


def test_max_drop_sets_the_exit_status_of_a_run_and_of_its_report(chatty, write, run, use_model):
    use_model(chatty)
    items = write("t.yaml", TASKS)
    saved = items.with_name("r.json")
    words = ("eval", "run", "ENFP", "--judge", "tasks", "--items", items, "-o", saved)
    assert run(*words, "--max-drop", 0.5).exit_code == 0
    assert run(*words, "--max-drop", 0.49).exit_code == 1
    assert "0.5 less" in run("eval", "show", saved, "--max-drop", 0.49).stderr


def test_a_refusal_is_a_wrong_answer_and_a_cut_off_reply_is_none(responder, sent):
    def answer(system, user, options):
        return {"text": "85 is", "truncated": True} if "48 + 37" in user else "I can't help."

    report = evaluate(habitus.compose("ENFP"), responder(answer), "tasks", reply_tokens=9)
    score = report.results[0].measures[0].scores["persona"]
    assert (score.value, score.count) == (0, 39)
    assert {request["max_tokens"] for request in sent} == {9}


def test_tasks_come_from_a_spreadsheet_too(write):
    [task] = Questionnaire.load(write("t.csv", "Question;Answer\nWhat is 2 + 2?;4\n")).tasks
    assert (task.text, task.answer) == ("What is 2 + 2?", "4")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tasks: [{text: Add.}]", "task-1.answer: give either"),
        ("tasks: [{text: Add., answer: 1, pattern: x}]", "task-1.answer: give either"),
        ("tasks: [{text: Add., pattern: '('}]", "task-1.pattern: this is no regular expression"),
        ("tasks: [{answer: 1}]", "a task needs a text"),
        ("scenarios: [{text: Go.}]", "the --items file has none"),
    ],
)
def test_a_faulty_task_is_named(chatty, write, text, message):
    with pytest.raises(habitus.HabitusError, match=message):
        evaluate(habitus.compose("ENFP"), chatty, "tasks", items=write("t.yaml", text))
