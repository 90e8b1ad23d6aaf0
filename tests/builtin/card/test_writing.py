import json
from pathlib import Path

import pytest
from a2a.types import AgentCard
from a2a.utils.proto_utils import validate_proto_required_fields
from google.protobuf.json_format import ParseDict

import habitus
from habitus import compose

TEAM = Path(__file__).parents[3] / "examples/team.yaml"


def valid_card(descriptor, url="https://agents.example/a"):
    card = json.loads(habitus.render(descriptor, "a2a", url=url))
    validate_proto_required_fields(ParseDict(card, AgentCard()))
    return card


def params(descriptor):
    (extension,) = valid_card(descriptor)["capabilities"]["extensions"]
    assert extension["uri"] == "urn:habitus:ext:disposition:v1"
    return extension["params"]


def test_the_example_teams_cards_validate():
    assert [len(valid_card(agent)["skills"]) for agent in habitus.load(TEAM)] == [1] * 5


@pytest.mark.parametrize(
    "fields", [{}, {"provider": "local"}, {"capabilities": [{"name": "-", "tags": [""]}]}]
)
def test_a_bare_agent_still_has_a_valid_card(fields):
    assert valid_card(compose("ENTJ", **fields))["skills"][0]["tags"]


def test_without_an_address_the_card_is_a_valid_draft():
    with pytest.warns(habitus.HabitusWarning, match="draft"):
        valid_card(compose("shaper"), url=None)
    card = valid_card(compose("shaper", url="https://own.example"), url=None)
    assert card["supportedInterfaces"][0]["url"] == "https://own.example"


def test_the_extension_carries_the_personality():
    found = params(compose("ENTJ", "shaper", slot="platform-architect"))
    assert found["slot"] == "platform-architect"
    assert found["roles"] == [
        {"vocabulary": "urn:casehub:vocab:belbin", "term": "shaper", "weight": 1.0}
    ]
    assert found["disposition"]["ruleFollowing"][0] == {"term": "strict", "weight": 0.425}
    assert found["dispositionProfile"]["vocabulary"] == "urn:casehub:vocab:jungian"
    assert found["dispositionProfile"]["functions"][2] == {
        "term": "fe",
        "weight": 0.075,
        "role": "supporting",
    }
    assert "profiles" not in found


def test_other_profiles_are_listed_with_six_decimals():
    terms = [{"term": "dominance", "weight": 0.666667}, {"term": "influence", "weight": 0.333333}]
    found = params(compose("dominance=2", "influence=1"))
    assert found["profiles"] == [{"vocabulary": "urn:casehub:vocab:disc", "terms": terms}]


def test_nothing_private_is_on_the_card():
    hidden = {"name": "secret-name", "description": "secret text", "visibility": "private"}
    descriptor = compose(
        name="A",
        briefing="secret briefing",
        templates=[{"ref": "secret-ref", "content": "secret content"}],
        goals=[hidden, "open-goal"],
        constraints=[hidden, "open-limit"],
    )
    text = json.dumps(valid_card(descriptor))
    assert ("secret" in text, "open-goal" in text, "open-limit" in text) == (False, True, True)
