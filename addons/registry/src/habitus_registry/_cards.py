"""A2A agent cards, in the 1.0 and 0.3 shapes, read back into descriptors."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping

import attrs

from habitus import (
    Capability,
    Catalog,
    Descriptor,
    Disposition,
    Goal,
    HabitusError,
    Problem,
    Weighted,
    resolve,
)
from habitus.addon import (
    Node,
    catalog_or_default,
    join_words,
    parse_documents,
    read_documents,
    warn,
)

from ._facts import fold, fold_key
from ._interfaces import read_interfaces
from ._nodes import items_at, known_part, text_in

EXTENSION = "urn:habitus:ext:disposition:v1"
MAX_BYTES = 1 << 20
TIMEOUT = 10.0

_CARD_KEYS = ("supportedInterfaces", "protocolVersion", "defaultInputModes", "preferredTransport")


@attrs.frozen(kw_only=True)
class _Card:
    name: str
    description: str | None = None
    version: str | None = None


@attrs.frozen(kw_only=True)
class _Skill:
    id: str
    name: str | None = None
    description: str | None = None
    tags: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class _Share:
    term: str
    weight: float | None = None
    vocabulary: str | None = None


@attrs.frozen(kw_only=True)
class _Params:
    agent_id: str | None = None
    slot: str | None = None
    disposition: Mapping[str, tuple[Weighted, ...]] = attrs.Factory(dict)
    capabilities: tuple[Capability, ...] = ()
    goals: tuple[Goal, ...] = ()


def read_cards(
    source: str | os.PathLike[str],
    *,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    max_bytes: int = MAX_BYTES,
) -> list[Descriptor]:
    """Return the agents that a file of cards, or the card at an http(s) URL, describes.

    Skills become capabilities, and Habitus's extension gives the personality. Terms that aren't
    installed are left out with a warning; the card's axes still stand. `timeout`, in seconds,
    and `max_bytes` limit a download.
    """
    name = os.fspath(source)
    if is_url(name):
        from ._fetch import fetch, shown

        text = fetch(name, timeout, max_bytes)
        name = shown(name)
        try:
            documents = [attrs.evolve(d, file=name) for d in parse_documents(text, "card.json")]
        except HabitusError as error:
            message = f"the answer is no JSON agent card: {error.problems[0].message}"
            raise HabitusError(Problem(file=name, message=message)) from None
    else:
        documents = read_documents(name)
    nodes = [node for document in documents for node in document.items()]
    if not nodes:
        raise HabitusError(Problem(file=name, line=1, message="there is no agent card here."))
    return [from_card(node, catalog_or_default(catalog)) for node in nodes]


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def is_card(node: Node) -> bool:
    """Tell a card from a descriptor, whose capabilities are a list and which has no skills."""
    capabilities = node.get("capabilities")
    return any(map(node.get, _CARD_KEYS)) or bool(
        capabilities
        and isinstance(capabilities.data, Mapping)
        and (node.get("skills") or capabilities.get("extensions"))
    )


def from_card(node: Node, catalog: Catalog) -> Descriptor:
    if not is_card(node):
        raise HabitusError(node.problem("this is not an A2A agent card."))
    card = known_part(node, _Card)
    skills = [known_part(skill, _Skill) for skill in items_at(node, "skills")]
    extensions = items_at(node, "capabilities", "extensions")
    ours = [e.get("params") for e in extensions if text_in(e.get("uri")) == EXTENSION]
    extension = ours[0] if ours and ours[0] and ours[0].data else Node(data={})
    params = known_part(extension, _Params)

    capabilities = _capabilities(skills, params if ours else None)
    missing: dict[str, None] = {}
    roles = _installed(
        [known_part(n, _Share) for n in items_at(extension, "roles")], catalog, missing
    )
    styles = _installed(
        [known_part(n, _Share) for n in items_at(extension, "styles")], catalog, missing
    )
    profile = _installed(list(_profile(extension)), catalog, missing)
    slot = params.slot
    if slot and ":" in slot and " " not in slot and not catalog.find(slot):
        slot = slot.rpartition(":")[2].rpartition("#")[2]
    known = {fold_key(axis) for axis in catalog.axes}
    axes = {axis: v for axis, v in params.disposition.items() if fold_key(axis) in known}
    missing |= dict.fromkeys(f"the axis {axis}" for axis in params.disposition if axis not in axes)
    if missing:
        warn(node.problem(f"not installed, so left out: {join_words(missing)}."))
    descriptor = Descriptor(
        agent_id=params.agent_id,
        name=card.name,
        description=card.description,
        version=card.version,
        slot=slot,
        roles=roles,
        disposition=Disposition(profile=profile, style=styles, values=axes),
        capabilities=capabilities,
        goals=params.goals,
        **read_interfaces(node),
    )
    try:
        resolve(descriptor, catalog=catalog)
    except HabitusError as error:
        raise HabitusError(
            *(extension.problem(str(p)) if ours else p for p in error.problems)
        ) from None
    return descriptor


def _capabilities(skills: list[_Skill], params: _Params | None) -> list[Capability]:
    """A skill answers to its id and to its name, since many an id is only a serial number."""
    found = {
        fold(name): Capability(
            name=name, description=skill.description, tags=skill.tags, examples=skill.examples
        )
        for skill in skills
        for name in (skill.name or skill.id, skill.id)
    }
    if params is not None:
        # The extension repeats the skills with their hints, but for the one that is a filler.
        found.pop("general", None)
        found |= {fold(capability.name): capability for capability in params.capabilities}
    return list(found.values())


def _profile(params: Node) -> Iterator[_Share]:
    for profile in (*items_at(params, "dispositionProfile"), *items_at(params, "profiles")):
        vocabulary = text_in(profile.get("vocabulary"))
        for entry in (*items_at(profile, "functions"), *items_at(profile, "terms")):
            yield attrs.evolve(known_part(entry, _Share), vocabulary=vocabulary)


def _installed(
    shares: list[_Share], catalog: Catalog, missing: dict[str, None]
) -> tuple[Weighted, ...]:
    uris = {vocabulary.uri for vocabulary in catalog.vocabularies}
    found = []
    for share in shares:
        word = f"{share.vocabulary}#{share.term}" if share.vocabulary else share.term
        if term := catalog.find(word):
            found.append(Weighted(term=term.id, weight=share.weight))
        else:
            missing[word if share.vocabulary in uris else share.vocabulary or word] = None
    return tuple(found)
