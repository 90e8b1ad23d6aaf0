"""The Big Five traits. Its terms are in vocabulary.yaml."""

from habitus import Agent, hookimpl


@hookimpl
def habitus_traits(agent: Agent) -> dict[str, str]:
    return {facet: pole or "middle" for facet, pole in agent.poles("big-five").items()}
