"""Which term each of a descriptor's words meant when it was stored.

A descriptor is stored as its author wrote it, and the vocabularies may change afterwards. So a
record of its words is stored beside it, and is compared with the catalogue whenever it is read.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import attrs

from habitus import Catalog, Descriptor, HabitusError, Term, Weighted
from habitus.addon import CHANNELS, fold_key, fold_word

from ._records import Stored, damaged, decode

_CHANNELS = (*CHANNELS, "concept")


class Word(NamedTuple):
    """A word of a descriptor, with all that its look-up depends on.

    Attributes:
        field: A channel, ``slot``, ``disposition.AXIS`` or ``shorthand.KEY``.
        text: The word as it was written.
        prefer: The vocabulary that the descriptor names for that field, or nothing.
    """

    field: str
    text: str
    prefer: str

    @property
    def may_be_text(self) -> bool:
        """Whether the agent still loads if the word names no term."""
        return self.field.partition(".")[0] in ("slot", "disposition", "concept")


class Meant(NamedTuple):
    """A term's URI, which identifies it, and its id at the time. Free text has neither."""

    uri: str = ""
    id: str = ""


def meanings_of(descriptor: Descriptor, catalog: Catalog, *, free_text: bool = True) -> str:
    """Return the record of what a descriptor's words mean now.

    Without `free_text`, a word that names no term is left out, as its plugin may just be missing.
    """
    record = {}
    for word in _words(descriptor, catalog):
        if term := _find(word, catalog):
            record[word] = Meant(term.uri, term.id)
        elif free_text and word.field != "concept":
            # Capabilities are exempt: a scheme of concepts is there to be added to them later.
            record[word] = Meant()
    return _write(record)


def carried_over(old: str | None, descriptor: Descriptor, catalog: Catalog) -> str:
    """Return the record for an evolved descriptor. The words that it kept keep their entries."""
    record = _read(meanings_of(descriptor, catalog, free_text=False))
    kept = set(_words(descriptor, catalog))
    return _write(record | {word: meant for word, meant in _read(old).items() if word in kept})


def completed(old: str | None, new: str) -> str:
    """Return two records of one descriptor, which agree where they meet, as one."""
    return _write(_read(old) | _read(new))


def read_stored(text: str | None, meanings: str | None, agent_id: str, catalog: Catalog) -> Stored:
    """Return a stored descriptor, in which no word has gone over to another term."""
    descriptor = decode(text or "", agent_id)
    try:
        spellings, losses, doubts = _compare(meanings, catalog)
    except (ValueError, TypeError) as error:
        raise damaged(agent_id, error) from None
    if spellings:
        descriptor = _respelt(descriptor, spellings, catalog)
    return Stored(descriptor, losses, doubts)


def has_shifted(meanings: str | None, catalog: Catalog) -> bool:
    """Say whether any recorded word, if it were looked up anew, would mean something else."""
    try:
        return any(_compare(meanings, catalog))
    except (ValueError, TypeError):
        return True


# Cached, as each read of an agent would look up all its words again.
@functools.lru_cache(maxsize=1024)
def _compare(
    meanings: str | None, catalog: Catalog
) -> tuple[Mapping[Word, str], tuple[str, ...], tuple[str, ...]]:
    """Return the spellings that keep words' meanings, and the `losses` and `doubts` of `Stored`."""
    spellings: dict[Word, str] = {}
    losses: list[str] = []
    doubts: list[str] = []
    for word, meant in _read(meanings).items():
        now = _find(word, catalog)
        then = _find(word._replace(text=meant.uri), catalog) if meant.uri else None
        if now == then and (now or not meant.uri):
            continue
        was = f"{word.text!r} was {meant.id or 'free text'} when this agent was stored"
        if then and word.field != "concept":
            spellings[word] = then.id
        elif now is None:
            if word.field != "concept":
                lost = f"{meant.id} is" if ":" in word.text else f"{was}, and that term is"
                is_there = any(meant.uri.startswith(f"{v.uri}#") for v in catalog.vocabularies)
                why = "its vocabulary no longer has it" if is_there else "a plugin may be missing"
                message = f"{lost} lost; {why}."
                (doubts if word.may_be_text else losses).append(message)
        elif not meant.uri or word.field == "concept":
            doubts.append(f"{was}, and is now {now.id}. Add the agent again to accept that.")
        else:
            taken = _find(word._replace(text=meant.id), catalog)  # Its prefix may be another's.
            spellings[word] = meant.uri if taken else meant.id
            losses.append(
                f"{was}, and that term is lost. The word now names {now.id}, which is not used. "
                "Bring the term back, or add the agent again with the term that you mean."
            )
    return spellings, tuple(losses), tuple(doubts)


