"""Deprecated and replaced terms."""

from pathlib import Path

import attrs
import pytest

import habitus
from habitus import HabitusError, HabitusWarning
from habitus.testing import check_vocabulary

INPUTS = Path(__file__).parents[1] / "inputs" / "vocabularies"
HEAD = "uri: urn:x:crew\nchannel: profile\nshorthands: {crew: term}\nterms:\n"
CREW = (
    HEAD
    + """\
  - {value: oldest, replacedBy: old}
  - {value: scout, behavior: Go ahead., projects: {riskAppetite: bold}}
  - {value: old, label: Outrider, replacedBy: scout}
  - {value: cook, behavior: Feed them., deprecated: true}
  - {value: mate, behavior: Help out., specializes: old}
  - {value: moved, behavior: Stay here., replacedBy: "disc:dominance"}
"""
)
SKOS = """\
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix dct: <http://purl.org/dc/terms/> .
@prefix : <https://example.com/f/> .
:scheme a skos:ConceptScheme . :a a skos:Concept . :b a skos:Concept . :c a skos:Concept .
"""


def resolved(catalog, **disposition):
    descriptor = habitus.Descriptor.from_dict({"disposition": disposition})
    return habitus.resolve(descriptor, catalog=catalog)


def weights(agent):
    return {share.term.id: share.weight for share in agent.profile}


def test_all_five_hats_load_once_version_2_keeps_its_old_terms(run, write):
    team, draft = INPUTS / "hat-team.yaml", INPUTS / "hats-v2.yaml"
    broken = run("check", team, "--vocabulary", draft)
    assert "1 sound agent, 4 errors" in broken.stdout and "blue" not in broken.stderr
    kept = "  - {value: black, replacedBy: caution}\n  - {value: red, deprecated: true}\n"
    mended = write("hats.yaml", draft.read_text() + kept)
    result = run("check", team, "--vocabulary", mended)
    assert result.exit_code == 0 and "5 sound agents, 0 errors, 4 warnings" in result.stdout
    assert "Caution Hat" in run("render", f"{team}#uri", "--vocabulary", mended).stdout
    assert run("check", team, "--vocabulary", mended, "--strict").exit_code == 1


@pytest.mark.parametrize("word", ["old", "Outrider", "crew:old", "urn:x:crew#old", "oldest"])
@pytest.mark.parametrize("key", ["dispositionProfile", "crew"])
def test_every_word_of_a_replaced_term_gives_the_last_replacement(load, key, word):
    agent = resolved(load(CREW), **{key: word})
    assert weights(agent) == {"crew:scout": 1}
    [warning] = agent.warnings
    assert warning.code == "deprecated-term" and "crew:scout" in warning.message


@pytest.mark.parametrize("word", ["old", "cook"])
@pytest.mark.parametrize("command", [["render"], ["explain"], ["compat", "shaper"]])
def test_a_term_on_the_command_line_warns_once(run, write, command, word):
    result = run(*command, word, "--vocabulary", write("crew.yaml", CREW))
    assert result.exit_code == 0 and result.stderr.count(f"crew:{word} is deprecated") == 1


def test_a_file_composed_with_a_term_warns_once(run, write):
    agent = write("a.yaml", "{name: A, disposition: {dispositionProfile: old}}")
    result = run("render", agent, "shaper", "--vocabulary", write("crew.yaml", CREW))
    assert result.stderr.count("crew:old is deprecated") == 1


def test_merged_terms_add_their_weights_but_a_repeat_is_still_an_error(load):
    catalog = load(CREW)
    agent = resolved(catalog, dispositionProfile={"old": 0.2, "scout": 0.5, "mate": 0.3})
    assert weights(agent) == {"crew:scout": 0.7, "crew:mate": 0.3}
    with pytest.raises(HabitusError, match="given twice"):
        resolved(catalog, dispositionProfile=["old", "Outrider"])


def test_roles_slots_and_axis_values_are_replaced_too(load):
    catalog = load(
        "{uri: 'urn:x:r', channel: role, terms: [lead, {value: boss, replacedBy: lead}, "
        "{value: keen, axis: autonomy}, {value: eager, axis: autonomy, replacedBy: keen}]}"
    )
    stated = {"slot": "boss", "disposition": {"autonomy": {"eager": 1, "keen": 1}}}
    agent = habitus.resolve(habitus.Descriptor.from_dict(stated), catalog=catalog)
    assert (agent.slot.id, agent.leads) == ("r:lead", {"autonomy": "keen"})
    assert [warning.code for warning in agent.warnings] == ["deprecated-term"] * 2


