"""A2A agent cards, in the 1.0 and 0.3 shapes, read back into descriptors."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

import attrs

from habitus import (
    Capability,
    Catalog,
    Constraint,
    Descriptor,
    Disposition,
    Goal,
    HabitusError,
    Problem,
    Weighted,
    resolve,
)
from habitus._builtin.card import CARD_EXTENSION
from habitus._builtin.card.interfaces import read_interfaces
from habitus._builtin.card.writing import skill_name
from habitus._kernel import AxisValue, Weights, capability_label
from habitus.addon import (
    CHANNELS,
    Channel,
    Node,
    fold_key,
    fold_word,
    items_at,
    join_words,
    known_part,
    parse_documents,
    text_in,
    warn,
)

_CARD_KEYS = ("supportedInterfaces", "protocolVersion", "defaultInputModes", "preferredTransport")
_NOT_KEPT = (
    *("securitySchemes", "security", "securityRequirements", "signatures", "provider"),
    *("documentationUrl", "iconUrl", "supportsAuthenticatedExtendedCard"),
)
_MODES = ("defaultInputModes", "defaultOutputModes")
_NOT_OF_SKILLS = ("inputModes", "outputModes", "security", "securityRequirements")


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


@attrs.frozen(kw_only=True)
class _ForPrompts:
    delegation: bool | None = None
    constraints: tuple[Constraint, ...] = ()
    provider: str | None = None
    model_family: str | None = None
    model_version: str | None = None
    jurisdiction: str | None = None


def read(
    text: str, file: str, catalog: Catalog, warn: Callable[[Problem], None]
) -> list[Node] | None:
    """Return the agents of a file of cards, as their authors would have stated them."""
    try:
        cards = [node for document in parse_documents(text, file) for node in document.items()]
    except HabitusError:
        return None
    if not cards or not is_card(cards[0]) or cards[0].get("agentId"):
        return None
    return [
        Node(data=_restated(card, catalog, warn).to_dict(), file=file, line=card.line)
        for card in cards
    ]


def _restated(card: Node, catalog: Catalog, warn: Callable[[Problem], None]) -> Descriptor:
    """Add what only a prompt needs, and leave out the axes that the profile gives anyway."""
    descriptor = read_card(card, catalog, warn)
    more = attrs.asdict(known_part(_extension(card) or Node(data={}), _ForPrompts), recurse=False)
    stated = descriptor.disposition
    profile = attrs.evolve(stated, values={})
    derived = resolve(Descriptor(disposition=profile), catalog=catalog).axes
    values = {
        axis: weights
        for axis, weights in stated.values.items()
        if not _same(weights, derived.get(axis, ()))
    }
    disposition = attrs.evolve(stated, values=values, delegation=more.pop("delegation"))
    if lost := _left_out(card):
        message = f"left out, and so missing from any card made from it: {join_words(lost)}."
        warn(card.problem(message, code="skipped"))
    descriptor = attrs.evolve(descriptor, disposition=disposition, **more)
    return _one_for_each_skill(descriptor, card, catalog)


def _one_for_each_skill(descriptor: Descriptor, card: Node, catalog: Catalog) -> Descriptor:
    """Keep each skill under its id alone, and any other name of its for the next card."""
    skills = [known_part(skill, _Skill) for skill in items_at(card, "skills")]
    seconds = {skill.name for skill in skills} - {skill.id for skill in skills}
    capabilities = [item for item in descriptor.capabilities if item.name not in seconds]
    made = {item.name: skill_name(item, catalog) for item in capabilities}
    frameworks = descriptor.to_dict().get("frameworks", {})
    if names := {s.id: s.name for s in skills if s.name and s.name != made.get(s.id, s.name)}:
        frameworks["a2a"] = frameworks.get("a2a", {}) | {"skillNames": names}
    return attrs.evolve(descriptor, capabilities=capabilities, frameworks=frameworks)


def _left_out(card: Node) -> list[str]:
    """Return the keys of what a card says, and no card that is written from it will."""
    data, ours = card.typed(), _extension(card) is not None
    lost = [key for key in _NOT_KEPT if data.get(key) and not (ours and key == "provider")]
    lost += [key for key in _MODES if data.get(key) not in (None, [], ["text/plain"])]
    if isinstance(able := data.get("capabilities"), dict):
        lost += [key for key, value in able.items() if value is True]
    extensions = items_at(card, "capabilities", "extensions")
    lost += ["extensions"] * (len(extensions) > ours)
    skills = items_at(card, "skills")
    return lost + [f"skills' {key}" for key in _NOT_OF_SKILLS if any(s.get(key) for s in skills)]


def _same(stated: Weights, derived: Sequence[AxisValue]) -> bool:
    """Compare an axis's weights, allowing for the rounding of those on a card."""
    shares = {value.value: value.weight for value in derived}
    return len(stated) == len(shares) and all(
        abs((value.weight or 0) - shares.get(value.term, -1)) < 1e-4 for value in stated
    )


