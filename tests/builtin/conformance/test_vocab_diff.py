"""``habitus vocab diff``."""

from pathlib import Path

import pytest

INPUTS = Path(__file__).parents[2] / "inputs" / "vocabularies"
OLD = """\
uri: urn:x:crew
prefix: crew
channel: profile
axes: [{key: pace}]
facets: {range: [near, far]}
shorthands: {crewType: term, crewScores: scores}
terms:
  - {value: scout, label: Pathfinder, aliases: [outrider], facets: {range: far}}
  - {value: cook, behavior: Feed them., facets: {range: near}}
  - {value: mate}
  - {value: brisk, axis: pace}
"""


def profile(word):
    return f"dispositionProfile: {word}"


@pytest.fixture
def compare(run, write):
    """Return the changes, and whether a descriptor that loads with OLD loads with the new one."""

    def diff(before, after, stated):
        assert before in OLD
        old, new = write("old.yaml", OLD), write("new.yaml", OLD.replace(before, after))
        agent = write("agent.yaml", f"{{name: A, disposition: {{{stated}}}}}")
        assert run("check", agent, "--vocabulary", old).exit_code == 0
        result = run("vocab", "diff", old, new, "--format", "json")
        assert result.exit_code == result.json()["breaks"]
        return result.json()["changes"], not run("check", agent, "--vocabulary", new).exit_code

    return diff


def test_both_of_the_hats_breaks_are_named(run):
    result = run("vocab", "diff", INPUTS / "hats.yaml", INPUTS / "hats-v2.yaml")
    red, black = (line for line in result.stdout.splitlines() if line.startswith("BREAKS"))
    assert result.exit_code == 1 and "red:" in red
    assert "black:" in black and "'replacedBy: caution'" in black


@pytest.mark.parametrize(
    ("before", "after", "stated", "subject"),
    [
        ("  - {value: mate}\n", "", profile("mate"), "mate"),
        ("[outrider]", "[]", profile("outrider"), "scout"),
        ("Pathfinder", "Guide", profile("Pathfinder"), "scout"),
        ("{value: mate}", "{value: mate, aliases: [outrider]}", profile("outrider"), "scout"),
        ("{value: mate}", "{value: mate, axis: pace}", profile("mate"), "mate"),
        ("{value: mate}", "{value: mate, expandsTo: scout}", profile("[mate, cook]"), "mate"),
        ("prefix: crew", "prefix: deck", profile("'crew:cook'"), "prefix"),
        ("urn:x:crew", "urn:y:crew", profile("'urn:x:crew#cook'"), "uri"),
        ("crewType: term, ", "", "crewType: cook", "shorthands.crewType"),
        (
            "crewScores: scores",
            "crewScores: term",
            "crewScores: {range: 1}",
            "shorthands.crewScores",
        ),
        ("axes: [{key: pace}]", "", "pace: brisk", "axes.pace"),
        ("range", "reach", "crewScores: {range: 1}", "facets.range"),
        ("terms:", "scale: [1, 5]\nterms:", "crewScores: {range: 0.5}", "scale"),
    ],
)
def test_a_change_that_fails_a_descriptor_is_a_break(compare, before, after, stated, subject):
    changes, loads = compare(before, after, stated)
    assert not loads
    assert [change["subject"] for change in changes if change["breaks"]] == [subject]


@pytest.mark.parametrize(
    ("before", "after", "stated", "subject"),
    [
        ("[near, far]", "[far, near]", "crewScores: {range: 1}", "facets.range"),
        ("{value: mate}", "{value: mate}\n  - outrider", profile("outrider"), "scout"),
    ],
)
def test_so_is_one_that_turns_its_words_to_another_term(compare, before, after, stated, subject):
    changes, loads = compare(before, after, stated)
    assert loads
    assert [change["subject"] for change in changes if change["breaks"]] == [subject]


@pytest.mark.parametrize(
    ("after", "kinds"),
    [
        ("{value: mate, deprecated: true}", ["deprecated"]),
        ("{value: mate, replacedBy: cook}", ["replaced"]),
        ("{value: mate, replacedBy: 'disc:dominance'}", ["replaced"]),
        ("{value: hand, aliases: [mate]}", ["renamed", "added"]),
        ("{value: mate, behavior: Help., projects: {autonomy: directed}}", ["changed"]),
        ("{value: mate}", []),
    ],
)
def test_other_changes_are_listed_and_break_nothing(compare, after, kinds):
    changes, loads = compare("{value: mate}", after, profile("'urn:x:crew#mate'"))
    assert loads
    assert [(change["kind"], change["breaks"]) for change in changes] == [(k, False) for k in kinds]


def test_an_installed_vocabulary_is_compared_with_a_file_of_its_own_uri(run, catalog, write):
    path = catalog.vocabulary("mbti").path
    assert run("vocab", "diff", "mbti", path).stdout == "No changes.\n"
    newer = write("v.yaml", path.read_text("utf-8").replace("mbtiType", "type"))
    assert "BREAKS     shorthands.mbtiType" in run("vocab", "diff", "mbti", newer).stdout


def test_a_side_that_cannot_be_read_is_an_error(run, write):
    assert "Did you mean 'disc'" in run("vocab", "diff", "dics", "disc").stderr
    result = run("vocab", "diff", "disc", bad := write("bad.yaml", "terms: [a]"))
    assert result.exit_code == 1 and result.stderr.startswith(f"{bad}:1") and not result.stdout
