"""What each plugin adds, and whether it works."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from habitus._plugins.host import Host
from habitus._plugins.records import Command, Format, describe_error, list_of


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
            "formats": [],
            "commands": [],
        }
        for name, plugin in host.plugins.items()
    }
    kinds: dict[str, Any] = {"formats": Format, "commands": Command}
    for key, kind in kinds.items():
        for plugin, reply in host.replies(f"habitus_{key}", list_of(kind), {}):
            if isinstance(reply, BaseException):
                error = f"habitus_{key}: {describe_error(reply)}"
                rows[plugin.name] |= {"state": "failed", "error": error}
            else:
                rows[plugin.name][key] = [record.name for record in reply]
    return list(rows.values())
