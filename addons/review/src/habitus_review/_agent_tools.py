"""The MCP tools for the registry's agents. Their docstrings are read by the caller."""

import contextlib
import threading
import warnings
from collections.abc import Iterator
from typing import Any, Literal

import habitus
from habitus import Descriptor, HabitusError, HabitusWarning
from habitus_registry import Registry, UnknownAgentError
from habitus_toolkit import suggest

from . import _shapes as shapes
from ._debate import MAX_LISTED, unknown

_warnings_lock = threading.Lock()


class AgentTools:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry

    def find_agents(
        self,
        need: str | None = None,
        capability: str | None = None,
        slot: str | None = None,
        tag: str | None = None,
        domain: str | None = None,
        goal: str | None = None,
        where: list[str] | None = None,
        prefer: list[str] | None = None,
        limit: int = 20,
        match: Literal["words", "meaning"] = "words",
        minScore: float | None = None,
    ) -> dict[str, Any]:
        """Find registered agents. With need (a request) or prefer (terms), rank them and say why.

        need is matched with the agents' work, by its words or by its meaning, and an agent under
        minScore is left out. The rest are filters. where takes conditions such as
        "conflictMode=competing", "conduct=thorough" and "riskAppetite.bold>=0.3".
        """
        filters: dict[str, Any] = {
            "capability": capability,
            "slot": slot,
            "tag": tag,
            "domain": domain,
            "goal": goal,
            "where": where,
        }
        filters = {key: value for key, value in filters.items() if value}
        if not (need or prefer):
            records = self._registry.find(limit=limit, **filters)
            return {"agents": [record.to_dict() for record in records]}
        routing = self._registry.route(
            need or "", prefer=prefer, limit=limit, match=match, min_score=minScore, **filters
        )
        agents = [found.to_dict() for found in routing.matches]
        return {"agents": agents, "ignored": list(routing.ignored), "message": routing.message}

    def render_agent(
        self,
        agentId: str | None = None,
        terms: list[str] | None = None,
        format: str = "markdown",
        goal: str | None = None,
        context: str | None = None,
        maxWords: int | None = None,
        detail: Literal["standard", "brief"] | None = None,
        emphasis: list[str] | None = None,
    ) -> shapes.Rendering:
        """Write the prompt of a registered agent, of personality terms, or of both together.

        format is markdown, prose, a2a or an installed one, such as reminder. maxWords shortens it.
        detail is how much of the personality to say; by default the agent's own, or standard.
        emphasis names those of its terms to say in full, with their examples.
        """
        if not (agentId or terms):
            raise HabitusError("give an agentId, terms, or both.")
        if maxWords is not None and maxWords < 1:
            raise HabitusError(f"maxWords must be 1 or more, not {maxWords}.")
        catalog = self._registry.catalog
        parts: list[Descriptor | str] = [*(terms or ())]
        if agentId:
            with self._listing_ids(agentId):
                parts.insert(0, self._registry.get(agentId).descriptor)
        parts += [Descriptor(emphasis=emphasis)] if emphasis else []
        with _own_warnings() as said:
            agent = habitus.compose(*parts, catalog=catalog)
            text = habitus.render(
                agent,
                format,
                goal=goal,
                context=context,
                max_words=maxWords,
                detail=detail,
                catalog=catalog,
            )
        return {"text": text, "warnings": list(dict.fromkeys(said))}

    def suggest_terms(
        self,
        text: str,
        match: Literal["words", "meaning"] = "words",
        vocabulary: str | None = None,
    ) -> dict[str, Any]:
        """Find the personality terms for a description, such as "careful, blunt, doesn't flatter".

        text may be an agent's whole prompt. The terms go to render_agent. Each comes with the words
        that gave it, and unmatched has the rest. vocabulary limits them to one, by its prefix.
        """
        catalog = self._registry.catalog
        return suggest(text, match=match, within=vocabulary, catalog=catalog).to_dict()

    def observe_agent(self, agentId: str, term: str) -> dict[str, Any]:
        """Record that an agent used a profile term, and get its health.

        The status is aligned, drifted or evolution-pending. No personality changes by this alone.
        """
        with self._listing_ids(agentId):
            return self._registry.observe(agentId, term).to_dict()

    def check_compatibility(self, a: str | None = None, b: str | None = None) -> dict[str, Any]:
        """Say whether two terms are additive, redundant, conflicting, hierarchical or broken.

        yielded lists the sentences that they lose to each other. Without terms, give the verdict
        for each pair of installed vocabulary plugins, and how many of its pairs are opposed.
        """
        if a and b:
            return habitus.compare(a, b, catalog=self._registry.catalog).to_dict()
        if a or b:
            raise HabitusError("give both a and b, or neither for the whole matrix.")
        return habitus.compatibility(catalog=self._registry.catalog).to_dict()

    @contextlib.contextmanager
    def _listing_ids(self, agent_id: str) -> Iterator[None]:
        try:
            yield
        except UnknownAgentError:
            known = self._registry.find(limit=MAX_LISTED + 1)
            raise unknown("agentId", agent_id, (record.agent_id for record in known)) from None


@contextlib.contextmanager
def _own_warnings() -> Iterator[list[str]]:
    """Collect this thread's warnings. Python's settings for them are global, hence the lock."""
    said: list[str] = []
    thread = threading.get_ident()
    with _warnings_lock, warnings.catch_warnings(action="always", category=HabitusWarning):
        others = warnings.showwarning

        def show(message: Warning | str, *args: Any, **kwargs: Any) -> None:
            if isinstance(message, HabitusWarning) and threading.get_ident() == thread:
                said.append(str(message.problem))
            else:
                others(message, *args, **kwargs)

        warnings.showwarning = show
        yield said
