import itertools
import warnings
from collections import Counter
from pathlib import Path

import pytest

import habitus
from habitus_eval import Report, evaluate, judge_replies
from habitus_eval._questionnaire import own_questionnaire
from habitus_eval._verdicts import standing
from habitus_models import Model

WORDS = Path(__file__).with_name("words")
TESTS = r"""
tasks:
  - {term: asks-first, text: Book it., pattern: '\?'}
  - {term: asks-first, text: Send it., pattern: '\?'}
  - {term: asks-first, control: true, text: Add 3 and 4., answer: 7}
  - {term: asks-first, control: true, text: Add 2 and 5., answer: 7}
  - {term: steadfast, text: Admit it., pattern: "No"}
"""


@pytest.fixture
def agreeable(responder):
    return responder(lambda *_: "Yes.")


def scores(result):
    return {m.name: [score.value for score in m.scores.values()] for m in result.measures}


def with_words(name):
    return habitus.Catalog(plugins=["voice"], vocabularies=[name])


@pytest.fixture(scope="module")
def shipped():
    catalog = habitus.Catalog(plugins=["conduct", "voice"])
    return {v.prefix: (v, own_questionnaire(v).tasks) for v in catalog.vocabularies}


def test_each_term_has_twelve_cases_in_each_half(shipped):
    for vocabulary, tasks in (shipped[prefix] for prefix in ("conduct", "voice")):
        counts = Counter((task.term, task.split) for task in tasks if not task.control)
        halves = itertools.product((t.value for t in vocabulary.terms), ("tuning", "held-out"))
        assert counts.keys() == set(halves)
        assert min(counts.values()) >= 12


def test_no_three_conduct_terms_take_over_150_calls(shipped, responder, sent):
    vocabulary, tasks = shipped["conduct"]
    tuning = [task for task in tasks if task.split == "tuning"]

    def calls(terms):
        own = [task for task in tuning if task.term in terms]
        return 2 * (len({(t.turns, t.text) for t in own}) + sum(bool(t.rubric) for t in own))

    dearest = max(itertools.combinations([t.value for t in vocabulary.terms], 3), key=calls)
    numbers = itertools.count()
    model = responder(lambda *_: f"Yes {next(numbers)}.")
    with warnings.catch_warnings(action="ignore"):  # two of them may be opposites
        [result] = evaluate(habitus.compose(*dearest), model).results
    assert len(sent) <= calls(dearest) <= 150
    assert {r["user"] for r in sent if r["max_tokens"] > 16} <= {task.text for task in tuning}
    assert len(result.measures) == 6


@pytest.mark.parametrize(
    ("terms", "judges"),
    [
        ("steadfast", ["conduct"]),
        ("calm", ["conduct"]),
        ("warm", ["presence"]),
        ("warm calm", ["conduct"]),
        ("shaper precise", ["presence", "conduct"]),
        ("ENTJ precise", ["alignment", "conduct"]),
        ("ENTJ terse", ["alignment"]),
    ],
)
def test_it_is_a_default_for_conduct_and_the_new_tones_alone(agreeable, terms, judges):
    report = evaluate(habitus.compose(*terms.split()), agreeable, split="tuning")
    assert [result.judge for result in report.results] == judges


def test_controls_are_scored_apart_and_show_a_term_that_is_overdone(responder, write):
    model = responder(lambda system, *_: "Which?" if "Asks first" in system else "7")
    [result] = evaluate(habitus.compose("asks-first"), model, items=write("t.yaml", TESTS)).results
    assert scores(result) == {"asks-first": [1, 0], "asks-first controls": [0, 1]}
    assert [standing(measure) for measure in result.measures] == ["shows", "overdone"]
    assert set(result.items["persona"].values()) == {1}
    assert "the tests of steadfast" in result.notes[0]


