"""The Enneagram types. Its terms are in vocabulary.yaml."""

from habitus import Agent, Passage, Section, hookimpl
from habitus.addon import show_weight

_PREFIX = "enneagram"


@hookimpl
def habitus_sections(agent: Agent) -> list[Section]:
    """Lead each type with its motive, which is what the axes lose."""
    types = agent.terms(_PREFIX)
    if not types:
        return []
    passages = []
    for share in types:
        term = share.term
        weight = f" ({show_weight(share.weight)})" if len(types) > 1 else ""
        text = f"{term.texts['motive']} {term.behavior} Under pressure, {term.texts['pressure']}"
        passages.append(Passage(label=f"Type {term.short}, the {term.label}{weight}", text=text))
    return [Section(key="motivation", title="Motivation", passages=passages, covers=(_PREFIX,))]


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str] | None:
    types = agent.terms(_PREFIX)
    return {"enneagramType": str(types[0].term.short)} if types else None