def _find(word: Word, catalog: Catalog) -> Term | None:
    find = functools.partial(catalog.find, word.text, prefer=word.prefer or None)
    try:
        if word.field == "slot":
            return find(channel="role") or (find(channel="concept") if ":" in word.text else None)
        if word.field.startswith("shorthand."):
            return find(channel="profile")
        if word.field in _CHANNELS:
            return find(channel=word.field)  # type: ignore[arg-type]
        return find(axis=word.field.removeprefix("disposition."))
    except HabitusError:  # It has become ambiguous.
        return None


def _words(descriptor: Descriptor, catalog: Catalog) -> Iterator[Word]:
    axes = {fold_key(axis) for axis in catalog.axes}
    if descriptor.slot:
        yield _slot(descriptor)
    for field, entries, prefer in _lists(descriptor, catalog):
        if field in _CHANNELS or fold_key(field.removeprefix("disposition.")) in axes:
            yield from (Word(field, entry.term, prefer or "") for entry in entries)
        elif owner := _term_shorthands(catalog).get(fold_key(key := field.partition(".")[2])):
            yield from (Word(f"shorthand.{key}", entry.term, owner) for entry in entries)
    for capability in descriptor.capabilities:
        yield Word("concept", capability.name, capability.capability_vocabulary or "")
        for domain in (*capability.epistemic_domains, *capability.excluded_domains):
            yield Word("concept", domain, descriptor.domain_vocabulary or "")


def _term_shorthands(catalog: Catalog) -> dict[str, str]:
    """Return the URI of the vocabulary of each shorthand that takes terms, by its folded key."""
    return {
        fold_key(key): vocabulary.uri
        for vocabulary in catalog.vocabularies
        for key, kind in vocabulary.shorthands.items()
        if kind == "term"
    }


def _vocabularies_keys(catalog: Catalog) -> set[str]:
    shorthands = (key for vocabulary in catalog.vocabularies for key in vocabulary.shorthands)
    return {fold_key(key) for key in (*catalog.axes, *shorthands)}


def _slot(descriptor: Descriptor) -> Word:
    return Word("slot", descriptor.slot or "", descriptor.slot_vocabulary or "")


def _lists(
    descriptor: Descriptor, catalog: Catalog
) -> Iterator[tuple[str, tuple[Weighted, ...], str | None]]:
    named = {fold_key(axis): name for axis, name in descriptor.axis_vocabularies.items()}
    for name, channel in CHANNELS.items():
        key, entries = channel.keys[-1], channel.written(descriptor)
        # A vocabulary that had the key as an axis or a shorthand before the channel did keeps it.
        if entries and channel.keys[1:] and key in _vocabularies_keys(catalog):
            yield f"disposition.{key}", entries, named.get(key)
        else:
            yield name, entries, channel.preferred(descriptor)
    for key, entries in descriptor.disposition.values.items():
        yield f"disposition.{key}", entries, named.get(fold_key(key))


def _respelt(descriptor: Descriptor, spellings: Mapping[Word, str], catalog: Catalog) -> Descriptor:
    # In a descriptor, axes and shorthands are both keys of the disposition.
    by_place = {
        (word.field.replace("shorthand.", "disposition.", 1), word.text): spelling
        for word, spelling in spellings.items()
    }
    lists = [
        tuple(attrs.evolve(e, term=by_place.get((field, e.term), e.term)) for e in entries)
        for field, entries, _ in _lists(descriptor, catalog)
    ]
    for channel in CHANNELS.values():
        descriptor = channel.rewritten(descriptor, lists.pop(0))
    stated = dict(zip(descriptor.disposition.values, lists, strict=True))
    by_word = {fold_word(word.text): spelling for word, spelling in spellings.items()}
    return attrs.evolve(
        descriptor,
        slot=spellings.get(_slot(descriptor), descriptor.slot),
        disposition=attrs.evolve(descriptor.disposition, values=stated),
        emphasis=[by_word.get(fold_word(word), word) for word in descriptor.emphasis],
    )


def _write(record: Mapping[Word, Meant]) -> str:
    return json.dumps(
        sorted((*word, *meant) for word, meant in record.items()), separators=(",", ":")
    )


def _read(text: str | None) -> dict[Word, Meant]:
    return {Word(*entry[:3]): Meant(*entry[3:]) for entry in json.loads(text or "[]")}
