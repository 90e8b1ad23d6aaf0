"""The catalogue: a fixed set of plugins and vocabularies."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from habitus._files.text import StrPath
from habitus._files.tree import fold_key
from habitus._frozen import EMPTY, FrozenMap
from habitus._plugins.host import Host, Plugin
from habitus._problems import HabitusError, Problem
from habitus._vocabulary.gathering import gather
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.projection import Projection, Projector
from habitus._vocabulary.reading import cycle_message
from habitus._vocabulary.terms import STANDARD_AXES, Channel, Term, Vocabulary

if TYPE_CHECKING:
    import networkx

T = TypeVar("T")


def vocabularies_in_environment() -> list[str]:
    """Return the files that ``HABITUS_VOCABULARIES`` names."""
    paths = map(str.strip, os.environ.get("HABITUS_VOCABULARIES", "").split(os.pathsep))
    return [os.path.expanduser(path) for path in paths if path]


class Catalog:
    """The plugins and vocabularies that words are looked up in.

    Args:
        plugins: Names of the installed plugins to use; ``-name`` leaves one out. Add-ons load
            unless they are left out. By default ``HABITUS_PLUGINS``, or else all.
        vocabularies: More vocabularies, as files or objects. By default ``HABITUS_VOCABULARIES``.
        modules: Plugins that aren't installed, as modules or objects with hooks, by name.

    Attributes:
        axes: Each axis's key and label; the standard five come first.
    """

    def __init__(
        self,
        *,
        plugins: Iterable[str] | None = None,
        vocabularies: Iterable[StrPath | Vocabulary] | None = None,
        modules: Mapping[str, object] = EMPTY,
    ) -> None:
        if isinstance(vocabularies, str | os.PathLike | Vocabulary):
            vocabularies = [vocabularies]
        self._host = Host(plugins, modules)
        self._modules = modules
        self._sources = [*(vocabularies_in_environment() if vocabularies is None else vocabularies)]
        listings, self._loose = gather(self._host, self._sources)
        while True:
            declared = {
                fold_key(key): (key, label)
                for listing in reversed(listings)
                for key, label in listing.axes.items()
            }
            self.axes: Mapping[str, str] = FrozenMap(
                STANDARD_AXES | dict(sorted(declared.values()))
            )
            self._lookup = Lookup(listings, self._host.plugins.values())
            self._projector = Projector(self._lookup, self.axes)
            if not (cycle := self._projector.cycle()):
                break
            blamed = self._blame(cycle)
            listings = [item for item in listings if item.plugin not in blamed]
        self._shorthands = {
            fold_key(key): (key, listing) for listing in listings for key in listing.shorthands
        }

    def _blame(self, cycle: list[str]) -> set[str]:
        """Fail the plugins on a cycle and return their names; a loose file on it is an error."""
        owners = [self.vocabulary(node.partition(":")[0]) for node in cycle]
        for owner in owners:
            if owner.plugin not in self._host.plugins:
                file = str(owner.path) if owner.path else None
                raise HabitusError(Problem(file=file, line=1, message=cycle_message(cycle)))
        for owner in owners:
            self._host.fail(self._host.plugins[owner.plugin], cycle_message(cycle))
        return {owner.plugin for owner in owners}

    @property
    def plugins(self) -> tuple[Plugin, ...]:
        """Every plugin that was found, in order of name; failed and unselected ones too."""
        return tuple(self._host.plugins.values())

    @property
    def vocabularies(self) -> tuple[Vocabulary, ...]:
        """Every vocabulary, in order of prefix."""
        return tuple(listing.vocabulary for listing in self._lookup.listings)

    def vocabulary(self, name: str) -> Vocabulary:
        """Return the vocabulary with this prefix or URI."""
        listing = self._lookup.listing(name)
        if listing is None:
            raise HabitusError(self._lookup.no_vocabulary(name))
        return listing.vocabulary

    def find(
        self,
        word: str,
        *,
        channel: Channel | None = None,
        axis: str | None = None,
        prefer: str | None = None,
    ) -> Term | None:
        """Return the term that a URI, ``prefix:value``, value, label, short form or alias names.

        `channel` or `axis` narrows the search, and the vocabulary `prefer` is tried first. A word
        that still fits two terms is an error; one that fits none gives None.
        """
        return self._lookup.find(word, channel and (channel,), axis, prefer)

    def term(
        self,
        word: str,
        *,
        channel: Channel | None = None,
        axis: str | None = None,
        prefer: str | None = None,
    ) -> Term:
        """Like `find`, but a word that fits no term is an error that names the nearest."""
        term = self.find(word, channel=channel, axis=axis, prefer=prefer)
        if term is None:
            raise HabitusError(self._lookup.why_not(word, channel and (channel,), axis))
        return term

    def projection(self, term: Term | str) -> Projection:
        """Return a term's weighted values per axis, heaviest first, over any number of hops."""
        return self._projector.ranked_projection(self._as_term(term))

    def expansion(self, term: Term | str) -> tuple[tuple[Term, float], ...]:
        """Return the weighted terms that a term stands for; itself, if it doesn't expand."""
        return tuple(self._projector.expansion(self._as_term(term)))

    def ancestors(self, term: Term | str) -> tuple[Term, ...]:
        """Return all that a term specialises, over any number of hops, in order of id."""
        return tuple(
            self.term(key) for key in sorted(self._projector.ancestors(self._as_term(term)))
        )

    def _as_term(self, term: Term | str) -> Term:
        return self.term(term) if isinstance(term, str) else term

    def graph(self) -> networkx.MultiDiGraph[str]:
        """Return the projection graph.

        A node is a term's id, with the attribute ``term``; that is None for a target that isn't
        installed. An edge has ``kind`` (``projects``, ``specializes`` or ``expandsTo``), which is
        its key too, and ``weight``; one that projects also has ``axis`` and ``value``.
        """
        from habitus._vocabulary.graph import build_graph

        return build_graph(self.vocabularies, self._projector)

    def export(self, name: str, format: str = "turtle") -> str:
        """Return the vocabulary with this prefix or URI as text; always the same bytes.

        `format` is ``turtle`` or ``json-ld``, for a SKOS concept scheme that loads back with
        nothing lost, or one that a plugin adds.
        """
        from habitus._vocabulary.export import export

        return export(self.vocabulary(name), format, self)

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
        return self._host.call(hook, check, arguments, needed)


def catalog_or_default(catalog: Catalog | None) -> Catalog:
    """Return `catalog`, or else the one of the installed plugins, which is loaded once."""
    if catalog is not None:
        return catalog
    return _default(os.environ.get("HABITUS_PLUGINS"), os.environ.get("HABITUS_VOCABULARIES"))


@functools.lru_cache(maxsize=1)
def _default(*settings: str | None) -> Catalog:
    return Catalog()
