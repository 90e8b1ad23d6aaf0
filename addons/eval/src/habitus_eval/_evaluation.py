"""Putting the judges to agents: as they are, with parts of the prompt left out, and in pairs."""

import itertools
import os
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from habitus import Agent, Catalog, Descriptor, HabitusError, Term, compare, compose, resolve
from habitus.addon import catalog_or_default, join_words, warn
from habitus_models import Model

from ._advice import advice_on
from ._batching import Batcher
from ._comparison import with_changes
from ._expectation import stated_terms, terms_of
from ._questionnaire import Questionnaire, Split
from ._report import Report, Result
from ._scale import Method
from ._settings import Detail, Settings
from ._trial import Judge, Trial, judges_in

Items = str | os.PathLike[str]
Plan = Sequence[tuple[Trial, Judge]]


def evaluate(
    agents: Descriptor | Iterable[Descriptor],
    model: Model,
    judges: str | Iterable[str] = (),
    *,
    after: Descriptor | None = None,
    against: Descriptor | Iterable[Descriptor] = (),
    prompt: str | None = None,
    items: Items | None = None,
    split: Split | None = None,
    judge_model: Model | None = None,
    method: Method = "agent",
    detail: Detail | None = None,
    reply_tokens: int | None = None,
    turns: int | None = None,
    catalog: Catalog | None = None,
) -> Report:
    """Measure whether each agent's personality takes on `model`, beside its baselines.

    Args:
        judges: By default, those that fit each agent's terms, or the entries of `items`.
        after: What the agent became, for the evolution judge.
        against: The earlier version, which adds the condition ``before``. Several are matched
            with the agents by id.
        prompt: A system prompt to test in place of the rendered one.
        items: A questionnaire file, in place of the vocabularies' own.
        split: Use only this half of the items and scenarios.
        judge_model: The model that reads free replies; by default `model`.
        method: ``agent`` asks what the agent would choose, ``reader`` what fits its description.
        detail: How much of the personality the rendered prompt says.
        reply_tokens: Where a free reply is cut off: by default 56, 256 for a task, and 1,024
            for a term's test.
        turns: How long the drift judge's conversation is; by default 20.
    """
    planned = plan(
        agents,
        model,
        judges,
        after=after,
        against=against,
        prompt=prompt,
        items=items,
        split=split,
        judge_model=judge_model,
        method=method,
        detail=detail,
        reply_tokens=reply_tokens,
        turns=turns,
        catalog=catalog,
    )
    return carry_out(planned)


def ablate(
    agents: Descriptor | Iterable[Descriptor],
    model: Model,
    judges: str | Iterable[str] = (),
    *,
    items: Items | None = None,
    split: Split | None = None,
    judge_model: Model | None = None,
    method: Method = "agent",
    detail: Detail | None = None,
    reply_tokens: int | None = None,
    catalog: Catalog | None = None,
) -> Report:
    """Like `evaluate`, with a condition for each part of the prompt that can be left out.

    The hints are added one by one, the axes are cut to their leads, and each section goes in turn.
    """
    planned = plan(
        agents,
        model,
        judges,
        ablates=True,
        items=items,
        split=split,
        judge_model=judge_model,
        method=method,
        detail=detail,
        reply_tokens=reply_tokens,
        catalog=catalog,
    )
    return carry_out(planned)


def additive_pairs(
    *sides: str, sample: int = 1, catalog: Catalog | None = None
) -> list[Descriptor]:
    """Return agents that each hold an additive pair of terms, for the presence judge.

    A side is a term or a vocabulary's prefix. Two sides are paired with each other, one with every
    other vocabulary, and with none all vocabularies are paired. Each pairing gives a fixed
    `sample`.
    """
    catalog = catalog_or_default(catalog)
    groups = {
        v.prefix: [t for t in v.terms if t.channel != "concept"] for v in catalog.vocabularies
    }
    named = [groups[side] if side in groups else [catalog.term(side)] for side in sides]
    if len(named) == 1:
        pairings = [(named[0], terms) for terms in groups.values()]
    else:
        pairings = list(itertools.combinations(named or groups.values(), 2))
    agents = [
        compose(*pair, catalog=catalog)
        for left, right in pairings
        for pair in itertools.islice(_additive(left, right, catalog), sample)
    ]
    if not agents:
        between = f" for {join_words(sides)}" if sides else ""
        raise HabitusError(f"there is no additive pair{between}. See why with: habitus compat")
    return agents


def _additive(
    left: Sequence[Term], right: Sequence[Term], catalog: Catalog
) -> Iterable[Sequence[Term]]:
    pairs = [(a, b) for a in left for b in right if a.prefix != b.prefix]
    random.Random(0).shuffle(pairs)
    return (pair for pair in pairs if compare(*pair, catalog=catalog).verdict == "additive")


