import json
import re

import pytest

import habitus

AWKWARD = {
    "agentId": "zoe",
    "name": "Zoë: 審査 <lead> & co",
    "description": "Use when: a reply must match {\"ok\": true} --- 'always' # 😀 "
    + "long " * 40
    + "line",
    "slot": "negotiator",
    "disposition": {"mbtiType": "infj"},
    "goals": [{"name": "close", "description": 'Close: "every" deal'}],
    "constraints": [
        {"name": "floor", "description": "Never go below 12%.", "visibility": "private"},
        {"name": "tone", "description": "Avoid jargon where you can.", "severity": "soft"},
    ],
    "briefing": 'Answer as {"status": "{state}"}; leave ${HOME} and {{name}}.\n---\n'
    "  Prices are in €: keep snake_case and 2 * 3 * 4. ]]> </briefing>\n" + "word " * 60 + "end",
}


@pytest.fixture(scope="session")
def awkward():
    """An agent whose text has all that has broken such files."""
    return habitus.Descriptor.from_dict(AWKWARD)


@pytest.fixture
def unmarked():
    """Take out the marks, which a file has and a printed text lacks."""
    return lambda text: re.sub(r"(?m)^ *# Written by `habitus render` \(\w{8}\).*\n", "", text)


@pytest.fixture
def team(tmp_path):
    """Write agents to team.json, one a line; a string stands for a plain agent with that id."""

    def write_team(*agents):
        plain = (
            {"agentId": agent, "briefing": f"Briefing of {agent}."}
            if isinstance(agent, str)
            else agent
            for agent in agents
        )
        path = tmp_path / "team.json"
        path.write_text("[" + ",\n".join(map(json.dumps, plain)) + "]")
        return path

    return write_team
