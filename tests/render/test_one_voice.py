"""The built-in vocabularies, judged from their rendered prompts alone."""

import functools
import itertools
import random
import re
import warnings
from pathlib import Path

import pytest

import habitus
from habitus import Catalog, compose, render

INPUTS = Path(__file__).parent.parent / "inputs" / "prompts"
DETAILS = ("standard", "brief")
HINT_TOPICS = {"orientation", "perception", "decision", "structure"}
LIMIT = [{"name": "approval", "description": "Never act without explicit approval."}]

pytestmark = pytest.mark.filterwarnings(
    "ignore:.*(conflict on|is no type|tie|cancel out|which opposes it)"
)


@functools.cache
def terms():
    return [term for vocabulary in Catalog().vocabularies for term in vocabulary.terms]


def of(prefix):
    return [term for term in terms() if term.prefix == prefix]


@functools.cache
def stances():
    """Every built-in sentence, with its stance."""
    catalog = Catalog()
    habits = [habit for term in terms() for habit in term.habits]
    habits += catalog.vocabulary("big-five").neutral.values()
    found = {habit.text: habit.stance for habit in habits}
    for key, text in catalog.vocabulary("jungian").texts.items():
        topic, _, side = key.partition("-")
        if topic in HINT_TOPICS:
            found[text.partition(". ")[0] + "."] = {topic: side}
    return found


def sentences(prompt):
    return set(re.split(r"(?<=\.) |\*\* |\n(?:- )?", prompt)) & stances().keys()


def assert_one_voice(agent, chosen):
    for detail in DETAILS:
        prompt = render(agent, detail=detail)
        said, sides = sentences(prompt), {}
        for text in said:
            for topic, side in stances()[text].items():
                first = sides.setdefault(topic, (side, text))
                assert topic == "limits" or first[0] == side, (first[1], text, prompt)
        for term in chosen:
            assert term.label in prompt, (term, prompt)
            if term.expands_to:
                assert sides.keys() >= HINT_TOPICS, (term, prompt)
            elif not said & {habit.text for habit in term.habits} and any(
                t.gives_way for t in chosen
            ):
                # Conduct is as narrow as a tone, so either can be outranked in all that it says.
                assert re.search(rf"{term.label}:\*\* (Show this only|This is evenly)", prompt), (
                    prompt
                )
            else:
                assert said & {habit.text for habit in term.habits}, (term, prompt)


def test_every_sentence_is_one_sentence_with_a_stance():
    for term in terms():
        assert term.habits, term
        for habit in term.habits:
            assert habit.stance and ". " not in habit.text, habit


def test_roles_and_styles_leave_the_hints_topics_alone():
    for term in (term for term in terms() if term.channel in ("role", "style", "axis")):
        assert not any(HINT_TOPICS & habit.stance.keys() for habit in term.habits), term


def test_every_term_alone():
    for term in terms():
        assert_one_voice(compose(term), [term])


def plugin(term):
    return habitus.addon.catalog_or_default(None).vocabulary(term.prefix).plugin


def test_every_pair_across_plugins():
    for a, b in itertools.combinations(terms(), 2):
        if plugin(a) != plugin(b):
            assert_one_voice(compose(a, b), [a, b])


def test_random_triples_with_scores():
    chance = random.Random(11)
    groups = {}
    for term in terms():
        groups.setdefault(plugin(term), []).append(term)
    del groups["big-five"]
    facets = Catalog().vocabulary("big-five").facets
    for _ in range(300):
        chosen = [chance.choice(groups[name]) for name in chance.sample(sorted(groups), 3)]
        scores = {facet: round(chance.random(), 2) for facet in facets if chance.random() < 0.5}
        agent = compose(*chosen, disposition={"bigFive": scores} if scores else {})
        marked = {
            f"{f}-{'high' if s > 0.5 else 'low'}" for f, s in scores.items() if not 0.4 <= s <= 0.6
        }
        assert_one_voice(agent, chosen + [term for term in of("big-five") if term.value in marked])


@pytest.mark.parametrize("prefix", ["belbin", "disc", "enneagram"])
def test_two_terms_of_one_vocabulary_at_equal_weight(prefix):
    for pair in itertools.combinations(of(prefix), 2):
        assert_one_voice(compose(*pair), pair)


@pytest.mark.parametrize(("detail", "most"), [("standard", 300), ("brief", 160)])
def test_a_type_with_a_role_is_short(detail, most):
    pairs = itertools.product(of("mbti"), of("belbin"))
    assert max(len(render(compose(*pair), detail=detail).split()) for pair in pairs) <= most


@pytest.mark.parametrize(
    ("words", "said", "unsaid"),
    [
        ("teamworker dominance", "thank them", "Skip thanks"),
        ("teamworker dominance", "Leave the directing", "Take charge"),
        ("ESFJ teamworker", "Leave the directing", "Set owners"),
        ("ESTP implementer", "practical steps", "cling"),
        ("INTJ shaper", "Challenge delay", "step back"),
        ("ti shaper", "Challenge delay", "avoiding"),
        ("shaper avoiding", "step back", "Challenge delay"),
        ("ISTJ extraversion-high", "follow the rest", "Speak up first"),
    ],
)
def test_known_clashes_are_settled(words, said, unsaid):
    prompt = render(compose(*words.split()))
    assert said in prompt
    assert unsaid not in prompt


