"""Agents' ids in the spellings that frameworks accept."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from habitus import HabitusError
from habitus.addon import Prompt


def ascii_words(text: str) -> list[str]:
    """Return the lower-case words of `text`, or a stand-in if it has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if words := re.findall("[a-z0-9]+", bare):
        return words
    digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()
    return ["agent", "".join(chr(ord("a") + byte % 26) for byte in digest[:6])]


def by_name(prompts: Sequence[Prompt], spell: Callable[[str], str]) -> dict[str, Prompt]:
    """Name each agent by its id, with its tenancy in front if another has the same id."""
    count = Counter(prompt.agent.id for prompt in prompts)
    named: dict[str, Prompt] = {}
    problems = []
    for prompt in prompts:
        agent = prompt.agent
        alone = count[agent.id] == 1
        name = spell(agent.id if alone else f"{agent.descriptor.tenancy_id}.{agent.id}")
        if (first := named.setdefault(name, prompt)) is not prompt:
            message = f"{first.agent.id!r} and {agent.id!r} would both be {name!r}. Rename one."
            problems.append(agent.descriptor.problem(message, ("agentId",)))
    if problems:
        raise HabitusError(*problems)
    return named
