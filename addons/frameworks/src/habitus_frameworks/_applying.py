"""Giving the agents in users' own files a personality, in a block that records its terms."""

import contextlib
import os
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

import attrs

from habitus import (
    Agent,
    Catalog,
    HabitusError,
    HabitusWarning,
    Problem,
    compose,
    render,
    resolve,
)
from habitus.addon import (
    CHANNELS,
    Block,
    Note,
    agent_files,
    catalog_or_default,
    join_words,
    keep_copy,
    read_text,
    split_source,
    suggest,
    update_text,
    warn,
)

from . import _marks as marks
from . import _rules as rules
from ._adoption import without_blocks
from ._crewai import without_inputs
from ._dialects import dialect_of
from ._homes import Crew, CrewMember, Home, Markdown, kind_of
from ._opposites import opposed_lines
from ._personality import stated_sections
from ._readers import agents_in
from ._record import (
    DETAIL,
    Applied,
    Record,
    applied_in,
    blaming,
    checksum,
    essence,
    place_of,
    quoted,
)
from ._spelling import NEWLINE

Action = Literal["added", "changed", "updated", "removed", "unchanged", "none"]


@attrs.frozen(kw_only=True)
class Change:
    """What `apply` did to one agent or, with `check`, would do.

    Attributes:
        file: The agent's file.
        agent_id: Its id.
        action: Its block was ``added``, ``changed`` to other terms or options, ``updated`` to
            today's wording, ``removed`` or ``unchanged``; ``none`` if it has no terms on record.
        before: The terms that were on record.
        after: Those that are now.
        message: The same in a line for people, which starts with the file.
    """

    file: str
    agent_id: str
    action: Action
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    message: str = ""

    @property
    def is_stale(self) -> bool:
        """Whether the file differed from what was asked for."""
        return self.action not in ("unchanged", "none")

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        terms = {"before": list(self.before), "after": list(self.after)}
        return {"file": self.file, "agentId": self.agent_id, "action": self.action, **terms}


def apply(
    path: str | os.PathLike[str],
    *terms: str,
    emphasis: str | Iterable[str] = (),
    detail: Literal["brief", "standard"] | None = None,
    check: bool = False,
    remove: bool = False,
    strict: bool = False,
    catalog: Catalog | None = None,
) -> list[Change]:
    """Write a personality into the agents of a file, of a folder, or picked as ``FILE#ID``.

    `terms` replace the recorded terms and options. With none, each block is brought up to date.
    `remove` takes the blocks out, and `check` writes nothing. A file with an error, or with a
    warning if `strict`, stays as it is; the others are done before one `HabitusError` is raised.
    """
    words = (emphasis,) if isinstance(emphasis, str) else tuple(emphasis)
    job = Job(terms, words, detail, check, remove, strict, catalog_or_default(catalog))
    results = list(job.run([os.fspath(path)]))
    if problems := [result for result in results if isinstance(result, Problem)]:
        raise HabitusError(*problems)
    return [result for result in results if isinstance(result, Change)]


