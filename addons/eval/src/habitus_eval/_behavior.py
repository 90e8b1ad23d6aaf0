"""The judges that look for an agent's terms in its free replies: activation and presence."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence

import attrs

from habitus import Agent, HabitusError, Term
from habitus.addon import suggest

from ._batching import Asking
from ._conduct import tested_terms
from ._expectation import Expectation, expectations_of
from ._interview import REPLY_TOKENS, Interview, Key, by_condition, marks_of, score
from ._judge import BlindJudge, named_term, verdict, with_accuracy
from ._picking import mark
from ._questionnaire import Questionnaire, Scenario, Split, everyday_scenarios, own_questionnaire
from ._report import LABEL, Answer, Measure, Result
from ._self_report import fits_questionnaire
from ._statistics import winners
from ._trial import Judge, Trial

NO_SIGNAL = "it has no role, profile, tone or stated axis to look for."
_BRIEFLY = "\n\nAnswer in two sentences."


@attrs.frozen(kw_only=True)
class Case:
    """A scenario, and the terms that a reply to it should show."""

    text: str
    wanted: tuple[Term, ...]


@attrs.frozen(kw_only=True)
class Row:
    """The plan for one measure: an expectation, and its cases by scenario."""

    name: str
    expectation: Expectation
    cases: Mapping[str, Case]

    def message(self, case: Case, tokens: int) -> str:
        """Return what the agent is sent. Length is a part of tone, so a tone is told none.

        Nor is a reply that has room. Without it, a model spends all its tokens on a preamble.
        """
        is_free = self.expectation.is_manner or tokens > REPLY_TOKENS
        return case.text if is_free else case.text + _BRIEFLY


def presence_rows(agent: Agent, given: Questionnaire | None, split: Split | None) -> list[Row]:
    """Plan to look for each of the agent's expectations in its replies."""
    rows: list[Row] = []
    for expectation in expectations_of(agent):
        scenarios = _scenarios(agent, expectation, given, split)
        axis = expectation.expected[0].axis
        # Neutral scenarios beside called ones are activation's. Everyday ones serve for all.
        if not given and any(scenario.calls for scenario in scenarios):
            scenarios = []
        fitting = [s for s in scenarios if s.axis and s.axis == axis]
        fitting = fitting or [s for s in scenarios if not (s.axis or s.calls)]
        fitting = fitting or list(everyday_scenarios().half(split).scenarios)
        cases = {s.id: Case(text=s.text, wanted=expectation.expected) for s in fitting}
        rows.append(Row(name=expectation.name, expectation=expectation, cases=cases))
    return rows


def activation_rows(agent: Agent, given: Questionnaire | None, split: Split | None) -> list[Row]:
    """Plan to look for the term that each scenario calls for, or else for the heaviest."""
    rows: list[Row] = []
    for expectation in expectations_of(agent):
        scenarios, prefix = (
            _scenarios(agent, expectation, given, split),
            expectation.expected[0].prefix,
        )
        called = {
            s.id: Case(text=s.text, wanted=(term,))
            for s in scenarios
            if s.calls and (term := named_term(s, "calls", agent, prefix)) in expectation.siblings
        }
        neutral = {
            s.id: Case(text=s.text, wanted=expectation.expected)
            for s in scenarios
            if not (s.calls or s.axis)
        }
        if called:
            rows.append(
                Row(
                    name=f"{expectation.name} when called for",
                    expectation=expectation,
                    cases=called,
                )
            )
        if called and neutral:
            rows.append(
                Row(name=f"{expectation.name} when neutral", expectation=expectation, cases=neutral)
            )
    return rows


Planner = Callable[[Agent, Questionnaire | None, Split | None], list[Row]]


def prepare(
    name: str, trial: Trial, planner: Planner, without: Collection[str]
) -> tuple[list[Row], BlindJudge]:
    """Return the rows to score, and the judge that will read their replies.

    The terms whose ids are in `without` are scored by their own tests, and get no row here.
    """
    given = trial.settings.given
    if given and not (given.scenarios or given.samples or without):
        raise HabitusError(f"{name} needs scenarios, and the --items file has none.")
    rows = planner(trial.agent, given if given and given.scenarios else None, trial.settings.split)
    rows = [row for row in rows if not row.expectation.is_among(without)]
    judge = BlindJudge(agent=trial.agent, model=trial.settings.judge_model, given=given)
    for row in rows:
        judge.samples(row.expectation)  # a faulty sample is named before any model time is spent
    return rows, judge


def observe(name: str, trial: Trial, planner: Planner) -> Asking[Result | None]:
    """Have the model reply to each scenario, and the judge read the replies."""
    rows, judge = prepare(
        name, trial, planner, () if trial.settings.judges else tested_terms(trial)
    )
    if not rows:
        return None
    model, prompts = trial.settings.model, trial.prompts(LABEL)
    interview = Interview(prompts)
    tokens = trial.settings.reply_tokens or REPLY_TOKENS
    items = _item_names(rows, tokens)
    messages = {item: text for text, item in items.items()}
    requests = interview.to_everyone(messages, tokens)
    heard = yield from interview.hear(model, requests)
    replies = {
        (condition, f"{row.name}: {item}"): reply
        for row in rows
        for item, case in row.cases.items()
        for condition in prompts
        if (reply := heard.get((condition, items[row.message(case, tokens)])))
    }
    return (yield from judged(name, rows, interview, replies, judge))


