"""Marked blocks in an AGENTS.md or SOUL.md."""

from collections.abc import Sequence

from habitus import HabitusError, Problem, addon
from habitus.addon import Prompt, markdown, warn

from ._adoption import (
    Read,
    block_content,
    brief,
    is_adopted,
    is_left_to_apply,
    label_of,
    quoted,
    same_prose,
    shown_path,
    warn_of_other_prose,
    warn_of_settings_left_behind,
    with_blocks,
    without_blocks,
)
from ._names import by_name
from ._rules import beyond_codex

_FORMAT = "agents-md"
_FILE = "AGENTS.md"


def write(prompt: Prompt) -> str:
    return files([prompt], lambda name: None)[_FILE]


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    text = read(_FILE) or ""
    named = by_name(prompts, lambda agent_id, _: addon.Block.label_for(agent_id))
    if len(prompts) == 1:
        named = {label_of(prompts[0]): prompts[0]}
        if not text and _came_from_such_a_file(prompts[0]):
            text = quoted(prompts[0].agent.descriptor.briefing or "")
    prose = without_blocks(text, _FILE).lstrip("\ufeff")
    contents = {}
    applied = {block.label for block in addon.Block.all_in(text, _FILE) if block.applied}
    for label, prompt in named.items():
        # Other named agents keep their own blocks beside the one that is the file's.
        is_the_files = label in ("", *applied) or _came_from_such_a_file(prompt)
        if is_the_files and is_left_to_apply(text, prompt, _FILE, read):
            continue
        warn_of_settings_left_behind(prompt.agent.descriptor, _FORMAT)
        contents[label] = _content(prompt, prose) if prose.strip() else markdown(prompt)
    new = with_blocks(text, contents, _FILE)
    if not same_prose(without_blocks(new, _FILE).lstrip("\ufeff"), prose) or (
        with_blocks(new, contents, _FILE) != new
    ):
        message = "a block added here would not be found again. Close the file's code fences."
        raise HabitusError(Problem(file=_FILE, line=1, message=message))
    for problem in beyond_codex(new, shown_path(_FILE, read)):
        warn(problem)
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
