"""The add-on's entry point: its hook and its commands."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from habitus import hookimpl
from habitus.addon import Command, hookspec

if TYPE_CHECKING:
    from collections.abc import Mapping
    from fractions import Fraction


class hookspecs:
    @staticmethod
    @hookspec
    def habitus_reflect(
        vocabulary: str,
        base: Mapping[str, Fraction],
        temporary: Mapping[str, Fraction],
        used: frozenset[str],
    ) -> Mapping[str, Any] | None:
        """Return the change that use calls for in one vocabulary of an agent's profile, or None.

        `vocabulary` is its URI, and terms go by their bare values. `base` holds the agent's
        weights, heaviest first and summing to 1; `temporary` what uses have added; `used` the
        terms used since the last reflection was applied or declined, and is never empty.

        The result has a ``kind`` (one word), a ``summary`` (one sentence) and the ``profile`` that
        replaces this vocabulary's part, from terms to weights. Mark an implementation
        ``@hookimpl(optionalhook=True)``, so that it loads without this add-on.
        """


_COMMANDS = (
    ("agents add", "agents:add", "Add or update agents from files, all or none."),
    ("agents list", "agents:list_", "List agents, by what they do or by personality."),
    ("agents show", "agents:show", "Show one agent."),
    ("agents render", "agents:render", "Write a registered agent's prompt or card."),
    ("agents remove", "agents:remove", "Remove agents; their history stays."),
    ("agents history", "agents:history", "List an agent's revisions."),
    ("agents export", "export:export", "Write agents back as descriptor files."),
    ("agents revert", "agents:revert", "Undo an agent's last change."),
    ("agents observe", "evolution:observe", "Record that an agent used a term."),
    ("agents health", "evolution:health", "Show an agent's weights and its status."),
    ("agents evolve", "evolution:evolve", "Show, apply or decline a pending reflection."),
    ("agents pin", "evolution:pin", "Keep an agent from evolving."),
    ("agents unpin", "evolution:unpin", "Let a pinned agent evolve again."),
    ("agents settings", "evolution:settings", "Show or set the step and the decay."),
    ("route", "route:route", "Rank agents for a need, and say why."),
)


@hookimpl
def habitus_commands() -> list[Command]:
    return [Command(name="agents", help="Store, query and evolve agents.", target="")] + [
        Command(name=name, help=help, target=f"{__package__}._commands.{target}", extra="registry")
        for name, target, help in _COMMANDS
    ]
