"""Ranking agents for a need: first who can do it, then who suits it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, Unpack

import attrs

from habitus import Catalog, Descriptor, HabitusError
from habitus.addon import CHANNELS, catalog_or_default, join_words, show_weight, suggest

from ._conditions import Filters, Words, check_limit, conditions_of, listed
from ._facts import ONE
from ._fit import Candidate, Fit
from ._interfaces import transport_of
from ._need import Need, Wish, preference, read_need
from ._pools import Listed, Pool
from ._words import stem
from ._work import Ability

if TYPE_CHECKING:
    from ._by_meaning import MeaningMatcher
    from ._by_words import WordMatcher

Matcher = Literal["words", "meaning"]
MATCHERS = ("words", "meaning")

# A filter's grade (quality, nearness in the hierarchy, confidence) only separates near equals.
_FILTER = 0.1
# So does a personality word that names work as well, such as "code review".
_ALSO_WORK = 0.1
# The share of its score for the work that personality can add. Cosines lie closer together.
_SUITING = {"words": 1.0, "meaning": 0.5}


@attrs.frozen(kw_only=True)
class Match:
    """An agent that fits a need.

    Attributes:
        score: How well it fits, from all of its reasons. Compare it only within one routing.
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
            "transport": transport_of(self.descriptor),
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
        declined: Whether nobody fits. Then `matches` is empty, or holds the fallback alone.
    """

    matches: tuple[Match, ...]
    ignored: tuple[str, ...]
    message: str | None
    declined: bool = False


def route(
    agents: Iterable[Descriptor],
    words: str = "",
    *,
    prefer: Words = None,
    limit: int | None = None,
    match: Matcher = "words",
    min_score: float | None = None,
    fallback: str | None = None,
    catalog: Catalog | None = None,
    **filters: Unpack[Filters],
) -> Routing:
    """Rank agents for a need.

    `filters` are those of `Registry.find`, and an agent must pass them all. `words` are matched
    with the agents' work, by their ``words`` or by their ``meaning``. Personality words among them,
    and `prefer` (terms, or conditions as in `where`), order the agents that can do that work; if
    no work is named, they order all. An agent under `min_score` is left out, and if that leaves
    nobody, the agent whose id is `fallback` gets the request.

    A negation holds for the next personality word in its clause, and on through "or". If no work
    is named, it rules out the agents whose strongest term that is; otherwise it ranks them lower.
    """
    catalog = catalog_or_default(catalog)
    router = Router(
        Listed(agents, conditions_of(filters, catalog), catalog),
        prefer=prefer,
        match=match,
        min_score=min_score,
        fallback=fallback,
    )
    return router.route(words, limit)


class Router:
    """Routes any number of requests among one pool of agents."""

    def __init__(
        self,
        pool: Pool,
        *,
        prefer: Words = None,
        match: Matcher = "words",
        min_score: float | None = None,
        fallback: str | None = None,
    ) -> None:
        if match not in MATCHERS:
            hint = suggest(str(match), MATCHERS)
            raise HabitusError(f"unknown matcher {match!r}. Choose words or meaning.{hint}")
        if min_score is not None and not (isinstance(min_score, int | float) and min_score >= 0):
            raise HabitusError(f"the least score must be a number from 0 up, not {min_score!r}.")
        self._pool = pool
        self._match = match
        self._least = min_score or 0
        self._preferred = [preference(word, pool.catalog) for word in listed(prefer)]
        self._fallback = None if fallback is None else pool.named(fallback)
        self._scored: list[Candidate] = []
        self._scorer: WordMatcher | MeaningMatcher | None = None
        pool.check([wish.condition for wish in self._preferred if wish.condition])

    def route(self, words: str, limit: int | None = None) -> Routing:
        check_limit(limit)
        pool, need = self._pool, read_need(words, self._pool.catalog)
        if not (pool.conditions or self._preferred or need.text):
            raise HabitusError("say what is needed: in words, as a preference, or with a filter.")
        if need.text or self._preferred:
            pool.warn_of_unreadable()
        asked = {stem(word) for word in need.work_words}
        sharing = pool.sharing(asked)
        known = {word for candidate in sharing for word in candidate.stems & asked}
        understood = {word for wish in need.wishes for word in wish.words}
        ignored = [w for w in need.words if stem(w) not in known and w not in understood]

        if self._is_about_work(need, sharing, known):
            abilities = self._abilities(need, sharing)
            best = max((ability.score for ability in abilities.values()), default=0)
            able = {c: a for c, a in abilities.items() if a.score and a.score >= self._least}
            found = list(self._by_work(able, need, known))
            ignored = ignored if self._match == "words" else []
        elif self._least and ignored:
            best, found = 0, []  # It asks for something more, which nobody does.
        else:
            wishes = [*self._preferred, *need.wishes]
            rated = (self._by_personality(c, need, known) for c in pool.suiting(wishes, sharing))
            fitting = [match for match in rated if match]
            best = max((match.score for match in fitting), default=0)
            found = [match for match in fitting if match.score >= self._least]
        ranked = sorted(found, key=lambda match: (-match.score, match.agent_id))

        by_words = self._match == "words"
        unknown = by_words and bool(need.text) and not (need.wishes or known)
        message = self._unknown(need) if unknown else None
        if not ranked:
            message = self._why_nobody(need, best, message)
            if self._fallback:
                reason = f"it is the fallback: {message.rstrip('.')}"
                ranked = [Match(descriptor=self._fallback, score=0, reasons=(reason,))]
        return Routing(
            matches=tuple(ranked[:limit]),
            ignored=tuple(dict.fromkeys(ignored)),
            message=message,
            declined=not found,
        )

    def _is_about_work(self, need: Need, sharing: Sequence[Candidate], known: set[str]) -> bool:
        # In "an adversarial review", a code reviewer has no claim to every kind of review.
        is_a_kind = len(known) == 1 and all(c.has_only_a_kind_of(*known) for c in sharing)
        trait = any(wish.by_name and not wish.negated for wish in need.wishes)
        if is_a_kind and trait and len(need.words) == 2:
            return False
        return bool(sharing or (self._match == "meaning" and need.text and not need.is_personal))

    def _abilities(self, need: Need, sharing: Sequence[Candidate]) -> dict[Candidate, Ability]:
        if self._match == "words":
            # Some agents without the words are read too, to tell a rare word from a common one.
            agents = sorted({*sharing, *self._pool.sample()}, key=lambda c: c.descriptor.id)
        elif not (agents := self._pool.passing()):
            return {}
        if self._scorer is None or agents != self._scored:
            self._scored, self._scorer = agents, _scorer(self._match, agents)
        found = dict(zip(agents, self._scorer.abilities(need), strict=True))
        return {c: found[c] for c in sharing} if self._match == "words" else found

    def _by_work(
        self, able: dict[Candidate, Ability], need: Need, known: set[str]
    ) -> Iterator[Match]:
        weighted = [(wish, 1.0) for wish in self._preferred] + _weighted(need, known)
        # When personality is asked for, it decides among agents that have the same words of the
        # request, and not the length of their descriptions.
        levelling = max((weight for _, weight in weighted if weight > _ALSO_WORK), default=0)
        levelling *= 0.9 * (self._match == "words")
        peaks: dict[frozenset[str], float] = {}
        for candidate, ability in able.items():
            shared = candidate.stems & known
            peaks[shared] = max(ability.score, peaks.get(shared, 0))
        for candidate, (work, why) in able.items():
            if any(map(need.says, candidate.excluded)):
                continue
            grade, reasons = self._filters(candidate)
            reasons.append(f"work {show_weight(work)}: {why}")
            suiting = 0.0
            for wish, weight in weighted:
                if (fit := _answer(candidate, wish)).why:
                    suiting += weight * fit.strength
                    reasons.append(f"{wish.text}: {fit.why}")
            # Further wishes only separate equals, so that many can't outweigh the work.
            suiting = min(suiting, 0.9 + suiting / 10)
            work += levelling * (peaks[candidate.stems & known] - work)
            score = round(work * (1 + grade + _SUITING[self._match] * suiting), 6)
            yield Match(descriptor=candidate.descriptor, score=score, reasons=tuple(reasons))

    def _by_personality(self, candidate: Candidate, need: Need, known: set[str]) -> Match | None:
        if any(map(need.says, candidate.excluded)):
            return None
        score, reasons = self._filters(candidate)
        kinds = [Wish(f'"{w}"', phrase=(stem(w),)) for w in need.work_words if stem(w) in known]
        for wish in (*self._preferred, *need.wishes, *kinds):
            strength, why, leads = _answer(candidate, wish, own_words=True)
            if wish.negated and leads:
                return None
            if why:
                score += strength
                reasons.append(f"{wish.text}: {why}")
        if not reasons:
            return None
        return Match(descriptor=candidate.descriptor, score=round(score, 6), reasons=tuple(reasons))

    def _filters(self, candidate: Candidate) -> tuple[float, list[str]]:
        shown = [condition for condition in self._pool.conditions if condition.text]
        grades = (c.weight(candidate.facts) / ONE if c.needs_fact else 1 for c in shown)
        return _FILTER * sum(grades), [f"has {condition.text}" for condition in shown]

    def _unknown(self, need: Need) -> str:
        return (
            f"no vocabulary and no agent knows the words {need.text!r}. "
            "Add its words to an agent's description or examples, or try --match meaning."
        )

    def _why_nobody(self, need: Need, best: float, unknown: str | None) -> str:
        if self._pool.is_empty():
            asked = [condition.text for condition in self._pool.conditions if condition.text]
            return f"no agent has {join_words(asked)}." if asked else "there are no agents."
        if unknown:
            return unknown
        if best < self._least:
            return f"the best score is {show_weight(best)}, and {self._least} is the least allowed."
        wishes = [wish.text for wish in (*self._preferred, *need.wishes)]
        return f"no agent fits {join_words(wishes) if wishes else repr(need.text)}."


def _weighted(need: Need, known: set[str]) -> list[tuple[Wish, float]]:
    """Return what each personality word counts for, in a request that names work."""
    # In a long request, such a word is more often there by chance.
    share = min(1, 3 * sum(len(wish.words) for wish in need.wishes) / (len(need.words) or 1))
    found = []
    for wish in need.wishes:
        if wish.by_name or known.isdisjoint(map(stem, wish.words)):
            found.append((wish, share))
        elif not wish.negated:
            found.append((wish, _ALSO_WORK))
    return found


def _scorer(match: Matcher, agents: Sequence[Candidate]) -> WordMatcher | MeaningMatcher:
    topics = [candidate.topics for candidate in agents]
    if match == "words":
        from ._by_words import WordMatcher

        return WordMatcher(topics)
    from ._by_meaning import MeaningMatcher

    return MeaningMatcher(topics)


def _answer(candidate: Candidate, wish: Wish, own_words: bool = False) -> Fit:
    """Return what a wish adds, and why; no reason if the agent doesn't answer it."""
    fits = sorted(_fits(candidate, wish, own_words), reverse=True)
    # Several terms may answer one word; each takes a share of what the others leave.
    strength = 1 - math.prod(1 - fit.strength for fit in fits)
    if not wish.negated:
        return Fit(strength, "; ".join(fit.why for fit in fits if fit.strength))
    if not fits:  # An agent that says nothing on the matter is neither a good nor a bad bet.
        return Fit(0.5, "it states nothing of the kind")
    return Fit(1 - strength, fits[0].why, any(fit.leads for fit in fits))


def _fits(candidate: Candidate, wish: Wish, own_words: bool) -> Iterator[Fit]:
    if wish.condition and candidate.agent and wish.condition.holds(candidate.facts):
        yield Fit(1, "it holds")
    direct = {term.id: fit for term in wish.terms if (fit := candidate.fit(term)) is not None}
    yield from direct.values()
    # A faceted term, such as a style, says nothing of the character behind it.
    facets = [name for name, channel in CHANNELS.items() if channel.faceted]
    if not (wish.negated or any(t.id in direct and t.channel not in facets for t in wish.terms)):
        yield from filter(None, map(candidate.likeness, wish.terms))
    if own_words and wish.phrase and not wish.negated and (own := candidate.own_fit(wish.phrase)):
        yield own
