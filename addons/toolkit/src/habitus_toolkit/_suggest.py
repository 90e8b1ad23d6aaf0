"""From a description, or an agent's prose, to a personality."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import attrs

from habitus import Catalog, HabitusError, Problem, Term, load
from habitus.addon import CHANNELS, Block, Phrasebook, TermMatch, read_text
from habitus_toolkit._arguments import WrongValue, check_catalog, check_text
from habitus_toolkit._space import distance, position_if_sound

Matcher = Literal["words", "meaning"]
MATCHERS = ("words", "meaning")
MAX_LENGTH = 1_000_000

# A prompt with more terms than these shows each of them less.
_MOST_OF_A_FILE, _MOST_OF_OTHER_KINDS = 6, 2
# A file's term needs this share of the evidence that its first has, and more than a guess.
_LEAST_SHARE, _LEAST_EVIDENCE = 0.1, 0.65


@attrs.frozen(kw_only=True)
class Suggested:
    """A term, the `words` that gave it, and how much speaks for it, from 0 to 1.

    `opposes` is the better-supported term for which it was left out, if there is one.
    """

    term: Term
    words: tuple[str, ...]
    score: float
    opposes: Term | None = None


@attrs.frozen(kw_only=True)
class Suggestion:
    """The terms for one description or file.

    Attributes:
        text: The description, or the file's path.
        terms: The personality, best supported first. No two of its terms oppose.
        left_out: Terms that were found too, but oppose one of those or have too little support.
        unmatched: The clauses that gave no term.
    """

    text: str
    terms: tuple[Suggested, ...]
    left_out: tuple[Suggested, ...]
    unmatched: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form, in which the words of a term that was left out are unmatched."""
        return {
            "text": self.text,
            "terms": [
                {"term": found.term.id, "from": "; ".join(found.words), "score": found.score}
                for found in self.terms
            ],
            "unmatched": [*self.unmatched, *(w for found in self.left_out for w in found.words)],
        }


def suggest(
    text: str | os.PathLike[str],
    *,
    match: Matcher = "words",
    within: str | None = None,
    catalog: Catalog | None = None,
) -> Suggestion:
    """Return the terms for a description in English or, given a `Path`, for a file's prose.

    `match` is ``words``, or ``meaning`` to place more with a small model. `within` is the prefix
    or URI of the one vocabulary to take terms from.
    """
    catalog = check_catalog(catalog)
    if match not in MATCHERS:
        raise WrongValue(f"match must be 'words' or 'meaning', not {match!r:.80}.")
    prefix = None if within is None else _prefix(check_text("within", within), catalog)
    if isinstance(text, os.PathLike):
        name = file = os.fspath(text)
        prose = _prose(name, catalog)
    else:
        name, file = check_text("text", text), None
        prose = name
    if len(prose) > MAX_LENGTH:
        message = f"the text is over the limit of {MAX_LENGTH:,} characters. Shorten it."
        raise HabitusError(Problem(file=file, message=message, code="over-limit"))

    book = phrasebook(catalog, prefix)
    is_long = bool(file) or "\n" in prose.strip()
    matches, clauses = book.read(prose)
    unmatched = [clause.text for clause in clauses]
    if match == "meaning":
        from habitus_toolkit._by_meaning import by_meaning

        more, rest = by_meaning(clauses, book, None if matches or is_long else prose.strip())
        matches, unmatched = matches + more, [text for text, _, _ in rest]
    has_keyword = any(found.score > 0.5 for found in matches)
    if prefix and not has_keyword and (near := _nearest(prose, prefix, catalog)):
        matches = [near]
        known = set(near.words.split(", "))
        unmatched = [clause for clause in unmatched if not any(word in clause for word in known)]
    terms, left_out = _chosen(matches, book, is_long=is_long)
    return Suggestion(
        text=name,
        terms=tuple(terms),
        left_out=tuple(left_out),
        unmatched=tuple(dict.fromkeys(unmatched)),
    )


