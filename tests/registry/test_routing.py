import pytest

import habitus
from habitus import HabitusError
from habitus_registry import route


@pytest.fixture
def rank(skills):
    def ranked(agents, *words, **asked):
        return [m.agent_id for m in route(agents, *words, catalog=skills, **asked).matches]

    return ranked


@pytest.fixture
def stances(agent):
    stated = {
        "bold": {"riskAppetite": "bold", "ruleFollowing": "flexible"},
        "bold-strict": {"riskAppetite": "bold", "ruleFollowing": "strict"},
        "cautious": {"riskAppetite": "conservative", "ruleFollowing": "flexible"},
        "mixed": {"riskAppetite": {"measured": 0.7, "conservative": 0.3}},
        "blank": {},
    }
    return [agent(name, disposition=disposition) for name, disposition in stated.items()]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("an adversarial review", "architect"),
        ("a code review", "critic"),
        ("Reviewing CODE-REVIEWS, please!", "critic"),
        ("a stakeholder debrief", "host"),
        ("someone with introverted thinking", "critic"),
        ("I need an ESFJ", "host"),
        ("jungian:si", "auditor"),
        ("pitching it", "seller"),
        ("find vulnerabilities", "auditor"),
        ("a platform architect", "architect"),
    ],
)
def test_words_go_to_the_agent_that_the_vocabularies_suggest(rank, team, words, first):
    assert rank(team, words)[0] == rank(team[::-1], words)[0] == first


def test_a_preference_orders_those_who_pass_the_filters_and_says_why(team, skills):
    routing = route(team, capability="code-review", prefer="ti", catalog=skills)
    assert [m.agent_id for m in routing.matches] == ["critic", "auditor"]
    assert routing.matches[0].reasons == (
        "has capability code-review",
        "ti: jungian:ti is its dominant, at 0.35",
    )


def test_a_preference_may_be_any_term_or_a_condition(rank, team):
    assert (
        rank(team, prefer="shaper") == rank(team, prefer="conflictMode=competing") == ["architect"]
    )
    assert rank(team, prefer="ISTP", limit=1) == ["critic"]
    with pytest.raises(HabitusError, match="Did you mean 'jungian:ti'"):
        rank(team, prefer="tii")


def test_dominant_beats_auxiliary_and_equals_go_by_id(rank, agent):
    types = {"d": "ISTP", "c": "INTP", "b": "ENTP", "a": "ESFJ"}
    assert rank([agent(*item) for item in types.items()], prefer="ti") == ["c", "d", "b", "a"]


def test_quality_and_an_exact_capability_separate_equals(rank, agent):
    agents = [
        agent("a", capabilities="security-review"),
        agent("b", capabilities="code-review"),
        agent("c", capabilities={"name": "code-review", "qualityHint": 0.9}),
    ]
    assert rank(agents, capability="code-review") == ["c", "b", "a"]


@pytest.mark.parametrize(
    "words",
    [
        "not too cautious",
        "someone who isn’t overly careful",
        "never risk-averse",
        "anything but conservative",
        "less cautious",
        "avoid cautious agents",
        "uncautious",
        "doesn't have to be cautious",
    ],
)
def test_a_negated_word_rules_out_those_who_lead_with_it(rank, stances, words):
    assert rank(stances, words) == ["bold", "bold-strict", "mixed", "blank"]


@pytest.mark.parametrize(
    ("words", "first", "absent"),
    [
        ("not cautious, strict", "bold-strict", {"cautious"}),
        ("not cautious but strict", "bold-strict", {"cautious"}),
        ("not cautious or strict", "bold", {"cautious", "bold-strict"}),
        ("neither bold nor cautious", "mixed", {"cautious", "bold", "bold-strict"}),
        ("cautious rather than bold", "cautious", {"bold", "bold-strict"}),
        ("not only bold but strict", "bold-strict", {"cautious", "mixed", "blank"}),
        ("never not cautious", "cautious", {"bold", "bold-strict", "blank"}),
    ],
)
def test_a_negation_ends_with_its_clause(rank, stances, words, first, absent):
    found = rank(stances, words)
    assert (found[0], {a.id for a in stances} - set(found)) == (first, absent)


def test_an_exact_spelling_beats_a_shared_stem(rank, agent):
    agents = [agent("blunt", "dominance"), agent("meek", disposition={"autonomy": "directed"})]
    assert (rank(agents, "direct"), rank(agents, "directed")) == (["blunt"], ["meek"])


def test_an_agent_that_excludes_a_domain_is_not_sent_there(rank, team):
    assert "auditor" in rank(team, "an audit")
    assert "auditor" not in rank(team, "an audit of Kotlin")


def test_a_word_of_another_vocabulary_is_weak_evidence_through_the_axes(agent, skills):
    agents = [agent("a", "ISFJ"), agent("b", "ESTP"), agent("c", "dominance")]
    best, like = route(agents, "blunt", catalog=skills).matches
    assert (best.agent_id, best.score, like.agent_id) == ("c", 1, "b")
    assert "like disc:dominance" in like.reasons[0] and like.score <= 0.25


def test_words_come_from_the_vocabularies_alone(write, agent):
    path = write(
        "crew.yaml",
        "{uri: 'urn:x:crew', channel: profile, terms: [{value: lark, keywords: [dawn shift]}]}",
    )
    catalog = habitus.Catalog(plugins=[], vocabularies=[path])
    agents = [agent("early", "lark"), agent("other")]
    assert [m.agent_id for m in route(agents, "dawn shifts", catalog=catalog).matches] == ["early"]
    assert route(agents, "an adversarial code review", catalog=catalog).matches == ()


@pytest.mark.parametrize(
    ("words", "filters", "message"),
    [
        ("knit me a scarf", {}, "knows the words 'knit me a scarf'"),
        ("I", {}, "knows the words"),
        ("adversarial", {}, 'no agent fits "adversarial"'),
        ("bold", {"capability": "knitting"}, "no agent has capability knitting"),
    ],
)
def test_when_nothing_matches_it_says_why(stances, skills, words, filters, message):
    routing = route(stances, words, catalog=skills, **filters)
    assert routing.matches == () and message in routing.message


def test_words_that_play_no_part_are_listed(team, skills):
    assert route(team, "a bold scarf for me", catalog=skills).ignored == ("scarf",)


def test_a_whole_phrase_asks_for_a_term_in_any_of_its_forms():
    catalog = habitus.Catalog(plugins=["conduct", "voice"])
    agents = [habitus.compose(name, agent_id=name) for name in ("no-flattery", "terse", "teaches")]
    for words, first in (
        ("someone who never flatters", "no-flattery"),
        ("keep your replies short", "terse"),
    ):
        assert [m.agent_id for m in route(agents, words, catalog=catalog).matches] == [first]
    assert route(agents, "book a short flight", catalog=catalog).matches == ()