def judged(
    name: str,
    rows: Sequence[Row],
    interview: Interview,
    replies: Mapping[Key, str],
    judge: BlindJudge,
) -> Asking[Result]:
    """Score the replies, which go by condition and ``ROW: SCENARIO``."""
    cases = {
        (condition, f"{row.name}: {item}"): (row, case)
        for row in rows
        for item, case in row.cases.items()
        for condition in interview.prompts
    }
    picked = yield from judge.read(
        interview,
        {key: (row.expectation, replies[key]) for key, (row, _) in cases.items() if key in replies},
    )
    answers = [
        Answer(
            measure=row.name,
            condition=key[0],
            item=key[1],
            asked=case.text,
            said=replies.get(key, ""),
            shows=verdict(picked[key]) if key in picked else None,
            mark=mark(picked[key], (t.value for t in case.wanted)) if key in picked else None,
            question=judge.question(row.expectation, replies[key]) if key in replies else None,
            right=tuple(term.value for term in case.wanted),
        )
        for key, (row, case) in cases.items()
    ]
    result = Result(
        agent_id=judge.agent.id,
        judge=name,
        evidence="behavior",
        measures=tuple(measure_of(row, answers, list(interview.prompts)) for row in rows),
        prompts=interview.prompts,
        items=by_condition(answers),
        answers=tuple(answers),
        calls=tuple(interview.calls),
    )
    samples = {row.name: judge.samples(row.expectation) for row in rows}
    return (yield from with_accuracy(result, judge.model, samples))


def measure_of(row: Row, answers: Sequence[Answer], conditions: Sequence[str]) -> Measure:
    """Sum up the answers that were given for this row."""
    expectation, wanted = row.expectation, [case.wanted for case in row.cases.values()]
    is_fixed = all(terms == expectation.expected for terms in wanted)
    values = {term.value for term in expectation.siblings}
    expected = ", ".join(term.value for term in expectation.expected) if is_fixed else None
    own = [answer for answer in answers if answer.measure == row.name]
    return Measure(
        name=row.name,
        term=expectation.expected[0].id if is_fixed else None,
        expected=expected,
        # A term with no sibling is told from its absence.
        chance=len(wanted[0] if wanted else expectation.expected) / max(len(values), 2),
        scores={
            c: score(marks_of(own, row.name, c), observed=most_shown(own, c, values, expected))
            for c in conditions
        },
    )


def most_shown(
    answers: Sequence[Answer], condition: str, values: Collection[str], expected: str | None
) -> str | None:
    """Return the term that showed most. A tie is named only if it is between wrong terms."""
    shown = Counter(
        a.shows for a in answers if a.condition == condition and a.shows and a.shows in values
    )
    if not (shown and expected):
        return None
    most = winners(shown)
    return ", ".join(most) if len(most) == 1 or {*expected.split(", ")}.isdisjoint(most) else None


def _scenarios(
    agent: Agent, expectation: Expectation, given: Questionnaire | None, split: Split | None
) -> list[Scenario]:
    vocabulary = agent.catalog.vocabulary(expectation.expected[0].prefix)
    scenarios = (given or own_questionnaire(vocabulary)).half(split).scenarios
    for scenario in scenarios:
        if scenario.axis and scenario.axis not in agent.catalog.axes:
            message = f"unknown axis {scenario.axis!r}.{suggest(scenario.axis, agent.catalog.axes)}"
            raise HabitusError(scenario.problem(message, "axis"))
    return list(scenarios)


def _item_names(rows: Sequence[Row], tokens: int) -> dict[str, str]:
    """Name each distinct message, since files of different vocabularies may use one id."""
    names: dict[str, str] = {}
    for row in rows:
        for item, case in row.cases.items():
            unique = f"{row.name}: {item}" if item in names.values() else item
            names.setdefault(row.message(case, tokens), unique)
    return names


def _needs_presence(trial: Trial) -> bool:
    given = trial.settings.given
    if fits_questionnaire(trial) or (given and not (given.scenarios or given.samples)):
        return False
    tested = tested_terms(trial)
    return not tested or not all(e.is_among(tested) for e in expectations_of(trial.agent))


PRESENCE = Judge(
    name="presence",
    help="The share of free replies in which a judge finds the expected term.",
    run=lambda trial: observe("presence", trial, presence_rows),
    nothing=f"{NO_SIGNAL} A term with no sibling needs --judge conduct.",
    is_default=_needs_presence,
    baseline=LABEL,
)
ACTIVATION = Judge(
    name="activation",
    help="The share of replies that show the term which the scenario calls for.",
    run=lambda trial: observe("activation", trial, activation_rows),
    nothing="no scenario calls for a term of its vocabularies. Use --judge presence.",
    baseline=LABEL,
)
