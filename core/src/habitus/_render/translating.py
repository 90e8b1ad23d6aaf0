"""An agent and its catalogue in another language.

Hooks and formats are given these in place of the originals, so a plugin that takes its words from
its terms and its vocabulary's `texts` is translated with no code of its own.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from habitus._agent.resolved import Agent, AxisValue, WeightedTerm
from habitus._files.folding import fold_word
from habitus._frozen import FrozenMap
from habitus._problems import Problem, moved
from habitus._render.matching import Place, example_place, habit_place, match
from habitus._render.words import ENGLISH, ENGLISH_FILE, LANGUAGES, Words
from habitus._vocabulary.catalog import Catalog, contents_of, host_of, lookup_of
from habitus._vocabulary.terms import Example, Habit, Term, Vocabulary
from habitus._vocabulary.translations import (
    CORE,
    Translation,
    label_translations,
    language_tag,
    read_translation,
)


def translations_in(catalog: Catalog) -> tuple[Translation, ...]:
    """Return the core's translations, the plugins' and the user's, in that order."""
    paths = sorted(set(LANGUAGES.glob("*.yaml")) - {ENGLISH_FILE})
    others = contents_of(catalog).translations
    own = (read_translation(path, host_of(catalog)) for path in paths)
    return (*own, *others.installed, *others.named)


def target_of(translation: Translation, catalog: Catalog) -> str | Problem:
    """Return `CORE` or the prefix of the vocabulary that a file translates, or why neither."""
    if fold_word(translation.translates) == CORE:
        return CORE
    lookup = lookup_of(catalog)
    if listing := lookup.listing(translation.translates):
        return listing.prefix
    place = translation.source.problem("", ("translates",))
    return moved(lookup.no_vocabulary(translation.translates), place)


class Language:
    """All that one catalogue has in one language. A vocabulary is translated on first use.

    Attributes:
        tag: The language, as `language_tag` spells it.
        original: The catalogue as it is written.
        files: The translations of the core and of each vocabulary, by prefix; the last wins.
        titles: The titles of the vocabularies' and plugins' sections, by key.
        faults: What is wrong with the files that the user named.
    """

    def __init__(self, original: Catalog, tag: str) -> None:
        self.tag, self.original = tag, original
        self.files: dict[str, list[Translation]] = {}
        self.titles: dict[str, str] = {}
        self.faults: list[Problem] = []
        named = {id(file) for file in contents_of(original).translations.named}
        fitting = [file for file in translations_in(original) if self._fits(file.language)]
        for file in sorted(fitting, key=lambda file: (id(file) in named, len(file.language))):
            target = target_of(file, original)
            if isinstance(target, Problem):
                # A plugin may translate vocabularies that aren't installed.
                self.faults += [target] if id(file) in named else []
                continue
            self.files.setdefault(target, []).append(file)
            if target != CORE:
                self.titles |= {key: title for key, title in file.sections.items() if title}
            if id(file) in named:
                self.faults += match(file, self.source(target))[1]
        self.texts = functools.cache(self._texts)
        self.vocabulary = functools.cache(self._vocabulary)
        self._terms = functools.cache(lambda p: {t.value: t for t in self.vocabulary(p).terms})

    def _fits(self, language: str) -> bool:
        """Say whether text in that language serves: ``de`` does for ``de-AT``."""
        return f"{self.tag}-".startswith(f"{language_tag(language)}-")

    def source(self, target: str) -> Vocabulary | None:
        """Return the original of a target; None for the core."""
        return None if target == CORE else self.original.vocabulary(target)

    def _texts(self, target: str) -> dict[Place, str]:
        source, found = self.source(target), dict[Place, str]()
        labels = label_translations(source) if source else []
        for file in (*labels, *self.files.get(target, ())):
            if self._fits(file.language):
                found |= match(file, source)[0]
        return found

    @functools.cached_property
    def words(self) -> Words:
        """The core's own words."""
        found = self.texts(CORE)
        return Words(
            _table(ENGLISH.titles, found, "sections"), _table(ENGLISH.texts, found, "texts")
        )

    @functools.cached_property
    def axes(self) -> Mapping[str, str]:
        """Each axis's key and label."""
        labels = self.original.axes
        for target in self.files:
            if any(file.axes for file in self.files[target]):
                labels = _table(labels, self.texts(target), "axes")
        return labels

    def _vocabulary(self, prefix: str) -> Vocabulary:
        vocabulary = self.original.vocabulary(prefix)
        if prefix == CORE or not (found := self.texts(prefix)):
            return vocabulary
        return attrs.evolve(
            vocabulary,
            name=found.get(Place("name"), vocabulary.name),
            neutral={facet: _habit(h, found) for facet, h in vocabulary.neutral.items()},
            texts=_table(vocabulary.texts, found, "texts"),
            terms=tuple(_term(term, found) for term in vocabulary.terms),
        )

    def term(self, term: Term) -> Term:
        """Return a term with its translated words."""
        return self._terms(term.prefix).get(term.value, term)

    def shares(self, shares: Iterable[WeightedTerm]) -> tuple[WeightedTerm, ...]:
        """Return weighted terms with their translated words."""
        return tuple(attrs.evolve(share, term=self.term(share.term)) for share in shares)


