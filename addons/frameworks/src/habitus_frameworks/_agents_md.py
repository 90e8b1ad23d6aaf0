"""A marked block in an AGENTS.md or SOUL.md."""

import re
from collections.abc import Sequence

from habitus import HabitusError, Problem
from habitus.addon import Prompt, markdown

from ._editing import Lines, Read
from ._names import by_name

_FILE = "AGENTS.md"
_NOTICE = "<!-- Written by `habitus render`. Edit the descriptor: changes here are overwritten. -->"


def write(prompt: Prompt) -> str:
    return files([prompt], lambda name: None)[_FILE]


def files(prompts: Sequence[Prompt], read: Read) -> dict[str, str]:
    lines = Lines(read(_FILE))
    for label, prompt in by_name(prompts, _label).items():
        stated = prompt.agent.descriptor
        # The id of an agent made of terms changes with them, and its old block would stay behind.
        nameless = len(prompts) == 1 and not (stated.agent_id or stated.name)
        begin, end = (
            f"<!-- habitus:{side}{'' if nameless else f' {label}'} -->" for side in ("begin", "end")
        )
        # Markdown ignores a leading space, and with it a quoted marker is no marker.
        body = re.sub(r"(?<![^\r\n])(?=<!-- habitus:)", " ", markdown(prompt))
        inside = f"{_NOTICE}\n\n{body}\n"
        if place := _find(lines, begin, end):
            lines.put(place, inside)
        else:
            lines.add(f"{begin}\n{inside}{end}\n")
    return {_FILE: str(lines)}


def _label(agent_id: str) -> str:
    """Escape whatever could end an HTML comment or its line."""
    return re.sub(r"[^\w.-]|(?<=-)-", lambda found: f"%{ord(found[0]):02X}", agent_id)


def _find(lines: Lines, begin: str, end: str) -> slice | None:
    """Return the lines between two markers."""
    marks = [(n, text) for n, line in enumerate(lines) if (text := line.rstrip()) in (begin, end)]
    if not marks:
        return None
    if [text for _, text in marks] != [begin, end]:
        message = f"expected {begin} once, then {end} once. Mend the markers, or delete the block."
        raise HabitusError(Problem(file=_FILE, line=marks[-1][0] + 1, message=message))
    return slice(marks[0][0] + 1, marks[1][0])
