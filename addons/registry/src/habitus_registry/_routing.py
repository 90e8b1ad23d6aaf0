"""Ranking agents for a need, with the reasons."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Unpack

import attrs

from habitus import Catalog, Descriptor, HabitusError, Term, resolve
from habitus.addon import catalog_or_default, join_words, warn

from ._conditions import (
    Condition,
    Filters,
    Words,
    check_doubts,
    conditions_of,
    listed,
    parse_clause,
)
from ._facts import ONE, Fact, facts_of, stored_facts
from ._fit import Candidate, Fit
from ._words import Phrase, lexicon, mentions, terms_of

# A filter's grade (quality, nearness in the hierarchy, confidence) only separates near equals.
_FILTER = 0.1
_MAX_NEED = 10_000


@attrs.frozen(kw_only=True)
class Match:
    """An agent that fits a need.

    Attributes:
        score: The sum of what its reasons add. Compare it only within one routing.
        reasons: One sentence for each part of the need that it answers.
    """

    descriptor: Descriptor
    score: float
    reasons: tuple[str, ...]

    @property
    def agent_id(self) -> str:
        """Its descriptor's id."""
        return self.descriptor.id

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {
            "agentId": self.agent_id,
            "name": self.descriptor.name,
            "url": self.descriptor.url,
            "score": self.score,
            "reasons": list(self.reasons),
        }


@attrs.frozen(kw_only=True)
class Routing:
    """The answer to a need.

    Attributes:
        matches: Best first, and equal scores in order of id. It may be empty.
        ignored: The words that no vocabulary and no agent knows.
        message: Why nothing matches, or that the words played no part; otherwise None.
    """

    matches: tuple[Match, ...]
    ignored: tuple[str, ...]
    message: str | None


class _Wish(NamedTuple):
    """A preference, or a phrase of the need, with the terms that it names."""

    text: str
    terms: Sequence[Term] = ()
    phrase: Phrase = ()
    negated: bool = False
    condition: Condition | None = None


def route(
    agents: Iterable[Descriptor],
    words: str = "",
    *,
    prefer: Words = None,
    limit: int | None = None,
    catalog: Catalog | None = None,
    **filters: Unpack[Filters],
) -> Routing:
    """Rank agents for a need.

    `filters` are those of `Registry.find`, and an agent must pass them all. `prefer` (terms, or
    conditions as in `where`) and `words` decide the order. Without a filter, an agent that answers
    none of them is left out.
    """
    catalog = catalog_or_default(catalog)
    conditions = conditions_of(filters, catalog)
    wishes = [_preference(word, catalog) for word in listed(prefer)]
    if not (conditions or wishes or words.strip()):
        raise HabitusError("say what is needed: in words, as a preference, or with a filter.")
    if len(words) > _MAX_NEED:
        raise HabitusError(f"the need is over the limit of {_MAX_NEED:,} characters. Shorten it.")
    if limit is not None and limit < 0:
        raise HabitusError(f"the limit must be 0 or more, not {limit}.")
    everyone = [_candidate(descriptor, catalog) for descriptor in agents]
    personal = wishes or words or any(c.part == "personality" for c in conditions)
    if personal and (lost := sorted(c.descriptor.id for c in everyone if c.agent is None)):
        warn(left_out(lost))

    def occurs(facts: Sequence[Fact]) -> bool:
        return any(fact in c.facts.personality for c in everyone for fact in facts)

    if everyone:
        check_doubts([*conditions, *(w.condition for w in wishes if w.condition)], occurs, catalog)
    passing = [c for c in everyone if all(condition.holds(c.facts) for condition in conditions)]
    understood, ignored = _read(words, passing, catalog)
    found = (_match(candidate, conditions, wishes + understood) for candidate in passing)
    matches = sorted(filter(None, found), key=lambda match: (-match.score, match.agent_id))

    message = None
    if not passing:
        asked = [condition.text for condition in conditions if condition.text]
        message = f"no agent has {join_words(asked)}." if asked else "there are no agents."
    elif words.strip() and not understood:
        message = (
            f"no vocabulary and no agent knows the words {words!r}. "
            "`habitus vocab show NAME` lists a vocabulary's terms."
        )
    elif not matches:
        message = f"no agent fits {join_words(wish.text for wish in wishes + understood)}."
    return Routing(matches=tuple(matches[:limit]), ignored=tuple(ignored), message=message)


