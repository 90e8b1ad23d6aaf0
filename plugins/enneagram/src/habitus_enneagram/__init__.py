"""The Enneagram types. Its terms are in vocabulary.yaml."""

from habitus import Agent, Passage, Section, hookimpl
from habitus.addon import show_weight

_PREFIX = "enneagram"


@hookimpl
def habitus_sections(agent: Agent) -> list[Section]:
    """Name each type by its number too, since that is how a model knows it."""
    types = agent.terms(_PREFIX, inherited=True)
    if not types:
        return []
    passages, naming = [], agent.catalog.vocabulary(_PREFIX).texts["type"]
    for share in types:
        term = share.term
        weight = f" ({show_weight(share.weight)})" if len(types) > 1 else ""
        name = naming.format(number=term.short, label=term.label)
        passages.append(Passage.of(term, label=name + weight))
    return [Section(key="motivation", title="Motivation", passages=passages, covers=(_PREFIX,))]


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str] | None:
    types = agent.terms(_PREFIX, inherited=True)
    return {"enneagramType": str(types[0].term.short)} if types else None
