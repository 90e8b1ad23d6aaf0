"""HTML built so that text is always escaped: only what `tag` made passes through as markup."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Text that is already HTML."""


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in parts))


def tag(name: str, /, *parts: str, **attributes: str) -> Markup:
    """Return an element. In ``p.note`` the words after dots are classes, and may be empty."""
    name, *classes = name.split(".")
    attributes["class"] = " ".join(filter(None, classes))
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items() if value
    )
    return Markup(f"<{name}{written}>{join(parts)}</{name}>")
