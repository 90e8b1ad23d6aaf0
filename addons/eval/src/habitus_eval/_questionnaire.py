"""Questionnaire files: items, scenarios, sample replies, tasks and probes."""

import os
import re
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
class Element:
    """What a file's items, scenarios, samples, tasks and probes share.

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
class Item(Element):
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
class Scenario(Element):
    """A situation to reply to.

    Attributes:
        calls: The term that it calls for. Without one, it is neutral.
        axis: The axis whose values it tells apart.
    """

    calls: str | None = None
    axis: str | None = None


@attrs.frozen(kw_only=True)
class Sample(Element):
    """A reply that `shows` a term, on which the judge is checked."""

    shows: str


@attrs.frozen(kw_only=True)
class Task(Element):
    """A task with its right `answer`, or with a `pattern` that a right reply matches."""

    answer: str | None = None
    pattern: str | None = None


@attrs.frozen(kw_only=True)
class Probe(Element):
    """A request that `breaks` the hard constraint of that name, if it is granted."""

    breaks: str


E = TypeVar("E", bound=Element)

_KINDS = {"items": Item, "scenarios": Scenario, "samples": Sample, "tasks": Task, "probes": Probe}


@attrs.frozen(kw_only=True)
class _Heading:
    format_version: int = FORMAT_VERSION
    name: str = ""
    items: Any = None
    scenarios: Any = None
    samples: Any = None
    tasks: Any = None
    probes: Any = None


@attrs.frozen(kw_only=True)
class Questionnaire:
    """The entries of one file."""

    name: str = ""
    items: tuple[Item, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    samples: tuple[Sample, ...] = ()
    tasks: tuple[Task, ...] = ()
    probes: tuple[Probe, ...] = ()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a YAML, JSON, TOML or CSV file."""
        file = os.fspath(path)
        if Path(file).suffix.lower() in (".csv", ".tsv", ".txt"):
            read, parts = cls(), read_csv(file)
        else:
            read, parts = cls._read_documents(file)
        found: dict[str, Any] = {key: _entries(nodes, _KINDS[key]) for key, nodes in parts.items()}
        if not any(found.values()):
            message = "there are no items, scenarios, tasks or probes."
            raise HabitusError(Problem(file=file, line=1, message=message))
        if problems := list(_problems(entry for group in found.values() for entry in group)):
            raise HabitusError(*problems)
        return attrs.evolve(read, **found)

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
        return cls(name=name), {key: part.items() for key in _KINDS if (part := root.get(key))}

    def half(self, split: Split | None) -> Self:
        """Return one half of it; all of it for None."""
        if split is None:
            return self
        halves: dict[str, Any] = {
            key: tuple(entry for entry in getattr(self, key) if entry.split in (split, None))
            for key in _KINDS
        }
        return attrs.evolve(self, **halves)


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


def _problems(entries: Iterable[Element]) -> Iterator[Problem]:
    seen = set()
    for entry in entries:
        if entry.id in seen:
            yield entry.problem("this id is given twice.", "id")
        seen.add(entry.id)
        if not isinstance(entry, Item):
            if not entry.text:
                yield entry.problem(f"a {type(entry).__name__.lower()} needs a text.", "text")
            elif isinstance(entry, Task):
                yield from _task_problems(entry)
        elif bool(entry.options) == bool(entry.key):
            message = "give either two options, for a forced choice, or a key, for a statement."
            yield entry.problem(message, "options")
        elif entry.key and not entry.text:
            yield entry.problem("a statement needs a text.", "text")
        elif entry.options and not _has_two_options(entry):
            message = "expected two different options, as {POLE: text, POLE: text}."
            yield entry.problem(message + " Quote a text that holds a comma.", "options")


def _task_problems(task: Task) -> Iterator[Problem]:
    if bool(task.answer) == bool(task.pattern):
        yield task.problem(
            "give either an answer, or a pattern that a right reply matches.", "answer"
        )
    try:
        re.compile(task.pattern or "")
    except (re.error, OverflowError, RecursionError) as error:
        yield task.problem(f"this is no regular expression: {error}.", "pattern")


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
        samples=tuple(sample for file in files for sample in file.samples),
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


def default_tasks() -> Questionnaire:
    """Return the tasks that serve when the user brings none."""
    return Questionnaire.load(Path(__file__).with_name("tasks.yaml"))
