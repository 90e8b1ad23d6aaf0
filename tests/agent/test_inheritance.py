import pytest

import habitus
from habitus import HabitusError

BASE = """
agentId: base
abstract: true
provider: local
slot: reviewer
disposition: {dispositionProfile: ENTJ, riskAppetite: bold, delegation: true}
constraints:
  - {name: secrets, description: Never print a secret.}
  - {name: tone, description: Be brief., severity: soft}
"""


@pytest.fixture
def child(write):
    write("bases/base.yaml", BASE)
    return lambda body: habitus.load(
        write("a.yaml", f"agentId: a\nextends: bases/base.yaml\n{body}")
    )[0]


def test_scalars_override_and_lists_merge_by_name(child):
    agent = child("slot: editor\nconstraints: [{name: tone, description: Be kind.}, cite]")
    assert (agent.id, agent.slot, agent.provider) == ("a", "editor", "local")
    assert [(c.name, c.description) for c in agent.constraints] == [
        ("secrets", "Never print a secret."),
        ("tone", "Be kind."),
        ("cite", None),
    ]


def test_an_empty_list_removes_no_constraint(child):
    assert len(child("constraints: []").constraints) == 2


def test_a_disposition_merges_key_by_key_and_a_shorthand_replaces_its_profile(child):
    agent = habitus.resolve(child("disposition: {mbtiType: INFP, delegation: false}"))
    assert (agent.traits()["type"], agent.leads["riskAppetite"]) == ("INFP", "bold")
    assert agent.descriptor.disposition.delegation is False
    assert agent.warnings == ()


def test_a_later_base_wins_and_an_abstract_one_never_renders(write):
    file = write(
        "team.yaml",
        """
        - {agentId: child, extends: [one, two]}
        - {agentId: one, abstract: true, slot: first, provider: p, tenancyId: shop, constraints: [a]}
        - {agentId: two, abstract: yes, slot: second, constraints: [b]}
        - {agentId: home, extends: one, tenancyId: default}
        """,
    )
    child, home = habitus.load(file)
    assert (child.slot, child.provider, child.tenancy_id) == ("second", "p", "shop")
    assert [constraint.name for constraint in child.constraints] == ["a", "b"]
    assert home.tenancy_id == "default"
    with pytest.raises(HabitusError, match="abstract"):
        habitus.load(f"{file}#one")


def test_a_base_brings_the_templates_of_its_own_folder(write):
    write("bases/templates.yaml", "templates: [{id: t, content: From the base.}]")
    write("bases/all.yaml", "- {agentId: x, templates: t}\n- agentId: y")
    (agent,) = habitus.load(write("a.yaml", "name: A\nextends: bases/all.yaml#x"))
    assert "From the base." in habitus.render(agent)


def test_explain_shows_where_each_field_came_from(child, run, tmp_path):
    child("slot: editor")
    origins = run("explain", tmp_path / "a.yaml", "--format", "json").json()["origins"]
    assert origins["slot"] == f"{tmp_path / 'a.yaml'}:3"
    assert origins["constraints.tone"] == f"{tmp_path / 'bases/base.yaml'}:8"
    assert (
        f"provider: {tmp_path / 'bases/base.yaml'}:3" in run("explain", tmp_path / "a.yaml").stdout
    )


def test_a_fault_in_a_base_is_reported_in_its_file(write):
    write("base.yaml", "abstract: true\n\nroles: shapr")
    with pytest.raises(HabitusError, match=r"base\.yaml:3: roles: unknown term"):
        habitus.load(write("a.yaml", "name: A\nextends: base.yaml"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {agentId: a, extends: b}\n- {agentId: b, extends: a}", "a -> b -> a"),
        ("agentId: a\nextends: team.yaml", "a -> a"),
        ("- {agentId: a, extends: bsae}\n- agentId: base", "Did you mean 'base'"),
        ("agentId: a\nextends: gone.yaml", r"team.yaml:2: extends: .*gone.yaml: can't read"),
        (
            "\n".join(f"- {{agentId: a{n}, extends: a{(n + 1) % 500}}}" for n in range(500)),
            r"a19 -> \.\.\. -> a0",
        ),
    ],
    ids=["cycle", "self", "typo", "missing file", "long cycle"],
)
def test_a_bad_base_is_an_error(write, text, message):
    with pytest.raises(HabitusError, match=message):
        habitus.load(write("team.yaml", text))


def test_a_name_given_twice_is_an_error_beside_a_base_too(child):
    with pytest.raises(HabitusError, match="given twice"):
        child("constraints: [{name: tone, description: One.}, {name: tone, description: Two.}]")


def test_a_fault_in_a_merged_list_has_its_own_line(write):
    text = "- {agentId: b, capabilities: [x, y]}\n- agentId: a\n  extends: b\n  capabilities:\n"
    file = write("a.yaml", text + "  - {name: z, qualityHint: 5}\n  - p\n  - q")
    assert [problem.line for problem in habitus.check(file).errors] == [5]


def test_a_base_is_sought_in_the_childs_tenancy_and_is_unique_there(write):
    bases = "".join(
        f"- {{agentId: b, abstract: true, tenancyId: {t}, slot: {t}-job}}\n" for t in "xy"
    )
    (agent,) = habitus.load(write("a.yaml", bases + "- {agentId: a, tenancyId: y, extends: b}"))
    assert agent.slot == "y-job"
    assert "given twice" in habitus.check(write("b.yaml", bases * 2)).errors[0].message


def test_a_field_comes_from_the_base_that_gave_its_value(write):
    text = """
        - {agentId: early, tenancyId: acme, disposition: dominance}
        - {agentId: late, tenancyId: default, disposition: ISTJ}
        - {agentId: child, extends: [early, late], disposition: {mbtiType: ENTJ}}
    """
    file = write("team.yaml", text)
    (found,) = habitus.load(f"{file}#child")
    assert (found.tenancy_id, found.disposition.profile[0].term) == ("acme", "dominance")
    origins = found.origins()
    assert origins["tenancyId"] == origins["disposition.dispositionProfile"] == f"{file}:1"
