import http.server
import json
import os
import subprocess
import sys
import threading
import types

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from rdflib.compare import isomorphic
from rdflib.namespace import RDF, SKOS

import habitus
from habitus.addon import VocabularyFormat

SUFFIXES = {"turtle": ".ttl", "json-ld": ".jsonld"}
OWN = ["belbin", "big-five", "conscientiousness", "disc", "enneagram", "jungian", "mbti", "tki"]
PREFIXES = """\
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix : <https://example.com/trades/> .
"""
TRADES = (
    PREFIXES
    + """\
:scheme a skos:ConceptScheme ; skos:prefLabel "Berufe"@de, "Trades"@en ;
    skos:hasTopConcept :n1, :only-mentioned .
:n1 a skos:Concept ; skos:prefLabel "Handwerk"@de, "Craft"@en-gb ; skos:notation "1" ;
    skos:definition "Mit der Hand."@de, "Done by hand."@en ; skos:narrower :n2 .
:n2 a skos:Concept ; skos:prefLabel "Menuisier"@fr, "Tischler"@de ; skos:inScheme :scheme ;
    skos:altLabel "Schreiner"@de ; skos:hiddenLabel "Tishler" .
:n3 a skos:Concept ; xl:prefLabel [ xl:literalForm "Cooper"@en ] ;
    skos:broader :n2, <https://example.com/elsewhere/wood> .
:group a skos:Collection ; skos:inScheme :scheme ; skos:prefLabel "A group"@en ; skos:member :n1 .
"""
)

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")


@pytest.fixture
def everything(crew_file):
    return habitus.Catalog(vocabularies=[crew_file])


def assert_integrity(graph):
    """The integrity conditions of the SKOS Reference, by their numbers there."""
    kinds = (SKOS.ConceptScheme, SKOS.Concept, SKOS.Collection)
    (scheme,), concepts, collections = (set(graph.subjects(RDF.type, kind)) for kind in kinds)
    assert scheme not in concepts, "S9"
    assert not collections & {scheme, *concepts}, "S37"
    for node in {scheme, *concepts}:
        keys = (SKOS.prefLabel, SKOS.altLabel, SKOS.hiddenLabel)
        labels = [label for key in keys for label in graph.objects(node, key)]
        assert len(labels) == len(set(labels)), "S13"
        languages = [label.language for label in graph.objects(node, SKOS.prefLabel)]
        assert 0 < len(languages) == len(set(languages)), "S14"
    for node in concepts:
        above = set(graph.objects(node, SKOS.broader * "+"))
        assert not above & {node, *graph.objects(node, SKOS.related)}, "S27"
        same = set(graph.objects(node, SKOS.exactMatch))
        assert not same & set(graph.objects(node, SKOS.broadMatch | SKOS.relatedMatch)), "S46"
        assert (node, SKOS.inScheme, scheme) in graph
        assert ((scheme, SKOS.hasTopConcept, node) in graph) == above.isdisjoint(concepts)


def assert_round_trip(catalog, name, folder):
    graphs = []
    for format, suffix in SUFFIXES.items():
        text = catalog.export(name, format)
        file = folder / f"out{suffix}"
        file.write_bytes(text.encode())
        (back,) = habitus.Catalog(plugins=[], vocabularies=[file]).vocabularies
        assert back == catalog.vocabulary(name)
        graphs.append(rdflib.Graph().parse(data=text, format=format))
        assert_integrity(graphs[-1])
    return back, graphs


@pytest.mark.parametrize("name", [*OWN, "crew"])
def test_a_vocabulary_round_trips_in_its_order_and_passes_integrity(everything, name, tmp_path):
    back, _ = assert_round_trip(everything, name, tmp_path)
    assert json.dumps(back.to_dict()) == json.dumps(everything.vocabulary(name).to_dict())


def test_both_formats_hold_the_same_graph(everything, tmp_path):
    assert isomorphic(*assert_round_trip(everything, "crew", tmp_path)[1])


TEXT = (
    st.text("ab \n\r\t\"'\\<>{}@#;.é日😀\u2028", min_size=1, max_size=8).map(str.strip).filter(bool)
)
WORDS = st.lists(TEXT, max_size=3).map(tuple)
WEIGHT = st.none() | st.floats(1e-300, 1e300)
EDGES = st.lists(st.builds(habitus.Weighted, term=TEXT, weight=WEIGHT), min_size=1, max_size=2)
TERMS = st.builds(
    habitus.Term,
    value=st.text("ab1é.-_/%?(+'", min_size=1, max_size=4),
    label=TEXT,
    short=st.none() | TEXT,
    behavior=TEXT,
    description=st.just("") | TEXT,
    aliases=WORDS,
    keywords=WORDS,
    labels=st.dictionaries(st.sampled_from(["en", "de", "en-GB", "zh-Hant"]), TEXT),
    texts=st.dictionaries(TEXT, TEXT, max_size=2),
    projects=st.dictionaries(st.sampled_from(["autonomy", "pace"]), EDGES.map(tuple)),
)


