"""Marked blocks in an AGENTS.md or SOUL.md."""

from collections.abc import Sequence

from habitus import HabitusError, Problem
from habitus.addon import Block, Prompt, markdown

from ._adoption import (
    Read,
    block_content,
    brief,
    is_adopted,
    label_of,
    same_prose,
    warn_of_other_prose,
    warn_of_settings_left_behind,
    with_blocks,
    without_blocks,
)
from ._names import by_name

_FORMAT = "agents-md"
_FILE = "AGENTS.md"


def write(prompt: Prompt) -> str:
    return files([prompt], lambda name: None)[_FILE]


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    text = read(_FILE) or ""
    named = by_name(prompts, lambda agent_id, _: Block.label_for(agent_id))
    if len(prompts) == 1:
        named = {label_of(prompts[0]): prompts[0]}
        if not text and _came_from_such_a_file(prompts[0]):
            text = prompts[0].agent.descriptor.briefing or ""
    prose = without_blocks(text, _FILE).lstrip("\ufeff")
    contents = {}
    for label, prompt in named.items():
        warn_of_settings_left_behind(prompt.agent.descriptor, _FORMAT)
        contents[label] = _content(prompt, prose) if prose.strip() else markdown(prompt)
    new = with_blocks(text, contents, _FILE)
    if not same_prose(without_blocks(new, _FILE).lstrip("\ufeff"), prose) or (
        with_blocks(new, contents, _FILE) != new
    ):
        message = "a block added here would not be found again. Close the file's code fences."
        raise HabitusError(Problem(file=_FILE, line=1, message=message))
    return {_FILE: new}


def _came_from_such_a_file(prompt: Prompt) -> bool:
    return is_adopted(prompt.agent.descriptor) and _FORMAT in prompt.agent.descriptor.frameworks


def _content(prompt: Prompt, prose: str) -> str:
    """Return the block for a file that holds a person's text too."""
    stated = prompt.agent.descriptor
    is_own = same_prose(stated.briefing or "", prose)
    if not is_own and _came_from_such_a_file(prompt):
        warn_of_other_prose(stated, "the file", "delete it")
        is_own = True
    return block_content(prompt, prose) if is_own else markdown(brief(prompt))
