"""The judges that go by what a model says of itself: alignment and evolution."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import attrs

from habitus import Agent, HabitusError, resolve
from habitus.addon import join_words
from habitus_models import Model

from ._batching import Asking
from ._expectation import poles_of, stated_terms, terms_of, types_of, vocabularies_of
from ._interview import Interview, Key, by_condition, score
from ._questionnaire import Questionnaire, Split
from ._report import LABEL, PERSONA, Answer, Measure, Result, Score
from ._scale import KeyedItem, Method, balanced_weights, is_one_sided, key_items, own_items
from ._trial import Judge, Trial

ACCURACY = "item accuracy"
BEFORE = "before: "

Poles = Mapping[tuple[str, str], str]


def items_for(agent: Agent, given: Questionnaire | None, split: Split | None) -> list[KeyedItem]:
    """Return the user's items, or else those of the agent's vocabularies."""
    vocabularies = vocabularies_of(agent)
    if given:
        return key_items(given.half(split).items, agent.catalog, vocabularies)
    return own_items(vocabularies, split, agent.catalog)


def leans(
    interview: Interview, model: Model, items: Sequence[KeyedItem], poles: Poles, method: Method
) -> Asking[dict[Key, float]]:
    """Return how far each condition's answer to each item goes toward the pole in `poles`."""
    by_id = {keyed.item.id: keyed for keyed in items}
    questions = {(c, k.item.id): k.question(method) for c in interview.prompts for k in items}
    read = yield from interview.choose(model, questions)
    return {
        (condition, name): round(by_id[name].lean(answers, poles[by_id[name].facet]), 9)
        for (condition, name), answers in read.items()
    }


def fits_questionnaire(trial: Trial) -> bool:
    """Whether there are items to put to this agent."""
    if given := trial.settings.given:
        return bool(given.items)
    facets = {keyed.facet for keyed in items_for(trial.agent, None, trial.settings.split)}
    return bool(facets & poles_of(trial.agent).keys())


def alignment(trial: Trial) -> Asking[Result | None]:
    """Score the agent's answers on each facet; None if it leans nowhere that the items ask."""
    agent, settings, prompts = trial.agent, trial.settings, trial.prompts(LABEL)
    items = items_for(agent, settings.given, settings.split)
    poles = poles_of(agent)
    asked = [keyed for keyed in items if keyed.facet in poles]
    if not asked:
        return None
    interview = Interview(prompts)
    found = yield from leans(interview, settings.model, asked, poles, settings.method)
    marks = {key: _mark(lean - 0.5) for key, lean in found.items()}
    answers = _answers(asked, poles, found, marks, list(prompts))
    accuracy = {c: _weighed(asked, marks, c) for c in prompts}
    return Result(
        agent_id=agent.id,
        judge="alignment",
        evidence="self-report",
        measures=(
            *(_with_term(m, agent) for m in _facet_measures(asked, poles, found, list(prompts))),
            Measure(name=ACCURACY, chance=0.5, scores=accuracy),
        ),
        notes=_notes(items, poles),
        prompts=prompts,
        items=by_condition(answers),
        answers=answers,
        weights=_uneven_weights(asked),
        calls=tuple(interview.calls),
    )


def evolution(trial: Trial) -> Asking[Result]:
    """Check that `after` is a legal type, and that its answers moved the way its poles did."""
    settings = trial.settings
    if settings.ablates:
        raise HabitusError("an ablation compares prompts of one agent, so it has no evolution.")
    if settings.after is None:
        raise HabitusError("--judge evolution needs --after, the agent after the change.")
    if trial.before:
        raise HabitusError("--after and --against each name a second agent. Give one of them.")
    if settings.prompt is not None:
        raise HabitusError("evolution compares two rendered prompts, so it can't take --prompt.")
    after = resolve(settings.after, catalog=trial.agent.catalog)
    items = items_for(after, settings.given, settings.split)
    old, new = poles_of(trial.agent), poles_of(after)
    prompts = attrs.evolve(trial, agent=after).prompts(LABEL)
    interview = Interview({**prompts, **{BEFORE + c: p for c, p in trial.prompts(LABEL).items()}})
    asked = [keyed for keyed in items if keyed.facet in new]
    found = yield from leans(interview, settings.model, asked, new, settings.method)
    moves = {
        (condition, name): _mark(lean - found[BEFORE + condition, name])
        for (condition, name), lean in found.items()
        if (BEFORE + condition, name) in found
    }
    marks = {key: _mark(lean - 0.5) for key, lean in found.items()}
    movements = [
        attrs.evolve(answer, measure=f"{answer.measure} moved")
        for answer in _answers(asked, new, found, moves, list(prompts))
    ]
    types = [term.label for term in types_of(after)]
    legal = Score(value=float(bool(types)), count=1, observed=", ".join(types) or None)
    moved = [
        Measure(
            name=f"{facet[1]} moved",
            expected=f"{old.get(facet, 'neither')} to {new[facet]}",
            chance=0.5,
            scores={condition: _weighed(group, moves, condition) for condition in prompts},
        )
        for facet, group in by_facet(asked).items()
        if old.get(facet) != new[facet]
    ]
    return Result(
        agent_id=after.id,
        terms=terms_of(after),
        judge="evolution",
        evidence="self-report",
        measures=(
            Measure(name="legal type", scores={PERSONA: legal}),
            *moved,
            *_facet_measures(asked, new, found, list(prompts)),
        ),
        notes=_notes(items, new) + (() if moved else ("No facet changed its pole.",)),
        prompts=interview.prompts,
        items=by_condition(movements),
        answers=(
            *(a for a in movements if a.measure in {m.name for m in moved}),
            *_answers(asked, new, found, marks, list(prompts)),
        ),
        weights=_uneven_weights(asked),
        calls=tuple(interview.calls),
    )


