"""Choosing the parser for a file, and writing data back as text."""

from __future__ import annotations

import itertools
import json
import os
import re
from typing import Any

import yaml

from habitus._files.text import StrPath, read_text, refusal
from habitus._files.tree import Node, looks_typed
from habitus._files.yaml_tree import parse_yaml
from habitus._problems import HabitusError, Problem

SUFFIXES = (".yaml", ".yml", ".json", ".toml")

_PASTED = (
    (r"(?m)^```", "this line is a Markdown fence. Remove the lines of ``` around the content."),
    (r"[:=]\xa0|\xa0=", "this line has a no-break space beside its key. Use a plain space."),
)


def parse_documents(text: str, file: str) -> list[Node]:
    """Parse JSON or TOML if `file` ends that way, else YAML. Empty documents are left out."""
    try:
        return [node for node in _parse(text, file) if node.data is not None]
    except HabitusError as error:
        raise _pasted(text, error.problems[0]) or error from None


def _parse(text: str, file: str) -> list[Node]:
    if file.lower().endswith(".json"):
        from habitus._files.json_tree import parse_json

        return parse_json(text, file)
    if file.lower().endswith(".toml"):
        from habitus._files.toml_tree import parse_toml

        return parse_toml(text, file)
    return parse_yaml(text, file)


def _pasted(text: str, problem: Problem) -> HabitusError | None:
    """Blame a syntax error on what pasting from a page leaves behind, if that is close by."""
    if problem.code != "syntax":
        return None
    for pattern, cause in _PASTED:
        for found in itertools.islice(re.finditer(pattern, text), 20):
            line = text.count("\n", 0, found.start()) + 1
            if (problem.line or 1) - line in (0, 1):
                return refusal(problem.file or "", cause, line, code="syntax")
    return None


def read_documents(path: StrPath) -> list[Node]:
    """Read a YAML, JSON or TOML file, within the limits on size, nesting and aliases."""
    return parse_documents(read_text(path), os.fspath(path))


def dump_json(data: Any) -> str:
    """Return indented JSON that ends in a newline."""
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def dump_yaml(data: Any) -> str:
    """Return YAML in the order given, with no wrapped lines and long text as blocks."""

    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: Any) -> bool:
            return True

    def text(dumper: yaml.SafeDumper, value: str) -> yaml.ScalarNode:
        # Only a double-quoted scalar keeps the line breaks that Unicode adds.
        exotic = any(mark in value for mark in "\x85\u2028\u2029")
        style = '"' if exotic else "|" if "\n" in value else None
        if looks_typed(value):  # PyYAML would leave 1e3 bare, which is a number in YAML 1.2.
            style = "'"
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style=style)

    Dumper.add_representer(str, text)
    Dumper.add_multi_representer(dict, yaml.SafeDumper.represent_dict)
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)
