"""``--fail-on``, which ``habitus review`` and ``habitus debates show`` share."""

import click

from habitus import HabitusError, Problem

from .._debate import Debate, Pipeline
from .._gate import failures
from .._points import PRIORITIES

fail_on_option = click.option(
    "--fail-on",
    type=click.Choice(PRIORITIES, case_sensitive=False),
    metavar="[P1|P2|P3]",
    help="Exit with status 1 if a finding this urgent, or more so, is open.",
)


def enforce(review: Debate | Pipeline, fail_on: str | None) -> None:
    """Raise if the review fails."""
    if fail_on and (reasons := failures(review, fail_on)):
        raise HabitusError(*(Problem(message=f"--fail-on {fail_on}: {why}") for why in reasons))
