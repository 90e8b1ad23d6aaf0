"""``habitus render``."""

from __future__ import annotations

from typing import Any

import click

from habitus._agent.descriptor import Descriptor
from habitus._cli.commands import command, render_options
from habitus._cli.output import echo, echo_table
from habitus._cli.selection import agent_argument, select
from habitus._cli.session import catalog, report
from habitus._problems import warn
from habitus._render.formats import Writer
from habitus._render.joining import one_text, without_clashes
from habitus._render.sections import Prompt, RenderOptions
from habitus._render.text import markdown_section


@command(
    example="""
    habitus render agent.yaml --goal "Review the design"
    habitus render team/ --format a2a --out cards/
    """
)
@agent_argument()
@render_options
@click.option(
    "--emphasize", multiple=True, metavar="TERM", help="Say a term in full, last, with examples."
)
@click.option("--name", help="The name of an agent that is made of terms.")
@click.option("--stats", is_flag=True, help="Show each section's key and size on standard error.")
@click.option("--out", "-o", type=click.Path(), help="A folder for one file per agent, or a file.")
@click.option("--check", is_flag=True, help="Write nothing; fail if the files in --out are stale.")
@click.option("--force", is_flag=True, help="Replace a file in --out whose text can't be kept.")
def render(
    agent: tuple[str, ...],
    format: str,
    emphasize: tuple[str, ...],
    name: str | None,
    max_words: int | None,
    stats: bool,
    out: str | None,
    check: bool,
    force: bool,
    **asked: Any,
) -> None:
    """Write an agent's system prompt or A2A card.

    AGENT is terms, or descriptor files or folders, or both. TERM=0.7 gives a term a weight, which
    two types need to blend. FILE#ID picks one agent.

    --out is a folder, unless it is an existing file or ends like a text file. An agent with an
    error keeps its old file, and the others are updated. A block in your own file is brief unless
    you pass --detail, and rendering that file with no terms takes the block out.
    """
    if out == "":
        raise click.BadParameter("the path is empty.", param_hint="--out")
    out = None if out == "-" else out
    writer = Writer(format, catalog())
    if max_words and writer.format.card:
        raise click.UsageError("a card is no prompt, so --max-words doesn't apply.")
    if check and not out:
        raise click.UsageError("--check needs --out.")
    if (
        out
        and out.lower().endswith((".json", ".xml"))
        and not out.lower().endswith(writer.format.suffix)
    ):
        raise click.UsageError(f"{format} is not what the name {out} promises. Choose a --format.")
    selection = select(agent, name=name, emphasis=emphasize or None)
    options = RenderOptions(**asked)
    if writer.format.card and any(
        (options.goal, options.resources, options.context, options.detail)
    ):
        warn(
            "a card is no prompt, so it leaves out --goal, --resource, --context and --detail.",
            code="unsupported",
        )
    elif format in ("markdown", "prose") and options.url:
        warn(
            f"{format} leaves out --url, which is for a card. Add --format a2a.", code="unsupported"
        )
    if writer.format.card and options.language:
        warn("a card is no prompt, so --language doesn't translate it.", code="unsupported")

    def prepare(descriptor: Descriptor) -> tuple[Prompt, str]:
        prompt = writer.prepare(descriptor, options, max_words)
        if stats:
            _show_sizes(prompt)
        return prompt, writer.write(prompt)  # Here, an agent that its format refuses fails alone.

    if out is None and writer.can_stream:
        for number, (_, text) in enumerate(selection.each(prepare)):
            if text:
                echo(f"\n{text}" if number else text)
        return
    prompts, is_list = [prompt for prompt, _ in selection.each(prepare)], selection.is_list
    if out is None:
        if text := without_clashes(lambda some: one_text(writer, some, is_list), prompts, report):
            echo(text)
    elif prompts:
        from habitus._offered import Destination

        destination = Destination(writer, prompts, out, is_list=is_list, force=force)
        if check:
            destination.check(agent)
        else:
            destination.write()


def _show_sizes(prompt: Prompt) -> None:
    texts = [(section, markdown_section(section)) for section in prompt.sections]
    rows = [(s.key, s.priority, len(text.split()), len(text)) for s, text in texts]
    total = ("total", None, sum(row[2] for row in rows), sum(row[3] for row in rows))
    echo_table((prompt.agent.id, "priority", "words", "characters"), [*rows, total], stderr=True)
