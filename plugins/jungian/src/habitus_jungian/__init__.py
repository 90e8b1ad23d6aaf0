"""The eight cognitive functions and the sixteen types. Its terms are in the vocabulary files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from habitus import Agent, RenderOptions, Section, hookimpl
from habitus_jungian._stack import stack_of, weights_of
from habitus_jungian._style import cognitive_style

if TYPE_CHECKING:
    from collections.abc import Mapping
    from fractions import Fraction


@hookimpl
def habitus_sections(agent: Agent, options: RenderOptions) -> list[Section]:
    weights = weights_of(agent)
    return [cognitive_style(agent, stack_of(weights, agent.catalog), options)] if weights else []


@hookimpl
def habitus_card_params(agent: Agent) -> dict[str, Any] | None:
    """Add ``dispositionProfile: {vocabulary, functions: [{term, weight, role}], derivedMbtiType}``.

    A card is read back as the agent's own profile, so it holds nothing inherited.
    """
    if not (weights := weights_of(agent, inherited=False)):
        return None
    stack = stack_of(weights, agent.catalog)
    roles = ["dominant", "auxiliary", *["supporting"] * len(stack.functions)]
    profile: dict[str, Any] = {
        "vocabulary": agent.catalog.vocabulary("jungian").uri,
        "functions": [
            {"term": term.value, "weight": round(weights[term.value], 6), "role": role}
            for term, role in zip(stack.functions, roles, strict=False)
        ],
    }
    if stack.type:
        profile["derivedMbtiType"] = stack.type.label
    return {"dispositionProfile": profile}


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str] | None:
    if not (weights := weights_of(agent)):
        return None
    stack = stack_of(weights, agent.catalog)
    traits = {
        "type": stack.type and stack.type.label,
        "dominant": stack.dominant.value,
        "auxiliary": stack.auxiliary and stack.auxiliary.value,
    }
    return {key: value for key, value in traits.items() if value}


@hookimpl
def habitus_warnings(agent: Agent) -> list[str]:
    # What is wholly inherited was chosen by a vocabulary's author, and not by the agent's.
    weights = weights_of(agent, inherited=False)
    weights = weights_of(agent) if weights and agent.inherited else weights
    return list(stack_of(weights, agent.catalog).doubts(weights)) if weights else []


@hookimpl(optionalhook=True)
def habitus_reflect(
    vocabulary: str,
    base: Mapping[str, Fraction],
    temporary: Mapping[str, Fraction],
    used: frozenset[str],
) -> dict[str, Any] | None:
    from habitus_jungian._evolution import reflect

    return reflect(base, temporary, used) if vocabulary == "urn:casehub:vocab:jungian" else None
