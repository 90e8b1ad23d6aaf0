"""The Big Five traits. Its terms are in vocabulary.yaml."""

from habitus import Agent, hookimpl


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str]:
    poles = agent.poles("big-five", inherited=True)
    return {facet: pole or "middle" for facet, pole in poles.items()}
