import json
import warnings

import pytest

import habitus
from habitus import HabitusError, HabitusWarning

PLAIN = {
    "agentId": "a",
    "roles": "shaper",
    "disposition": {"riskAppetite": {"bold": 0.7, "measured": 0.3}},
}


@pytest.fixture
def problems(write):
    """Check one file, and return its errors and its warnings as text."""

    def check(text, name="a.yaml"):
        report = habitus.check(write(name, text))
        return [
            [f"{p.line}: {p.path}: {p.message}" for p in found]
            for found in (report.errors, report.warnings)
        ]

    return check


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps(PLAIN)),
        (
            "a.yaml",
            "agentId: a\nroles: shaper\ndisposition: {riskAppetite: [bold: 0,7, measured: 0,3]}",
        ),
        ("a.JSON", json.dumps([PLAIN], indent="\t")),
        ("a.yaml", json.dumps({"descriptors": [PLAIN], "owner": "x"})),
        ("a.yml", json.dumps({"descriptor": PLAIN, "name": "case"})),
        ("a.yaml", f"---\n{json.dumps(PLAIN)}\n---\n"),
        (
            "a.toml",
            'agentId = "a"\nroles = "shaper"\n[disposition.riskAppetite]\nbold = 0.7\nmeasured = 0.3',
        ),
        (
            "a.yaml",
            "AGENT_ID: a\nRoles: [shaper]\ndisposition:\n  risk-appetite: {bold: 70%, measured: 30 %}",
        ),
        (
            "a.yaml",
            "agent_id: ' a '\nurl: ~\nroles: {shaper: }\ndisposition: {riskAppetite: {bold: 0,7, measured: 0,3}}",
        ),
        (
            "a.yaml",
            "agentId: a\nroles: shaper\ndisposition:\n  riskAppetite:\n  - {term: bold, weight: 0,7}\n  - measured: 0.3",
        ),
        (
            "a.yaml",
            "x: &x {agentId: b, roles: shaper}\nw: &w {bold: .7, measured: .3}\ndescriptor: {<<: *x, agent_id: a, disposition: {riskAppetite: *w}}",
        ),
    ],
)
def test_every_form_reads_the_same(write, name, text):
    assert [descriptor.to_dict() for descriptor in habitus.load(write(name, text))] == [PLAIN]


def test_a_folder_stands_for_its_descriptor_files(write, tmp_path):
    write("b.yaml", "name: B one\n---\nname: B two")
    write("a.json", '{"agentId": "a"}')
    write("templates.yaml", "templates: []")
    write("crew.yaml", "uri: urn:example:crew\nterms: [scout]")
    write("habitus.schema.json", '{"description": "a schema"}')
    write("notes.md", "agentId: no")
    assert [descriptor.id for descriptor in habitus.load(tmp_path)] == ["a", "b-one", "b-two"]
    assert [descriptor.id for descriptor in habitus.load(f"{tmp_path}#b-two")] == ["b-two"]
    write("index.yaml", "profiles: [a.json]")
    with pytest.warns(HabitusWarning, match="index.yaml:1: there is no descriptor here"):
        assert len(habitus.load(tmp_path)) == 3


def test_picking_one_agent_ignores_the_faults_of_others(write):
    file = write("team.yaml", "- agentId: good\n- {agentId: bad, roles: nope}")
    assert habitus.load(f"{file}#good")[0].id == "good"
    with pytest.raises(HabitusError, match="Did you mean 'good'"):
        habitus.load(f"{file}#god")


def test_text_stays_as_it_was_typed(write):
    (descriptor,) = habitus.load(
        write(
            "a.yaml",
            "agentId: 007\nname: No\nversion: 1.10\njurisdiction: NO\nslot: 2024-01-01\nprovider: 1e3",
        )
    )
    assert list(descriptor.to_dict().values()) == ["007", "No", "1.10", "1e3", "2024-01-01", "NO"]


def test_a_role_in_the_slot_joins_the_roles(write):
    agent = habitus.resolve(*habitus.load(write("a.yaml", "name: A\nslot: Plant\nroles: shaper")))
    assert [role.term.id for role in agent.roles] == ["belbin:plant", "belbin:shaper"]


