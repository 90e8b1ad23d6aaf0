import habitus
from habitus_toolkit import diff

OLD = """
    - name: Ada
      disposition: {dispositionProfile: ENTJ, delegation: false}
      constraints: [{name: no-force-push}, {name: ask-first}]
    - {name: Bob, roles: plant}
    - {name: Cy}
"""
NEW = """
    - {name: Bob, roles: "belbin:plant"}
    - name: Ada
      disposition: {dispositionProfile: entj, riskAppetite: bold}
      constraints: [{name: ask-first, severity: soft}]
    - {name: Di}
"""


def test_fields_axes_and_prompts_are_compared(run, write):
    old, new = write("old.yaml", OLD), write("new.yaml", NEW)
    data = run("diff", f"{old}#ada", f"{new}#ada", "--format", "json").json()
    assert {item["field"]: (item["a"], item["b"]) for item in data["fields"]} == {
        "disposition.delegation": (False, None),
        "disposition.riskAppetite": (None, "bold"),
        "constraints.no-force-push": ({"name": "no-force-push"}, None),
        "constraints.ask-first.severity": (None, "soft"),
    }
    before = {"measured": 0.425, "bold": 0.35, "conservative": 0.225}
    assert data["axes"] == [
        {"axis": "riskAppetite", "a": before, "b": {"bold": 1}, "distance": 0.65}
    ]
    assert (data["same"], data["distance"]) == (False, 0.13)
    assert any(
        line.startswith("+") and "Risk appetite: bold" in line
        for line in data["prompt"].splitlines()
    )


def test_two_spellings_of_one_agent_do_not_differ(catalog):
    a = habitus.Descriptor.from_dict(
        {"name": "A", "roles": "SH", "disposition": {"riskAppetite": "cautious"}}
    )
    b = habitus.compose("shaper", "conservative", name="A", catalog=catalog)
    assert diff(a, b, catalog=catalog).same


def test_a_field_that_no_prompt_shows_still_differs(catalog):
    a, b = (habitus.compose(name="A", tenancy_id=key, catalog=catalog) for key in "xy")
    result = diff(a, b, catalog=catalog)
    assert (result.same, result.prompt, result.fields[0].field) == (False, "", "tenancyId")


def test_two_teams_are_matched_by_id(run, write):
    paths = write("old.yaml", OLD), write("new.yaml", NEW)
    data = run("diff", *paths, "--format", "json").json()
    assert [(item["a"], item["b"], item["same"]) for item in data] == [
        ("ada", "ada", False),
        ("bob", "bob", True),
        ("cy", None, False),
        (None, "di", False),
    ]
    text = run("diff", *paths).stdout
    for line in (
        "disposition.delegation: false → unset",
        "bob: no difference",
        "cy: only in A",
        "di: only in B",
    ):
        assert line in text


def test_only_check_turns_a_difference_into_a_failure(run):
    assert run("diff", "ENTJ", "ENTJ,shaper").exit_code == 0
    assert run("diff", "ENTJ", "ENTJ,shaper", "--check").exit_code == 1
    assert run("diff", "ENTJ", "mbti:entj", "--check").exit_code == 0


def test_a_comma_in_a_file_name_joins_nothing(run, write):
    path = write("a,b.yaml", "name: A")
    assert run("diff", path, path).stdout == "a: no difference\n"


def test_a_team_against_one_agent_says_how_to_pick(run, write):
    result = run("diff", write("old.yaml", OLD), "ENTJ")
    assert result.exit_code == 1
    assert "old.yaml#ada" in result.stderr


def test_an_agent_that_fails_to_load_is_not_shown_as_removed(run, write):
    result = run("diff", write("old.yaml", OLD), write("new.yaml", OLD.replace("plant", "plnt")))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "belbin:plant" in result.stderr
