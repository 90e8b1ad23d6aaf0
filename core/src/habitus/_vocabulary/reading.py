"""Reading a vocabulary file, and checking what can be checked without other vocabularies."""

from __future__ import annotations

import graphlib
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from habitus._files.documents import parse_documents
from habitus._files.folding import fold_key, fold_word
from habitus._files.structure import structure_partly
from habitus._files.text import decode, refusal
from habitus._files.tree import FieldPath, Node, Table, assemble
from habitus._files.values import Weights
from habitus._plugins.host import Host
from habitus._plugins.offers import Offer, readers_for
from habitus._plugins.records import Reader
from habitus._problems import Findings, HabitusError, quote, suggest
from habitus._vocabulary.channels import CHANNELS
from habitus._vocabulary.terms import STANDARD_AXES, Term, Vocabulary, standard_axis
from habitus._vocabulary.weights import weight_faults

FORMAT_VERSION = "1"

_URI = re.compile(r"[A-Za-z][\w+.-]*:[^\s<>\"{}|\\^`\x00-\x1f]+")
_RESERVED = frozenset({"dispositionprofile", "delegation"})

Fault = tuple[FieldPath, str]


def readers_of(file: str, host: Host) -> list[Offer[Reader]]:
    """Return the plugins' readers that fit a vocabulary file. YAML is ours, and needs none."""
    if file.lower().endswith((".yaml", ".yml")):
        return []
    return readers_for(file, host.offers("habitus_vocabulary_readers", Reader), named=True)


def parse_vocabulary(data: bytes, file: str, findings: Findings, host: Host) -> Vocabulary | None:
    """Return the file's vocabulary, or None and the reasons in `findings`."""
    return structure_vocabulary(parse_tree(data, file, findings, host), findings)


def parse_tree(data: bytes, file: str, findings: Findings, host: Host) -> Node:
    """Return the data of a vocabulary file, from a plugin's reader or as YAML, JSON or TOML."""
    text = decode(data, file)
    for reader in readers_of(file, host):
        found: Node | None = reader.call(
            f"read this as {reader.record.name}",
            lambda result: None if result is None else assemble(result, file),
            text,
            file,
            warn=findings.warnings.append,
        )
        if found is not None:
            return found
    if re.match(r"\s*(@prefix |@base |PREFIX |<\?xml |<rdf:RDF)", text):
        raise refusal(
            file,
            "this looks like SKOS. Name the file .ttl (Turtle) or .rdf (RDF/XML).",
            code="syntax",
        )
    nodes = parse_documents(text, file)
    if len(nodes) != 1:
        raise refusal(
            file,
            f"a vocabulary file holds one vocabulary, not {len(nodes)}.",
            code="bad-vocabulary",
        )
    node = nodes[0]
    if (version := node.get("formatVersion")) and str(version.data).strip() != FORMAT_VERSION:
        message = f"this Habitus reads format {FORMAT_VERSION}, not {quote(version.data)}. Upgrade."
        raise HabitusError(node.problem(message, ("formatVersion",), code="unsupported"))
    if isinstance(node.data, Table):
        return node.only(k for k in node.data if fold_key(k) not in ("formatversion", "$schema"))
    return node


def structure_vocabulary(node: Node, findings: Findings) -> Vocabulary | None:
    """Return the vocabulary that a tree holds, or None and the reasons in `findings`."""
    before = len(findings.errors)
    vocabulary = structure_partly(node, Vocabulary, findings)
    if vocabulary is None:
        return None
    entries = node.get("terms")
    whole = len(entries.items() if entries else ()) == len(vocabulary.all_terms)
    # With faulty terms left out, the later checks would name wrong lines and imaginary faults.
    if whole or len(findings.errors) == before:
        find_own_faults(vocabulary, node, findings)
    return vocabulary if len(findings.errors) == before else None


def is_uri(text: str) -> bool:
    return _URI.fullmatch(text) is not None


def find_own_faults(vocabulary: Vocabulary, node: Node, findings: Findings) -> None:
    """Add a vocabulary's own faults to `findings`."""
    findings.errors += [
        node.problem(message, path, code="bad-vocabulary") for path, message in _faults(vocabulary)
    ]