def test_a_word_is_looked_up_first_in_the_named_vocabulary(write):
    rival = write("rival.yaml", "uri: urn:example:rival\nchannel: role\nterms: [shaper]")
    catalog = habitus.Catalog(vocabularies=[rival])
    for named, owner in [
        ("", "rival:shaper"),
        ("slotVocabulary: urn:example:rival", "rival:shaper"),
        ("slotVocabulary: belbin", "belbin:shaper"),
    ]:
        file = write("a.yaml", f"name: A\nslot: shaper\n{named}")
        with pytest.warns(habitus.HabitusWarning, match=f"'shaper' means {owner} here"):
            agent = habitus.resolve(*habitus.load(file, catalog=catalog), catalog=catalog)
        assert agent.slot.id == owner


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("roles: shapr", "2: roles: unknown term 'shapr'. Did you mean 'belbin:shaper'?"),
        ("slot: belbin:shapr", "Did you mean 'belbin:shaper'?"),
        ("roles: crew:scout", "a plugin may be missing. Installed: belbin"),
        (
            "disposition:\n  dispositionProfile: shaper",
            "3: disposition.dispositionProfile: 'shaper' is a role (belbin:shaper), so it belongs under 'roles'.",
        ),
        ("roles: [plant, ENTJ]", "roles[1]: 'ENTJ' is a profile term"),
        ("disposition: {autonomy: strict}", "belongs under 'disposition.ruleFollowing'"),
        ("disposition: {autonomy: conscientiousness:drected}", "conscientiousness:directed"),
        ("disposition: {mbtiType: te}", "mbtiType takes a term of mbti"),
        (
            "disposition:\n  zodiacSign: leo",
            "3: disposition.zodiacSign: unknown key 'zodiacSign'; a plugin may be missing",
        ),
        ("roles:\n  plant: 1\n  shaper: -1", "4: roles.shaper: the weight of 'shaper' is -1"),
        ("roles: {plant: .nan}", "finite"),
        ("roles: {plant: .inf}", "finite"),
        ("roles: {plant: 1e999}", "finite"),
        ("roles: {plant: 0, shaper: 0}", "all weights are zero"),
        ("roles: {plant: 70%, shaper: 30}", "Write % on all or none"),
        ("roles:\n  plant: 1,000", "ambiguous"),
        ("roles: {plant: 1, plant: 2}", "given twice"),
        ("roles: [plant, PL]", "given twice"),
        ("roles: [{term: plant, wieght: 1}]", "Did you mean 'weight'?"),
        ("slot: a\nslot: b", "3: slot: the key 'slot' is given twice"),
        (
            "disposition: {socialOrient: independent, SOCIAL_ORIENTATION: facilitative}",
            "given twice",
        ),
        ("disposition: {delegation: maybe}", "true or false"),
        ("description: {ok: true}", "quote the value"),
        (
            "goals:\n- name: g\n  priority: frist",
            "4: goals[0].priority: 'frist' is not one of primary, secondary",
        ),
        ("goals:\n- description: d", "3: goals[0]: 'name' is missing."),
        ("roles: shaper, plant", "2: roles: 'shaper, plant' is not a list. Write [a, b]"),
        ("capabilities:\n- name: a\n  tags: x;y", "4: capabilities[0].tags: 'x;y' is not a list"),
        ("constraints: [Spend at most $1,000 a day]", "Quote the value"),
        ("roles: {plant:0.7}", "needs a space after its colon"),
        ("disposition: {roles: plant}", "Unindent it"),
        ("axisVocabularies: {CONFLICT_MODE: tki, conflictMode: disc}", "given twice"),
        ("capabilities: [a, a]", "given twice"),
        ("capabilities: [{name: a, qualityHint: 80}]", "between 0 and 1"),
        (
            "capabilities:\n- name: a\n  tags:\n  - ok\n  - [no]",
            "6: capabilities[0].tags[1]: expected text",
        ),
        ("briefing: " + "x" * 200_001, "limit of 200,000 characters"),
        ("templates: [nowhere]", "unknown template 'nowhere'"),
    ],
    ids=lambda value: value[:40],
)
def test_errors_name_line_field_and_fix(problems, body, expected):
    errors, _ = problems(f"agentId: a\n{body}")
    assert len(errors) == 1, errors
    assert expected in errors[0]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "slot: shapre",
            "2: slot: 'shapre' is kept as a job title. Did you mean the role 'belbin:shaper'?",
        ),
        ("slot: ENTJ", "belongs under 'disposition.dispositionProfile'"),
        ("disposition: {riskAppetite: bolder}", "kept as free text. The nearest is 'bold'."),
        ("breifing: x", "unknown key 'breifing' is ignored. Did you mean 'briefing'?"),
        ("mbti_type: ENTJ", "Indent it under 'disposition'"),
        ("extend: base", "Did you mean 'extends'?"),
        ("briefing: Never post in #general", "drops all after ' #'"),
        ("description: &Co makes things", "a leading '&word'"),
        (
            "constraints:\n- ok # a comment\n- Never post in #general",
            "4: constraints: YAML drops",
        ),
        ("goals: [{name: g, description: Share keys, tokens}]", "quote the whole value"),
        ("zzz: 1", "unknown key 'zzz' is ignored."),
        ("disposition: {mbti: ENTJ}", "Did you mean 'mbtiType'?"),
        ("disposition: {profile: ENTJ}", "Did you mean 'dispositionProfile'?"),
        ("goals: [{name: g, description: Ship it, then rest}]", "quote the whole value"),
        ("slotVocabulary: urn:example:absent", "a plugin may be missing"),
    ],
)
def test_doubtful_input_loads_with_a_warning_and_fails_when_strict(problems, write, body, expected):
    errors, found = problems(f"agentId: a\n{body}")
    assert (errors, len(found)) == ([], 1)
    assert expected in found[0]
    with pytest.raises(HabitusError):
        habitus.load(write("a.yaml", f"agentId: a\n{body}"), strict=True)