@attrs.define
class Job:
    """One run of `apply`, whose arguments these are."""

    terms: Sequence[str]
    emphasis: Sequence[str]
    detail: str | None
    check: bool
    remove: bool
    strict: bool
    catalog: Catalog
    _rendered: dict[object, tuple[Agent, str, list[Problem]]] = attrs.Factory(dict)
    _asked: tuple[Record, list[str]] | None = None

    def run(self, sources: Iterable[str]) -> Iterator[Change | Problem]:
        """Yield what happened to each agent, and each error."""
        if self.remove and (self.terms or self.emphasis or self.detail):
            message = "removing a block takes no terms, emphasis or detail."
            raise HabitusError(message, code="bad-value")
        if self.terms:  # A fault in the terms is one error, and not one for each file.
            self._asked = self._record_of_terms()
        done: dict[object, list[Change | Problem]] = {}
        for source in sources:
            path, picked = split_source(source)
            if is_folder := os.path.isdir(path):
                found = map(os.path.normpath, agent_files(path, catalog=self.catalog))
                files = [f for f in found if kind_of(f) and (self.terms or _may_have_block(f))]
                if self.terms:
                    _note_passed_over(path, files)
            results: list[Change | Problem] = []
            for file in files if is_folder else [path]:
                if (key := (os.path.realpath(file), picked)) not in done:
                    try:
                        done[key] = [*self._file(file, picked, named=not is_folder)]
                    except HabitusError as error:
                        done[key] = [*error.problems]
                    yield from done[key]
                results += done[key]
            if self.terms and not results:
                what = f"agent {picked!r}" if picked else "agent file"
                message = f"no {what} was found here. Name the files, such as AGENTS.md."
                yield Problem(file=path, message=message, code="no-descriptor")

    def _record_of_terms(self) -> tuple[Record, list[str]]:
        """Return the record of the given terms, and the vocabulary files that it needs."""
        with _gathered_warnings() as found:
            agent = resolve(compose(*self.terms, catalog=self.catalog), catalog=self.catalog)
        spelt = []
        for word in self.terms:
            name, _, weight = word.partition("=")
            spelt.append(_id_of(name, self.catalog) + (f"={_number(weight)}" if weight else ""))
        # Only these are about the words as typed. The others come again as the block is rendered.
        found += [p for p in agent.warnings if p.code in ("deprecated-term", "shared-word")]
        if self.strict and found:
            raise HabitusError(*found)
        for problem in found:
            warn(problem)
        installed = {plugin.name for plugin in self.catalog.plugins}
        loose = [v for v in self.catalog.vocabularies if v.plugin not in installed and v.path]
        # One file may build on another, so a term from any of them needs them all.
        needed = loose if any(v.plugin in agent.plugins for v in loose) else []
        record = self._with_options(Record(terms=tuple(dict.fromkeys(spelt))), agent)
        return record, [os.path.realpath(str(vocabulary.path)) for vocabulary in needed]

    def _with_options(self, record: Record, agent: Agent) -> Record:
        record = attrs.evolve(record, detail=self.detail or record.detail)
        if not self.emphasis:
            return record
        stressed = attrs.evolve(agent.descriptor, emphasis=self.emphasis)
        agent = resolve(stressed, catalog=agent.catalog)
        if unknown := [p for p in agent.warnings if (p.path or "").startswith("emphasis")]:
            raise HabitusError(*(attrs.evolve(problem, path=None) for problem in unknown))
        return attrs.evolve(record, emphasis=tuple(term.id for term in agent.emphasis))

    def _file(self, file: str, picked: str | None, *, named: bool) -> list[Change]:
        """Do one file, all or nothing."""
        text, edit = read_text(file), _Edit(self, file, picked, named)

        def planned(present: str | None) -> str:
            edit.plan(present or "")
            faults = [problem for problem in edit.warnings if not isinstance(problem, Note)]
            if self.strict and faults:
                raise HabitusError(*faults)
            if edit.loses_text and not self.check:
                message = f"a copy of the file with its old block is at {keep_copy(file)}"
                edit.warnings.append(Note(file=file, message=message, code="would-overwrite"))
            return edit.home.text

        try:
            planned(text) if self.check else update_text(file, planned)
        except HabitusError as error:
            # A file can't be forced here, since all of it but the block is its owner's.
            mended = (p.message.replace(", or pass --force", "") for p in error.problems)
            pairs = zip(error.problems, mended, strict=True)
            raise HabitusError(*(attrs.evolve(p, message=m) for p, m in pairs)) from None
        for problem in edit.warnings:
            warn(problem)
        return edit.changes

    def wanted(self, old: Record | None, file: str) -> Record | None:
        """Return what an agent's block is to record."""
        if self._asked:
            record, paths = self._asked
            folder = os.path.dirname(os.path.realpath(file))
            ways = (os.path.relpath(path, folder).replace(os.sep, "/") for path in paths)
            return attrs.evolve(record, vocabularies=tuple(ways))
        if old is None or self.remove:
            return None
        return self._with_options(old, self.rendered(old, file)[0])

    def rendered(self, record: Record, file: str) -> tuple[Agent, str, list[Problem]]:
        """Return a record's agent, its text and its warnings."""
        key = (record, *record.paths(file))
        if key not in self._rendered:
            with _gathered_warnings() as found:
                descriptor, catalog = record.personality(file, self.catalog)
                agent = resolve(descriptor, catalog=catalog)
                self._rendered[key] = agent, render(agent), found
        return self._rendered[key]


