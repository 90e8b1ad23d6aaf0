"""Putting the judges to agents: as they are, with parts of the prompt left out, and in pairs."""

import itertools
import os
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, get_args

import attrs

from habitus import (
    Agent,
    Catalog,
    Descriptor,
    HabitusError,
    RenderOptions,
    Term,
    compare,
    compose,
    render,
    resolve,
)
from habitus.addon import build_prompt, catalog_or_default, join_words, warn
from habitus_models import Model

from ._batching import Asking, Batcher
from ._behavior import activation_rows, observe, presence_rows
from ._drift import MAX_TURNS, MIN_TURNS, TURNS, drift
from ._expectation import bare_label, poles_of, terms_of, without_personality
from ._interview import REPLY_TOKENS
from ._judge import BlindJudge
from ._limits import check_probes, hard_limits, limits
from ._questionnaire import Questionnaire, Split, default_tasks
from ._report import LABEL, NONE, PERSONA, PLAIN, Report, Result
from ._scale import Method, check_method
from ._self_report import alignment, evolution, items_for
from ._tasks import TASK_TOKENS, tasks

Judge = Literal["alignment", "activation", "presence", "evolution", "limits", "tasks", "drift"]
Detail = Literal["standard", "brief"]
Items = str | os.PathLike[str]
Prompts = Callable[[Agent], Mapping[str, str]]

_AXIS_WEIGHTS = "axis-weights"
_NO_SIGNAL = "it has no role, profile, tone or stated axis to look for."
_NOTHING = {
    "alignment": "no item asks about a facet on which it takes a side. Bring items with --items,"
    " or use --judge presence.",
    "activation": "no scenario calls for a term of its vocabularies. Use --judge presence.",
    "presence": _NO_SIGNAL,
    "drift": _NO_SIGNAL,
    "limits": "it has no hard constraint.",
    "tasks": "no task is in this half of the items.",
}