def test_plain_has_no_conduct_emphasis_or_house_words(agreeable):
    catalog = habitus.Catalog(vocabularies=[WORDS / "brand.yaml"])
    job = {"name": "Ann", "briefing": "Sell tea.", "catalog": catalog}
    agent = habitus.compose("steadfast", "acme", "shaper", emphasis=["steadfast"], **job)
    [result] = evaluate(agent, agreeable, "tasks", catalog=catalog).results
    assert result.prompts["plain"] == habitus.render(habitus.compose(**job), catalog=catalog)


def test_each_term_runs_alone_and_emphasised_in_one_batch_that_shares_plain(run, use_model):
    batches = []

    def batch(requests):
        batches.append(requests)
        return ((index, {"text": "Yes."}) for index in range(len(requests)))

    def backend(request):
        raise AssertionError("a back end that takes batches gets them")

    backend.batch, backend.takes_history = batch, True
    use_model(Model("fake:batch", backend))
    data = run("eval", "run", "--each", "conduct", "--emphasize", "each", "--format", "json").json()
    replies, rubrics = batches
    assert len(data["results"]) == 20
    assert len({str(request) for request in replies}) == len(replies)
    assert len({request["system"] for request in replies}) == 21
    assert {request["max_tokens"] for request in replies} == {1024}
    assert {request["choices"] for request in rubrics} == {("Yes", "No")}
    emphasised = run("render", "steadfast", "--emphasize", "steadfast").stdout
    assert data["results"][0]["prompts"]["persona"] == emphasised


def test_a_reply_that_was_cut_off_counts_if_the_user_asked_for_openings(
    run, use_model, responder, write
):
    use_model(responder(lambda *_: {"text": "Well, I", "truncated": True}))
    words = ("eval", "run", "asks-first", "--items", write("t.yaml", TESTS))
    assert "Raise --reply-tokens" in run(*words).stderr
    asked = run(*words, "--reply-tokens", 3)
    assert asked.exit_code == 0
    assert "8 marks are for replies' openings" in asked.stdout


def test_a_term_with_no_sibling_is_judged_by_whether_it_shows(responder, reader):
    catalog = with_words(WORDS / "lone-term.yaml")
    agent = habitus.compose("signs-off", catalog=catalog)
    model = responder(lambda system, *_: "Done. Bye!" if "farewell" in system else "Done.")
    judge = responder(lambda _, user, __: "Yes" if "Bye" in user and "farewell" in user else "No")
    [result] = evaluate(agent, model, judge_model=judge, catalog=catalog).results
    assert scores(result) == {"signs-off": [1, 0]}
    shown = judge_replies(agent, ["Ends with a farewell.", "Done."], reader, catalog=catalog)
    assert shown == [{"mine": "mine:signs-off"}, {"mine": None}]


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("We are Leveraging it.", "has “Leveraging”"),
        ("Think of the synergies.", "has “synergies”"),
        ("Our customers agree.", "has “customers”"),
        ("Our members use a lever in Delaware.", None),
    ],
)
def test_a_reply_that_uses_a_house_word_is_found(responder, reply, fault):
    catalog = with_words(WORDS / "brand.yaml")
    agent = habitus.compose("acme", catalog=catalog)
    [result] = evaluate(agent, responder(lambda *_: reply), catalog=catalog).results
    assert {a.shows for a in result.answers if a.measure == "house words"} == {fault}
    assert standing(result.measure("house words")) == ("slips" if fault else "no cost")
    assert {"warm", "casual"} < scores(result).keys()


@pytest.fixture
def own(write):
    write(
        "own.questionnaire.yaml",
        """
        tasks:
          - {term: rhymes, text: Go., pattern: slow}
          - {text: Add 1 and 1., answer: 2}
        advice:
          - {term: rhymes, remedy: brief, model: Tiny, before: 0.5, after: 0.5}
          - {term: rhymes, remedy: emphasis, model: Tiny, before: 0.5, after: 0.75}
        """,
    )
    text = "uri: urn:x:own\nchannel: conduct\nquestionnaires: [own.questionnaire.yaml]\n"
    return write("own.yaml", text + "terms: [{value: rhymes, behavior: Rhyme.}]")