def own_words(vocabulary: Vocabulary) -> dict[str, list[Term]]:
    """Return the terms that each folded word or URI names."""
    words: dict[str, list[Term]] = {}
    for term in vocabulary.all_terms:
        for word in {fold_word(word) for word in (*term.words, term.uri)}:
            words.setdefault(word, []).append(term)
    return words


def prefer_values(word: str, terms: list[Term]) -> list[Term]:
    """Keep the terms whose own value is the folded `word`, if there are any."""
    if len(terms) < 2:
        return terms
    return [term for term in terms if fold_word(term.value) == word] or terms


def targets_of(term: Term) -> Iterator[tuple[FieldPath, str]]:
    """Yield each word by which a term points to another, with its field."""
    for key, targets in (("specializes", term.specializes), ("expandsTo", term.expands_to)):
        for position, target in enumerate(targets):
            yield (key, position), target.term
    if term.replaced_by:
        yield ("replacedBy",), term.replaced_by


def same_field(a: Term, b: Term) -> bool:
    """Say whether two terms fill the same field of a descriptor."""
    return (a.channel, fold_key(a.axis or "")) == (b.channel, fold_key(b.axis or ""))


def wrong_replacement(term: Term, replacement: Term) -> str:
    return (
        f"{replacement.id} can't replace {term.id}, since it fills another field. "
        "A replacement has the same channel and, for a value, the same axis."
    )


def find_cycle(edges: Mapping[str, Iterable[str]]) -> list[str] | None:
    """Return one cycle, with its first node again at the end."""
    try:
        graphlib.TopologicalSorter(edges).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))
    return None


def cycle_message(cycle: Sequence[str], vocabularies: Iterable[Vocabulary]) -> str:
    """Describe a cycle of ids. In SKOS these may be mere numbers, so labels go with them."""
    terms = {term.id: term for vocabulary in vocabularies for term in vocabulary.all_terms}
    steps = " -> ".join(cycle)
    if any(fold_word(terms[key].label) != fold_word(terms[key].value) for key in cycle):
        steps += f" ({' -> '.join(terms[key].label for key in cycle)})"
    return f"these terms form a cycle: {steps}. Remove one of the edges."


def _faults(vocabulary: Vocabulary) -> Iterator[Fault]:
    if not _URI.fullmatch(vocabulary.uri):
        yield ("uri",), f"{quote(vocabulary.uri)} is not a URI. Try 'urn:example:vocab:NAME'."
    if not re.fullmatch(r"\w[\w.-]*(?<!\.)", vocabulary.prefix):
        yield ("prefix",), "a prefix is letters, digits and hyphens, such as 'my-terms'."
    if not vocabulary.all_terms:
        yield ("terms",), "the vocabulary has no terms. List them under 'terms'."
    keys = [axis.key for axis in vocabulary.axes] + list(vocabulary.shorthands)
    for index, key in enumerate(keys):
        where = ("axes", index) if index < len(vocabulary.axes) else ("shorthands", key)
        taken = _RESERVED | {fold_key(earlier) for earlier in keys[:index]}
        if standard_axis(key) in STANDARD_AXES or fold_key(key) in taken:
            yield where, f"{quote(key)} is already a key of 'disposition'. Choose another."
    sizes = {len(poles) for poles in vocabulary.facets.values()}
    for key, kind in vocabulary.shorthands.items():
        if vocabulary.channel != "profile":
            yield ("shorthands", key), "only a vocabulary with 'channel: profile' has shorthands."
        elif kind == "scores" and not (sizes and sizes <= {1, 2}):
            yield ("shorthands", key), "scores need 'facets', each with one or two poles."
    scale = vocabulary.scale
    if scale and not (len(scale) == 2 and 0 < scale[1] - scale[0] < math.inf):
        yield ("scale",), "a scale is the lowest score and then the highest, such as [1, 5]."
    for facet in vocabulary.neutral:
        if facet not in vocabulary.facets:
            hint = suggest(facet, vocabulary.facets)
            yield ("neutral", facet), f"unknown facet {quote(facet)}.{hint}"

    words = own_words(vocabulary)
    own_names = (f"{fold_word(vocabulary.prefix)}:", f"{fold_word(vocabulary.uri).rstrip('#')}#")
    seen: set[str] = set()
    uris = {vocabulary.uri}
    edges: dict[str, list[str]] = {}
    for index, term in enumerate(vocabulary.all_terms):
        if fold_word(term.value) in seen:
            yield ("terms", index, "value"), f"the value {quote(term.value)} is given twice."
        elif term.uri in uris:
            yield ("terms", index, "uri"), f"the URI {quote(term.uri)} is given twice."
        seen.add(fold_word(term.value))
        uris.add(term.uri)
        for path, message in _term_faults(term, vocabulary):
            yield ("terms", index, *path), message
        for path, target in targets_of(term):
            word = fold_word(target)
            own = next((name for name in own_names if word.startswith(name)), "")
            word = word if word in words else word.removeprefix(own)
            found = prefer_values(word, words.get(word, []))
            if len(found) == 1:
                edges.setdefault(term.id, []).append(found[0].id)
                if path == ("replacedBy",) and not same_field(term, found[0]):
                    yield ("terms", index, *path), wrong_replacement(term, found[0])
            elif found or ":" not in word:
                values = [other.value for other in found or vocabulary.terms]
                message = (
                    f"{quote(target)} names no single term of this vocabulary."
                    f"{suggest(word, values)} Write another vocabulary's term as prefix:value."
                )
                yield ("terms", index, *path), message
    if cycle := find_cycle(edges):
        start = [term.id for term in vocabulary.all_terms].index(cycle[0])
        yield ("terms", start), cycle_message(cycle, [vocabulary])


