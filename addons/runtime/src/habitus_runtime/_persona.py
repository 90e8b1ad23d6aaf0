"""An agent's two texts, and the rule for when the second is sent."""

import os
import re
from collections.abc import Iterable
from typing import TypeVar, cast

from habitus import Agent, Catalog, Descriptor, HabitusError, Term, compose, load, render, resolve
from habitus.addon import catalog_or_default, shipped_prompt

from ._history import awaits_reply, count_turns

M = TypeVar("M")
Part = Descriptor | Term | str | os.PathLike[str]


class Persona:
    """An agent, rendered once. It keeps no state, so one serves any number of conversations.

    `agent` is a descriptor, a path such as ``team.yaml#reviewer``, terms such as ``"warm terse"``,
    or a list of these to merge.

    Attributes:
        instructions: The system prompt, at brief detail unless the descriptor states another; for
            another tool's agent file, just as the file has it.
        reminder: The few lines that are repeated.
        every: The number of turns from one reminder to the next.
    """

    def __init__(
        self,
        agent: Agent | Part | list[Part] | tuple[Part, ...],
        every: int = 5,
        *,
        catalog: Catalog | None = None,
    ) -> None:
        if type(every) is not int or every < 1:
            message = f"every must be a whole number of turns, 1 or more, not {every!r}."
            raise HabitusError(message, code="bad-value")
        if not isinstance(agent, Agent):
            catalog = catalog_or_default(catalog)
            items = agent if isinstance(agent, list | tuple) else [agent]
            if not (parts := [part for item in items for part in _parts(item, catalog)]):
                raise HabitusError("agent is empty. Give terms or a path.", code="no-descriptor")
            agent = resolve(compose(*parts, catalog=catalog), catalog=catalog)
        detail = agent.descriptor.detail or "brief"
        self.instructions = shipped_prompt(agent) or render(agent, detail=detail, catalog=catalog)
        self.reminder = render(agent, "reminder", detail=detail, catalog=catalog).strip()
        self.every = every

    def is_due(self, turn: int) -> bool:
        """Say whether the reminder is sent in a turn. The user's first message starts turn 1."""
        return turn > 0 and turn % self.every == 0

    def remind(self, messages: Iterable[M]) -> list[M]:
        """Return a new list of the messages, with the reminder after them if it is due.

        They are those of OpenAI's Chat Completions or Responses, or of Anthropic's Messages, as
        dictionaries or as the SDK's objects. Send the result, and keep `messages` as the history.
        Nothing is added after an assistant's message, or while a tool call waits for its result.
        """
        if isinstance(messages, (str, dict)):
            message = f"messages must be a list of messages, not a {type(messages).__name__}."
            raise HabitusError(message, code="bad-value")
        sent = list(messages)
        if self.is_due(count_turns(sent)) and awaits_reply(sent):
            # The user's is the only role that all three APIs take at the end of a history.
            sent.append(cast(M, {"role": "user", "content": self.reminder}))
        return sent


def _is_term(word: str, catalog: Catalog) -> bool:
    """As on the command line, a term wins over a file of the same name, unless it gives way."""
    term = catalog.find(re.sub(r"=[\d.,]+%?$", "", word))
    return term is not None and not (term.gives_way and os.path.exists(word))


def _parts(item: Part, catalog: Catalog) -> list[Descriptor | Term | str]:
    if isinstance(item, str) and not _is_term(item, catalog):
        if not (re.search(r"[/\\]|\.[A-Za-z]", item) or os.path.exists(item)):
            return [word for word in re.split(r"\s|,(?!\d)", item) if word]
    elif not isinstance(item, os.PathLike):
        return [item]
    found = load(item, catalog=catalog)
    if len(found) != 1:
        message = f"{os.fspath(item)} holds {len(found)} agents. Pick one as FILE#ID."
        raise HabitusError(message, code="bad-value")
    return [found[0]]
