"""What each plugin adds, and whether it works."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from habitus._plugins.claims import collide, settle
from habitus._plugins.discovery import Plugin
from habitus._plugins.guard import describe_error
from habitus._plugins.host import Host, core_offers
from habitus._plugins.offers import Offer, name_taken
from habitus._plugins.records import Command, Format, Reader, VocabularyFormat, list_of

RECORD_HOOKS: tuple[tuple[str, str, Any], ...] = (
    ("formats", "habitus_formats", Format),
    ("vocabularyFormats", "habitus_vocabulary_formats", VocabularyFormat),
    ("commands", "habitus_commands", Command),
    ("readers", "habitus_readers", Reader),
    ("vocabularyReaders", "habitus_vocabulary_readers", Reader),
)


class Refusal(NamedTuple):
    """A plugin's record that is left out, its `key` in the inventory, and whose name it is."""

    plugin: Plugin
    key: str
    record: Any
    owner: str

    def __str__(self) -> str:
        return name_taken(self.record, self.owner)


def refusals(host: Host) -> Iterator[Refusal]:
    """Yield the records whose names belong to the core or to another plugin."""
    for key, hook, kind in RECORD_HOOKS:
        core = [offer.record for offer in core_offers(hook, kind)]
        offers = []
        for plugin, reply in host.replies(hook, list_of(kind), {}):
            for record in () if isinstance(reply, BaseException) else reply:
                # To repeat one of the core's records exactly is no claim on its name.
                if record not in core and any(collide(record, other) for other in core):
                    yield Refusal(plugin, key, record, "habitus")
                else:
                    offers.append(Offer(record, plugin))
        for offer in settle(offers):
            yield from (Refusal(r.plugin, key, r.record, offer.owner) for r in offer.rivals)


def inventory(host: Host, owners: Mapping[str, str]) -> list[dict[str, Any]]:
    """Return one JSON object per plugin. `owners` gives each vocabulary's plugin, by prefix."""
    rows: dict[str, dict[str, Any]] = {
        name: {
            "name": name,
            "distribution": plugin.distribution,
            "version": plugin.version,
            "state": "failed" if plugin.error else "ok" if plugin.selected else "unselected",
            "error": plugin.error,
            "vocabularies": [prefix for prefix, owner in owners.items() if owner == name],
            "hooks": sorted(plugin.hooks),
            **{key: [] for key, _, _ in RECORD_HOOKS},
            "refused": [],
        }
        for name, plugin in host.plugins.items()
    }
    for key, hook, kind in RECORD_HOOKS:
        for plugin, reply in host.replies(hook, list_of(kind), {}):
            if isinstance(reply, BaseException):
                error = f"{hook}: {describe_error(reply)}"
                rows[plugin.name] |= {"state": "failed", "error": error}
            else:
                rows[plugin.name][key] = list(dict.fromkeys(record.name for record in reply))
    for loser, key, record, owner in refusals(host):
        if record.name in (row := rows[loser.name])[key]:
            row[key].remove(record.name)
            row["refused"].append({"kind": key, "name": record.name, "owner": owner})
    return list(rows.values())
