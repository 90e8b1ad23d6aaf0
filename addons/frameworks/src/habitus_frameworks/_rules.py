"""What the tools really do with a file, and seldom say. Each rule gives a warning."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from habitus import Problem, addon
from habitus.addon import join_words, suggest

from ._dialects import Dialect

CODEX_BYTES = 32 * 1024

_KINDS: dict[type, str] = {dict: "a mapping", list: "a list"}
_BLANKET = ("allow", "ask", "deny")  # OpenCode takes one of these in place of a mapping.


def faults_in_settings(dialect: Dialect, fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each key that the tool would reject or misread, with a message."""
    for key, value in fields.items():
        if dialect.keys and key not in dialect.keys:
            hint = suggest(key, dialect.keys) or " Remove it."
            yield key, f"{dialect.tool} rejects an agent with the unknown key {key!r}.{hint}"
        elif (kind := dialect.kinds.get(key)) and isinstance(value, str) and value not in _BLANKET:
            fix = "Write [a, b]." if kind is list else "Put a space after each colon."
            yield key, f"{key!r} is text, and {dialect.tool} needs {_KINDS[kind]}. {fix}"


def never_loaded(dialect: Dialect, path: str) -> str | None:
    """Say why the tool passes over a file at this path below its folder, if it does."""
    if dialect.subfolders != "skipped":
        return None
    if "/" in path:
        return f"{dialect.tool} reads no subfolder, so it never loads this file. Move it up."
    if path.startswith("_"):
        return f"{dialect.tool} never loads a file whose name starts with '_'. Rename it."
    return None


def unknown_inputs(dialect: Dialect, prose: str) -> list[str]:
    """Return each ``${WORD}`` for which the tool has no value, and on which it fails."""
    found = re.finditer(r"\$\{(\w+)\}", prose, re.ASCII) if dialect.inputs else ()
    return list(dict.fromkeys(each[0] for each in found if each[1] not in dialect.inputs))


def fails_on(dialect: Dialect, inputs: list[str]) -> str:
    return f"{dialect.tool} fails on every call of an agent that has {join_words(inputs)}"


def without_inputs(dialect: Dialect, prose: str) -> str:
    for found in unknown_inputs(dialect, prose):
        prose = prose.replace(found, f"${{ {found[2:-1]} }}")
    return prose


def too_long(dialect: Dialect, prose: str) -> str | None:
    if dialect.longest and len(prose) > dialect.longest:
        return (
            f"{dialect.tool} takes at most {dialect.longest:,} characters of prose, "
            "and this agent has more. Shorten it."
        )
    return None


def beyond_codex(text: str, file: str) -> Iterator[Problem]:
    """Warn of each block in an AGENTS.md that ends beyond what Codex reads."""
    if os.path.basename(file) in ("AGENTS.md", "AGENTS.override.md"):
        for block in addon.Block.all_in(text, file):
            if len(text[: block.end].encode("utf-8", "surrogateescape")) > CODEX_BYTES:
                message = (
                    f"Codex reads only the first {CODEX_BYTES >> 10} KiB of this file, and this "
                    "block ends after that. Move it to the top; it is updated where it stands."
                )
                yield Problem(file=file, line=block.line, message=message, code="over-limit")
