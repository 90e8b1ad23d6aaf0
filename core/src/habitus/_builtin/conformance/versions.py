"""What changed between two versions of a vocabulary, and whether descriptors would break."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

import attrs

from habitus import Catalog, HabitusError, Term, Vocabulary
from habitus._kernel import (
    Findings,
    Lookup,
    StrPath,
    field_of,
    holds_translation,
    host_of,
    implied_behavior,
    listing_of,
    lookup_of,
    parse_tree,
    quote,
    read_bytes,
    same_field,
    structure_vocabulary,
)
from habitus.addon import (
    CHANNELS,
    camel_case,
    catalog_or_default,
    fold_key,
    fold_word,
    join_words,
    suggest,
)

_WORDING = ("name", "noun", "description", "neutral", "section", "questionnaires", "texts")
_SETTING = [name for name, channel in CHANNELS.items() if channel.axes == "sets"]
_NOT_CONTENT = ("value", "uri", "prefix", "channel", "axis", "deprecated", "replaced_by")


@attrs.frozen
class VocabularyChange:
    """One difference between two versions of a vocabulary.

    Attributes:
        kind: ``added``, ``removed``, ``renamed``, ``replaced``, ``deprecated`` or ``changed``.
        subject: A term's value, or a key of the file, such as ``prefix`` or ``shorthands.hat``.
        message: What changed and, for a break, how to avoid it.
        breaks: Whether a descriptor for the old version could fail, or name another term.
    """

    kind: str
    subject: str
    message: str
    breaks: bool = False

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return attrs.asdict(self)


def diff_vocabularies(
    old: StrPath | Vocabulary, new: StrPath | Vocabulary, *, catalog: Catalog | None = None
) -> list[VocabularyChange]:
    """Return what changed from `old` to `new`, the breaks first.

    Each is a file, a `Vocabulary`, or the prefix or URI of one in the catalogue. A plugin's code is
    not compared. These changes can break a descriptor:

    - removing a term, an axis or a shorthand, or moving a value to another axis;
    - dropping a label, short form or alias, or giving it to another term;
    - changing the URI, the prefix, the channel, a term's own URI, or what a shorthand takes;
    - where there are scores, changing the scale, or a facet's name or poles;
    - making an existing term give way, or a profile term expand.

    New sentences, keywords and projections break nothing, and are listed all the same.
    """
    catalog = catalog_or_default(catalog)
    before, after = (_vocabulary(version, catalog) for version in (old, new))
    terms = _Terms(_Version(before, after, catalog), _Version(after, before, catalog))
    changes = [*_names(before, after), *_keys(before, after), *terms.changes()]
    return sorted(changes, key=lambda change: not change.breaks)


def _vocabulary(source: StrPath | Vocabulary, catalog: Catalog) -> Vocabulary:
    if isinstance(source, Vocabulary):
        return source
    name, lookup = os.fspath(source), lookup_of(catalog)
    if not os.path.isfile(name) and (listing := lookup.listing(name)):
        return listing.vocabulary
    if not os.path.exists(name):
        hint = suggest(name, [listing.prefix for listing in lookup.listings])
        raise HabitusError(f"{quote(name)} is no file or vocabulary.{hint}", code="not-found")
    findings = Findings()
    node = parse_tree(read_bytes(name), name, findings, host_of(catalog))
    if holds_translation(node):
        message = "this is a translation, and only vocabularies can be compared."
        raise HabitusError(node.problem(message, code="bad-vocabulary"))
    vocabulary = structure_vocabulary(node, findings)
    findings.raise_all()
    assert vocabulary is not None
    return vocabulary


class _Version:
    """One version among the catalogue's other vocabularies. The two can't share a catalogue."""

    def __init__(self, vocabulary: Vocabulary, other: Vocabulary, catalog: Catalog) -> None:
        self.vocabulary = vocabulary
        installed = lookup_of(catalog)
        # A vocabulary that has only the prefix of the other version is a stranger, and stays.
        twins = {installed.listing(name) for name in (vocabulary.prefix, vocabulary.uri, other.uri)}
        rest = [listing for listing in installed.listings if listing not in twins]
        self._lookup = Lookup([listing_of(vocabulary), *rest], host_of(catalog))

    def term(self, word: str, like: Term) -> Term | None:
        """Return the one term that a word of this vocabulary stands for in the field of `like`."""
        word = f"{self.vocabulary.prefix}:{word}"
        found = self._lookup.matches(word, (like.channel,), like.axis, None)
        return found[0] if len(found) == 1 else None

    def term_at(self, uri: str) -> Term | None:
        found = self._lookup.matches(uri, None, None, None)
        return found[0] if len(found) == 1 else None


def _names(old: Vocabulary, new: Vocabulary) -> Iterator[VocabularyChange]:
    for key, effect in (
        ("uri", "descriptors and registries that hold the old URI lose their terms"),
        ("prefix", f"descriptors that write {old.prefix}:TERM fail"),
        ("channel", "its terms belong in another field"),
    ):
        before, after = getattr(old, key), getattr(new, key)
        if fold_word(before.removesuffix("#")) != fold_word(after.removesuffix("#")):
            moved = key != "channel" or any(not term.axis for term in old.all_terms)
            message = f"{quote(before)} is now {quote(after)}" + f", so {effect}" * moved
            yield VocabularyChange("changed", key, f"{message}.", moved)
    if old.version != new.version:
        message = f"{quote(old.version)} is now {quote(new.version)}."
        yield VocabularyChange("changed", "version", message)
    for key in _WORDING:
        if getattr(old, key) != getattr(new, key):
            yield VocabularyChange("changed", key, "it differs.")


def _keys(old: Vocabulary, new: Vocabulary) -> Iterator[VocabularyChange]:
    """Compare the keys that descriptors write: axes, shorthands, and the facets of scores."""
    scored = "scores" in old.shorthands.values()
    tables: list[tuple[str, list[Any], bool, bool]] = [
        ("axes", [{axis.key: axis.label for axis in v.axes} for v in (old, new)], True, False),
        ("shorthands", [old.shorthands, new.shorthands], True, True),
        ("facets", [old.facets, new.facets], scored, scored),
    ]
    for table, versions, key_is_written, value_matters in tables:
        before, after = ({fold_key(k): (k, v) for k, v in each.items()} for each in versions)
        for folded, (key, value) in (after | before).items():
            subject = f"{table}.{key}"
            if folded not in before:
                yield VocabularyChange("added", subject, "it is new.")
            elif folded not in after:
                effect = ", so descriptors that write this key fail" * key_is_written
                yield VocabularyChange("removed", subject, f"it is gone{effect}.", key_is_written)
            elif value != (now := after[folded][1]):
                message = f"{_shown(value)} is now {_shown(now)}."
                yield VocabularyChange("changed", subject, message, value_matters)
    scales = [vocabulary.scale or (0, 1) for vocabulary in (old, new)]
    if scales[0] != scales[1]:
        was, now = (f"{low:g} to {high:g}" for low, high in scales)
        effect = ", so stated scores fail or mean something else" * scored
        yield VocabularyChange("changed", "scale", f"{was} is now {now}{effect}.", scored)


def _shown(value: str | tuple[str, ...]) -> str:
    return quote(value) if isinstance(value, str) else f"[{', '.join(value)}]"


class _Terms:
    """Compares terms by looking up the old version's words in both versions."""

    def __init__(self, old: _Version, new: _Version) -> None:
        self._old, self._new = old, new
        self._entries = {fold_word(term.value): term for term in new.vocabulary.all_terms}
        known = {fold_word(term.value) for term in old.vocabulary.all_terms}
        self._added = [term for value, term in self._entries.items() if value not in known]
        self._by_behavior = {term.behavior: term for term in self._added if term.behavior}

    def changes(self) -> Iterator[VocabularyChange]:
        for term in self._old.vocabulary.all_terms:
            yield from self._of(term)
        for term in self._added:
            yield VocabularyChange("added", term.value, "it is new.")

    def _of(self, term: Term) -> Iterator[VocabularyChange]:
        value = term.value
        entry, now = self._entries.get(fold_word(value)), self._new.term(value, term)
        if entry and not same_field(term, entry):
            if term.axis or entry.axis:  # Otherwise the channel has changed, which is said once.
                message = f"it has moved from '{field_of(term)}' to '{field_of(entry)}'."
                yield VocabularyChange("changed", value, message, True)
            return
        if now is None:
            yield VocabularyChange("removed", value, f"it is gone. {self._remedy(term)}", True)
            return
        if entry is None:
            yield VocabularyChange("renamed", value, f"the word now names {now.id}.")
        elif entry.replaced_by and entry.replaced_by != term.replaced_by:
            yield VocabularyChange("replaced", value, f"it is replaced by {entry.replaced_by}.")
        elif entry.deprecated and not term.deprecated:
            yield VocabularyChange("deprecated", value, "it still loads, with a warning.")
        elif term.deprecated and (term.replaced_by, True) != (entry.replaced_by, entry.deprecated):
            yield VocabularyChange("changed", value, "it is in use again.")
        if entry and not entry.replaced_by and (fields := _differing(term, entry)):
            verb = "differs" if len(fields) == 1 else "differ"
            yield VocabularyChange("changed", value, f"its {join_words(fields)} {verb}.")
        yield from self._breaks(term, now)

    def _breaks(self, term: Term, now: Term) -> Iterator[VocabularyChange]:
        """Yield what would break although the term's value still stands for `now`."""
        was = self._old.term(term.value, term) or term
        messages = []
        for word in {fold_word(word): word for word in reversed(term.words)}.values():
            if self._old.term(word, term) == was and (found := self._new.term(word, term)) != now:
                fate = f"now names {found.id}" if found else "no longer names it"
                remedy = "Give the other term another word" if found else "Keep it under 'aliases'"
                messages.append(f"{quote(word)} {fate}. {remedy}.")
        # A change of the vocabulary's own URI is said once, and not for every term.
        same_uri = self._old.vocabulary.uri == self._new.vocabulary.uri
        if same_uri and self._new.term_at(term.uri) != now:
            messages.append(f"its URI <{term.uri}> no longer names it. Keep that as its 'uri'.")
        if now.expands_to and not was.expands_to and now.channel in _SETTING:
            messages.append(
                "it now expands, so it needs a weight beside the terms that it blends with."
            )
        if now.gives_way and not was.gives_way:
            messages.append("it now gives way, so its bare words may go to another term or a file.")
        for message in messages:
            yield VocabularyChange("changed", term.value, message, True)

    def _remedy(self, term: Term) -> str:
        if twin := self._by_behavior.get(term.behavior):
            return f"If it is now {twin.value!r}, keep it with 'replacedBy: {twin.value}'."
        return "Keep it with 'deprecated: true', or with 'replacedBy' and another term."


def _differing(old: Term, new: Term) -> list[str]:
    names = [field.name for field in attrs.fields(Term) if field.name not in _NOT_CONTENT]
    differing = [name for name in names if getattr(old, name) != getattr(new, name)]
    # A behaviour that is only implied follows the habits or the description.
    implied = all(term.behavior == implied_behavior(term) for term in (old, new))
    return [camel_case(name) for name in differing if not (implied and name == "behavior")]
