"""Who owns a word, a value of an axis, or an axis's key."""

from pathlib import Path

import pytest

import habitus
from habitus import HabitusError

INPUTS = Path(__file__).parents[1] / "inputs" / "vocabularies"
PLUGINS = ["belbin", "conscientiousness", "jungian", "voice"]
each_prefix = pytest.mark.parametrize("prefix", ["aaa", "zzz"])


def text_of(name, prefix):
    return f"prefix: {prefix}\n" + (INPUTS / name).read_text("utf-8")


def resolved(catalog, **fields):
    return habitus.resolve(habitus.Descriptor.from_dict(fields), catalog=catalog)


def bold(agent):
    return next(value.term.id for value in agent.axes["riskAppetite"] if value.value == "bold")


class Brings:
    def __init__(self, path):
        self.path = path

    @habitus.hookimpl
    def habitus_vocabularies(self):
        return [self.path]


@each_prefix
@pytest.mark.parametrize("disposition", [{"riskAppetite": "bold"}, {"mbtiType": "ENTP"}])
def test_a_users_file_has_an_axis_value_with_a_warning(load, prefix, disposition):
    catalog = load(text_of("bold-again.yaml", prefix), plugins=PLUGINS)
    agent = resolved(catalog, disposition=disposition)
    assert bold(agent) == f"{prefix}:bold"
    [warning] = agent.warnings
    assert warning.code == "shared-word"
    assert f"{prefix}:bold" in warning.message and "conscientiousness:bold" in warning.message


def test_an_agent_that_does_not_use_the_value_has_no_warning(load):
    catalog = load(text_of("bold-again.yaml", "mine"), plugins=PLUGINS)
    for stated in ("conservative", "conscientiousness:bold", "mine:bold"):
        disposition = {"mbtiType": "ENTP", "riskAppetite": stated}
        assert resolved(catalog, disposition=disposition).warnings == ()


@each_prefix
def test_a_newer_plugin_does_not_take_a_derived_value(write, prefix):
    module = Brings(write("v.yaml", text_of("bold-again.yaml", prefix)))
    catalog = habitus.Catalog(plugins=PLUGINS, modules={prefix: module})
    agent = resolved(catalog, disposition={"mbtiType": "ENTP"})
    assert bold(agent) == "conscientiousness:bold"
    assert [warning.code for warning in agent.warnings] == ["shared-word"]


@each_prefix
def test_a_users_file_has_a_role_with_one_warning_that_names_both(run, write, prefix):
    file = write("v.yaml", text_of("coordinator-again.yaml", prefix))
    slot, roles = (
        write(f"{key}.yaml", f"{{name: A, {key}: coordinator}}") for key in ("slot", "roles")
    )
    for agent in (["coordinator"], [slot], [roles], [roles, "ENTJ"]):
        result = run("render", *agent, "--vocabulary", file)
        assert "Orchestrate other agents." in result.stdout
        [warning] = result.stderr.splitlines()
        assert f"{prefix}:coordinator" in warning and "belbin:co-ordinator" in warning
    assert run("render", f"{prefix}:coordinator", "--vocabulary", file).stderr == ""


def test_the_descriptors_own_vocabulary_comes_first(run, write):
    agent = write("a.yaml", "{name: A, slot: coordinator, slotVocabulary: belbin}")
    result = run("render", agent, "--vocabulary", INPUTS / "coordinator-again.yaml")
    assert result.exit_code == 0 and "Orchestrate other agents." not in result.stdout
    assert "means belbin:co-ordinator here, but it also names parts:coordinator" in result.stderr


@pytest.mark.parametrize("command", ["render", "check"])
def test_a_descriptor_may_choose_whose_derived_value_it_has_and_pass_strictly(run, write, command):
    named = "axisVocabularies: {riskAppetite: conscientiousness}"
    agent = write("a.yaml", f"{{name: A, disposition: ENTP, {named}}}")
    result = run(command, agent, "--strict", "--vocabulary", INPUTS / "bold-again.yaml")
    assert result.exit_code == 0 and "Kühn" not in result.stdout
    assert "means conscientiousness:bold here, but it also names achsen:bold" in result.stderr


def test_two_files_with_one_word_are_ambiguous(load):
    catalog = load(*(text_of("coordinator-again.yaml", p).replace("parts", p) for p in "ab"))
    with pytest.raises(HabitusError, match="'a:coordinator' or 'b:coordinator'"):
        resolved(catalog, roles="coordinator")


def test_a_concepts_label_captures_no_role(load):
    catalog = load("{uri: 'urn:x:tools', terms: [{value: n1, label: Shaper}]}", plugins=["belbin"])
    assert catalog.term("shaper").id == "belbin:shaper"


@pytest.mark.parametrize(("first", "second"), [("aaa", "zzz"), ("zzz", "aaa")])
def test_two_axes_with_one_key_are_named_and_the_first_file_gives_the_label(load, first, second):
    catalog = load(text_of("tone.yaml", first), text_of("formality-again.yaml", second))
    assert catalog.axes["formality"] == "Formality"
    for disposition in ({"formality": "formal"}, {"dispositionProfile": "cowboy"}):
        [warning] = resolved(catalog, disposition=disposition).warnings
        assert warning.code == "shared-axis" and f"{first} and {second}" in warning.message
    assert resolved(catalog, disposition={"humour": "dry"}).warnings == ()


def test_listing_and_checking_name_a_shared_axis(run):
    tone, other = INPUTS / "tone.yaml", INPUTS / "formality-again.yaml"
    for command in (["list", "--vocabulary", other], ["check", other]):
        assert (
            "tone and register"
            in run("vocab", command[0], "--vocabulary", tone, *command[1:]).stderr
        )


@pytest.mark.parametrize("prefix", ["tone", "voice"])
def test_a_users_tones_work_as_they_did_without_the_built_in_ones(run, write, prefix):
    file = write("v.yaml", text_of("tone.yaml", prefix))
    agent = write("a.yaml", "{name: A, disposition: {formality: formal, humour: dry}}")
    for words in (["formal", "dry"], [f"{prefix}:casual"], [agent]):
        command = ("render", *words, "--vocabulary", file, "--strict")
        beside, without = run(*command), run(*command, env={"HABITUS_PLUGINS": "-voice"})
        assert (beside.exit_code, beside.stderr, beside.stdout) == (0, "", without.stdout)
    assert run("vocab", "check", file).exit_code == 0


@pytest.mark.parametrize("word", ["formal", "voice:formal", "voice-style:formal"])
def test_the_built_in_tones_stay_beside_a_file_with_their_prefix(load, word):
    catalog = load(text_of("tone.yaml", "voice"), plugins=PLUGINS)
    agent = resolved(catalog, disposition={"styleProfile": word, "formality": "voice:casual"})
    assert [share.term.uri for share in agent.styles] == ["urn:habitus:vocab:voice#formal"]
    assert agent.axes["formality"][0].term.uri == "https://example.org/vocab/tone#casual"
    assert agent.warnings == ()
    assert "## Tone of Voice" in habitus.render(agent, catalog=catalog)
