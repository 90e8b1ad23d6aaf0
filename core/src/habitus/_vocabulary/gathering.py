"""Gathering the vocabularies of plugins and loose files, and turning away those that clash."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from habitus._files.structure import Findings
from habitus._files.text import StrPath, read_bytes, read_text
from habitus._files.tree import Node, fold_key
from habitus._plugins.host import Host, Plugin
from habitus._plugins.records import describe_error, list_of
from habitus._problems import HabitusError, Problem
from habitus._vocabulary.index import Index, Listing, listing_of
from habitus._vocabulary.reading import (
    check_vocabulary,
    is_vocabulary_file,
    own_words,
    parse_vocabulary,
)
from habitus._vocabulary.terms import Vocabulary, fold_word

_NAMING_LINE = re.compile(
    r"\b(?:uri|prefix|value|label|short|aliases|key|shorthands)[\"']?:[ \t]*"
    r"(\[[^\]\n]*|\{[^}\n]*|[^\n,}]+)"
)


def gather(
    host: Host, loose: Iterable[StrPath | Vocabulary]
) -> tuple[list[Listing], list[Listing]]:
    """Return all vocabularies by prefix, and the one that each of the `loose` sources gave.

    A plugin's fault fails the plugin; a loose file's is raised.
    """
    index = Index()
    offers: dict[str, list[Listing]] = {}
    for plugin in _offering(host):
        try:
            offers[plugin.name] = [index.listing(path) for path in plugin.files]
        except (HabitusError, ValueError) as error:
            host.fail(plugin, describe_error(error))
        for listing in offers.get(plugin.name, ()):
            listing.plugin = plugin.name

    claims: dict[str, Listing] = {}
    if any(_claim(claims, listings) for listings in offers.values()):
        claims.clear()
        for name in sorted(offers, key=lambda name: host.plugins[name].seniority):
            if clash := _claim(claims, offers[name]):
                host.fail(host.plugins[name], clash)
    added = []
    for source in loose:
        listing = _checked(source) if isinstance(source, Vocabulary) else index.listing(source)
        twin = claims.get(_names(listing)[0][0])
        if twin is not None and twin.vocabulary == listing.vocabulary:
            added.append(twin)
            continue
        if listing.plugin in host.plugins:
            listing.plugin = f"{listing.prefix}-file"
        if clash := _claim(claims, [listing]):
            file = str(listing.path) if listing.path else None
            raise HabitusError(Problem(file=file, line=1, message=clash))
        added.append(listing)
    index.save()
    return sorted(set(claims.values()), key=lambda listing: listing.prefix), added


def paths_in(result: Any) -> list[Path]:
    """Check what ``habitus_vocabularies`` gave."""
    kinds: tuple[Any, ...] = (str, os.PathLike)
    return [Path(path) for path in list_of(*kinds)(result)]


def _offering(host: Host) -> Iterator[Plugin]:
    """Yield the plugins that have vocabularies, with their `files` set."""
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
                names = sorted(filter(is_vocabulary_file, os.listdir(folder)))
                plugin.files = [folder / name for name in names]
        if plugin.files:
            yield plugin
        elif not plugin.hooks and not plugin.specifies:
            host.fail(plugin, "it has neither a vocabulary.yaml nor a hook marked @hookimpl.")


def _checked(vocabulary: Vocabulary) -> Listing:
    findings = Findings()
    check_vocabulary(vocabulary, Node(data=vocabulary.to_dict()), findings)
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
    """Claim the names of all of these vocabularies, or of none, and then say why."""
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


def lost_words(plugin: Plugin) -> set[str]:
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
            if vocabulary := parse_vocabulary(read_bytes(path), str(path), Findings()):
                words.update(own_words(vocabulary), vocabulary.shorthands)
                words.update([vocabulary.prefix, vocabulary.uri], (a.key for a in vocabulary.axes))
    return {fold_word(word) for word in words} - {""}
