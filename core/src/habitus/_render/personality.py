"""The sections of the vocabularies that no plugin's own section covers."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from habitus._agent.resolved import Agent, WeightedTerm
from habitus._render.axis_lines import AXIS_WEIGHTS
from habitus._render.scored import scored_passages
from habitus._render.sections import Passage, RenderOptions, Section
from habitus._render.stated import CORE_SECTIONS
from habitus._render.words import words_of
from habitus._vocabulary.terms import Heading, Term, Vocabulary
from habitus._vocabulary.weights import show_weight


def term_sections(agent: Agent, options: RenderOptions, covered: Collection[str]) -> list[Section]:
    """Return the sections of the vocabularies in use, but for the `covered` ones."""
    stated = (*agent.stated_roles, *agent.stated_profile, *agent.stated_styles)
    wholes = [share for share in stated if share.term.expands_to]
    found: list[tuple[str, Passage]] = []
    # A term that expands is weighed apart from what it stands for.
    for shares in (wholes, (*agent.roles, *agent.profile, *agent.styles)):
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
    # Styles are mostly on different topics, so that equal weights would tell a model nothing.
    weights = {share.weight for share in shares} if vocabulary.channel == "style" else shares
    passages = []
    if (scores := agent.scores.get(prefix)) and not shares[0].term.expands_to:
        passages = scored_passages(vocabulary, scores, shares, bullet, words_of(agent.catalog))
        shares = [share for share in shares if scores.keys().isdisjoint(share.term.facets)]
    for share in shares:
        note = f" ({show_weight(share.weight / total)})" if len(weights) > 1 else ""
        passages.append(_labelled(share.term, share.term.label + note, bullet))
    return passages


def _labelled(term: Term, label: str, bullet: bool) -> Passage:
    if term.habits or term.behavior:
        return Passage.of(term, label=label, bullet=bullet)
    return Passage(text=label, bullet=True, term=term)


def _axis_habits(agent: Agent, options: RenderOptions) -> Iterator[tuple[str, Passage]]:
    """Yield what each stated lead means, and in one sentence each derived lead that is clear."""
    count = 1 if AXIS_WEIGHTS in options.without else None
    for axis, values in agent.axes.items():
        leads = [value for value in values if value.weight == values[0].weight]
        for value in leads[:count]:
            if not ((term := value.term) and (term.habits or term.behavior)):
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
