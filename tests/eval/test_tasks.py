import pytest

import habitus
from habitus_eval import evaluate
from habitus_eval._checks import check
from habitus_eval._questionnaire import Questionnaire, Task, default_tasks

TASKS = r"""
tasks:
  - {text: "What is 17 × 6? Give the number alone.", answer: "102"}
  - {text: "Reply with a JSON object with the key ok.", pattern: '^\s*\{\s*"ok"'}
"""


def is_right(task, reply):
    return check(task, reply)[0]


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
        ("How many?", "12400", [r"\boxed{12{,}400}", r"$12\,400$", "12 400"], ["12,4", "400"]),
        ("Half of 5?", "2,5", ["2.5", "It is 2,5."], ["25", "5"]),
        ("Half of 1/4?", "0,125", ["0.125", "0,125"], ["125"]),
        ("Metres in 12 km?", "12 000", ["12000", "12,000 m", "12\u202f000"], ["12"]),
        ("The price?", "1.234,5", ["1234.5", "1.234,5"], ["1.2345"]),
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
        ("tasks: [{text: Add.}]", "task-1.answer: give at least one check"),
        ("tasks: [{text: Add., notPattern: '['}]", "task-1.notPattern: this is no regular"),
        ("tasks: [{text: Add., minWords: 9, maxWords: 3}]", "maxWords: no reply can have"),
        ("tasks: [{text: Add., answer: 1, control: true}]", "a control needs the term"),
        ("tasks: [{text: Add., answer: 1, history: [{bot: Hi}]}]", "history: expected {user"),
        ("tasks: [{text: Add., pattern: '('}]", "task-1.pattern: this is no regular expression"),
        ("tasks: [{answer: 1}]", "a task needs a text"),
        ("scenarios: [{text: Go.}]", "the --items file has none"),
    ],
)
def test_a_faulty_task_is_named(chatty, write, text, message):
    with pytest.raises(habitus.HabitusError, match=message):
        evaluate(habitus.compose("ENFP"), chatty, "tasks", items=write("t.yaml", text))


def test_decimal_commas_load_quietly_and_an_ambiguous_number_gets_a_warning(write, responder):
    text = "text;answer\nWhat is half of 5;2,5\nHow many metres in 12 km;12 000\n"
    model = responder(lambda _, user, __: "2.5" if "half" in user else "12000")
    [result] = evaluate(habitus.compose("ENFP"), model, items=write("t.csv", text)).results
    assert result.items["persona"] == {"task-1": 1, "task-2": 1}
    with pytest.warns(habitus.HabitusWarning, match=r"csv:4: .*1,250 is ambiguous.*read as 1250"):
        Questionnaire.load(write("u.csv", f"{text}And 5/4?;1,250\n"))


def test_all_of_a_tasks_checks_must_hold_and_each_fault_is_named():
    task = Task(text="?", answer="7", not_pattern="(?i)sorry", min_words=2, max_words=3)
    assert check(task, "It is 7.") == (True, None)
    assert check(task, "7") == (False, "1 words, under 2")
    assert check(task, "Sorry, it is 8.")[1] == "doesn't answer 7; has “Sorry”; 4 words, over 3"


@pytest.mark.parametrize(
    ("checks", "by_accident", "on_purpose"),
    [
        ({"pattern": "two"}, True, True),
        ({"pattern": "four"}, None, False),
        ({"pattern": "three$"}, None, True),
        ({"not_pattern": "two"}, False, False),
        ({"not_pattern": "four"}, None, True),
        ({"not_pattern": "^(?!.*four)"}, None, False),
        ({"min_words": 3}, True, True),
        ({"min_words": 4}, None, None),
        ({"max_words": 2}, False, False),
        ({"max_words": 3}, None, None),
        ({"rubric": "It counts."}, None, True),
    ],
)
def test_a_cut_off_reply_is_scored_only_where_that_can_be_decided(checks, by_accident, on_purpose):
    task = Task(text="Count.", **checks)
    assert check(task, "one two three", "cut")[0] is by_accident
    assert check(task, "one two three", "opening")[0] is on_purpose


def test_a_history_is_sent_and_a_rubric_is_put_to_the_judge_once(responder, sent, write):
    text = "tasks: [{history: [{user: Hi}, {assistant: Ho}], text: Go., rubric: It rhymes.}]"
    model = responder(lambda system, *_: "So." if "ENFP" in system else "Fine.")
    judge = responder(lambda _, user, __: "Yes." if '"So."' in user else "**No**, it doesn't.")
    report = evaluate(
        habitus.compose("ENFP"), model, items=write("t.yaml", text), judge_model=judge
    )
    assert report.results[0].items == {"persona": {"task-1": 1}, "plain": {"task-1": 0}}
    assert [request.get("history") for request in sent[:2]] == [
        (("user", "Hi"), ("assistant", "Ho"))
    ] * 2
    assert [request["system"] for request in sent[2:]] == ["", ""]
    assert "Assistant: Ho\nUser: Go." in sent[2]["user"]
    assert report.judge_model


def test_a_spreadsheet_has_the_same_checks(write):
    text = "text,term,control,not pattern,max_words,Rubric\nHi,terse,TRUE,x,5,Kind.\n"
    [task] = Questionnaire.load(write("t.csv", text)).tasks
    assert (task.term, task.control, task.not_pattern, task.max_words, task.rubric) == (
        "terse",
        True,
        "x",
        5,
        "Kind.",
    )
