"""From a user's own words to terms, by what the terms' data says of them."""

from __future__ import annotations

import collections
import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import attrs

from habitus import Term, Vocabulary
from habitus._builtin.suggesting import english
from habitus._builtin.suggesting.english import Sentence, Word
from habitus._builtin.suggesting.phrases import LEAST, Hit, Phrase, Phrases, find, stands_alone
from habitus._kernel import FACETED, sentences_of
from habitus.addon import fold_key, fold_word

_OTHER_KIND, _BY_PROSE = 0.6, 0.5
_SHORT_CLAUSE, _MANY_KEYWORDS = 3, 20


@attrs.frozen(kw_only=True)
class TermMatch:
    """Some words that suggest a term.

    Attributes:
        term: What they ask for. For "not verbose", that is the opposite of verbose.
        words: The words, as they were written.
        line: The line that they start on, counted from 1.
        score: How sure the match is, from 0 to 1.
    """

    term: Term
    words: str
    line: int
    score: float


class Mention(NamedTuple):
    """Some `words`, and all the `terms` that they name or suggest, unless they are `negated`.

    `named` says that they are a term's name, and `sure` that they are used of an agent.
    """

    words: str
    terms: tuple[Term, ...]
    negated: bool
    named: bool
    sure: bool


class Reading(NamedTuple):
    """What a text asks for, and the clauses that gave no term. Both are in the text's order."""

    matches: list[TermMatch]
    unmatched: list[Sentence]


