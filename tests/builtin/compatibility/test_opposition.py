import itertools
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus import Catalog, Habit, Term, Vocabulary, Weighted
from habitus._builtin.compatibility.probing import Prober
from habitus._vocabulary.terms import Heading
from habitus.addon import CHANNELS, build_prompt

MANNERS = """\
uri: urn:example:manners
channel: conduct
terms:
  - {value: hedges, habits: [{text: Hedge each claim., stance: {doubt: voiced, pace: deliberate}}]}
  - {value: caves, habits: [{text: Give in at once., stance: {pushback: defers}}, Smile.]}
  - {value: dares, habits: [{text: Take the long shot., stance: {riskAppetite: bold}}]}
  - {value: chummy, specializes: [voice:warm], behavior: Be a pal.}
  - {value: open, specializes: [big-five:openness-low], behavior: Keep to what works.}
  - {value: quiet, behavior: Say little.}
"""


def composed(catalog):
    """Return what two terms lose, found as a user would: by composing and rendering them."""

    def prompt(*terms):
        words = [f"{term.id}=1" for term in terms]
        with warnings.catch_warnings(action="ignore"):
            descriptor = habitus.compose(*words, catalog=catalog)
        return build_prompt(habitus.resolve(descriptor, catalog=catalog))

    alone = {
        term: "\n".join(
            p.text
            for section in prompt(term).sections
            if section.key != "how-you-operate"
            for p in section.passages
        )
        for vocabulary in catalog.vocabularies
        for term in vocabulary.terms
    }
    return lambda a, b: [y for y in prompt(a, b).yielded if y.text in alone[a] + alone[b]]


def assert_exact(catalog, by="plugin"):
    lost, sides = composed(catalog), {}
    for vocabulary in catalog.vocabularies:
        name = vocabulary.plugin if by == "plugin" else vocabulary.prefix
        sides.setdefault(name, []).extend(vocabulary.terms)
    matrix = habitus.compatibility(by=by, catalog=catalog)
    for cell in matrix.pairs:
        pairs = itertools.product(sides[cell.a], sides[cell.b])
        assert cell.opposed == sum(bool(lost(a, b)) for a, b in pairs), (cell.a, cell.b)
    return matrix


def test_every_count_is_that_of_composing_each_pair(write, monkeypatch):
    # With no sample to render, every cell is counted in bulk.
    monkeypatch.setattr("habitus._builtin.compatibility.matrix.SAMPLE", 0)
    matrix = assert_exact(Catalog(vocabularies=[write("manners.yaml", MANNERS)]))
    assert matrix.cell("manners", "disc").opposed > 0
    assert not any(cell.fault for cell in matrix.pairs)


def test_rendered_pairs_are_counted_once(catalog):
    assert assert_exact(catalog, by="vocabulary").cell("disc", "mbti").opposed > 0


SIDES = {"pace": ["x", "y"], "mood": ["x", "y", "z"], "autonomy": ["v0", "v1"]}
AXES = {"autonomy": ["v0", "v1"], "riskAppetite": ["v2", "v3"], "conflictMode": ["v4", "v5"]}


@st.composite
def vocabularies(draw):
    def habits(name):
        made = []
        for number in range(draw(st.integers(0, 2))):
            topics = draw(st.lists(st.sampled_from(list(SIDES)), unique=True, max_size=2))
            stance = {topic: draw(st.sampled_from(SIDES[topic])) for topic in topics}
            made.append(Habit(text=f"Habit {number} of {name}.", stance=stance))
        return tuple(made)

    values = [Term(value=v, axis=axis, habits=habits(v)) for axis in AXES for v in AXES[axis]]
    made = [Vocabulary(uri="urn:example:values", channel="axis", terms=tuple(values))]
    earlier = []
    for prefix in "pqr":
        channel, terms = CHANNELS[draw(st.sampled_from([*CHANNELS, *["profile"] * 3]))], []
        for value in (f"{prefix}{number}" for number in range(3)):
            axes = draw(st.sets(st.sampled_from(list(AXES)))) if channel.axes else ()
            projects = {
                axis: tuple(Weighted(term=v, weight=draw(st.integers(1, 4))) for v in AXES[axis])
                for axis in sorted(axes)
            }
            heir = earlier and draw(st.booleans())
            parents = (Weighted(term=draw(st.sampled_from(earlier))),) if heir else ()
            terms.append(
                Term(value=value, habits=habits(value), projects=projects, specializes=parents)
            )
        earlier += [f"{prefix}:{term.value}" for term in terms]
        section = draw(st.sampled_from([None, Heading(key=prefix)]))
        uri = f"urn:example:{prefix}"
        made.append(Vocabulary(uri=uri, channel=channel.name, section=section, terms=tuple(terms)))
    return made


@given(vocabularies())
def test_any_vocabularies_are_counted_as_composing_would(made):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("habitus._builtin.compatibility.matrix.SAMPLE", 0)
        assert_exact(Catalog(plugins=[], vocabularies=made))


def test_plain_terms_are_counted_without_composing_them(write, monkeypatch):
    file = write("manners.yaml", MANNERS.replace("specializes: [big-five:openness-low], ", ""))
    monkeypatch.delattr(Prober, "duet")
    matrix = habitus.compatibility(catalog=Catalog(plugins=["disc", "voice"], vocabularies=[file]))
    assert matrix.cell("disc", "manners").opposed > 0


def test_two_terms_name_the_sentence_and_the_winner(run, write):
    words = ("caves", "steadfast", "--vocabulary", write("manners.yaml", MANNERS))
    found = run("compat", *words, "--format", "json").json()
    assert found["yielded"] == run("explain", *words, "--format", "json").json()["yielded"]
    line = 'manners:caves yields to conduct:steadfast on pushback: "Give in at once."'
    assert line in run("compat", *words).stdout
    assert "Neither loses a sentence." in run("compat", "precise", "warm").stdout


def test_a_conduct_term_leans_and_lists_what_opposes_it(run):
    text = " ".join(run("compat", "steadfast").stdout.split())
    assert "tki 100%: competing" in text
    assert "conduct deferential pushback" in text
    partners = run("compat", "steadfast", "--with", "tki", "--format", "json").json()["partners"]
    assert "tki:accommodating" in [p["term"] for p in partners if "yielded" in p]


def test_the_grid_gives_the_share_with_nothing_lost_and_has_no_empty_row(run):
    env = {"HABITUS_PLUGINS": "conduct,disc,voice"}
    grid = run("compat", "--format", "markdown", env=env).stdout.split("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in grid.splitlines()[2:]]
    cells = run("compat", "--format", "json", env=env).json()["pairs"]
    shares = [100 - 100 * cell["opposed"] / sum(cell["counts"].values()) for cell in cells]
    shown = [int(text.rstrip("%")) for row in rows for text in row[1:]]
    assert [row[0] for row in rows] == ["disc", "voice"]
    assert shown == pytest.approx(shares, abs=1)
