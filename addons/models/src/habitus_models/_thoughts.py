"""What a model thinks before it answers: the room that it takes, and how it is taken off."""

import re

OPENING, CLOSING = "<think>", "</think>"

# Tokens on top of a reply's own limit, because thoughts count against that limit.
ROOM_TO_THINK = 4096

NO_ROOM_LEFT = "The model used up its tokens on thinking, and gave no answer. Raise --max-tokens."

# Some chat templates write the opening tag themselves, so a reply may hold only the closing one.
# An answer that merely speaks of the tags has the opening one in its midst, and is left whole.
_THOUGHTS = re.compile(
    r"\A\s*<think>.*?(?:</think>|\Z)|\A(?:(?!<think>).)*?</think>(?![`'\"])", re.DOTALL
)


def split_thoughts(text: str) -> tuple[str, str]:
    """The thoughts with which `text` opens, without their tags, and the answer that follows."""
    found = _THOUGHTS.match(text)
    if not found:
        return "", text
    thoughts = found[0].strip().removeprefix(OPENING).removesuffix(CLOSING)
    return thoughts.strip(), text[found.end() :].strip()
