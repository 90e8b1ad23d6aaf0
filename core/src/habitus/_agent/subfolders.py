"""Telling the user of agents in subfolders, which loading a folder passes over."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator

from habitus._agent.drafts import descriptor_nodes, has_unknown_key
from habitus._agent.readers import NEVER_SEARCHED, Readers, files_below
from habitus._agent.sources import AgentFiles
from habitus._files.documents import SUFFIXES, read_documents
from habitus._files.text import read_text
from habitus._files.tree import Node
from habitus._problems import HabitusError, Note

# The folder may be a whole project's, so the look is a short one.
_MOST_NAMES = 2_000
_MOST_READ = 50
_LARGEST = 1 << 20
_TELLING_KEYS = ("agentId", "roles", "disposition", "briefing")


def passed_over(folder: str, files: AgentFiles, readers: Readers | None) -> Iterator[Note]:
    """Yield a note for each subfolder with an agent in a file that this run has not read.

    Other tools' agent files count only if `readers` is given.
    """
    for name in sorted(set(os.listdir(folder)) - NEVER_SEARCHED):
        subfolder = os.path.join(folder, name)
        if not os.path.isdir(subfolder):
            continue
        unread = (
            file
            for file in itertools.islice(files_below(subfolder), _MOST_NAMES)
            if file.lower().endswith(SUFFIXES)
            or (readers and readers.candidates(file, named=False))
            if not files.has_read(file)
        )
        for file in itertools.islice(unread, _MOST_READ):
            if _holds_agent(file, readers):
                message = (
                    f"this subfolder was passed over, and has agents, as in "
                    f"{os.path.relpath(file, subfolder)}. To load them, name their folder too."
                )
                yield Note(file=subfolder, message=message, code="skipped")
                break


def _holds_agent(file: str, readers: Readers | None) -> bool:
    try:
        if os.path.getsize(file) > _LARGEST:
            return False
        if file.lower().endswith(SUFFIXES):
            nodes, _ = descriptor_nodes(read_documents(file))
            if any(map(_is_agent, nodes)):
                return True
        return bool(readers and readers.read(file, read_text(file), named=False))
    except (HabitusError, OSError):
        return False


def _is_agent(node: Node) -> bool:
    """Many files have a 'name', so one with strange keys needs a key that only agents have."""
    if node.get("abstract") or not (node.get("agentId") or node.get("name")):
        return False
    return not has_unknown_key(node) or any(map(node.get, _TELLING_KEYS))
