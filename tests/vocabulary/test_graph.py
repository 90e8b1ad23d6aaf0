import collections
import types

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus import Term, Vocabulary, Weighted

HEAD = "uri: urn:x:{}\nchannel: profile\nterms:\n"


@st.composite
def vocabularies(draw):
    """Two vocabularies whose edges lead to earlier terms of either, so they have no cycle."""

    def weighted(names):
        chosen = draw(st.lists(st.sampled_from(names), min_size=1, max_size=3, unique=True))
        return tuple(Weighted(term=name, weight=draw(st.integers(1, 9))) for name in chosen)

    terms, ids = {"p": [], "q": []}, []
    for index in range(draw(st.integers(2, 9))):
        prefix = "pq"[index] if index < 2 else draw(st.sampled_from("pq"))
        fields = {}
        if ids and draw(st.booleans()):
            fields["specializes"] = weighted([*ids, "absent:term"])
        if ids and draw(st.integers(0, 3)) == 0:
            fields["expands_to"] = weighted(ids)
        else:
            axes = draw(st.sets(st.sampled_from(["autonomy", "riskAppetite", "conflictMode"])))
            fields["projects"] = {axis: weighted(["x", "y", "z"]) for axis in sorted(axes)}
        terms[prefix].append(Term(value=f"t{index}", **fields))
        ids.append(f"{prefix}:t{index}")
    return [
        Vocabulary(uri=f"urn:x:{p}", channel="profile", terms=tuple(t)) for p, t in terms.items()
    ]


def edges(graph, node, kind):
    return [(to, data) for _, to, data in graph.out_edges(node, data=True) if data["kind"] == kind]


def mean(parts):
    sums = collections.defaultdict(collections.Counter)
    for projection, weight in parts:
        for axis, values in projection.items():
            sums[axis].update({value: share * weight for value, share in values.items()})
    return {a: {v: w / total.total() for v, w in total.items()} for a, total in sums.items()}


def leaves(graph, node, weight=1.0):
    parts = edges(graph, node, "expandsTo")
    found = [leaf for to, data in parts for leaf in leaves(graph, to, weight * data["weight"])]
    return found or [(node, weight)]


def walk(graph, node):
    """The design's rules of derivation, read off the networkx graph alone."""
    if edges(graph, node, "expandsTo"):
        groups = collections.defaultdict(list)
        for leaf, weight in leaves(graph, node):
            groups[leaf.partition(":")[0]].append((walk(graph, leaf), weight))
        return mean((mean(group), sum(w for _, w in group)) for group in groups.values())
    inherited = mean((walk(graph, to), d["weight"]) for to, d in edges(graph, node, "specializes"))
    own = mean(
        ({d["axis"]: {d["value"]: 1}}, d["weight"]) for _, d in edges(graph, node, "projects")
    )
    return inherited | own


def assert_agreement(catalog):
    graph = catalog.graph()
    assert networkx.is_directed_acyclic_graph(graph)
    parents = networkx.subgraph_view(graph, filter_edge=lambda a, b, kind: kind == "specializes")
    for term in (t for v in catalog.vocabularies for t in v.terms if t.channel == "profile"):
        agent = habitus.resolve(habitus.compose(term, catalog=catalog), catalog=catalog)
        derived = {(axis, v.value): v.weight for axis, values in agent.axes.items() for v in values}
        walked = {
            (a, v): w for a, values in walk(graph, term.id).items() for v, w in values.items()
        }
        assert derived == pytest.approx(walked)
        above = {n for n in networkx.descendants(parents, term.id) if graph.nodes[n]["term"]}
        assert {ancestor.id for ancestor in catalog.ancestors(term)} == above


@given(vocabularies())
def test_the_graph_and_derivation_agree(drawn):
    assert_agreement(habitus.Catalog(plugins=[], vocabularies=drawn))


def test_they_agree_on_the_installed_vocabularies():
    assert_agreement(habitus.Catalog())


def test_a_path_leads_from_a_type_to_an_axis_value(catalog):
    path = networkx.shortest_path(catalog.graph(), "mbti:entj", "tki:accommodating")
    assert path == ["mbti:entj", "jungian:fi", "tki:accommodating"]


def test_a_term_inherits_from_another_plugin_only_the_axes_that_it_does_not_set(load):
    text = "- {value: captain, specializes: 'disc:D', projects: {riskAppetite: cautious}}"
    catalog = load(HEAD.format("crew") + text, plugins=["disc", "conscientiousness"])
    projection = catalog.projection(catalog.term("captain"))
    assert projection["riskAppetite"] == {"conservative": 1}
    assert projection["conflictMode"] == {"competing": 1}


def test_an_added_axis_is_derived_stated_and_rendered(crew_file):
    catalog = habitus.Catalog(plugins=[], vocabularies=[crew_file])
    for disposition in ({"crewType": "scout"}, {"pace": "brisk"}):
        agent = habitus.compose(disposition=disposition, catalog=catalog)
        assert "Pace of work: brisk" in habitus.render(agent, catalog=catalog)


def test_there_is_no_limit_on_hops(load):
    chain = "".join(f"- {{value: t{n + 1}, specializes: t{n}}}\n" for n in range(2000))
    catalog = load(HEAD.format("deep") + "- {value: t0, projects: {autonomy: x}}\n" + chain)
    assert catalog.projection(catalog.term("t2000")) == {"autonomy": {"x": 1}}


@pytest.mark.parametrize("back", ["a", "c:a", "C:A", "First", "urn:x:c#a", "urn:x:c#first"])
@pytest.mark.parametrize("kind", ["specializes", "expandsTo"])
def test_a_cycle_is_shown_however_its_edge_is_spelt(load, kind, back):
    terms = f"- {{value: a, label: First, {kind}: b}}\n- {{value: b, {kind}: '{back}'}}"
    with pytest.raises(habitus.HabitusError, match="c:a -> c:b -> c:a"):
        load(HEAD.format("c") + terms)


def ring(*names):
    following = zip(names, [*names[1:], names[0]], strict=True)
    return [HEAD.format(a) + f"- {{value: t, specializes: '{b}:t'}}" for a, b in following]


def test_a_cycle_across_files_is_an_error(load):
    with pytest.raises(habitus.HabitusError, match="a:t -> b:t -> c:t -> a:t"):
        load(*ring("a", "b", "c"))


def test_a_cycle_across_plugins_fails_those_alone(write):
    def plugin(name, text):
        hook = habitus.hookimpl(lambda: write(f"{name}.yaml", text))
        return types.SimpleNamespace(habitus_vocabularies=hook)

    modules = {name: plugin(name, text) for name, text in zip("ab", ring("a", "b"), strict=True)}
    with pytest.warns(habitus.HabitusWarning, match="form a cycle"):
        catalog = habitus.Catalog(plugins=["disc"], modules=modules)
    assert [vocabulary.prefix for vocabulary in catalog.vocabularies] == ["disc"]
