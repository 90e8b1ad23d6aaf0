"""Finding terms in prose. Every phrase here was written for these tests."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus
from habitus.addon import Phrasebook, terms_in


def found(text, catalog=None):
    return " ".join(dict.fromkeys(match.term.value for match in terms_in(text, catalog)))


def test_a_match_has_its_term_its_words_its_line_and_a_score():
    text = "# Reviewer\n\nRead the diff, and\nnever sugarcoat a finding.\n- Don't be formal.\n"
    assert [(m.term.id, m.words, m.line, m.score) for m in terms_in(text)] == [
        ("voice:forthright", "never sugarcoat", 4, 1.0),
        ("voice:casual", "Don't be formal", 5, 0.8),
    ]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("not verbose", "terse"),
        ("isn\u2019t overly formal", "casual"),
        ("anything but serious", "playful"),
        ("unfriendly", "cool"),
        ("jargon-free", "plain-spoken"),
        ("no jokes, emoji or slang", "serious no-emoji formal"),
        ("no jokes, blunt", "serious forthright"),
        ("no-nonsense and witty", "forthright playful"),
        ("not only witty but calm", "playful calm"),
        ("Don't be afraid to be blunt.", "forthright"),
        ("witty rather than formal", "playful casual"),
        ("Never delete a file without asking.", "confirms-first"),
        ("Don't be so blunt.", "tactful"),
        ("You're too casual.", "formal"),
        ("Less casual please.", "formal"),
        ("Tone down the humour.", "serious"),
        ("Don't humour me.", "steadfast"),
        ("Say no when you must.", "steadfast"),
        ("Emoji: never", "no-emoji"),
        ("Never use your sharp wit to wound.", ""),
        ("flatters the user", ""),
    ],
)
def test_a_negation_gives_the_opposite_and_ends_with_its_clause(text, terms):
    assert found(text) == terms


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("JOKING", "playful"),
        ("meticulously", "thorough"),
        ("humor", "playful"),
        ("organized", "methodical"),
        ("Always praise the author's work first", "encouraging"),
        ("Start by complimenting the author", "encouraging"),
        ("Keep your answers short.", "terse"),
        ("Always admit to any real uncertainty.", "admits-doubt"),
    ],
)
def test_endings_spelling_order_and_words_between_make_no_difference(text, terms):
    assert found(text) == terms


@pytest.mark.parametrize(
    "text",
    [
        "Write a brief for the designer.",
        "Update the technical documentation.",
        "Query the database directly.",
        "Look up the patient records.",
        "Compose an email about the car.",
        "Plan, build and deliver the billing service.",
        "Handle platform-specific errors.",
        "Run `make verbose` first.",
    ],
)
def test_a_job_instruction_is_left_alone(text):
    assert found(text) == ""


def test_a_document_is_read_by_its_headings_and_without_its_code_or_sample_replies():
    text = """\
## What you never do
- Tell jokes
- No emoji

## Humour in logs
```
be enthusiastic
```
- "I am so excited!"
- ❌ Flattery
- Be calm.
"""
    assert found(text) == "serious no-emoji no-flattery calm"


@pytest.mark.parametrize("mark", ["---", "---  "])
def test_the_keys_of_front_matter_ask_for_nothing(mark):
    assert found(f"{mark}\nemoji: x\ndescription: Blunt.\n{mark}\n") == "forthright"


def test_a_typology_answers_only_where_conduct_and_voice_have_no_word():
    assert found("blunt, curious, an ENTJ") == "forthright openness-high entj"


def test_a_strangers_terms_are_found_by_all_of_their_data(write):
    path = write(
        "sea.yaml",
        """
        uri: urn:x:sea
        channel: style
        terms:
          - value: salty
            aliases: [briny]
            labels: {de: salzig}
            description: Weathered; spins long yarns.
            keywords: [talks|swears like a sailor|pirate]
            habits: [{text: Mention the tide tables., stance: {home: sea}}]
          - {value: landlubber, habits: [{text: Stay ashore., stance: {home: land}}]}
        """,
    )
    catalog = habitus.Catalog(plugins=[], vocabularies=[path])
    for text in ("briny", "salzig", "weathered", "swear like an old pirate", "mentions tides"):
        assert found(text, catalog) == "salty", text
    assert (found("not salty", catalog), found("blunt", catalog)) == ("landlubber", "")


def test_every_keyword_of_conduct_and_voice_gives_its_own_term():
    catalog = habitus.Catalog()
    book = Phrasebook(catalog.vocabularies)
    wrong = [
        (term.value, text)
        for term in book.preferred
        for keyword in term.keywords
        for text in [re.sub(r"\|[\w']+", "", keyword)]
        if found(text, catalog) != term.value
    ]
    assert not wrong, str(wrong)


PIECES = ["no", "not", "-", ",", "\n", "- ", "# ", "blunt", " ", "|", ":", "```", "free", "over"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_any_text_is_read_and_each_match_is_on_one_of_its_lines(text):
    for match in terms_in(text):
        assert match.words and 1 <= match.line <= text.count("\n") + 1 and 0 < match.score <= 1
