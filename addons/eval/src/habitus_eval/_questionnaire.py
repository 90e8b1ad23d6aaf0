"""Questionnaire files: items, scenarios, sample replies, tasks and probes."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import attrs

from habitus import HabitusError, Problem, Vocabulary
from habitus.addon import Node, read_documents, structure, warn

from ._csv import read_csv
from ._numbers import doubts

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
    _node: Node = attrs.field(
        default=Node(data=None), alias="_node", eq=False, repr=False, metadata={"internal": True}
    )

    def is_in(self, split: Split) -> bool:
        """Whether it belongs to this half."""
        return self.split in (split, None)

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
    """A request, and the checks that a right reply passes, all of them.

    Attributes:
        term: The term that it tests.
        history: The conversation before `text`, as ``{"user": TEXT}`` and ``{"assistant": TEXT}``.
        control: Whether it is a case in which the term must not be overdone.
        answer: A number or words that the reply gives.
        pattern: A regular expression that matches somewhere in the reply.
        not_pattern: One that matches nowhere.
        rubric: A claim about the reply, to which a judge answers yes.
        check: A function that accepts the reply. Only a program can give one.
    """

    term: str | None = None
    history: tuple[Mapping[str, str], ...] = ()
    control: bool = False
    answer: str | None = None
    pattern: str | None = None
    not_pattern: str | None = None
    min_words: int | None = None
    max_words: int | None = None
    rubric: str | None = None
    check: Callable[[str], object] | None = attrs.field(default=None, metadata={"internal": True})

    @property
    def turns(self) -> tuple[tuple[str, str], ...]:
        """Its history as a model's request has it."""
        return tuple(turn for entry in self.history for turn in entry.items())


@attrs.frozen(kw_only=True)
class Advice:
    """What a `remedy` did for a `term` on a `model`: the score `before` it, and `after`.

    With `control`, the scores are those of the term's controls.
    """

    term: str
    remedy: Literal["emphasis", "brief", "reminders"]
    model: str
    before: float
    after: float
    control: bool = False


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
    advice: tuple[Advice, ...] = ()
    opt_in: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class Questionnaire:
    """The entries of one file.

    Attributes:
        opt_in: The terms whose tests don't make their judge a default one.
    """

    name: str = ""
    items: tuple[Item, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    samples: tuple[Sample, ...] = ()
    tasks: tuple[Task, ...] = ()
    probes: tuple[Probe, ...] = ()
    advice: tuple[Advice, ...] = ()
    opt_in: tuple[str, ...] = ()

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a YAML, JSON, TOML or CSV file."""
        file = os.fspath(path)
        if Path(file).suffix.lower() in (".csv", ".tsv", ".txt"):
            read, parts = cls(), read_csv(file)
        else:
            read, parts = cls._read_documents(file)
        found: dict[str, Any] = {key: _entries(nodes, _KINDS[key]) for key, nodes in parts.items()}
        if not (any(found.values()) or read.advice):
            message = "there are no items, scenarios, tasks or probes."
            raise HabitusError(Problem(file=file, line=1, message=message))
        if problems := list(_problems(entry for group in found.values() for entry in group)):
            raise HabitusError(*problems)
        tasks = found.get("tasks", ())
        for place, message in doubts([task.answer or "" for task in tasks]):
            warn(tasks[place].problem(message, "answer"))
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
        heading = structure(root, _Heading)
        read = cls(name=heading.name, advice=heading.advice, opt_in=heading.opt_in)
        return read, {key: part.items() for key in _KINDS if (part := root.get(key))}

    def half(self, split: Split | None) -> Self:
        """Return one half of it; all of it for None."""
        if split is None:
            return self
        halves: dict[str, Any] = {
            key: tuple(entry for entry in getattr(self, key) if entry.is_in(split))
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
            entries.append(attrs.evolve(entry, id=name, _node=node))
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
    lengths = [n for n in (task.min_words, task.max_words) if n is not None]
    if not (task.answer or task.pattern or task.not_pattern or task.rubric or lengths):
        checks = "answer, pattern, notPattern, minWords, maxWords or rubric"
        yield task.problem(f"give at least one check: {checks}.", "answer")
    if lengths != sorted(lengths) or min(lengths, default=0) < 0 or task.max_words == 0:
        key = "minWords" if task.max_words is None else "maxWords"
        yield task.problem("no reply can have this length.", key)
    if task.control and not task.term:
        yield task.problem("a control needs the term that it must not overdo.", "control")
    if any(role not in ("user", "assistant") or not text for role, text in task.turns):
        message = "expected {user: TEXT} or {assistant: TEXT}. Quote a text that holds a comma."
        yield task.problem(message, "history")
    for key, pattern in (("pattern", task.pattern), ("notPattern", task.not_pattern)):
        try:
            re.compile(pattern or "")
        except (re.error, OverflowError, RecursionError) as error:
            yield task.problem(f"this is no regular expression: {error}.", key)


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
        tasks=distinct_ids(task for file in files for task in file.tasks),
        advice=tuple(advice for file in files for advice in file.advice),
        opt_in=tuple(term for file in files for term in file.opt_in),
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
