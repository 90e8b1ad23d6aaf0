"""Where a card says that its agent is served, and over which transport."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from habitus import Descriptor, Problem
from habitus.addon import Node, items_at, text_in

_USUAL = "JSONRPC"
_EVERY_ADDRESS = re.compile(r"(\w+://)?(0\.0\.0\.0|\[::0?\])(?![\w.-])")


def read_interfaces(card: Node, warn: Callable[[Problem], None]) -> dict[str, Any]:
    """Return a descriptor's `url`, and under `frameworks` whatever that alone can't say."""
    version = text_in(card.get("protocolVersion"))
    found: list[dict[str, str]] = []
    for node in items_at(card, "supportedInterfaces") or [
        card,
        *items_at(card, "additionalInterfaces"),
    ]:
        stated = map(node.get, ("protocolBinding", "preferredTransport", "transport"))
        interface = {
            "url": text_in(node.get("url")),
            "protocolBinding": next(filter(None, map(text_in, stated)), _USUAL),
            "protocolVersion": text_in(node.get("protocolVersion")) or version or "0.3",
            "tenant": text_in(node.get("tenant")),
        }
        given = {key: value for key, value in interface.items() if value}
        if "url" in given and given not in found:
            found.append(given)
            if message := unreachable(given["url"]):
                warn(node.problem(message, ["url"], code="bad-value"))
    if not found:
        return {"url": text_in(card.get("url"))}
    if found == [{"url": found[0]["url"], "protocolBinding": _USUAL, "protocolVersion": "1.0"}]:
        return {"url": found[0]["url"]}
    return {"url": found[0]["url"], "frameworks": {"a2a": {"supportedInterfaces": found}}}


def kept_from_card(stated: Descriptor, key: str) -> Any:
    """Return what a descriptor holds under one key of ``frameworks.a2a``."""
    own = stated.to_dict()["frameworks"].get("a2a") if stated.frameworks else None
    return own.get(key) if isinstance(own, dict) else None


def older_fields(interfaces: list[Any]) -> dict[str, Any]:
    """Return the keys by which a client of A2A 0.3 finds an interface of its version."""
    older = [item for item in interfaces if str(item.get("protocolVersion")).startswith("0.")]
    if not older:
        return {}
    first, *others = ({"url": i.get("url"), "transport": i.get("protocolBinding")} for i in older)
    return {
        "protocolVersion": str(older[0]["protocolVersion"]),
        "url": first["url"],
        "preferredTransport": first["transport"],
    } | ({"additionalInterfaces": others} if others else {})


def kept_interfaces(stated: Descriptor, url: str) -> list[Any]:
    """Return the interfaces of the card that an agent was read from, while `url` is among them."""
    kept = kept_from_card(stated, "supportedInterfaces")
    if not (isinstance(kept, list) and all(isinstance(item, dict) for item in kept)):
        return []
    return kept if any(item.get("url") == url for item in kept) else []


def unreachable(url: str) -> str | None:
    """Object to an address that only says where a server listens."""
    listening = _EVERY_ADDRESS.match(url)
    if listening is None:
        return None
    return (
        f"{listening[2]} is where a server listens, and no address that others can call. "
        "The card should give the agent's public address."
    )
