"""The built-in plugins' front door: all that they use of the kernel beyond its public modules.

Prefer `habitus`, `habitus.addon` and `habitus.cli`, which any plugin has. import-linter refuses
every other way in.
"""

# ruff: noqa: F401

from typing import TYPE_CHECKING

from habitus._agent.composition import find_part
from habitus._agent.derivation import table_of
from habitus._agent.descriptor import origin_of
from habitus._agent.drafts import Lineage
from habitus._agent.field_checks import MAX_BRIEFING
from habitus._agent.profiles import Share
from habitus._agent.readers import Readers, files_below
from habitus._agent.resolved import JSON_PLACES, AxisValue, Tension, WeightedTerm
from habitus._agent.scores import score_mentions
from habitus._arguments import ChoiceError, expect
from habitus._files.documents import SUFFIXES
from habitus._files.fields import fields_of
from habitus._files.text import DRAFTS, StrPath, decode, read_bytes, refusal, replace_file
from habitus._files.tree import FieldPath, Items, looks_typed
from habitus._files.values import FreeForm, FreeValue, Weights, given_twice
from habitus._frozen import FrozenMap
from habitus._plugins.discovery import Plugin, find_plugins
from habitus._plugins.guard import describe_error
from habitus._plugins.host import Host, hook_failure
from habitus._plugins.offers import Offer, readers_for
from habitus._plugins.records import json_fields, lazy_exports, list_of, text_fields
from habitus._problems import Findings, as_one, edit_distance, likely, nearest, quote
from habitus._render.concepts import capability_label, concept_named
from habitus._render.formats import Writer
from habitus._render.joining import blamed_agents, one_text, without_clashes
from habitus._render.prompts import assemble
from habitus._render.sections import Yielded
from habitus._render.stances import sides_of
from habitus._render.stated import CORE_SECTIONS, NAME, PRECEDENCE
from habitus._render.text import markdown_section
from habitus._render.words import ENGLISH, Words, words_of
from habitus._vocabulary.catalog import contents_of, host_of, lookup_of, projector_of
from habitus._vocabulary.channels import FACETED
from habitus._vocabulary.computing import HOOK
from habitus._vocabulary.index import listing_of
from habitus._vocabulary.loading import paths_in, vocabularies_in_environment
from habitus._vocabulary.lookup import Lookup, field_of, meant, misplaced
from habitus._vocabulary.ownership import lost_words
from habitus._vocabulary.poles import implied_scores
from habitus._vocabulary.projection import Projection, Projector
from habitus._vocabulary.reading import (
    is_uri,
    parse_tree,
    same_field,
    structure_vocabulary,
    wrong_replacement,
)
from habitus._vocabulary.terms import STANDARD_AXES, implied_behavior, sentences_of
from habitus._vocabulary.translations import holds_translation, language_tag, read_translation
from habitus._vocabulary.weights import PLACES

if TYPE_CHECKING:
    from habitus._cli.inventory import RECORD_HOOKS, refusals
    from habitus._cli.output import echo_csv
    from habitus._cli.selection import complete_terms
    from habitus._cli.session import session
    from habitus._render.translating import (
        TranslatedCatalog,
        catalog_in,
        target_of,
        translations_in,
    )
    from habitus._render.untranslated import check_translation
else:
    # A program that only writes a card or a reminder needs neither click nor translations.
    __getattr__ = lazy_exports(
        "habitus",
        {
            "_cli.inventory": ("RECORD_HOOKS", "refusals"),
            "_cli.output": ("echo_csv",),
            "_cli.selection": ("complete_terms",),
            "_cli.session": ("session",),
            "_render.translating": (
                "TranslatedCatalog",
                "catalog_in",
                "target_of",
                "translations_in",
            ),
            "_render.untranslated": ("check_translation",),
        },
    )
