"""Questionnaire files: items for self-report, and scenarios for free replies."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import attrs

from habitus import HabitusError, Problem, Vocabulary
from habitus.addon import Node, read_documents, structure

from ._csv import read_csv

Split = Literal["tuning", "held-out"]

FORMAT_VERSION = 1


@attrs.frozen(kw_only=True)
class Entry:
    """What items and scenarios share.

    Attributes:
        id: Its name in results; by default its place in the file.
        split: The half that it belongs to; without one, both.
    """

    id: str = ""
    text: str = ""
    split: Split | None = None
    _node: Node = attrs.field(default=Node(data=None), eq=False, metadata={"internal": True})

    def problem(self, message: str, field: str) -> Problem:
        """Return a problem at one of its fields."""
        return attrs.evolve(self._node.problem(message, [field]), path=f"{self.id}.{field}")


@attrs.frozen(kw_only=True)
class Item(Entry):
    """A forced choice, with `options`, or a Likert statement, with `key`.

    Attributes:
        facet: The facet that it measures.
        options: The two answers, by the pole that each stands for.
        key: The pole that agreeing stands for; or 1 and -1, for poles named high and low.
    """

    facet: str
    options: Mapping[str, str] = attrs.field(factory=dict)
    key: str | None = None


@attrs.frozen(kw_only=True)
class Scenario(Entry):
    """A situation to reply to.

    Attributes:
        calls: The term that it calls for. Without one, it is neutral.
        axis: The axis whose values it tells apart.
    """

    calls: str | None = None
    axis: str | None = None


E = TypeVar("E", bound=Entry)


@attrs.frozen(kw_only=True)
class _Heading:
    format_version: int = FORMAT_VERSION
    name: str = ""
    items: Any = None
    scenarios: Any = None


@attrs.frozen(kw_only=True)
class Questionnaire:
    """The items and scenarios of one file."""

    name: str = ""
    items: tuple[Item, ...] = ()
    scenarios: tuple[Scenario, ...] = ()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a YAML, JSON, TOML or CSV file."""
        file = os.fspath(path)
        if Path(file).suffix.lower() in (".csv", ".tsv", ".txt"):
            read, parts = cls(), {"items": read_csv(file)}
        else:
            read, parts = cls._read_documents(file)
        read = attrs.evolve(
            read,
            items=_entries(parts.get("items", ()), Item),
            scenarios=_entries(parts.get("scenarios", ()), Scenario),
        )
        if not (read.items or read.scenarios):
            message = "there are no items and no scenarios."
            raise HabitusError(Problem(file=file, line=1, message=message))
        if problems := list(_problems([*read.items, *read.scenarios])):
            raise HabitusError(*problems)
        return read

    @classmethod
    def _read_documents(cls, file: str) -> tuple[Self, dict[str, list[Node]]]:
        """Return the file without its entries, and their nodes."""
        root, *others = read_documents(file) or [Node(data=[])]
        if others:
            raise HabitusError(others[0].problem("a second document starts here. Make one list."))
        if isinstance(root.data, list):
            return cls(), {"items": root.items()}
        if (version := root.get("formatVersion")) and version.data != str(FORMAT_VERSION):
            message = f"this release reads only version {FORMAT_VERSION}. Upgrade Habitus."
            raise HabitusError(root.problem(message, ["formatVersion"]))
        name = structure(root, _Heading).name
        return cls(name=name), {
            key: part.items() for key in ("items", "scenarios") if (part := root.get(key))
        }

    def half(self, split: Split | None) -> Self:
        """Return one half of it; all of it for None."""
        if split is None:
            return self
        return attrs.evolve(
            self,
            items=tuple(item for item in self.items if item.split in (split, None)),
            scenarios=tuple(entry for entry in self.scenarios if entry.split in (split, None)),
        )


def _entries(nodes: Iterable[Node], cls: type[E]) -> tuple[E, ...]:
    entries, problems = [], list[Problem]()
    for number, node in enumerate((node for node in nodes if node.data is not None), 1):
        try:
            entry = structure(node, cls)
        except HabitusError as error:
            problems += error.problems
        else:
            name = entry.id or f"{cls.__name__.lower()}-{number}"
            entries.append(attrs.evolve(entry, id=name, node=node))
    if problems:
        raise HabitusError(*problems)
    return tuple(entries)


def _problems(entries: Iterable[Entry]) -> Iterator[Problem]:
    seen = set()
    for entry in entries:
        if entry.id in seen:
            yield entry.problem("this id is given twice.", "id")
        seen.add(entry.id)
        if not isinstance(entry, Item):
            if not entry.text:
                yield entry.problem("a scenario needs a text.", "text")
        elif bool(entry.options) == bool(entry.key):
            message = "give either two options, for a forced choice, or a key, for a statement."
            yield entry.problem(message, "options")
        elif entry.key and not entry.text:
            yield entry.problem("a statement needs a text.", "text")
        elif entry.options and not _has_two_options(entry):
            message = "expected two different options, as {POLE: text, POLE: text}."
            yield entry.problem(message + " Quote a text that holds a comma.", "options")


def _has_two_options(item: Item) -> bool:
    # Counted as written: the text after an unquoted comma becomes a third key, with no value.
    written = item._node.get("options")
    texts = set(filter(None, item.options.values()))
    return written is not None and len(written.data) == len(texts) == 2


def own_questionnaire(vocabulary: Vocabulary) -> Questionnaire:
    """Return all that a vocabulary's file names, as one."""
    folder = vocabulary.path.parent if vocabulary.path else Path()
    files = [Questionnaire.load(folder / name) for name in vocabulary.questionnaires]
    return Questionnaire(
        items=distinct_ids(item for file in files for item in file.items),
        scenarios=distinct_ids(scenario for file in files for scenario in file.scenarios),
    )


def distinct_ids(entries: Iterable[E]) -> tuple[E, ...]:
    """Return the entries of several files, renaming those whose id is taken."""
    found: dict[str, E] = {}
    for entry in entries:
        name = entry.id if entry.id not in found else f"{entry.id}/{len(found) + 1}"
        found[name] = attrs.evolve(entry, id=name)
    return tuple(found.values())


def everyday_scenarios() -> Questionnaire:
    """Return the scenarios that serve any vocabulary."""
    return Questionnaire.load(Path(__file__).with_name("scenarios.yaml"))
