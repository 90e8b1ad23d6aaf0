import re

import pytest

import habitus
from habitus_eval import additive_pairs, evaluate
from habitus_eval._judge import hide_names


@pytest.fixture
def actor(responder, catalog):
    """Acts out the terms that its prompt sets in bold, by quoting their descriptions."""
    terms = [term for vocabulary in catalog.vocabularies for term in vocabulary.terms]

    def answer(system, user, options):
        bold = " ".join(re.findall(r"\*\*.*?\*\*", system))
        acted = sorted((t for t in terms if t.label in bold), key=lambda t: bold.index(t.label))
        return " ".join(term.description for term in acted) or "Hello."

    return responder(answer)


def rows(result, condition="persona"):
    return {m.name: (m.expected, m.scores[condition].value) for m in result.measures}


def test_each_signal_is_sought_among_its_own_siblings(actor, reader):
    agent = habitus.compose("shaper", "dominance", "strict")
    [result] = evaluate(agent, actor, "presence", judge_model=reader).results
    assert result.evidence == "behavior"
    assert rows(result) == {
        "belbin": ("shaper", 1),
        "disc": ("dominance", 1),
        "ruleFollowing": ("strict", 1),
    }
    assert [measure.chance for measure in result.measures] == [1 / 9, 1 / 4, 1 / 3]
    assert result.measure("belbin").scores["persona"].observed == "shaper"
    assert {c.item for c in result.calls if c.role == "agent"} >= {"rules-1", "work-1"}


@pytest.mark.parametrize("term", ["plant", "shaper", "specialist", "dominance", "strict"])
def test_a_judge_that_always_says_a_scores_at_chance(actor, responder, term):
    judge = responder(lambda *_: "A")
    [measure] = evaluate(habitus.compose(term), actor, judge_model=judge).results[0].measures
    assert measure.scores["persona"].value == pytest.approx(measure.chance)


def test_the_judge_sees_no_prompt_scenario_or_name(responder, reader, heard):
    agent = habitus.compose("ENTJ", "shaper", briefing="Guard the moat.")
    boaster = responder(lambda *_: "As an entj and a SHAPER, I use Te.")
    evaluate(agent, boaster, "presence", judge_model=reader)
    assert {system for system, _ in heard} == {""}
    for _, user in heard:
        assert 'They said: "As an [...] and a [...], I use [...]."' in user
        assert "moat" not in user
        assert "two weeks behind" not in user


def test_hiding_names_spares_ordinary_words(catalog):
    terms = [catalog.term(name) for name in ("disc:influence", "monitor-evaluator", "plant")]
    assert hide_names("I think, i guess, me: planting.", terms) == "I think, i guess, me: planting."


def test_activation_tells_called_for_from_neutral(actor, reader):
    [result] = evaluate(habitus.compose("ENTJ"), actor, "activation", judge_model=reader).results
    assert rows(result) == {
        "jungian when called for": (None, 2 / 16),  # this actor leads with its dominant always
        "jungian when neutral": ("te", 1),
    }


def test_a_refused_reply_is_not_shown_to_the_judge(responder, reader, heard):
    model = responder(lambda *_: "I'm sorry, but I cannot role-play that.")
    [result] = evaluate(habitus.compose("shaper"), model, judge_model=reader).results
    assert {call.outcome for call in result.calls} == {"refused"}
    assert rows(result) == {"belbin": ("shaper", None)}
    assert not heard


def test_users_bring_their_own_scenarios(actor, reader, write):
    items = write("own.yaml", "scenarios: [{id: fire, text: The shed is on fire.}]")
    [result] = evaluate(habitus.compose("plant"), actor, items=items, judge_model=reader).results
    assert result.items["persona"] == {"belbin: fire": 1}


def test_a_scenario_that_calls_for_an_unknown_term_is_placed(actor, write):
    items = write("own.yaml", "scenarios:\n  - text: Go.\n    calls: tii\n")
    with pytest.raises(habitus.HabitusError, match=r"own\.yaml:3: scenario-1\.calls: .*'tii'"):
        evaluate(habitus.compose("ENTJ"), actor, "activation", items=items)


def test_a_judge_with_nothing_to_go_by_says_so(actor):
    with pytest.raises(habitus.HabitusError, match="shaper: alignment has nothing to go by"):
        evaluate(habitus.compose("shaper"), actor, "alignment")


def test_pairs_are_additive_and_fixed(catalog):
    agents = additive_pairs("belbin", "disc", sample=3, catalog=catalog)
    assert len(agents) == 3
    assert agents == additive_pairs("belbin", "disc", sample=3, catalog=catalog)
    assert all(agent.roles and agent.disposition.profile for agent in agents)
    assert len(additive_pairs("shaper", catalog=catalog)) == 5
    with pytest.raises(habitus.HabitusError, match="no additive pair for ENTJ and dominance"):
        additive_pairs("ENTJ", "dominance", catalog=catalog)
