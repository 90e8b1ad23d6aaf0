"""``conversations.json`` from ChatGPT's export, in which each conversation is a tree."""

import re
from typing import Any

from ..messages import Conversation, Fault, Found, Message, Record, message

NAMES = ("ChatGPT's export",)

# Private characters enclose a reference to a source, and mark the passage that it supports.
_CITATION = re.compile(" ?\ue200(?:file)?cite\ue202[^\ue200\ue201]*\ue201|[\ue203-\ue206]")


def read(record: Record) -> Found:
    """Follow the branch that the user kept. The others are drafts that were edited or redone."""
    if not isinstance(nodes := record.get("mapping"), dict):
        return None
    unvisited, key, branch = dict(nodes), record.get("current_node"), []
    while isinstance(key, str) and isinstance(node := unvisited.pop(key, None), dict):
        branch += _shown(node.get("message"))
        key = node.get("parent")
    if nodes and len(unvisited) == len(nodes):
        raise Fault("current_node: expected the id of the conversation's last node in `mapping`.")
    return [Conversation(branch[::-1])]


def _shown(entry: Any) -> list[Message]:
    match entry:
        case {"metadata": {"is_visually_hidden_from_conversation": True}}:
            return []
        case {
            "author": {"role": "user" | "assistant" as role},
            "content": {"content_type": "text" | "multimodal_text", "parts": list(parts)},
        } if entry.get("recipient") in (None, "all"):  # Any other recipient is a tool.
            texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
            return [message(role, [_CITATION.sub("", x) for x in texts if isinstance(x, str)])]
    return []
