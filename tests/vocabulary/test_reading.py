import json

import pytest

import habitus
from habitus.addon import dump_yaml

HEAD = "uri: urn:x:crew\nchannel: profile\nterms:\n"


def read(path):
    (vocabulary,) = habitus.Catalog(plugins=[], vocabularies=[path]).vocabularies
    return vocabulary


def test_every_field_is_read(crew_file):
    crew = read(crew_file)
    scout, captain, skipper, brisk = crew.terms
    assert (crew.name, crew.version, crew.channel) == ("Crew temperaments", "1.10", "profile")
    assert [(axis.key, axis.label) for axis in crew.axes] == [("pace", "Pace of work")]
    assert crew.facets == {"range": ("near", "far"), "mood": ("grim", "merry")}
    assert crew.shorthands == {"crewType": "term", "crewScores": "scores"}
    assert (crew.questionnaires, crew.texts) == (("items.yaml",), {"motto": "Onwards."})
    assert (scout.uri, scout.short) == ("urn:example:vocab:crew#scout", "SC")
    assert (scout.keywords, scout.labels["de"]) == (("survey", "explore"), "Späher")
    assert [(w.term, w.weight) for w in skipper.expands_to] == [("scout", 0.3), ("captain", 0.7)]
    assert (captain.uri, captain.behavior) == ("https://example.com/ranks/1", "Commands.")
    assert (brisk.channel, brisk.label) == ("axis", "Brisk")


def test_a_file_with_only_a_uri_and_terms_holds_concepts_under_the_uris_last_part(load):
    text = "uri: urn:x:vocab:my-domains\nterms: [code, {value: rust, specializes: [code]}]"
    catalog = load(text)
    rust = catalog.term("my-domains:rust")
    assert (rust.channel, catalog.ancestors(rust)) == ("concept", (catalog.term("code"),))
    assert habitus.compatibility(catalog=catalog).names == ()


@pytest.mark.parametrize(("name", "dump"), [("a.yaml", dump_yaml), ("a.json", json.dumps)])
def test_to_dict_reads_back_the_same(crew_file, write, name, dump):
    assert read(write(name, dump(read(crew_file).to_dict()))) == read(crew_file)


def test_toml_reads_like_yaml(write):
    toml = 'uri = "urn:x:a"\n[[terms]]\nvalue = "b"\nprojects = {autonomy = {directed = 0.5}}\n'
    yaml = "{uri: 'urn:x:a', terms: [{value: b, projects: {autonomy: {directed: 50%}}}]}"
    assert read(write("a.toml", toml)) == read(write("a.yaml", yaml))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_on_windows_reads_the_same(crew_file, tmp_path, encoding):
    saved = tmp_path / "saved.yaml"
    saved.write_bytes(crew_file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert read(saved) == read(crew_file)


def test_yamls_traps_stay_text(load):
    (term,) = (
        load(HEAD + "- {value: no, label: 1.10, short: 08, labels: {no: On}}").vocabularies[0].terms
    )
    assert (term.value, term.label, term.short, term.labels) == ("no", "1.10", "08", {"no": "On"})


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "holds one vocabulary, not 0"),
        ("terms: [a]", 1, "'uri' is missing"),
        ("uri: crew\nterms: [a]", 1, "not a URI"),
        ("uri: urn:x:a\nprefix: two words\nterms: [a]", 2, "a prefix is"),
        ("uri: urn:x:a", 1, "no terms"),
        ("uri: urn:x:a\nchannel: roles\nterms: [a]", 2, "Did you mean 'role'?"),
        ("uri: urn:x:a\nchannel: axis\nterms: [a]", 3, "needs 'axis'"),
        ("uri: urn:x:a\nshorthands: {k: term}\nterms: [a]", 2, "'channel: profile'"),
        ("uri: urn:x:a\nformatVersion: 2\nterms: [a]", 2, "reads format 1, not '2'"),
        ("@prefix a: <urn:a> .", 1, "looks like SKOS"),
        (HEAD + "- a\naxes: [risk_appetite]", 5, "already a key"),
        (HEAD + "- a\nshorthands: {k: scores}", 5, "one or two poles"),
        (HEAD + "- a\n- A", 5, "given twice"),
        (HEAD + "- a\n- {value: b, uri: 'urn:x:crew#a'}", 5, "given twice"),
        (HEAD + "- night owl", 4, "one word"),
        (HEAD + "- {value: a, labels: {en_GB: A}}", 4, "not a language tag"),
        (HEAD + "- {value: a, facets: {range: far}}", 4, "unknown facet"),
        (HEAD + "- {value: a, facets: {r: mid}}\nfacets: {r: [near, far]}", 4, "not a pole"),
        (HEAD + "- {value: a, specializes: 'CREW:b'}", 4, "names no single term"),
        (HEAD + "- b\n- {value: a, expandsTo: b, projects: {autonomy: x}}", 5, "can't project"),
        (HEAD + "- {value: a, axis: autonomy, projects: {autonomy: x}}", 4, "can't have"),
        (HEAD + "- {value: a, projects: {autonomy: x, AUTONOMY: y}}", 4, "two spellings"),
        (HEAD + "- {value: a, projects: {autonomy: {x: much}}}", 4, "expected a number"),
        (HEAD + "- {label: A}\n- {value: b, specializes: a}", 4, "'value' is missing"),
    ],
)
def test_a_fault_is_one_error_with_its_line(load, text, line, message):
    with pytest.raises(habitus.HabitusError) as caught:
        load(text)
    (problem,) = caught.value.problems
    assert (problem.line, message in problem.message) == (line, True), problem


def test_every_bad_value_is_reported_with_no_fault_that_only_follows_from_them(load):
    with pytest.raises(habitus.HabitusError) as caught:
        load(HEAD + "- {value: a, short: [x]}\n- {value: b, specializes: a, label: [y]}")
    assert [problem.line for problem in caught.value.problems] == [4, 5]


def test_an_unknown_key_warns_on_every_run(load):
    for _ in range(2):
        with pytest.warns(habitus.HabitusWarning, match="Did you mean 'specializes'"):
            load(HEAD + "- a\n- {value: b, specialize: a}")


def test_a_vocabulary_built_in_python_is_checked_like_a_file():
    def build(*values):
        terms = tuple(habitus.Term(value=value) for value in values)
        vocabulary = habitus.Vocabulary(uri="urn:x:made", channel="role", terms=terms)
        return habitus.Catalog(plugins=[], vocabularies=[vocabulary])

    assert build("cook").term("cook").id == "made:cook"
    with pytest.raises(habitus.HabitusError, match="given twice"):
        build("cook", "Cook")
