"""A prompt as well-formed XML: a section's key is its tag, and several agents share a root."""

import re
from html import escape

from habitus import Passage, Section
from habitus.addon import Prompt, warn

from ._names import ascii_words

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(prompt: Prompt) -> str:
    elements = "".join(map(_element, prompt.sections))
    text = f'<agent id="{escape(prompt.agent.id)}">\n{elements}</agent>\n'
    if found := _FORBIDDEN.search(text):
        message = f"XML can't hold the character U+{ord(found[0]):04X}; U+FFFD is written for it."
        warn(prompt.agent.descriptor.problem(message))
    return _FORBIDDEN.sub("\ufffd", text).replace("\r", "&#13;")


def _element(section: Section) -> str:
    tag = "-".join(ascii_words(section.key))
    tag = f"section-{tag}" if tag[0].isdigit() else tag
    obvious = section.key == "name" or "-".join(ascii_words(section.title)) == tag
    title = "" if obvious else f' title="{escape(section.title)}"'
    body = escape("\n".join(map(_line, section.passages)), quote=False)
    return f"<{tag}{title}>\n{body}\n</{tag}>\n"


def _line(passage: Passage) -> str:
    return "- " * passage.bullet + (f"{passage.label}: " if passage.label else "") + passage.text