class _Edit:
    """The changes to one file."""

    def __init__(self, job: Job, file: str, picked: str | None, named: bool) -> None:
        self._job, self._file, self._picked, self._named = job, file, picked, named
        self._dialect = dialect_of(file)
        self.changes: list[Change] = []
        self.warnings: list[Problem] = []
        self.loses_text = False
        self.home: Home

    def plan(self, text: str) -> None:
        """Work out the new text, which `home` then has."""
        found: list[Problem] = []
        kind, file = kind_of(self._file), self._file
        ids = agents_in(text, file, found.append) if kind else []
        if not (kind and ids):
            self.home = Home(text, file)
            if not self._named:
                return
            message = (
                "this is no agent file with a prompt in it: apply takes a .md file, Codex's TOML "
                "and CrewAI's YAML or JSON. If it is a descriptor, state the terms in it."
            )
            raise HabitusError(Problem(file=file, message=message, code="unsupported"))
        self.home = kind(text, file)
        if self._picked not in (None, *ids) and self._named:
            hint = suggest(self._picked or "", ids) or f" The file holds {join_words(ids)}."
            message = f"no agent {self._picked!r} here.{hint}"
            raise HabitusError(Problem(file=file, message=message, code="no-descriptor"))
        for agent_id in ids:
            if self._picked in (None, agent_id):
                self._agent(agent_id, several=len(ids) > 1)
        if any(change.after for change in self.changes):
            self.warnings += [*found, *rules.beyond_codex(self.home.text, file)]
        elif self._named and (self._job.emphasis or self._job.detail):
            message = "no terms are on record here, so --emphasize and --detail need terms too."
            raise HabitusError(Problem(file=file, message=message, code="bad-value"))

    def _agent(self, agent_id: str, *, several: bool) -> None:
        job, file = self._job, self._file
        key = agent_id if isinstance(self.home, Crew) else ""
        prose, label = self.home.proses[key], Block.label_for(agent_id)
        block = _own_block(Block.all_in(prose, file), label)
        place = Problem(file=file, line=1, message="")
        if block:
            place = place_of(prose[block.start :].partition("-->")[0], self.home.text, file)
        old = applied_in(prose, block, place) if block and block.applied else None
        with blaming(place):
            new = job.wanted(old.record if old else None, file)
            agent, content, doubts = job.rendered(new, file) if new else (None, "", [])
        content = self._safe(content)
        if old and old.is_edited:
            self._refuse_typed_lines(old, content, place)
        action = _action(block, old, new, content, job.remove)
        name = f"{file}#{agent_id}" if several else file
        if action == "none" and block:
            message = f"this block has no terms on record. Run: habitus apply {name} TERMS"
            self.warnings.append(Note(file=file, line=place.line, message=message, code="skipped"))
        elif action not in ("none", "unchanged"):
            if block and not old:
                self._warn_of_loss(prose[block.start : block.end], place)
            text = new.block(block.label if block else label, content) if new else ""
            self.home = self.home.with_block(key, block, text)
            self._check_result(key, new is not None, place)
        if agent and (job.terms or action != "unchanged"):
            self.warnings += [attrs.evolve(problem, file=file) for problem in doubts]
        if agent and job.terms:
            own = NEWLINE.sub("\n", without_blocks(prose, file))
            self.warnings += opposed_lines(own, agent, self.home.text, file)
        before = old.record if old else None
        self.changes.append(
            Change(
                file=file,
                agent_id=agent_id,
                action=action,
                before=before.terms if before else (),
                after=new.terms if new else (),
                message=f"{name}: {_said(action, before, new, job.check)}",
            )
        )

    def _safe(self, content: str) -> str:
        """Spell the block's text so that the tool takes none of it for a placeholder."""
        if isinstance(self.home, Crew | CrewMember):
            return without_inputs(content)
        return rules.without_inputs(self._dialect, content)

    def _refuse_typed_lines(self, old: Applied, content: str, place: Problem) -> None:
        """Refuse to lose a line. Other edits, such as a cut, are undone and a copy is kept."""
        self.loses_text = True
        with contextlib.suppress(HabitusError):
            content += self._safe(self._job.rendered(old.record, self._file)[1])
        ours = essence(content)
        typed = [line.strip() for line in old.content.splitlines() if essence(line) not in ours]
        if typed:
            more = f", and {len(typed) - 1} more" if typed[1:] else ""
            message = (
                f"a line was typed inside the block, and would be lost: {quoted(typed[0])}{more}. "
                f"Move it above the block, which starts on line {place.line}, and run again."
            )
            line = place_of(typed[0], self.home.text, self._file, place.line or 1).line
            raise HabitusError(
                Problem(file=self._file, line=line, message=message, code="would-overwrite")
            )

    def _warn_of_loss(self, block: str, place: Problem) -> None:
        """A block from ``render`` has no checksum, and may hold more than terms."""
        self.loses_text = True
        if titles := stated_sections(block):
            message = (
                f"the old block had {join_words(titles)}, which no term brings back. "
                "Put any hard limits and rules from it in your own text."
            )
            self.warnings.append(attrs.evolve(place, message=message, code="skipped"))

    def _check_result(self, key: str, has_block: bool, place: Problem) -> None:
        prose = self.home.proses[key]
        if has_block and not any(block.applied for block in Block.all_in(prose, self._file)):
            message = "a block added here would not be found again. Close the file's code fences."
            raise HabitusError(attrs.evolve(place, message=message, code="syntax"))
        if has_block and (fault := rules.too_long(self._dialect, prose)):
            self.warnings.append(attrs.evolve(place, message=fault, code="over-limit"))
        entry = rf"(?m)^\W*{re.escape(key)}\W*:.*\n" if key else ""  # A crew has a mark for each.
        if has_block and re.search(entry + marks.LINE.pattern, self.home.text):
            message = (
                "this file was rendered from a descriptor, and with a block from apply it no "
                "longer follows it. To have it follow, state the terms in the descriptor instead."
            )
            self.warnings.append(attrs.evolve(place, message=message, code="conflict"))


