"""A term says the sentences of those that it specialises, in one voice with its own."""

import pytest

import habitus
from habitus.addon import build_prompt

BASE = """
uri: urn:x:base
channel: {channel}
{section}
terms:
  - value: parent
    habits:
      - {{text: Keep the log., stance: {{log: kept}}}}
      - {{text: Be curt., stance: {{warmth: cool}}}}
      - {{text: Gamble., stance: {{riskAppetite: bold}}}}
"""
HEIRS = """
uri: urn:x:heirs
channel: {channel}
terms:
  - {{value: kind, habits: [{{text: Be kind., stance: {{warmth: warm}}}}], specializes: "base:parent"}}
  - {{value: careful, behavior: Go on., specializes: "base:parent"{projects}}}
"""


@pytest.fixture
def prompt(write):
    def build(*terms, channel="profile", section="section: base"):
        projects = "" if channel == "style" else ", projects: {riskAppetite: measured}"
        files = [
            write("base.yaml", BASE.format(channel=channel, section=section)),
            write("heirs.yaml", HEIRS.format(channel=channel, projects=projects)),
        ]
        catalog = habitus.Catalog(vocabularies=files)
        built = build_prompt(
            habitus.resolve(habitus.compose(*terms, catalog=catalog), catalog=catalog)
        )
        text = " ".join(p.text for section in built.sections for p in section.passages)
        return text, [
            (item.text, item.to) for item in built.yielded if item.source == "base:parent"
        ]

    return build


@pytest.mark.parametrize("channel", ["profile", "role", "style"])
def test_the_heirs_own_sentence_wins(prompt, channel):
    text, yielded = prompt("kind", channel=channel)
    assert "Keep the log." in text
    assert "Be kind." in text
    assert "Be curt." not in text
    assert yielded == [("Be curt.", "heirs:kind")]


def test_the_heirs_own_projection_wins(prompt):
    text, yielded = prompt("careful")
    assert "Gamble." not in text
    assert yielded == [("Gamble.", "heirs:careful")]


def test_a_parent_that_is_named_too_is_said_once_and_keeps_its_sentences(prompt):
    text, _ = prompt("careful", "parent")
    assert (text.count("Keep the log."), text.count("Gamble.")) == (1, 1)


def test_a_vocabulary_without_a_section_passes_on_no_sentence(prompt):
    assert "Keep the log." not in prompt("kind", section="")[0]


def test_a_case_of_any_built_in_term_has_its_sections():
    built_in = [
        term
        for vocabulary in habitus.Catalog().vocabularies
        for term in vocabulary.terms
        if term.channel in ("profile", "role", "style")
    ]
    heirs = [
        habitus.Vocabulary(
            uri=f"urn:x:{channel}s",
            channel=channel,
            terms=tuple(
                habitus.Term(value=f"my-{t.value}", specializes=(habitus.Weighted(term=t.id),))
                for t in built_in
                if t.channel == channel
            ),
        )
        for channel in ("profile", "role", "style")
    ]
    catalog = habitus.Catalog(vocabularies=heirs)

    def said(word):
        agent = habitus.resolve(habitus.compose(word, catalog=catalog), catalog=catalog)
        sections = build_prompt(agent).sections
        return agent.traits(), {s.key: [(p.label, p.text) for p in s.passages] for s in sections}

    for term in built_in:
        traits, sections = said(f"my-{term.value}")
        del sections[f"{term.channel}s"]
        assert (traits, sections) == said(term.id), term.id
