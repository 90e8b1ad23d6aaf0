"""Finding what was rendered for agents that are gone, for ``render --check``."""

from __future__ import annotations

import contextlib
import os
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs

from habitus import HabitusError, HabitusWarning, Problem
from habitus._builtin.markup.blocks import SIGNATURE, Block, outside_blocks, sound_blocks
from habitus._builtin.writing.files import existing_text, file_identity
from habitus._builtin.writing.guessing import (
    Lexicon,
    holds_a_prompt,
    is_rendered,
    openings_in,
    resembles,
)
from habitus._builtin.writing.planning import Plan
from habitus._kernel import Writer, quote
from habitus.addon import Prompt


def leftovers(
    plan: Plan,
    writer: Writer,
    prompts: Sequence[Prompt],
    out: str,
    lexicon: Lexicon,
    *,
    is_team: bool,
) -> Iterator[Problem]:
    """Yield each block, entry and file in `out` that is for none of these agents."""
    yield from _in_planned_files(plan, prompts, lexicon)
    if not os.path.isdir(out) or _has_one_file_for_all(writer, prompts[0]):
        return
    planned, sample = set(map(file_identity, plan.files)), next(iter(plan.files.values()), "")

    def is_ours(text: str) -> bool:
        rest = outside_blocks(text)
        if f"# {SIGNATURE}" in rest:
            return True
        if opening := next(openings_in(rest, lexicon), None):
            return holds_a_prompt(rest[opening.start() :], prompts[0], lexicon)
        return not plan.merged and (
            is_rendered(text, sample, writer.format, prompts[:1], lexicon)
            or resembles(text, sample)
        )

    for path in sorted(Path(out).iterdir()):
        if path.name.endswith(writer.format.suffix) and file_identity(path) not in planned:
            with contextlib.suppress(HabitusError):
                text = (existing_text(path) or "").replace("\r\n", "\n")
                if is_ours(text):
                    yield _gone(path, 1, "this file")
                elif is_team:
                    for block in _rendered_blocks(text):
                        yield _gone(path, block.line, f"the block of {quote(block.label)}")


def _in_planned_files(plan: Plan, prompts: Sequence[Prompt], lexicon: Lexicon) -> Iterator[Problem]:
    agents = [prompt.agent for prompt in prompts]
    names = {" ".join(agent.name.split()) for agent in agents}
    ids = (each for a in agents for each in (a.id, f"{a.descriptor.tenancy_id}.{a.id}"))
    labels = {"", *map(Block.label_for, ids)}
    for path in sorted(plan.merged):
        text = plan.files[path]
        for block in _rendered_blocks(text):
            if block.label not in labels:
                yield _gone(path, block.line, f"the block of {quote(block.label)}")
        if len(plan.files) == 1 and path.suffix != ".md":  # One file of entries.
            rest = outside_blocks(text)
            for found in openings_in(rest, lexicon):
                if found["name"] not in names:
                    line = rest.count("\n", 0, found.start()) + 1
                    yield _gone(path, line, f"the entry of {quote(found['name'])}")


def _rendered_blocks(text: str) -> list[Block]:
    """A block from ``habitus apply`` has its agent in its own file, which is never gone."""
    return [block for block in sound_blocks(text) if not block.applied]


def _has_one_file_for_all(writer: Writer, prompt: Prompt) -> bool:
    """Say whether the format's file keeps its name when the agent's id changes."""
    if not writer.format.files:
        return False
    renamed = attrs.evolve(prompt.agent.descriptor, agent_id=f"other-{prompt.agent.id}")
    other = attrs.evolve(prompt, agent=attrs.evolve(prompt.agent, descriptor=renamed))
    with warnings.catch_warnings(action="ignore", category=HabitusWarning):
        first, second = (writer.lay_out([p], lambda name: None) for p in (prompt, other))
    return first.keys() == second.keys()


def _gone(path: Path, line: int, what: str) -> Problem:
    message = f"{what} is for an agent that is gone. Delete it, or give that agent's file too."
    return Problem(file=str(path), line=line, message=message, code="stale")
