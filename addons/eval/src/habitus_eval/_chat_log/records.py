"""A log's text to its conversations."""

import json
import re
from collections.abc import Iterator
from typing import Any

import attrs

from habitus import HabitusError, Problem

from .messages import Conversation, Fault, Found, Message, Record
from .shapes import READERS

_SPACE = re.compile(r"\s*")
_TOO_DEEP = "a value is nested too deeply, or is too long."


class Log:
    """A list, or a record that holds a history, is one conversation. So are all loose messages.

    Attributes:
        conversations: The messages of each.
        unknown: The line of each entry that no reader knows.
        torn: The fault in the last line, if its writer was stopped or is still at work.
    """

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.conversations: list[list[Message]] = []
        self.unknown: list[int] = []
        self.torn: Problem | None = None
        loose = self._latest = list[Message]()
        for line, value in self._values(text):
            try:
                self._read(value, loose, line)
            except Fault as fault:
                raise HabitusError(self.problem(line, str(fault), "bad-value")) from None
            except RecursionError:
                raise HabitusError(self.problem(line, _TOO_DEEP, "over-limit")) from None
        self.conversations.append(loose)

    def problem(self, line: int, message: str, code: str) -> Problem:
        return Problem(file=self.file, line=line, message=message, code=code)

    def _values(self, text: str) -> Iterator[tuple[int, Any]]:
        """Yield each JSON value with its first line: one for JSON, and many for JSON Lines."""
        decoder, line, counted, end = json.JSONDecoder(), 1, 0, 0
        while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
            line, counted = line + text.count("\n", counted, start), start
            try:
                value, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                message = f"not valid JSON or JSON Lines: {error.msg.removesuffix(' at').lower()}."
                if "\n" in text[start:].rstrip():
                    raise HabitusError(self.problem(error.lineno, message, "syntax")) from None
                self.torn = self.problem(line, message, "syntax")
                return
            except (RecursionError, ValueError):
                raise HabitusError(self.problem(line, _TOO_DEEP, "over-limit")) from None
            yield line, value

    def _read(self, value: Any, into: list[Message], line: int, is_reply: bool = False) -> None:
        match value:
            case Message():
                self._latest = into
                into.append(attrs.evolve(value, is_reply=True) if is_reply else value)
            case list():
                self._read(Conversation(value), into, line)
            case Conversation(history, replies, continues):
                if not continues:
                    self._latest = []
                    self.conversations.append(self._latest)
                messages = self._latest
                for entry in history:
                    self._read(entry, messages, line)
                asked = len(messages)
                for entry in replies:
                    self._read(entry, messages, line, is_reply=True)
                # A program may add the reply to its history before it logs both.
                if history and _words(messages[asked - 1 : asked]) == _words(messages[asked:]):
                    del messages[asked:]
            case dict() if (found := _parts(value)) is not None:
                for part in found:
                    self._read(part, into, line, is_reply)
            case _:
                self.unknown.append(line)


def _parts(record: Record) -> Found:
    return next((found for read in READERS if (found := read(record)) is not None), None)


def _words(messages: list[Message]) -> list[tuple[str, str]]:
    return [(message.role, message.text) for message in messages]
