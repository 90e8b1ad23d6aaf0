"""An agent with its terms looked up and its axes derived."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import attrs

from habitus._agent.descriptor import Descriptor
from habitus._agent.scores import poles_of
from habitus._frozen import EMPTY
from habitus._plugins.records import text_fields
from habitus._problems import Problem, join_words
from habitus._vocabulary.catalog import Catalog, lookup_of, projector_of
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.poles import implied_scores
from habitus._vocabulary.projection import add_up
from habitus._vocabulary.terms import Term
from habitus._vocabulary.weights import PLACES

JSON_PLACES = 6
# The agent's field for each channel: first with its terms expanded, and then as they were stated.
_FIELDS = [{name: start + c.plural for name, c in CHANNELS.items()} for start in ("", "stated_")]


@attrs.frozen(kw_only=True)
class WeightedTerm:
    """A term in use, and its share of its field."""

    term: Term
    weight: float


@attrs.frozen(kw_only=True)
class AxisValue:
    """One value on an axis.

    Attributes:
        value: Its bare name, or free text.
        term: Its term; None for free text, or if its vocabulary isn't installed.
        weight: Its share of the axis.
        sources: The ids of the terms that the weight came from.
        computed_by: The prefixes of those terms' vocabularies whose plugins computed it.
    """

    value: str
    term: Term | None
    weight: float
    sources: tuple[str, ...]
    computed_by: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """The value as prompts show it."""
        return self.term.label.lower() if self.term else self.value

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        weight = round(self.weight, JSON_PLACES)
        data = {"term": self.value, "weight": weight, "from": list(self.sources)}
        return data | {"computedBy": list(self.computed_by)} if self.computed_by else data


@attrs.frozen(kw_only=True)
class Conflict:
    """Profiles that differ on an axis: `leads` holds each one's stated terms and its lead."""

    axis: str
    leads: tuple[tuple[tuple[str, ...], str], ...]

    def __str__(self) -> str:
        sides = [
            f"{' + '.join(terms) if len(terms) < 4 else terms[0].partition(':')[0]} gives {lead}"
            for terms, lead in self.leads
        ]
        return f"{self.axis}: {join_words(sides, 'but')}"

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        leads = [{"terms": list(terms), "lead": lead} for terms, lead in self.leads]
        return {"axis": self.axis, "leads": leads}


@attrs.frozen(kw_only=True)
class Tension:
    """A `role` or a conduct term whose own `value` on an axis differs from the agent's `lead`."""

    axis: str
    role: str
    value: str
    lead: str

    def __str__(self) -> str:
        return f"{self.axis}: {self.role} leans {self.value}, and the agent is {self.lead}"

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return attrs.asdict(self)


