"""A query finds a term through the terms that it specialises."""

from pathlib import Path

import pytest

LEADERS = Path(__file__).parents[1] / "toolkit" / "leaders.yaml"
AGENTS = """
- {agentId: marshal, disposition: marshal}
- {agentId: plain, disposition: ENTJ}
- {agentId: bear, disposition: type-8w9}
"""


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("type=ENTJ", ["marshal", "plain"]),
        ("dominant=te", ["marshal", "plain"]),
        ("jungian.te=0.35", ["marshal", "plain"]),
        ("enneagramType=8", ["bear"]),
        ("enneagram.type-9=0.3", ["bear"]),
        ("enneagram.type-9>0.5", []),
    ],
)
def test_where(run, write, tmp_path, condition, expected):
    env = {"HABITUS_REGISTRY": str(tmp_path / "agents.db"), "HABITUS_VOCABULARIES": str(LEADERS)}
    assert run("agents", "add", write("team.yaml", AGENTS), env=env).exit_code == 0
    records = run("agents", "list", "--where", condition, "--format", "json", env=env).json()
    assert sorted(record["agentId"] for record in records) == expected