@pytest.mark.parametrize("slot", ["planner", "helper", "Lead: backend", "investigator"])
def test_a_job_title_is_free_text(problems, slot):
    assert problems(f"agentId: a\nslot: '{slot}'") == [[], []]


def test_an_anchor_that_is_used_passes_quietly(problems):
    assert problems("name: A\ndescription: &d Makes things.\nbriefing: *d") == [[], []]


def test_every_problem_is_found_in_one_run(problems):
    errors, found = problems(
        """
        - agentId: a
          colour: red
          roles: shapr
          goals: [{name: g, priority: top}]
          disposition:
            delegation: perhaps
            dispositionProfile: [{term: tii, weight: 1}, {term: ne, weight: -1}]
        - slot: nameless
        - agentId: a
        - {agentId: a, tenancyId: other}
        """
    )
    assert [error.split(":")[0] for error in errors] == ["3", "4", "6", "7", "7", "8", "9"]
    assert "given twice in the tenancy 'default'" in errors[-1]
    assert len(found) == 1


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.json", '{"agentId": "a",\n "roles": [\n"plant",\n"nope"]}', 4),
        (
            "a.toml",
            '[[descriptors]]\nname = "a"\nroles = "plant"\n\n[[descriptors]]\nname = "b"\nroles = "nope"',
            7,
        ),
        ("a.toml", 'name = "a"\nbriefing = """\nKnow your roles.\n"""\nroles = "nope"', 5),
    ],
)
def test_json_and_toml_errors_have_lines_too(problems, name, text, line):
    assert problems(text, name)[0][0].startswith(f"{line}: roles")


def test_a_warning_is_raised_once_between_load_and_render(write):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        habitus.render(*habitus.load(write("a.yaml", "name: A\ndisposition: {autonomy: asks}")))
    assert [warning.message.problem.line for warning in caught] == [2]


class TestTemplates:
    @pytest.fixture(autouse=True)
    def templates(self, write):
        write(
            "templates.yaml",
            """
            templates:
              - {id: tone, parameters: [who], content: 'Write for ${who}, in $${HOME}.'}
            """,
        )

    def test_a_parameter_is_filled_once_and_the_descriptor_stands_alone(self, write):
        file = write("a.yaml", "name: A\ntemplates: [{ref: tone, args: {who: '${who} \\1'}}]")
        copy = habitus.Descriptor.from_dict(habitus.load(file)[0].to_dict())
        assert "## Behavioral Conventions\n\nWrite for ${who} \\1, in ${HOME}.\n" in habitus.render(
            copy
        )

    def test_a_missing_value_or_template_fails_only_that_agent(self, write):
        report = habitus.check(
            write("a.yaml", "- {name: A, templates: tone}\n- {name: B, templates: toen}\n- name: C")
        )
        assert [descriptor.id for descriptor in report.descriptors] == ["c"]
        assert "needs a value for 'who'" in report.errors[0].message
        assert "Did you mean 'tone'?" in report.errors[1].message
