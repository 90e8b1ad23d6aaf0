"""The eight cognitive functions and the sixteen types. Its terms are in the vocabulary files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from habitus import Agent, RenderOptions, Section, hookimpl
from habitus_jungian._stack import stack_of
from habitus_jungian._style import cognitive_style

if TYPE_CHECKING:
    from collections.abc import Mapping
    from fractions import Fraction


@hookimpl
def habitus_sections(agent: Agent, options: RenderOptions) -> list[Section]:
    stack = stack_of(agent)
    return [cognitive_style(agent, stack, options)] if stack else []


@hookimpl
def habitus_card_params(agent: Agent) -> dict[str, Any] | None:
    # A card is read back as the agent's own profile, so it holds nothing inherited.
    if not (stack := stack_of(agent, inherited=False)):
        return None
    roles = ["dominant", "auxiliary", *["supporting"] * len(stack.functions)]
    profile: dict[str, Any] = {
        "vocabulary": agent.catalog.vocabulary("jungian").uri,
        "functions": [
            {"term": share.term.value, "weight": round(share.weight, 6), "role": role}
            for share, role in zip(stack.functions, roles, strict=False)
        ],
    }
    if stack.type:
        profile["derivedMbtiType"] = stack.type.label
    return {"dispositionProfile": profile}


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str] | None:
    if not (stack := stack_of(agent)):
        return None
    traits = {
        "type": stack.type and stack.type.label,
        "dominant": stack.dominant.value,
        "auxiliary": stack.auxiliary and stack.auxiliary.value,
    }
    return {key: value for key, value in traits.items() if value}


@hookimpl
def habitus_warnings(agent: Agent) -> list[str]:
    # What is wholly inherited was chosen by a vocabulary's author, and not by the agent's.
    stack = stack_of(agent) if agent.terms("jungian") else None
    return list(stack.doubts()) if stack else []


@hookimpl(optionalhook=True)
def habitus_reflect(
    vocabulary: str,
    base: Mapping[str, Fraction],
    temporary: Mapping[str, Fraction],
    used: frozenset[str],
) -> dict[str, Any] | None:
    from habitus_jungian._evolution import reflect

    return reflect(base, temporary, used) if vocabulary == "urn:casehub:vocab:jungian" else None
