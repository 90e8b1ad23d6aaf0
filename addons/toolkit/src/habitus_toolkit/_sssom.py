"""A vocabulary's projections as an SSSOM mapping set."""

from __future__ import annotations

import csv
import io
import itertools
import re
from urllib.parse import quote

from habitus import Catalog, HabitusError, Term, Vocabulary
from habitus.addon import CHANNELS, dump_yaml
from habitus_toolkit._space import PLACES, axis_values, noun_of, term_position

_COLUMNS = (
    "subject_id",
    "subject_label",
    "predicate_id",
    "object_id",
    "object_label",
    "object_category",
    "mapping_justification",
    "confidence",
)
_OURS = "urn:habitus:ontology:v1#"
_RESERVED = {"habitus", "owl", "rdf", "rdfs", "semapv", "skos", "sssom"}
_NO_LICENSE = "https://w3id.org/sssom/license/unspecified"


def sssom(vocabulary: Vocabulary, catalog: Catalog) -> str:
    """Return SSSOM TSV: a row for each value that a term projects to, its weight as confidence."""
    names, values = _Names(), axis_values(catalog)
    rows = []
    for term in (term for term in vocabulary.terms if not term.axis):
        for axis, weights in term_position(term, catalog).items():
            how = "UnspecifiedMatching" if _states(term, axis) else "MappingChaining"
            for value, weight in weights.items():
                target = values.get(axis, {}).get(value)
                uri = target.uri if target else f"urn:habitus:axis:{quote(axis)}#{value}"
                rows.append(
                    (
                        names.curie(term.uri, term.prefix),
                        _cell(term.label),
                        "habitus:projectsTo",
                        names.curie(uri, target.prefix if target else axis),
                        _cell(target.label if target else value),
                        _cell(axis),
                        f"semapv:{how}",
                        round(weight, PLACES),
                    )
                )
    if (channel := CHANNELS.get(vocabulary.channel)) and not channel.axes:
        raise HabitusError(
            f"the {noun_of(vocabulary)}s of {vocabulary.prefix} set no axis, so it has no "
            "mappings. Export it as SKOS instead, with --format turtle."
        )
    if not rows:
        raise HabitusError(
            f"no term of {vocabulary.prefix} projects onto an axis, so it has no mappings. "
            "Export it as SKOS instead."
        )
    header = {
        "curie_map": dict(sorted(names.namespaces.items())),
        "mapping_set_id": f"{vocabulary.uri.rstrip('#')}#projections",
        "mapping_set_title": " ".join(f"Projections of {vocabulary.name}".split()),
        "mapping_set_description": "A row's confidence is its value's weight on that axis.",
        **({"mapping_set_version": vocabulary.version} if vocabulary.version else {}),
        "license": _NO_LICENSE,
    }
    out = io.StringIO()
    out.writelines(f"# {line}\n" for line in dump_yaml(header).splitlines())
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows([_COLUMNS, *rows])
    return out.getvalue()


def _states(term: Term, axis: str) -> bool:
    """Whether a term projects onto this axis itself, rather than through other terms."""
    return not term.expands_to and _letters(axis) in map(_letters, term.projects)


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def _cell(text: str) -> str:
    """Keep text on one line, and keep a spreadsheet from running it as a formula."""
    line = " ".join(text.split())
    return f"'{line}" if line.startswith(tuple("=+-@")) else line


class _Names:
    """Shortens URIs to CURIEs, and gives every namespace a prefix of its own."""

    def __init__(self) -> None:
        self.namespaces = {"habitus": _OURS, "semapv": "https://w3id.org/semapv/vocab/"}
        self._prefixes = {namespace: prefix for prefix, namespace in self.namespaces.items()}

    def curie(self, uri: str, hint: str) -> str:
        cut = uri.find("#") + 1 or max(uri.rfind(mark, 0, -1) for mark in "/:") + 1
        namespace = uri[:cut]
        if namespace not in self._prefixes:
            base = re.sub(r"^(?![A-Za-z])", "v", re.sub(r"[^\w.-]", "_", hint, flags=re.ASCII))
            choices = itertools.chain([base], (f"{base}{n}" for n in itertools.count(2)))
            prefix = next(p for p in choices if p not in self.namespaces and p not in _RESERVED)
            self.namespaces[prefix], self._prefixes[namespace] = namespace, prefix
        return f"{self._prefixes[namespace]}:{quote(uri[cut:], safe='%/')}"
