"""What an agent's descriptor says that it should show. No vocabulary is known here by name."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import attrs

from habitus import Agent, Term, Vocabulary
from habitus.addon import CHANNELS, join_words

from ._choices import LETTERS
from ._statistics import winners


@attrs.frozen(kw_only=True)
class Share:
    term: Term
    weight: float


@attrs.frozen(kw_only=True)
class Expectation:
    """Something to find in behaviour: one of the `expected` terms, among its `siblings`."""

    name: str
    expected: tuple[Term, ...]
    siblings: tuple[Term, ...]

    def is_among(self, ids: Collection[str]) -> bool:
        return all(term.id in ids for term in self.expected)

    @property
    def is_manner(self) -> bool:
        """Whether it is about how a reply is written, which no scenario may then prescribe."""
        return is_faceted(self.expected[0])


def is_faceted(term: Term) -> bool:
    return term.channel in CHANNELS and CHANNELS[term.channel].faceted


def types_of(agent: Agent) -> list[Term]:
    """Return the terms that stand for a profile led as the agent's is, whether stated or not."""
    catalog = agent.catalog
    found = []
    for term in (t for vocabulary in catalog.vocabularies for t in vocabulary.terms):
        if not term.expands_to or not (whole := catalog.expansion(term)):
            continue
        leading = [part for part, _ in sorted(whole, key=lambda share: -share[1])]
        leading = leading[: len(term.specializes) or None]
        if [share.term for share in agent.terms(leading[0].prefix)][: len(leading)] == leading:
            found.append(term)
    return found


def shares_of(agent: Agent) -> list[Share]:
    """Return every term that speaks for the agent: as stated, as expanded, and as derived."""
    types = [share for share in agent.shares(stated=True) if share.term.expands_to]
    shares = [Share(term=s.term, weight=s.weight) for s in (*agent.shares(), *types)]
    shares += [
        Share(term=value.term, weight=value.weight)
        for axis in agent.overrides
        for value in agent.axes[axis]
        if value.term
    ]
    stated = {share.term.prefix for share in shares if share.term.expands_to}
    derived = [term for term in types_of(agent) if term.prefix not in stated]
    return shares + [Share(term=term, weight=1.0) for term in derived]


def stated_terms(agent: Agent) -> list[Term]:
    """Return the terms that the agent was given, those that they stand for, and their ancestors."""
    terms = [s.term for s in (*agent.shares(stated=True), *agent.shares(), *agent.inherited)]
    terms += [value.term for axis in agent.overrides for value in agent.axes[axis] if value.term]
    return list(dict.fromkeys(terms))


def vocabularies_of(agent: Agent) -> list[Vocabulary]:
    prefixes = {share.term.prefix for share in shares_of(agent)}
    return [agent.catalog.vocabulary(prefix) for prefix in sorted(prefixes)]


def poles_of(agent: Agent) -> dict[tuple[str, str], str]:
    """Return the pole that the agent leans to, by vocabulary and facet. A tie leans nowhere."""
    weights: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for share in shares_of(agent):
        for facet, pole in share.term.facets.items():
            weights[share.term.prefix, facet][pole] += share.weight
    return {
        key: best[0]
        for key, poles in weights.items()
        if len(best := winners(poles)) == 1 and not _is_neutral(agent, *key)
    }


def _is_neutral(agent: Agent, prefix: str, facet: str) -> bool:
    """Whether the facet's score is so near the middle that the prompt asks for neither pole."""
    return agent.poles(prefix).get(facet, facet) is None


def expectations_of(agent: Agent, *, lone: bool = False) -> list[Expectation]:
    """Return the heaviest term of each vocabulary, facet and stated axis that it has.

    With `lone`, terms that have no sibling count too, for a judge that may find no term.
    """
    groups: dict[tuple[str, tuple[Term, ...]], dict[str, float]] = defaultdict(dict)
    for share in shares_of(agent):
        if not share.term.expands_to:
            name, siblings = siblings_of(share.term, agent.catalog.vocabulary(share.term.prefix))
            groups[name, siblings][share.term.id] = share.weight
    expectations = []
    for (name, siblings), weights in groups.items():
        expected = [term for term in siblings if term.id in winners(weights)]
        if _is_neutral(agent, siblings[0].prefix, name):
            continue
        if len(expected) < min(len(siblings), len(LETTERS)) or (lone and len(siblings) == 1):
            shown = _within_letters(siblings, expected)
            expectations.append(Expectation(name=name, expected=tuple(expected), siblings=shown))
    return expectations


def siblings_of(term: Term, vocabulary: Vocabulary) -> tuple[str, tuple[Term, ...]]:
    """Return the terms that `term` is an alternative to, itself included, and a name for them."""
    peers = [
        t
        for t in vocabulary.terms
        if (t.axis, t.channel) == (term.axis, term.channel) and not t.expands_to
    ]
    # Where each term takes a side on just one of several facets, its rivals are the other sides.
    sided = [t for t in peers if t.facets or not is_faceted(t)]
    if len({facet for t in sided for facet in t.facets}) > 1 and all(
        len(t.facets) == 1 for t in sided
    ):
        if not term.facets:
            return term.value, (term,)
        [facet] = term.facets
        return facet, tuple(t for t in peers if facet in t.facets)
    return term.axis or vocabulary.prefix, tuple(peers)


def _within_letters(siblings: Sequence[Term], expected: Sequence[Term]) -> tuple[Term, ...]:
    rivals = [term for term in siblings if term not in expected][: len(LETTERS) - len(expected)]
    return tuple(term for term in siblings if term in expected or term in rivals)


def bare_label(agent: Agent) -> str:
    """Return the shortest prompt that names the personality, and says nothing of what it means."""
    types = [share.term for share in shares_of(agent) if share.term.expands_to]
    typed = {part.prefix for term in types for part, _ in agent.catalog.expansion(term)}
    parts = [name for name, c in CHANNELS.items() if c.axes == "leans" and not c.faceted]
    nouns = [_with_article(t.label) for t in (*types, *(s.term for s in agent.shares(*parts)))]
    sentences = [f"You are {join_words(nouns)}."] if nouns else []
    facts: Mapping[str, list[str]] = defaultdict(list)
    for expectation in expectations_of(agent):
        for term in expectation.expected:
            if term.axis:
                facts[agent.catalog.axes[term.axis].lower()].append(term.label.lower())
            elif (channel := CHANNELS[term.channel]).faceted:
                facts[channel.name if channel.axes else "tone"].append(term.label.lower())
            elif channel.axes == "sets" and term.prefix not in typed:
                facts[f"{agent.catalog.vocabulary(term.prefix).name} profile"].append(term.label)
    sentences += [f"Your {what} is {join_words(labels)}." for what, labels in facts.items()]
    return " ".join(sentences)


def terms_of(agent: Agent) -> tuple[str, ...]:
    """Return the terms that the agent states, which tell apart agents that share an id."""
    stated = agent.shares(*sorted(CHANNELS, key=lambda name: CHANNELS[name].rank), stated=True)
    leads = (agent.axes[axis][0].label for axis in agent.overrides if agent.axes[axis])
    return (*(share.term.label for share in stated), *leads)


def _with_article(label: str) -> str:
    return f"{'an' if label[:1].upper() in 'AEIOU' else 'a'} {label}"
