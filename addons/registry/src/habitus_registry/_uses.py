"""The uses that ``habitus eval transcript`` finds, and which of them an agent can grow by."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from habitus import Agent, HabitusError, Problem
from habitus.addon import items_at, known_part, parse_documents, text_in

from ._evolution import Health

_SOURCE = "It should be what `habitus eval transcript --format json` prints."


@attrs.frozen(kw_only=True)
class Observation:
    """What became of a list of uses.

    Attributes:
        recorded: How many were new, and now count.
        repeated: How many had been recorded before.
        passed_over: How many name a term that the agent can't evolve by.
        health: The agent's health afterwards.
    """

    recorded: int
    repeated: int
    passed_over: int
    health: Health

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form: the health's, with the three counts."""
        counts = {"recorded": self.recorded, "repeated": self.repeated}
        return self.health.to_dict() | counts | {"passedOver": self.passed_over}


@attrs.frozen(kw_only=True)
class _Use:
    id: str
    term: str


def parse_uses(text: str, file: str, agent_id: str) -> list[tuple[str, str]]:
    """Return each use's id and term. A report on another agent is refused."""
    if not text.strip():
        raise HabitusError(Problem(file=file, message=f"there is nothing to read. {_SOURCE}"))
    try:
        documents = [attrs.evolve(node, file=file) for node in parse_documents(text, "uses.json")]
    except HabitusError as error:
        fault = error.problems[0]
        message = f"{fault.message} {_SOURCE}"
        raise HabitusError(attrs.evolve(fault, file=file, message=message)) from None
    reports = [node for document in documents for node in document.items()]
    if not reports or not all(isinstance(r.data, Mapping) and r.get("uses") for r in reports):
        raise HabitusError(Problem(file=file, line=1, message=f"it has no 'uses'. {_SOURCE}"))
    for report in reports:
        if (about := text_in(report.get("agentId"))) not in (None, agent_id):
            message = f"these are the uses of {about!r}, not of {agent_id!r}. Nothing was recorded."
            raise HabitusError(report.problem(message, ["agentId"]))
    uses = (known_part(node, _Use) for report in reports for node in items_at(report, "uses"))
    return [(use.id, use.term) for use in uses]


def evolving_term(agent: Agent, word: str) -> str | None:
    """Return the id of the term that `word` names, or None if no use of it can change the agent."""
    catalog = agent.catalog
    prefix, colon, _ = word.partition(":")
    loaded = {vocabulary.prefix.casefold() for vocabulary in catalog.vocabularies}
    if colon and prefix.casefold() not in loaded and catalog.find(word) is None:
        return None  # It was judged with a vocabulary that isn't loaded here.
    own = sorted({share.term.prefix for share in agent.profile})
    found = (catalog.find(word, channel="profile", prefer=prefix) for prefix in own)
    term = next((term for term in found if term and term.prefix in own), None) or catalog.term(word)
    if term.prefix not in own or term.channel != "profile" or term.expands_to:
        return None
    # A plugin with vocabularies has rules for its own; one with none may have them for any.
    owner = catalog.vocabulary(term.prefix).plugin
    has_rules = any(
        "habitus_reflect" in plugin.hooks and (plugin.name == owner or not plugin.files)
        for plugin in catalog.plugins
        if not plugin.error
    )
    return term.id if has_rules else None
