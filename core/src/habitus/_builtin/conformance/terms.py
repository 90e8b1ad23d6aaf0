"""The conformance checks of a vocabulary's data that need the other vocabularies."""

from __future__ import annotations

import re
from collections.abc import Iterator

from habitus import Catalog, Term, Vocabulary
from habitus._builtin.conformance.stances import stance_typos
from habitus._kernel import (
    STANDARD_AXES,
    FieldPath,
    Findings,
    implied_behavior,
    likely,
    lookup_of,
    meant,
    projector_of,
    quote,
    same_field,
    sides_of,
    wrong_replacement,
)
from habitus.addon import CHANNELS, Node, fold_word

_ERROR, _WARNING = True, False
_FACETED = [name for name, channel in CHANNELS.items() if channel.faceted]

_Finding = tuple[bool, FieldPath, str]


def check_terms(vocabulary: Vocabulary, node: Node, catalog: Catalog, findings: Findings) -> None:
    """Add clashing words, dangling edges and parts that can have no effect to `findings`."""
    found = list(_declarations(vocabulary, catalog))
    found += [(_WARNING, path, text) for path, text in stance_typos(vocabulary, catalog)]
    for index, term in enumerate(vocabulary.all_terms):
        checks = (
            (_replacement,)
            if term.replaced_by
            else (_edges, _axes, _stances, _house_words, _effect)
        )
        for check in (_words, *checks):
            found += [(bad, ("terms", index, *at), text) for bad, at, text in check(term, catalog)]
    for fatal, path, message in found:
        (findings.errors if fatal else findings.warnings).append(
            node.problem(message, path, code="nonconforming")
        )


def _declarations(vocabulary: Vocabulary, catalog: Catalog) -> Iterator[_Finding]:
    for moved in lookup_of(catalog).moved:
        if fold_word(moved.own_prefix) == fold_word(vocabulary.prefix):
            message = (
                f"the plugin {moved.plugin!r} has this prefix too, and goes by {moved.prefix!r} "
                "beside this file. Choose another before you publish it as a plugin."
            )
            yield _WARNING, ("prefix",), message
    for index, name in enumerate(vocabulary.questionnaires):
        if vocabulary.path and not (vocabulary.path.parent / name).is_file():
            yield _ERROR, ("questionnaires", index), f"there is no {quote(name)} beside this file."
    for index, axis in enumerate(vocabulary.axes):
        if not lookup_of(catalog).scope(None, axis.key):
            message = f"this axis has no values. Add terms with 'axis: {axis.key}'."
            yield _WARNING, ("axes", index), message
        if shared := lookup_of(catalog).shared_axes.get(lookup_of(catalog).axis_key(axis.key)):
            yield _WARNING, ("axes", index), shared.message
    taken = {pair for term in vocabulary.terms for pair in term.facets.items()}
    for facet, poles in (
        vocabulary.facets.items() if "scores" in vocabulary.shorthands.values() else ()
    ):
        for pole in poles:
            if (facet, pole) not in taken:
                message = f"no term is at the pole {quote(pole)}, so that part of a score is lost."
                yield _ERROR, ("facets", facet), message


def _meet(a: Term, b: Term) -> bool:
    """Say whether a bare word is ever looked up among both, as on the command line."""
    if a.axis and b.axis:
        return a.axis == b.axis
    if a.prefix != b.prefix and a.gives_way != b.gives_way:
        return False
    if (a.channel in _FACETED) != (b.channel in _FACETED):
        return False  # A faceted term, such as a style, gives way to any other.
    if "concept" in (a.channel, b.channel):
        return a.prefix == b.prefix and a.channel == b.channel
    return True


