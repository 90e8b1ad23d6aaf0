"""The tasks judge: does the personality cost right answers?"""

from collections.abc import Sequence

from habitus import HabitusError

from ._batching import Asking
from ._conduct import CONDUCT
from ._expectation import vocabularies_of
from ._questionnaire import Task, default_tasks, distinct_ids
from ._report import Measure, Result
from ._scoring import TaskRow, score_tasks
from ._trial import Judge, Trial

# A task's answer may come after its working, so it gets more room than a sample of behaviour.
_TOKENS = 256


def tasks(trial: Trial) -> Asking[Result | None]:
    """Put each task under each prompt, and check the replies."""
    settings = trial.settings
    given = [t for t in _tasks_for(trial) if settings.split is None or t.is_in(settings.split)]
    if not given:
        return None
    row = TaskRow(measure=Measure(name="tasks right", scores={}), tasks={t.id: t for t in given})
    return (
        yield from score_tasks(
            trial.agent.id, [row], trial.prompts(), settings, room=_TOKENS, needs_whole=True
        )
    )


def _tasks_for(trial: Trial) -> Sequence[Task]:
    """Return the user's tasks, or else those of the agent's vocabularies, or else ours."""
    settings = trial.settings
    if settings.given and not settings.given.tasks:
        raise HabitusError("tasks needs tasks, and the --items file has none.")
    if settings.given:
        # A term's tests are another judge's, unless the user has named this one in its place.
        takes_all = settings.judges and CONDUCT.name not in settings.judges
        return [task for task in settings.given.tasks if takes_all or not task.term]
    files = map(settings.questionnaire, vocabularies_of(trial.agent))
    own = distinct_ids(task for file in files for task in file.tasks if not task.term)
    return own or default_tasks().tasks


def _has_tasks(trial: Trial) -> bool:
    given = trial.settings.given
    return given is not None and any(not task.term for task in given.tasks)


TASKS = Judge(
    name="tasks",
    help="The share of tasks that were answered right.",
    run=tasks,
    nothing="no task is in this half of the items.",
    is_default=_has_tasks,
)
