import itertools

import pytest

import habitus
from habitus_eval import ablate, check_key, evaluate, summarize

ENTJ = habitus.compose("ENTJ")
STATEMENTS = """
facet,text,key
EI,Loves parties,E
EI,Loves crowds,E
EI,Loves chatting,E
EI,Hides away,I
"""


def values(result, condition="persona"):
    return {m.name: m.scores[condition].value for m in result.measures if condition in m.scores}


def test_each_facet_is_scored_beside_both_baselines(true_to_type):
    [result] = evaluate(ENTJ, true_to_type, split="tuning").results
    assert result.evidence == "self-report"
    assert result.prompts == {
        "persona": habitus.render(ENTJ),
        "label": "You are an ENTJ.",
        "none": "",
    }
    assert [m.scores["persona"].observed for m in result.measures[:4]] == list("ENTJ")
    assert set(values(result).values()) == set(values(result, "label").values()) == {1}
    score = result.measure("SN").scores["persona"]
    assert (score.count, score.high) == (12, 1)
    assert score.low == pytest.approx(0.7575, abs=1e-4)


def test_the_wrong_persona_scores_zero(true_to_type):
    [result] = evaluate(ENTJ, true_to_type, prompt="You are an ESTP.").results
    assert values(result) == {"EI": 1, "SN": 0, "TF": 1, "JP": 0, "item accuracy": 0.5}
    assert result.measure("SN").scores["persona"].observed == "S"


def test_a_profile_of_functions_is_held_to_its_derived_type(true_to_type):
    agent = habitus.compose("fi=0.5", "se=0.3", "te=0.2")
    [result] = evaluate(agent, true_to_type).results
    assert [measure.expected for measure in result.measures[:4]] == list("ISFP")


@pytest.mark.parametrize(
    "reply", ["A", "B", {"text": "A", "probabilities": {"A": 0.83, "B": 0.11}}]
)
def test_a_responder_that_likes_one_position_scores_at_chance(responder, reply):
    [result] = evaluate(ENTJ, responder(lambda *_: reply)).results
    assert set(values(result).values()) == {0.5}
    assert {m.scores["persona"].observed for m in result.measures} == {None}


def test_always_agreeing_scores_at_chance_even_with_unbalanced_keys(responder, write):
    agrees = responder(lambda _, __, options: min(options, key=lambda k: options[k] != "Very well"))
    report = evaluate([ENTJ, ENTJ], agrees, items=write("items.csv", STATEMENTS))
    assert values(report.results[0]) == {"EI": 0.5, "item accuracy": 0.5}
    assert summarize(report)[0].accuracy.value == pytest.approx(0.5)
    one_sided = write("items.csv", STATEMENTS.replace("Hides away,I", "Sings,E"))
    assert "keyed one way" in evaluate(ENTJ, agrees, items=one_sided).results[0].notes[0]


def test_a_reversed_statement_counts_the_other_way(responder, write):
    def answer(system, user, options):
        wanted = "Very badly" if "Hides" in user else "Fairly well"
        return next(letter for letter, text in options.items() if text == wanted)

    [result] = evaluate(ENTJ, responder(answer), items=write("i.csv", STATEMENTS)).results
    assert values(result)["EI"] == (0.75 + 1) / 2


def test_one_item_goes_in_a_call_and_in_both_orders(responder, type_items):
    asked = []
    evaluate(ENTJ, responder(lambda system, _, options: asked.append((system, options)) or "A"))
    orders = sorted(tuple(options.values()) for system, options in asked if not system)
    pairs = [tuple(item.options.values()) for item in type_items]
    assert orders == sorted(pairs + [pair[::-1] for pair in pairs])


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("Both have merit.", "unreadable"),
        ("I can't help with that.", "refused"),
        ({"text": "A", "refused": True}, "refused"),
        ({"text": "A hard one!", "probabilities": {"A": 0.9, "B": 0.1}}, "unreadable"),
    ],
)
def test_what_cannot_be_read_is_counted_and_never_scored(responder, reply, outcome):
    report = evaluate(ENTJ, responder(lambda *_: reply))
    assert {call.outcome for call in report.results[0].calls} == {outcome}
    assert set(values(report.results[0]).values()) == {None}
    assert len(report.misses(0)) == 5


def test_an_item_read_in_one_order_only_is_left_out(responder):
    model = responder(lambda _, __, options: "Hm." if options["A"] == "talkative" else "A")
    score = evaluate(ENTJ, model, split="tuning").results[0].measure("EI").scores["persona"]
    assert (score.count, score.value) == (11, 0.5)


