"""Values as the YAML that goes into a file which is being edited."""

from __future__ import annotations

import io
import re
import textwrap
from collections.abc import Mapping
from typing import Any

from habitus._files.documents import dump_yaml
from habitus._files.tree import looks_typed

# What a literal block can't hold: control characters, and the line ends that are not LF.
_NEEDS_QUOTES = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NO_KEYWORD = "(?!(?i:y|n|yes|no|on|off|true|false|null)$)"
_PLAIN_KEY = re.compile(rf"{_NO_KEYWORD}[A-Za-z_][\w-]{{0,99}}")
_PLAIN_TEXT = re.compile(rf"{_NO_KEYWORD}[A-Za-z][\w .,()-]*(?<! )")


def one_line(data: Any) -> str:
    """Return a value in flow style, with all of its text quoted."""
    from ruamel.yaml import YAML
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    def quoted(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {
                key if _PLAIN_KEY.fullmatch(key) else quoted(key): quoted(v)
                for key, v in value.items()
            }
        if isinstance(value, list):
            return [quoted(item) for item in value]
        return DoubleQuotedScalarString(value) if isinstance(value, str) else value

    writer, stream = YAML(), io.StringIO()
    writer.default_flow_style, writer.width = True, 1 << 30
    writer.representer.ignore_aliases = lambda data: True
    writer.dump({"k": quoted(data)}, stream)
    return stream.getvalue().strip().removeprefix("{k:").removesuffix("}").strip()


def block_style(data: Any, indent: str, literal: bool) -> str:
    """Return a mapping or list as lines. With `literal`, text of several lines is a ``|`` block.

    `dump_yaml` would quote a whole briefing for a space at a line's end, and is slow on long text.
    """
    if not (isinstance(data, Mapping) and data):
        text = dump_yaml(data) if literal else "".join(f"- {one_line(item)}\n" for item in data)
        return textwrap.indent(text, indent, lambda line: line != "\n")
    parts = []
    for key, value in data.items():
        start = indent + (key if _PLAIN_KEY.fullmatch(key) else one_line(key))
        if isinstance(value, Mapping | list) and value:
            parts.append(f"{start}:\n{block_style(value, indent + '  ', literal)}")
        elif literal and isinstance(value, str) and _fits_a_block(value):
            header = "|" + "2" * value[0].isspace() + _chomping(value)
            lines = (line and f"{indent}  {line}" for line in value.removesuffix("\n").split("\n"))
            parts.append(f"{start}: {header}\n" + "\n".join(lines) + "\n")
        elif isinstance(value, bool):
            parts.append(f"{start}: {str(value).lower()}\n")
        elif isinstance(value, str) and _PLAIN_TEXT.fullmatch(value):
            parts.append(f"{start}: {value}\n")
        elif isinstance(value, str) and ("\n" in value or looks_typed(value)):
            parts.append(f"{start}: {one_line(value)}\n")
        else:
            parts.append(start + dump_yaml({"k": value})[1:])
    return "".join(parts)


def _fits_a_block(text: str) -> bool:
    return "\n" in text and not text.isspace() and not _NEEDS_QUOTES.search(text)


def _chomping(text: str) -> str:
    """Return the sign that tells how many line ends a block's text has at its end."""
    return "+" if text.endswith("\n\n") else "" if text.endswith("\n") else "-"
