"""The Cognitive Style section.

The axes lose sensing against intuition, hide extraversion in the conflict mode, and drown out an
auxiliary. So a hint says each of a type's four preferences outright. Each has a key, so that its
effect can be measured.
"""

from __future__ import annotations

import functools

from habitus import Agent, Catalog, Passage, Section, Term
from habitus.addon import join_words
from habitus_jungian._stack import Stack

_HINTS = ("orientation", "perception", "decision", "structure")
_PERCEIVING = ("sensing", "intuition")


def cognitive_style(agent: Agent, stack: Stack) -> Section:
    # A stated type that isn't the derived one, as in a blend, is left to the core to show.
    stated = {share.term.id for share in agent.stated_profile if share.term.prefix == "mbti"}
    named = stack.type is not None and stated <= {stack.type.id}
    return _section(stack, named, agent.catalog)


@functools.lru_cache(maxsize=256)
def _section(stack: Stack, named: bool, catalog: Catalog) -> Section:
    texts = catalog.vocabulary("jungian").texts
    dominant, auxiliary = stack.dominant, stack.auxiliary
    passages = [Passage(label=f"Dominant — {_title(dominant)}", text=dominant.behavior)]
    if auxiliary:
        text = f"{auxiliary.behavior} " + texts["complement"].format(
            core=texts[dominant.facets["kind"]]
        )
        passages.append(Passage(label=f"Auxiliary — {_title(auxiliary)}", text=text))
    passages += [Passage(key=key, text=texts[f"{key}-{side}"]) for key, side in _hints(stack)]
    compensation = texts["compensation"]
    if others := [function.term.label for function in stack.functions[2:]]:
        compensation += " " + texts["supporting"].format(functions=join_words(others))
    passages.append(Passage(text=compensation))
    if stack.type:
        # Last, because a model gives most weight to what it read most recently.
        poles = catalog.vocabulary("mbti").texts
        traits = join_words(poles[pole] for pole in stack.type.facets.values())
        passages.append(Passage(text=texts["type"].format(type=stack.type.label, traits=traits)))

    return Section(
        key="cognitive-style",
        title="Cognitive Style",
        passages=passages,
        priority=66,
        covers=("jungian", "mbti") if named else ("jungian",),
    )


def _hints(stack: Stack) -> list[tuple[str, str]]:
    """Each hint's key and side. Where both leading functions could give one, the dominant does."""
    sides: dict[str, str] = {}
    for function in stack.functions[:2]:
        attitude, kind = function.term.facets["attitude"], function.term.facets["kind"]
        perceives = kind in _PERCEIVING
        sides.setdefault("orientation", attitude)
        sides.setdefault("perception" if perceives else "decision", kind)
        if attitude == "extraverted":  # the function that others see
            sides.setdefault("structure", "perceiving" if perceives else "judging")
    return [(key, sides[key]) for key in _HINTS if key in sides]


def _title(function: Term) -> str:
    return f"{function.label} ({function.short})"
