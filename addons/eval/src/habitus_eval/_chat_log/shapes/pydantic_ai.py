"""Pydantic AI's requests and responses, as ``all_messages_json`` writes them."""

from typing import Any

from ..messages import Found, Record, message

NAMES = ("Pydantic AI",)


def read(record: Record) -> Found:
    match record:
        case {"kind": "request" | "response" as kind, "parts": list(parts)}:
            blocks = [block for part in parts for block in _blocks(part)]
            return [message("user" if kind == "request" else "assistant", blocks)]
    return None


def _blocks(part: Any) -> list[Any]:
    match part:
        case {"part_kind": "user-prompt", "content": list(items)}:
            return [block for item in items for block in _blocks(item)]
        case {"part_kind": "user-prompt" | "text"} | {"kind": "text-content"}:
            return [part | {"type": "text", "text": part.get("content")}]
        case dict():
            return [{"type": "other"}]
    return [part]