def _words(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    places: list[tuple[FieldPath, str | None]] = [
        (("value",), term.value),
        (("label",), term.label),
        (("short",), term.short),
        *((("aliases", index), alias) for index, alias in enumerate(term.aliases)),
        *((("labels", tag), label) for tag, label in term.labels.items()),
    ]
    lookup = lookup_of(catalog)
    seen: set[str] = set()
    for path, word in places:
        if not word or (folded := fold_word(word)) in seen:
            continue
        seen.add(folded)
        for other in lookup.everywhere(word):
            if lookup.successor(other).id == lookup.successor(term).id or not _meet(term, other):
                continue
            theirs = fold_word(other.value) == folded
            if path == ("value",) and not theirs and other.prefix == term.prefix:
                continue  # That is reported at the other's alias.
            message = f"{quote(word)} also names {other.id}"
            # A prefix tells two values apart, and a taxonomy may well repeat a label.
            shared_label = path[0] in ("label", "labels") and other.prefix != term.prefix
            shared_value = path == ("value",) and theirs and not term.axis
            if term.channel == "concept" or shared_value or shared_label:
                yield _WARNING, path, f"{message}, so people must write {term.id}."
            else:
                yield _ERROR, path, f"{message}. Choose another word."


def _replacement(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    lookup, path, word = lookup_of(catalog), ("replacedBy",), term.replaced_by or ""
    if (found := lookup.replacement(term)) is None:
        fatal = term.channel != "concept" or "://" not in word
        yield fatal, path, f"this edge dangles: {lookup.why_not(word, None, None)}"
    elif not same_field(term, found):
        yield _ERROR, path, wrong_replacement(term, found)
    elif lookup.successor(term).id == term.id:
        yield _ERROR, path, f"the replacements lead back to {term.id}. Remove one of them."


def _edges(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    lookup = lookup_of(catalog)
    for key, targets in (("specializes", term.specializes), ("expandsTo", term.expands_to)):
        for index, (word, found, _) in enumerate(projector_of(catalog).edges(term, targets)):
            if found is None:
                # A concept may well be a case of one in a scheme that is published elsewhere.
                fatal = term.channel != "concept" or "://" not in word
                yield fatal, (key, index), f"this edge dangles: {lookup.why_not(word, None, None)}"
            elif key == "expandsTo" and found.channel != term.channel:
                yield _ERROR, (key, index), lookup.why_not(word, (term.channel,), None).message


def _axes(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    lookup = lookup_of(catalog)
    used: list[tuple[FieldPath, str]] = [(("projects", key), key) for key in term.projects]
    for path, key in [(("axis",), term.axis)] if term.axis else used:
        axis = lookup.axis_key(key)
        if axis not in catalog.axes:
            close = likely(key, catalog.axes)
            hint = f"Did you mean {close!r}?" if close else "Declare it under 'axes'."
            yield _ERROR, path, f"unknown axis {quote(key)}. {hint}"
            continue
        for index, target in enumerate(term.projects.get(key, ())):
            # If no value of the axis is installed, there is nothing to check this one against.
            values = lookup.scope(None, axis)
            if values and lookup.value_term(axis, target.term) is None:
                similar = meant(target.term, values)
                hint = f" Did you mean {similar.value!r}?" if similar else ""
                yield _ERROR, (*path, index), f"{quote(target.term)} is no value of {axis}.{hint}"


def _stances(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    taken: dict[str, str] = {}
    # Only these count as axes here. Another plugin's axis may have a plain topic's key by chance.
    own_axes = {*STANDARD_AXES, *(axis.key for axis in catalog.vocabulary(term.prefix).axes)}
    for index, habit in enumerate(term.habits):
        for key, side, topic in sides_of(habit.stance, catalog):
            path: FieldPath = ("habits", index, "stance")
            values = lookup_of(catalog).scope(None, topic) if topic in own_axes else []
            if values and lookup_of(catalog).value_term(topic, side) is None:
                known = ", ".join(value.value for value in values)
                yield _ERROR, path, f"{quote(side)} is no value of {topic}. Choose from: {known}."
            elif taken.setdefault(key, side) != side:
                message = f"this opposes the term's own {topic}: {taken[key]}, so neither is said."
                yield _ERROR, path, message
    if term.habits and term.behavior != implied_behavior(term):
        yield _WARNING, ("behavior",), "prompts use 'habits' in place of this. Remove one."


def _house_words(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    barred = {word.casefold(): word for word in (*term.avoid, *term.prefer)}
    for word, better in term.prefer.items():
        if better.casefold() in barred:
            yield (
                _ERROR,
                ("prefer", word),
                f"{quote(better)} is ruled out too. Choose another word.",
            )
    for index, example in enumerate(term.examples):
        for word in barred.values():
            if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", example.assistant, re.IGNORECASE):
                message = f"this reply uses {quote(word)}, which the term rules out. Reword it."
                yield _WARNING, ("examples", index, "assistant"), message


def _effect(term: Term, catalog: Catalog) -> Iterator[_Finding]:
    if term.channel == "concept" and term.projects:
        message = (
            f"{term.id} is a concept, so its projections never reach a prompt. "
            "Give the vocabulary 'channel: profile' or 'channel: role'."
        )
        yield _ERROR, ("projects",), message
    elif term.channel in CHANNELS and not (
        term.behavior or term.expands_to or term.avoid or term.prefer
    ):
        yield _WARNING, (), f"{term.id} gives the model only its label. Add 'behavior'."
    unused: dict[str, object] = {}
    if term.channel not in CHANNELS:
        unused = {"avoid": term.avoid, "prefer": term.prefer}
    if term.channel == "concept":
        unused["examples"] = term.examples
    for key in filter(unused.get, unused):
        message = f"no prompt takes '{key}' from a term of the channel {term.channel!r}. Remove it."
        yield _WARNING, (key,), message
