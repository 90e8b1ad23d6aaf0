"""Descriptors: what an agent's author stated, and nothing derived from it."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import attrs

from habitus._arguments import expect, wrong_argument
from habitus._files.fields import ALONE, INTERNAL, LATE, REST
from habitus._files.folding import fold_key
from habitus._files.structure import structure, unstructure
from habitus._files.tree import Node
from habitus._files.values import (
    FreeForm,
    FreeValue,
    Verbatim,
    Weighted,
    Weights,
    as_choice,
    as_free_form,
    as_free_value,
    as_weights,
)
from habitus._frozen import EMPTY, FrozenMap, freeze
from habitus._problems import Problem
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.terms import Detail, standard_axis

T = TypeVar("T")

Visibility = Literal["public", "private"]

# An unknown key may be a misspelt 'visibility'. The item is then made private as it is read, since
# a stored copy would no longer have the unknown key to warn of.
_HIDDEN = {"in doubt": "private"}


# With these converters a program may give a field in any form that a file may use.
def _texts(given: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(given, str):
        return (given,)
    if not hasattr(given, "__iter__"):
        raise wrong_argument("a list of words", given, "a list or one text")
    return tuple(given)


def _priority(given: str) -> Any:
    return as_choice(given, ("primary", "secondary"))


def _severity(given: str) -> Any:
    return as_choice(given, ("hard", "soft"))


def _visibility(given: str) -> Any:
    return as_choice(given, ("public", "private"))


def _detail(given: str | None) -> Any:
    return given and as_choice(given, ("standard", "brief"))


def _weights(given: Any) -> Weights:
    done = type(given) is tuple and {Weighted}.issuperset(map(type, given))
    return given if done else as_weights(given)


def _free_form(given: Mapping[str, Any]) -> FreeForm:
    return FreeForm(given) if given is EMPTY else as_free_form(given)


def _part(given: Any, cls: type[T]) -> T:
    return given if type(given) is cls else structure(Node(data=given), cls)


def _parts(given: Any, cls: type[T]) -> tuple[T, ...]:
    if type(given) is tuple and {cls}.issuperset(map(type, given)):
        return given
    listed: Any = [given] if isinstance(given, (str, dict, cls)) else given
    expect(f"a list of {cls.__name__}", listed, Iterable, "a list, or one item alone")
    return tuple([_part(item, cls) for item in listed])


def _disposition(given: Any) -> Disposition:
    return _part(given, Disposition)


def _capabilities(given: Any) -> tuple[Capability, ...]:
    return _parts(given, Capability)


def _goals(given: Any) -> tuple[Goal, ...]:
    return _parts(given, Goal)


def _constraints(given: Any) -> tuple[Constraint, ...]:
    return _parts(given, Constraint)


def _templates(given: Any) -> tuple[TemplateUse, ...]:
    return _parts(given, TemplateUse)


def _stated_values(given: Mapping[str, Any]) -> Mapping[str, Weights]:
    expect("values", given, Mapping, "a mapping from axes to their values")
    return _by_axis({key: _weights(value) for key, value in given.items()})


def _by_axis(mapping: Mapping[str, Any]) -> Mapping[str, Any]:
    if not mapping:
        return EMPTY
    expect("axis_vocabularies", mapping, Mapping, "a mapping from axes to vocabularies")
    renamed = FrozenMap({standard_axis(key): value for key, value in mapping.items()})
    return renamed if len(renamed) == len(mapping) else freeze(mapping)  # Binding reports twins.


@attrs.frozen(kw_only=True)
class Disposition:
    """The stated personality.

    Attributes:
        profile: Weighted profile terms; ``dispositionProfile`` in files.
        style: Terms for how it sounds; ``styleProfile`` in files.
        conduct: Terms for how it works with the person in front of it.
        delegation: Whether the agent may hand work to others.
        values: Stated axes and shorthands, by key.
    """

    profile: Weights = attrs.field(
        default=(), converter=_weights, metadata={"key": "dispositionProfile"} | ALONE
    )
    style: Weights = attrs.field(default=(), converter=_weights, metadata={"key": "styleProfile"})
    conduct: Weights = attrs.field(default=(), converter=_weights)
    delegation: bool | None = None
    values: Mapping[str, Weights] = attrs.field(
        default=EMPTY, converter=_stated_values, metadata=REST
    )


@attrs.frozen(kw_only=True)
class Capability:
    """Something that the agent can do."""

    name: str = attrs.field(metadata=ALONE)
    description: str | None = None
    capability_vocabulary: str | None = None
    quality_hint: float | None = None
    latency_hint_p50_ms: int | None = None
    cost_hint: str | None = None
    input_types: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    output_types: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    tags: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    examples: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    epistemic_domains: Mapping[str, float] = attrs.field(default=EMPTY, converter=freeze)
    excluded_domains: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    model: FreeValue = attrs.field(default=FreeValue(None), converter=as_free_value)
    model_tier: str | None = None
    model_capabilities: tuple[str, ...] = attrs.field(default=(), converter=_texts)


@attrs.frozen(kw_only=True)
class Goal:
    """A standing objective. A private one is in prompts, but never on a card."""

    name: str = attrs.field(metadata=ALONE)
    description: str | None = None
    priority: Literal["primary", "secondary"] = attrs.field(default="primary", converter=_priority)
    visibility: Visibility = attrs.field(default="public", converter=_visibility, metadata=_HIDDEN)
    capabilities: tuple[str, ...] = attrs.field(default=(), converter=_texts)
    attributes: FreeForm = attrs.field(default=FreeForm(EMPTY), converter=_free_form)


@attrs.frozen(kw_only=True)
class Constraint:
    """A limit on conduct. A private one is in prompts, but never on a card."""

    name: str = attrs.field(metadata=ALONE)
    description: str | None = None
    severity: Literal["hard", "soft"] = attrs.field(default="hard", converter=_severity)
    visibility: Visibility = attrs.field(default="public", converter=_visibility, metadata=_HIDDEN)


@attrs.frozen(kw_only=True)
class TemplateUse:
    """A template with its arguments. Loading copies in its `content`, so it stands alone."""

    ref: str = attrs.field(metadata=ALONE)
    args: Mapping[str, Verbatim] = attrs.field(default=EMPTY, converter=freeze)
    content: Verbatim | None = None


@attrs.frozen(kw_only=True, eq=False)
class Origin:
    """Where a descriptor was read.

    Attributes:
        node: Its part of the file.
        inherited: For each field that came from a base, the base's node. A key is a field's name,
            ``disposition.KEY``, or ``LIST.NAME`` for a goal, constraint, capability or template.
        vocabularies: The vocabulary files that another tool's agent file names for its terms.
        prompt: The prompt that such a file gives its model.
        plain: The same without Habitus's block.
    """

    node: Node
    inherited: Mapping[str, Node] = EMPTY
    vocabularies: tuple[str, ...] = ()
    prompt: str | None = None
    plain: str | None = None

    @functools.cached_property
    def by_folded_key(self) -> Mapping[str, Node]:
        """`inherited`, for a field in any of its spellings."""
        return {fold_key(key): node for key, node in self.inherited.items()}


@attrs.frozen(kw_only=True)
class Notes:
    """What loading or composing a descriptor found. Every copy of the descriptor has them too.

    Attributes:
        remarks: Warnings about the words that it was composed from, and now holds only as ids.
        about: The roles and disposition that those words gave. A copy with others has no remarks.
        given: The code and message of each warning that its maker has had, and needs no more.
    """

    remarks: tuple[Problem, ...] = ()
    about: tuple[Weights, Disposition] | None = None
    given: tuple[tuple[str, str], ...] = ()


_PROSE = ("name", "description", "slot", "briefing", "jurisdiction", "data_handling_policy")


@attrs.frozen(kw_only=True)
class Descriptor:
    """One agent, as stated. Its fields are the keys of a descriptor file, in snake_case."""

    agent_id: str | None = None
    name: str | None = None
    description: str | None = None
    url: str | None = None
    # Files from before this key had a meaning may hold anything under it, and must still load.
    # So any value is read, and rendering warns if it is no language tag.
    language: FreeValue = attrs.field(default=FreeValue(None), converter=as_free_value)
    tenancy_id: str = "default"
    version: str | None = None
    provider: str | None = None
    model_family: str | None = None
    model_version: str | None = None
    weights_fingerprint: str | None = None
    slot: str | None = None
    roles: Weights = attrs.field(default=(), converter=_weights)
    disposition: Disposition = attrs.field(default=Disposition(), converter=_disposition)
    emphasis: tuple[str, ...] = attrs.field(default=(), converter=_texts, metadata=LATE)
    detail: Detail | None = attrs.field(default=None, converter=_detail, metadata=LATE)
    capabilities: tuple[Capability, ...] = attrs.field(default=(), converter=_capabilities)
    goals: tuple[Goal, ...] = attrs.field(default=(), converter=_goals)
    constraints: tuple[Constraint, ...] = attrs.field(default=(), converter=_constraints)
    templates: tuple[TemplateUse, ...] = attrs.field(default=(), converter=_templates)
    briefing: Verbatim | None = None
    jurisdiction: str | None = None
    data_handling_policy: str | None = None
    slot_vocabulary: str | None = None
    disposition_vocabulary: str | None = None
    domain_vocabulary: str | None = None
    style_vocabulary: str | None = None
    axis_vocabularies: Mapping[str, str] = attrs.field(default=EMPTY, converter=_by_axis)
    frameworks: FreeForm = attrs.field(default=FreeForm(EMPTY), converter=_free_form)
    metadata: FreeForm = attrs.field(
        default=FreeForm(EMPTY), converter=_free_form, metadata={"also": "extensiondata"}
    )
    _origin: Origin | None = attrs.field(default=None, eq=False, repr=False, metadata=INTERNAL)
    _notes: Notes = attrs.field(
        default=Notes(), alias="_notes", eq=False, repr=False, metadata=INTERNAL
    )

    @functools.cached_property
    def _bindings(self) -> dict[Any, Any]:
        return {}

    def __attrs_post_init__(self) -> None:
        for field in _PROSE:
            if (value := getattr(self, field)) and not isinstance(value, str):
                raise wrong_argument(field, value, "text")

    @property
    def id(self) -> str:
        """The `agent_id`; failing that, one made from the name, or else from the terms."""
        if self.agent_id:
            return self.agent_id
        channels = sorted(CHANNELS.values(), key=lambda channel: channel.rank)
        stated = [channel.written(self) for channel in channels if not channel.faceted]
        stated += self.disposition.values.values()
        stated += [channel.written(self) for channel in channels if channel.faceted]
        terms = (entry.term.rpartition(":")[2] for weights in stated for entry in weights)
        words = self.name or " ".join(terms)
        return re.sub(r"[\W_]+", "-", words.lower()).strip("-") or words or "agent"

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Descriptor:
        """Read the form that files hold. Terms are not looked up, so no plugin is needed."""
        return structure(Node(data=data), cls)

    def to_dict(self) -> dict[str, Any]:
        """Return the form that files hold, without the fields that are at their defaults."""
        data: dict[str, Any] = unstructure(self)
        return data

    def problem(
        self, message: str, path: Sequence[str | int] = (), *, code: str = "other"
    ) -> Problem:
        """Return a problem at one of this descriptor's fields, with its file and line if known."""
        if self._origin is None:
            return Node(data=self.to_dict()).problem(message, path, code=code)
        if self._origin.inherited and path[1:] and (key := NAMED_LISTS.get(str(path[0]))):
            # A merged list has its own order, so the entry is found again by its name.
            field = f"{path[0]}.{getattr(getattr(self, str(path[0]))[path[1]], key)}"
            entry = _place(self._origin.inherited.get(field, self._origin.node), field)
            found = entry.problem(message, path[2:], code=code)
            return attrs.evolve(found, path=".".join(filter(None, (field, found.path))))
        sources = self._origin.by_folded_key
        for length in (2, 1):
            if node := sources.get(fold_key(".".join(map(str, path[:length])))):
                return node.problem(message, path, code=code)
        return self._origin.node.problem(message, path, code=code)

    def origins(self) -> dict[str, str]:
        """Return the ``FILE:LINE`` that states each field, if this descriptor extends others."""
        if not (self._origin and self._origin.inherited):
            return {}
        places = {field: _place(node, field) for field, node in sources_of(self).items()}
        return {field: f"{node.file}:{node.line}" for field, node in places.items()}


