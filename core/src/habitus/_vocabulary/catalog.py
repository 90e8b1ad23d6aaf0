"""The catalogue: a fixed set of plugins and vocabularies."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from habitus._arguments import expect, expect_many
from habitus._files.text import StrPath, read_bytes
from habitus._frozen import EMPTY
from habitus._plugins.discovery import Plugin
from habitus._plugins.host import Host
from habitus._plugins.offers import format_named
from habitus._plugins.records import VocabularyFormat, instance_of
from habitus._problems import HabitusError
from habitus._vocabulary.channels import ChannelName
from habitus._vocabulary.loading import Contents, load_contents
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.projection import Projection, Projector
from habitus._vocabulary.terms import Term, Vocabulary

if TYPE_CHECKING:
    import networkx

T = TypeVar("T")


@attrs.frozen(init=False, eq=False, repr=False)
class Catalog:
    """The plugins and vocabularies that words are looked up in. It never changes.

    Args:
        plugins: Names of the installed plugins to use; ``-name`` leaves one out. Add-ons load
            unless they are left out. By default ``HABITUS_PLUGINS``, or else all.
        vocabularies: More vocabularies, as files or objects, and translation files. By default
            ``HABITUS_VOCABULARIES``.
        modules: Plugins that aren't installed, as modules or objects with hooks, by name.

    """

    _contents: Contents

    def __init__(
        self,
        *,
        plugins: Iterable[str] | None = None,
        vocabularies: Iterable[StrPath | Vocabulary] | None = None,
        modules: Mapping[str, object] = EMPTY,
    ) -> None:
        if plugins is not None:
            plugins = expect_many("plugins", plugins, str, "a plugin's name")
        if vocabularies is not None:
            kinds = (str, os.PathLike, Vocabulary)
            vocabularies = expect_many("vocabularies", vocabularies, kinds, "a path or Vocabulary")
        expect("modules", modules, Mapping, "a mapping from names to plugins")
        expect_many("modules", list(modules), str, "keyed by a name")
        self.__attrs_init__(load_contents(plugins, vocabularies, modules))

    @property
    def axes(self) -> Mapping[str, str]:
        """Each axis's key and label; the standard five come first."""
        return self._contents.lookup.axes

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        """Every plugin that was found, in order of name; failed and unselected ones too."""
        return tuple(self._contents.host.plugins.values())

    @property
    def vocabularies(self) -> tuple[Vocabulary, ...]:
        """Every vocabulary, in order of prefix."""
        return tuple(listing.vocabulary for listing in self._contents.lookup.listings)

    def vocabulary(self, name: str) -> Vocabulary:
        """Return the vocabulary with this prefix or URI."""
        expect("name", name, str, "a prefix or URI")
        return self._contents.lookup.vocabulary(name)

    def find(
        self,
        word: str,
        *,
        channel: ChannelName | None = None,
        axis: str | None = None,
        prefer: str | None = None,
    ) -> Term | None:
        """Return the term that a URI, ``prefix:value``, value, label, short form or alias names.

        `channel` or `axis` narrows the search, and the vocabulary `prefer` is tried first. A word
        that still fits two terms is an error; one that fits none gives None.
        """
        expect("word", word, str, "text")
        for name, value in (("channel", channel), ("axis", axis), ("prefer", prefer)):
            if value is not None:
                expect(name, value, str, "text")
        return self._contents.lookup.find(word, channel and (channel,), axis, prefer)

    def term(
        self,
        word: str,
        *,
        channel: ChannelName | None = None,
        axis: str | None = None,
        prefer: str | None = None,
    ) -> Term:
        """Like `find`, but a word that fits no term is an error that names the nearest."""
        term = self.find(word, channel=channel, axis=axis, prefer=prefer)
        if term is None:
            raise HabitusError(self._contents.lookup.why_not(word, channel and (channel,), axis))
        return term

    def projection(self, term: Term | str) -> Projection:
        """Return a term's weighted values per axis, heaviest first, over any number of hops."""
        return self._contents.projector.ranked_projection(self._as_term(term))

    def expansion(self, term: Term | str) -> tuple[tuple[Term, float], ...]:
        """Return the weighted terms that a term stands for; itself, if it doesn't expand."""
        return tuple(self._contents.projector.expansion(self._as_term(term)))

    def ancestors(self, term: Term | str) -> tuple[Term, ...]:
        """Return all that a term specialises, over any number of hops, in order of id."""
        return tuple(
            self.term(key)
            for key in sorted(self._contents.projector.ancestors(self._as_term(term)))
        )

    def _as_term(self, term: Term | str) -> Term:
        if isinstance(term, Term):
            return term
        expect("term", term, str, "a Term, or a word for one")
        return self.term(term)

    def graph(self) -> networkx.MultiDiGraph[str]:
        """Return the projection graph.

        A node is a term's id, with the attribute ``term``; that is None for a target that isn't
        installed. An edge has ``kind`` (``projects``, ``specializes`` or ``expandsTo``), which is
        its key too, and ``weight``; one that projects also has ``axis`` and ``value``.
        """
        from habitus._vocabulary.graph import build_graph

        return build_graph(self._contents.lookup, self._contents.projector)

    def export(self, name: str, format: str = "turtle") -> str:
        """Return the vocabulary with this prefix or URI as text; always the same bytes.

        `format` is ``turtle`` or ``json-ld``, for a SKOS concept scheme that loads back with
        nothing lost, or one that a plugin adds.
        """
        vocabulary = self.vocabulary(name)
        expect("format", format, str, "a format's name")
        offers = self._contents.host.offers("habitus_vocabulary_formats", VocabularyFormat)
        offer = format_named(format, offers)
        text: str = offer.call(f"write {format}", instance_of(str), vocabulary, self)
        return text

    def call(
        self,
        hook: str,
        *,
        check: Callable[[Any], T],
        needed: Collection[str] = (),
        **arguments: Any,
    ) -> list[tuple[str, T]]:
        """Call each plugin's implementation of a hook apart, in order of plugin name.

        Returns the plugin's name and ``check(result)`` for each result that isn't None. If a hook
        or its check raises, that is one warning; an error, if the plugin is among `needed`.
        """
        return self._contents.host.call(hook, check, arguments, needed)


