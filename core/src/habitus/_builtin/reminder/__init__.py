"""A few lines to repeat in a long conversation, where a persona fades."""

from habitus import hookimpl
from habitus.addon import Format


@hookimpl
def habitus_formats() -> list[Format]:
    return [Format(name="reminder", suffix=".txt", target="habitus.addon:reminder")]
