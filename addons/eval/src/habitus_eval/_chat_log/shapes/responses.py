"""The requests, responses and items of OpenAI's Responses API. Its messages have a role."""

from ..messages import Conversation, Found, Record
from .chat import replies_in

NAMES = ("OpenAI's Responses",)

_NO_WORDS = ("reasoning", "compaction", "item_reference", "mcp_")


def read(record: Record) -> Found:
    match record:
        case {"type": str(kind)} if "_call" in kind or kind.startswith(_NO_WORDS):
            return []
        case {"input": list(history)}:
            pass
        case {"input": str(text)} if "model" in record or replies_in(record):
            history = [{"role": "user", "content": text}]
        case {"output": list(items)}:
            return [Conversation((), items, continues=True)]
        case _:
            return None
    # Where the server keeps the history, a request holds only what is new.
    is_kept = bool(record.get("previous_response_id") or record.get("conversation"))
    return [Conversation(history, replies_in(record), continues=is_kept)]
