"""A few lines to repeat in a long conversation, where a persona fades."""

from habitus._plugins.hooks import hookimpl
from habitus._plugins.records import Format


@hookimpl
def habitus_formats() -> list[Format]:
    return [Format(name="reminder", suffix=".txt", target="habitus.addon:reminder")]
