"""``habitus eval``."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import attrs
import click

from habitus import Descriptor, HabitusError, Term, cli, compose
from habitus.addon import join_words, read_text, write_text
from habitus_models import Model
from habitus_models.cli import model_options

from . import _evaluation, _key, _rejudging
from ._comparison import compare_reports
from ._drift import MAX_TURNS, MIN_TURNS, TURNS
from ._output import FORCE, FORMATS, finish, is_forced
from ._questionnaire import Split
from ._report import BEFORE, PLAIN, Report, conditions
from ._scale import Method
from ._settings import Detail
from ._transcript import evaluate_transcript
from ._trial import judges_in

Opener = Callable[..., Model]
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class _Judges(click.ParamType):  # type: ignore[type-arg]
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
    return f"--max-drop needs something to compare with: give --against, or --judge {judges}."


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
        if Path(file).suffix.lower() not in FORMATS:
            raise click.BadParameter(f"{file} must end in .json, .html or .md.")
    return files


def _check_number(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):  # no score is below it, so all would pass
        raise click.BadParameter("expected a number from 0 to 1.")
    return value


_output = _together(
    cli.format_option("text", *FORMATS.values()),
    click.option(
        "--out",
        "-o",
        type=click.Path(dir_okay=False),
        multiple=True,
        callback=_check_suffixes,
        help="Also write the report to this .json, .html or .md file. Repeatable.",
    ),
    click.option(
        "--force",
        is_flag=True,
        expose_value=False,
        callback=lambda context, _, value: context.meta.update({FORCE: value}),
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
    help="How much of the personality the prompt says.  [default: the agent's own, or standard]",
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
        help="Where the agent's free replies are cut off.  [default: 56; for tasks, 256; for a"
        " term's tests, 1024]",
    ),
)
_max_drop = click.option(
    "--max-drop",
    type=click.FloatRange(0, 1),
    callback=_check_number,
    help="End with status 1 if a row scores over this much less than the earlier version, or"
    " else than with no personality.",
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
    habitus eval run new.md --against old.md --max-drop 0.05 -o summary.md
    habitus eval run --each conduct --judge conduct --emphasize each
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
    "--against", metavar="AGENT", multiple=True, help="The earlier version, to compare with."
)
@click.option(
    "--emphasize",
    metavar="TERM",
    multiple=True,
    help="Say a term in full, last, with examples. The word each means the term from --each.",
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
    against: tuple[str, ...],
    emphasize: tuple[str, ...],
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
    agents, changed = _select(agent, each, emphasize), _select(after, None) if after else [None]
    if after and (len(agents), len(changed)) != (1, 1):
        raise HabitusError("--after compares one agent with one. Pick each as FILE#ID.")
    if emphasize and prompt:
        raise HabitusError("--emphasize shapes the rendered prompt, which --prompt replaces.")
    options |= {"after": changed[0], "prompt": prompt and read_text(prompt)}
    options |= {"against": _select(against, None) if against else ()}
    options |= _models(open_model, judge_model)
    plan = _evaluation.plan(agents, catalog=cli.catalog(), **options)
    if max_drop is not None and not against and all(judge.baseline != PLAIN for _, judge in plan):
        raise click.UsageError(_no_baseline())
    finish(_evaluation.carry_out(plan), format, out, min_score, max_drop)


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
    finish(_evaluation.ablate(agents, catalog=cli.catalog(), **options), format, out)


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
    finish(_evaluation.evaluate(agents, catalog=cli.catalog(), **options), format, out, min_score)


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
    finish(report, format, out)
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

    FILE is a log in JSON or JSON Lines; - is standard
    input. --model is the judge.
    """
    agents = _select(agent, None)
    if len(agents) > 1:
        raise HabitusError("a transcript is judged against one agent. Pick it as FILE#ID.")
    report = evaluate_transcript(file, agents[0], open_model(), catalog=cli.catalog())
    finish(report, format, out, min_score)


@cli.command(example="habitus eval show report.json -o report.html")
@click.argument("file", type=click.Path())
@_together(_min_score, _max_drop, _output)
def show(
    file: str, min_score: float | None, max_drop: float | None, format: str, out: tuple[str, ...]
) -> None:
    """Show a saved JSON report again, in any format. No model is called."""
    _saved(Report.load(file), format, out, min_score, max_drop, is_new=False)


