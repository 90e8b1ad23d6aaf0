"""``habitus review``."""

import os
import sys
from collections.abc import Callable

import click

from habitus import HabitusError, Problem, cli
from habitus.addon import dump_json, missing_extra, read_text, write_text
from habitus_registry.cli import open_registry, registry_options

from .._arguments import MAX_TOKENS
from .._debate import Pipeline
from .._driver import run_pipeline
from .._report import is_report, report
from .._reviews import Reviews
from ._gating import enforce, fail_on_option

try:
    from habitus_models import Model
    from habitus_models.cli import model_options
except ModuleNotFoundError as error:
    raise missing_extra(error.name, "models") from None


@cli.command(
    example="""
    habitus review design.md --model openai:llama3.2 --base-url http://localhost:11434/v1
    habitus review design.md --reviewer content --reviewer readability --out review.md
    habitus review design.md --fail-on P1
    """
)
@click.argument("file", type=click.Path())
@click.option(
    "--reviewer",
    "reviewers",
    multiple=True,
    metavar="ID",
    help="A reviewer to run; repeatable, in order. By default, all.",
)
@model_options
@click.option(
    "--max-tokens",
    type=click.IntRange(1, MAX_TOKENS),
    default=1024,
    show_default=True,
    help="Where each reviewer's reply is cut off.",
)
@fail_on_option
@cli.format_option("markdown", "json")
@click.option("--out", "-o", type=click.Path(dir_okay=False), help="Write the report to this file.")
@click.option("--force", is_flag=True, help="Replace --out even if it is no earlier report.")
@registry_options
def review(
    file: str,
    reviewers: tuple[str, ...],
    open_model: Callable[..., Model],
    max_tokens: int,
    fail_on: str | None,
    format: str,
    out: str | None,
    force: bool,
) -> None:
    """Have a model review a document, as each reviewer in turn.

    Each sees the points that the earlier ones left open. The merged report is printed, and kept in
    the registry for `habitus debates show`. What a reply says beside its findings is kept in the
    report as a note.
    """
    read_text(file)  # A missing or unreadable file is reported before a model is loaded.
    if out and os.path.exists(out) and os.path.samefile(file, out):
        raise click.UsageError("--out is the document itself.")
    path = os.path.realpath(file)
    reviews = Reviews(open_registry(), root=os.path.dirname(path))
    # A limit that the user chose covers a model's thoughts too; the default leaves room for them.
    source = click.get_current_context().get_parameter_source("max_tokens")
    limit = None if source is click.core.ParameterSource.DEFAULT else max_tokens
    pipeline = run_pipeline(
        reviews,
        os.path.basename(path),
        open_model(max_tokens=limit),
        reviewers,
        max_tokens=max_tokens,
        progress=_announce,
    )
    text = dump_json(pipeline.to_dict()) if format == "json" else report(pipeline)
    if not out or out == "-":
        cli.echo(text)
    else:
        try:
            write_text(out, text, force=force, replaces=is_report)
        except HabitusError as error:
            kept = f"the report is kept. See: habitus debates show {pipeline.pipeline_id}"
            raise HabitusError(*error.problems, Problem(message=kept)) from None
    enforce(pipeline, fail_on)


def _announce(pipeline: Pipeline) -> None:
    stage = f"stage {len(pipeline.stages)} of {len(pipeline.agent_ids)}"
    print(f"{stage}: {pipeline.stages[-1].agent_id}", file=sys.stderr)
