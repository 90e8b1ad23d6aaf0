"""A2A agent cards from a file or from a server."""

from __future__ import annotations

import os

import attrs

from habitus import (
    Catalog,
    Descriptor,
    HabitusError,
    Problem,
)
from habitus.addon import (
    catalog_or_default,
    parse_documents,
    read_card,
    read_documents,
)

MAX_BYTES = 1 << 20
TIMEOUT = 10.0


def read_cards(
    source: str | os.PathLike[str],
    *,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    max_bytes: int = MAX_BYTES,
) -> list[Descriptor]:
    """Return the agents that a file of cards, or the card at an http(s) URL, describes.

    Skills become capabilities, and Habitus's extension gives the personality. Terms that aren't
    installed are left out with a warning; the card's axes still stand. `timeout`, in seconds,
    and `max_bytes` limit a download. Signatures are not checked.

    For a URL that doesn't end in ``.json``, it tries ``/.well-known/agent-card.json`` and
    ``/.well-known/agent.json`` under it, then the URL itself, then those two at the server's root.
    It follows up to three redirects, on the same server only.

    The descriptor's `url` is that of the card's first interface. Interfaces other than a single
    JSON-RPC one are kept under ``frameworks.a2a.supportedInterfaces``.
    """
    name = os.fspath(source)
    if is_url(name):
        from ._fetch import fetch, shown

        text = fetch(name, timeout, max_bytes)
        name = shown(name)
        try:
            documents = [attrs.evolve(d, file=name) for d in parse_documents(text, "card.json")]
        except HabitusError as error:
            message = f"the answer is no JSON agent card: {error.problems[0].message}"
            raise HabitusError(Problem(file=name, message=message)) from None
    else:
        documents = read_documents(name)
    nodes = [node for document in documents for node in document.items()]
    if not nodes:
        raise HabitusError(Problem(file=name, line=1, message="there is no agent card here."))
    return [read_card(node, catalog_or_default(catalog)) for node in nodes]


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))
