"""Codex's rollout files, and the output of ``codex exec --json``."""

from ..messages import Found, Record, message

NAMES = ("Codex",)


def read(record: Record) -> Found:
    match record:
        case {"type": "response_item", "payload": {"type": "message"}}:
            return [record["payload"]]
        case {"type": "item.completed", "item": {"type": "agent_message", "text": text}}:
            return [message("assistant", text)]
        case {"type": "session_meta" | "response_item"} | {"timestamp": _, "type": _, "payload": _}:
            return []  # Events and compactions among them only repeat the items.
        case {"type": str(kind)} if kind.startswith(("thread.", "turn.", "item.")):
            return []
    return None
