"""Putting the atlas's styles, script and data into one file."""

from __future__ import annotations

import base64
import hashlib
import json
from pathlib import Path
from string import Template
from typing import Any

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = (
    *("dom", "address", "catalog", "english", "suggest", "builder"),
    *("matrix", "pairs", "graph", "terms", "agents", "main"),
)


def page(data: dict[str, Any]) -> str:
    """Return the page. Its policy lets its own style and script run, and allows no request."""
    style = _read("atlas.css")
    script = '"use strict";\n' + "\n".join(_read(f"{name}.js") for name in _SCRIPTS)
    return Template(_read("page.html")).substitute(
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        # Without a "<", no label can end the element that holds the data.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def is_atlas(text: str) -> bool:
    """Say whether a file's text is an atlas, as a page or as JSON."""
    if text.startswith("<!doctype html>"):
        return "<title>Habitus atlas</title>" in text
    return text.startswith('{\n  "formatVersion"') and '\n  "matrices": {' in text


def _read(name: str) -> str:
    return (_ASSETS / name).read_text("utf-8")


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