@attrs.frozen(kw_only=True)
class Agent:
    """What hooks and formats work from.

    Attributes:
        descriptor: What its author stated.
        catalog: The catalogue that its terms come from.
        slot: The term that its slot names, if it names one.
        roles: Its roles, by vocabulary and then heaviest first. The weights sum to 1.
        profile: Its profile terms after expansion, likewise. Equal weights keep the written order.
        styles: Its terms for how it sounds, likewise.
        conduct: Its terms for how it works with a person, likewise.
        emphasis: Those of its terms that its author has turned up.
        scores: For each scored vocabulary's prefix, each facet's score from 0 to 1.
        stated_conduct: Its conduct terms before expansion.
        stated_styles: Its styles before expansion.
        stated_roles: Its roles before expansion.
        stated_profile: Its profile terms before expansion.
        axes: Each axis that it has, with the values heaviest first.
        overrides: Each stated axis, with the derived values that were replaced, if any.
        conflicts: The derived axes on which its profiles differ.
        warnings: What the look-ups found doubtful.
    """

    descriptor: Descriptor
    catalog: Catalog = attrs.field(eq=False, repr=False)
    slot: Term | None
    roles: tuple[WeightedTerm, ...]
    profile: tuple[WeightedTerm, ...]
    styles: tuple[WeightedTerm, ...] = ()
    conduct: tuple[WeightedTerm, ...] = ()
    emphasis: tuple[Term, ...] = ()
    scores: Mapping[str, Mapping[str, float]] = EMPTY
    stated_conduct: tuple[WeightedTerm, ...] = ()
    stated_styles: tuple[WeightedTerm, ...] = ()
    stated_roles: tuple[WeightedTerm, ...]
    stated_profile: tuple[WeightedTerm, ...]
    axes: Mapping[str, tuple[AxisValue, ...]]
    overrides: Mapping[str, tuple[AxisValue, ...]]
    conflicts: tuple[Conflict, ...]
    warnings: tuple[Problem, ...] = attrs.field(eq=False, repr=False)

    @property
    def id(self) -> str:
        """Its descriptor's id."""
        return self.descriptor.id

    @property
    def name(self) -> str:
        """Its name, or else its id."""
        return self.descriptor.name or self.id

    def shares(self, *channels: str, stated: bool = False) -> tuple[WeightedTerm, ...]:
        """Return its terms in these channels, or in all. If `stated`, they are not expanded."""
        fields = _FIELDS[stated]
        found: list[WeightedTerm] = []
        for name in channels or fields:
            found += getattr(self, fields[name])
        return tuple(found)

    @property
    def leads(self) -> dict[str, str]:
        """The heaviest value on each axis."""
        return {axis: values[0].value for axis, values in self.axes.items()}

    @property
    def tensions(self) -> tuple[Tension, ...]:
        """The axes on which a role pulls away from the lead."""
        found = []
        for role in self.shares(*(n for n, c in CHANNELS.items() if c.axes == "leans")):
            projection = self.catalog.projection(role.term)
            for axis, lead in self.leads.items():
                value = next(iter(projection.get(axis, ())), lead)
                if value != lead:
                    found.append(Tension(axis=axis, role=role.term.id, value=value, lead=lead))
        return tuple(found)

    @functools.cached_property
    def inherited(self) -> tuple[WeightedTerm, ...]:
        """The terms of other vocabularies that its own specialise, with their shares of a field."""
        heritage = projector_of(self.catalog).heritage
        found = [
            (ancestor, weight * share.weight)
            for share in self.shares()
            if share.term.specializes
            for ancestor, weight in heritage(share.term)
        ]
        return tuple([WeightedTerm(term=t, weight=round(w, PLACES)) for t, w in add_up(found)])

    @functools.cached_property
    def plugins(self) -> frozenset[str]:
        """The names of the plugins whose terms it uses or inherits."""
        shares = (*self.shares(), *self.shares(stated=True), *self.inherited)
        prefixes = {share.term.prefix for share in shares}
        prefixes |= {v.term.prefix for values in self.axes.values() for v in values if v.term}
        return frozenset(
            [s.plugin for s in lookup_of(self.catalog).listings if s.prefix in prefixes]
        )

    def terms(self, prefix: str, *, inherited: bool = False) -> tuple[WeightedTerm, ...]:
        """Return its terms of one vocabulary, but for axis values, with weights that sum to 1.

        With `inherited`, a term of another vocabulary counts as the ones that it specialises.
        """
        chosen = [share for share in self.shares() if share.term.prefix == prefix]
        if inherited and (more := [s for s in self.inherited if s.term.prefix == prefix]):
            sums = add_up((share.term, share.weight) for share in (*chosen, *more))
            chosen = [WeightedTerm(term=term, weight=round(w, PLACES)) for term, w in sums]
            chosen.sort(key=lambda share: -share.weight)
        total = sum([share.weight for share in chosen])
        if not total or abs(total - 1) < 1e-9:
            return tuple(chosen)
        return tuple(WeightedTerm(term=s.term, weight=round(s.weight / total, 9)) for s in chosen)

    def poles(self, prefix: str, *, inherited: bool = False) -> dict[str, str | None]:
        """Return the pole that each of its scores in one vocabulary leans to; None if neutral.

        With `inherited`, a facet that has no score gets one from the terms that it inherits.
        """
        scores = scores_with_inherited(self, prefix) if inherited else self.scores.get(prefix)
        return poles_of(scores, self.catalog.vocabulary(prefix)) if scores else {}

    def traits(self) -> dict[str, str]:
        """Return the facts that plugins report of it. Of two with one key, the first is kept."""
        replies = self.catalog.call(
            "habitus_traits", check=text_fields, needed=self.plugins, agent=self
        )
        return {key: value for _, reply in reversed(replies) for key, value in reply.items()}

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus explain`` prints."""

        def shares(items: tuple[WeightedTerm, ...]) -> list[dict[str, Any]]:
            return [{"term": s.term.id, "weight": round(s.weight, JSON_PLACES)} for s in items]

        origins = self.descriptor.origins()
        return {
            "agentId": self.id,
            "slot": self.descriptor.slot,
            **{channel.plural: shares(self.shares(name)) for name, channel in CHANNELS.items()},
            "emphasis": [term.id for term in self.emphasis],
            "axes": {axis: [v.to_dict() for v in values] for axis, values in self.axes.items()},
            "overrides": [
                {"axis": axis, "replaced": [value.to_dict() for value in values]}
                for axis, values in self.overrides.items()
                if values
            ],
            "conflicts": [conflict.to_dict() for conflict in self.conflicts],
            "tensions": [tension.to_dict() for tension in self.tensions],
        } | ({"origins": origins} if origins else {})


def scores_with_inherited(agent: Agent, prefix: str) -> dict[str, float]:
    """Return an agent's scores in one vocabulary, and for other facets those that it inherits."""
    shares = [(s.term, s.weight) for s in agent.inherited if s.term.prefix == prefix]
    implied = implied_scores(shares, agent.catalog.vocabulary(prefix)) if shares else {}
    return {**implied, **agent.scores.get(prefix, EMPTY)}
