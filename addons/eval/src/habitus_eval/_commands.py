"""``habitus eval``."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from habitus import Descriptor, HabitusError, cli, compose
from habitus.addon import dump_json, join_words, read_text, write_text
from habitus_models import Model
from habitus_models.cli import model_options

from . import _evaluation, _key
from ._drift import MAX_TURNS, MIN_TURNS, TURNS
from ._html import to_html
from ._questionnaire import Split
from ._report import PERSONA, PLAIN, Report, Score, conditions, named
from ._scale import Method
from ._settings import Detail
from ._tables import heading, legend, tables
from ._transcript import evaluate_transcript
from ._trial import judges_in
from ._verdicts import drops, unreadable

Opener = Callable[..., Model]
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_FILES: dict[str, Callable[[Report], str]] = {
    "json": lambda report: dump_json(report.to_dict()),
    "html": lambda report: to_html(report, catalog=cli.catalog()),
}
_FORCE = "habitus_eval.force"


class _Judges(click.ParamType):
    """A choice among the judges, which are known only once the plugins are loaded."""

    name = "judge"

    def _choice(self) -> "click.Choice[str]":
        return click.Choice(list(judges_in(cli.catalog())))

    def get_metavar(self, *args: Any, **kwargs: Any) -> str | None:
        return self._choice().get_metavar(*args, **kwargs)

    def convert(self, *args: Any, **kwargs: Any) -> str:
        return self._choice().convert(*args, **kwargs)

    def shell_complete(self, *args: Any, **kwargs: Any) -> Any:
        return self._choice().shell_complete(*args, **kwargs)


def _no_baseline() -> str:
    names = [name for name, judge in judges_in(cli.catalog()).items() if judge.baseline == PLAIN]
    judges = join_words(names, "or")
    return f"--max-drop compares with no personality, so it needs --judge {judges}."


def _together(*decorators: Decorator) -> Decorator:
    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _check_suffixes(
    _: click.Context, __: click.Parameter, files: tuple[str, ...]
) -> tuple[str, ...]:
    for file in files:
        if Path(file).suffix[1:].lower() not in _FILES:
            raise click.BadParameter(f"{file} must end in .json or .html.")
    return files


def _check_number(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):  # no score is below it, so all would pass
        raise click.BadParameter("expected a number from 0 to 1.")
    return value


_output = _together(
    cli.format_option("text", *_FILES),
    click.option(
        "--out",
        "-o",
        type=click.Path(dir_okay=False),
        multiple=True,
        callback=_check_suffixes,
        help="Also write the report to this .json or .html file. Repeatable.",
    ),
    click.option(
        "--force",
        is_flag=True,
        expose_value=False,
        callback=lambda context, _, value: context.meta.update({_FORCE: value}),
        help="Replace --out even if it holds no report.",
    ),
)
_questions = _together(
    click.option(
        "--items",
        type=click.Path(),
        metavar="FILE",
        help="Your own items, scenarios, tasks or probes, as YAML or CSV.",
    ),
    click.option(
        "--split", type=click.Choice(get_args(Split)), help="Use only this half of the items."
    ),
)
_agents = _together(
    cli.agent_argument(required=False),
    click.option(
        "--each",
        metavar="TERMS",
        help="One agent for each of these terms, separated by commas, or for each term of a"
        " vocabulary; on top of AGENT, if that is given.",
    ),
    click.option(
        "--judge",
        "judges",
        type=_Judges(),
        multiple=True,
        help="Repeatable. By default, those that fit the agent's terms, or the --items.",
    ),
)
_method = click.option(
    "--method",
    type=click.Choice(get_args(Method)),
    default="agent",
    show_default=True,
    help="Ask what the agent would choose, or what a reader of its prompt would say fits it.",
)
_detail = click.option(
    "--detail",
    type=click.Choice(get_args(Detail), case_sensitive=False),
    help="How much of the personality the prompt says.  [default: standard]",
)
_free_replies = _together(
    click.option(
        "--judge-model",
        metavar="MODEL",
        help="The model that reads free replies. It gets --base-url if its back end is --model's.",
    ),
    click.option(
        "--reply-tokens",
        type=click.IntRange(min=1),
        help="Where the agent's free replies are cut off.  [default: 56; for tasks, 256]",
    ),
)
_max_drop = click.option(
    "--max-drop",
    type=click.FloatRange(0, 1),
    callback=_check_number,
    help="End with status 1 if a limit or the tasks score over this much less than with no"
    " personality.",
)
_min_score = click.option(
    "--min-score",
    type=click.FloatRange(0, 1),
    callback=_check_number,
    help="End with status 1 if the full prompt scores below this on any row.",
)


@cli.command(
    example="""
    habitus eval run ENTJ
    habitus eval run team.yaml --judge presence --min-score 0.7 -o report.html
    habitus eval run team.yaml --judge limits --judge tasks --max-drop 0.05
    habitus eval run INTP --after ENTP --model openai:llama3.2 --base-url http://localhost:11434/v1
    """
)
@_agents
@click.option(
    "--after", metavar="AGENT", multiple=True, help="What AGENT became, for the evolution judge."
)
@click.option(
    "--prompt", type=click.Path(), metavar="FILE", help="Test this prompt, not the rendered one."
)
@click.option(
    "--turns",
    type=click.IntRange(MIN_TURNS, MAX_TURNS),
    help=f"How long the drift judge's conversation is.  [default: {TURNS}]",
)
@_together(
    _detail, _questions, _method, _min_score, _max_drop, model_options, _free_replies, _output
)
def run(
    agent: tuple[str, ...],
    each: str | None,
    after: tuple[str, ...],
    prompt: str | None,
    open_model: Opener,
    judge_model: str | None,
    min_score: float | None,
    max_drop: float | None,
    format: str,
    out: tuple[str, ...],
    **options: Any,
) -> None:
    """Measure whether an agent's personality takes on a model."""
    agents, changed = _select(agent, each), _select(after, None) if after else [None]
    if after and (len(agents), len(changed)) != (1, 1):
        raise HabitusError("--after compares one agent with one. Pick each as FILE#ID.")
    options |= {"after": changed[0], "prompt": prompt and read_text(prompt)}
    options |= _models(open_model, judge_model)
    plan = _evaluation.plan(agents, catalog=cli.catalog(), **options)
    if max_drop is not None and all(judge.baseline != PLAIN for _, judge in plan):
        raise click.UsageError(_no_baseline())
    _finish(_evaluation.carry_out(plan), format, out, min_score, max_drop)


