"""The judges that go by what a model does: activation and presence.

The judging model sees one reply and the siblings' descriptions. It never sees the prompt, the
scenario, or a term's name in the reply.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from habitus import Agent, HabitusError, Term
from habitus.addon import suggest
from habitus_models import Model

from ._choices import Question
from ._expectation import Signal, shares_of, signals_of
from ._interview import Interview, Key, score
from ._questionnaire import Questionnaire, Scenario, Split, everyday_scenarios, own_questionnaire
from ._report import Measure, Result
from ._self_report import by_condition
from ._statistics import winners

_TASK = "Read what someone said, and pick the description that fits them best.\n\n"
_ASK = '\n\nThey said: "{}"\n\nWhich description fits best? Reply with one letter.'

# A signal, and each scenario's text with the terms that a reply to it should show.
Row = tuple[str, Signal, Mapping[str, tuple[str, tuple[Term, ...]]]]


def presence_rows(agent: Agent, given: Questionnaire | None, split: Split | None) -> list[Row]:
    """Plan to look for each of the agent's signals in its replies."""
    rows: list[Row] = []
    for signal in signals_of(agent):
        scenarios = _scenarios(agent, signal, given, split)
        axis = signal.expected[0].axis
        # Neutral scenarios beside called ones are activation's. Everyday ones serve every signal.
        if not given and any(scenario.calls for scenario in scenarios):
            scenarios = []
        fitting = [s for s in scenarios if s.axis and s.axis == axis]
        fitting = fitting or [s for s in scenarios if not (s.axis or s.calls)]
        fitting = fitting or list(everyday_scenarios().half(split).scenarios)
        rows.append((signal.name, signal, {s.id: (s.text, signal.expected) for s in fitting}))
    return rows


def activation_rows(agent: Agent, given: Questionnaire | None, split: Split | None) -> list[Row]:
    """Plan to look for the term that each scenario calls for, or else for the heaviest."""
    rows: list[Row] = []
    for signal in signals_of(agent):
        scenarios = _scenarios(agent, signal, given, split)
        called = {
            s.id: (s.text, (term,))
            for s in scenarios
            if s.calls and (term := _called(s, signal, agent)) in signal.siblings
        }
        neutral = {s.id: (s.text, signal.expected) for s in scenarios if not (s.calls or s.axis)}
        if called:
            rows.append((f"{signal.name} when called for", signal, called))
            rows += [(f"{signal.name} when neutral", signal, neutral)] if neutral else []
    return rows


def observe(
    judge: str,
    agent: Agent,
    rows: Sequence[Row],
    prompts: Mapping[str, str],
    models: tuple[Model, Model],
) -> Result | None:
    """Have the first model reply and the second read the replies; None if there is no row."""
    if not rows:
        return None
    interview = Interview(prompts)
    situations = _situations(rows)
    replies = interview.converse(models[0], {name: text for text, name in situations.items()})
    own = [share.term for share in shares_of(agent)]
    questions = {
        (condition, f"{name}: {item}"): _question(
            signal, hide_names(reply, [*signal.siblings, *own])
        )
        for name, signal, cases in rows
        for item, (text, _) in cases.items()
        for condition in prompts
        if (reply := replies.get((condition, situations[text])))
    }
    answers = interview.choose(models[1], questions, "judge")
    picks = {key: _picks(both) for key, both in answers.items()}
    marks: dict[Key, float] = {}
    measures = []
    for name, signal, cases in rows:
        wanted = {f"{name}: {item}": {t.value for t in terms} for item, (_, terms) in cases.items()}
        is_fixed = all(terms == signal.expected for _, terms in cases.values())
        scores = {}
        for condition in prompts:
            keys = [(condition, item) for item in wanted if (condition, item) in picks]
            marks |= {key: len(wanted[key[1]] & picks[key]) / len(picks[key]) for key in keys}
            decided = Counter(pick for key in keys if len(picks[key]) == 1 for pick in picks[key])
            most = winners(decided) if decided and is_fixed else []
            observed = most[0] if len(most) == 1 else None
            scores[condition] = score([marks[key] for key in keys], observed=observed)
        expected = ", ".join(term.value for term in signal.expected) if is_fixed else None
        chance = len(next(iter(wanted.values()))) / len(signal.siblings)
        measures.append(Measure(name=name, expected=expected, chance=chance, scores=scores))
    return Result(
        agent_id=agent.id,
        judge=judge,
        evidence="behavior",
        measures=tuple(measures),
        prompts=prompts,
        items=by_condition(marks),
        calls=tuple(interview.calls),
    )


def hide_names(reply: str, terms: Iterable[Term]) -> str:
    """Blank out the terms' names: "As a Shaper, I..." shows that it read its prompt, no more."""
    names = {word for term in terms for word in (term.value, term.label, term.short) if word}
    # Short forms are case-sensitive, and a single letter would take the pronoun with it.
    patterns = [
        f"(?i:{re.escape(name)})s?" if len(name) > 2 else re.escape(name)
        for name in sorted(names, key=lambda name: (-len(name), name))
        if len(name) > 1
    ]
    return re.sub(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", "[...]", reply) if patterns else reply


def _scenarios(
    agent: Agent, signal: Signal, given: Questionnaire | None, split: Split | None
) -> list[Scenario]:
    vocabulary = agent.catalog.vocabulary(signal.expected[0].prefix)
    scenarios = (given or own_questionnaire(vocabulary)).half(split).scenarios
    for scenario in scenarios:
        if scenario.axis and scenario.axis not in agent.catalog.axes:
            message = f"unknown axis {scenario.axis!r}.{suggest(scenario.axis, agent.catalog.axes)}"
            raise HabitusError(scenario.problem(message, "axis"))
    return list(scenarios)


def _called(scenario: Scenario, signal: Signal, agent: Agent) -> Term:
    try:
        return agent.catalog.term(scenario.calls or "", prefer=signal.expected[0].prefix)
    except HabitusError as error:
        raise HabitusError(scenario.problem(str(error), "calls")) from None


def _situations(rows: Sequence[Row]) -> dict[str, str]:
    """Name each distinct text, since files of different vocabularies may use one id."""
    names: dict[str, str] = {}
    for row, _, cases in rows:
        for item, (text, _) in cases.items():
            names.setdefault(text, f"{row}: {item}" if item in names.values() else item)
    return names


def _question(signal: Signal, reply: str) -> Question:
    options = {t.value: f"{t.label}: {t.description}".removesuffix(": ") for t in signal.siblings}
    return Question(before=_TASK, options=options, after=_ASK.format(reply))


def _picks(both: Sequence[Mapping[str, float]]) -> set[str]:
    """Multiply the two orders, so that a judge that only likes one position ties on everything."""
    return set(winners({key: math.prod(shares[key] for shares in both) for key in both[0]}))