@given(
    uri=st.sampled_from(["urn:x:v", "https://example.com/v/", "https://example.com/v#", "owl:v"]),
    terms=st.lists(TERMS, min_size=1, max_size=3, unique_by=lambda t: t.value.strip("-_")[:1]),
)
def test_any_text_and_weight_round_trips(tmp_path, uri, terms):
    vocabulary = habitus.Vocabulary(uri=uri, name="V", terms=tuple(terms))
    assert_round_trip(habitus.Catalog(plugins=[], vocabularies=[vocabulary]), "v", tmp_path)


def test_specialisation_is_broader_across_vocabularies(everything):
    graph = rdflib.Graph().parse(data=everything.export("mbti"), format="turtle")
    parents = graph.objects(rdflib.URIRef("urn:casehub:vocab:mbti#entj"), SKOS.broader)
    assert sorted(map(str, parents)) == [f"urn:casehub:vocab:jungian#{f}" for f in ("ni", "te")]


def test_the_bytes_do_not_depend_on_the_process(everything, crew_file):
    code = "import habitus, sys; c = habitus.Catalog(vocabularies=sys.argv[1:]); "
    code += "print(ascii([c.export('crew', f) for f in ('turtle', 'json-ld')]))"
    expected = ascii([everything.export("crew", format) for format in SUFFIXES])
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        found = subprocess.check_output([sys.executable, "-c", code, crew_file], env=environment)
        assert found.decode().strip() == expected


def test_an_export_edited_in_a_skos_tool_loads_as_edited(everything, load):
    graph = rdflib.Graph().parse(data=everything.export("crew"), format="turtle")
    scout, captain = (rdflib.URIRef(everything.term(f"crew:{v}").uri) for v in ("scout", "captain"))
    graph.remove((scout, SKOS.altLabel, rdflib.Literal("pathfinder")))
    graph.add((scout, SKOS.altLabel, rdflib.Literal("lookout")))
    graph.remove((captain, SKOS.broader, scout))
    edited = load(graph.serialize(format="turtle"), suffix=".ttl")
    assert edited.term("scout").aliases == ("Scout", "outrider", "lookout")
    assert [w.term for w in edited.term("captain").specializes] == ["disc:dominance", "absent:term"]


@pytest.mark.parametrize(
    ("syntax", "suffix"),
    [(None, ".ttl"), ("json-ld", ".jsonld"), ("json-ld", ".json"), ("xml", ".rdf"), ("nt", ".nt")],
)
def test_a_strangers_scheme_loads_with_its_languages(load, syntax, suffix):
    graph = rdflib.Graph().parse(data=TRADES, format="turtle")
    catalog = load(graph.serialize(format=syntax) if syntax else TRADES, suffix=suffix)
    trades = catalog.vocabulary("trades")
    craft, joiner, cooper = trades.terms
    assert (trades.name, trades.channel) == ("Trades", "concept")
    assert (craft.label, craft.short, craft.description) == ("Craft", "1", "Done by hand.")
    assert (joiner.label, joiner.labels) == ("Tischler", {"de": "Tischler", "fr": "Menuisier"})
    for word in ("menuisier", "Schreiner", "tishler", "trades:n2", "https://example.com/trades/n2"):
        assert catalog.term(word) == joiner
    assert (cooper.label, catalog.ancestors(cooper)) == ("Cooper", (craft, joiner))


def test_concepts_without_a_scheme_go_under_their_namespace_and_keep_apart(load):
    concepts = "".join(f"<https://example.com/t/{x}/1> a skos:Concept .\n" for x in "ab")
    (vocabulary,) = load(PREFIXES + concepts, suffix=".ttl").vocabularies
    assert vocabulary.uri == "https://example.com/t"
    assert [term.value for term in vocabulary.terms] == ["1", "1-2"]


def test_what_is_left_out_is_said(load):
    more = ":x a skos:Concept ; skos:inScheme :other .\n[] a skos:Concept .\n"
    with pytest.warns(habitus.HabitusWarning) as caught:
        load(TRADES + more, suffix=".ttl")
    assert ["of other schemes" in str(w.message) for w in caught] == [True, False]


def test_a_named_graph_is_read(load):
    concept = {"@id": "urn:x:v#a", "@type": str(SKOS.Concept), str(SKOS.prefLabel): "😀"}
    catalog = load(json.dumps({"@id": "urn:x:g", "@graph": [concept]}), suffix=".jsonld")
    assert catalog.term("v:a").label == "😀"


