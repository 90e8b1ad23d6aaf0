import csv
import io
import itertools
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus import Catalog, Section, Term, Vocabulary, Weighted, compare, compatibility, hookimpl
from habitus._builtin.compatibility.probing import Prober
from habitus._builtin.compatibility.ranking import extremes, partners

FOUR = {"HABITUS_PLUGINS": "belbin,conscientiousness,disc,jungian"}


def test_the_built_in_verdicts_and_counts(run):
    pairs = run("compat", "--format", "json", env=FOUR).json()["pairs"]
    assert [(p["a"], p["b"], p["verdict"], p["counts"]) for p in pairs] == [
        ("belbin", "conscientiousness", "additive", {"additive": 153}),
        ("belbin", "disc", "additive", {"additive": 36}),
        ("belbin", "jungian", "additive", {"additive": 216}),
        ("conscientiousness", "disc", "conflicting", {"conflicting": 48, "redundant": 20}),
        ("conscientiousness", "jungian", "conflicting", {"conflicting": 288, "redundant": 120}),
        ("disc", "jungian", "conflicting", {"conflicting": 96}),
    ]
    assert all(compare(*pair["example"]).verdict == pair["verdict"] for pair in pairs)


def test_by_vocabulary_the_types_specialise_the_functions(catalog):
    matrix = compatibility(by="vocabulary", catalog=catalog)
    assert matrix.cell("mbti", "jungian").verdict == "hierarchical"
    assert matrix.cell("mbti", "jungian").counts["hierarchical"] == 32
    assert matrix.cell("tki", "conscientiousness").verdict == "additive"


def test_one_pair_is_explained_with_each_sides_lead(run):
    lost = run("explain", "ENTJ", "dominance", "--format", "json").json()["yielded"]
    lost = [item for item in lost if item["text"].endswith(".")]  # An axis's line is no sentence.
    assert run("compat", "ENTJ", "dominance", "--format", "json").json() == {
        "verdict": "conflicting",
        "agreement": 0.4,
        "conflicts": [
            {"axis": "ruleFollowing", "a": "strict", "b": "flexible"},
            {"axis": "riskAppetite", "a": "measured", "b": "bold"},
            {"axis": "autonomy", "a": "semi-autonomous", "b": "autonomous"},
        ],
        "tensions": [],
        "yielded": lost,
    }
    text = run("compat", "ENTJ", "shaper").stdout
    assert "additive" in text
    assert "ruleFollowing: belbin:shaper leans flexible, and the agent is strict" in text


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("ENTJ", "te", "hierarchical"),
        ("ENTJ", "ESTJ", "redundant"),
        ("ENTJ", "ENTJ", "redundant"),
        ("bold", "cautious", "conflicting"),
        ("bold", "strict", "additive"),
        ("plant", "shaper", "additive"),
    ],
)
def test_terms_of_one_plugin_compare_too(a, b, verdict):
    assert compare(a, b).verdict == verdict


class Moody:
    """A plugin that renders its term well alone, and does `beside` next to a role."""

    def __init__(self, file, beside):
        self.file, self.beside = file, beside

    @hookimpl
    def habitus_vocabularies(self):
        return [self.file]

    @hookimpl
    def habitus_sections(self, agent):
        if shares := agent.terms("moody"):
            return self.beside() if agent.roles else [self.section(shares[0].term.label)]

    @staticmethod
    def section(text):
        return Section(key="mood", title="Mood", passages=[text], covers="moody")


def moody_catalog(write, beside, count=1):
    terms = ", ".join(f"sunny{number}" for number in range(count))
    file = write("moody.yaml", f"uri: urn:example:moody\nchannel: profile\nterms: [{terms}]")
    return Catalog(plugins=["belbin", "disc"], modules={"moody": Moody(file, beside)})


@pytest.mark.parametrize(
    ("beside", "fault"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: "nonsense", "expected a list of Section"),
        (lambda: [Moody.section("Nothing to say.")], "label 'Sunny0'"),
        (list, "section 'mood'"),
    ],
)
def test_a_hook_that_fails_beside_another_vocabulary_is_broken_there_alone(write, beside, fault):
    catalog = moody_catalog(write, beside)
    matrix = compatibility(catalog=catalog)
    assert [cell.verdict for cell in matrix.pairs] == ["additive", "broken", "additive"]
    assert fault in matrix.cell("belbin", "moody").fault
    assert compare("sunny0", "plant", catalog=catalog).verdict == "broken"


def test_a_broken_pair_has_no_tension_and_is_no_partner(write):
    file = write(
        "moody.yaml",
        "uri: urn:example:moody\nchannel: profile\nterms: [{value: a, projects: {autonomy: odd}}]",
    )
    sound = Catalog(plugins=["belbin"], vocabularies=[file])
    assert compatibility(catalog=sound).pairs[0].tensions == 9
    catalog = Catalog(plugins=["belbin", "disc"], modules={"moody": Moody(file, list)})
    assert compatibility(catalog=catalog).cell("belbin", "moody").tensions == 0
    verdicts = [pair.verdict for pair in partners("moody:a", catalog=catalog).partners]
    assert verdicts == ["conflicting"] * 4 + ["broken"] * 9
    sides = (catalog.vocabulary(name).terms for name in ("belbin", "moody"))
    assert extremes(*sides, Prober(catalog)) == ([], [])