def _table(
    table: Mapping[str, str], found: Mapping[Place, str], field: str, term: str = ""
) -> Mapping[str, str]:
    return FrozenMap({key: found.get(Place(field, key, term), text) for key, text in table.items()})


def _habit(habit: Habit, found: Mapping[Place, str], term: str = "") -> Habit:
    return attrs.evolve(habit, text=found.get(habit_place(habit.text, term), habit.text))


def _term(term: Term, found: Mapping[Place, str]) -> Term:
    value = fold_word(term.value)
    habits = tuple(_habit(habit, found, value) for habit in term.habits)
    behavior = found.get(Place("behavior", term=value), term.behavior)

    def said(text: str) -> str:
        return found.get(example_place(text, value), text)

    return attrs.evolve(
        term,
        label=found.get(Place("label", term=value), term.label),
        short=found.get(Place("short", term=value), term.short),
        habits=habits,
        examples=tuple(
            Example(user=said(e.user), assistant=said(e.assistant)) for e in term.examples
        ),
        behavior=behavior if habits == term.habits else " ".join(h.text for h in habits),
        texts=_table(term.texts, found, "texts", value),
    )


@attrs.frozen(eq=False, repr=False)
class TranslatedCatalog(Catalog):
    """A catalogue that finds terms by their original words, and returns them translated."""

    language: Language

    @property
    def words(self) -> Words:
        return self.language.words

    @property
    def axes(self) -> Mapping[str, str]:
        return self.language.axes

    @property
    def vocabularies(self) -> tuple[Vocabulary, ...]:
        return tuple(self.vocabulary(listing.prefix) for listing in lookup_of(self).listings)

    def vocabulary(self, name: str) -> Vocabulary:
        return self.language.vocabulary(self.language.original.vocabulary(name).prefix)

    def find(self, word: str, **narrowing: Any) -> Term | None:
        term = self.language.original.find(word, **narrowing)
        return term and self.language.term(term)

    def expansion(self, term: Term | str) -> tuple[tuple[Term, float], ...]:
        parts = self.language.original.expansion(term)
        return tuple((self.language.term(part), weight) for part, weight in parts)


@attrs.frozen(kw_only=True)
class TranslatedAgent(Agent):
    """An agent whose terms are translated. `original` is the agent as it was resolved."""

    original: Agent = attrs.field(eq=False, repr=False)
    language: Language = attrs.field(eq=False, repr=False)

    @property
    def inherited(self) -> tuple[WeightedTerm, ...]:
        return self.language.shares(self.original.inherited)


@functools.lru_cache(maxsize=32)  # It reads and matches every translation file.
def catalog_in(catalog: Catalog, tag: str) -> TranslatedCatalog:
    """Return a catalogue in the language with this tag."""
    if isinstance(catalog, TranslatedCatalog):
        return catalog_in(catalog.language.original, tag)
    return TranslatedCatalog(contents_of(catalog), Language(catalog, tag))


def agent_in(agent: Agent, tag: str) -> Agent:
    """Return an agent in the language with this tag. Its weights and stances don't change."""
    if isinstance(agent, TranslatedAgent):
        if agent.language.tag == tag:
            return agent
        agent = agent.original
    catalog = catalog_in(agent.catalog, tag)
    language = catalog.language

    def translated(value: Any) -> Any:
        if isinstance(value, Term):
            return language.term(value)
        if isinstance(value, WeightedTerm | AxisValue):
            return attrs.evolve(value, term=translated(value.term))
        if isinstance(value, Mapping):
            return FrozenMap({key: translated(item) for key, item in value.items()})
        return tuple(map(translated, value)) if type(value) is tuple else value

    fields = {f.name: translated(getattr(agent, f.name)) for f in attrs.fields(Agent)}
    fields["catalog"] = catalog
    return TranslatedAgent(**fields, original=agent, language=language)
