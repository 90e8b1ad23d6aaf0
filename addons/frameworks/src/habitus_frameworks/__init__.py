"""Other tools' agent files. `apply` edits them; `habitus.load` and `habitus.render` do the rest."""

from typing import TYPE_CHECKING

from habitus import hookimpl
from habitus.addon import Command, Format, Reader, lazy_exports

from ._dialects import DIALECTS

if TYPE_CHECKING:
    from ._applying import Change, apply
else:
    __getattr__ = lazy_exports(__name__, {"_applying": ("Change", "apply")})

__all__ = ["Change", "apply"]


@hookimpl
def habitus_commands() -> list[Command]:
    help = "Give the agents in your own files a personality."
    return [Command(name="apply", help=help, target=f"{__name__}._commands:apply")]


def _format(name: str, suffix: str, *, lays_out: bool = False) -> Format:
    module = f"{__name__}._{name.replace('-', '_')}"
    files = f"{module}:files" if lays_out else None
    return Format(name=name, suffix=suffix, target=f"{module}:write", files=files)


@hookimpl
def habitus_formats() -> list[Format]:
    module = f"{__name__}._agent_files"
    dialects = [
        Format(
            name=name,
            suffix=d.suffix,
            target=f"{module}:write {name}",
            files=f"{module}:files {name}",
        )
        for name, d in DIALECTS.items()
    ]
    return [
        _format("agents-md", ".md", lays_out=True),
        *dialects,
        _format("crewai", ".yaml", lays_out=True),
        # The core's own record. Programs look for it among this add-on's in `habitus plugins`.
        Format(name="reminder", suffix=".txt", target="habitus.addon:reminder"),
        _format("xml", ".xml"),
    ]


@hookimpl
def habitus_readers() -> list[Reader]:
    module = f"{__name__}._readers"
    markdown = (".md", ".markdown")
    readers = [
        Reader(name=name, suffixes=markdown, folders=d.folders, target=f"{module}:read {name}")
        for name, d in DIALECTS.items()
        if d.folders
    ]
    readers += [
        Reader(name=name, suffixes=(d.suffix,), target=f"{module}:read {name}")
        for name, d in DIALECTS.items()
        if d.suffix != ".md"
    ]
    return [
        *readers,
        Reader(name="claude-agent", suffixes=markdown, target=f"{module}:stray_subagent"),
        Reader(name="agents-md", suffixes=markdown, target=f"{module}:applied_markdown"),
        Reader(name="crewai", suffixes=(".yaml", ".yml"), target=f"{module}:crew"),
        Reader(name="crewai", suffixes=(".jsonc",), target=f"{module}:crew_member"),
        Reader(
            name="crewai", suffixes=(".json",), folders=("agents",), target=f"{module}:crew_member"
        ),
        Reader(
            name="claude-agent",
            suffixes=markdown,
            target=f"{module}:read claude-agent",
            fallback=True,
        ),
        *(
            Reader(name=name, suffixes=markdown, target=f"{module}:plain_markdown", fallback=True)
            for name in ("agents-md", "markdown")
        ),
    ]