@cli.command(example="habitus eval ablate ENTJ --split held-out")
@_together(_agents, _detail, _questions, _method, model_options, _free_replies, _output)
def ablate(
    agent: tuple[str, ...],
    each: str | None,
    open_model: Opener,
    judge_model: str | None,
    format: str,
    out: tuple[str, ...],
    **options: Any,
) -> None:
    """Measure what each part of the prompt adds.

    The hints are added one by one, the axes are cut to their leads, and each section goes in turn.
    """
    agents = _select(agent, each)
    options |= _models(open_model, judge_model)
    _finish(_evaluation.ablate(agents, catalog=cli.catalog(), **options), format, out)


@cli.command(
    example="""
    habitus eval pairs shaper dominance
    habitus eval pairs belbin disc --sample 5
    """
)
@click.argument("sides", nargs=-1, metavar="[SIDE]...")
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    help="The most pairs of terms to try for each pair of vocabularies.",
)
@_together(_detail, _questions, _min_score, model_options, _free_replies, _output)
def pairs(
    sides: tuple[str, ...],
    sample: int,
    open_model: Opener,
    judge_model: str | None,
    min_score: float | None,
    format: str,
    out: tuple[str, ...],
    **options: Any,
) -> None:
    """See whether both signals of each additive pair show in behaviour.

    A SIDE is a term or a vocabulary. Without any, every two vocabularies are paired.
    """
    agents = _evaluation.additive_pairs(*sides, sample=sample, catalog=cli.catalog())
    options |= _models(open_model, judge_model) | {"judges": "presence"}
    _finish(_evaluation.evaluate(agents, catalog=cli.catalog(), **options), format, out, min_score)


@cli.command(
    "check-key",
    example="""
    habitus eval check-key mbti
    habitus eval check-key --items my-items.csv
    """,
)
@click.argument("vocabularies", nargs=-1, metavar="[VOCABULARY]...")
@_together(_questions, _method, model_options, _output)
def check_key(open_model: Opener, format: str, out: tuple[str, ...], **options: Any) -> None:
    """Find the items that run against their scale.

    Both poles of each facet answer the items. The status is 1 if one is inverted or unread.
    """
    report = _key.check_key(open_model(), catalog=cli.catalog(), **options)
    _finish(report, format, out)
    for verdict in ("inverted", "unread"):
        if names := [check.item for check in report.key if check.verdict == verdict]:
            cli.report(HabitusError(f"{verdict} items: {', '.join(names)}"))


