"""Reading an agent's turns from a log of chat messages, in OpenAI's or Anthropic's shape."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from typing import Any
from unicodedata import normalize

import attrs

from habitus import HabitusError, Problem
from habitus.addon import join_words, suggest, warn
from habitus_models import split_thoughts

from ._letters import letters_of

_ROLES = ("assistant", "user", "system", "developer", "tool", "function")
_TEXTS = ("text", "input_text", "output_text")
_SPACE = re.compile(r"\s*")
_SHAPE = 'A message looks like {"role": "assistant", "content": "..."}.'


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


@attrs.frozen(kw_only=True)
class _Message:
    role: str
    text: str
    name: str | None


def turns_in(log: str, file: str, names: Collection[str]) -> list[Turn]:
    """Return the turns of the agent that goes by `names`. One that the log repeats counts once."""
    conversations = _conversations(log, file)
    speaker = _speaker(conversations, names, file)
    turns: dict[str, Turn] = {}
    for messages in conversations:
        so_far, asked = hashlib.sha256(), ""
        for message in messages:
            if message.role not in ("user", "assistant") or not message.text:
                continue
            so_far.update(json.dumps([message.role, message.text]).encode())
            if message.role == "user":
                asked = message.text
            elif speaker is None or message.name == speaker:
                digest = so_far.hexdigest()
                turns.setdefault(digest, Turn(asked=asked, said=message.text, digest=digest))
    if not turns:
        raise _refusal(file, 1, f"the log has no assistant's message with text. {_SHAPE}")
    return list(turns.values())


def _speaker(conversations: list[list[_Message]], names: Collection[str], file: str) -> str | None:
    """Return the name on the agent's messages, if several assistants speak in the log."""
    speakers = {m.name for c in conversations for m in c if m.role == "assistant" and m.name}
    if len(speakers) < 2:
        return None
    own = [speaker for speaker in sorted(speakers) if letters_of(speaker) in map(letters_of, names)]
    if not own:
        listed = join_words(map(repr, sorted(speakers)[:10]))
        raise _refusal(file, 1, f"{listed} speak here. Give the agent one of these as its name.")
    return own[0]


def _conversations(log: str, file: str) -> list[list[_Message]]:
    """A list, or an object with `messages`, is one conversation. So are all loose messages."""
    whole, loose, skipped = list[list[_Message]](), list[_Message](), list[int]()

    def read(entries: list[Any], line: int) -> Iterator[_Message]:
        for entry in entries:
            if message := _message(entry, file, line):
                yield message
            else:
                skipped.append(line)

    for line, value in _values(log, file):
        for part in value if _holds_conversations(value) else [value]:
            if (entries := _entries(part)) is None:
                loose += read([part], line)
            else:
                whole.append(list(read(entries, line)))
    if skipped and (loose or any(whole)):
        message = f"{len(skipped)} of the log's entries have no role, and were left out."
        warn(Problem(file=file, line=skipped[0], message=message))
    return [*whole, loose]


def _values(log: str, file: str) -> Iterator[tuple[int, Any]]:
    """Yield each JSON value with its first line: one for JSON, and many for JSON Lines."""
    decoder, line, counted, end = json.JSONDecoder(), 1, 0, 0
    while (start := _SPACE.match(log, end).end()) < len(log):  # type: ignore[union-attr]
        line, counted = line + log.count("\n", counted, start), start
        try:
            value, end = decoder.raw_decode(log, start)
        except json.JSONDecodeError as error:
            message = f"not valid JSON or JSON Lines: {error.msg.removesuffix(' at').lower()}."
            raise _refusal(file, error.lineno, message) from None
        except (RecursionError, ValueError):
            raise _refusal(file, line, "a value is nested too deeply, or is too long.") from None
        yield line, value


def _entries(value: Any) -> list[Any] | None:
    found = value.get("messages") if isinstance(value, dict) else value
    return found if isinstance(found, list) else None


def _holds_conversations(value: Any) -> bool:
    return isinstance(value, list) and all(_entries(part) is not None for part in value)


def _message(entry: Any, file: str, line: int) -> _Message | None:
    match entry:
        case {"role": str(role)}:
            role = role.strip().lower()
        case {"message": {"role": str()} as inner} | {"choices": [{"message": inner}, *_]}:
            return _message(inner, file, line)
        case {"type": str(kind)} if kind == "reasoning" or "_call" in kind:
            return _Message(role="tool", text="", name=None)
        case _:
            return None
    if role not in _ROLES:
        hint = suggest(role, _ROLES) or " The agent's is 'assistant', and the person's 'user'."
        raise _refusal(file, line, f"role: unknown role {role[:40]!r}.{hint}")
    name = entry.get("name")
    text = _text(entry.get("content"), file, line) if role in ("user", "assistant") else ""
    text = split_thoughts(text)[1] if role == "assistant" else text
    # JSON can spell half of a surrogate pair, which no file or model takes.
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").strip()
    return _Message(
        role=role, text=normalize("NFC", text), name=name if isinstance(name, str) else None
    )


def _text(content: Any, file: str, line: int) -> str:
    """Return the words of a message, without its thoughts, images, tool calls and results."""
    match content:
        case None | str():
            return content or ""
        case {"type": kind, "text": str(text)} if kind in _TEXTS:
            return text
        case {"type": str(kind)} if kind not in _TEXTS:
            return ""
        case list() if not any(isinstance(part, list) for part in content):
            return "\n".join(filter(None, (_text(part, file, line) for part in content)))
    raise _refusal(file, line, f"content: expected text, or a list of parts with a type. {_SHAPE}")


def _refusal(file: str, line: int, message: str) -> HabitusError:
    return HabitusError(Problem(file=file, line=line, message=message))
