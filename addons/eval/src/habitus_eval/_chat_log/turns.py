"""A log's conversations to the turns of one agent, each of them once."""

import hashlib
import json
from collections.abc import Collection, Iterator

import attrs

from habitus import HabitusError
from habitus.addon import join_words, warn

from .._letters import letters_of
from .messages import EXAMPLE, Message
from .records import Log
from .shapes import NAMES


@attrs.frozen(kw_only=True)
class Turn:
    """Something that the agent said.

    Attributes:
        asked: The user's latest message before it.
        digest: A hash of the conversation up to and including it. System prompts and tool calls
            are left out, since logs of one conversation differ in those.
    """

    asked: str
    said: str
    digest: str


@attrs.frozen
class _Sighting:
    """An assistant's message, the digest of the one before it, and the user's lines in between."""

    message: Message
    turn: Turn
    after: str
    heard: tuple[str, ...]


def turns_in(text: str, file: str, names: Collection[str]) -> list[Turn]:
    """Return the turns of the agent that goes by `names`. One that the log repeats counts once."""
    log = Log(text, file)
    turns = _turns(log, _speaker(log, names))
    if not turns:
        message = (
            f"the log has no assistant's message with text. Habitus reads messages like {EXAMPLE}, "
            f"and the logs of {join_words(NAMES)}."
        )
        raise HabitusError(log.torn or log.problem(1, message, "unknown-format"))
    if log.unknown:
        message = f"{len(log.unknown)} of the log's entries have no known shape, and were left out."
        warn(log.problem(log.unknown[0], message, "skipped"))
    if log.torn and log.torn.line:
        message = "the last line is cut short or is not JSON, and was left out."
        warn(log.problem(log.torn.line, message, "skipped"))
    return turns


def _speaker(log: Log, names: Collection[str]) -> str | None:
    """Return the name on the agent's messages, if several assistants speak in the log."""
    speakers = {m.name for c in log.conversations for m in c if m.role == "assistant" and m.name}
    if len(speakers) < 2:
        return None
    own = [speaker for speaker in sorted(speakers) if letters_of(speaker) in map(letters_of, names)]
    if not own:
        listed = join_words(map(repr, sorted(speakers)[:10]))
        message = f"{listed} speak here. Give the agent one of these as its name."
        raise HabitusError(log.problem(1, message, "not-found"))
    return own[0]


def _turns(log: Log, speaker: str | None) -> list[Turn]:
    turns: list[Turn] = []
    digests: set[str] = set()
    replies: dict[tuple[str, str], tuple[int, tuple[str, ...]]] = {}
    for seen in (seen for messages in log.conversations for seen in _sightings(messages)):
        if seen.turn.digest in digests or speaker not in (None, seen.message.name):
            continue
        digests.add(seen.turn.digest)
        key = seen.after, seen.turn.said
        if seen.message.is_reply:
            replies[key] = len(turns), seen.heard
        elif key in replies and replies[key][1][: len(seen.heard)] == seen.heard:
            # A request may end with text that no history keeps, as a reminder does. Its reply is
            # then in later histories under another digest, and is still the same turn.
            turns[replies.pop(key)[0]] = seen.turn
            continue
        turns.append(seen.turn)
    return turns


def _sightings(messages: list[Message]) -> Iterator[_Sighting]:
    messages = [message for message in messages if message.text]
    # A subagent's own log holds nothing but asides.
    has_main = not all(message.is_aside for message in messages)
    so_far, asked, after, heard, copies = hashlib.sha256(), "", "", list[str](), set()
    for message in messages:
        # What is no turn is hashed all the same, or the ids that registries hold would change.
        so_far.update(json.dumps([message.role, message.hashed]).encode())
        is_copy = message.id and (message.id, message.text) in copies
        copies.add((message.id, message.text))
        if is_copy or message.is_made_up or (message.is_aside and has_main):
            continue
        if message.role == "user":
            asked = message.text
            heard += asked.splitlines()
        else:
            turn = Turn(asked=asked, said=message.text, digest=so_far.hexdigest())
            yield _Sighting(message, turn, after, tuple(heard))
            after, heard = turn.digest, []
