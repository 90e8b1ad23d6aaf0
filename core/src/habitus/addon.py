"""What plugins and add-ons build on, beyond `habitus` itself. Importing this costs nothing more."""

from typing import TYPE_CHECKING

from habitus._agent.profiles import home_of
from habitus._agent.readers import agent_files
from habitus._agent.shipping import shipped_prompt
from habitus._agent.sources import split_source
from habitus._files.documents import dump_json, dump_yaml, parse_documents, read_documents
from habitus._files.fields import camel_case
from habitus._files.folding import fold_key, fold_word
from habitus._files.structure import structure, unstructure
from habitus._files.text import cache_folder, file_stem, read_text
from habitus._files.tree import Node
from habitus._plugins.hooks import hookspec
from habitus._plugins.records import (
    Command,
    Format,
    Reader,
    VocabularyFormat,
    lazy_exports,
    missing_extra,
)
from habitus._plugins.stdout import claim_stdout
from habitus._problems import Note, join_words, suggest, warn
from habitus._render.prompts import build_prompt
from habitus._render.sections import Prompt
from habitus._render.stated import SECTION_KEYS
from habitus._render.text import markdown, prose
from habitus._vocabulary.catalog import catalog_or_default, catalog_with
from habitus._vocabulary.channels import CHANNELS, Channel
from habitus._vocabulary.weights import ranked, show_weight

if TYPE_CHECKING:
    from habitus._builtin.card import CARD_EXTENSION
    from habitus._builtin.card.reading import is_card, read_card
    from habitus._builtin.markup.blocks import Block
    from habitus._builtin.markup.yaml_editing import edit_yaml
    from habitus._builtin.reminder.writing import reminder
    from habitus._builtin.suggesting.finding import terms_in
    from habitus._builtin.suggesting.phrasebook import Phrasebook, TermMatch
    from habitus._builtin.writing.files import keep_copy, update_text, write_text
    from habitus._builtin.writing.guessing import is_prompt
    from habitus._files.foreign import items_at, known_part, text_in
else:
    # Every run imports this module for the plugins' records, and rendering needs none of these.
    __getattr__ = lazy_exports(
        "habitus",
        {
            "_builtin.card": ("CARD_EXTENSION",),
            "_builtin.card.reading": ("is_card", "read_card"),
            "_builtin.reminder.writing": ("reminder",),
            "_builtin.markup.blocks": ("Block",),
            "_builtin.writing.files": ("keep_copy", "update_text", "write_text"),
            "_builtin.markup.yaml_editing": ("edit_yaml",),
            "_builtin.writing.guessing": ("is_prompt",),
            "_files.foreign": ("items_at", "known_part", "text_in"),
            "_builtin.suggesting.phrasebook": ("Phrasebook", "TermMatch"),
            "_builtin.suggesting.finding": ("terms_in",),
        },
    )

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "CARD_EXTENSION",
    "CHANNELS",
    "SECTION_KEYS",
    "Block",
    "Channel",
    "Command",
    "Format",
    "Node",
    "Note",
    "Phrasebook",
    "Prompt",
    "Reader",
    "TermMatch",
    "VocabularyFormat",
    "agent_files",
    "build_prompt",
    "cache_folder",
    "camel_case",
    "catalog_or_default",
    "catalog_with",
    "claim_stdout",
    "dump_json",
    "dump_yaml",
    "edit_yaml",
    "file_stem",
    "fold_key",
    "fold_word",
    "home_of",
    "hookspec",
    "is_card",
    "is_prompt",
    "items_at",
    "join_words",
    "keep_copy",
    "known_part",
    "lazy_exports",
    "markdown",
    "missing_extra",
    "parse_documents",
    "prose",
    "ranked",
    "read_card",
    "read_documents",
    "read_text",
    "reminder",
    "shipped_prompt",
    "show_weight",
    "split_source",
    "structure",
    "suggest",
    "terms_in",
    "text_in",
    "unstructure",
    "update_text",
    "warn",
    "write_text",
]
