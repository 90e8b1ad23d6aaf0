"""What plugins and add-ons build on, beyond `habitus` itself. Importing this costs nothing more."""

from habitus._agent.readers import agent_files
from habitus._files.blocks import Block
from habitus._files.documents import dump_json, dump_yaml, parse_documents, read_documents
from habitus._files.structure import structure, unstructure
from habitus._files.text import cache_folder, read_text
from habitus._files.tree import Node
from habitus._files.writing import update_text, write_text
from habitus._files.yaml_editing import edit_yaml
from habitus._plugins.hooks import hookspec
from habitus._plugins.records import (
    Command,
    Format,
    Reader,
    VocabularyFormat,
    lazy_exports,
    missing_extra,
)
from habitus._problems import join_words, suggest, warn
from habitus._render.prompts import build_prompt
from habitus._render.recognition import is_prompt
from habitus._render.sections import Prompt
from habitus._render.text import markdown, prose
from habitus._vocabulary.catalog import catalog_or_default
from habitus._vocabulary.weights import show_weight

__all__ = [
    "Block",
    "Command",
    "Format",
    "Node",
    "Prompt",
    "Reader",
    "VocabularyFormat",
    "agent_files",
    "build_prompt",
    "cache_folder",
    "catalog_or_default",
    "dump_json",
    "dump_yaml",
    "edit_yaml",
    "hookspec",
    "is_prompt",
    "join_words",
    "lazy_exports",
    "markdown",
    "missing_extra",
    "parse_documents",
    "prose",
    "read_documents",
    "read_text",
    "show_weight",
    "structure",
    "suggest",
    "unstructure",
    "update_text",
    "warn",
    "write_text",
]
