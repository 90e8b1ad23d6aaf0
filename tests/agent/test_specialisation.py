"""A term has the traits and the plugins' sections of the terms that it specialises."""

from pathlib import Path

import pytest

import habitus
from habitus.addon import build_prompt
from habitus.testing import check_vocabulary

LEADERS = Path(__file__).parents[1] / "toolkit" / "leaders.yaml"
MORE = """
uri: urn:x:more
channel: profile
terms:
  - {value: general, behavior: Plan the campaign., specializes: ["leaders:marshal"]}
  - {value: organiser, behavior: Make a list., specializes: ["jungian:te"]}
  - {value: pair, behavior: Go on., specializes: ["jungian:te", "jungian:ni"]}
  - {value: roamer, behavior: Wander., specializes: ["big-five:openness-high"]}
"""
ROLES = """
uri: urn:x:posts
channel: role
terms: [{value: chief, behavior: Decide., specializes: ["mbti:entj"]}]
"""


@pytest.fixture(scope="module")
def wider(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vocabularies")
    (folder / "more.yaml").write_text(MORE)
    (folder / "posts.yaml").write_text(ROLES)
    return habitus.Catalog(vocabularies=[LEADERS, *sorted(folder.iterdir())])


@pytest.fixture
def agent(wider):
    def resolved(*terms, **disposition):
        stated = habitus.compose(*terms, disposition=disposition, catalog=wider)
        return habitus.resolve(stated, catalog=wider)

    return resolved


def section(agent, key):
    return next((found for found in build_prompt(agent).sections if found.key == key), None)


@pytest.mark.parametrize(
    ("special", "general", "key"),
    [
        ("marshal", "ENTJ", "cognitive-style"),
        ("general", "ENTJ", "cognitive-style"),
        ("organiser", "te", "cognitive-style"),
        ("type-8w9", "type-8=0.7 type-9=0.3", None),
        ("marshal=0.7 INFP=0.3", "ENTJ=0.7 INFP=0.3", None),
        ("organiser=0.6 ni=0.4", "te=0.6 ni=0.4", "cognitive-style"),
        ("roamer", "openness-high", None),
    ],
)
def test_it_counts_as_the_terms_that_it_specialises(agent, special, general, key):
    one, other = agent(*special.split()), agent(*general.split())
    assert one.traits() == other.traits() != {}
    if key:
        assert section(one, key).passages == section(other, key).passages


def test_it_keeps_its_own_sentence(agent):
    assert "**Marshal:** Give deadlines." in habitus.render(agent("marshal"))


def test_a_stated_score_outranks_an_inherited_pole(agent):
    assert agent("roamer", bigFive={"openness": 0.1}).traits() == {"openness": "low"}
    both = agent("roamer", bigFive={"neuroticism": 0.1}).traits()
    assert both == {"openness": "high", "neuroticism": "low"}


def test_a_role_does_not_give_the_agent_a_type(agent):
    assert agent("chief", "ISFP").traits()["type"] == "ISFP"
    assert section(agent("chief"), "cognitive-style") is None


def test_an_inherited_tie_goes_by_the_written_order_without_a_warning(agent):
    assert "ENTJ" in habitus.render(agent("pair"))


def test_a_card_names_only_the_terms_that_the_agent_has(agent):
    card = habitus.render(agent("marshal"), "a2a", url="https://example.org")
    assert "marshal" in card
    assert "jungian" not in card


def test_explain_shows_what_is_inherited(run):
    shown = run("explain", "type-8w9", "--vocabulary", LEADERS).stdout
    assert "inherits: enneagram:type-8 0.7, enneagram:type-9 0.3" in shown


def test_such_terms_conform():
    assert check_vocabulary(LEADERS).errors == ()