def test_edges_follow_a_replacement_and_listings_leave_it_out(load):
    catalog = load(CREW)
    assert [term.id for term in catalog.ancestors("mate")] == ["crew:scout"]
    crew = catalog.vocabulary("crew")
    assert [term.value for term in crew.terms] == ["scout", "cook", "mate"]
    assert [term.value for term in crew.all_terms][:3] == ["oldest", "scout", "old"]
    assert attrs.evolve(crew).all_terms == crew.all_terms


def test_a_replacement_elsewhere_is_used_if_it_is_installed(load):
    assert weights(resolved(load(CREW, plugins=["disc"]), crew="moved")) == {"disc:dominance": 1}
    alone = load(CREW)
    with pytest.warns(HabitusWarning, match="'disc:dominance' can't be used"):
        assert "Stay here." in habitus.render(
            habitus.compose("moved", catalog=alone), catalog=alone
        )
    [error] = check_vocabulary("crew", catalog=alone).errors
    assert (error.line, error.path) == (10, "terms[5].replacedBy")


def test_a_vocabulary_with_replaced_terms_conforms(load):
    result = check_vocabulary("crew", catalog=load(CREW, plugins=["disc", "conscientiousness"]))
    assert (result.errors, result.warnings) == ((), ())


@pytest.mark.parametrize(
    "command",
    ["vocab list", "vocab show crew", "vocab check crew", "compat", "schema", "render crew:a"],
)
def test_a_vocabulary_may_hand_all_its_terms_on(run, write, command):
    file = write("crew.yaml", HEAD + "  - {value: a, replacedBy: 'disc:dominance'}")
    env = {"HABITUS_PLUGINS": "disc,conscientiousness"}
    result = run(*command.split(), "--vocabulary", file, env=env)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ("[scout, {value: a, replacedBy: scuot}]", "Did you mean 'scout'"),
        ("[{value: a, replacedBy: a}]", "cycle"),
        ("[{value: a, replacedBy: b}, {value: b, specializes: a}]", "cycle"),
        ("[{value: a, replacedBy: b}, {value: b, axis: autonomy}]", "fills another field"),
    ],
)
def test_a_replacement_that_cannot_work_is_an_error(load, terms, message):
    with pytest.raises(HabitusError, match=message):
        load(f"{{uri: 'urn:x:y', channel: profile, terms: {terms}}}")


def test_cycles_across_files_are_found(load):
    a = "{uri: 'urn:x:a', terms: [{value: x, replacedBy: 'b:y'}]}"
    catalog = load(a, "{uri: 'urn:x:b', terms: [{value: y, replacedBy: 'a:x'}]}")
    assert "lead back" in check_vocabulary("a", catalog=catalog).errors[0].message
    with pytest.raises(HabitusError, match="cycle"):
        load(a, "{uri: 'urn:x:b', terms: [{value: y, specializes: 'a:x'}]}")


def test_a_label_shared_with_a_replaced_concept_names_the_replacement():
    catalog = habitus.Catalog(plugins=[], vocabularies=[INPUTS / "deprecated.ttl"])
    assert catalog.term("Statistics").id == catalog.term("fields:old").id == "fields:new"


@pytest.mark.parametrize(
    ("statements", "replacement"),
    [
        (":b dct:replaces :a .", "b"),
        (":a dct:isReplacedBy <https://example.org/z> .", "https://example.org/z"),
        (":a dct:isReplacedBy :b, :c .", None),
        (":a dct:isReplacedBy :b . :b skos:broader :a .", None),
        (":a dct:isReplacedBy :b . :b dct:isReplacedBy :a .", None),
    ],
)
def test_a_scheme_gives_a_replacement_only_where_one_can_work(load, statements, replacement):
    first = load(SKOS + statements, suffix=".ttl").vocabulary("f").all_terms[0]
    assert (first.deprecated, first.replaced_by) == (True, replacement)


@pytest.mark.parametrize("plugins", [[], ["disc"]])
@pytest.mark.parametrize(("format", "suffix"), [("turtle", ".ttl"), ("json-ld", ".jsonld")])
def test_an_export_keeps_deprecations(load, plugins, format, suffix):
    catalog = load(CREW, plugins=plugins)
    text = catalog.export("crew", format)
    assert "isReplacedBy" in text and "owl:deprecated" in text
    assert load(text, plugins=plugins, suffix=suffix).vocabulary("crew") == catalog.vocabulary(
        "crew"
    )
