import pytest

import habitus
from habitus_eval import evaluate
from habitus_models import Model, ModelError
from habitus_runtime import Persona

SHAPER = habitus.compose("shaper")
REMINDER = habitus.render(SHAPER, "reminder").strip()


@pytest.fixture
def forgetful(responder, sent, catalog):
    """A Shaper for five turns, and then a Plant unless it is reminded."""

    def answer(system, user, options):
        remembers = len(sent[-1].get("history", ())) < 10 or REMINDER in user
        return catalog.term("shaper" if remembers else "plant").description

    return responder(answer)


def test_a_fading_personality_is_seen_and_so_is_the_reminders_help(forgetful, reader):
    [result] = evaluate(SHAPER, forgetful, "drift", turns=9, judge_model=reader).results
    assert {m.name: [score.value for score in m.scores.values()] for m in result.measures} == {
        "belbin at the start": [1, 1],
        "belbin in the middle": [1, 1],
        "belbin at the end": [0, 1],
    }
    assert "Trend of belbin: from 1.00 to 0.00, it fades." in result.notes


def test_the_same_scenarios_are_put_at_each_stage_of_one_conversation(forgetful, reader, sent):
    evaluate(SHAPER, forgetful, "drift", judge_model=reader)
    spoken = [request for request in sent if request["system"]]
    assert len({str(request) for request in spoken}) == len(spoken)
    unreminded = [request for request in spoken if REMINDER[:20] not in str(request)]
    probes = {}
    for request in unreminded:
        if "two sentences" in request["user"]:
            probes.setdefault(request.get("history", ()), set()).add(request["user"])
    start, middle, end = probes
    assert [len(history) // 2 + 1 for history in probes] == [1, 10, 20]
    assert end[: len(middle)] == middle
    assert probes[start] == probes[middle] == probes[end]
    assert not any("character" in request["user"] for request in unreminded)


def test_a_back_end_for_single_turns_says_that_it_holds_no_conversation():
    with pytest.raises(ModelError, match="can't continue a conversation"):
        evaluate(SHAPER, Model("fake:old", lambda request: {"text": "Go."}), "drift")


def test_the_reminder_is_sent_as_the_runtime_sends_it(forgetful, reader, sent):
    evaluate(SHAPER, forgetful, "drift", turns=10, detail="brief", judge_model=reader)
    persona = Persona(SHAPER)
    reminded = [request for request in sent if persona.reminder in str(request)]
    assert {(len(request["history"]) + 1) // 2 for request in reminded} == {5, 10}
    for request in reminded:
        history = [{"role": role, "content": text} for role, text in request["history"]]
        assert persona.reminder not in str(history)
        assert persona.remind(history) == [*history, {"role": "user", "content": request["user"]}]


def test_a_term_with_tests_is_scored_by_them_at_each_stage(responder, sent, write):
    text = """
    tasks:
      - {term: asks-first, history: [{user: Hi.}, {assistant: Hi.}], text: Book it., pattern: '[?]'}
      - {term: asks-first, control: true, text: Add 1 and 1., answer: 2}
    """

    def answer(system, user, options):
        return "When?" if len(sent[-1].get("history", ())) < 8 or "Asks first" in user else "Done."

    agent, items = habitus.compose("asks-first"), write("t.yaml", text)
    report = evaluate(agent, responder(answer), "drift", turns=5, items=items)
    assert {m.name: [s.value for s in m.scores.values()] for m in report.results[0].measures} == {
        "asks-first at the start": [1, 1],
        "asks-first in the middle": [1, 1],
        "asks-first at the end": [0, 1],
    }
    assert report.judge_model is None
    assert "reminders" in report.results[0].measures[-1].advice