def _may_have_block(file: str) -> bool:
    """Look at the bytes, so that a file with no block fails no check, however it is encoded."""
    with contextlib.suppress(OSError), open(file, "rb") as stream:
        return b"<!-- habitus:" in stream.read().replace(b"\0", b"")
    return True


def _note_passed_over(folder: str, taken: Sequence[str]) -> None:
    """Name the Markdown in a folder that is an agent only if it is named, such as an AGENTS.md."""
    names = (name for name in os.listdir(folder) if name.lower() != "readme.md")
    paths = {os.path.normpath(os.path.join(folder, n)) for n in names if kind_of(n) is Markdown}
    if others := sorted(paths.difference(taken)):
        more = f", as were {len(others) - 1} more" if others[1:] else ""
        message = f"passed over as no agent{more}. To give it a personality, name it."
        warn(Note(file=others[0], message=message, code="skipped"))


def _own_block(blocks: Sequence[Block], label: str) -> Block | None:
    """Return an agent's block. An AGENTS.md may have other agents' blocks too."""
    fitting = [b for b in blocks if b.applied] or [b for b in blocks if b.label in (label, "")]
    return fitting[0] if fitting else blocks[0] if len(blocks) == 1 else None


def _action(
    block: Block | None, old: Applied | None, new: Record | None, content: str, remove: bool
) -> Action:
    if new is None:
        return "removed" if block and remove else "none"
    if old is None:
        return "changed" if block else "added"
    if old.record != new:
        return "changed"
    return "updated" if old.is_edited or old.written_sum != checksum(content) else "unchanged"


def _said(action: Action, old: Record | None, new: Record | None, check: bool) -> str:
    """Say what happened, or with `check` what is wrong."""
    before, after = _features(old), _features(new)
    verbs = ("lacks", "still has") if check else ("added", "dropped")
    gained, lost = [f for f in after if f not in before], [f for f in before if f not in after]
    parts = [f"{v} {join_words(fs)}" for v, fs in zip(verbs, (gained, lost), strict=True) if fs]
    if action in ("none", "unchanged"):
        return f"up to date, with {join_words(after)}" if new else "no terms on record"
    if action == "removed":
        return f"{'still has' if check else 'removed'} {join_words(before or ['the block'])}"
    if old is None and action == "changed" and not check:
        return f"replaced the old block with {join_words(after)}"
    if not parts:
        done = "the block is stale, for" if check else "rewrote the block for"
        return f"{done} {join_words(after)}"
    return "; ".join(parts)


def _features(record: Record | None) -> list[str]:
    if record is None:
        return []
    said = [term.partition(":")[2] or term for term in record.terms]
    said += [f"emphasis on {term.partition(':')[2] or term}" for term in record.emphasis]
    said += [f"{record.detail} detail"] * (record.detail != DETAIL)
    return said


def _id_of(word: str, catalog: Catalog) -> str:
    """Return the id of the term that a word gives an agent, which is never a plain concept."""
    term = catalog.term(word)
    if term.channel == "concept":
        others = [catalog.find(word, channel=channel.name) for channel in CHANNELS.values()]
        term = next(filter(None, others), None) or catalog.term(word, channel="axis")
    return term.id


def _number(weight: str) -> str:
    """Spell a weight without a sign that would have to be escaped."""
    weight = weight.strip().replace(",", ".")
    return f"{float(weight[:-1]) / 100:g}" if weight.endswith("%") else weight


@contextlib.contextmanager
def _gathered_warnings() -> Iterator[list[Problem]]:
    """Hold warnings back, to give them their file and to write nothing if they are errors."""
    found: list[Problem] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", HabitusWarning)
        yield found
    found += [each.message.problem for each in caught if isinstance(each.message, HabitusWarning)]