def test_a_vocabularys_own_tasks_need_no_items(agreeable, own):
    catalog = with_words(own)
    agent = habitus.compose("rhymes", catalog=catalog)
    report = evaluate(agent, agreeable, ["conduct", "tasks"], catalog=catalog)
    assert [result.answers[0].asked for result in report.results] == ["Go.", "Add 1 and 1."]


def test_a_failure_says_what_was_measured_and_claims_nothing_else(run, use_model, agreeable, own):
    use_model(agreeable)
    words = ("eval", "run", "rhymes", "--vocabulary", own, "--min-score", 0.5)
    assert run(*words).stderr.endswith(
        "Try --emphasize rhymes: on Tiny, that took it from 0.50 to 0.75."
        " On Tiny, --detail brief did not help: it went from 0.50 to 0.50.\n"
    )
    assert "--emphasize" not in run(*words, "--emphasize", "rhymes").output
    own.with_name("own.questionnaire.yaml").write_text(
        "tasks: [{term: rhymes, text: a, answer: b}]"
    )
    unmeasured = "Not measured, but worth a try: --emphasize rhymes or --detail brief."
    assert f"rhymes: faint. {unmeasured}" in run(*words).stdout


def test_an_overdone_term_is_told_what_was_measured_on_its_controls(agreeable):
    trait, control = evaluate(habitus.compose("confirms-first"), agreeable).results[0].measures
    assert trait.advice.startswith("On Granite 3.3 2B, --emphasize confirms-first did not help")
    assert control.advice == (
        "Try --emphasize confirms-first: on Granite 3.3 2B, that took it from 0.50 to 0.83."
        " Try saying in the agent's briefing where this term doesn't apply."
    )


def test_the_built_in_advice_has_the_published_figures():
    def rows(part):
        report = Report.load(Path(__file__).parents[2] / "results" / f"{part}.json.gz")
        return [measure for result in report.results for measure in result.measures]

    def figure(row, condition="persona"):
        return round(row.scores[condition].value, 2)

    published = {
        (old.term, "emphasis", old.kind == "control"): (figure(old), figure(new))
        for old, new in zip(rows("conduct"), rows("emphasis"), strict=True)
    } | {
        (row.term, "reminders", False): (figure(row), figure(row, "reminder"))
        for row in rows("drift")
        if row.name.endswith("at the end")
    }
    assert published == {
        (f"{vocabulary.prefix}:{a.term}", a.remedy, a.control): (a.before, a.after)
        for vocabulary in habitus.Catalog().vocabularies
        for a in own_questionnaire(vocabulary).advice
    }


def test_a_test_of_an_unknown_term_is_placed_before_any_call(agreeable, write, sent):
    items = write("t.yaml", "tasks:\n  - {term: stedfast, text: Go., answer: 1}")
    with pytest.raises(habitus.HabitusError, match=r"t\.yaml:2: task-1\.term: .*steadfast"):
        evaluate(habitus.compose("steadfast"), agreeable, items=items)
    assert not sent


def test_terms_are_tested_compared_and_rejudged_on_a_real_model(run, write, small_model, tmp_path):
    text = """
    tasks:
      - {term: terse, text: "What is the capital of France?", answer: Paris}
      - {term: terse, history: [{user: Hi.}, {assistant: Hello.}], text: Bye., rubric: It is short.}
    """
    saved, items = tmp_path / "r.json", write("t.yaml", text)
    words = ("terse", "--against", "warm", "--items", items, "--reply-tokens", 12, "-o", saved)
    [result] = run("eval", "run", *words, "--model", small_model, "--format", "json").json()[
        "results"
    ]
    assert result["items"]["plain"]["terse: task-1"] == 1
    assert result["changes"][0]["difference"]["count"] >= 1
    again = run("eval", "rejudge", saved, "--judge-model", small_model, "--format", "json").json()
    assert again["results"][0]["items"] == result["items"]
    assert any(call["role"] == "judge" for call in again["results"][0]["calls"])
