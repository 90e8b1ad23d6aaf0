"""``habitus plugins``."""

from __future__ import annotations

from typing import Any

from habitus._cli.commands import command, format_option
from habitus._cli.inventory import inventory
from habitus._cli.output import echo, echo_json, echo_table
from habitus._cli.session import catalog
from habitus._vocabulary.catalog import host_of, lookup_of


@command(example="habitus plugins --format json")
@format_option()
def plugins(format: str) -> None:
    """List the plugins, what they add, and their state. HABITUS_PLUGINS selects some."""
    owners = {listing.prefix: listing.plugin for listing in lookup_of(catalog()).listings}
    rows = inventory(host_of(catalog()), owners)
    if format == "json":
        return echo_json(rows)
    if not rows:
        return echo("No plugin is installed.")
    echo_table(
        ("plugin", "distribution", "version", "state", "adds"),
        [(r["name"], r["distribution"], r["version"], r["state"], _adds(r)) for r in rows],
    )


def _adds(row: dict[str, Any]) -> str:
    parts = {
        "vocabularies": row["vocabularies"],
        "formats": row["formats"],
        "vocabulary formats": row["vocabularyFormats"],
        "commands": row["commands"],
        "readers": row["readers"],
        "vocabulary readers": row["vocabularyReaders"],
    }
    hooks = [hook.removeprefix("habitus_") for hook in row["hooks"]]
    parts["hooks"] = [hook for hook in hooks if hook.replace("_", " ") not in parts]
    parts["left out, as the name is taken"] = [item["name"] for item in row["refused"]]
    added = "; ".join(f"{key}: {', '.join(items)}" for key, items in parts.items() if items)
    return row["error"] or added
