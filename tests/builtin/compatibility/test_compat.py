import csv
import io

import pytest

import habitus

SHAPES = """\
uri: urn:example:shapes
channel: profile
terms:
  - {value: one-of-one, projects: {riskAppetite: bold}}
  - {value: nowhere}
  - {value: none-of-two, projects: {riskAppetite: measured, autonomy: directed}}
  - {value: none-of-one, projects: {riskAppetite: measured}}
  - {value: half, projects: {riskAppetite: bold, autonomy: directed}}
  - {value: two-of-two, projects: {riskAppetite: bold, autonomy: autonomous}}
"""


@pytest.fixture
def compat(run, write, monkeypatch):
    monkeypatch.setenv("HABITUS_PLUGINS", "belbin,conscientiousness,disc,jungian")
    shapes = write("shapes.yaml", SHAPES)
    return lambda *words: run("compat", *words, "--vocabulary", shapes)


def words_of(text):
    return " ".join(text.split())


def test_partners_go_from_the_best_to_those_that_share_no_axis(compat):
    assert compat("dominance", "--with", "shapes", "--format", "json").json() == {
        "term": "disc:dominance",
        "partners": [
            {"term": "shapes:two-of-two", "verdict": "redundant", "agreement": 1},
            {"term": "shapes:one-of-one", "verdict": "redundant", "agreement": 1},
            {"term": "shapes:half", "verdict": "conflicting", "agreement": 0.5},
            {"term": "shapes:none-of-one", "verdict": "conflicting", "agreement": 0},
            {"term": "shapes:none-of-two", "verdict": "conflicting", "agreement": 0},
            {"term": "shapes:nowhere", "verdict": "additive", "agreement": None},
        ],
    }


def test_partners_are_the_other_plugins_terms_and_a_role_counts_where_it_leans(compat):
    found = compat("shaper", "--format", "json").json()["partners"]
    assert found[0] == {"term": "disc:dominance", "verdict": "additive", "agreement": 1}
    others = {"conscientiousness", "tki", "disc", "jungian", "mbti", "shapes"}
    assert {partner["term"].partition(":")[0] for partner in found} == others


def test_a_terms_own_vocabulary_can_be_asked_for(compat):
    found = compat("ENTJ", "--with", "mbti", "--format", "json").json()["partners"]
    assert (len(found), found[0]["term"]) == (15, "mbti:estj")


def test_the_text_gives_each_vocabularys_best_and_worst(compat):
    assert "shapes 100%: two-of-two 0%: none-of-two" in words_of(compat("dominance").stdout)
    assert "shapes:half 50% (1 of 2 axes)" in words_of(compat("dominance", "shapes").stdout)
    assert "shares no axis with any" in compat("nowhere").stdout
    assert "It shares no axis with shapes." in compat("strict").stdout


def test_a_vocabulary_beside_a_term_means_with(compat):
    expected = compat("ENTJ", "--with", "belbin").stdout
    assert compat("ENTJ", "belbin").stdout == compat("belbin", "ENTJ").stdout == expected
    assert "belbin:shaper" in expected


def test_one_vocabulary_gives_its_row(compat):
    whole = compat("--by", "vocabulary", "--format", "json").json()["pairs"]
    row = compat("disc", "--format", "json").json()["pairs"]
    assert len(row) == 6
    assert row == [cell for cell in whole if "disc" in (cell["a"], cell["b"])]


def test_two_vocabularies_list_their_best_and_worst_pairs(compat):
    found = compat("disc", "belbin", "--format", "json").json()
    assert {"a": "belbin:shaper", "b": "disc:dominance", "verdict": "additive", "agreement": 1} in (
        found["best"]
    )
    assert [pair["agreement"] for pair in found["worst"]] == [0] * 5
    text = compat("disc", "--with", "belbin").stdout
    assert text.index("best") < text.index("belbin:shaper + disc:dominance") < text.index("worst")


def test_a_cell_has_agreement_chance_tensions_and_shared_words(run, write):
    jobs = write(
        "jobs.yaml",
        """\
uri: urn:example:jobs
channel: role
terms:
  - {value: boss, aliases: [DOMINANCE], projects: {riskAppetite: bold, conflictMode: competing}}
  - {value: steadiness}
""",
    )
    words = ("compat", "--vocabulary", jobs)
    env = {"HABITUS_PLUGINS": "conscientiousness,disc"}
    cell = run(*words, "--format", "json", env=env).json()["pairs"][-1]
    assert (cell["a"], cell["agreement"], cell["tensions"]) == ("disc", 0.25, 3)
    assert cell["chanceAgreement"] == pytest.approx((1 / 3 + 1 / 5) / 2, abs=1e-6)
    assert cell["sharedWords"] == ["dominance", "steadiness"]
    row = list(csv.DictReader(io.StringIO(run(*words, "--format", "csv", env=env).stdout)))[-1]
    assert (row["agreement"], row["sharedWords"]) == ("0.25", "dominance steadiness")
    text = run(*words, env=env).stdout
    assert "25% (27%)" in text
    assert "disc + jobs: both use 'dominance', 'steadiness'." in text


def test_the_table_starts_with_the_cell_furthest_above_chance(run):
    table = run("compat", "--format", "markdown").stdout.split("\n\n")[2].splitlines()[2:]
    matrix = habitus.compatibility()
    cells = [matrix.cell(*line.strip("| ").split(" | ")[:2]) for line in table]
    gains = [c.agreement - c.chance_agreement for c in cells if c.agreement is not None]
    assert len(cells) == len(matrix.pairs)
    assert gains == sorted(gains, reverse=True)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["ENTJ", "INTJ", "shaper"], 2, "one term or two"),
        (["--with", "disc"], 2, "--with needs one term"),
        (["ENTJ", "shaper", "--with", "disc"], 2, "--with needs one term"),
        (["ENTJ", "--with", "dsc"], 1, "unknown vocabulary 'dsc'"),
        (["shapr"], 1, "belbin:shaper"),
        (["disc", "disc"], 1, "--with disc"),
        (["ENTJ", "--with", "skills"], 1, "no terms of personality"),
        (["skills"], 1, "no terms of personality"),
    ],
)
def test_a_mistake_is_named(compat, write, words, status, message):
    skills = write("skills.yaml", "uri: urn:example:skills\nterms: [juggling]")
    result = compat(*words, "--vocabulary", skills)
    assert result.exit_code == status
    assert message in result.stderr


def test_a_style_adds_to_anything_and_has_no_agreement(run):
    def compat(*words):
        return run("compat", *words, env={"HABITUS_PLUGINS": "belbin,disc,voice"})

    cells = [cell for cell in compat("--format", "json").json()["pairs"] if cell["b"] == "voice"]
    keys = ("verdict", "agreement", "chanceAgreement", "tensions")
    assert [[cell[key] for key in keys] for cell in cells] == [["additive", None, None, 0]] * 2
    found = compat("warm", "--format", "json").json()["partners"]
    assert {(partner["verdict"], partner["agreement"]) for partner in found} == {("additive", None)}
    assert "It shares no axis with voice." in compat("shaper").stdout
    assert compat("voice", "disc", "--format", "json").json()["best"] == []