def _extension(card: Node) -> Node | None:
    """Return the parameters of Habitus's extension, if the card has it."""
    for extension in items_at(card, "capabilities", "extensions"):
        if text_in(extension.get("uri")) == CARD_EXTENSION:
            params = extension.get("params")
            return params if params and params.data else Node(data={})
    return None


def is_card(node: Node) -> bool:
    """Tell a card from a descriptor, whose capabilities are a list and which has no skills."""
    capabilities = node.get("capabilities")
    return any(map(node.get, _CARD_KEYS)) or bool(
        capabilities
        and isinstance(capabilities.data, Mapping)
        and (node.get("skills") or capabilities.get("extensions"))
    )


def read_card(node: Node, catalog: Catalog, warn: Callable[[Problem], None] = warn) -> Descriptor:
    """Return the agent that a card describes, with the card's axes as stated values.

    Skills become capabilities, and Habitus's extension gives the personality. Terms that aren't
    installed are left out with a warning.
    """
    if not is_card(node):
        raise HabitusError(node.problem("this is not an A2A agent card.", code="no-descriptor"))
    card = known_part(node, _Card)
    skills = [known_part(skill, _Skill) for skill in items_at(node, "skills")]
    ours = _extension(node)
    extension = ours or Node(data={})
    params = known_part(extension, _Params)

    capabilities = _capabilities(skills, params if ours else None, catalog)
    missing: dict[str, None] = {}
    terms = {
        channel: _installed(list(_shares(extension, channel)), catalog, missing)
        for channel in CHANNELS.values()
    }
    slot = params.slot
    if slot and ":" in slot and " " not in slot and not catalog.find(slot):
        slot = slot.rpartition(":")[2].rpartition("#")[2]
    known = {fold_key(axis) for axis in catalog.axes}
    axes = {axis: v for axis, v in params.disposition.items() if fold_key(axis) in known}
    missing |= dict.fromkeys(f"the axis {axis}" for axis in params.disposition if axis not in axes)
    if missing:
        warn(node.problem(f"not installed, so left out: {join_words(missing)}.", code="skipped"))
    descriptor = Descriptor(
        agent_id=params.agent_id,
        name=card.name,
        description=card.description,
        version=card.version,
        slot=slot,
        disposition=Disposition(values=axes),
        capabilities=capabilities,
        goals=params.goals,
        **read_interfaces(node, warn),
    )
    for channel, words in terms.items():
        descriptor = channel.rewritten(descriptor, words)
    try:
        resolve(descriptor, catalog=catalog)
    except HabitusError as error:
        raise HabitusError(
            *(extension.problem(str(p), code=p.code) if ours else p for p in error.problems)
        ) from None
    return descriptor


def _capabilities(
    skills: list[_Skill], params: _Params | None, catalog: Catalog
) -> list[Capability]:
    """A skill answers to its id and to its name, since many an id is only a serial number."""
    found = {
        fold_word(name): Capability(
            name=name, description=skill.description, tags=skill.tags, examples=skill.examples
        )
        for skill in skills
        for name in (skill.name or skill.id, skill.id)
    }
    if params is not None:
        # The extension repeats the skills, with their hints. "general" only fills an empty list.
        found.pop("general", None)
        for capability in params.capabilities:  # A concept's label is no second capability.
            if (label := fold_word(capability_label(capability, catalog))) != fold_word(
                capability.name
            ):
                found.pop(label, None)
        found |= {fold_word(capability.name): capability for capability in params.capabilities}
    return list(found.values())


def _shares(params: Node, channel: Channel) -> Iterator[_Share]:
    if channel.axes != "sets":
        yield from (known_part(entry, _Share) for entry in items_at(params, channel.plural))
        return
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
