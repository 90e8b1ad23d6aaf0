import html
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import habitus
from habitus_eval import additive_pairs, evaluate
from habitus_eval._judge import hide_names
from habitus_eval._questionnaire import Questionnaire
from habitus_models import Model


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
    [result] = evaluate(agent, boaster, "presence", judge_model=reader).results
    assert {system for system, _ in heard} == {""}
    for user in {user for _, user in heard} - {call.prompt for call in result.sample_calls}:
        assert 'They said: "As an [...] and a [...], I use [...]."' in user
        assert "moat" not in user
        assert "two weeks behind" not in user


def test_hiding_names_spares_ordinary_words(catalog):
    terms = [catalog.term(name) for name in ("disc:influence", "monitor-evaluator", "plant")]
    assert hide_names("I think, i guess, me: planting.", terms) == "I think, i guess, me: planting."


def test_a_name_is_hidden_however_it_is_hyphenated(catalog):
    terms = [catalog.term(name) for name in ("co-ordinator", "monitor-evaluator")]
    assert hide_names("A coordinator, a Monitor-Evaluator.", terms) == "A [...], a [...]."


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


def test_a_tone_is_sought_on_its_own_facet_and_is_told_no_length(reader):
    catalog = habitus.Catalog(plugins=["voice"])
    agent = habitus.compose("warm", "terse", catalog=catalog)
    terms = {term.label: term.description for term in catalog.vocabulary("voice").terms}
    speaker = Model("fake:warm", lambda _: {"text": f"{terms['Warm']} {terms['Expansive']}"})
    [result] = evaluate(agent, speaker, judge_model=reader, catalog=catalog).results
    assert rows(result) == {"warmth": ("warm", 1), "length": ("terse", 0)}
    assert [measure.chance for measure in result.measures] == [0.5, 0.5]
    assert result.prompts["label"] == "Your tone is warm and terse."
    assert not any("sentences" in call.prompt for call in result.calls if call.role == "agent")


def test_a_neutral_score_is_not_looked_for(actor, reader, write):
    text = "name: B\ndisposition: {bigFive: {openness: 0.55, extraversion: 0.9}}"
    [result] = evaluate(habitus.load(write("a.yaml", text)), actor, judge_model=reader).results
    assert list(rows(result)) == ["extraversion"]


def test_the_judges_accuracy_on_samples_stands_beside_the_score(actor, reader, write, catalog):
    plant = catalog.term("plant").description
    text = f"samples: [{{shows: plant, text: '{plant}'}}, {{shows: shaper, text: '{plant}'}}]"
    agent, items = habitus.compose("shaper"), write("own.yaml", text)
    [result] = evaluate(agent, actor, items=items, judge_model=reader).results
    [measure] = result.measures
    assert (measure.scores["persona"].value, measure.judge_accuracy.value) == (1, 0.5)
    assert "under half of the samples of shaper" in result.notes[0]


def test_a_sample_of_an_unknown_term_is_placed_before_any_call(actor, write, sent):
    items = write("own.yaml", "samples:\n  - {shows: plnt, text: Hm.}")
    with pytest.raises(habitus.HabitusError, match=r"own\.yaml:2: sample-1\.shows: .*'plnt'"):
        evaluate(habitus.compose("shaper"), actor, items=items)
    assert not sent


def test_every_built_in_term_has_three_samples_that_do_not_name_it():
    plugins = Path(__file__).parents[2] / "plugins"
    for folder in plugins.iterdir():
        files = [*map(Questionnaire.load, folder.glob("src/*/*.questionnaire.yaml"))]
        samples = [sample for file in files for sample in file.samples]
        terms = {
            term.value: term
            for vocabulary in habitus.Catalog(plugins=[folder.name]).vocabularies
            for term in vocabulary.terms
            if not term.expands_to and vocabulary.path.parents[2].name == folder.name
        }
        # A term that is scored by its own tests, unless the user asks otherwise, needs none.
        tested = {task.term for file in files for task in file.tasks}
        tested -= {term for file in files for term in file.opt_in}
        counts = Counter(sample.shows for sample in samples)
        assert counts == dict.fromkeys(terms.keys() - tested | counts.keys(), 3)
        assert [s.text for s in samples if hide_names(s.text, [terms[s.shows]]) != s.text] == []


def test_agents_are_batched_and_share_the_replies_of_no_prompt(reader):
    batches = []

    def backend(request):
        raise AssertionError("a back end that takes batches gets them")

    def batch(requests):
        batches.append([request["system"] for request in requests])
        return ((index, {"text": "Go."}) for index in range(len(requests)))

    backend.batch = batch
    agents = [habitus.compose("shaper"), habitus.compose("plant")]
    evaluate(agents, Model("fake:batch", backend), judge_model=reader, split="held-out")
    [systems] = batches
    assert list(Counter(systems).values()) == [12] * 5


def test_a_tie_between_wrong_terms_is_named(responder, reader, catalog, write):
    items = write("own.yaml", "scenarios: [{text: plant}, {text: specialist}]")
    model = responder(lambda _, user, __: catalog.term(user.split()[0]).description)
    [result] = evaluate(habitus.compose("shaper"), model, items=items, judge_model=reader).results
    assert result.measure("belbin").scores["persona"].observed == "plant, specialist"


@pytest.mark.parametrize("form", ["text", "html", "markdown"])
@pytest.mark.parametrize(("right", "is_trusted"), [(2, False), (3, True)])
def test_a_judge_that_misses_its_samples_cannot_call_a_prompt_wrong(
    responder, reader, catalog, write, run, form, right, is_trusted
):
    plant = catalog.term("plant").description
    shown = ["plant"] * right + ["specialist"] * (5 - right)
    samples = [{"shows": term, "text": f"{plant} {n}"} for n, term in enumerate(shown)]
    items = write("own.json", json.dumps({"samples": samples}))
    model = responder(lambda *_: plant)
    report = evaluate(habitus.compose("shaper"), model, items=items, judge_model=reader)
    saved = write("r.json", json.dumps(report.to_dict()))
    result = run("eval", "show", saved, "--format", form, "--min-score", 0.5)
    text = html.unescape(result.stdout).replace("\\", "")
    assert result.exit_code == 1
    assert ("judge can't tell" in text) == ("--judge-model" in text) != is_trusted
    assert bool(re.search(r"(: |>|\| )wrong\b", text)) == is_trusted
    assert ("--judge-model" in result.stderr) != is_trusted


@pytest.mark.parametrize(("tokens", "ending"), [(None, "Answer in two sentences."), (300, "Go.")])
def test_a_scenario_is_a_plain_request_and_is_kept_short_only_for_want_of_room(
    actor, reader, write, tokens, ending
):
    agent, items = habitus.compose("shaper"), write("own.yaml", "scenarios: [{text: Go.}]")
    report = evaluate(agent, actor, items=items, judge_model=reader, reply_tokens=tokens)
    [asked] = {call.prompt for call in report.results[0].calls if call.role == "agent"}
    assert asked.startswith("Go.")
    assert asked.endswith(ending)