def test_beyond_a_thousand_pairs_a_fixed_sample_is_rendered(write):
    catalog = moody_catalog(write, list, count=112)
    sampled = compatibility(catalog=catalog).cell("belbin", "moody")
    assert (sampled.sampled, sampled.counts) == (True, {"broken": 1000, "additive": 8})
    whole = compatibility(catalog=catalog, exhaustive=True).cell("belbin", "moody")
    assert (whole.sampled, whole.counts) == (False, {"broken": 1008})


def test_the_table_says_when_it_sampled(run, write):
    terms = ", ".join(f"t{number}" for number in range(42))
    file = write("big.yaml", f"uri: urn:example:big\nchannel: profile\nterms: [{terms}]")
    result = run("compat", "--vocabulary", file, env={"HABITUS_PLUGINS": "jungian"})
    assert "a sample of 1,000 of 1,008 pairs" in result.stdout


def test_csv_has_a_row_per_pair_and_concepts_stay_out(run, write):
    odd = write("odd.yaml", "uri: urn:example:odd\nchannel: role\nterms: [a]")
    concepts = write("skills.yaml", "uri: urn:example:skills\nterms: [a]")
    result = run(
        "compat",
        "--format",
        "csv",
        "--vocabulary",
        odd,
        "--vocabulary",
        concepts,
        env={"HABITUS_PLUGINS": "disc"},
    )
    (row,) = csv.DictReader(io.StringIO(result.stdout))
    assert (row["a"], row["b"], row["verdict"], row["additive"]) == ("disc", "odd", "additive", "4")


AXES = {
    "riskAppetite": ["bold", "measured"],
    "autonomy": ["directed", "autonomous"],
    "pace": ["a", "b"],
}


@st.composite
def vocabularies(draw):
    """Vocabularies whose terms project, specialise and expand to earlier ones of their channel."""
    made, earlier = [], {"profile": [], "role": [], "axis": []}

    def some(words):
        chosen = draw(st.lists(st.sampled_from(words), min_size=1, max_size=2, unique=True))
        return tuple(Weighted(term=word, weight=draw(st.integers(1, 3))) for word in chosen)

    for prefix in "pqr":
        channel = draw(st.sampled_from(["profile", "profile", "role", "axis"]))
        terms = []
        for number in range(draw(st.integers(1, 4))):
            value, kind = (
                f"{prefix}{number}",
                draw(st.sampled_from(["own", "specializes", "expands_to"])),
            )
            fields = {kind: some(earlier[channel])} if kind != "own" and earlier[channel] else {}
            if channel == "axis":
                fields = {"axis": draw(st.sampled_from(list(AXES)[:2]))}
            elif "expands_to" not in fields:
                axes = draw(st.lists(st.sampled_from(list(AXES)), unique=True, max_size=2))
                fields["projects"] = {axis: some(AXES[axis]) for axis in axes}
            terms.append(Term(value=value, **fields))
            earlier[channel].append(f"{prefix}:{value}")
        made.append(Vocabulary(uri=f"urn:example:{prefix}", channel=channel, terms=tuple(terms)))
    return made


@given(vocabularies())
def test_the_bulk_matrix_equals_composing_pair_by_pair(made):
    catalog = Catalog(plugins=[], vocabularies=made)
    matrix = habitus.compatibility(catalog=catalog)
    reach = {t.id: catalog.projection(t) for v in catalog.vocabularies for t in v.terms}
    installed = [t for v in catalog.vocabularies for t in v.terms if t.axis]
    for a, b in itertools.combinations(catalog.vocabularies, 2):
        cell = matrix.cell(a.prefix, b.prefix)
        known = [reach[term.id] for term in (*installed, *a.terms, *b.terms)]
        values = {axis: {v for one in known for v in one.get(axis, ())} for axis in AXES}
        pairs = [compare(*two, catalog=catalog) for two in itertools.product(a.terms, b.terms)]
        assert cell.counts == Counter(pair.verdict for pair in pairs)
        assert "broken" not in cell.counts
        assert cell.tensions == sum(bool(pair.tensions) for pair in pairs)
        agreements, chances = [], []
        for pair in pairs:
            one, other = reach[pair.a], reach[pair.b]
            if axes := one.keys() & other.keys():
                agreements.append(fmean(next(iter(one[x])) == next(iter(other[x])) for x in axes))
                chances.append(fmean(1 / len(values[axis]) for axis in axes))
            assert pair.agreement == (pytest.approx(agreements[-1]) if axes else None)
        assert (cell.agreement, cell.chance_agreement) == (
            pytest.approx((fmean(agreements), fmean(chances))) if agreements else (None, None)
        )
        best, worst = extremes(a.terms, b.terms, Prober(catalog))
        agreements.sort()
        assert len({*best, *worst}) == min(len(agreements), 10)
        assert [pair.agreement for pair in best] == pytest.approx(agreements[::-1][: len(best)])
        assert [pair.agreement for pair in worst] == pytest.approx(agreements[: len(worst)])


def test_pairs_are_rendered_where_a_file_gives_a_side_its_own_section(run):
    [cell] = run("compat", "disc", "belbin", "--format", "json").json()["pairs"]
    assert (cell["rendered"], cell["sampled"]) == (36, False)
