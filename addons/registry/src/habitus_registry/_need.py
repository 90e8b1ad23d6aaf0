"""What a request asks for: its words for the work, and its wishes for a personality."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

from habitus import Catalog, HabitusError, Term
from habitus.addon import Phrasebook

from ._conditions import Condition, parse_clause
from ._words import Phrase, content_words, phrase_of, stem

MAX_LENGTH = 10_000


class Wish(NamedTuple):
    """A preference, or a phrase of the request, with the terms that it names."""

    text: str
    terms: Sequence[Term] = ()
    phrase: Phrase = ()
    negated: bool = False
    condition: Condition | None = None
    words: tuple[str, ...] = ()
    """The words of the request that it stands for."""
    by_name: bool = False
    """Whether they are a term's own name or alias, and not just one of its keywords."""


class Need(NamedTuple):
    """A request. `words` are all that carry meaning, whether for work or for personality."""

    text: str
    words: Sequence[str]
    wishes: Sequence[Wish]

    @property
    def is_personal(self) -> bool:
        """Whether every word names or suggests a personality."""
        return bool(self.wishes) and not set(self.words) - _words_of(self.wishes)

    @property
    def work_words(self) -> list[str]:
        """The words that may name work. A negation applies to personality alone."""
        personal = self.is_personal
        taken = _words_of(
            [w for w in self.wishes if (personal and w.by_name) or self._is_refusal(w, personal)]
        )
        return [word for word in self.words if word not in taken]

    @staticmethod
    def _is_refusal(wish: Wish, personal: bool) -> bool:
        # "I can't find my plan" is about a plan, though "plan" suggests a personality too.
        return wish.negated and (wish.by_name or personal)

    def says(self, phrase: Phrase) -> bool:
        stems, wanted = tuple(map(stem, self.words)), len(phrase)
        return bool(phrase) and any(stems[at : at + wanted] == phrase for at in range(len(stems)))


def read_need(text: str, catalog: Catalog) -> Need:
    if not isinstance(text, str):
        raise HabitusError(f"the request must be text, not {type(text).__name__}.")
    if len(text) > MAX_LENGTH:
        raise HabitusError(f"the need is over the limit of {MAX_LENGTH:,} characters. Shorten it.")
    if not text.strip():
        return Need("", (), ())
    return Need(text, content_words(text), _wishes(text, catalog))


def preference(word: str, catalog: Catalog) -> Wish:
    if any(sign in word for sign in "<=>"):
        return Wish(word, condition=parse_clause(word, catalog))
    return Wish(word, [catalog.term(word)])


# Cached, as each request would go through every keyword of every term again.
@functools.lru_cache(maxsize=4)
def _phrasebook(catalog: Catalog) -> Phrasebook:
    return Phrasebook(catalog.vocabularies, stem=stem)


def _wishes(text: str, catalog: Catalog) -> list[Wish]:
    book = _phrasebook(catalog)
    wishes: dict[tuple[Phrase, bool], Wish] = {}
    for typed, terms, negated, named, sure in book.mentions(" ".join(text.casefold().split())):
        # The "short" of "a short flight" asks for no tone.
        if not (sure or named) and book.preferred.issuperset(terms):
            continue
        shown = f"not {typed}" if negated and not typed.startswith("un") else typed
        wish = Wish(f'"{shown}"', terms, phrase_of(typed), negated, None, (), named)
        if twin := wishes.get((wish.phrase, negated)):
            both = tuple(dict.fromkeys((*twin.terms, *terms)))
            wish = wish._replace(terms=both, by_name=named or twin.by_name)
        wishes[wish.phrase, negated] = wish._replace(words=tuple(content_words(typed)))
    return list(wishes.values())


def _words_of(wishes: Sequence[Wish]) -> set[str]:
    return {word for wish in wishes for word in wish.words}
