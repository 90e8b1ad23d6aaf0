"""``habitus enrich``."""

from collections.abc import Callable
from typing import Literal

import click

from habitus import HabitusError, cli
from habitus.addon import write_text

from . import _enrichment
from ._model import Model
from .cli import model_options


@cli.command(
    example="""
    habitus enrich ENTJ shaper
    habitus enrich team.yaml#architect --model openai:llama3.2 --base-url http://localhost:11434/v1
    """
)
@cli.agent_argument()
@model_options
@cli.format_option("markdown", "prose")
@click.option("--out", "-o", type=click.Path(dir_okay=False), help="Write the prompt to this file.")
@click.option(
    "--force", is_flag=True, help="Replace --out even if it holds no prompt of Habitus's."
)
def enrich(
    agent: tuple[str, ...],
    open_model: Callable[[], Model],
    format: Literal["markdown", "prose"],
    out: str | None,
    force: bool,
) -> None:
    """Have a model rewrite an agent's disposition as narrative.

    Constraints, briefing and all else that the descriptor states pass through verbatim. If the call
    fails, or the narrative drops a lead or a hint, the plain prompt is printed with a warning.
    """
    selection = cli.select(agent)
    if out and len(selection.descriptors) > 1:
        raise HabitusError("--out holds one prompt. Pick one agent, as FILE#ID.")
    model, catalog = open_model(), cli.catalog()
    prompts = selection.each(lambda one: _enrichment.enrich(one, model, format, catalog=catalog))

    def is_earlier_prompt(old: str) -> bool:
        return _enrichment.is_earlier_result(old, selection.descriptors[0], catalog)

    for number, prompt in enumerate(prompts):
        if out:
            write_text(out, prompt, force=force, replaces=is_earlier_prompt)
        else:
            cli.echo(f"\n---\n\n{prompt}" if number else prompt)
