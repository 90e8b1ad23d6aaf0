"""What a model thinks before it answers: the room that it takes, and how it is taken off."""

import re

# The tag that opens thoughts and the one that closes them: most models', Gemma's and Mistral's.
TAGS = {"<think>": "</think>", "<|channel>thought": "<channel|>", "[THINK]": "[/THINK]"}
OPENINGS = tuple(TAGS)

# Tokens on top of a reply's own limit, because thoughts count against that limit.
ROOM_TO_THINK = 4096

NO_ROOM_LEFT = "The model used up its tokens on thinking, and gave no answer. Raise --max-tokens."

# Some chat templates write the opening tag themselves, so a reply may hold only the closing one.
# An answer that merely speaks of the tags has the opening one in its midst, and is left whole.
_THOUGHTS = [
    re.compile(
        rf"\A\s*{opening}(.*?)(?:{closing}|\Z)|\A((?:(?!{opening}).)*?){closing}(?![`'\"])",
        re.DOTALL,
    )
    for opening, closing in (map(re.escape, pair) for pair in TAGS.items())
]


def split_thoughts(text: str) -> tuple[str, str]:
    """The thoughts with which `text` opens, without their tags, and the answer that follows."""
    for pattern in _THOUGHTS:
        if found := pattern.match(text):
            return (found[1] or found[2] or "").strip(), text[found.end() :].strip()
    return "", text


def lacks_opening(text: str) -> bool:
    """Whether a whole reply closes thoughts that it never opened."""
    return any(closing in text and opening not in text for opening, closing in TAGS.items())
