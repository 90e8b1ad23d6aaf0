"""Files from other tools, and slips in our own: nothing leaks, and nothing is dropped silently."""

from pathlib import Path

import pytest

import habitus
from habitus.addon import suggest

FILES = Path(__file__).parent / "files"


def messages(problems):
    return [f"{p.line}: {p.path}: {p.message}" for p in problems]


def test_there_is_no_card_while_a_goal_or_constraint_has_an_unknown_key(run, write):
    file = FILES / "misspelt-visibility.yaml"
    child = write("b.yaml", f"name: b\nextends: {file}")
    goal = write("c.yaml", "name: c\ngoals: [{name: SECRET, hidden: true}]")
    for source in (file, child, goal):
        result = run("render", source, "ENTJ", "--format", "a2a")
        assert (result.exit_code, result.stdout) == (1, "")
        assert "no card is made" in result.stderr
        assert "SECRET" in run("render", source).stdout


def test_a_goals_attributes_stay_off_the_card(run, write):
    file = write("a.yaml", "name: a\ngoals: [{name: ship, attributes: {budget: SECRET}}]")
    (extension,) = run("render", file, "--format", "a2a").json()["capabilities"]["extensions"]
    assert extension["params"]["goals"] == [{"name": "ship"}]


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
def test_a_misspelt_visibility_stays_private_in_a_stored_copy():
    (found,) = habitus.load(FILES / "misspelt-visibility.yaml")
    copy = habitus.Descriptor.from_dict(found.to_dict())
    assert "SECRET" in habitus.render(copy)
    assert "SECRET" not in habitus.render(copy, "a2a")


def test_a_descriptors_key_beside_the_wrapper_is_a_warning():
    file = FILES / "keys-beside-wrapper.yaml"
    warnings = habitus.check(file).warnings
    assert [(p.line, p.path) for p in warnings] == [(3, "constraints"), (4, "roles")]
    assert habitus.check(file, strict=True).descriptors == ()


def test_the_files_own_keys_and_anchors_pass_quietly(write):
    text = """
        name: Our team
        constraints: &shared [Never merge]
        disposition: &calm {autonomy: directed}
        descriptors: [{name: a, constraints: *shared, disposition: {<<: *calm}}]
    """
    (found,) = habitus.load(write("a.yaml", text), strict=True)
    assert found.constraints[0].name == "Never merge"


@pytest.mark.parametrize("command", ["check", "render", "explain", "agents add"])
def test_every_command_gives_one_strict_verdict(run, tmp_path, command):
    arguments = [*command.split(), FILES / "no-type.yaml"]
    env = {"HABITUS_REGISTRY": str(tmp_path / "registry.db")}
    strict = run(*arguments, "--strict", env=env)
    assert (strict.exit_code, strict.stderr.count("no-type.yaml:2: disposition")) == (1, 1)
    assert not (tmp_path / "registry.db").exists()
    assert run(*arguments, env=env).exit_code == 0


def test_variables_are_filled_in():
    (found,) = habitus.load(FILES / "eidos-variables.yaml", strict=True)
    assert found.briefing == "You work at Northside Bakery."


def test_variables_reach_every_value_once(write):
    text = """
        variables: {team: red, share: 0.75}
        descriptors:
          - &one
            agentId: ${var.team}-1
            roles: {plant: "${var.share}", shaper: 0.25}
            briefing: Write $${var.team}.
            templates: [{ref: t, content: "${var.team} $${var.team}"}]
          - {<<: *one, agentId: two}
    """
    one, two = habitus.load(write("a.yaml", text), strict=True)
    assert (one.id, one.roles[0].weight) == ("red-1", 0.75)
    assert one.briefing == two.briefing == "Write ${var.team}."
    assert "red ${var.team}" in habitus.render(two)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("briefing: At ${var.shp}.", "briefing: unknown variable 'shp'. Did you mean 'shop'?"),
        ("briefing: At ${var.twice}.", "briefing: the variable 'twice' refers to another."),
        ("url: ${config.host}", "url: ${config.host} is not supported."),
        ("forEach: teams", "forEach: 'forEach' is not supported."),
        ("when: ${var.shop}", "when: 'when' is not supported."),
    ],
)
def test_what_cannot_be_filled_is_an_error_for_that_agent(write, line, expected):
    variables = "variables: {shop: x, twice: '${var.shop}'}"
    report = habitus.check(
        write("a.yaml", f"{variables}\ndescriptors:\n- name: a\n  {line}\n- name: b")
    )
    (error,) = messages(report.errors)
    assert error.startswith(f"4: {expected}")
    assert ([found.name for found in report.descriptors], report.warnings) == (["b"], ())


