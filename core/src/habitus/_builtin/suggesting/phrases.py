"""The phrases that name or suggest a term, and finding one among a sentence's words."""

from __future__ import annotations

import functools
from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple

from habitus import Term
from habitus._builtin.suggesting.english import GRAMMAR, Word, describes, read, spelt

LEAST = 0.4
"""A score below this is no reason to suggest a term."""

_QUOTED, _TURNED, _PER_GAP, _NEGATED = 0.6, 0.85, 0.05, 0.2
_KEPT_ENDINGS = ("ed", "ing", "ly", "ness")
# A phrase with one of these keeps its order: "backs down" is not "down the back".
_PARTICLES = {"in", "on", "at", "up", "down", "out", "off", "back", "first", "only", "just", "no"}
_PARTICLES |= {"before", "after", "over", "with", "by", "ahead", "so", "why", "like", "as", "one"}
# Other fillers are optional, but "don't humour me" is not "no humour".
_SPEAKER = {"me", "i", "i'm"}
_PARTICLES |= {"if", "when", "what", "how", *_SPEAKER}


class Phrase(NamedTuple):
    """One of a term's names or keywords.

    Attributes:
        term: The term.
        text: Its words as they are spelt, without fillers.
        slots: The stems that may stand in each place.
        negated: Whether each place is negated.
        named: Whether it is a name, and not a keyword.
        guarded: Whether it counts only where it describes the agent.
        gaps: How many other words may come between its own.
        crosses: Whether a comma or another stop may.
        score: What it counts for.
        rank: Where it comes among the term's phrases.
    """

    term: Term
    text: str
    slots: tuple[frozenset[str], ...]
    negated: tuple[bool, ...]
    named: bool
    guarded: bool
    gaps: int
    crosses: bool
    score: float
    rank: int


class Hit(NamedTuple):
    """A phrase at some `places` of a sentence. `negated` says that the sentence denies it."""

    phrase: Phrase
    places: tuple[int, ...]
    negated: bool
    score: float


class Phrases:
    """Some terms' names and keywords. One is parsed only when a text has one of its words."""

    def __init__(
        self, terms: Iterable[Term], preferred: Container[Term], stem: Callable[[str], str]
    ) -> None:
        self._preferred, self._stem = preferred, stem
        self._sources: list[tuple[Term, str, int]] = []
        for term in terms:
            names = (name.lower().replace("-", " ") for name in (term.id, *term.words))
            self._sources += [(term, name, 0) for name in dict.fromkeys(names)]
            self._sources += [(term, text, rank) for rank, text in enumerate(term.keywords, 1)]
        self._having: dict[str, dict[int, None]] = {}
        for index, (_, text, _) in enumerate(self._sources):
            for word in spelt(text):
                if word not in GRAMMAR["negations"] or word == text:
                    self._having.setdefault(stem(word), {})[index] = None
        self._parsed = functools.cache(self._parse)
        self._starting: dict[str, list[Phrase]] = {}

    def __iter__(self) -> Iterator[Phrase]:
        return (phrase for index in range(len(self._sources)) for phrase in self._parsed(index))

    def starting(self, word: Word) -> list[Phrase]:
        """Return those whose first place a word fits."""
        if word.stem not in self._having or word.text.endswith("n't"):
            return []
        if word.stem not in self._starting:
            phrases = (p for index in self._having[word.stem] for p in self._parsed(index))
            self._starting[word.stem] = [p for p in phrases if word.stem in p.slots[0]]
        return self._starting[word.stem]

    def _parse(self, index: int) -> list[Phrase]:
        term, text, rank = self._sources[index]
        every = read(text, stem=self._stem)
        words = [word for word in every if word.kind == "word"]
        if not words or len(text) < 2 or text.isdigit():
            return []
        # Only a preferred term's keywords are found with other words between.
        loose = term in self._preferred and rank > 0 and "-" not in text
        # Without its fillers, "to the point" would be any point.
        if len(words) == 1 and not (words[0].negated or every[0].text == "is"):
            words, loose = every, False
        else:
            words = [word for word in every if word.kind == "word" or word.text in _SPEAKER]
        phrase = Phrase(
            term,
            " ".join(word.text for word in words),
            tuple(frozenset(map(self._stem, word.text.split("|"))) for word in words),
            tuple(word.negated for word in words),
            named=not rank,
            guarded=every[0].text == "is" or (not rank and len(every) == 1),
            gaps=len(words) * loose,
            crosses=any(word.kind == "stop" for word in every),
            score=1.0,
            rank=rank,
        )
        if len(words) == 1:  # Each alternative has an ending of its own.
            forms = phrase.text.split("|")
            return [phrase._replace(text=f, slots=(frozenset([self._stem(f)]),)) for f in forms]
        # "Short answers" is also "keep answers short".
        plain = len(words) == 2 and not (phrase.crosses or phrase.guarded)
        if loose and plain and _PARTICLES.isdisjoint(w.text.partition("|")[0] for w in words):
            return [phrase, phrase._replace(slots=phrase.slots[::-1], gaps=1, score=_TURNED)]
        return [phrase]


def find(phrase: Phrase, words: list[Word], at: int, *, undone: bool = False) -> Hit | None:
    """Return the phrase as found from a word that fits its first place, if it is there.

    `undone` says that the word fits only without its prefix "un".
    """
    denied = words[at].negated != phrase.negated[0]
    places, gaps = [at], 0
    for slot, negated in zip(phrase.slots[1:], phrase.negated[1:], strict=True):
        for place in range(places[-1] + 1, len(words)):
            word = words[place]
            if word.stem in slot and (word.negated != negated) == denied:
                places.append(place)
                break
            gaps += word.kind == "word"
            if gaps > phrase.gaps or (word.kind == "stop" and not phrase.crosses):
                return None
        else:
            return None
    # "Flatters" is not the opposite of "doesn't flatter": no term asks for a fault. And in "never
    # use your wit to wound", the negation is too far away to be about wit.
    is_far = words[at].negated and words[at].distance > 1 and (denied or len(places) == 1)
    if is_far or (denied and phrase.negated[0]):
        return None
    score = phrase.score - _PER_GAP * gaps - _NEGATED * (denied != undone)
    # "Composed" and "lively" are adjectives, which "compose" and "live" are not.
    ending = next((end for end in _KEPT_ENDINGS if phrase.text.endswith(end)), "")
    is_other_form = len(places) == 1 and not phrase.negated[0] and ending not in words[at].text
    if is_other_form or (phrase.guarded and words[at].text.endswith("ed") and ending != "ed"):
        score = 0
    elif phrase.guarded:
        score *= describes(words, at, places[-1])
    # In "gently mocking", the second word is the trait.
    if words[at].text.endswith("ly") and any(w.kind == "word" for w in words[at + 1 : at + 2]):
        score -= _PER_GAP * bool(score)
    if words[at].quoted and not words[at].negated:  # It is more likely a sample than a wish.
        score *= _QUOTED
    return Hit(phrase, tuple(places), denied != undone, round(score, 2))


def stands_alone(words: list[Word], places: tuple[int, ...]) -> bool:
    """Say whether some words describe the agent, and are not followed by a subject of work."""
    after = words[places[-1] + 1 : places[-1] + 2]
    goes_on = any(word.text in ("in", "at", "with", "by") for word in after)
    return describes(words, places[0], places[-1]) == 1 and not goes_on
