"""``habitus import``."""

import os
import sys
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

import click

from habitus import Descriptor, HabitusError, Problem, load
from habitus._builtin.markup.yaml_editing import edit_yaml
from habitus._builtin.writing.files import file_identity, update_text
from habitus._kernel import Readers, files_below
from habitus.addon import agent_files, file_stem
from habitus.cli import catalog, command, echo, report


@command(
    "import",
    example="""
    habitus import .claude/agents --out team/
    habitus import notes/reviewer.md --from opencode-agent
    """,
)
@click.argument("sources", nargs=-1, required=True, type=click.Path(), metavar="FILE...")
@click.option(
    "--from",
    "reader",
    metavar="FORMAT",
    help="A reader that `habitus plugins` lists.  [default: by the file's ending and folder]",
)
@click.option("--out", "-o", type=click.Path(file_okay=False), help="A folder for the descriptors.")
@click.option("--force", is_flag=True, help="Replace descriptors that differ from the new ones.")
def import_(sources: tuple[str, ...], reader: str | None, out: str | None, force: bool) -> None:
    """Turn other tools' agent files into descriptors.

    A folder is searched to any depth. The files themselves are not changed, and without --out the
    descriptors are printed.
    """
    if out == "" or Path(out or "").suffix.lower() in (".yaml", ".yml", ".json", ".toml"):
        raise click.BadParameter("name a folder, for one file per agent.", param_hint="--out")
    try:
        load(reader=reader, catalog=catalog())
    except HabitusError as error:
        raise click.BadParameter(str(error), param_hint="--from") from None
    taken: set[Path] = set()
    count = 0
    found = list(_agents_in(sources, reader))
    originals = {file_identity(file) for file, _ in found}
    for file, agents in found:
        for name, agent in zip(_names(file, agents, taken), agents, strict=True):
            text = _yaml(agent)
            if out in (None, "-"):
                echo("---\n" * bool(count) + text)
            elif not _store(Path(out or "", name), text, force, originals):
                continue
            count += 1
    if out not in (None, "-") and count:
        print(f"{count} agent{'s' * (count != 1)} in {out}", file=sys.stderr)


def _agents_in(
    sources: Sequence[str], reader: str | None
) -> Iterator[tuple[str, list[Descriptor]]]:
    """Load each file alone, since two crews may well have agents of one name."""
    seen = set()
    for source in sources:
        files = [source]
        if os.path.isdir(source):
            files = agent_files(source, reader=reader, catalog=catalog())
            _note_passed_over(source, files)
        if not files:
            message = "no agent file was found here. Name the files, or their format with --from."
            report(HabitusError(Problem(file=source, message=message, code="no-descriptor")))
        for file in files:
            if os.path.realpath(file) in seen:
                continue
            seen.add(os.path.realpath(file))
            try:
                agents = load(file, reader=reader, catalog=catalog())
            except HabitusError as error:
                report(error)
            else:
                yield file, agents


def _note_passed_over(folder: str, taken: Sequence[str]) -> None:
    """Name the files that a reader would take only if they were named, such as plain Markdown."""
    readers = Readers(catalog())
    found = {
        file
        for file in files_below(folder)
        if any(offer.record.fallback for offer in readers.candidates(file, named=True))
    }.difference(taken)
    if others := sorted(file for file in found if Path(file).stem.lower() != "readme"):
        more = f" and {len(others) - 1} more" if others[1:] else ""
        note = f"passed over as no agent: {others[0]}{more}. To import such a file, name it."
        print(note, file=sys.stderr)


def _names(file: str, agents: Sequence[Descriptor], taken: set[Path]) -> list[Path]:
    """Name each descriptor by its id. If an earlier file took one, all go in a subfolder."""
    names: list[Path] = []
    for agent in agents:
        stem = file_stem(agent.id)
        # A templates.yaml is never read as a descriptor.
        while (name := Path(f"{stem.lower()}.yaml")) in names or stem.lower() == "templates":
            stem += "-agent"
        names.append(name)
    folder = Path()
    if not taken.isdisjoint(names):
        plain = ("agents", "agent", "config", "src", "crews")
        parents = [p.name for p in Path(file).absolute().parents if p.name not in plain]
        stem, number = file_stem(parents[0]).lower(), 1
        folder = Path(stem)
        while not taken.isdisjoint(folder / name for name in names):
            number += 1
            folder = Path(f"{stem}-{number}")
        print(f"{file} goes in {folder}{os.sep}, since an id in it is taken.", file=sys.stderr)
    taken.update(folder / name for name in names)
    return [folder / name for name in names]


def _yaml(agent: Descriptor) -> str:
    data = agent.to_dict()
    if "briefing" in data:  # It may run to pages, so it comes last.
        data["briefing"] = data.pop("briefing")
    return edit_yaml("", [data], agent.id)


def _store(path: Path, text: str, force: bool, originals: Container[object]) -> bool:
    def change(old: str | None) -> str:
        if old and old.replace("\r\n", "\n") != text:
            message = "this file exists, and differs. Choose another --out, or pass --force."
            raise HabitusError(Problem(file=str(path), message=message, code="would-overwrite"))
        return old or text

    try:
        if force and file_identity(path) in originals:
            message = "agents are imported from this file. Choose another --out."
            raise HabitusError(Problem(file=str(path), message=message, code="would-overwrite"))
        if update_text(path, change, force=force):
            print(f"wrote {path}", file=sys.stderr)
    except HabitusError as error:
        report(error)
        return False
    return True
