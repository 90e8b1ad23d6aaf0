"""``habitus review``."""

import os
import sys
from collections.abc import Callable

import click

from habitus import cli
from habitus.addon import dump_json, missing_extra, read_text, write_text
from habitus_registry.cli import open_registry, registry_options

from .._debate import Pipeline
from .._driver import run_pipeline
from .._report import report
from .._reviews import Reviews

try:
    from habitus_models import Model
    from habitus_models.cli import model_options
except ModuleNotFoundError as error:
    raise missing_extra(error.name, "models") from None


@cli.command(
    example="""
    habitus review design.md --model openai:llama3.2 --base-url http://localhost:11434/v1
    habitus review design.md --reviewer content --reviewer readability --out review.md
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
    type=click.IntRange(1),
    default=1024,
    show_default=True,
    help="Where each reviewer's reply is cut off.",
)
@cli.format_option("markdown", "json")
@click.option("--out", "-o", type=click.Path(dir_okay=False), help="Write the report to this file.")
@registry_options
def review(
    file: str,
    reviewers: tuple[str, ...],
    open_model: Callable[[], Model],
    max_tokens: int,
    format: str,
    out: str | None,
) -> None:
    """Have a model review a document, as each reviewer in turn.

    Each sees the points that the earlier ones left open. The merged report is printed, and kept in
    the registry for `habitus debates show`.
    """
    read_text(file)  # A missing or unreadable file is reported before a model is loaded.
    if out and os.path.exists(out) and os.path.samefile(file, out):
        raise click.UsageError("--out is the document itself.")
    path = os.path.realpath(file)
    reviews = Reviews(open_registry(), root=os.path.dirname(path))
    pipeline = run_pipeline(
        reviews,
        os.path.basename(path),
        open_model(),
        reviewers,
        max_tokens=max_tokens,
        progress=_announce,
    )
    text = dump_json(pipeline.to_dict()) if format == "json" else report(pipeline)
    if out:
        write_text(out, text)
    else:
        cli.echo(text)


def _announce(pipeline: Pipeline) -> None:
    stage = f"stage {len(pipeline.stages)} of {len(pipeline.agent_ids)}"
    print(f"{stage}: {pipeline.stages[-1].agent_id}", file=sys.stderr)
