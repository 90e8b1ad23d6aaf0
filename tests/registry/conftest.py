import contextlib
from pathlib import Path

import pytest

import habitus
from habitus_registry import Registry

SKILLS = """
uri: urn:example:skills
prefix: skills
terms:
  - value: review
  - {value: code-review, specializes: review, aliases: [CR]}
  - {value: security-review, specializes: code-review, keywords: [vulnerability]}
  - value: jvm
  - {value: java, specializes: jvm}
  - {value: kotlin, specializes: jvm}
"""


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return ":memory:" if request.param == "memory" else f"sqlite:///{tmp_path}/registry.db"


@pytest.fixture(params=["sqlite", "postgres"])
def shared_url(request, tmp_path):
    """A store that can be opened more than once."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/registry.db"


@pytest.fixture(scope="session")
def skills(catalog, tmp_path_factory):
    """The four plugins, and a hierarchy of capabilities and domains."""
    path = tmp_path_factory.mktemp("skills") / "skills.yaml"
    path.write_text(SKILLS)
    plugins = ["belbin", "conscientiousness", "disc", "jungian"]
    return habitus.Catalog(plugins=plugins, vocabularies=[path])


@pytest.fixture
def open_at(skills):
    with contextlib.ExitStack() as stack:
        yield lambda *url, **options: stack.enter_context(
            Registry(*url, **{"catalog": skills} | options)
        )


@pytest.fixture
def registry(url, open_at):
    return open_at(url)


@pytest.fixture(scope="session")
def agent():
    def make(agent_id, profile=None, disposition=None, **fields):
        stated = {"dispositionProfile": profile} | (disposition or {})
        return habitus.Descriptor.from_dict({"agentId": agent_id, "disposition": stated} | fields)

    return make


@pytest.fixture(scope="session")
def team_file():
    return Path(__file__).with_name("data") / "team.yaml"


@pytest.fixture(scope="session")
def team(team_file, skills):
    return habitus.load(team_file, catalog=skills)