# A catalogue's methods are public for ever, so the core reaches its parts through these instead.


def contents_of(catalog: Catalog) -> Contents:
    return catalog._contents


def host_of(catalog: Catalog) -> Host:
    return catalog._contents.host


def lookup_of(catalog: Catalog) -> Lookup:
    return catalog._contents.lookup


def projector_of(catalog: Catalog) -> Projector:
    return catalog._contents.projector


def catalog_or_default(catalog: Catalog | None) -> Catalog:
    """Return `catalog`, or else the one of the installed plugins, which is loaded once."""
    if catalog is not None:
        expect("catalog", catalog, Catalog, "a Catalog")
        return catalog
    return _default(os.environ.get("HABITUS_PLUGINS"), os.environ.get("HABITUS_VOCABULARIES"))


def catalog_with(catalog: Catalog, files: Iterable[StrPath]) -> Catalog:
    """Return a catalogue that has these vocabulary files too; the same one, if it has them all."""
    if not (paths := dict.fromkeys(map(os.path.realpath, files))):
        return catalog
    sources = catalog._contents.sources
    present = {os.path.realpath(s) for s in sources if not isinstance(s, Vocabulary)}
    added = tuple((path, read_bytes(path)) for path in paths if path not in present)
    return _extended(catalog, added) if added else catalog


@functools.lru_cache(maxsize=16)  # A folder's agents mostly name the same few files.
def _extended(catalog: Catalog, added: tuple[tuple[str, bytes], ...]) -> Catalog:
    """The files' bytes are in the key, so that a changed file is read again."""
    contents = catalog._contents
    return Catalog(
        plugins=[("" if p.selected else "-") + p.name for p in catalog.plugins if p.entry_point],
        vocabularies=[*contents.sources, *(path for path, _ in added)],
        modules=contents.modules,
    )


@functools.lru_cache(maxsize=1)
def _default(*settings: str | None) -> Catalog:
    return Catalog()
