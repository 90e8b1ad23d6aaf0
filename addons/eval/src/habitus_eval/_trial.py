"""What a judge is, and what it is given. The built-in ones come through the hook like any other."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import attrs

from habitus import Agent, Catalog
from habitus.addon import catalog_or_default, warn

from . import _prompts
from ._batching import Asking
from ._expectation import bare_label
from ._questionnaire import Task
from ._report import BEFORE, LABEL, NONE, PERSONA, PLAIN, Result
from ._scoring import score_tasks, task_row
from ._settings import Settings

_OWN_PLUGIN = "addon-eval"


@attrs.frozen(kw_only=True, eq=False)
class Trial:
    """One agent before the judges.

    Attributes:
        agent: The agent under test.
        before: Its earlier version, if there is one to compare with.
        team: Every agent of this evaluation.
        settings: The options of this evaluation, which the built-in judges read.
    """

    agent: Agent
    before: Agent | None = None
    team: Sequence[Agent]
    settings: Settings

    def prompts(self, baseline: str | None = PLAIN) -> dict[str, str]:
        """Return the system prompts by condition, beside ``plain``, ``label`` or no baseline."""
        agent, chosen = self.agent, self.settings
        if chosen.ablates:
            found = _prompts.variants(agent, chosen.detail)
        elif chosen.prompt is None:
            found = {PERSONA: _prompts.persona(agent, chosen.detail)}
        else:
            found = {PERSONA: chosen.prompt}
        if self.before:
            found[BEFORE] = _prompts.persona(self.before, chosen.detail)
        if baseline == PLAIN:
            found[PLAIN] = _prompts.plain(agent, chosen.detail)
        elif baseline == LABEL:
            found |= {LABEL: bare_label(agent), NONE: ""}
        return found

    def score(self, rows: Mapping[str, Sequence[Task]]) -> Asking[Result]:
        """Put tasks to the agent and its baselines, and score each named row of them."""
        listed = [task_row(name, tasks) for name, tasks in rows.items()]
        return score_tasks(self.agent.id, listed, self.prompts(), self.settings)


@attrs.frozen(kw_only=True)
class Judge:
    """A way to score an agent, which a plugin returns from ``habitus_judges``.

    Attributes:
        name: The value of ``--judge``.
        help: What its score means, for the reader of a report.
        run: A function from a trial to what `Trial.score` returns: a generator that yields a model
            and its next requests, is sent the replies, and returns a result or None.
        nothing: Why `run` may find nothing to judge.
        is_default: Whether it judges this trial when the user names no judge.
        baseline: The condition that it sets beside the agent's prompt.
        takes: The arguments of `evaluate` that mean nothing without it.
        alone: Whether it holds a conversation. A back end that answered others between two of
            its turns would have to read it all again.
    """

    name: str = attrs.field(validator=attrs.validators.instance_of(str))
    help: str = attrs.field(validator=attrs.validators.instance_of(str))
    run: Callable[[Trial], Asking[Result | None]]
    nothing: str = "it has no cases for this agent."
    is_default: Callable[[Trial], object] = lambda trial: False
    baseline: str = PLAIN
    takes: tuple[str, ...] = ()
    alone: bool = False


def judges_in(catalog: Catalog | None = None) -> Mapping[str, Judge]:
    """Return the installed judges by name. Of two with one name, the built-in one is kept."""
    offers = catalog_or_default(catalog).call("habitus_judges", check=_judges, needed=[_OWN_PLUGIN])
    found: dict[str, Judge] = {}
    for plugin, judges in sorted(offers, key=lambda offer: offer[0] != _OWN_PLUGIN):
        for judge in judges:
            if found.setdefault(judge.name, judge) is not judge:
                warn(f"the judge {judge.name!r} of {plugin} is left out: that name is taken.")
    return found


def _judges(result: Iterable[object]) -> list[Judge]:
    listed = list(result)
    judges = [judge for judge in listed if isinstance(judge, Judge)]
    if len(judges) < len(listed):
        raise TypeError("expected a list of habitus_eval.Judge")
    return judges
