"""What the readers make of a record, whatever tool wrote it."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any
from unicodedata import normalize

import attrs

from habitus.addon import suggest
from habitus_models import split_thoughts

_ROLES = ("assistant", "user", "system", "developer", "tool", "function")
_TEXTS = ("text", "input_text", "output_text")
EXAMPLE = '{"role": "assistant", "content": "..."}'


class Fault(Exception):
    """A record has a known shape, but a value that the shape doesn't allow."""


@attrs.frozen(kw_only=True)
class Message:
    """The words of the user or of an assistant. Any other message has no text.

    Attributes:
        hashed: The text as it goes into the ids of uses, with each block on a line of its own.
            Registries have stored those ids, so this must never change.
        name: Which assistant speaks.
        id: The same on each copy, if the tool may write a message twice.
        is_reply: Whether it is what a model call returned, rather than part of a history.
        is_made_up: Whether the tool wrote it, in the name of the user or the assistant.
        is_aside: Whether it belongs to a subagent's conversation.
    """

    role: str
    text: str
    hashed: str
    name: str | None = None
    id: str | None = None
    is_reply: bool = False
    is_made_up: bool = False
    is_aside: bool = False


@attrs.frozen
class Conversation:
    """Records that are still to be read: a history, and what a model answered to it.

    With `continues`, they follow the log's latest message, and start no conversation.
    """

    history: Sequence[Any]
    replies: Sequence[Any] = ()
    continues: bool = False


Record = dict[str, Any]
Found = Sequence[Message | Conversation | Record] | None
"""A reader's result. A record in it is read in turn, and None means that the shape is another's."""


def message(role: str, content: Any, name: Any = None) -> Message:
    """Make a message from text, or from a list of blocks as OpenAI and Anthropic write them."""
    role = role.strip().lower()
    if role not in _ROLES:
        hint = suggest(role, _ROLES) or " The agent's is 'assistant', and the person's 'user'."
        raise Fault(f"role: unknown role {role[:40]!r}.{hint}")
    blocks = content if isinstance(content, list) else [content]
    texts = [_text(block) for block in blocks] if role in ("user", "assistant") else []
    is_cited = any(
        isinstance(block, dict) and (block.get("citations") or block.get("annotations"))
        for block in blocks
    )
    hashed = _clean(role, "\n".join(filter(None, texts)))
    return Message(
        role=role,
        text=_clean(role, "\n".join(_passages(texts))) if is_cited else hashed,
        hashed=hashed,
        name=name if isinstance(name, str) else None,
    )


def _text(block: Any) -> str:
    """Return a block's words. Thoughts, images, tool calls and results have none."""
    match block:
        case None | str():
            return block or ""
        case {"type": kind, "text": str(text)} if kind in _TEXTS:
            return text
        case {"type": str(kind)} if kind not in _TEXTS:
            return ""
    raise Fault(f"content: expected text, or a list of parts with a type, as in {EXAMPLE}.")


def _passages(texts: list[str]) -> Iterator[str]:
    """A citation starts a new block in mid-sentence, so only a block of another kind ends one."""
    return ("".join(run) for has_text, run in itertools.groupby(texts, bool) if has_text)


def _clean(role: str, text: str) -> str:
    text = split_thoughts(text)[1] if role == "assistant" else text
    # JSON can spell half of a surrogate pair, which no file or model takes.
    return normalize("NFC", text.encode(errors="replace").decode().replace("\r\n", "\n").strip())
