"""Formats for agent frameworks. Use them through `habitus.render` or ``habitus render``."""

from habitus import hookimpl
from habitus.addon import Format

__all__: list[str] = []


def _format(name: str, suffix: str, *, lays_out: bool = False) -> Format:
    module = f"{__name__}._{name.replace('-', '_')}"
    files = f"{module}:files" if lays_out else None
    return Format(name=name, suffix=suffix, target=f"{module}:write", files=files)


@hookimpl
def habitus_formats() -> list[Format]:
    return [
        _format("agents-md", ".md", lays_out=True),
        _format("claude-agent", ".md", lays_out=True),
        _format("crewai", ".yaml", lays_out=True),
        _format("reminder", ".txt"),
        _format("xml", ".xml"),
    ]
