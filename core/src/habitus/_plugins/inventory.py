"""What each plugin adds, and whether it works."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from habitus._plugins.guard import describe_error
from habitus._plugins.host import Host
from habitus._plugins.records import Command, Format, Reader, VocabularyFormat, list_of

RECORD_HOOKS: tuple[tuple[str, str, Any], ...] = (
    ("formats", "habitus_formats", Format),
    ("vocabularyFormats", "habitus_vocabulary_formats", VocabularyFormat),
    ("commands", "habitus_commands", Command),
    ("readers", "habitus_readers", Reader),
    ("vocabularyReaders", "habitus_vocabulary_readers", Reader),
)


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
    return list(rows.values())
