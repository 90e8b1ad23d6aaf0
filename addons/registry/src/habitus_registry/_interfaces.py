"""The transport over which a card says that its agent is served."""

from __future__ import annotations

from habitus import Descriptor
from habitus.addon import Node, items_at, text_in

_USUAL = "JSONRPC"


def transport_of(descriptor: Descriptor) -> str | None:
    """Return the transport that is spoken at an agent's `url`."""
    for node in items_at(Node(data=descriptor.frameworks), "a2a", "supportedInterfaces"):
        if text_in(node.get("url")) == descriptor.url:
            return text_in(node.get("protocolBinding"))
    return _USUAL if descriptor.url else None
