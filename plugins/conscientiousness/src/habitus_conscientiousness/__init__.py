"""The values of the five axes. Its terms are in the two vocabulary files."""

from habitus import Agent, Passage, RenderOptions, Section, hookimpl

_PREFIXES = ("conscientiousness", "tki")


@hookimpl
def habitus_sections(agent: Agent, options: RenderOptions) -> list[Section]:
    """Say what each lead means. A value that ties with the lead counts too."""
    count = 1 if "axis-weights" in options.without else None
    passages = [
        Passage(
            # In bold, a derived "Independent" outweighs the profile that it came from.
            label=value.term.label if axis in agent.overrides else None,
            text=value.term.behavior,
            bullet=True,
        )
        for axis, values in agent.axes.items()
        for value in values[:count]
        if value.weight == values[0].weight and value.term and value.term.prefix in _PREFIXES
    ]
    if not passages:
        return []
    title = "Working Habits"
    return [
        Section(key="working-habits", title=title, passages=passages, priority=45, covers=_PREFIXES)
    ]
