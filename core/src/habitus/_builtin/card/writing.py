"""An agent as an A2A 1.0 AgentCard: no briefing, no templates, and nothing private.

A2A requires a skill, so an agent with no capability gets a general one. The personality is in the
``params`` of the extension `CARD_EXTENSION`:

    agentId, slot: As stated.
    roles, styles, conduct: ``[{vocabulary, term, weight}]``; the last two only if it has any.
    disposition: ``{axis: [{term, weight}]}``, heaviest first.
    profiles: ``[{vocabulary, terms: [{term, weight}]}]``, for those that no plugin describes.
    capabilities: As stated, with the quality, cost and domain hints that a skill can't hold.
    goals, constraints: The public ones.
    delegation, provider, modelFamily, modelVersion, jurisdiction: If stated.

A plugin may add keys of its own.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

import attrs

from habitus import Agent, Capability, Catalog, Constraint, Descriptor, Goal, HabitusError, Problem
from habitus._builtin.card import CARD_EXTENSION
from habitus._builtin.card.interfaces import (
    kept_from_card,
    kept_interfaces,
    older_fields,
    unreachable,
)
from habitus._kernel import (
    JSON_PLACES,
    WeightedTerm,
    concept_named,
    expect,
    fields_of,
    json_fields,
    origin_of,
    quote,
)
from habitus.addon import (
    CHANNELS,
    Prompt,
    dump_json,
    fold_key,
    join_words,
    suggest,
    unstructure,
    warn,
)

# A2A requires an interface, so a draft gets an address that can never resolve (RFC 2606).
_DRAFT_URL = "https://agent.invalid/"


def a2a(prompt: Prompt) -> str:
    """Write the card as JSON."""
    agent, stated = prompt.agent, prompt.agent.descriptor
    if doubts := list(_privacy_doubts(stated)):
        raise HabitusError(*doubts)
    url = prompt.options.url or stated.url
    expect("url", url or "", str, "text")
    kept = kept_interfaces(stated, url) if url else []
    if not url:
        message = "the card is a draft, with no address to call. Set 'url', or pass --url."
        warn(
            stated.problem(message, code="draft-card") if origin_of(stated) else message,
            code="draft-card",
        )
    elif not kept and not re.fullmatch(r"\w+://\S+", url):
        raise HabitusError(
            stated.problem(
                f"{quote(url)} is not a URL. Start it with https://.", ["url"], code="bad-value"
            )
        )
    elif doubt := unreachable(url):
        warn(stated.problem(doubt, ["url"], code="bad-value"))
    description = stated.description or _describe(agent, prompt.capabilities)
    extension = {
        "uri": CARD_EXTENSION,
        "description": "The agent's personality, as weighted terms.",
        "params": _params(agent),
    }
    general = {"id": "general", "name": "General", "description": description, "tags": ["general"]}
    card: dict[str, Any] = {
        "name": agent.name,
        "description": description,
        "version": stated.version or "0.0.0",
        "supportedInterfaces": kept
        or [{"url": url or _DRAFT_URL, "protocolBinding": "JSONRPC", "protocolVersion": "1.0"}],
        "capabilities": {"extensions": [extension]},
        "defaultInputModes": ["text/plain"],
        "defaultOutputModes": ["text/plain"],
        "skills": [_skill(item, agent) for item in stated.capabilities] or [general],
    }
    card |= older_fields(kept)
    if isinstance(names := kept_from_card(stated, "skillNames"), dict):
        card["skills"] = [s | {"name": names.get(s["id"], s["name"])} for s in card["skills"]]
    if stated.provider and url:
        card["provider"] = {"organization": stated.provider, "url": url}
    return dump_json(card)


def _describe(agent: Agent, skills: Collection[str]) -> str:
    slot = agent.slot.label if agent.slot else agent.descriptor.slot
    role = f" in the role of {slot}" if slot else ""
    return f"{agent.name}, an agent{role}{f' for {join_words(skills)}' if skills else ''}."


def skill_name(capability: Capability, catalog: Catalog) -> str:
    concept = concept_named(capability.name, capability.capability_vocabulary, catalog)
    name = capability.name.replace("-", " ").replace("_", " ").strip() or capability.name
    return concept.label if concept else name[:1].upper() + name[1:]


def _skill(capability: Capability, agent: Agent) -> dict[str, Any]:
    concept = concept_named(capability.name, capability.capability_vocabulary, agent.catalog)
    name = skill_name(capability, agent.catalog)
    return {
        "id": capability.name,
        "name": name,
        "description": capability.description or f"{name}.",
        "tags": [tag for tag in capability.tags if tag] or [name if concept else capability.name],
    } | ({"examples": list(capability.examples)} if capability.examples else {})


def _params(agent: Agent) -> dict[str, Any]:
    stated = agent.descriptor

    def uri(prefix: str) -> str:
        return agent.catalog.vocabulary(prefix).uri

    def listed(shares: tuple[WeightedTerm, ...]) -> list[dict[str, Any]]:
        return [
            {"vocabulary": uri(share.term.prefix), **_weighted(share.term.value, share.weight)}
            for share in shares
        ]

    params: dict[str, Any] = {
        "agentId": agent.id,
        "slot": stated.slot,
        "roles": listed(agent.roles),
        "disposition": {
            axis: [_weighted(value.value, value.weight) for value in values]
            for axis, values in agent.axes.items()
        },
    }
    rest = {
        "delegation": stated.disposition.delegation,
        "capabilities": [unstructure(capability) for capability in stated.capabilities],
        "goals": [_goal(goal) for goal in stated.goals if goal.visibility == "public"],
        "constraints": [unstructure(c) for c in stated.constraints if c.visibility == "public"],
        "provider": stated.provider,
        "modelFamily": stated.model_family,
        "modelVersion": stated.model_version,
        "jurisdiction": stated.jurisdiction,
    }
    offered = _offered(agent, {*params, *rest, "profiles"})
    # A plugin that describes its own profile says so by naming the vocabulary.
    described = [field.get("vocabulary") for field in offered.values() if isinstance(field, dict)]
    profiles = [
        {
            "vocabulary": uri(prefix),
            "terms": [_weighted(share.term.value, share.weight) for share in agent.terms(prefix)],
        }
        for prefix in dict.fromkeys(share.term.prefix for share in agent.profile)
        if uri(prefix) not in described
    ]
    others = {
        channel.plural: listed(agent.shares(name))
        for name, channel in CHANNELS.items()
        if channel.axes != "sets" and channel.plural not in params
    }
    optional = {"profiles": profiles} | others | rest
    params |= offered | {key: value for key, value in optional.items() if value != []}
    return {key: value for key, value in params.items() if value is not None}


def _goal(goal: Goal) -> Any:
    """Leave out its capabilities and attributes, which are kept but never rendered."""
    return unstructure(Goal(name=goal.name, description=goal.description, priority=goal.priority))


def _weighted(value: str, weight: float) -> dict[str, Any]:
    return {"term": value, "weight": round(weight, JSON_PLACES)}


def _offered(agent: Agent, reserved: Collection[str]) -> dict[str, Any]:
    offered: dict[str, Any] = {}

    def accept(result: Any) -> None:
        fields = json_fields(result)
        for key in fields:
            if key in reserved or key in offered:
                raise HabitusError(f"the card already has the field {key!r}", code="conflict")
        offered.update(fields)

    agent.catalog.call("habitus_card_params", check=accept, needed=agent.plugins, agent=agent)
    return offered


def _privacy_doubts(descriptor: Descriptor) -> Iterator[Problem]:
    """Yield each unknown key of a goal or constraint, which may have been meant to hide it."""
    origin = origin_of(descriptor)
    for node in dict.fromkeys([origin.node, *origin.inherited.values()]) if origin else ():
        for field, cls in (("goals", Goal), ("constraints", Constraint)):
            listed = node.get(field)
            known = [one.key for one in fields_of(cls).values()]
            for item in listed.items() if listed else ():
                for key in item.data if isinstance(item.data, dict) else ():
                    if fold_key(key) not in fields_of(cls):
                        message = (
                            f"no card is made while one of the {field} has the unknown key "
                            f"{quote(key)}, since it may be meant to be private."
                            f"{suggest(key, known)}"
                        )
                        yield attrs.evolve(
                            item.problem(message, (key,), code="unknown-key"), path=field
                        )
