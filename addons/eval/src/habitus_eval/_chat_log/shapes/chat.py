"""Messages with a role and a content, and the requests and completions that hold them."""

from typing import Any

from ..messages import Conversation, Found, Record, message

NAMES = ("OpenAI's Chat Completions", "Anthropic's Messages")


def read(record: Record) -> Found:
    match record:
        case {"messages": list(history)}:
            return [Conversation(history, replies_in(record))]
        case {"role": str(), "parts": list()} if record.get("content") is None:
            return None  # OpenTelemetry's
        case {"role": str(role)}:
            return [message(role, record.get("content"), record.get("name"))]
        case {"choices": [{"message": dict(reply)}, *_]}:
            return [reply]
        case {"request": dict(request), "response": dict(response)} if "message" not in record:
            return [request | {"response": response}]
    return None


def replies_in(record: Record) -> list[Any]:
    """Return the model's answer, from a record that holds a request too."""
    match record:
        case {"choices": [{"message": reply}, *_]} | {"response": dict(reply)}:
            return [reply]
        case {"output": list(items)}:
            return items
    return []
