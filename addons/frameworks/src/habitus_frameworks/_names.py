"""Agents' ids in the spellings that frameworks accept."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from habitus import HabitusError
from habitus.addon import Prompt


def ascii_words(text: str, transliterate: Callable[[str], str] | None = None) -> list[str]:
    """Return the words of `text` in lower-case ASCII, or a stand-in if it has none."""
    if words := re.findall("[a-z0-9]+", (transliterate or _in_ascii)(text).lower()):
        return words
    digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()
    return ["agent", "".join(chr(ord("a") + byte % 26) for byte in digest[:6])]


def _in_ascii(text: str) -> str:
    if text.isascii():
        return text
    from anyascii import anyascii

    # Only letters and their marks: a symbol would become its English name.
    return anyascii("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text))


def without_accents(text: str) -> str:
    """Spell a name as in older exported files, where only accents were taken off."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def by_name(prompts: Sequence[Prompt], spell: Callable[[str, Prompt], str]) -> dict[str, Prompt]:
    """Name each agent by its id, with its tenancy in front if another has the same id."""
    count = Counter(prompt.agent.id for prompt in prompts)
    named: dict[str, Prompt] = {}
    problems = []
    for prompt in prompts:
        agent = prompt.agent
        alone = count[agent.id] == 1
        name = spell(agent.id if alone else f"{agent.descriptor.tenancy_id}.{agent.id}", prompt)
        if (first := named.setdefault(name, prompt)) is not prompt:
            message = f"{first.agent.id!r} and {agent.id!r} would both be {name!r}. Rename one."
            problems.append(agent.descriptor.problem(message, ("agentId",)))
    if problems:
        raise HabitusError(*problems)
    return named