@pytest.mark.parametrize(
    ("suffix", "text", "line", "message"),
    [
        (".ttl", PREFIXES + ":a a skos:Concept .\n:b oops .\n", 5, "not valid Turtle"),
        (
            ".ttl",
            PREFIXES + ':a :b\n\n"x" ;\n:c\n\n1 .\n:d no:e 1 .\n\n\n:f :g 1 .',
            10,
            '"no:" not',
        ),
        (".ttl", PREFIXES + ":a a skos:Concept", 4, "not valid Turtle"),
        (".ttl", PREFIXES + ":a :b " + "[ :b " * 5000, 1, "nested too deeply"),
        (".ttl", TRADES + ':n1 skos:altLabel "\\ud800" .', 13, "half of a character"),
        (".ttl", PREFIXES, 1, "no skos:Concept"),
        (".ttl", TRADES + ":n1 skos:broader :n3 .", 6, "form a cycle"),
        (".jsonld", '{\n"@id": }', 2, "not valid JSON"),
        (".jsonld", '{"@id": "a:b",\n"@id": "a:c"}', 1, "given twice"),
        (".jsonld", '{"@context": 5, "@graph": 6}', 1, "not valid JSON-LD"),
        (".rdf", "<a>\n<b></a>", 2, "not valid RDF/XML"),
    ],
    ids=lambda value: str(value)[-18:],
)
def test_a_bad_file_is_an_error_with_its_line(load, suffix, text, line, message):
    with pytest.raises(habitus.HabitusError, match=message) as caught:
        load(text, suffix=suffix)
    assert caught.value.problems[0].line == line


@pytest.fixture(scope="module")
def server():
    """A server of our own that offers a context, and remembers what it was asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"@context": {}}')

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/context", asked
        running.shutdown()


@pytest.mark.parametrize(
    "fields",
    [
        '"@context": "URL"',
        '"@context": [{}, ["URL"]]',
        '"@context": {"@import": "URL"}',
        '"@context": {"p": {"@id": "urn:x:p", "@context": "URL"}}, "p": {}',
        '"urn:x:p": {"@context": "URL"}',
        '"\\u0040context": "URL"',
        '"@context": "context.jsonld"',
    ],
)
def test_a_context_is_never_fetched(load, server, fields):
    url, asked = server
    with pytest.raises(habitus.HabitusError, match="never fetches"):
        load(f'{{"@id": "urn:x:a", {fields.replace("URL", url)}}}', suffix=".jsonld")
    assert asked == []


def test_an_external_entity_is_never_fetched(load, server):
    url, asked = server
    text = f"""<!DOCTYPE r [<!ENTITY e SYSTEM "{url}">]>
        <rdf:RDF xmlns:rdf="{RDF}" xmlns="{SKOS}">
        <Concept rdf:about="urn:x:v#a"><prefLabel>A&e;</prefLabel></Concept></rdf:RDF>"""
    assert (load(text, suffix=".rdf").term("v:a").label, asked) == ("A", [])


def test_the_command_exports_a_name_or_a_file_and_the_ending_chooses_the_format(
    run, everything, crew_file, tmp_path
):
    assert run("vocab", "export", "disc").stdout == everything.export("disc")
    assert run("vocab", "export", crew_file, "-o", tmp_path / "c.jsonld").exit_code == 0
    assert (tmp_path / "c.jsonld").read_text("utf-8") == everything.export("crew", "json-ld")
    prompts = {run("render", "scout", "--vocabulary", f).stdout for f in tmp_path.glob("c*.*")}
    assert len(prompts) == 1
    assert "Scout" in prompts.pop()
    wrong = run("vocab", "export", "disc", "--format", "rdfa")
    assert (wrong.exit_code, "turtle, json-ld" in wrong.stderr) == (2, True)


@pytest.mark.parametrize(
    ("target", "message"),
    [("operator:add", "failed to write odd"), ("operator:eq", "expected str, got bool")],
)
def test_a_plugins_format_that_fails_names_the_plugin(target, message):
    record = VocabularyFormat(name="odd", suffix=".odd", target=target)
    module = types.SimpleNamespace(habitus_vocabulary_formats=habitus.hookimpl(lambda: record))
    with pytest.raises(habitus.HabitusError, match=f"plugin 'p'.* {message}"):
        habitus.Catalog(plugins=["disc"], modules={"p": module}).export("disc", "odd")


def test_a_list_that_leads_back_into_itself_is_refused(load):
    text = (
        PREFIXES
        + """
    @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
    :smith a skos:Concept ; <urn:habitus:ns#keywords> _:cell .
    _:cell rdf:first "anvil" ; rdf:rest _:cell .
    """
    )
    with pytest.raises(habitus.HabitusError, match="not a valid scheme"):
        load(text, suffix=".ttl")


def test_a_cycle_is_shown_with_its_labels(load):
    with pytest.raises(habitus.HabitusError, match=r"-> trades:n1 \(Craft -> .* -> Craft\)"):
        load(TRADES + ":n1 skos:broader :n3 .", suffix=".ttl")
