"""``habitus debates``."""

import click

from habitus import HabitusError, cli
from habitus.addon import dump_json
from habitus_registry.cli import open_registry, registry_options

from .._report import overview, report
from .._reviews import Reviews
from ._gating import enforce, fail_on_option


@cli.command(example="habitus debates list --format json")
@cli.format_option("markdown", "json")
@registry_options
def debates_list(format: str) -> None:
    """List the debates, oldest first. Each stage of a pipeline is one."""
    debates = Reviews(open_registry(), seed=False).debates()
    if format == "json":
        cli.echo_json([debate.to_dict() for debate in debates])
    else:
        cli.echo(overview(debates) if debates else "There are no debates yet.")


@cli.command(example="habitus debates show\nhabitus debates show debate-3f9a01c2b7de --format json")
@click.argument("id", required=False)
@fail_on_option
@cli.format_option("markdown", "json")
@registry_options
def debates_show(id: str | None, fail_on: str | None, format: str) -> None:
    """Show a debate, or a pipeline's merged report. Without ID, show the latest."""
    reviews = Reviews(open_registry(), seed=False)
    if id is None:
        if not (debates := reviews.debates()):
            raise HabitusError("there are no debates yet.")
        id = debates[-1].pipeline_id or debates[-1].debate_session_id
    found = reviews.pipeline(id) if id.startswith("pipeline") else reviews.debate(id)
    cli.echo(dump_json(found.to_dict()) if format == "json" else report(found))
    enforce(found, fail_on)
