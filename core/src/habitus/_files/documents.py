"""Choosing the parser for a file, and writing data back as text."""

from __future__ import annotations

import json
import os
from typing import Any

import yaml

from habitus._files.text import StrPath, read_text
from habitus._files.tree import Node
from habitus._files.yaml_tree import parse_yaml

SUFFIXES = (".yaml", ".yml", ".json", ".toml")


def parse_documents(text: str, file: str) -> list[Node]:
    """Parse JSON or TOML if `file` ends that way, else YAML. Empty documents are left out."""
    if file.lower().endswith(".json"):
        from habitus._files.json_tree import parse_json

        nodes = parse_json(text, file)
    elif file.lower().endswith(".toml"):
        from habitus._files.toml_tree import parse_toml

        nodes = parse_toml(text, file)
    else:
        nodes = parse_yaml(text, file)
    return [node for node in nodes if node.data is not None]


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
        return dumper.represent_scalar("tag:yaml.org,2002:str", value, style=style)

    Dumper.add_representer(str, text)
    Dumper.add_multi_representer(dict, yaml.SafeDumper.represent_dict)
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)
