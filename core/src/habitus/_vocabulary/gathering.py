"""Gathering the vocabularies of plugins and loose files, and turning away those that clash."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from habitus._files.structure import Findings
from habitus._files.text import StrPath, read_text
from habitus._files.tree import Node, fold_key
from habitus._plugins.host import Host, Plugin
from habitus._plugins.records import describe_error, list_of
from habitus._problems import HabitusError, Problem
from habitus._vocabulary.index import Index, Listing, listing_of
from habitus._vocabulary.reading import check_vocabulary, is_vocabulary_file
from habitus._vocabulary.terms import Vocabulary, fold_word

_NAMING_LINE = re.compile(
    r"\b(?:uri|prefix|value|label|short|aliases)[\"']?:[ \t]*(\[[^\]\n]*|[^\n,}]+)"
)


def gather(host: Host, loose: Iterable[StrPath | Vocabulary]) -> list[Listing]:
    """Return all vocabularies by prefix. A plugin's fault fails it; a loose file's is raised."""
    index = Index()
    offers: dict[str, list[Listing]] = {}
    for plugin, paths in _offered_paths(host):
        try:
            offers[plugin.name] = [index.listing(path) for path in paths]
        except HabitusError as error:
            host.fail(plugin, describe_error(error))

    def precedence(name: str) -> tuple[bool, str]:
        # In a clash, the plugin that is named after the vocabulary keeps it.
        return all(listing.prefix != name for listing in offers[name]), name

    claims: dict[str, Listing] = {}
    for name in sorted(offers, key=precedence):
        for listing in offers[name]:
            listing.plugin = name
        if clash := _claim(claims, offers[name]):
            host.fail(host.plugins[name], clash)
    for source in loose:
        listing = _checked(source) if isinstance(source, Vocabulary) else index.listing(source)
        twin = claims.get(f"URI {listing.uri}")
        if twin is not None and twin.vocabulary == listing.vocabulary:
            continue
        if listing.plugin in offers:
            listing.plugin = f"{listing.prefix}-file"
        if clash := _claim(claims, [listing]):
            raise HabitusError(
                Problem(file=str(listing.path) if listing.path else None, line=1, message=clash)
            )
    index.save()
    return sorted(set(claims.values()), key=lambda listing: listing.prefix)


def _offered_paths(host: Host) -> Iterator[tuple[Plugin, Sequence[Any]]]:
    kinds: tuple[Any, ...] = (str, os.PathLike)
    for plugin, reply in host.replies("habitus_vocabularies", list_of(*kinds), {}):
        if isinstance(reply, BaseException):
            host.fail(plugin, f"habitus_vocabularies: {describe_error(reply)}")
        else:
            yield plugin, reply
    for plugin in host.plugins.values():
        if plugin.selected and not plugin.error and "habitus_vocabularies" not in plugin.hooks:
            folder = plugin.folder
            names = sorted(filter(is_vocabulary_file, os.listdir(folder))) if folder else []
            if folder and names:
                yield plugin, [folder / name for name in names]
            elif not plugin.hooks and not hasattr(plugin.module, "hookspecs"):
                host.fail(plugin, "it has neither a vocabulary.yaml nor a hook marked @hookimpl.")


def _checked(vocabulary: Vocabulary) -> Listing:
    findings = Findings()
    check_vocabulary(vocabulary, Node(data=vocabulary.to_dict()), findings)
    findings.raise_all()
    return listing_of(vocabulary)


def _claim(claims: dict[str, Listing], listings: Sequence[Listing]) -> str | None:
    """Claim the names of all of these vocabularies, or of none, and then say why."""
    new: dict[str, Listing] = {}
    for listing in listings:
        names = [f"URI {listing.uri}", f"prefix {fold_word(listing.prefix)}"]
        names += [f"shorthand {fold_key(key)}" for key in listing.shorthands]
        for name in names:
            if owner := claims.get(name) or new.get(name):
                return (
                    f"the {name} already belongs to {owner.plugin!r}. Choose another, "
                    f"or leave that plugin out with HABITUS_PLUGINS=-{owner.plugin}."
                )
            new[name] = listing
    claims.update(new)
    return None


def lost_words(plugin: Plugin) -> set[str]:
    """Return the folded words that a failed plugin's files seem to define.

    Its files may not parse, so this reads them line by line. It lets a descriptor that names such
    a word fail, where it would otherwise pass as free text and give a thinner prompt.
    """
    words: set[str] = set()
    for path in sorted(Path(plugin.folder).rglob("*.y*ml")) if plugin.folder else ():
        with contextlib.suppress(HabitusError):
            for found in _NAMING_LINE.findall(read_text(path)):
                words.update(fold_word(word.strip("[\"' ")) for word in found.split(","))
    return words