def describe(model: Model) -> str:
    return f"{model.spec} ({model.fingerprint})" if model.fingerprint else model.spec


def plan(
    agents: Descriptor | Iterable[Descriptor],
    model: Model,
    judges: str | Iterable[str],
    *,
    against: Descriptor | Iterable[Descriptor] = (),
    items: Items | None = None,
    judge_model: Model | None = None,
    catalog: Catalog | None = None,
    **options: Any,
) -> Plan:
    """Say which judge sees which agent. `options` are the other `Settings`."""
    known = judges_in(catalog)
    settings = Settings(
        model=model,
        judge_model=judge_model or model,
        judges=_named(judges, known, options),
        given=None if items is None else Questionnaire.load(items),
        **options,
    )
    team = [resolve(descriptor, catalog=catalog) for descriptor in _listed(agents)]
    earlier = [resolve(descriptor, catalog=catalog) for descriptor in _listed(against)]
    trials = [
        Trial(agent=agent, before=_earlier(agent, earlier), team=team, settings=settings)
        for agent in team
    ]
    if earlier and team and not any(trial.before for trial in trials):
        raise HabitusError("--against holds several agents, and none with this id. Pick FILE#ID.")
    return [
        (trial, judge)
        for trial in trials
        for judge in [known[name] for name in settings.judges]
        or [judge for judge in known.values() if judge.is_default(trial)]
    ]


def _listed(agents: Descriptor | Iterable[Descriptor]) -> list[Descriptor]:
    return [agents] if isinstance(agents, Descriptor) else list(agents)


def _earlier(agent: Agent, versions: Sequence[Agent]) -> Agent | None:
    found = [old for old in versions if len(versions) == 1 or old.id == agent.id]
    if versions and not found:
        warn(f"{agent.id} has no earlier version in --against, so it is compared with none.")
    return found[0] if found else None


def _named(
    judges: str | Iterable[str], known: Mapping[str, Judge], options: Mapping[str, Any]
) -> tuple[str, ...]:
    names = tuple(dict.fromkeys([judges] if isinstance(judges, str) else judges))
    if unknown := [name for name in names if name not in known]:
        raise HabitusError(f"unknown judge {unknown[0]!r}. Choose from: {', '.join(known)}.")
    if options.get("after") and not names:  # a second agent can only be meant for this
        names = tuple(name for name, judge in known.items() if "after" in judge.takes)
    taken = {option for name in names for option in known[name].takes}
    for judge in known.values():
        for option in judge.takes:
            if options.get(option) is not None and option not in taken:
                raise HabitusError(f"--{option} needs --judge {judge.name}.")
    return names


def carry_out(planned: Plan) -> Report:
    """Run the judges, with all their requests in a few large batches."""
    groups = [[number for number, (_, judge) in enumerate(planned) if not judge.alone]]
    groups += [[number] for number, (_, judge) in enumerate(planned) if judge.alone]
    batcher, found = Batcher(), dict[int, Result | None]()
    for group in groups:
        jobs = [planned[number][1].run(planned[number][0]) for number in group]
        found.update(zip(group, batcher.together(jobs), strict=True))
    results, skipped = list[Result](), list[str]()
    for number, (trial, judge) in enumerate(planned):
        if result := found[number]:
            results.append(_completed(result, trial, judge))
        else:
            skipped.append(f"{trial.agent.id}: {judge.name} has nothing to go by: {judge.nothing}")
    if not results:
        raise HabitusError(*skipped or ["there is no agent to evaluate."])
    for message in skipped:
        warn(message)
    settings = planned[0][0].settings
    was_read = any(call.role == "judge" for result in results for call in result.calls)
    return Report(
        model=describe(settings.model),
        judge_model=describe(settings.judge_model) if was_read else None,
        split=settings.split,
        method=settings.method if any(r.evidence == "self-report" for r in results) else None,
        detail=settings.detail,
        reply_tokens=settings.reply_tokens,
        results=tuple(results),
    )


def _completed(result: Result, trial: Trial, judge: Judge) -> Result:
    """Add what no judge should have to think of."""
    own, earlier = stated_terms(trial.agent), stated_terms(trial.before or trial.agent)
    remarks = {
        "Emphasised": trial.agent.emphasis,
        "Dropped since the last version, so not tested": [t for t in earlier if t not in own],
    }
    notes = [f"{what}: {join_words([t.value for t in ts])}." for what, ts in remarks.items() if ts]
    completed = attrs.evolve(
        result,
        judge=judge.name,
        terms=result.terms or terms_of(trial.agent),
        measures=tuple(attrs.evolve(m, advice=advice_on(m, trial)) for m in result.measures),
        notes=(*result.notes, *notes),
    )
    return with_changes(completed)
