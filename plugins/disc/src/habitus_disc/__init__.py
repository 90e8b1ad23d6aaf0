"""The DISC styles. Its terms are in vocabulary.yaml."""

from habitus import Agent, Passage, Section, hookimpl
from habitus.addon import show_weight


@hookimpl
def habitus_sections(agent: Agent) -> list[Section]:
    styles = agent.terms("disc")
    if not styles:
        return []
    passages = [
        Passage(
            label=style.term.label + (f" ({show_weight(style.weight)})" if len(styles) > 1 else ""),
            text=f"{style.term.behavior} {style.term.texts['decide']}",
        )
        for style in styles
    ]
    title = "Communication Style"
    return [
        Section(
            key="communication-style", title=title, passages=passages, priority=62, covers=("disc",)
        )
    ]
