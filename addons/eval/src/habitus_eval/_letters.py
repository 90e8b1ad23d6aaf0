"""Comparing column names, options and speakers, which people punctuate freely."""

from habitus.addon import fold_key


def letters_of(text: str) -> str:
    """Fold text as a key is folded, and drop its punctuation too."""
    return "".join(filter(str.isalnum, fold_key(text)))
