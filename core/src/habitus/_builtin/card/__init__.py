"""An agent as an A2A card, and a card as an agent."""

from habitus import hookimpl
from habitus.addon import Format, Reader

CARD_EXTENSION = "urn:habitus:ext:disposition:v1"
"""The URI of the extension in which a card holds its agent's personality."""


@hookimpl
def habitus_formats() -> list[Format]:
    return [Format(name="a2a", suffix=".json", target=f"{__name__}.writing:a2a", card=True)]


@hookimpl
def habitus_readers() -> list[Reader]:
    return [Reader(name="a2a", suffixes=[".json"], target=f"{__name__}.reading:read")]