class Phrasebook:
    """Finds the terms of some vocabularies in English prose.

    Args:
        vocabularies: Where the terms come from. Concepts are left out.
        prefer: The prefix of the vocabulary whose keywords count wherever they stand. By default,
            those of every faceted channel do. Other terms' keywords are often words for work, so
            they count only in a list of traits, and only where no preferred term has them.
        stem: What cuts the endings of a word in lower case.
    """

    def __init__(
        self,
        vocabularies: Iterable[Vocabulary],
        *,
        prefer: str | None = None,
        stem: Callable[[str], str] = english.stem,
    ) -> None:
        self._vocabularies = {v.prefix: v for v in vocabularies if v.channel != "concept"}
        self._stem = stem
        self.terms = [term for v in self._vocabularies.values() for term in v.terms]
        self.preferred = frozenset(
            t for t in self.terms if (t.prefix == prefer if prefer else t.channel in FACETED)
        )
        self._phrases = Phrases(self.terms, self.preferred, stem)

    def read(self, text: str) -> Reading:
        """Return the terms that a description or an agent's prose asks for."""
        reading, sentences = Reading([], []), list(english.sentences(text))
        for sentence in sentences:
            words = english.read(sentence.text, sentence.negated, self._stem)
            # A list of traits has short clauses. In a long text, so has a list of duties.
            kinds = collections.Counter(word.kind for word in words)
            is_list = kinds["word"] <= _SHORT_CLAUSE * (kinds["stop"] + 1)
            alone = is_list and len(sentences) == 1
            is_bare = alone and kinds["word"] <= kinds["stop"] + 2
            found = self._wanted(words, is_list=is_list, alone=alone)
            covered = {at for _, first, last, _ in found for at in range(first, last + 1)}
            for clause in _clauses(words, covered):
                if guess := self._by_prose([words[at] for at in clause], is_bare=is_bare):
                    found.append((guess, clause[0], clause[-1], _BY_PROSE))
                else:
                    shown = sentence.text[words[clause[0]].start : words[clause[-1]].end]
                    negated = any(words[at].negated for at in clause)
                    reading.unmatched.append(Sentence(_plain(shown), sentence.line, negated))
            line, seen = sentence.line, 0
            for term, first, last, score in sorted(found, key=lambda match: match[1]):
                line += sentence.text.count("\n", seen, seen := words[first].start)
                shown = _quoted(sentence, words, first, last)
                reading.matches.append(TermMatch(term=term, words=shown, line=line, score=score))
        return reading

    def mentions(self, text: str) -> Iterator[Mention]:
        """Yield every name and keyword in a text, wherever it stands and with nothing preferred."""
        for sentence in english.sentences(text):
            words = english.read(sentence.text, sentence.negated, self._stem)
            for hits in self._hits(words):
                best = hits[0]
                first, last = best.places[0], best.places[-1]
                bare = sentence.text[words[first].start : words[last].end]
                yield Mention(
                    bare if best.negated else _quoted(sentence, words, first, last),
                    tuple(dict.fromkeys(hit.phrase.term for hit in hits)),
                    best.negated,
                    named=any(hit.phrase.named for hit in hits),
                    sure=best.score >= LEAST,
                )

    def wordings(self, term: Term) -> list[tuple[str, bool]]:
        """Return the ways in which a term's data says it, each with whether it has a negation.

        Each of a keyword's alternatives is in one of them, but not each combination.
        """
        texts = [term.label, *term.aliases, term.description]
        texts += [habit.text for habit in sentences_of(term)]
        for keyword in term.keywords:
            slots = [word.split("|") for word in keyword.removeprefix("is ").split()]
            turns = range(max(map(len, slots), default=0))
            texts += [" ".join(slot[turn % len(slot)] for slot in slots) for turn in turns]
        distinct = dict.fromkeys(filter(None, texts))
        return [(text, any(word.negated for word in english.read(text))) for text in distinct]

    def opposite(self, term: Term) -> Term | None:
        """Return the term at the other end of a term's facet, or else the one that it opposes."""
        own = self._vocabularies[term.prefix].terms if term.facets or term.habits else ()
        others = [other for other in own if not other.deprecated and self.opposes(term, other)]
        poles = [
            other for other in others if term.facets and other.facets.keys() == term.facets.keys()
        ]
        found = poles or others
        return found[0] if len(found) == 1 else None

    def opposes(self, a: Term, b: Term) -> bool:
        """Say whether two terms differ in a stance, or are rivals for one place in an agent."""
        ours, theirs = _sides(a), _sides(b)
        return any(ours[topic] != theirs[topic] for topic in ours.keys() & theirs.keys())

    def to_dict(self) -> dict[str, Any]:
        """Return all that it knows as JSON data, for a reader in another language."""
        return {
            "grammar": {name: sorted(words) for name, words in english.GRAMMAR.items()},
            "reach": english.REACH,
            "phraseFields": list(Phrase._fields),
            "pairs": english.PAIRS,
            "endings": [list(rule) for rule in english.ENDINGS],
            "preferred": [term.id for term in self.terms if term in self.preferred],
            "opposites": {t.id: other.id for t in self.terms if (other := self.opposite(t))},
            "sides": {term.id: _sides(term) for term in self.terms},
            "phrases": [
                [p.term.id, p.text, [sorted(slot) for slot in p.slots], list(p.negated), *p[4:]]
                for p in self._phrases
                if not p.term.deprecated
            ],
            "prose": [[term.id, sorted(words), least] for term, words, least in self._prose],
        }

    def _hits(self, words: list[Word]) -> list[list[Hit]]:
        """Return the phrases that get each stretch of words, best first. The longest win."""
        hits: list[Hit | None] = []
        for at, word in enumerate(words):
            starting = self._phrases.starting(word)
            hits += [find(phrase, words, at) for phrase in starting]
            if not starting and word.text.startswith("un"):
                plain = self._phrases.starting(word._replace(stem=self._stem(word.text[2:])))
                single = (p for p in plain if len(p.slots) == 1 and p.named)
                hits += [find(phrase, words, at, undone=True) for phrase in single]

        def merit(hit: Hit) -> tuple[int, float, bool, int]:
            # An exact spelling beats a shared stem: "direct" is not "directed".
            spelt = words[hit.places[0]].text == hit.phrase.text
            return -len(hit.places), -hit.score, not spelt, hit.phrase.rank

        groups: list[list[Hit]] = []
        taken: dict[tuple[bool, int], list[Hit]] = {}
        for hit in sorted(filter(None, hits), key=merit):
            keys = [(hit.phrase.term in self.preferred, place) for place in hit.places]
            group = next((taken[key] for key in keys if key in taken), None)
            if group is None:
                groups.append(group := [hit])
                taken |= dict.fromkeys(keys, group)
            elif group[0][1:3] == hit[1:3] and merit(group[0])[2] == merit(hit)[2]:
                group.append(hit)
        return sorted(groups, key=lambda group: group[0].places)

    def _wanted(
        self, words: list[Word], *, is_list: bool, alone: bool
    ) -> list[tuple[Term, int, int, float]]:
        """Return each term that a sentence asks for, with its first and last word and its score."""
        live = ([h for h in hits if not h.phrase.term.deprecated] for hits in self._hits(words))
        hits = [group[0] for group in live if group and group[0].score >= LEAST]
        # A doubtful word, as in "dry delivery" and "dry run", counts only if it comes first.
        hits = [hit for hit in hits if hit.score > 0.5 or hit.places[0] == 0]
        chosen = [hit for hit in hits if hit.phrase.term in self.preferred]
        taken = {place for hit in chosen for place in hit.places}
        others = [h for h in hits if taken.isdisjoint(h.places) and stands_alone(words, h.places)]
        length = sum(word.kind == "word" for word in words)
        all_traits = alone and 2 * sum(len(hit.places) for hit in others) >= length
        is_trait = all_traits or (is_list and chosen)
        chosen += [
            hit._replace(score=hit.score * (1 if hit.phrase.named else _OTHER_KIND))
            for hit in others
            if is_trait or hit.phrase.named
        ]
        return [
            (term, hit.places[0], hit.places[-1], round(hit.score, 2))
            for hit in chosen
            if (term := self.opposite(hit.phrase.term) if hit.negated else hit.phrase.term)
        ]

    @functools.cached_property
    def _prose(self) -> list[tuple[Term, set[str], int]]:
        """Each description's words and each preferred habit's, with how many a clause must share.

        A term with many keywords has said how it is asked for, so its prose counts for less.
        """
        found = []
        for term in (term for term in self.terms if not term.deprecated):
            habits = sentences_of(term) if term in self.preferred else ()
            for text, least in ((term.description, 1), *((habit.text, 2) for habit in habits)):
                keys = _keys(english.read(text, stem=self._stem))
                found.append((term, keys, 3 if term.keywords[_MANY_KEYWORDS:] else least))
        return found

    @functools.cached_property
    def _prose_with(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for index, (_, keys, _) in enumerate(self._prose):
            for key in keys:
                found.setdefault(key, []).append(index)
        return found

    def _by_prose(self, words: list[Word], *, is_bare: bool) -> Term | None:
        """Return the one term whose description or habit has most of a clause's words.

        One word will do only if the whole text `is_bare`, with about a word to each clause.
        """
        keys = _keys(words)
        counts = collections.Counter(i for key in keys for i in self._prose_with.get(key, ()))
        most = max(counts.values(), default=0)
        best = [self._prose[index] for index, count in counts.items() if count == most]
        terms = {term for term, _, _ in best}
        enough = (most > 1 or is_bare) and any(most >= least for _, _, least in best)
        return best[0][0] if enough and len(terms) == 1 and 3 * most >= 2 * len(keys) else None


def _keys(words: list[Word]) -> set[str]:
    grammar = english.GRAMMAR["resets"] | english.GRAMMAR["sequels"]
    return {"-" * w.negated + w.stem for w in words if w.kind == "word" and w.text not in grammar}


def _clauses(words: list[Word], covered: set[int]) -> Iterator[list[int]]:
    """Yield the places of each clause that has no match. Beside a match, "and" ends one too."""

    def parts(places: Iterable[int], ends: Callable[[Word], bool]) -> list[list[int]]:
        grouped = itertools.groupby(places, lambda at: ends(words[at]))
        return [list(part) for is_end, part in grouped if not is_end]

    for clause in parts(range(len(words)), lambda word: word.kind == "stop"):
        whole = covered.isdisjoint(clause)
        for part in [clause] if whole else parts(clause, lambda word: word.text == "and"):
            if covered.isdisjoint(part) and any(words[at].kind == "word" for at in part):
                yield part[words[part[0]].text in ("and", "or") :]


def _quoted(sentence: Sentence, words: list[Word], first: int, last: int) -> str:
    """Return a match's words, from the negation that holds for them if there is one."""
    start = first
    while start and words[start].negated and first - start < 2 * english.REACH:
        start -= 1
    start += words[start].kind == "stop"
    last += last + 1 < len(words) and words[last].negated and words[last + 1].text == "free"
    return _plain(sentence.text[words[start].start : words[last].end])


def _plain(text: str) -> str:
    return " ".join(text.replace("*", "").split())


# Cached, as each term is held against many.
@functools.lru_cache(maxsize=4096)
def _sides(term: Term) -> dict[str, list[str]]:
    """Return the sides that a term takes: in its sentences, on its facet, and on its axis."""
    taken = [(fold_key(t), fold_word(side)) for h in term.habits for t, side in h.stance.items()]
    if len(term.facets) == 1:
        taken += [(f"{term.prefix} {facet}", pole) for facet, pole in term.facets.items()]
    if term.axis:
        taken.append((fold_key(term.axis), fold_word(term.value)))
    # A term that stands for a whole profile leaves no room for another of the same vocabulary.
    for target in term.expands_to:
        home, colon, _ = target.term.partition(":")
        taken.append((f"{home if colon else term.prefix} profile", term.id))
    if term.channel == "profile" and not term.expands_to:
        taken.append((f"{term.prefix} profile", ""))
    # Sentences on limits oppose only a descriptor's hard limits.
    topics = sorted({topic for topic, _ in taken} - {"limits"})
    return {topic: sorted({side for t, side in taken if t == topic}) for topic in topics}
