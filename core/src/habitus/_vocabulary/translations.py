"""Translation files: what they hold, and which of them a catalogue has."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import attrs

from habitus._files.fields import ALONE, INTERNAL
from habitus._files.structure import structure_partly
from habitus._files.text import read_bytes
from habitus._files.tree import Node, Table
from habitus._frozen import EMPTY, freeze
from habitus._plugins.host import Host
from habitus._problems import Findings, HabitusError, quote, warn
from habitus._vocabulary.reading import parse_tree
from habitus._vocabulary.terms import Vocabulary

CORE = "core"
"""What a file `translates` if it holds the core's own words."""


@attrs.frozen(kw_only=True)
class Sentence:
    """A habit, or one side of an example, in another language. It quotes its `original`."""

    text: str = attrs.field(metadata=ALONE)
    original: str | None = None


@attrs.frozen(kw_only=True)
class TermTranslation:
    """What prompts say of the term with this `value`, in another language."""

    value: str
    label: str | None = None
    short: str | None = None
    behavior: str | None = None
    habits: tuple[Sentence, ...] = ()
    examples: tuple[Sentence, ...] = ()
    texts: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)


@attrs.frozen(kw_only=True)
class Translation:
    """One translation file.

    Attributes:
        translates: The vocabulary's URI or prefix, or ``core``. It need not be installed.
        language: The language's tag.
        description: A note for people, such as who wrote the translation.
        name: The vocabulary's name, which titles its section if that has no title of its own.
        sections: Titles by the sections' keys, also for a section that a plugin's hook writes.
        axes: The labels of the axes that the vocabulary adds, by key.
        neutral: The sentences for middling scores.
        texts: The vocabulary's `texts`, by key, with their placeholders kept.
        terms: What prompts say of each term. Descriptors still name it by its original words.
    """

    translates: str
    language: str
    description: str = ""
    name: str | None = None
    sections: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    axes: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    neutral: tuple[Sentence, ...] = ()
    texts: Mapping[str, str] = attrs.field(default=EMPTY, converter=freeze)
    terms: tuple[TermTranslation, ...] = ()
    source: Node = attrs.field(eq=False, repr=False, metadata=INTERNAL)


def language_tag(text: str) -> str | None:
    """Spell a language tag one way, as ``pt-br``; None if the text is no such tag."""
    tag = text.strip().lower().replace("_", "-")
    return tag if re.fullmatch("[a-z]{2,3}(-[a-z0-9]{1,8}){0,8}", tag) else None


def is_translation_file(name: str) -> bool:
    """Say whether a plugin means the file with this name as a translation."""
    return name == "translation.yaml" or name.endswith(".translation.yaml")


def holds_translation(node: Node) -> bool:
    """Say whether the data of a file that was given as a vocabulary is a translation."""
    return isinstance(node.data, Table) and node.get("translates") is not None


def structure_translation(node: Node) -> Translation:
    """Return the translation that a tree holds; its errors are raised, and its warnings too."""
    findings = Findings()
    found = structure_partly(node, Translation, findings, source=node)
    if found and not language_tag(found.language):
        message = f"{quote(found.language)} is not a language tag, such as 'de' or 'pt-BR'."
        findings.errors.append(node.problem(message, ("language",), code="bad-value"))
    findings.raise_all()
    assert found is not None
    return found


def read_translation(path: Path, host: Host) -> Translation:
    """Read a translation file; its errors are raised, and its warnings too."""
    return structure_translation(parse_tree(read_bytes(path), str(path), Findings(), host))


def label_translations(vocabulary: Vocabulary) -> list[Translation]:
    """Return the `labels` of a vocabulary's terms as translations, the widest language first."""
    terms: dict[str, list[TermTranslation]] = {}
    for term in vocabulary.terms:
        for tag, label in term.labels.items():
            terms.setdefault(tag, []).append(TermTranslation(value=term.value, label=label))
    return [
        Translation(
            translates=vocabulary.uri, language=tag, terms=tuple(terms[tag]), source=Node(data={})
        )
        for tag in sorted(terms, key=len)
    ]


class Translations:
    """A catalogue's translations. A plugin's file is read only once a language is asked for.

    Attributes:
        named: The files that the user named, which are read already.
        brought: Each plugin's files, by the plugin's name.
    """

    def __init__(
        self,
        named: Iterable[Translation],
        brought: Mapping[str, Iterable[Path]],
        host: Host,
    ) -> None:
        self.named = tuple(named)
        self.brought = {name: tuple(paths) for name, paths in brought.items()}
        self._host = host

    @functools.cached_property
    def installed(self) -> tuple[Translation, ...]:
        """The plugins' translations. A faulty file is left out, with a warning."""
        found = []
        for name, paths in self.brought.items():
            for path in () if self._host.plugins[name].error else paths:
                try:
                    found.append(read_translation(path, self._host))
                except HabitusError as error:
                    message = f"a translation of {self._host.plugins[name]} is left out: {error}"
                    warn(message, code="plugin-failed")
        return tuple(found)
