"""Guessing who wrote a file or entry that has no mark, as those of 0.1 and 0.2 have none.

The core judges the prompt itself. This adds what the settings around it show. Add no rule here.
"""

import contextlib
import re
from collections.abc import Mapping
from typing import Any

from habitus import HabitusError, addon
from habitus.addon import Prompt

from ._adoption import Read, same_prose
from ._front_matter import FrontMatter
from ._toml import Toml

# What those releases wrote, in English and in German.
_BY_NAME = ("Use when asked for by name.", "Einsetzen, wenn namentlich verlangt.")
_LABELS = ("Primary", "Secondary", "Hauptziel", "Nebenziel")
_YOU_ARE = ("You are", "Du bist")
_NO_GOAL = (
    "Complete each task in keeping with the description above.",
    "Erledige jede Aufgabe im Einklang mit der Beschreibung oben.",
)


def file_author(old: FrontMatter | Toml, made_up: str, prompt: Prompt, read: Read) -> str:
    """Say who wrote a file's prose. `made_up` is the description of an agent that states none."""
    stated = prompt.agent.descriptor
    if not old.prose.lstrip().startswith("#"):
        return "person"
    # Between the agent's name and the first section, a prompt has only the description.
    opening = re.split(r"^## ", old.prose.strip(), maxsplit=1, flags=re.M)[0]
    paragraphs = re.split(r"\n\s*\n", opening, maxsplit=2)
    name, between = paragraphs[:2], "".join(paragraphs[2:])
    description = ""
    with contextlib.suppress(HabitusError):
        description = str(old.fields().get("description") or "")
    repeated = bool(between) and same_prose(between, description)
    is_made_up = description.endswith((*_BY_NAME, prompt.phrase("use-by-name"))) or (
        not stated.description and description == made_up
    )
    prose = old.prose.replace(opening, "\n\n".join([*name, ""]), 1) if repeated else old.prose
    author = _author_of(prose, prompt, read, proven=repeated or is_made_up)
    is_described = repeated or same_prose(between, stated.description or "")
    has_note = old.above is not None and between and not is_described
    return "both" if author == "habitus" and has_note else author


def entry_author(
    entry: Mapping[str, Any], ours: Mapping[str, Any], prompt: Prompt, read: Read
) -> str:
    """Say who wrote a CrewAI entry that `ours` is to replace."""
    texts = ("role", "goal", "backstory")
    role, goal, backstory = (str(entry.get(key) or "") for key in texts)
    labels = "|".join((*_LABELS, *map(prompt.phrase, ("primary", "secondary"))))
    labelled = re.compile(rf"^({labels})( \(.+?\))?: .*\n?", re.M)
    has_none = goal in (*_NO_GOAL, prompt.phrase("no-goal"))
    proven = has_none or any(found[2] for found in labelled.finditer(goal))
    if (
        backstory in (f"{start} {role}." for start in _YOU_ARE)
        or backstory == prompt.phrase("you-are", name=role) + "."
    ):
        author = "habitus" if proven or all(entry.get(k) == ours[k] for k in texts) else "person"
    else:
        author = _author_of(backstory, prompt, read, proven=proven)
    if author != "habitus":
        return author
    task = "" if has_none else labelled.sub("", goal)
    is_our_goal = not task or (
        _author_of(f"## Current Goal\n\n{task}", prompt, read, proven=bool(prompt.options.goal))
        == "habitus"
    )
    name = re.match(r"# (.+)", backstory)
    is_our_role = not name or role == ours.get("role") or role.startswith(name[1])
    return "habitus" if is_our_goal and is_our_role else "both"


def _author_of(text: str, prompt: Prompt, read: Read, *, proven: bool = False) -> str:
    """Say whether "habitus", a "person" or "both" wrote Markdown that `prompt` is to replace."""
    if not text.lstrip("\ufeff\r\n").startswith("#"):
        return "person"
    if author := getattr(read, "author", None):
        return str(author(text, prompt, proven))
    return "habitus" if addon.is_prompt(text, [prompt]) else "person"
