"""What a term has beyond its sentences: examples for when it is turned up, and house words."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from habitus._agent.resolved import Agent
from habitus._render.sections import Passage, Section, Yielded, saying
from habitus._render.words import words_of
from habitus._vocabulary.terms import Habit

EMPHASIS, HOUSE_WORDS = "emphasis", "house-words"
_PRIORITIES = {EMPHASIS: 67, HOUSE_WORDS: 95}


def emphasised(agent: Agent, sections: Sequence[Section]) -> list[Section]:
    """Move each emphasised term to a last section, where all of its sentences are said."""
    moved = {term: Passage.of(term, label=term.label) for term in agent.emphasis}
    kept = []
    for section in sections:
        taken = {p.term: p for p in section.passages if p.term and p.label and p.term in moved}
        moved |= taken
        if rest := [passage for passage in section.passages if passage not in taken.values()]:
            kept.append(attrs.evolve(section, passages=rest))
    passages = []
    for passage in moved.values():
        habits = [attrs.evolve(habit, detail="brief") for habit in passage.habits]
        passages.append(attrs.evolve(saying(passage, habits) if habits else passage, bullet=False))
    return kept + _section(EMPHASIS, [passage for passage in passages if passage.text], agent)


def with_examples(agent: Agent, section: Section, yielded: Sequence[Yielded]) -> Section:
    """Follow each term with its examples, unless they would show a sentence that it has lost."""
    words, losers = words_of(agent.catalog), {item.source for item in yielded}
    passages = []
    for passage in section.passages:
        passages.append(passage)
        for example in (
            passage.term.examples if passage.term and passage.term.id not in losers else ()
        ):
            text = words.say("example", user=example.user, assistant=example.assistant)
            passages.append(_whole(text))
    return attrs.evolve(section, passages=passages)


def house_words(agent: Agent) -> list[Section]:
    """Return the section on the words that an agent's terms, and their ancestors, rule out."""
    terms = [
        term
        for share in (*agent.shares(stated=True), *agent.shares())
        for term in (
            share.term,
            *(agent.catalog.ancestors(share.term) if share.term.specializes else ()),
        )
        if term.avoid or term.prefer
    ]
    if not terms:
        return []
    words = words_of(agent.catalog)
    prefer = {word: better for term in reversed(terms) for word, better in term.prefer.items()}
    avoid = {f'"{word}"': None for term in terms for word in term.avoid if word not in prefer}

    said = [words.say("avoid", items=words.join(avoid))] if avoid else []
    said += [words.say("prefer", word=word, better=better) for word, better in prefer.items()]
    return _section(HOUSE_WORDS, [_whole(text) for text in said], agent)


def _whole(text: str) -> Passage:
    """Return a list item that shortening never cuts in two."""
    return Passage(text=text, bullet=True, habits=[Habit(text=text)])


def _section(key: str, passages: Sequence[Passage], agent: Agent) -> list[Section]:
    title = words_of(agent.catalog).titles[key]
    return (
        [Section(key=key, title=title, passages=passages, priority=_PRIORITIES[key])]
        if passages
        else []
    )
