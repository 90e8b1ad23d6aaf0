"""How terms are written in a command that a user is to copy."""

from __future__ import annotations

import collections
from collections.abc import Iterable

from habitus import Catalog, Term, Vocabulary
from habitus.addon import fold_word


def spellings(catalog: Catalog) -> dict[Term, str]:
    """Return each term's bare value, or its id if another term has that word too."""
    terms = [term for vocabulary in catalog.vocabularies for term in vocabulary.terms]
    uses = collections.Counter(word for term in terms for word in set(map(fold_word, term.words)))
    return {term: term.value if uses[fold_word(term.value)] == 1 else term.id for term in terms}


def own_file(vocabulary: Vocabulary, catalog: Catalog) -> str | None:
    """Return the path of a vocabulary that no plugin brings, and that commands must be given."""
    is_installed = any(plugin.name == vocabulary.plugin for plugin in catalog.plugins)
    return None if is_installed or not vocabulary.path else str(vocabulary.path)


def vocabulary_options(catalog: Catalog, terms: Iterable[Term]) -> list[str]:
    """Return a ``--vocabulary`` option for each of the user's own files that the terms are from."""
    used = (catalog.vocabulary(prefix) for prefix in dict.fromkeys(term.prefix for term in terms))
    paths = filter(None, (own_file(vocabulary, catalog) for vocabulary in used))
    return [word for path in paths for word in ("--vocabulary", path)]
