"""Reviewers: ordinary agents of the registry that have one capability."""

import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import habitus
from habitus import Catalog, Descriptor, HabitusError
from habitus.addon import warn
from habitus_registry import Registry, route

from ._debate import unknown

CAPABILITY = "document-review"
DEFAULT = "structural"

_SEEDS = Path(__file__).with_name("reviewers.yaml")
_SEED_ORDER = (DEFAULT, "content", "readability", "completeness")
_SUMMARY_LENGTH = 200
# Every reviewer does this, so these words can't choose among them.
_THEIR_TRADE = re.compile(r"\b(documents?|review\w*)\b", re.IGNORECASE)


def seed(registry: Registry) -> None:
    registry.seed(habitus.load(_SEEDS, catalog=registry.catalog))


def reviewers_in(registry: Registry) -> list[Descriptor]:
    """Return the seeded reviewers in their own order, then the others by id."""
    found = {record.agent_id: record.descriptor for record in registry.find(capability=CAPABILITY)}
    return [found.pop(name) for name in _SEED_ORDER if name in found] + list(found.values())


def named(reviewers: Sequence[Descriptor], agent_id: str) -> Descriptor:
    for reviewer in reviewers:
        if reviewer.id == agent_id:
            return reviewer
    raise unknown("reviewer", agent_id, (reviewer.id for reviewer in reviewers))


def best_for(reviewers: Sequence[Descriptor], intent: str, catalog: Catalog) -> Descriptor:
    """Route the intent among the reviewers. Of equals, the first in their order wins."""
    for reviewer in reviewers:
        if reviewer.id.casefold() == intent.strip().casefold():
            return reviewer
    rest = _THEIR_TRADE.sub(" ", intent)
    matches = route(reviewers, rest, catalog=catalog).matches if rest.strip() else ()
    if matches or (reviewers and rest != intent):
        scores = {match.agent_id: match.score for match in matches}
        return max(reviewers, key=lambda reviewer: scores.get(reviewer.id, 0))
    words = [reviewer.id for reviewer in reviewers]
    words += [lead for r in reviewers for lead in _leads(r, catalog).values()]
    raise unknown("intent", intent, dict.fromkeys(words))


def instructions(reviewer: Descriptor, documents: Sequence[str], catalog: Catalog) -> str:
    """Render the reviewer's prompt, with its enriched disposition if the cache has one."""
    task: dict[str, Any] = {"resources": documents, "catalog": catalog}
    if documents:
        task["goal"] = f"Review the document {documents[0]}"
    if find_spec("habitus_models"):
        from habitus_models import ModelError, cached_enrichment

        try:
            if enriched := cached_enrichment(reviewer, **task):
                return enriched
        except ModelError as error:
            warn(f"reviewers get their plain prompts: {error}")
    return habitus.render(reviewer, **task)


def describe(reviewer: Descriptor, catalog: Catalog) -> dict[str, Any]:
    """Return what a caller needs to choose a reviewer."""
    summary = " ".join((reviewer.briefing or reviewer.description or "").split())
    if len(summary) > _SUMMARY_LENGTH:
        summary = summary[: _SUMMARY_LENGTH - 1].rsplit(" ", 1)[0] + "…"
    return {
        "agentId": reviewer.id,
        "name": reviewer.name or reviewer.id,
        "slot": reviewer.slot,
        "disposition": _leads(reviewer, catalog),
        "capabilities": [capability.name for capability in reviewer.capabilities],
        "briefingSummary": summary,
    }


def _leads(reviewer: Descriptor, catalog: Catalog) -> dict[str, str]:
    try:
        return habitus.resolve(reviewer, catalog=catalog).leads
    except HabitusError as error:  # A reviewer whose plugin is gone must not hide the others.
        warn(f"the reviewer {reviewer.id!r} can't be used: {error}")
        return {}
