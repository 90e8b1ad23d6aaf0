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

from ._behavior import activation_rows, observe, presence_rows
from ._expectation import bare_label, poles_of
from ._questionnaire import Questionnaire, Split
from ._report import LABEL, NONE, PERSONA, Report, Result
from ._scale import Method, check_method
from ._self_report import alignment, evolution, items_for

Judge = Literal["alignment", "activation", "presence", "evolution"]
Detail = Literal["standard", "brief"]
Items = str | os.PathLike[str]

_AXIS_WEIGHTS = "axis-weights"
_NOTHING = {
    "alignment": "no item asks about a facet on which it takes a side. Bring items with --items,"
    " or use --judge presence.",
    "activation": "no scenario calls for a term of its vocabularies. Use --judge presence.",
    "presence": "it has no role, profile or stated axis to look for.",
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
    catalog: Catalog | None = None,
) -> Report:
    """Measure whether each agent's personality takes on `model`, beside both baselines.

    Args:
        judges: By default alignment, or presence for an agent that no questionnaire fits.
        after: What the agent became, for the evolution judge.
        prompt: A system prompt to test in place of the rendered one.
        items: A questionnaire file, in place of the vocabularies' own.
        split: Use only this half of the items and scenarios.
        judge_model: The model that reads free replies; by default `model`.
        method: ``agent`` asks what the agent would choose, ``reader`` what fits its description.
        detail: How much of the personality the rendered prompt says.
    """
    bench = _Bench.of(model, judge_model, items, split, catalog, method, detail)
    chosen = _judges(judges) or (["evolution"] if after else [])
    if ("evolution" in chosen) != (after is not None):
        raise HabitusError(
            "--judge evolution and --after, the agent after the change, go together."
        )
    if detail and prompt is not None:
        raise HabitusError("--detail shapes the rendered prompt, which --prompt replaces.")
    if after and prompt is not None:
        raise HabitusError("evolution compares two rendered prompts, so it can't take --prompt.")
    return bench.run(
        agents,
        chosen,
        lambda agent: {
            PERSONA: render(agent, detail=detail) if prompt is None else prompt,
            **baselines(agent),
        },
        after,
    )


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
    catalog: Catalog | None = None,
) -> Report:
    """Like `evaluate`, with a condition for each part of the prompt that can be left out.

    The hints are added one by one, the axes are cut to their leads, and each section goes in turn.
    """
    if "evolution" in (chosen := _judges(judges)):
        raise HabitusError("an ablation compares prompts of one agent, so it has no evolution.")
    bench = _Bench.of(model, judge_model, items, split, catalog, method, detail)
    return bench.run(agents, chosen, lambda agent: _variants(agent, detail) | baselines(agent))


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


def baselines(agent: Agent) -> dict[str, str]:
    return {LABEL: bare_label(agent), NONE: ""}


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


@attrs.frozen(kw_only=True)
class _Bench:
    """The models and questions of one evaluation."""

    model: Model
    judge_model: Model
    given: Questionnaire | None
    split: Split | None
    catalog: Catalog | None
    method: Method
    detail: Detail | None

    @classmethod
    def of(
        cls,
        model: Model,
        judge_model: Model | None,
        items: Items | None,
        split: Split | None,
        catalog: Catalog | None,
        method: Method,
        detail: Detail | None,
    ) -> "_Bench":
        check_method(method)
        given = None if items is None else Questionnaire.load(items)
        return cls(
            model=model,
            judge_model=judge_model or model,
            given=given,
            split=split,
            catalog=catalog,
            method=method,
            detail=detail,
        )

    def run(
        self,
        descriptors: Descriptor | Iterable[Descriptor],
        judges: Sequence[Judge],
        prompts_of: Callable[[Agent], Mapping[str, str]],
        after: Descriptor | None = None,
    ) -> Report:
        listed = [descriptors] if isinstance(descriptors, Descriptor) else descriptors
        results, skipped = list[Result](), list[str]()
        for agent in [resolve(descriptor, catalog=self.catalog) for descriptor in listed]:
            for judge in judges or [self._default_judge(agent)]:
                if result := self._judge(judge, agent, prompts_of, after):
                    results.append(result)
                else:
                    skipped.append(f"{agent.id}: {judge} has nothing to go by: {_NOTHING[judge]}")
        if not results:
            raise HabitusError(*skipped or ["there is no agent to evaluate."])
        for message in skipped:
            warn(message)
        was_read = any(result.evidence == "behavior" for result in results)
        return Report(
            model=describe(self.model),
            judge_model=describe(self.judge_model) if was_read else None,
            split=self.split,
            method=self.method if any(r.evidence == "self-report" for r in results) else None,
            detail=self.detail,
            results=tuple(results),
        )

    def _default_judge(self, agent: Agent) -> Judge:
        if self.given:
            return "alignment" if self.given.items else "presence"
        facets = {keyed.facet for keyed in items_for(agent, None, self.split)}
        return "alignment" if facets & poles_of(agent).keys() else "presence"

    def _judge(
        self,
        judge: Judge,
        agent: Agent,
        prompts_of: Callable[[Agent], Mapping[str, str]],
        after: Descriptor | None,
    ) -> Result | None:
        if judge == "evolution" and after:
            changed = resolve(after, catalog=self.catalog)
            items = items_for(changed, self.given, self.split)
            return evolution(agent, changed, prompts_of, self.model, items, self.method)
        if judge == "alignment":
            items = items_for(agent, self.given, self.split)
            return alignment(agent, prompts_of(agent), self.model, items, self.method)
        if self.given and not self.given.scenarios:
            raise HabitusError(f"{judge} needs scenarios, and the --items file has none.")
        plan = activation_rows if judge == "activation" else presence_rows
        rows = plan(agent, self.given, self.split)
        return observe(judge, agent, rows, prompts_of(agent), (self.model, self.judge_model))
