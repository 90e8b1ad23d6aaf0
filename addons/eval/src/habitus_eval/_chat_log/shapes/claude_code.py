"""Claude Code's session files and its ``stream-json`` output, which wrap each message."""

import attrs

from ..messages import Found, Record, message

NAMES = ("Claude Code",)

_FLAGS = ("isMeta", "isCompactSummary", "isApiErrorMessage")


def read(record: Record) -> Found:
    match record:
        case {"message": {"role": str(role)} as inner}:
            found = attrs.evolve(
                message(role, inner.get("content"), inner.get("name")),
                id=str(inner.get("id") or record["uuid"]) if record.get("uuid") else None,
                is_made_up=inner.get("model") == "<synthetic>" or any(map(record.get, _FLAGS)),
                is_aside=bool(record.get("isSidechain") or record.get("parent_tool_use_id")),
            )
            return [found]
        case (
            {"type": str(), "sessionId": _}
            | {"type": str(), "session_id": _, "uuid": _}
            | {"type": "summary", "leafUuid": _}
            | {"type": "file-history-snapshot"}
        ):
            return []  # Its own bookkeeping, of which each release adds kinds.
    return None
