"""Rendered agents as files in a folder, and never outside it."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from habitus._files.documents import dump_json
from habitus._files.text import read_bytes, refusal
from habitus._problems import HabitusError, quote
from habitus._render.formats import Writer
from habitus._render.sections import Prompt


def join_texts(texts: Sequence[str], suffix: str, is_list: bool) -> str:
    """Return several agents' texts as one; JSON becomes a list whenever the source is one."""
    if suffix == ".json" and is_list:
        return dump_json([json.loads(text) for text in texts])
    return "\n".join(texts)


def plan_files(
    writer: Writer, prompts: Sequence[Prompt], out: str, is_list: bool
) -> dict[Path, str]:
    """Return what to write. `out` is a folder, or one file if it ends like the format's."""
    suffix = writer.format.suffix
    single = out.lower().endswith(suffix) and not os.path.isdir(out)

    def place(name: str) -> Path:
        path = Path(out, name)
        if not single and not path.resolve().is_relative_to(Path(out).resolve()):
            raise HabitusError(f"{quote(name)} would be written outside {out}.")
        return Path(out) if single else path

    if writer.format.files:
        files = writer.lay_out(prompts, lambda name: existing_text(place(name)))
    elif single:
        files = {out: join_texts([writer.write(prompt) for prompt in prompts], suffix, is_list)}
    else:
        files = {name + suffix: writer.write(p) for name, p in _names(prompts).items()}
    if single and len(files) > 1:
        raise HabitusError(f"{writer.format.name} writes one file per agent; give --out a folder.")
    return {place(name): text for name, text in files.items()}


def existing_text(path: Path) -> str | None:
    """Return a file's text with its line ends as they are, or None if there is no such file."""
    if not path.is_file():
        return None
    data = read_bytes(path)
    if b"\0" in data[:4]:
        raise refusal(path, "the file to update is not UTF-8. Save it as UTF-8.")
    return data.decode("utf-8", "surrogateescape")


def _names(prompts: Sequence[Prompt]) -> dict[str, Prompt]:
    shared = Counter(prompt.agent.id for prompt in prompts)
    taken: dict[str, tuple[str, Prompt]] = {}
    for prompt in prompts:
        agent = prompt.agent
        wanted = agent.id if shared[agent.id] == 1 else f"{agent.descriptor.tenancy_id}.{agent.id}"
        name = re.sub(r"[^\w.-]+", "-", wanted).strip(".-")[:60] or "agent"
        _, first = taken.setdefault(name.casefold(), (name, prompt))
        if first is not prompt:
            message = (
                f"{quote(first.agent.id)} and {quote(agent.id)} would share the file {name!r}."
            )
            raise HabitusError(agent.descriptor.problem(f"{message} Rename one.", ("agentId",)))
    return dict(taken.values())