@cli.command(example="habitus eval compare old.json new.json --max-drop 0.05 --format markdown")
@click.argument("before", type=click.Path())
@click.argument("after", type=click.Path())
@_together(_min_score, _max_drop, _output)
def compare(before: str, after: str, **options: Any) -> None:
    """Compare two saved reports, item by item. No model is called."""
    _saved(compare_reports(Report.load(before), Report.load(after)), **options, is_new=False)


@cli.command(
    example="""
    habitus eval rejudge report.json --judge-model anthropic:claude-sonnet-4-6
    habitus eval rejudge report.json --sheet blind.csv
    habitus eval rejudge report.json --labels blind.csv -o read.html
    """
)
@click.argument("file", type=click.Path())
@click.option("--judge-model", metavar="MODEL", help="The model that reads the replies again.")
@click.option("--sheet", type=click.Path(dir_okay=False), help="Write a blind CSV to fill in.")
@click.option("--labels", type=click.Path(), metavar="FILE", help="That CSV, filled in.")
@_together(_min_score, _max_drop, model_options, _output)
def rejudge(
    file: str,
    judge_model: str | None,
    sheet: str | None,
    labels: str | None,
    open_model: Opener,
    **options: Any,
) -> None:
    """Have another model, or a person, judge a report's saved replies."""
    if sum(map(bool, (judge_model, sheet, labels))) != 1:
        raise click.UsageError("Give one of --judge-model, --sheet and --labels.")
    report, catalog = Report.load(file), cli.catalog()
    if not sheet:
        model = open_model(spec=judge_model) if judge_model else None
        again = _rejudging.rejudge(report, model, labels=labels, catalog=catalog)
        return _saved(again, **options, is_new=True)
    if options["out"] or {options["min_score"], options["max_drop"]} != {None}:
        raise click.UsageError("--sheet scores nothing, so it takes no --out or gate.")
    text = _rejudging.to_sheet(report, catalog=catalog)
    # A sheet that differs may hold someone's labels.
    write_text(sheet, text, force=is_forced(), replaces=lambda old: old == text[1:])
    cli.echo(f"Wrote {sheet}. Fill in its column label, and give it back with --labels.")


def _select(
    words: tuple[str, ...], each: str | None, emphasize: tuple[str, ...] = ()
) -> list[Descriptor]:
    if not (words or each):
        raise click.UsageError("Give an AGENT, or --each.")
    catalog = cli.catalog()
    agents = list(cli.select(words).descriptors) if words else [Descriptor()]
    if not agents:
        raise HabitusError("there is no sound agent to evaluate.")
    emphasis = [word for word in emphasize if not (each and word == "each")]
    if emphasis:
        agents = [attrs.evolve(a, emphasis=(*a.emphasis, *emphasis)) for a in agents]
    if not each:
        return agents
    vocabularies = {vocabulary.prefix: vocabulary.terms for vocabulary in catalog.vocabularies}
    names = filter(None, (name.strip() for name in each.split(",")))
    terms = [term for name in names for term in vocabularies.get(name, [name])]
    return [
        compose(agent, term, catalog=catalog, **_emphasis_on(term) if "each" in emphasize else {})
        for agent in agents
        for term in terms
    ]


def _emphasis_on(term: Term | str) -> dict[str, Any]:
    return {"emphasis": [term.partition("=")[0] if isinstance(term, str) else term.id]}


def _models(open_model: Opener, judge: str | None) -> dict[str, Any]:
    model = open_model()
    if judge in (None, model.spec):
        return {"model": model}
    same_kind = str(judge).startswith(model.spec.partition(":")[0] + ":")
    elsewhere = {} if same_kind else {"base_url": None}
    return {"model": model, "judge_model": open_model(spec=judge, **elsewhere)}


def _saved(
    report: Report,
    format: str,
    out: tuple[str, ...],
    min_score: float | None,
    max_drop: float | None,
    *,
    is_new: bool,
) -> None:
    """Finish with a report that was read from a file, and may have no baseline for --max-drop."""
    has_baseline = {PLAIN, BEFORE} & {*conditions(report.results)} or any(
        r.changes for r in report.results
    )
    finish(report, format, out, min_score, max_drop if has_baseline else None, is_new=is_new)
    if max_drop is not None and not has_baseline:
        raise HabitusError(_no_baseline())
