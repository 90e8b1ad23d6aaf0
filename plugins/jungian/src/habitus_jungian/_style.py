"""The Cognitive Style section.

The axes lose sensing against intuition, hide extraversion in the conflict mode, and drown out an
auxiliary. So a hint says each of a type's four preferences outright. Each has a key, so that its
effect can be measured.
"""

from __future__ import annotations

import functools

from habitus import Agent, Catalog, Passage, RenderOptions, Section, Term
from habitus.addon import join_words
from habitus_jungian._stack import Stack

_HINTS = ("orientation", "perception", "decision", "structure")
_PLACES = ("dominant", "auxiliary", "supporting")
_PERCEIVING = ("sensing", "intuition")


def cognitive_style(agent: Agent, stack: Stack, options: RenderOptions) -> Section:
    # A stated type that isn't the derived one, as in a blend, is left to the core to show.
    types = {share.term.id for share in agent.stated_profile if share.term.prefix == "mbti"}
    named = stack.type is not None and types <= {stack.type.id}
    chosen = frozenset(s.term.id for s in agent.stated_profile if s.term.prefix == "jungian")
    if len(chosen) == len(agent.catalog.vocabulary("jungian").terms):
        chosen = frozenset()  # All eight are a type written out.
    return _section(stack, named, chosen, options.detail == "brief", agent.catalog)


@functools.lru_cache(maxsize=256)  # Many agents share a stack, whatever their weights.
def _section(
    stack: Stack, named: bool, chosen: frozenset[str], brief: bool, catalog: Catalog
) -> Section:
    """`chosen` are the functions that the author picked by name; those always show."""
    texts = catalog.vocabulary("jungian").texts
    passages = [Passage(text=texts["own"])]
    for place, term in enumerate(stack.functions):
        if term.id in chosen or (place < 2 and not (brief and stack.type)):
            label = f"{texts[_PLACES[min(place, 2)]]} — {term.label} ({term.short})"
            passages.append(Passage.of(term, label=label))
    passages += [
        Passage(key=key, text=texts[f"{key}-{side}"], stance={key: side}, term=term, yields=False)
        for key, (side, term) in _hints(stack)
    ]
    if not brief:
        passages.append(Passage(text=texts["compensation"]))
    if stack.type:
        # Last, because a model gives most weight to what it read most recently.
        poles = catalog.vocabulary("mbti").texts
        traits = join_words((poles[pole] for pole in stack.type.facets.values()), texts["and"])
        text = texts["type"].format(type=stack.type.label, traits=traits)
        passages.append(Passage(text=text, term=stack.type, yields=False))

    return Section(
        key="cognitive-style",
        title="Cognitive Style",
        passages=passages,
        priority=66,
        covers=("jungian", "mbti") if named else ("jungian",),
    )


def _hints(stack: Stack) -> list[tuple[str, tuple[str, Term]]]:
    """Each hint's key, side and function. Of two that could give it, the dominant does."""
    sides: dict[str, tuple[str, Term]] = {}
    for term in stack.functions[:2]:
        attitude, kind = term.facets["attitude"], term.facets["kind"]
        perceives = kind in _PERCEIVING
        sides.setdefault("orientation", (attitude, term))
        sides.setdefault("perception" if perceives else "decision", (kind, term))
        if attitude == "extraverted":  # the function that others see
            sides.setdefault("structure", ("perceiving" if perceives else "judging", term))
    return [(key, sides[key]) for key in _HINTS if key in sides]
