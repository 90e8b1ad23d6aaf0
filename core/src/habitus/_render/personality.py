"""The sections of the vocabularies that no plugin's own section covers."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from habitus._agent.resolved import Agent, WeightedTerm
from habitus._agent.scores import NEUTRAL, Scores, poles_of, strength
from habitus._render.axis_lines import AXIS_WEIGHTS
from habitus._render.sections import Passage, RenderOptions, Section, saying
from habitus._render.stated import CORE_SECTIONS
from habitus._render.words import Words, words_of
from habitus._vocabulary.channels import FACETED
from habitus._vocabulary.terms import Habit, Heading, Term, Vocabulary, sentences_of
from habitus._vocabulary.weights import show_weight

_MARKED = 0.25  # A score that is nearer to the middle than this is mild.


def term_sections(agent: Agent, options: RenderOptions, covered: Collection[str]) -> list[Section]:
    """Return the sections of the vocabularies in use, but for the `covered` ones."""
    wholes = [share for share in agent.shares(stated=True) if share.term.expands_to]
    found: list[tuple[str, Passage]] = []
    # A term that expands is weighed apart from what it stands for.
    for shares in (wholes, agent.shares()):
        groups: dict[str, list[WeightedTerm]] = {}
        for share in shares:
            if share.term.prefix not in covered:
                groups.setdefault(share.term.prefix, []).append(share)
        for prefix, group in groups.items():
            found += [(prefix, passage) for passage in _passages(agent, prefix, group)]
    found += [pair for pair in _axis_habits(agent, options) if pair[0] not in covered]

    sections: dict[str, tuple[Vocabulary, list[Passage]]] = {}
    for prefix, passage in found:
        vocabulary = agent.catalog.vocabulary(prefix)
        sections.setdefault(section_key(vocabulary), (vocabulary, []))[1].append(passage)
    return [_section(key, *sections[key]) for key in sorted(sections)]


def section_key(vocabulary: Vocabulary) -> str:
    """Return the key of the section that the core gives a vocabulary."""
    key = vocabulary.section.key if vocabulary.section else vocabulary.prefix
    return f"{key}-vocabulary" if key in CORE_SECTIONS else key


def _section(key: str, vocabulary: Vocabulary, passages: list[Passage]) -> Section:
    heading = vocabulary.section or Heading(key=key)
    title = heading.title or vocabulary.name
    return Section(key=key, title=title, passages=passages, priority=heading.priority)


def _passages(agent: Agent, prefix: str, shares: Sequence[WeightedTerm]) -> list[Passage]:
    vocabulary = agent.catalog.vocabulary(prefix)
    bullet = vocabulary.section is None
    total = sum(share.weight for share in shares)
    # Faceted terms are mostly on different topics, so equal weights would tell a model nothing.
    weights = {share.weight for share in shares} if vocabulary.channel in FACETED else shares
    passages = []
    if (scores := agent.scores.get(prefix)) and not shares[0].term.expands_to:
        passages = _scored_passages(vocabulary, scores, shares, bullet, words_of(agent.catalog))
        shares = [share for share in shares if scores.keys().isdisjoint(share.term.facets)]
    for share in shares:
        note = f" ({show_weight(share.weight / total)})" if len(weights) > 1 else ""
        label = vocabulary.texts.get("termLabel", "{label}").replace("{label}", share.term.label)
        passages.append(_labelled(share.term, label + note, bullet))
    return passages


def _labelled(term: Term, label: str, bullet: bool) -> Passage:
    if sentences_of(term):
        return Passage.of(term, label=label, bullet=bullet)
    return Passage(text=label, bullet=True, term=term)


def _axis_habits(agent: Agent, options: RenderOptions) -> Iterator[tuple[str, Passage]]:
    """Yield what each stated lead means, and in one sentence each derived lead that is clear."""
    count = 1 if AXIS_WEIGHTS in options.without else None
    for axis, values in agent.axes.items():
        leads = [value for value in values if value.weight == values[0].weight]
        for value in leads[:count]:
            if not ((term := value.term) and sentences_of(term)):
                continue
            if axis in agent.overrides:
                yield term.prefix, _labelled(term, term.label, True)
            elif options.detail == "brief" or len(leads) > 1:
                continue
            elif not term.habits:
                yield term.prefix, _labelled(term, term.label, True)
            elif value.weight > 0.5:
                # It has no label: in bold, it would outweigh the profile that it came from.
                first = term.habits[:1]
                yield term.prefix, Passage(text=first[0].text, bullet=True, term=term, habits=first)


def _scored_passages(
    vocabulary: Vocabulary,
    scores: Scores,
    shares: Sequence[WeightedTerm],
    bullet: bool,
    words: Words,
) -> list[Passage]:
    """Return one passage for each scored facet, since its two poles would contradict.

    The heaviest facet comes first, and then the most marked score.
    """
    poles = poles_of(scores, vocabulary)
    total = sum(share.weight for share in shares)
    weights = {
        facet: round(sum(s.weight for s in shares if facet in s.term.facets) / total, 6)
        for facet in scores
    }
    paired = {show_weight(w) for facet, w in weights.items() if len(vocabulary.facets[facet]) > 1}
    passages: dict[str, Passage] = {}
    order = [facet for facet in vocabulary.facets if facet in scores]
    for facet in sorted(order, key=lambda facet: (-weights[facet], -strength(scores[facet]))):
        score = scores[facet]
        notes = [words.say("score", number=show_weight(score))] if 0 < score < 1 else []
        if len(paired) > 1:
            notes.append(words.say("weight", number=show_weight(weights[facet])))
        note = f" ({', '.join(notes)})" if notes else ""
        if poles[facet] is None:
            if strength(score) <= NEUTRAL and (habit := vocabulary.neutral.get(facet)):
                label = _between(vocabulary, facet, words) + note
                passages[facet] = Passage(
                    label=label, text=habit.text, stance=habit.stance, bullet=bullet
                )
            continue
        for term in (share.term for share in shares if facet in share.term.facets):
            # A term that sits on several facets is said once, and only if no score is against it.
            if all(poles.get(other) in (None, pole) for other, pole in term.facets.items()):
                mild = Habit(text=words.say("mild")) if strength(score) < _MARKED else None
                passages.setdefault(term.id, _pole(term, term.label + note, mild, bullet))
    return list(passages.values())


def _between(vocabulary: Vocabulary, facet: str, words: Words) -> str:
    labels = {t.facets[facet]: t.label for t in reversed(vocabulary.terms) if facet in t.facets}
    ends = [labels.get(pole, pole) for pole in vocabulary.facets[facet]]
    if len(ends) > 1:
        return words.say("between", first=ends[0], second=ends[1])
    return words.say("moderate", trait=ends[0])


def _pole(term: Term, label: str, mild: Habit | None, bullet: bool) -> Passage:
    passage = Passage.of(term, label=label, bullet=bullet)
    own = sentences_of(term)
    if not (own or mild):
        return Passage(text=label, bullet=True, term=term)
    return saying(passage, [*own, mild]) if mild else passage
