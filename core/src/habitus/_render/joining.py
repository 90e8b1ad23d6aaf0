"""Several agents in one format."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import TypeVar

import attrs

from habitus._files.documents import dump_json
from habitus._problems import HabitusError, Problem
from habitus._render.formats import Writer
from habitus._render.sections import Prompt

T = TypeVar("T")


def one_text(writer: Writer, prompts: Sequence[Prompt], is_list: bool) -> str:
    """Return several agents as one text; JSON becomes a list whenever the source is one."""
    if writer.format.files and prompts:
        texts = list(writer.lay_out(prompts, lambda name: None).values())
    else:
        texts = [writer.write(prompt) for prompt in prompts]
    if writer.format.suffix == ".json" and is_list and not writer.format.files:
        return dump_json([json.loads(text) for text in texts])
    if writer.format.suffix == ".xml" and len(texts) > 1:
        return f"<agents>\n{''.join(texts)}</agents>\n"
    return "\n".join(texts)


def without_clashes(
    arrange: Callable[[Sequence[Prompt]], T],
    prompts: Sequence[Prompt],
    report: Callable[[HabitusError], object],
) -> T:
    """Run `arrange`. If it blames some agents' ids, report that, and run it on the others."""
    try:
        return arrange(prompts)
    except HabitusError as error:
        culprits = blamed_agents(error.problems, prompts)
        if not 0 < len(culprits) < len(prompts):
            raise
        report(error)
    return arrange([prompt for index, prompt in enumerate(prompts) if index not in culprits])


def blamed_agents(problems: Sequence[Problem], prompts: Sequence[Prompt]) -> set[int]:
    """Return the indices of the agents at whose ids the problems stand."""
    places = {attrs.evolve(problem, message="") for problem in problems}
    ids = (prompt.agent.descriptor.problem("", ("agentId",)) for prompt in prompts)
    return {index for index, place in enumerate(ids) if place in places}
