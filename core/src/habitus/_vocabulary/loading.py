"""Loading a catalogue's plugins and vocabularies, and turning away those that clash."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from habitus._files.folding import fold_key, fold_word
from habitus._files.text import StrPath
from habitus._files.tree import Node
from habitus._frozen import FrozenMap
from habitus._plugins.discovery import Plugin, find_plugins
from habitus._plugins.guard import describe_error
from habitus._plugins.host import Host
from habitus._plugins.records import list_of
from habitus._problems import Findings, HabitusError, Problem
from habitus._vocabulary.channels import FACETED
from habitus._vocabulary.index import Index, Listing, listing_of
from habitus._vocabulary.lookup import Lookup
from habitus._vocabulary.projection import Projector
from habitus._vocabulary.reading import (
    cycle_message,
    find_own_faults,
    is_vocabulary_file,
)
from habitus._vocabulary.terms import Vocabulary
from habitus._vocabulary.translations import Translation, Translations, is_translation_file

Source = StrPath | Vocabulary


class Contents(NamedTuple):
    """All that loading a catalogue gives. The rest of the core takes the part that it needs.

    Attributes:
        host: Calls its plugins.
        lookup: Finds its terms.
        projector: Follows the edges between them.
        sources: The loose vocabularies, which belong to no plugin, as they were given.
        loose: The listing of each of those that is no translation.
        translations: Its words in other languages.
        modules: The plugins that were given as objects.
    """

    host: Host
    lookup: Lookup
    projector: Projector
    sources: tuple[Source, ...]
    loose: tuple[Listing, ...]
    translations: Translations
    modules: Mapping[str, object]


def vocabularies_in_environment() -> list[str]:
    """Return the files that ``HABITUS_VOCABULARIES`` names."""
    paths = map(str.strip, os.environ.get("HABITUS_VOCABULARIES", "").split(os.pathsep))
    return [os.path.expanduser(path) for path in paths if path]


def load_contents(
    plugins: Iterable[str] | None, sources: Iterable[Source] | None, modules: Mapping[str, object]
) -> Contents:
    """Load plugins and vocabularies. `Catalog` describes the arguments."""
    host = Host(find_plugins(plugins, modules))
    sources = tuple(vocabularies_in_environment() if sources is None else sources)
    listings, loose, translations = _gather(host, sources)
    while True:
        lookup = Lookup(listings, host, loose)
        projector = Projector(lookup, host)
        if not (cycle := projector.cycle()):
            break
        failed = _fail_owners(cycle, lookup, host)
        listings = [listing for listing in listings if listing.plugin not in failed]
    return Contents(
        host=host,
        lookup=lookup,
        projector=projector,
        sources=sources,
        loose=tuple(loose),
        translations=translations,
        modules=FrozenMap(modules),
    )


def _fail_owners(cycle: list[str], lookup: Lookup, host: Host) -> set[str]:
    """Fail the plugins on a cycle and return their names; a loose file on it is an error."""
    owners = [lookup.vocabulary(term.partition(":")[0]) for term in cycle]
    message = cycle_message(cycle, owners)
    for owner in owners:
        if owner.plugin not in host.plugins:
            file = str(owner.path) if owner.path else None
            raise HabitusError(Problem(file=file, line=1, message=message, code="bad-vocabulary"))
    for owner in owners:
        host.fail(host.plugins[owner.plugin], message)
    return {owner.plugin for owner in owners}


def _gather(
    host: Host, loose: Iterable[Source]
) -> tuple[list[Listing], list[Listing], Translations]:
    """Return all vocabularies by prefix, those that the `loose` sources gave, and translations.

    A plugin's fault fails the plugin; a loose file's is raised.
    """
    index = Index(host)
    brought: dict[str, list[Listing]] = {}
    translating: dict[str, list[Path]] = {}
    for plugin in _offering(host):
        offered = plugin.files
        plugin.files = [path for path in offered if not is_translation_file(path.name)]
        try:
            found = {path: index.listing(path) for path in plugin.files}
        except (HabitusError, ValueError) as error:
            host.fail(plugin, describe_error(error))
            continue
        plugin.files = [path for path in plugin.files if isinstance(found[path], Listing)]
        translating[plugin.name] = [path for path in offered if path not in plugin.files]
        brought[plugin.name] = [item for item in found.values() if isinstance(item, Listing)]
        for own in brought[plugin.name]:
            own.plugin = plugin.name

    claims: dict[str, Listing] = {}
    # Seniority is slow to find out, so it is asked for only once there is a clash.
    if any(_claim(claims, listings) for listings in brought.values()):
        claims.clear()
        for name in sorted(brought, key=lambda name: host.plugins[name].seniority):
            for own in brought[name]:
                _make_way(claims, own, host)
            if clash := _claim(claims, brought[name]):
                host.fail(host.plugins[name], clash)
    added, named = [], []
    for source in loose:
        listing = _checked(source) if isinstance(source, Vocabulary) else index.listing(source)
        if isinstance(listing, Translation):
            named.append(listing)
            continue
        twin = claims.get(_names(listing)[0][0])
        if twin is not None and twin.vocabulary == listing.vocabulary:
            added.append(twin)
            continue
        if listing.plugin in host.plugins:
            listing.plugin = f"{listing.prefix}-file"
        _make_way(claims, listing, host)
        if clash := _claim(claims, [listing]):
            file = str(listing.path) if listing.path else None
            raise HabitusError(Problem(file=file, line=1, message=clash, code="name-taken"))
        added.append(listing)
    index.save()
    by_prefix = sorted(set(claims.values()), key=lambda listing: listing.prefix)
    return by_prefix, added, Translations(named, translating, host)


def _make_way(claims: dict[str, Listing], newcomer: Listing, host: Host) -> None:
    """Move an installed, faceted vocabulary to another prefix, if a newcomer has its own.

    Its terms give way to others, as theirs are everyday words. Yet a vocabulary stays if code
    or an edge may name it by its prefix, since that would then reach the user's terms.
    It moves for a user's file, and if all its terms say that they give way, for a plugin too.
    """
    claim = f"prefix {fold_word(newcomer.prefix)}"
    owner = claims.get(claim)
    if owner is None or owner.channel not in FACETED or owner.plugin not in host.plugins:
        return
    if newcomer.plugin in host.plugins and not owner.gives_way:
        return
    installed = (listing for listing in claims.values() if listing.plugin in host.plugins)
    links = (fold_word(link) for listing in installed for link in listing.links)
    if set(host.plugins[owner.plugin].hooks) - {"habitus_vocabularies"} or any(
        link.startswith(f"{fold_word(owner.prefix)}:") for link in links
    ):
        return
    moved = owner.renamed(f"{owner.prefix}-{owner.channel}")
    if f"prefix {fold_word(moved.prefix)}" not in claims:
        claims |= {name: moved for name, listing in claims.items() if listing is owner}
        claims[f"prefix {fold_word(moved.prefix)}"] = claims.pop(claim)


def paths_in(result: Any) -> list[Path]:
    """Check what ``habitus_vocabularies`` gave."""
    kinds: tuple[Any, ...] = (str, os.PathLike)
    return [Path(path) for path in list_of(*kinds)(result)]


def _offering(host: Host) -> Iterator[Plugin]:
    """Yield the plugins that have vocabularies or translations, with their `files` set."""
    for plugin, reply in host.replies("habitus_vocabularies", paths_in, {}):
        if isinstance(reply, BaseException):
            host.fail(plugin, f"habitus_vocabularies: {describe_error(reply)}")
        else:
            plugin.files = [(plugin.folder or Path()) / path for path in reply]
    for plugin in host.plugins.values():
        if not plugin.selected or plugin.error:
            continue
        if "habitus_vocabularies" not in plugin.hooks and (folder := plugin.folder):
            with contextlib.suppress(OSError):
                plugin.files = [
                    folder / name
                    for name in sorted(os.listdir(folder))
                    if is_vocabulary_file(name) or is_translation_file(name)
                ]
        if plugin.files:
            yield plugin
        elif not plugin.hooks and not plugin.specifies:
            host.fail(plugin, "it has neither a vocabulary.yaml nor a hook marked @hookimpl.")


def _checked(vocabulary: Vocabulary) -> Listing:
    findings = Findings()
    find_own_faults(vocabulary, Node(data=vocabulary.to_dict()), findings)
    findings.raise_all()
    return listing_of(vocabulary)


def _names(listing: Listing) -> list[tuple[str, str]]:
    """Return what only one vocabulary can have, folded and as written; the URI comes first."""
    return [
        (f"URI {fold_word(listing.uri.removesuffix('#'))}", f"URI {listing.uri}"),
        (f"prefix {fold_word(listing.prefix)}", f"prefix {listing.prefix}"),
        *((f"shorthand {fold_key(key)}", f"shorthand {key}") for key in listing.shorthands),
    ]


def _claim(claims: dict[str, Listing], listings: Sequence[Listing]) -> str | None:
    """Add these vocabularies' names to `claims`. If one is taken, add none, and return why."""
    new: dict[str, Listing] = {}
    for listing in listings:
        # Vocabularies may share an axis, but an axis and a shorthand can't share a key.
        barred = [(f"shorthand {fold_key(key)}", f"key {key}") for key in listing.axes]
        barred += [(f"axis {fold_key(key)}", f"key {key}") for key in listing.shorthands]
        names = _names(listing)
        for name, shown in names + barred:
            if owner := claims.get(name) or new.get(name):
                clash = f"the {shown} already belongs to {owner.plugin!r}. Choose another"
                if owner.plugin == listing.plugin or not owner.path:
                    return f"{clash}."
                return f"{clash}, or leave that out: HABITUS_PLUGINS=-{owner.plugin}."
        new |= {name: listing for name, _ in names}
        new |= {f"axis {fold_key(key)}": listing for key in listing.axes}
    claims.update(new)
    return None
