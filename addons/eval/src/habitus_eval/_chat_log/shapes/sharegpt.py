"""ShareGPT's conversations, the usual shape of data for fine-tuning."""

from ..messages import Conversation, Found, Record, message

NAMES = ("ShareGPT",)

_ROLES = {
    "human": "user",
    **dict.fromkeys(("gpt", "chatgpt", "bing", "bard"), "assistant"),
    **dict.fromkeys(("function_call", "function_response", "observation"), "tool"),
}


def read(record: Record) -> Found:
    match record:
        case {"conversations": list(entries)}:
            return [Conversation(entries)]
        case {"from": str(speaker), "value": text}:
            return [message(_ROLES.get(speaker.lower(), speaker), text)]
    return None
