"""Which of the core's extras has a word or a command. scripts/extras.py writes the data."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Literal

from habitus._files.folding import fold_word
from habitus._plugins.discovery import ADDON
from habitus._plugins.host import Host

DATA = Path(__file__).with_name("extras.json")


def absent_extra(kind: Literal["words", "commands"], name: str, host: Host) -> str | None:
    """Return a sentence on how to get a name back, if it is that of a plugin which isn't in use."""
    for extra, has in json.loads(DATA.read_text("utf-8")).items():
        if fold_word(name) not in has[kind].split():
            continue
        plugin = host.plugins.get(extra) or host.plugins.get(ADDON + extra)
        if plugin is None:
            return f'It comes with the extra {extra!r}. Run: pip install "habitus[{extra}]"'
        if not plugin.selected:
            return f"It comes with the plugin {extra!r}, which is installed but left out."
    return None