def left_out(names: Sequence[str]) -> str:
    """Word the warning for agents whose personality can't be read."""
    shown = [*map(repr, names[:5]), *([f"{len(names) - 5} more"] if names[5:] else [])]
    return (
        f"the personality of {join_words(shown)} can't be read with the installed plugins, and "
        "matches nothing. `habitus agents show ID` says what is missing."
    )


def _candidate(descriptor: Descriptor, catalog: Catalog) -> Candidate:
    try:
        agent = resolve(descriptor, catalog=catalog)
        return Candidate(descriptor, agent, facts_of(agent))
    except HabitusError:
        return Candidate(descriptor, None, stored_facts(descriptor, catalog))


def _preference(word: str, catalog: Catalog) -> _Wish:
    if any(sign in word for sign in "<=>"):
        return _Wish(word, condition=parse_clause(word, catalog))
    return _Wish(word, [catalog.term(word)])


def _read(
    words: str, candidates: Sequence[Candidate], catalog: Catalog
) -> tuple[list[_Wish], list[str]]:
    """Return what the words ask for, and the words that ask for nothing."""
    if not words:
        return [], []
    own = {phrase for c in candidates for phrase in (*c.own_words, *c.excluded)}
    known = lexicon(catalog).keys() | own | {(word,) for phrase in own for word in phrase}
    wishes: dict[tuple[Phrase, bool], _Wish] = {}
    ignored: dict[str, None] = {}
    for mention in mentions(words, known):
        text, phrase, negated = mention
        if phrase in known:
            shown = f"not {text}" if negated and not text.startswith("un") else text
            terms = terms_of(mention, catalog)
            wishes[phrase, negated] = _Wish(f'"{shown}"', terms, phrase, negated)
        else:
            ignored[text] = None
    return list(wishes.values()), list(ignored)


def _match(
    candidate: Candidate, conditions: Sequence[Condition], wishes: Sequence[_Wish]
) -> Match | None:
    score, reasons = 0.0, []
    for condition in conditions:
        if condition.text:
            score += _FILTER * (
                condition.weight(candidate.facts) / ONE if condition.needs_fact else 1
            )
            reasons.append(f"has {condition.text}")
    for wish in wishes:
        fits = sorted(_fits(candidate, wish), reverse=True)
        # Several terms may answer one word; each takes a share of what the others leave.
        strength = 1 - math.prod(1 - fit.strength for fit in fits)
        if wish.negated:
            if any(fit.leads for fit in fits):
                return None
            # An agent that says nothing on the matter is neither a good nor a bad bet.
            unknown = not fits and any(term.channel != "concept" for term in wish.terms)
            score += 0.5 if unknown else 1 - strength
            why = fits[0].why if fits else "it states nothing of the kind"
            reasons.append(f"{wish.text}: {why}")
        elif wish.phrase in candidate.excluded:
            return None
        elif strength:
            score += strength
            reasons.append(f"{wish.text}: {'; '.join(fit.why for fit in fits if fit.strength)}")
    if not reasons:
        return None
    return Match(descriptor=candidate.descriptor, score=round(score, 6), reasons=tuple(reasons))


def _fits(candidate: Candidate, wish: _Wish) -> Iterator[Fit]:
    if wish.condition and candidate.agent and wish.condition.holds(candidate.facts):
        yield Fit(1, "it holds")
    direct = [fit for term in wish.terms if (fit := candidate.fit(term)) is not None]
    yield from direct
    if not (direct or wish.negated):
        yield from filter(None, map(candidate.likeness, wish.terms))
    if wish.phrase and (own := candidate.own_fit(wish.phrase)):
        yield own