# Cached, as it reads every keyword of every term.
@functools.lru_cache(maxsize=2)
def phrasebook(catalog: Catalog, prefix: str | None = None) -> Phrasebook:
    chosen = [catalog.vocabulary(prefix)] if prefix else catalog.vocabularies
    return Phrasebook(chosen, prefer=prefix)


def is_data(path: str) -> bool:
    """Say whether a file is to be loaded as an agent, and not read as prose."""
    return path.partition("#")[0].lower().endswith((".yaml", ".yml", ".json", ".toml"))


def _prefix(name: str, catalog: Catalog) -> str:
    vocabulary = catalog.vocabulary(name)
    if vocabulary.channel not in (*CHANNELS, "axis"):
        raise WrongValue(f"{vocabulary.prefix} holds concepts, which are no part of a personality.")
    return vocabulary.prefix


def _prose(path: str, catalog: Catalog) -> str:
    """Return what a file's author wrote about the agent, without what Habitus wrote there."""
    if not is_data(path):
        text = read_text(path)
        for block in reversed(Block.all_in(text, path)):
            text = text[: block.start] + text[block.end :]
        return text
    agents = load(path, catalog=catalog)
    if len(agents) != 1:
        hint = f" Pick one, as in {path}#{agents[0].id}." if agents else ""
        raise HabitusError(Problem(file=path, message=f"this holds {len(agents)} agents.{hint}"))
    return "\n\n".join(filter(None, (agents[0].description, agents[0].briefing)))


def _chosen(
    matches: Sequence[TermMatch], book: Phrasebook, *, is_long: bool
) -> tuple[list[Suggested], list[Suggested]]:
    """Return the terms to keep and those to leave out.

    A description keeps its order. In a long text, the more ways a term is asked for, the better.
    """
    found: dict[Term, dict[str, TermMatch]] = {}
    for match in matches:
        found.setdefault(match.term, {}).setdefault(match.words.casefold(), match)
    total: Callable[[Iterable[float]], float] = sum if is_long else max
    evidence = {t: round(total(m.score for m in own.values()), 2) for t, own in found.items()}
    top = max([1, *evidence.values()])
    kept: list[Suggested] = []
    left_out: list[Suggested] = []
    for term in sorted(found, key=lambda term: -evidence[term]):
        rival = next((other.term for other in kept if book.opposes(term, other.term)), None)
        words = tuple(match.words for match in found[term].values())
        item = Suggested(
            term=term, words=words, score=round(evidence[term] / top, 2), opposes=rival
        )
        others = sum(other.term not in book.preferred for other in kept)
        is_crowded = (term not in book.preferred and others >= _MOST_OF_OTHER_KINDS) or (
            is_long
            and (
                len(kept) >= _MOST_OF_A_FILE
                or evidence[term] < max(_LEAST_SHARE * top, _LEAST_EVIDENCE)
            )
        )
        (left_out if rival or is_crowded else kept).append(item)
    return kept, left_out


def _nearest(prose: str, prefix: str, catalog: Catalog) -> TermMatch | None:
    """Return a vocabulary's nearest term, on the axes, to what the words suggest in the others."""
    placed = [
        (mention.words, position)
        for mention in phrasebook(catalog).mentions(prose)
        for term in mention.terms
        if mention.sure and not mention.negated and (position := position_if_sound(term, catalog))
    ]
    axes = {axis for _, position in placed for axis in position}
    distances = {
        term: sum(distance(position, other) for _, other in placed)
        for term in phrasebook(catalog, prefix).terms
        if axes & (position := position_if_sound(term, catalog)).keys() and not term.deprecated
    }
    if not distances:
        return None
    words = ", ".join(dict.fromkeys(words for words, _ in placed))
    return TermMatch(term=min(distances, key=distances.__getitem__), words=words, line=1, score=0.7)