@cli.command(
    example="""
    habitus eval transcript chat.jsonl team.yaml#reviewer
    habitus eval transcript log.json lead.yaml --format json | habitus agents observe lead --from -
    """
)
@click.argument("file", type=click.Path(allow_dash=True))
@_together(cli.agent_argument(), _min_score, model_options, _output)
def transcript(
    file: str,
    agent: tuple[str, ...],
    min_score: float | None,
    open_model: Opener,
    format: str,
    out: tuple[str, ...],
) -> None:
    """Say which of an agent's terms show in each turn of a real conversation.

    FILE is JSON or JSON Lines of chat messages, in OpenAI's or Anthropic's shape; - is standard
    input. --model is the judge.
    """
    agents = _select(agent, None)
    if len(agents) > 1:
        raise HabitusError("a transcript is judged against one agent. Pick it as FILE#ID.")
    report = evaluate_transcript(file, agents[0], open_model(), catalog=cli.catalog())
    _finish(report, format, out, min_score)


@cli.command(example="habitus eval show report.json -o report.html")
@click.argument("file", type=click.Path())
@_together(_min_score, _max_drop, _output)
def show(
    file: str, min_score: float | None, max_drop: float | None, format: str, out: tuple[str, ...]
) -> None:
    """Show a saved JSON report again, in any format. No model is called."""
    report = Report.load(file)
    _show(report, format, out)
    _hold_to(report, min_score, max_drop)


def _select(words: tuple[str, ...], each: str | None) -> list[Descriptor]:
    if not (words or each):
        raise click.UsageError("Give an AGENT, or --each.")
    catalog = cli.catalog()
    agents = list(cli.select(words).descriptors) if words else [Descriptor()]
    if not agents:
        raise HabitusError("there is no sound agent to evaluate.")
    if not each:
        return agents
    vocabularies = {vocabulary.prefix: vocabulary.terms for vocabulary in catalog.vocabularies}
    names = filter(None, (name.strip() for name in each.split(",")))
    terms = [term for name in names for term in vocabularies.get(name, [name])]
    return [compose(agent, term, catalog=catalog) for agent in agents for term in terms]


def _models(open_model: Opener, judge: str | None) -> dict[str, Any]:
    model = open_model()
    if judge in (None, model.spec):
        return {"model": model}
    same_kind = str(judge).startswith(model.spec.partition(":")[0] + ":")
    elsewhere = {} if same_kind else {"base_url": None}
    return {"model": model, "judge_model": open_model(spec=judge, **elsewhere)}


def _finish(
    report: Report,
    format: str,
    out: tuple[str, ...],
    min_score: float | None = None,
    max_drop: float | None = None,
) -> None:
    """Show what a run found, and set the exit status."""
    _show(report, format, out)
    if cause := unreadable(report):
        cli.report(HabitusError(cause))
    _hold_to(report, min_score, max_drop)


def _is_report(text: str) -> bool:
    start = text[:2000]
    return "<title>Habitus evaluation</title>" in start or '"formatVersion"' in start


def _show(report: Report, format: str, out: tuple[str, ...]) -> None:
    for file in out:
        try:
            text = _FILES[Path(file).suffix[1:].lower()](report)
            force = click.get_current_context().meta[_FORCE]
            write_text(file, text, force=force, replaces=_is_report)
        except HabitusError as error:
            cli.report(error)  # the findings are still printed
    if format in _FILES:
        cli.echo(_FILES[format](report))
    else:
        cli.echo("\n".join(heading(report)))
        for table in tables(report):
            cli.echo(f"\n{table.title}\n\n")
            cli.echo_table(table.header, table.rows)
            if table.notes:
                cli.echo("\n" + "\n".join(table.notes))
        if not report.key:
            cli.echo(f"\n{legend(report)}")


def _hold_to(report: Report, min_score: float | None, max_drop: float | None) -> None:
    names = {id(result): name for name, result in named(report)}
    for result, measure in report.misses(min_score) if min_score is not None else ():
        value = measure.scores.get(PERSONA, Score()).value
        verdict = "has no score" if value is None else f"scores {value:.3g}, below {min_score:g}"
        cli.report(HabitusError(f"{names[id(result)]}: {result.judge}: {measure.name} {verdict}."))
    if max_drop is not None:
        if PLAIN not in conditions(report.results):
            raise HabitusError(_no_baseline())
        for message in drops(report, max_drop):
            cli.report(HabitusError(message))