NAMED_LISTS = {"capabilities": "name", "goals": "name", "constraints": "name", "templates": "ref"}
"""The lists whose entries merge by a name, and the field that holds it."""

SCALARS = tuple(
    field.name
    for field in attrs.fields(Descriptor)
    if field.name not in {*NAMED_LISTS, "roles", "disposition", "axis_vocabularies"} and field.eq
)


def origin_of(descriptor: Descriptor) -> Origin | None:
    """Return where a descriptor was read; None if a program made it."""
    return descriptor._origin


def vocabularies_of(*descriptors: Descriptor) -> list[str]:
    """Return the vocabulary files that these agents' own files name."""
    return [file for each in descriptors if each._origin for file in each._origin.vocabularies]


def notes_of(descriptor: Descriptor) -> Notes:
    return descriptor._notes


def remarks_on(descriptor: Descriptor) -> tuple[Problem, ...]:
    """Return the warnings about the words that a descriptor's terms were composed from."""
    notes = descriptor._notes
    return notes.remarks if notes.about == (descriptor.roles, descriptor.disposition) else ()


def bindings_of(descriptor: Descriptor) -> dict[Any, Any]:
    """Return where `bind` saves its result for each catalogue. It only ever saves time."""
    return descriptor._bindings


def having_had(descriptor: Descriptor, warnings: Iterable[Problem]) -> Descriptor:
    """Return a descriptor whose later steps won't repeat these warnings."""
    notes = descriptor._notes
    if not (new := [(problem.code, problem.message) for problem in unheard(descriptor, warnings)]):
        return descriptor
    return attrs.evolve(descriptor, _notes=attrs.evolve(notes, given=(*notes.given, *new)))


