import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{name: [A", "syntax"),
        ("{roles: shaper}", "missing-key"),
        ("{name: A, colour: red}", "unknown-key"),
        ("{name: A, name: B}", "given-twice"),
        ("{name: A, roles: {shaper: much}}", "bad-value"),
        ("{name: A, roles: shapr}", "unknown-term"),
        ("{name: A, roles: ENTJ}", "misplaced-term"),
        ("{name: A, roles: 'nowhere:x'}", "unknown-vocabulary"),
        ("{name: A, disposition: {dispositionProfile: [ENTJ, INTP]}}", "missing-weight"),
        (
            "{name: A, disposition: {mbtiType: ENTJ, dispositionProfile: INFP}}",
            "overruled-shorthand",
        ),
        ("{name: A, extends: nobody}", "bad-base"),
        ("{name: A, templates: [none]}", "bad-template"),
    ],
)
def test_check_gives_each_problems_code(write, run, text, code):
    report = run("check", write("a.yaml", text), "--format", "json").json()
    assert [problem["code"] for problem in report["errors"] + report["warnings"]] == [code]


def test_every_code_that_the_core_gives_is_documented():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "core/src").rglob("*.py"))
    given = set(re.findall(r'(?<!-)code="([\w-]+)"', source))
    documented = set(re.findall(r"`([\w-]+)`", (ROOT / "docs/api.md").read_text("utf-8")))
    assert len(given) > 20
    assert given - documented == set()