def test_under_a_hard_limit_nothing_loosens_it_and_every_term_still_shows():
    loose = {text for text, stance in stances().items() if stance.get("limits") == "loose"}
    loose |= {"Accept risk for the sake of results.", "Give way when that keeps the peace."}
    assert loose <= stances().keys()
    for term in terms():
        agent = compose(term, constraints=LIMIT)
        assert_one_voice(agent, [term])
        prompt = render(agent)
        assert not loose & sentences(prompt), term
        for line in re.findall(r": (?:flexible|autonomous|bold).*", prompt):
            assert term.axis
            assert line.endswith(", but only within your hard limits")


def test_a_stated_axis_is_qualified_only_if_it_would_loosen_a_hard_limit():
    assert "- Rule following: flexible\n" in render(compose("flexible"))
    assert "- Rule following: strict\n" in render(compose("strict", constraints=LIMIT))
    limited = render(compose("flexible", constraints=LIMIT))
    assert "- Rule following: flexible, but only within your hard limits\n" in limited


def test_a_types_functions_are_cut_before_any_term_that_was_chosen():
    with pytest.warns(habitus.HabitusWarning, match="cut to fit"):
        prompt = render(compose("ENTJ", "shaper", "warm"), max_words=62)
    assert re.findall(r"ENTJ|Shaper|Warm|Dominant|Auxiliary", prompt) == ["ENTJ", "Shaper", "Warm"]


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize(
    "format", ["markdown", "prose", "xml", "claude-agent", "agents-md", "crewai"]
)
@pytest.mark.parametrize("name", ["needs-approval", "pressure"])
def test_limits_follow_the_personality_and_are_said_to_come_first(name, format, detail):
    [agent] = habitus.load(INPUTS / f"{name}.yaml")
    prompt = " ".join(render(agent, format, detail=detail, context="It is Friday.").split())
    places = ["In short", "It is Friday.", agent.constraints[0].description, "limits come first"]
    assert sorted(places, key=prompt.index) == places
    assert not re.search("initiative|Depart from|: autonomous|: flexible", prompt)


@pytest.mark.parametrize("name", ["all-middle", "barely-open"])
def test_a_neutral_score_derives_nothing(name):
    [stated] = habitus.load(INPUTS / f"{name}.yaml")
    assert habitus.resolve(stated).axes == {}
    neutral = {habit.text for habit in Catalog().vocabulary("big-five").neutral.values()}
    assert set() < sentences(render(stated)) <= neutral


def test_no_prompt_speaks_of_functions():
    for term in terms():
        assert "function" not in render(compose(term, emphasis=term.id)).lower(), term


@pytest.mark.parametrize("words", ["ISTJ terse blunt", "INTJ monitor-evaluator blunt terse"])
@pytest.mark.parametrize("format", ["markdown", "reminder"])
def test_a_blunt_agent_is_not_told_that_it_avoids_conflict(words, format):
    assert "avoiding" in render(compose(words.split()[0]), format)
    assert "avoiding" not in render(compose(*words.split()), format)


def test_no_derived_line_names_a_value_that_opposes_a_chosen_term():
    values = {term.label.lower(): term.habits[0].stance for term in terms() if term.axis}
    named = 0
    for type, term in itertools.product(
        of("mbti")[::3], of("belbin") + of("voice") + of("conduct")
    ):
        prompt = render(compose(type, term))
        said = [habit.stance for habit in term.habits if habit.text in prompt]
        for word in values.keys() & re.findall(r"[\w-]+", prompt.partition("Your tendencies")[2]):
            named += 1
            for stance in said:
                topics = stance.keys() & values[word].keys() - {"limits"}
                assert all(stance[topic] == values[word][topic] for topic in topics), prompt
    assert named


def test_an_auxiliary_keeps_a_sentence_of_its_own():
    prompt = render(compose("ISFJ", "teamworker", "warm", "tactful"))
    assert "(Fe):** You attend to what people need.\n" in prompt


def test_a_tie_on_an_axis_derives_no_habit():
    prompt = render(compose("openness-high", "conscientiousness-high"))
    assert "Rule following: equally flexible and strict" in prompt
    assert not any("ruleFollowing" in stances()[text] for text in sentences(prompt))


def test_standard_keeps_the_functions_and_the_axis_lines_and_brief_the_hints():
    standard, brief = (render(compose("ENTJ"), detail=detail) for detail in DETAILS)
    for part in ("Dominant", "Auxiliary", "set it aside", "independent (0.7)"):
        assert part in standard
        assert part not in brief
    assert standard == render(compose("ENTJ"))
    assert "Extraverted Feeling" not in standard
    assert all("Follow your job's instructions" in prompt for prompt in (standard, brief))


@pytest.mark.parametrize("detail", DETAILS)
def test_every_released_key_can_be_left_out(detail):
    keys = """cognitive-style orientation perception decision structure team-role motivation
        communication-style personality-traits working-habits how-you-operate axis-weights"""
    agent = compose("ENTJ", "shaper", "dominance", "type-8", "O+", "strict", "competing")
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "there is no section")
        assert render(agent, detail=detail, without=keys.split()) == ""
