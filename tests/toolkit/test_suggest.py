import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import habitus
from habitus import HabitusError
from habitus_toolkit import suggest

PHRASES = (Path(__file__).parents[1] / "inputs/words/phrases.tsv").read_text("utf-8")
ROWS = [line.split("\t") for line in PHRASES.splitlines()[1:]]
AGENT = """\
---
name: reviewer
emoji: 🔍
description: A blunt reviewer of pull requests.
---
Read the diff first, then the tests.

## Tone
- Be direct, and never sugarcoat.
- Concise. No filler.
- Now and then, be gentle.
- Witty, calm, formal, meticulous, sceptical and methodical.
"""


def values(text, **options):
    return [found.term.value for found in suggest(text, **options).terms]


@pytest.fixture
def meaning():
    pytest.importorskip("onnxruntime")
    return "meaning"


@pytest.mark.parametrize(("text", "terms"), ROWS)
def test_each_phrase_gives_its_terms(text, terms):
    assert values(text) == terms.split()


def test_json_has_an_entry_for_each_argument(run):
    assert run("suggest", "blunt, files invoices", "", "--format", "json").json() == [
        {
            "text": "blunt, files invoices",
            "terms": [{"term": "voice:forthright", "from": "blunt", "score": 1.0}],
            "unmatched": ["files invoices"],
        },
        {"text": "", "terms": [], "unmatched": []},
    ]


def test_the_text_names_the_words_and_ends_with_a_command_that_runs(run):
    said = run("suggest", "careful, blunt and gentle, likes trains").stdout
    assert 'from "careful"' in said and 'No term for "likes trains".' in said
    assert 'tactful, from "gentle", as it opposes forthright' in said
    command = shlex.split(said.splitlines()[-1])
    assert command == ["habitus", "render", "thorough", "forthright", "--detail", "brief"]
    assert run(*command[1:], "--strict").exit_code == 0


def test_a_file_gives_a_few_terms_that_agree_and_a_command_for_that_file(run, write):
    file = write("my agent.md", AGENT)
    found = suggest(file)
    assert values(file) == ["forthright", "terse", "playful", "calm", "formal", "thorough"]
    assert [(f.term.value, f.opposes and f.opposes.value) for f in found.left_out] == [
        ("tactful", "forthright"),
        ("sceptical", None),
        ("methodical", None),
    ]
    assert "gentle" in found.to_dict()["unmatched"]
    last = run("suggest", file).stdout.splitlines()[-1]
    assert shlex.split(last) == ["habitus", "apply", str(file), *values(file)]


def test_what_habitus_wrote_in_a_file_is_not_suggested_back(run, write):
    file = write(".claude/agents/a.md", "---\nname: a\ndescription: Reviews.\n---\nBe witty.\n")
    run("render", file, "terse", "--format", "claude-agent", "--out", file.parent)
    assert "few words" in file.read_text("utf-8") and values(file) == ["playful"]


def test_a_descriptor_is_read_by_its_prose_and_one_agent_at_a_time(run, write):
    file = write("t.yaml", "- {name: Calm, briefing: Never flatter.}\n- {name: B}")
    assert values(Path(f"{file}#calm")) == ["no-flattery"]
    result = run("suggest", file, "missing.md", "blunt", "--format", "json")
    assert f"Pick one, as in {file}#calm" in result.stderr and "missing.md" in result.stderr
    assert (result.exit_code, [entry["text"] for entry in result.json()]) == (1, ["blunt"])


@pytest.mark.parametrize(
    ("text", "within", "term"),
    [
        ("blunt", "disc", "dominance"),
        ("always has new ideas for the roadmap", "belbin", "plant"),
        ("careful, organised, quiet", "mbti", "istj"),
    ],
)
def test_in_takes_terms_from_one_vocabulary(text, within, term):
    assert values(text, within=within)[0] == term


def test_two_types_are_never_suggested_together():
    assert values("ENTJ or INFP") == ["entj"]


def test_a_term_from_a_users_file_brings_that_file_into_the_command(run, write):
    file = write(
        "v.yaml", "{uri: 'urn:x:v', channel: style, terms: [{value: warm, keywords: [toasty]}]}"
    )
    command = shlex.split(run("suggest", "toasty", "--vocabulary", file).stdout.splitlines()[-1])
    assert command[2:5] == ["v:warm", "--vocabulary", str(file)]
    assert run(*command[1:]).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": None}, "must be a string"),
        ({"text": "a", "match": "sound"}, "'words' or 'meaning'"),
        ({"text": "a", "within": "nope"}, "unknown vocabulary"),
        ({"text": "a" * 1_000_001}, "over the limit"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(HabitusError, match=message):
        suggest(**arguments)


def test_meaning_places_what_no_keyword_has_and_leaves_jobs_alone(meaning):
    catalog = habitus.Catalog(plugins=["voice"])  # Fewer wordings to encode.
    for text, terms in (
        ("a real trickster and buffoon", ["playful"]),
        ("Files the invoices every Friday.", []),
    ):
        assert values(text, catalog=catalog) == []
        assert values(text, match=meaning, catalog=catalog) == terms
    assert values("Don't be blunt.", match=meaning, catalog=catalog) == ["tactful"]


@pytest.mark.parametrize("absent", ["habitus_registry", "onnxruntime"])
def test_words_need_no_extra_and_meaning_names_its_own(absent):
    code = (
        f"import sys; sys.modules[{absent!r}] = None; from habitus_toolkit import suggest;"
        "print(suggest('blunt').terms[0].term.id); assert 'numpy' not in sys.modules;"
        "suggest('blunt', match='meaning')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "voice:forthright\n" and 'pip install "habitus[meaning]"' in done.stderr
