"""What is asked of a model, and what comes back."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from ._errors import ModelError

# With less of the first token's probability on the choices, the model is saying something else.
MIN_CHOICE_MASS = 0.5


def _turns(history: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    turns = tuple(history)
    for turn in turns:
        match turn:
            case ("user" | "assistant", str()):
                pass
            case _:
                raise ModelError(
                    f"history: {turn!r:.60} is no turn. Write ('user', TEXT) or"
                    " ('assistant', TEXT)."
                )
    return tuple((role, text) for role, text in turns)


@attrs.frozen(kw_only=True)
class Request:
    """One call.

    Attributes:
        user: The user's message.
        system: The system prompt; none is sent if it is empty.
        history: The turns before `user`, oldest first, as ``(role, text)`` pairs. A role is
            ``"user"`` or ``"assistant"``.
        choices: The expected one-token answers, such as ``("A", "B")``. A back end that has token
            probabilities reports theirs.
        max_tokens: Where the reply is cut off. A model that thinks gets room for that on top, and
            a model opened with ``max_tokens`` uses that limit instead.
        sample: The reply's opening is all that is wanted, so one that has text and stops at
            `max_tokens` is usable, and is cached. Otherwise such a reply has a `Reply.problem`.
    """

    user: str
    system: str = ""
    history: tuple[tuple[str, str], ...] = attrs.field(default=(), converter=_turns)
    choices: tuple[str, ...] = ()
    max_tokens: int = attrs.field(default=512, validator=attrs.validators.gt(0))
    sample: bool = False


@attrs.frozen(kw_only=True)
class Reply:
    """A model's answer.

    Attributes:
        text: What it wrote, without its thoughts.
        probabilities: Each choice's probability as the first token, not normalised. Empty if the
            back end has none, or if the model set out to say something else.
        truncated: It ran into the request's ``max_tokens``.
        refused: The provider marked it as a refusal.
        problem: Why the reply is no whole answer, as a sentence for the user with the likely fix:
            it is empty, thinking used up its room, or it was cut off and is no `Request.sample`.
            Replies with the same cause have the same sentence. It is empty for a usable reply,
            and only those are cached.
    """

    text: str
    probabilities: Mapping[str, float] = attrs.field(factory=dict)
    truncated: bool = False
    refused: bool = False
    problem: str = ""


def messages(request: Mapping[str, Any], *, system_role: bool) -> list[dict[str, str]]:
    """A back end's request as chat messages.

    For a model without a `system_role`, the system prompt opens the user's first message. Such
    a model also wants the roles to alternate, so two messages in a row from one become one.
    """
    turns = [*request.get("history", ()), ("user", request["user"])]
    if system := request["system"]:
        turns.insert(0, ("system" if system_role else "user", system))
    if not system_role:
        runs = itertools.groupby(turns, key=lambda turn: turn[0])
        turns = [(role, "\n\n".join(text for _, text in run)) for role, run in runs]
    return [{"role": role, "content": text} for role, text in turns]
