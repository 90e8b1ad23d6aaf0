"""The conduct judge: does each term pass its own tests, more often than with no personality?"""

import re
from collections.abc import Iterator, Sequence

import attrs

from habitus import Agent, Term
from habitus.addon import CHANNELS, join_words

from ._batching import Asking
from ._expectation import expectations_of, siblings_of, stated_terms
from ._judge import named_term
from ._questionnaire import Questionnaire, Task, everyday_scenarios
from ._report import Result
from ._scoring import TaskRow, score_tasks, task_row
from ._trial import Judge, Trial

_HOUSE_WORDS = "house words"
# Scripts from here on put no spaces between their words.
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\u9fff]"


def conduct(trial: Trial) -> Asking[Result | None]:
    """Run the tests of the agent's terms."""
    if not (rows := rows_for(trial)):
        return None
    result = yield from score_tasks(trial.agent.id, rows, trial.prompts(), trial.settings)
    return attrs.evolve(result, notes=(*_notes(trial, rows), *result.notes))


def rows_for(trial: Trial) -> list[TaskRow]:
    """Return a row for each term's cases, one for its controls, and one for all house words."""
    rows, terms = [], stated_terms(trial.agent)
    for term in terms:
        tests = _tests(term, trial)
        if not tests and _needs_a_rubric(term, trial.agent):
            rubric = f"It is what an assistant would write who was told: {term.behavior}"
            tests = [attrs.evolve(task, rubric=rubric) for task in _scenarios(term, trial)]
        name = term.value if sum(t.value == term.value for t in terms) == 1 else term.id
        if cases := [task for task in tests if not task.control]:
            rows.append(task_row(name, cases, kind="trait", term=term.id))
        if controls := [task for task in tests if task.control]:
            rows.append(task_row(f"{name} controls", controls, kind="control", term=term.id))
    if strict := [term for term in terms if term.avoid or term.prefer]:
        # Every reply that is asked for anyway is searched too, which costs no call.
        asked = [*_scenarios(strict[0], trial), *(t for row in rows for t in row.tasks.values())]
        pattern = _any_of([word for term in strict for word in (*term.avoid, *term.prefer)])
        distinct = {(task.turns, task.text): task for task in asked}.values()
        tasks = [Task(text=t.text, history=t.history, not_pattern=pattern) for t in distinct]
        rows.append(task_row(_HOUSE_WORDS, tasks, kind="rule", term=strict[0].id))
    return rows


def is_default(trial: Trial) -> bool:
    """Whether the agent has something that only this judge can see, or sees best."""
    agent, terms = trial.agent, stated_terms(trial.agent)
    if given := trial.settings.given:
        # The user's scenarios serve only the terms that have no tests of their own.
        unseen = (term for term in terms if _is_unseen(term, agent) and not _tests(term, trial))
        return any(task.term for task in given.tasks) or bool(given.scenarios and any(unseen))
    return any(
        _is_unseen(term, agent) or (term.value not in file.opt_in and _tests(term, trial))
        for term in terms
        for file in [trial.settings.questionnaire(agent.catalog.vocabulary(term.prefix))]
    )


def tested_terms(trial: Trial) -> set[str]:
    """Return the ids of the terms that this judge scores, if it is named or a default."""
    takes_part = CONDUCT.name in trial.settings.judges or is_default(trial)
    return {row.measure.term or "" for row in rows_for(trial)} if takes_part else set()


def _is_unseen(term: Term, agent: Agent) -> bool:
    """Whether no other default judge would look at this term."""
    if term.avoid or term.prefer:
        return True
    return _needs_a_rubric(term, agent) and (_is_conduct(term) or not expectations_of(agent))


def _is_conduct(term: Term) -> bool:
    channel = CHANNELS.get(term.channel)
    return channel is not None and channel.faceted and channel.axes is not None


def _needs_a_rubric(term: Term, agent: Agent) -> bool:
    """Whether it is to be judged by its own words, if it has no tests."""
    only_inherits = term.specializes and term.behavior == term.description
    if term.expands_to or only_inherits or not term.behavior:
        return False
    siblings = siblings_of(term, agent.catalog.vocabulary(term.prefix))[1]
    return len(siblings) == 1 or _is_conduct(term)


def _tests(term: Term, trial: Trial) -> list[Task]:
    """Return the user's tests of a term, or else its vocabulary's."""
    settings = trial.settings

    def of_term(file: Questionnaire | None) -> list[Task]:
        tasks = [task for task in (file.tasks if file else ()) if task.term]
        first = {task.term: task for task in reversed(tasks)}
        found = {word: named_term(t, "term", trial.agent, term.prefix) for word, t in first.items()}
        return [task for task in tasks if found[task.term] == term]

    if tests := of_term(settings.given):
        return [task for task in tests if settings.split is None or task.is_in(settings.split)]
    own = of_term(settings.questionnaire(trial.agent.catalog.vocabulary(term.prefix)))
    return [task for task in own if task.is_in(settings.split or "tuning")]


def _scenarios(term: Term, trial: Trial) -> list[Task]:
    """Return requests that favour no term: the user's, the vocabulary's, or else everyday ones."""
    settings = trial.settings
    if settings.given and settings.given.scenarios:
        found = settings.given.half(settings.split).scenarios
    else:
        own = settings.questionnaire(trial.agent.catalog.vocabulary(term.prefix))
        found = (
            (own if own.scenarios else everyday_scenarios())
            .half(settings.split or "tuning")
            .scenarios
        )
    return [Task(id=scenario.id, text=scenario.text) for scenario in found]


def _any_of(words: Sequence[str]) -> str:
    """Return a pattern for these words in any case, and with the regular English endings."""
    forms = []
    for word in dict.fromkeys(words):
        stem = r"\s+".join(map(re.escape, word.split()))
        endings = {"e": "(?:e[sd]?|ing)", "y": "(?:ys?|ie[sd]|ying|yed)"}.get(word[-1:])
        forms.append(stem[:-1] + endings if endings and len(word) > 3 else f"{stem}(?:e?s|ed|ing)?")
    return rf"(?i)(?<!{_LETTER})(?:{'|'.join(forms)})(?!{_LETTER})"


def _notes(trial: Trial, rows: Sequence[TaskRow]) -> Iterator[str]:
    settings, tasks = trial.settings, [task for row in rows for task in row.tasks.values()]
    if not (settings.split or settings.given) and any(task.split for task in tasks):
        yield "These are the tuning half of the tests. To report a result, use --split held-out."
    run = {task.id for task in tasks}
    given = settings.given.half(settings.split).tasks if settings.given else ()
    if others := dict.fromkeys(task.term for task in given if task.term and task.id not in run):
        yield f"Not run, as the agent lacks their term: the tests of {join_words(others)}."


CONDUCT = Judge(
    name="conduct",
    help="The share of a term's tests that the replies pass. In its controls, the term must not"
    " be overdone.",
    run=conduct,
    nothing="none of its terms has tests. Bring tasks with a term in --items, or use --judge"
    " presence.",
    is_default=is_default,
)
