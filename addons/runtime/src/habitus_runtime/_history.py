"""Where a conversation stands, in the shapes of OpenAI's two APIs and of Anthropic's."""

from collections.abc import Mapping, Sequence
from typing import Any


def count_turns(messages: Sequence[Any]) -> int:
    """Count the user's messages. Anthropic's tool results have that role too, and are none."""
    try:  # This runs before every request, so plain dictionaries are read without a call.
        contents = [message["content"] for message in messages if message["role"] == "user"]
    except (KeyError, TypeError):
        contents = [_field(m, "content") for m in messages if _field(m, "role") == "user"]
    turns = len(contents)
    for content in contents:
        if type(content) is not str and _holds_results(content):
            turns -= 1
    return turns


def awaits_reply(messages: Sequence[Any]) -> bool:
    """Say whether the model speaks next: the history ends with input, and no call is open."""
    last = messages[-1]
    if _field(last, "role") not in ("user", "tool", "function") and not _answered(last):
        return False
    open_calls = set()
    for message in messages:
        content = _field(message, "content")
        parts = [message, *(content if isinstance(content, list | tuple) else ())]
        open_calls |= {_field(call, "id") for call in _field(message, "tool_calls") or ()}
        for part in parts:
            if answered := _answered(part):
                open_calls.discard(answered)
            elif str(_field(part, "type")).endswith("tool_use"):
                open_calls.add(_field(part, "id"))
            elif call := _field(part, "call_id"):
                open_calls.add(call)
    return not open_calls


def _answered(part: Any) -> Any:
    """Return the id of the call that a message, an item or a block is the result of."""
    if str(_field(part, "type")).endswith("_output"):
        return _field(part, "call_id")
    return _field(part, "tool_call_id") or _field(part, "tool_use_id")


def _holds_results(content: Any) -> bool:
    # Anthropic requires results to come before any other block.
    if isinstance(content, (list, tuple)) and content:
        return bool(_field(content[0], "type") == "tool_result")
    return False


def _field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, (dict, Mapping)) else getattr(value, name, None)
