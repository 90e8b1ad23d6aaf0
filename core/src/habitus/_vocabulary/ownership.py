"""What the user is told of a word that is shared, deprecated, or lost with a failed plugin."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from habitus._files.folding import fold_word
from habitus._files.text import read_bytes, read_text
from habitus._plugins.discovery import Plugin
from habitus._plugins.host import Host
from habitus._problems import Findings, HabitusError, Note, Problem, join_words, quote
from habitus._vocabulary.index import Listing
from habitus._vocabulary.reading import own_words, parse_vocabulary
from habitus._vocabulary.terms import Term

_NAMING_LINE = re.compile(
    r"\b(?:uri|prefix|value|label|short|aliases|key|shorthands)[\"']?:[ \t]*"
    r"(\[[^\]\n]*|\{[^}\n]*|[^\n,}]+)"
)


class Claim(NamedTuple):
    """The terms that a word names in one field.

    Attributes:
        owners: Those with the best claim. Two make the word ambiguous, unless they come to the
            same term once the replaced ones are followed.
        rivals: Those of other vocabularies, which lost.
        settled: Whether the descriptor named the owner's vocabulary.
    """

    owners: list[Term]
    rivals: list[Term]
    settled: bool = False


def shared_word(
    word: str, term: Term, rivals: Sequence[Term], *, settled: bool, axis: str | None = None
) -> Problem:
    """Return the warning for a word that went to `term`, though it names `rivals` too.

    `axis` is given for a value that was derived, and so can't be written with a prefix.
    """
    others = join_words(rival.id for rival in rivals)
    subject = f"the derived value {quote(word)}" if axis else quote(word)
    message = f"{subject} means {term.id} here, but it also names {others}."
    if not settled and axis:
        message += f" To choose, write 'axisVocabularies: {{{axis}: {rivals[0].prefix}}}'."
    elif not settled:
        message += " Write the one that you mean with its prefix."
    kind = Note if settled else Problem
    return kind(message=message, code="shared-word", data={"word": word, "term": term.id})


def shared_axis(key: str, listings: Sequence[Listing], label: str) -> Problem:
    """Return the warning for an axis that several vocabularies declare; the first owns it."""
    message = (
        f"{join_words(listing.prefix for listing in listings)} each declare the axis {quote(key)}, "
        f"so their values share one axis, with {listings[0].prefix}'s label {quote(label)}. "
        "Give one of them another key, or declare the axis only once."
    )
    return Problem(message=message, code="shared-axis", data={"axis": key})


def deprecation(term: Term, successor: Term) -> Problem:
    """Return the warning for a deprecated term, which now stands for `successor`."""
    if successor is not term:
        advice = f"{successor.id} is used in its place. Write that instead."
    elif term.replaced_by:
        advice = f"Its replacement {quote(term.replaced_by)} can't be used: it is not installed."
    else:
        advice = "It still works, but a later version of its vocabulary may remove it."
    return Problem(
        message=f"{term.id} is deprecated. {advice}", code="deprecated-term", data={"term": term.id}
    )


def lost_words(plugin: Plugin, host: Host) -> set[str]:
    """Return the folded words that a failed plugin's files seem to define.

    This lets a descriptor that names such a word fail, where it would otherwise pass as free text
    and give a thinner prompt. A file that doesn't parse is read line by line.
    """
    paths = set(plugin.files)
    if not paths and (folder := plugin.folder):
        paths = {*folder.rglob("*.y*ml"), *folder.glob("*.ttl"), *folder.glob("*.json*")}
    words: set[str] = set()
    for path in paths:
        with contextlib.suppress(HabitusError, ValueError):
            for found in _NAMING_LINE.findall(read_text(path)):
                parts = re.split("[][{,:]", found) if found[0] in "[{" else [found.split(" #")[0]]
                words.update(part.strip("\"' ") for part in parts)
            if vocabulary := parse_vocabulary(read_bytes(path), str(path), Findings(), host):
                words.update(own_words(vocabulary), vocabulary.shorthands)
                words.update([vocabulary.prefix, vocabulary.uri], (a.key for a in vocabulary.axes))
    return {fold_word(word) for word in words} - {""}
