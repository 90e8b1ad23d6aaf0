"""OpenTelemetry's GenAI messages, and the spans and events that hold them, also in OTLP."""

import json
from typing import Any

from ..messages import Conversation, Fault, Found, Record, message

NAMES = ("OpenTelemetry's GenAI spans",)

_NESTING = ("resourceSpans", "scopeSpans", "spans", "resourceLogs", "scopeLogs", "logRecords")


def read(record: Record) -> Found:
    match record:
        case {"role": str(role), "parts": list(parts)}:
            return [message(role, list(map(_block, parts)), record.get("name"))]
        case {"attributes": dict(attributes)}:
            return _call(attributes)
        case {"attributes": list(pairs)}:
            return _call(_plain({"kvlistValue": {"values": pairs}}))
        case {"spanId": _}:
            return []
    inner = [record[key] for key in _NESTING if isinstance(record.get(key), list)]
    return inner[0] if inner else None


def _block(part: Any) -> Any:
    return {"text": part.get("content")} | part if isinstance(part, dict) else part


def _call(attributes: Record) -> Found:
    """A span that is no model call has neither list."""
    history, replies = (_messages(attributes, f"gen_ai.{x}.messages") for x in ("input", "output"))
    # Only the replies are surely this agent's: it may have been handed the history.
    named = {"name": attributes.get("gen_ai.agent.name")}
    return [Conversation(history, [named | x if isinstance(x, dict) else x for x in replies])]


def _messages(attributes: Record, key: str) -> list[Any]:
    value = attributes.get(key) or []
    try:
        value = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        cause = "OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT may have cut it short"
        raise Fault(f"{key}: not valid JSON. {cause}.") from None
    if not isinstance(value, list):
        raise Fault(f"{key}: expected a list of messages.")
    return value


def _plain(value: Any) -> Any:
    """Take a value out of OTLP's wrapping, which names its type."""
    match value:
        case {"kvlistValue": {"values": list(pairs)}}:
            return {str(x.get("key")): _plain(x.get("value")) for x in pairs if isinstance(x, dict)}
        case {"arrayValue": {"values": list(items)}}:
            return list(map(_plain, items))
        case {"stringValue": text}:
            return text
    return None