def _term_faults(term: Term, vocabulary: Vocabulary) -> Iterator[Fault]:
    if re.search(r"[\s:#=<>\"{}|\\^`\x00-\x1f]", term.value):
        yield ("value",), "a value is one word, such as 'night-owl'. Put the rest in 'label'."
    if not _URI.fullmatch(term.uri) and term.uri.partition("#")[2] != term.value:
        yield ("uri",), f"{quote(term.uri)} is not a URI."
    for tag in term.labels:
        if not re.fullmatch("[A-Za-z]+(-[A-Za-z0-9]+)*", tag):
            yield ("labels", tag), f"{quote(tag)} is not a language tag, such as 'de' or 'pt-BR'."
    if len({tag.lower() for tag in term.labels}) < len(term.labels):
        yield ("labels",), "a language is given twice, in two spellings. Keep one."
    if term.channel == "axis" and not term.axis:
        yield (), f"{quote(term.value)} needs 'axis', the axis that it is a value of."
    if term.axis and (term.projects or term.expands_to):
        yield ("axis",), "a value of an axis can't have 'projects' or 'expandsTo'."
    if term.expands_to and term.projects:
        yield ("projects",), "a term with 'expandsTo' is replaced by those terms, so can't project."
    if term.projects and (channel := CHANNELS.get(term.channel)) and not channel.axes:
        message = f"a {channel.noun} derives no axes. Remove 'projects', or change the channel."
        yield ("projects",), message
    for facet, pole in term.facets.items():
        poles = vocabulary.facets.get(facet)
        if poles is None:
            hint = suggest(facet, vocabulary.facets) or " Declare it under 'facets'."
            yield ("facets", facet), f"unknown facet {quote(facet)}.{hint}"
        elif pole not in poles:
            yield ("facets", facet), f"{quote(pole)} is not a pole of {facet}: {', '.join(poles)}."
    axes = [fold_key(standard_axis(axis)) for axis in term.projects]
    if len(set(axes)) < len(axes):
        yield ("projects",), "an axis is given twice, in two spellings. Keep one."
    weighted: list[tuple[FieldPath, Weights]] = [
        (("specializes",), term.specializes),
        (("expandsTo",), term.expands_to),
        *((("projects", axis), values) for axis, values in term.projects.items()),
    ]
    for path, weights in weighted:
        for index, message in weight_faults(weights):
            yield path if index is None else (*path, index), message


def is_vocabulary_file(path: str) -> bool:
    """Say whether a plugin without a hook for it means this file as a vocabulary."""
    name = os.path.basename(path)
    return name == "vocabulary.yaml" or name.endswith(".vocabulary.yaml")
