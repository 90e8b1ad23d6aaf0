"""The Belbin team roles. Its terms are in vocabulary.yaml."""

from habitus import Agent, Passage, Section, hookimpl
from habitus.addon import show_weight


@hookimpl
def habitus_sections(agent: Agent) -> list[Section]:
    roles = agent.terms("belbin")
    if not roles:
        return []
    passages = [
        Passage(
            label=role.term.label + (f" ({show_weight(role.weight)})" if len(roles) > 1 else ""),
            text=f"{role.term.behavior} Watch for this: {role.term.texts['watch']}",
        )
        for role in roles
    ]
    return [
        Section(
            key="team-role", title="Team Role", passages=passages, priority=64, covers=("belbin",)
        )
    ]