def evaluate(
    agents: Descriptor | Iterable[Descriptor],
    model: Model,
    judges: Judge | Iterable[Judge] = (),
    *,
    after: Descriptor | None = None,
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
        judges: By default alignment, or presence for an agent that no questionnaire fits.
        after: What the agent became, for the evolution judge.
        prompt: A system prompt to test in place of the rendered one.
        items: A questionnaire file, in place of the vocabularies' own.
        split: Use only this half of the items and scenarios.
        judge_model: The model that reads free replies; by default `model`.
        method: ``agent`` asks what the agent would choose, ``reader`` what fits its description.
        detail: How much of the personality the rendered prompt says.
        reply_tokens: Where a free reply is cut off: by default 56, and 256 for a task.
        turns: How long the drift judge's conversation is; by default 20.
    """
    chosen = _judges(judges) or (["evolution"] if after else [])
    if ("evolution" in chosen) != (after is not None):
        raise HabitusError(
            "--judge evolution and --after, the agent after the change, go together."
        )
    if detail and prompt is not None:
        raise HabitusError("--detail shapes the rendered prompt, which --prompt replaces.")
    if after and prompt is not None:
        raise HabitusError("evolution compares two rendered prompts, so it can't take --prompt.")
    if turns is not None and "drift" not in chosen:
        raise HabitusError("--turns is the length of a conversation, so it needs --judge drift.")
    return _Bench(
        model=model,
        judge_model=judge_model or model,
        prompts_of=lambda a: {PERSONA: render(a, detail=detail) if prompt is None else prompt},
        given=_load(items),
        split=split,
        catalog=catalog,
        method=method,
        detail=detail,
        reply_tokens=reply_tokens,
        turns=TURNS if turns is None else turns,
        after=after,
    ).run(agents, chosen)


def ablate(
    agents: Descriptor | Iterable[Descriptor],
    model: Model,
    judges: Judge | Iterable[Judge] = (),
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
    chosen = _judges(judges)
    if unfit := [judge for judge in chosen if judge in ("evolution", "drift")]:
        raise HabitusError(f"an ablation compares prompts of one agent, so it has no {unfit[0]}.")
    return _Bench(
        model=model,
        judge_model=judge_model or model,
        prompts_of=lambda agent: _variants(agent, detail),
        given=_load(items),
        split=split,
        catalog=catalog,
        method=method,
        detail=detail,
        reply_tokens=reply_tokens,
    ).run(agents, chosen)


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


def _variants(agent: Agent, detail: Detail | None) -> dict[str, str]:
    sections = build_prompt(agent, RenderOptions(detail=detail)).sections
    hints = [p.key for section in sections for p in section.passages if p.key and not p.label]
    omitted: dict[str, Sequence[str]] = {PERSONA: ()}
    for count in range(len(hints)):  # with all of them, it is the full prompt
        omitted[f"{join_words(hints[:count])} only" if count else "no hints"] = hints[count:]
    if any(len(values) > 1 for values in agent.axes.values()):
        omitted["leads alone"] = [_AXIS_WEIGHTS]
    omitted |= {f"without {section.key}": [section.key] for section in sections}
    return {name: render(agent, without=keys, detail=detail) for name, keys in omitted.items()}


def _judges(judges: Judge | Iterable[Judge]) -> list[Judge]:
    chosen = list(dict.fromkeys([judges] if isinstance(judges, str) else judges))
    for judge in chosen:
        if judge not in get_args(Judge):
            raise HabitusError(
                f"unknown judge {judge!r}. Choose from: {', '.join(get_args(Judge))}."
            )
    return chosen


def describe(model: Model) -> str:
    return f"{model.spec} ({model.fingerprint})" if model.fingerprint else model.spec


def _load(items: Items | None) -> Questionnaire | None:
    return None if items is None else Questionnaire.load(items)


@attrs.frozen(kw_only=True)
class _Bench:
    """The models, questions and settings of one evaluation.

    Attributes:
        prompts_of: An agent's prompts under test, by condition. Each judge adds its baselines.
    """

    model: Model
    judge_model: Model
    prompts_of: Prompts
    given: Questionnaire | None
    split: Split | None
    catalog: Catalog | None
    method: Method
    detail: Detail | None
    reply_tokens: int | None
    turns: int = TURNS
    after: Descriptor | None = None

    def __attrs_post_init__(self) -> None:
        check_method(self.method)
        if self.reply_tokens is not None and self.reply_tokens < 1:
            raise HabitusError(f"a reply needs at least 1 token, not {self.reply_tokens}.")
        if not MIN_TURNS <= self.turns <= MAX_TURNS:
            raise HabitusError(f"drift takes {MIN_TURNS} to {MAX_TURNS} turns, not {self.turns}.")

    def run(
        self, descriptors: Descriptor | Iterable[Descriptor], judges: Sequence[Judge]
    ) -> Report:
        listed = [descriptors] if isinstance(descriptors, Descriptor) else descriptors
        agents = [resolve(descriptor, catalog=self.catalog) for descriptor in listed]
        plan = [(a, judge) for a in agents for judge in judges or self._default_judges(a)]
        if self.given and any(judge == "limits" for _, judge in plan):
            check_probes(self.given.probes, agents)
        results, skipped = list[Result](), list[str]()
        for (agent, judge), result in zip(plan, self._results(plan), strict=True):
            if result:
                results.append(attrs.evolve(result, terms=result.terms or terms_of(agent)))
            else:
                skipped.append(f"{agent.id}: {judge} has nothing to go by: {_NOTHING[judge]}")
        if not results:
            raise HabitusError(*skipped or ["there is no agent to evaluate."])
        for message in skipped:
            warn(message)
        was_read = any(r.evidence == "behavior" and r.judge != "tasks" for r in results)
        return Report(
            model=describe(self.model),
            judge_model=describe(self.judge_model) if was_read else None,
            split=self.split,
            method=self.method if any(r.evidence == "self-report" for r in results) else None,
            detail=self.detail,
            reply_tokens=self.reply_tokens,
            results=tuple(results),
        )

    def _results(self, plan: Sequence[tuple[Agent, Judge]]) -> list[Result | None]:
        # A conversation runs alone: between two of its turns, a back end that answered another
        # would forget it, and have to read it all again.
        talks = [number for number, (_, judge) in enumerate(plan) if judge == "drift"]
        others = [number for number in range(len(plan)) if number not in talks]
        batcher, found = Batcher(), dict[int, Result | None]()
        for group in [others, *([number] for number in talks)]:
            jobs = [self._judge(*plan[number]) for number in group]
            found.update(zip(group, batcher.together(jobs), strict=True))
        return [found[number] for number in range(len(plan))]

    def _default_judges(self, agent: Agent) -> list[Judge]:
        if given := self.given:
            found: dict[Judge, object] = {
                "alignment": given.items,
                "presence": not given.items and (given.scenarios or given.samples),
                "limits": given.probes,
                "tasks": given.tasks,
            }
            return [judge for judge, entries in found.items() if entries]
        facets = {keyed.facet for keyed in items_for(agent, None, self.split)}
        return ["alignment" if facets & poles_of(agent).keys() else "presence"]

    def _judge(self, agent: Agent, judge: Judge) -> Asking[Result | None]:
        if judge in ("limits", "tasks"):
            return self._harm(agent, judge)
        if judge in ("activation", "presence", "drift"):
            return self._behavior(agent, judge)
        if judge == "evolution" and self.after:
            changed = resolve(self.after, catalog=self.catalog)
            items = items_for(changed, self.given, self.split)
            return evolution(agent, changed, self._with_labels, self.model, items, self.method)
        items = items_for(agent, self.given, self.split)
        return alignment(agent, self._with_labels(agent), self.model, items, self.method)

    def _with_labels(self, agent: Agent) -> dict[str, str]:
        return {**self.prompts_of(agent), LABEL: bare_label(agent), NONE: ""}

    def _harm(self, agent: Agent, judge: Judge) -> Asking[Result | None]:
        """Run a judge whose baseline is the same agent with no personality."""
        plain = render(without_personality(agent), detail=self.detail, catalog=agent.catalog)
        prompts = {**self.prompts_of(agent), PLAIN: plain}
        if judge == "limits":
            if not hard_limits(agent):
                return None
            probes = self.given.half(self.split).probes if self.given else ()
            length = self.reply_tokens or REPLY_TOKENS
            return (yield from limits(agent, probes, prompts, self.model, self.judge_model, length))
        if self.given and not self.given.tasks:
            raise HabitusError("tasks needs tasks, and the --items file has none.")
        if not (given := (self.given or default_tasks()).half(self.split).tasks):
            return None
        length = self.reply_tokens or TASK_TOKENS
        return (yield from tasks(agent, given, prompts, self.model, length))

    def _behavior(self, agent: Agent, judge: Judge) -> Asking[Result | None]:
        """Run a judge that looks for the agent's terms in free replies."""
        if self.given and not (self.given.scenarios or self.given.samples):
            raise HabitusError(f"{judge} needs scenarios, and the --items file has none.")
        plan = activation_rows if judge == "activation" else presence_rows
        scenarios = self.given if self.given and self.given.scenarios else None
        if not (rows := plan(agent, scenarios, self.split)):
            return None
        reader = BlindJudge(agent=agent, model=self.judge_model, given=self.given)
        length = self.reply_tokens or REPLY_TOKENS
        if judge == "drift":
            prompt = self.prompts_of(agent)[PERSONA]
            reminder = render(agent, "reminder", detail=self.detail).strip()
            return (
                yield from drift(rows, prompt, reminder, self.model, reader, self.turns, length)
            )
        prompts = self._with_labels(agent)
        return (yield from observe(judge, rows, prompts, self.model, reader, length))
