"""Rendering terms alone and in pairs, to see that each one reaches the prompt."""

from __future__ import annotations

from typing import NamedTuple

from habitus import (
    Agent,
    Catalog,
    Descriptor,
    Disposition,
    HabitusError,
    Problem,
    RenderOptions,
    Section,
    Term,
    Vocabulary,
    Weighted,
    resolve,
)
from habitus._builtin.compatibility.opposition import Speech, speech_of
from habitus._kernel import Yielded, as_one, assemble, hook_failure, host_of, list_of
from habitus.addon import CHANNELS, Prompt

_OPTIONS = RenderOptions()
_LEANING = [name for name, channel in CHANNELS.items() if channel.axes == "leans"]


class Solo(NamedTuple):
    """A term taken alone.

    Attributes:
        leads: Its lead on each axis that it sets.
        leans: The same; for a term that only leans, the lead of its projection.
        pulls: For such a term, each axis and value that it or a term in its expansion leans to.
        sections: The keys of the sections that its own plugin gave it.
        fault: Why it doesn't reach the prompt, or None.
        speech: What its prompt says.
    """

    leads: dict[str, str]
    leans: dict[str, str]
    pulls: frozenset[tuple[str, str]]
    sections: frozenset[str]
    fault: Problem | None
    speech: Speech = Speech()


class Duet(NamedTuple):
    """Two terms together: what breaks, and which of the sentences that they say alone yield."""

    fault: Problem | None = None
    yielded: tuple[Yielded, ...] = ()


def composable(vocabulary: Vocabulary) -> list[Term]:
    """Return a vocabulary's terms that can be part of a personality. Having none is an error."""
    terms = [term for term in vocabulary.terms if term.channel != "concept"]
    if not terms:
        raise HabitusError(
            f"{vocabulary.prefix!r} has no terms of personality, so there is nothing to compare.",
            code="bad-value",
        )
    return terms


def agent_of(terms: tuple[Term, ...], catalog: Catalog) -> Agent:
    """Resolve these terms together. Equal weights are stated, so that two types can blend."""

    def weighted(channel: str, axis: str | None = None) -> tuple[Weighted, ...]:
        chosen = {t.id for t in terms if t.channel == channel and t.axis == axis}
        return tuple(Weighted(term=key, weight=1.0) for key in sorted(chosen))

    values = {term.axis: weighted("axis", term.axis) for term in terms if term.axis}
    descriptor = Descriptor(disposition=Disposition(values=values))
    for name in {term.channel for term in terms} & CHANNELS.keys():
        descriptor = CHANNELS[name].rewritten(descriptor, weighted(name))
    return resolve(descriptor, catalog=catalog)


class Prober:
    """Renders terms, and remembers how each did alone."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._solos: dict[str, Solo] = {}

    def solo(self, term: Term) -> Solo:
        if term.id not in self._solos:
            self._solos[term.id] = self._probe(term)
        return self._solos[term.id]

    def _probe(self, term: Term) -> Solo:
        try:
            agent = agent_of((term,), self.catalog)
            leads = agent.leads
            leaning = agent.shares(*_LEANING)
            leans = self._leans(term) if leaning else leads
            pulls = frozenset(p for share in leaning for p in self._leans(share.term).items())
        except HabitusError as error:
            return Solo({}, {}, frozenset(), frozenset(), as_one(error))
        try:
            prompt, keys = self._render(agent)
        except HabitusError as error:
            return Solo(leads, leans, pulls, frozenset(), as_one(error))
        sections = keys.get(self._plugin(term), frozenset())
        speech = speech_of(term, prompt)
        return Solo(leads, leans, pulls, sections, _absent(term, _words(prompt)), speech)

    def _leans(self, term: Term) -> dict[str, str]:
        projection = self.catalog.projection(term)
        return {axis: next(iter(values)) for axis, values in projection.items() if values}

    def duet(self, a: Term, b: Term) -> Duet:
        """Render two terms that each work alone."""
        try:
            prompt, keys = self._render(agent_of((a, b), self.catalog))
        except HabitusError as error:
            return Duet(as_one(error))
        # Two values of one axis are rivals, and only a blend of them stands in one prompt.
        if not (a.axis and a.axis == b.axis) and (fault := self._missing(a, b, prompt, keys)):
            return Duet(fault)
        left, right = self.solo(a).speech.said, self.solo(b).speech.said
        return Duet(None, tuple([y for y in prompt.yielded if y.text in left or y.text in right]))

    def _missing(
        self, a: Term, b: Term, prompt: Prompt, keys: dict[str, frozenset[str]]
    ) -> Problem | None:
        for term in (a, b):
            if lost := self.solo(term).sections - keys.get(self._plugin(term), frozenset()):
                message = f"the section {min(lost)!r} of {term.id} is missing from the prompt"
                return Problem(message=message, code="nonconforming")
        text = _words(prompt)
        return _absent(a, text) or _absent(b, text)

    def _plugin(self, term: Term) -> str:
        return self.catalog.vocabulary(term.prefix).plugin

    def _render(self, agent: Agent) -> tuple[Prompt, dict[str, frozenset[str]]]:
        """Return the prompt, and the keys of each plugin's sections."""
        offered: list[Section] = []
        keys = {}
        arguments = {"agent": agent, "options": _OPTIONS}
        host = host_of(self.catalog)
        for plugin, reply in host.replies("habitus_sections", list_of(Section), arguments):
            if not isinstance(reply, BaseException):
                offered += reply
                keys[plugin.name] = frozenset(section.key for section in reply if section.passages)
            elif plugin.name in agent.plugins:
                raise HabitusError(hook_failure(plugin, "habitus_sections", reply))
        return assemble(agent, _OPTIONS, offered), keys


def _words(prompt: Prompt) -> str:
    parts = [section.title for section in prompt.sections]
    parts += [f"{p.label or ''} {p.text}" for section in prompt.sections for p in section.passages]
    return "\n".join(parts).lower()


def _absent(term: Term, text: str) -> Problem | None:
    label = term.label.lower()
    start = text.find(label)
    while start >= 0:
        end = start + len(label)
        if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            return None
        start = text.find(label, start + 1)
    message = f"the label {term.label!r} of {term.id} is missing from the prompt"
    return Problem(message=message, code="nonconforming")
