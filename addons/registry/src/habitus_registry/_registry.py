"""The registry: each method is one transaction."""

from __future__ import annotations

import contextlib
import copy
import functools
import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Self, TypeVar, Unpack

import attrs

from habitus import Agent, Catalog, Descriptor, HabitusError, Problem, resolve
from habitus.addon import catalog_or_default, warn

from ._conditions import Condition, Filters, Words, check_limit, conditions_of
from ._database import Database
from ._errors import ReadOnlyError, StaleWriteError, StoreError
from ._evolution import Health, Reflection, Settings, Signal, health_of, usable_term
from ._facts import Facts
from ._index import View, code_digest, fingerprint
from ._intake import DEFAULT_TENANCY, Mode, admit, decide, differs, replacing
from ._ledger import NO_SIGNAL, Change, Ledger, Row, fill_meanings, name_fault, noted, rewritten
from ._meanings import carried_over, completed, meanings_of, read_stored
from ._pools import Indexed, Listed
from ._profiles import with_profile
from ._records import Outcome, Record, Revision, decode, encode
from ._routing import Matcher, Router, Routing
from ._tables import MIGRATIONS, VERSION_TABLE
from ._uses import Observation, evolving_term

T = TypeVar("T")


class Registry:
    """The agents of one tenancy in a database. Threads may share it; processes each open one.

    A method that changes an agent takes the `revision` that its caller last saw, and raises
    `StaleWriteError` if there has been another since. The first change makes the registry;
    reading never does.

    Args:
        url: A SQLite file's path, or a SQLite or PostgreSQL URL. By default, in memory.
        tenancy: The tenancy to work in, and the only one that `add` then writes to. Without it:
            ``default``, and descriptors are added to the tenancies that they state.
        catalog: The vocabularies that descriptors are read with; by default the installed ones.

    Attributes:
        database: Its database, for add-ons that keep their own tables beside it.
    """

    def __init__(
        self,
        url: str | os.PathLike[str] = ":memory:",
        *,
        tenancy: str | None = None,
        catalog: Catalog | None = None,
    ) -> None:
        self._chosen = _checked(tenancy)
        self.catalog = catalog_or_default(catalog)
        code = code_digest(self.catalog)
        # Cached: one hashes every vocabulary for each query, and one resolves each agent read.
        self._fingerprint = functools.cache(functools.partial(fingerprint, self.catalog, code))
        self._agent = functools.lru_cache(256)(functools.partial(_resolve, self.catalog))
        self.database = Database(url)
        fill = functools.partial(fill_meanings, record=functools.partial(_meanings, self.catalog))
        try:
            self.database.migrate(MIGRATIONS, version_table=VERSION_TABLE, defer=True, then=fill)
        except BaseException:
            self.close()
            raise

    @property
    def tenancy(self) -> str:
        """The tenancy that it reads."""
        return self._chosen or DEFAULT_TENANCY

    def in_tenancy(self, tenancy: str) -> Self:
        """Return the registry of another tenancy, on the same connections."""
        other = copy.copy(self)
        other._chosen = _checked(tenancy)
        return other

    def close(self) -> None:
        """Close the database."""
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Registry {self.database.name}, tenancy {self.tenancy!r}>"

    def add(
        self, descriptors: Descriptor | Iterable[Descriptor], *, replace: bool = False
    ) -> list[Outcome]:
        """Add or update agents, all or none.

        Without `replace`, an agent that has evolved or been updated since it was added is refused.
        """
        return self._take(descriptors, "replace" if replace else "add")

    def seed(self, descriptors: Descriptor | Iterable[Descriptor]) -> list[Outcome]:
        """Like `add`, but leave alone any agent that was edited, evolved, pinned or removed."""
        return self._take(descriptors, "seed")

    def update(self, descriptor: Descriptor, *, revision: int) -> Outcome:
        """Replace an agent's descriptor with one that was edited from `revision`."""
        [arrival] = admit(descriptor, self._chosen, self.catalog)
        name, tenancy = arrival.descriptor.id, arrival.descriptor.tenancy_id
        with self.in_tenancy(tenancy)._writing() as ledger:
            row = ledger.row(name, lock=True, revision=revision)
            if changed := differs(arrival, row, self.catalog):
                self._commit(ledger, replacing(arrival, row, "update"))
        return Outcome(
            agent_id=name,
            tenancy_id=tenancy,
            revision=revision + changed,
            result="updated" if changed else "unchanged",
        )

    def remove(self, *agent_ids: str, revision: int | None = None) -> None:
        """Remove agents, all or none. Their history stays, and `revert` brings one back."""
        with self._writing() as ledger:
            rows = [ledger.row(n, lock=True, revision=revision) for n in dict.fromkeys(agent_ids)]
            removals = [rewritten(row, "remove", None, None, NO_SIGNAL) for row in rows]
            self._save(ledger, removals, {})

    def revert(
        self, agent_id: str, *, to: int | None = None, revision: int | None = None
    ) -> Record:
        """Undo the last change of descriptor, or go back `to` a revision. Uses are cleared."""
        with self._writing() as ledger:
            row = ledger.row(agent_id, lock=True, revision=revision, removed=True)
            return self._commit(ledger, ledger.restored(row, to))

    def get(self, agent_id: str) -> Record:
        """Return one agent, or raise `UnknownAgentError`. A word that has changed is a warning."""
        with self._reading() as ledger:
            row = ledger.row(agent_id)
        for doubt in read_stored(row.descriptor, row.meanings, agent_id, self.catalog).doubts:
            warn(Problem(path=agent_id, message=doubt, code="changed-meaning"))
        return self._record(row)

    def history(self, agent_id: str) -> list[Revision]:
        """Return an agent's revisions, oldest first."""
        with self._reading() as ledger:
            return ledger.history(agent_id)

    def find(self, *, limit: int | None = None, **filters: Unpack[Filters]) -> list[Record]:
        """Return the agents that pass every filter, in order of id.

        The filters are `slot`, `capability`, `tag`, `domain`, `goal`, and `where`, which takes
        conditions such as ``conflictMode=competing``, ``riskAppetite.bold>=0.3`` and
        ``dominant=ti``. Each is a word or a list of them. Letter case, and hyphens against spaces,
        don't matter, and weights are compared to six places.

        A domain must be in a capability's ``epistemicDomains`` and not in its ``excludedDomains``.
        Beside `capability`, it must be that capability's.
        """
        check_limit(limit)
        conditions = conditions_of(filters, self.catalog)
        if not conditions:
            with self._reading() as ledger:
                return [self._record(row) for row in ledger.everyone(limit)]

        def search(ledger: Ledger, pool: Indexed | Listed) -> list[Row]:
            pool.check(())
            if isinstance(pool, Indexed):
                return pool.rows(limit=limit)
            names = [candidate.descriptor.id for candidate in pool.passing()[:limit]]
            return sorted(ledger.rows(names).values())

        return [self._record(row) for row in self._query(conditions, search)]

    def route(
        self,
        words: str = "",
        *,
        prefer: Words = None,
        limit: int | None = None,
        match: Matcher = "words",
        min_score: float | None = None,
        fallback: str | None = None,
        **filters: Unpack[Filters],
    ) -> Routing:
        """Rank the agents that pass the filters for a need; see `habitus_registry.route`."""

        def rank(_: Ledger, pool: Indexed | Listed) -> Routing:
            router = Router(
                pool, prefer=prefer, match=match, min_score=min_score, fallback=fallback
            )
            return router.route(words, limit)

        return self._query(conditions_of(filters, self.catalog), rank)

    def observe(self, agent_id: str, term: str, *, times: int = 1) -> Health:
        """Record that an agent used a term. That is no revision, and changes no prompt."""
        if not isinstance(times, int) or not 0 < times <= 10**9:
            raise HabitusError(f"a use is recorded 1 to 1,000,000,000 times, not {times!r}.")
        with self.database.transaction(write=True) as connection:
            ledger = Ledger(connection, self.tenancy)
            step = _settings(ledger).step
            row = ledger.row(agent_id, lock=True)
            used = usable_term(self._agent(row.descriptor, row.meanings, agent_id), term)
            signal = Signal.read(row.signal).after_use(used.id, times, step)
            row = row._replace(signal=signal.write())
            ledger.save_signal(agent_id, row.signal)
        return self._health(row)

    def observe_all(self, agent_id: str, uses: Iterable[tuple[str, str]]) -> Observation:
        """Record uses, all or none. Each is an id and a term, and an id counts once, for ever.

        A term is passed over unless its vocabulary is in the agent's profile and can evolve.
        """
        uses = list(uses)
        with self.database.transaction(write=True) as connection:
            ledger = Ledger(connection, self.tenancy)
            step = _settings(ledger).step
            row = ledger.row(agent_id, lock=True)
            agent = self._agent(row.descriptor, row.meanings, agent_id)
            terms = {word: evolving_term(agent, word) for word in {word for _, word in uses}}
            usable = [(use, term) for use, word in uses if (term := terms[word])]
            by_id = dict(reversed(usable))
            new = ledger.note_uses(agent_id, by_id)
            signal = Signal.read(row.signal)
            for term, times in Counter(by_id[use] for use in new).items():
                signal = signal.after_use(term, times, step)
            row = row._replace(signal=signal.write())
            ledger.save_signal(agent_id, row.signal)
        return Observation(
            recorded=len(new),
            repeated=len(usable) - len(new),
            passed_over=len(uses) - len(usable),
            health=self._health(row),
        )

    def preview(self, agent_id: str) -> Descriptor:
        """Return the descriptor that `apply` would store. Nothing is written."""
        with self._reading() as ledger:
            row = ledger.row(agent_id)
        pending = self._pending(row, None)
        agent = self._agent(row.descriptor, row.meanings, agent_id)
        return with_profile(agent, pending.vocabulary, pending.profile)

    def health(self, agent_id: str) -> Health:
        """Return an agent's base and effective weights, and any pending reflection."""
        with self._reading() as ledger:
            row = ledger.row(agent_id)
        return self._health(row)

    def apply(
        self, agent_id: str, reflection: Reflection | None = None, *, revision: int | None = None
    ) -> Reflection:
        """Apply the pending reflection and return it. If one is given, it must still be that."""
        with self._writing() as ledger:
            row = ledger.row(agent_id, lock=True, revision=revision)
            pending = self._pending(row, reflection)
            agent = self._agent(row.descriptor, row.meanings, agent_id)
            evolved = with_profile(agent, pending.vocabulary, pending.profile)
            text, meanings = encode(evolved), carried_over(row.meanings, evolved, self.catalog)
            signal = Signal.read(row.signal).scaled(pending.vocabulary, 0).write()
            self._commit(ledger, rewritten(row, "evolve", text, meanings, signal, pending.summary))
        return pending

    def decline(
        self, agent_id: str, reflection: Reflection | None = None, *, revision: int | None = None
    ) -> Reflection:
        """Like `apply`, but keep the profile and decay the temporary weights."""
        with self._writing() as ledger:
            row = ledger.row(agent_id, lock=True, revision=revision)
            pending = self._pending(row, reflection)
            signal = Signal.read(row.signal).scaled(pending.vocabulary, _settings(ledger).decay)
            row = row._replace(signal=signal.write())
            self._commit(ledger, noted(row, "decline", pending.summary))
        return pending

    def pin(self, agent_id: str, pinned: bool = True, *, revision: int | None = None) -> Record:
        """Keep an agent from evolving, or let it again. Its uses are still recorded."""
        with self._writing() as ledger:
            row = ledger.row(agent_id, lock=True, revision=revision)
            if row.pinned == pinned:
                return self._record(row)
            change = noted(row._replace(pinned=pinned), "pin" if pinned else "unpin")
            return self._commit(ledger, change)

    def settings(self) -> Settings:
        """Return the tenancy's step and decay."""
        with self._reading() as ledger:
            return _settings(ledger)

    def configure(self, *, step: float | None = None, decay: float | None = None) -> Settings:
        """Store the tenancy's step or decay, for every process. Past uses keep their weight."""
        given = {key: v for key, v in (("step", step), ("decay", decay)) if v is not None}
        with self._writing() as ledger:
            settings = attrs.evolve(_settings(ledger), **given)
            ledger.save_settings(json.dumps(settings.to_dict()))
        return settings

    @contextlib.contextmanager
    def _reading(self) -> Iterator[Ledger]:
        with self.database.transaction() as connection:
            yield Ledger(connection, self.tenancy)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[Ledger]:
        with self.database.transaction(write=True) as connection:
            ledger = Ledger(connection, self.tenancy)
            ledger.lock()
            yield ledger

    def _take(self, descriptors: Descriptor | Iterable[Descriptor], mode: Mode) -> list[Outcome]:
        arrivals = admit(descriptors, self._chosen, self.catalog)
        outcomes = {}
        with self.database.transaction(write=True) as connection:
            # Locks are taken in one order, so that two writers can't each wait for the other.
            for tenancy in sorted({arrival.descriptor.tenancy_id for arrival in arrivals}):
                own = {a.descriptor.id: a for a in arrivals if a.descriptor.tenancy_id == tenancy}
                ledger = Ledger(connection, tenancy)
                ledger.lock()
                rows, changes = ledger.rows(own, lock=True), []
                for name, arrival in own.items():
                    row = rows.get(name) or Row(name)
                    result, change = decide(arrival, row, mode, self.catalog)
                    if result == "unchanged" and row.meanings != arrival.meanings:
                        known_now = completed(row.meanings, arrival.meanings)
                        ledger.save_meanings(row._replace(meanings=known_now))
                    changes += [change] if change else []
                    outcomes[tenancy, name] = Outcome(
                        agent_id=name,
                        tenancy_id=tenancy,
                        revision=(change.row if change else row).revision,
                        result=result,
                    )
                known = {change.row.agent_id: own[change.row.agent_id].facts for change in changes}
                self._save(ledger, changes, known)
        return [outcomes[a.descriptor.tenancy_id, a.descriptor.id] for a in arrivals]

    def _save(self, ledger: Ledger, changes: Sequence[Change], known: Mapping[str, Facts]) -> None:
        if changes:
            ledger.save(changes)
            self._view(ledger).catch_up(ledger.changes, self.catalog, known)

    def _commit(self, ledger: Ledger, change: Change) -> Record:
        self._save(ledger, [change], {})
        return self._record(change.row)

    def _view(self, ledger: Ledger) -> View:
        return View(ledger.connection, ledger.tenancy, self._fingerprint())

    def _query(
        self, conditions: Sequence[Condition], ask: Callable[[Ledger, Indexed | Listed], T]
    ) -> T:
        """Answer from the index. If that is behind and can't be written, read every agent."""
        with self._reading() as ledger:
            if (view := self._view(ledger)).is_current():
                return ask(ledger, Indexed(ledger, view, conditions, self.catalog))
        with contextlib.suppress(ReadOnlyError), self._writing() as ledger:
            self._view(ledger).catch_up(ledger.changes, self.catalog, {})
        # Anew, so that no writer waits while a model is loaded or many agents are ranked.
        with self._reading() as ledger:
            if (view := self._view(ledger)).is_current():
                return ask(ledger, Indexed(ledger, view, conditions, self.catalog))
            everyone = (self._record(row).descriptor for row in ledger.everyone(None))
            return ask(ledger, Listed(everyone, conditions, self.catalog))

    def _record(self, row: Row) -> Record:
        stored = read_stored(row.descriptor, row.meanings, row.agent_id, self.catalog)
        return Record(
            descriptor=stored.descriptor,
            revision=row.revision,
            pinned=row.pinned,
            catalog=self.catalog,
            changes=stored.losses + stored.doubts,
        )

    def _health(self, row: Row) -> Health:
        agent = self._agent(row.descriptor, row.meanings, row.agent_id)
        return health_of(agent, Signal.read(row.signal), row.revision, row.pinned)

    def _pending(self, row: Row, expected: Reflection | None) -> Reflection:
        pending = self._health(row).reflection
        if expected is not None and pending != expected:
            raise StaleWriteError(f"that reflection is no longer pending for {row.agent_id!r}.")
        if pending is None:
            why = "is pinned, so it has" if row.pinned else "has"
            raise HabitusError(f"{row.agent_id!r} {why} no pending reflection.")
        return pending


def _checked(tenancy: str | None) -> str | None:
    if tenancy is not None and (fault := name_fault(tenancy, "a tenancy")):
        raise HabitusError(fault)
    return tenancy


def _settings(ledger: Ledger) -> Settings:
    return Settings(**json.loads(ledger.settings()))


def _meanings(catalog: Catalog, text: str) -> str | None:
    """Return the record for a descriptor that an older release stored without one."""
    try:
        return meanings_of(decode(text, ""), catalog, free_text=False)
    except StoreError:  # One damaged row must not block the upgrade.
        return None


def _resolve(catalog: Catalog, text: str | None, meanings: str | None, agent_id: str) -> Agent:
    descriptor, losses, _ = read_stored(text, meanings, agent_id, catalog)
    try:
        return resolve(descriptor, catalog=catalog)
    except HabitusError as error:
        message = f"{agent_id!r} is kept whole, but the installed plugins can't read it."
        raise HabitusError(message, *losses, *error.problems) from None
