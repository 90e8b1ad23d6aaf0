"""LangChain's messages in each of its three spellings, and LangGraph's states."""

from ..messages import Found, Record, message

NAMES = ("LangChain", "LangGraph")

_ROLES = {
    "human": "user",
    "ai": "assistant",
    "AIMessageChunk": "assistant",
    "system": "system",
    "tool": "tool",
    "function": "function",
}


def read(record: Record) -> Found:
    match record:
        case {"lc": _, "kwargs": dict(fields)}:  # dumps
            return [fields]
        case {"type": str(kind), "data": {"content": _}}:  # messages_to_dict
            return [record["data"] | {"type": kind}]
        case {"type": str(kind), "content": content} if kind in _ROLES:  # model_dump
            return [message(_ROLES[kind], content, record.get("name"))]
        case {"values": {"messages": _} as state} | {"channel_values": {"messages": _} as state}:
            return [state]
    return None