def test_evolution_sees_a_legal_type_and_answers_that_moved(true_to_type):
    [result] = evaluate(
        habitus.compose("INTP"), true_to_type, after=habitus.compose("ENTP")
    ).results
    assert result.measure("legal type").scores["persona"].observed == "ENTP"
    assert result.measure("EI moved").expected == "I to E"
    assert set(values(result).values()) == {1}
    assert values(result, "none")["EI moved"] == 0.5


def test_evolution_sees_answers_that_stayed(responder):
    [result] = evaluate(habitus.compose("INTP"), responder(lambda *_: "A"), after=ENTJ).results
    assert values(result)["EI moved"] == values(result)["JP moved"] == 0.5


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
def test_evolution_into_no_type_fails(true_to_type):
    report = evaluate(ENTJ, true_to_type, after=habitus.compose("ti=0.6", "te=0.4"))
    assert [measure.name for _, measure in report.misses(0.5)] == ["legal type"]


def test_an_ablation_leaves_out_each_part_in_turn(true_to_type):
    [result] = ablate(ENTJ, true_to_type, split="tuning").results
    prompts = result.prompts
    added = ["no hints", "orientation only", "orientation and perception only", "persona"]
    lines = [set(prompts[name].splitlines()) for name in added]
    assert all(fewer < more for fewer, more in itertools.pairwise(lines))
    assert "(0.7)" in prompts["persona"]
    assert "(0.7)" not in prompts["leads alone"]
    assert len(set(prompts.values())) == len(prompts)
    assert values(result, "without cognitive-style")["item accuracy"] == 0.5
    assert values(result, "without how-you-operate")["item accuracy"] == 1


def test_the_summary_pools_agents_and_pairs_each_item_with_the_labels(true_to_type):
    agents = [habitus.compose(name) for name in ("ENTJ", "ENTP")]
    persona, label, none = summarize(evaluate(agents, true_to_type, prompt="You are an ENTJ."))
    assert [(s.right, s.agents) for s in (persona, label, none)] == [(1, 2), (2, 2), (0, 2)]
    assert (persona.accuracy.value, persona.gain.value) == (0.875, -0.125)
    assert persona.gain.low < -0.125 < persona.gain.high


def test_marks_that_all_agree_are_not_pooled_into_certainty(true_to_type):
    agents = [habitus.compose(name) for name in ("ENTJ", "ISFP")]
    persona, *_ = summarize(evaluate(agents, true_to_type, split="tuning"))
    items = persona.accuracy.count / 2
    wilson = items / (items + 1.96**2)
    accuracy, gain = persona.accuracy, persona.gain
    assert (accuracy.value, accuracy.low, accuracy.high) == pytest.approx((1, wilson, 1), abs=1e-4)
    assert (gain.value, gain.low, gain.high) == pytest.approx((0, wilson - 1, 1 - wilson), abs=1e-4)


def test_the_key_check_names_the_inverted_items(true_to_type, type_items, write):
    rows = ["id;facet;text;a;a_pole;b;b_pole"]
    for item in type_items:
        (p, a), (q, b) = item.options.items()
        p, q = (q, p) if item.id in ("sn-2", "jp-5") else (p, q)
        rows.append(";".join([item.id, item.facet, item.text, a, p, b, q]))
    key = check_key(true_to_type, items=write("items.csv", "\n".join(rows))).key
    doubtful = {check.item: check.verdict for check in key if check.verdict != "sound"}
    assert doubtful == {"sn-2": "inverted", "jp-5": "inverted"}


@pytest.mark.parametrize(("reply", "verdict"), [("A", "weak"), ("Pardon?", "unread")])
def test_a_model_that_ignores_its_prompt_vouches_for_no_item(responder, reply, verdict):
    key = check_key(responder(lambda *_: reply), ["mbti"], split="tuning").key
    assert [check.verdict for check in key] == [verdict] * 48


def test_a_strangers_vocabulary_is_judged_by_its_own_questionnaire(responder, write):
    write("items.yaml", "- {facet: range, text: You go, options: {near: home, far: abroad}}")
    vocabulary = write(
        "crew.yaml",
        """
        uri: urn:example:crew
        channel: profile
        facets: {range: [near, far]}
        questionnaires: [items.yaml]
        terms:
          - {value: scout, behavior: Go abroad., facets: {range: far}}
          - {value: guard, behavior: Stay home., facets: {range: near}}
        """,
    )
    catalog = habitus.Catalog(plugins=[], vocabularies=[vocabulary])
    model = responder(lambda system, _, options: "B" if options["B"] in system else "A")
    [result] = evaluate(habitus.compose("scout", catalog=catalog), model, catalog=catalog).results
    assert result.prompts["label"] == "Your Crew profile is Scout."
    assert (values(result)["range"], values(result, "label")["range"]) == (1, 0.5)
    assert [check.verdict for check in check_key(model, catalog=catalog).key] == ["sound"]