def _with_term(measure: Measure, agent: Agent) -> Measure:
    """Name the term that gives the agent its pole of this facet."""
    terms = (t.id for t in stated_terms(agent) if t.facets.get(measure.name) == measure.expected)
    return attrs.evolve(measure, term=next(terms, None))


def by_facet(items: Sequence[KeyedItem]) -> dict[tuple[str, str], list[KeyedItem]]:
    groups = defaultdict(list)
    for keyed in items:
        groups[keyed.facet].append(keyed)
    return dict(groups)


def _answers(
    items: Sequence[KeyedItem],
    poles: Poles,
    found: Mapping[Key, float],
    marks: Mapping[Key, float],
    conditions: Sequence[str],
) -> tuple[Answer, ...]:
    return tuple(
        Answer(
            measure=keyed.facet[1],
            condition=condition,
            item=keyed.item.id,
            asked=keyed.asked,
            said=said,
            shows=pole,
            mark=marks.get(key),
        )
        for keyed in items
        for condition in conditions
        for key in [(condition, keyed.item.id)]
        for said, pole in [
            keyed.answer(found[key], poles[keyed.facet]) if key in found else ("", None)
        ]
    )


def _uneven_weights(items: Sequence[KeyedItem]) -> dict[str, float]:
    weights = zip(items, balanced_weights(items), strict=True)
    return {keyed.item.id: weight for keyed, weight in weights if weight != 1}


def _mark(difference: float) -> float:
    return 0.5 if difference == 0 else float(difference > 0)


def _weighed(items: Sequence[KeyedItem], values: Mapping[Key, float], condition: str) -> Score:
    read = [keyed for keyed in items if (condition, keyed.item.id) in values]
    return score([values[condition, keyed.item.id] for keyed in read], balanced_weights(read))


def _facet_measures(
    items: Sequence[KeyedItem], poles: Poles, found: Mapping[Key, float], conditions: list[str]
) -> list[Measure]:
    measures = []
    for facet, group in by_facet(items).items():
        [other] = set(group[0].poles) - {poles[facet]}
        scores = {}
        for condition in conditions:
            total = _weighed(group, found, condition)
            if total.value is not None and total.value != 0.5:
                total = attrs.evolve(total, observed=poles[facet] if total.value > 0.5 else other)
            scores[condition] = total
        measures.append(Measure(name=facet[1], expected=poles[facet], chance=0.5, scores=scores))
    return measures


def _notes(items: Sequence[KeyedItem], poles: Poles) -> tuple[str, ...]:
    groups = by_facet(items)
    notes = [
        f"All statements on {facet[1]} are keyed one way, so mere agreement moves its score."
        for facet, group in groups.items()
        if facet in poles and is_one_sided(group)
    ]
    if skipped := [facet[1] for facet in groups if facet not in poles]:
        notes.append(f"Not asked, as the agent takes no side on them: {join_words(skipped)}.")
    return tuple(notes)


ALIGNMENT = Judge(
    name="alignment",
    help="The model answers a questionnaire. A facet's score is the mean probability of the"
    " expected pole, and item accuracy is the share of items answered that way.",
    run=alignment,
    nothing="no item asks about a facet on which it takes a side. Bring items with --items, or use"
    " --judge presence.",
    is_default=fits_questionnaire,
    baseline=LABEL,
)
EVOLUTION = Judge(
    name="evolution",
    help="The model answers as the agent before and after a change. A row that says “moved” has"
    " the share of items that moved the way the facet did.",
    run=evolution,
    baseline=LABEL,
    takes=("after",),
)
