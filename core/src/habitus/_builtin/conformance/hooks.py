"""The conformance checks that run code: a plugin's hooks, and its terms alone and in pairs."""

from __future__ import annotations

import contextlib
import inspect
import itertools
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence

from habitus import Agent, Catalog, HabitusError, Problem, Term, Vocabulary, render
from habitus._builtin.compatibility.matrix import SAMPLE
from habitus._builtin.compatibility.probing import Prober, agent_of
from habitus._builtin.conformance.axes import answer_to, cases_for, unknown_names
from habitus._builtin.conformance.claims import claim_faults
from habitus._builtin.conformance.replies import (
    PLAIN_HOOKS,
    agent_replies,
    described,
    fingerprint,
    in_fresh_process,
    reply_of,
)
from habitus._kernel import (
    CORE_SECTIONS,
    HOOK,
    Findings,
    Offer,
    Plugin,
    as_one,
    describe_error,
    host_of,
    nearest,
    quote,
)
from habitus.addon import Node, suggest

Terms = tuple[Term, ...]


class HookChecks:
    """The checks of one plugin, or of a loose file if `plugin` is None."""

    def __init__(
        self,
        plugin: Plugin | None,
        vocabularies: Sequence[Vocabulary],
        nodes: Mapping[str, Node],
        catalog: Catalog,
        findings: Findings,
    ) -> None:
        self._plugin = plugin
        self._vocabularies = vocabularies
        self._nodes = nodes
        self._catalog = catalog
        self._host = host_of(catalog)
        self._findings = findings
        self._prober = Prober(catalog)
        self._reported: set[tuple[str, ...]] = set()
        self._others: dict[str, list[Term]] = {}
        for vocabulary in catalog.vocabularies:
            if vocabulary.prefix not in nodes:
                terms = (term for term in vocabulary.terms if term.channel != "concept")
                sound = [term for term in terms if not self._prober.solo(term).fault]
                self._others.setdefault(vocabulary.plugin, []).extend(sound)
        self._own = [t for v in vocabularies for t in v.terms if t.channel != "concept"]

    def run(self) -> None:
        if plugin := self._plugin:
            self._check_names(plugin)
            self._check_records(plugin)
            self._findings.errors += claim_faults(plugin, self._catalog)
            self._check_replies(plugin, self._check_axes(plugin))
        sound = list(self._alone())
        for name, terms in self._others.items():
            self._check_beside(name, _pairs(sound, terms))
        if plugin and plugin.printed:
            self._report(("prints",), f"{plugin} prints to standard output. Use standard error.")

    def _report(self, kind: tuple[str, ...], message: str, *, fatal: bool = True) -> None:
        """Report the first case of each kind of fault; one bad line can spoil every agent."""
        if kind not in self._reported:
            self._reported.add(kind)
            problems = self._findings.errors if fatal else self._findings.warnings
            problems.append(Problem(message=message, code="nonconforming"))

    def _check_names(self, plugin: Plugin) -> None:
        specified = [
            name for name, caller in vars(self._host.manager.hook).items() if caller.has_spec()
        ]
        for name in plugin.hooks:
            # An optional hook belongs to an add-on that may not be installed.
            optional = self._host.is_optional(plugin, name)
            if name not in specified and (not optional or nearest(name, specified, 0.9)):
                message = f"{plugin} implements {name}, which is no hook.{suggest(name, specified)}"
                self._report(("unknown", name), message)
        for name in dir(plugin.module):
            meant = name.startswith("habitus_") or nearest(name, specified, 0.9)
            if meant and name not in plugin.hooks and not self._is_marked(plugin, name):
                hint = "" if name in specified else suggest(name, specified)
                message = f"{plugin} defines {name} without @hookimpl, so it is never called.{hint}"
                self._report(("unmarked", name), message)

    def _is_marked(self, plugin: Plugin, name: str) -> bool:
        """Say whether a name has the mark of a hook, or is no function and so needs none."""
        value = getattr(plugin.module, name, None)
        return not inspect.isroutine(value) or hasattr(value, "habitus_impl")

    def _check_records(self, plugin: Plugin) -> None:
        for hook in PLAIN_HOOKS:
            first, second = (reply_of(plugin, hook, None, self._catalog) for _ in range(2))
            if isinstance(first, BaseException):
                self._report(("fails", hook), f"{plugin} failed in {hook}: {describe_error(first)}")
                continue
            if fingerprint(first) != fingerprint(second):
                self._report(("varies", hook), f"{plugin} varies between calls of {hook}.")
            for record in first or ():
                for target in filter(None, (getattr(record, k, None) for k in ("target", "files"))):
                    try:
                        Offer(record, plugin).load(target)
                    except HabitusError as error:
                        absent = as_one(error).code == "missing-library"
                        self._report(("target", target), str(error), fatal=not absent)

    def _check_axes(self, plugin: Plugin) -> list[tuple[str, str]]:
        """Try ``habitus_axes``, and return each case's description and its answer's fingerprint."""
        cases = cases_for(plugin, self._catalog)
        if HOOK in plugin.hooks and not cases:
            message = f"{plugin} has no profile terms or roles, so its {HOOK} is never called."
            self._report(("unused", HOOK), message)
        seen = []
        for case in cases:
            answer = answer_to(case, self._catalog)
            seen.append((case.shown, fingerprint(answer)))
            if isinstance(answer, HabitusError):
                reason = describe_error(answer.__cause__ or answer)
                self._report(
                    ("fails", HOOK), f"{plugin} failed in {HOOK} for {case.shown}: {reason}"
                )
            elif answer:
                for fault in unknown_names(answer, self._catalog):
                    self._report((HOOK, fault), f"{plugin} in {HOOK} for {case.shown}: {fault}")
        for case, (_, first) in zip(reversed(cases), reversed(seen), strict=True):
            if fingerprint(answer_to(case, self._catalog)) != first:
                message = f"{plugin} varies between calls of {HOOK} for {case.shown}."
                self._report(("varies", HOOK), f"{message} The same input needs the same result.")
        return seen

    def _check_replies(self, plugin: Plugin, axes: Sequence[tuple[str, str]]) -> None:
        """Call its hooks for no term, for each term, and for its own beside every other."""
        strangers = [term for terms in self._others.values() for term in terms]
        cases: list[Terms] = [(), *((term,) for term in self._own + strangers)]
        repeated = len(cases)
        cases += _pairs(self._own, self._own) + _pairs(self._own, strangers)
        agents = dict(self._agents(cases if set(plugin.hooks) - {*PLAIN_HOOKS, HOOK} else ()))
        seen = {}
        for terms, agent in agents.items():
            replies = agent_replies(plugin, agent)
            seen[terms] = {hook: fingerprint(reply) for hook, reply in replies.items()}
            for hook, reply in replies.items():
                if isinstance(reply, BaseException):
                    reason = describe_error(reply)
                    self._report(
                        ("fails", hook), f"{plugin} failed in {hook} {_for(terms)}: {reason}"
                    )
                elif hook == "habitus_sections":
                    self._check_sections(plugin, agent, terms, reply)
        for terms in reversed(agents):  # In another order, so that state between calls shows.
            for hook, reply in agent_replies(plugin, agents[terms]).items():
                if fingerprint(reply) != seen[terms][hook]:
                    message = f"{plugin} varies between calls of {hook} {_for(terms)}."
                    self._report(("varies", hook), f"{message} The same input needs the same text.")
        again = [terms for terms in cases[:repeated] + cases[repeated::20] if terms in agents]
        try:
            expected = {terms: seen[terms] for terms in again}
            differing = list(in_fresh_process(plugin, self._catalog, expected, axes))
        except HabitusError as error:
            return self._report(("process",), str(error))
        for shown, hook in differing:
            message = f"{plugin} varies between runs of {hook} for {shown}."
            self._report(("varies", hook), f"{message} Does it loop over a set?")

    def _agents(self, cases: Iterable[Terms]) -> Iterator[tuple[Terms, Agent]]:
        for terms in cases:
            with contextlib.suppress(HabitusError):  # The checks of the terms say why.
                yield terms, agent_of(terms, self._catalog)

    def _check_sections(self, plugin: Plugin, agent: Agent, terms: Terms, reply: object) -> None:
        for section in reply if isinstance(reply, list) else ():
            where = f"the section {quote(section.key)} of {plugin}"
            for prefix in set(section.covers) - self._nodes.keys():
                message = f"{where} covers {quote(prefix)}, which is not one of its vocabularies."
                self._report(("covers", prefix), message, fatal=bool(self._nodes))
            if section.key in CORE_SECTIONS:
                self._report(("key", section.key), f"{where} has the key of a core section.")
            if section.passages and self._own and plugin.name not in agent.plugins:
                message = f"{where} appears {_for(terms)}, which uses none of its terms."
                self._report(("stray", section.key), message, fatal=False)

    def _alone(self) -> Iterator[Term]:
        """Yield the terms that reach the prompt in every built-in format, and report the others."""
        for vocabulary in self._vocabularies:
            node = self._nodes[vocabulary.prefix]
            for index, term in enumerate(vocabulary.all_terms):
                if term.channel == "concept" or term.replaced_by:
                    continue
                if not (fault := self._prober.solo(term).fault or self._format_fault(term)):
                    yield term
                elif not self._explained(fault, node.problem("", ("terms", index))):
                    message = f"{term.id} never reaches the prompt: {fault.message.rstrip('.')}."
                    self._findings.errors.append(
                        node.problem(message, ("terms", index), code="nonconforming")
                    )

    def _format_fault(self, term: Term) -> Problem | None:
        try:
            agent = agent_of((term,), self._catalog)
            for format in ("markdown", "prose", "a2a"):
                render(agent, format)
        except HabitusError as error:
            return as_one(error)
        return None

    def _explained(self, fault: Problem, place: Problem | None = None) -> bool:
        """Say whether a fault follows from one that has been reported."""
        own = self._plugin is not None and fault.data.get("plugin") == self._plugin.name
        if own and ("fails", fault.data.get("hook")) in self._reported:
            return True
        fields = (f"{place.path}.expandsTo", f"{place.path}.axis") if place else ()
        errors = self._findings.errors
        return any(
            place and e.file == place.file and (e.path or "").startswith(fields) for e in errors
        )

    def _check_beside(self, name: str, pairs: Sequence[Terms]) -> None:
        faults = [
            (a, b, fault)
            for a, b in pairs
            if (fault := self._prober.duet(a, b).fault) and not self._explained(fault)
        ]
        if faults:
            a, b, fault = faults[0]
            message = (
                f"{len(faults)} of {len(pairs)} pairs with {name} are broken. "
                f"For {a.id} + {b.id}: {fault.message.rstrip('.')}."
            )
            theirs = fault.code == "plugin-failed" and fault.data.get("plugin") == name
            self._report(("beside", name), message, fatal=not theirs)


def _pairs(left: Sequence[Term], right: Sequence[Term]) -> list[Terms]:
    """Return every pair, or a fixed sample of the matrix's size."""
    total = len(left) * len(right)
    if total <= SAMPLE:
        return list(itertools.product(left, right))
    numbers = sorted(random.Random(0).sample(range(total), SAMPLE))
    return [(left[number // len(right)], right[number % len(right)]) for number in numbers]


def _for(terms: Terms) -> str:
    return f"for {described(terms)}"