def test_a_file_without_variables_keeps_text_that_looks_like_one(write):
    report = habitus.check(write("a.yaml", "descriptors:\n- name: a\n  briefing: Use ${var.zone}."))
    assert report.descriptors[0].briefing == "Use ${var.zone}."
    assert "${var.zone} is kept as text" in report.warnings[0].message


@pytest.mark.parametrize(
    ("name", "missing"),
    [
        ("eidos-capability.yaml", "'urn:casehub:vocab:capability'"),
        ("eidos-style.yaml", "'urn:casehub:vocab:sarc7'"),
    ],
)
def test_a_missing_vocabulary_is_named(run, name, missing):
    assert f"unknown vocabulary {missing}" in run("check", FILES / name).stderr


def test_a_style_needs_its_vocabulary_and_loads_beside_it(run, write):
    file = FILES / "eidos-style.yaml"
    (error,) = habitus.check(file).errors
    assert "'deadpan': unknown vocabulary 'urn:casehub:vocab:sarc7'" in error.message
    terms = "terms: [{value: deadpan, behavior: Keep a straight face.}]"
    styles = write("wit.yaml", f"uri: urn:casehub:vocab:sarc7\nchannel: style\n{terms}")
    assert "Keep a straight face." in run("render", file, "--vocabulary", styles).stdout


@pytest.mark.parametrize("line", ["roles: warmish", "disposition: {autonomy: ask}", "tone: dry"])
def test_a_word_that_is_like_no_other_gets_no_suggestion(run, write, line):
    said = run("check", write("a.yaml", f"name: a\n{line}")).stderr
    assert "unknown" in said
    assert "Did you mean" not in said
    assert "nearest" not in said


@pytest.mark.parametrize("word", ["-", "+", "_"])
def test_a_sign_alone_gets_no_suggestion(run, word):
    result = run("render", word)
    assert (result.exit_code, "Did you mean" in result.stderr) == (1, False)
    assert ("standard input" in result.stderr) == (word == "-")


@pytest.mark.parametrize("word", ["architect", "dominanse"])
def test_a_shorthands_unknown_term_points_to_its_own_vocabulary(run, write, word):
    said = run("check", write("a.yaml", f"name: a\ndisposition: {{mbtiType: {word}}}")).stderr
    assert f"unknown term '{word}'. See: habitus vocab show mbti" in said


def test_a_capabilitys_model_tier_is_kept():
    (found,) = habitus.load(FILES / "eidos-model-tier.yaml", strict=True)
    assert found.to_dict()["capabilities"] == [
        {"name": "sorting", "modelTier": "standard", "modelCapabilities": ["text"]}
    ]


def test_eidoss_other_data_is_kept(write):
    text = """
        name: a
        capabilities: [{name: c, model: {tier: FAST, min-context: 8000}}, {name: d, model: big}]
        goals: [{name: g, capabilities: [c], attributes: {owner: ops}}]
        extensionData: {shift: 2}
    """
    stated = habitus.load(write("a.yaml", text), strict=True)[0].to_dict()
    assert [c["model"] for c in stated["capabilities"]] == [
        {"tier": "FAST", "min-context": 8000},
        "big",
    ]
    assert stated["goals"] == [{"name": "g", "capabilities": ["c"], "attributes": {"owner": "ops"}}]
    assert stated["metadata"] == {"shift": 2}


@pytest.mark.parametrize(
    ("name", "kind"),
    [("eidos-organisation.yaml", "organisation file"), ("character-card.json", "character card")],
)
def test_another_kind_of_file_is_called_what_it_is(name, kind):
    report = habitus.check(FILES / name)
    (error,) = report.errors
    assert (kind in error.message, report.warnings) == (True, ())


KEYS = ["name", "description", "roles", "modelVersion", "dispositionProfile", "ti", "blue", "bold"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        ("nmae", "name"),
        ("role", "roles"),
        ("desc", "description"),
        ("profile", "dispositionProfile"),
        ("tii", "ti"),
        ("BOLDER", "bold"),
        *((word, None) for word in ("tone", "modelTier", "black", "x", "", "\udcff")),
    ],
)
def test_a_suggestion_is_never_far_fetched(word, meant):
    assert suggest(word, KEYS) == (f" Did you mean {meant!r}?" if meant else "")


def test_a_passed_over_subfolder_with_agents_gets_a_note(run, write, tmp_path):
    write("team/a.yaml", "name: a\nextends: bases/b.yaml")
    write("team/bases/b.yaml", "name: b")
    write("team/web/package.json", '{"name": "site", "scripts": {}}')
    write("team/support/night/c.yaml", "name: c")
    for command in ("check", "render"):
        result = run(command, "--strict", tmp_path / "team")
        (note,) = result.stderr.splitlines()
        assert result.exit_code == 0
        assert note.startswith(f"{tmp_path / 'team' / 'support'}: note: ")
    assert run("check", tmp_path / "team", tmp_path / "team/support/night").stderr == ""