def unheard(descriptor: Descriptor, warnings: Iterable[Problem]) -> list[Problem]:
    """Return the warnings that whoever loaded or composed a descriptor has not had."""
    given = set(descriptor._notes.given)
    return [problem for problem in warnings if (problem.code, problem.message) not in given]


def sources_of(descriptor: Descriptor) -> dict[str, Node]:
    """Return, for each field, the node of the descriptor or base that states it."""
    origin = descriptor._origin
    if origin is None:
        return {}
    # Stated at its default, each of these still overrides a base's.
    fields = [key for key in ("tenancyId", "emphasis") if origin.node.get(key)]
    for key, value in descriptor.to_dict().items():
        if key in NAMED_LISTS:
            fields += [f"{key}.{item[NAMED_LISTS[key]]}" for item in value]
        elif isinstance(value, Mapping) and key != "roles":
            fields += [f"{key}.{inner}" for inner in value]
        else:
            fields.append(key)
    return {field: origin.inherited.get(field, origin.node) for field in fields}


def _place(descriptor: Node, field: str) -> Node:
    key, _, name = field.partition(".")
    node = descriptor.get(key) or descriptor
    if key not in NAMED_LISTS:
        return node.get(name) or node
    return _by_name(descriptor, key).get(name, node)


@functools.lru_cache(maxsize=16)  # Or a long list with a problem in each entry is quadratic.
def _by_name(descriptor: Node, key: str) -> dict[str, Node]:
    items = (descriptor.get(key) or descriptor).items()
    return {str((i.get(NAMED_LISTS[key]) or i).data).strip(): i for i in reversed(items)}
