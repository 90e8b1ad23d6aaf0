"""Markdown with its settings above it, between two lines of three dashes."""

import contextlib
import json
import re
from collections.abc import Mapping
from typing import Any

import attrs

from habitus import HabitusError, Problem, addon
from habitus.addon import parse_documents

_OPENING = re.compile(r"\ufeff?(?P<above>\s*+(?:<!--(?s:.*?)-->\s*+)*+)---[ \t]*(?:\r\n|\r|\n)")
_CLOSING = re.compile(r"(?<![^\r\n])---[ \t]*(?:\r\n|\r|\n|\Z)")
_KEY = re.compile(r"^(?!(?:user|assistant):)([a-z_][\w-]*):(?=\s|$)", re.M)
_NOT_TEXT_IN_YAML = ("null", "true", "false", "yes", "no", "on", "off", "y", "n")
# What YAML forbids or reads as a line end, and the dashes that would close the front matter.
_UNSAFE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=-)-(?=-)")
_OURS = ("name", "description")


class FrontMatter:
    """A file's text, taken apart. `above` is what precedes the front matter, if it has any."""

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        self._start = self._end = self._body = 0
        self.above: str | None = None
        self.cuts: list[Problem] = []  # What `fields` has found YAML to cut short.
        if opening := _OPENING.match(text):
            self.above, self._start = opening["above"], opening.end()
            if not (closing := _CLOSING.search(text, self._start)):
                raise self._error("the front matter never ends. Add a line of --- after its keys.")
            self._end, self._body = closing.span()

    @staticmethod
    def new(fields: Mapping[str, Any], prose: str, comment: str = "") -> str:
        ours = "".join(f"{key}: {_shown(key, fields[key])}\n" for key in _OURS if key in fields)
        rest = {key: value for key, value in fields.items() if key not in _OURS}
        settings = addon.edit_yaml("", [rest], "") if rest else ""
        return f"---\n{ours}{settings}{comment}---\n\n{prose}"

    @property
    def head(self) -> str:
        """The text as far as the last place above the prose where a comment can go."""
        return self._text[: self._end]

    @property
    def prose(self) -> str:
        return self._text[self._body :]

    def with_prose(self, prose: str) -> str:
        head = self._text[: self._body]
        if head and prose and not re.search("[\r\n]", self.prose):  # Only the head has line ends.
            newline = re.findall(r"\r\n|\r|\n", head)[-1]
            head, prose = head.rstrip("\r\n") + newline, prose.replace("\n", newline)
        return head + prose

    def fields(self) -> dict[str, Any]:
        # Empty lines in front give each problem its line in the whole file.
        front = re.sub(r"\r\n?", "\n", self._text[self._start : self._end])
        front = "\n" * self._text.count("\n", 0, self._start) + front
        try:
            return self._parse(front)
        except HabitusError as error:
            if error.problems[0].code != "over-limit":
                with contextlib.suppress(HabitusError):
                    return self._parse(_with_quotes(front))
            raise error from None

    def with_fields(self, fields: Mapping[str, Any], prose: str) -> str:
        """Return a file with these fields set, the user's others as they are, and new prose."""
        if self.above is None:
            return self.new(fields, prose)
        wanted = self.fields() | dict(fields)
        front = re.sub(r"\r\n?", "\n", self._text[self._start : self._end])
        if not _parses(front):
            front = _with_quotes(front)
        # Stand-ins take the place of our own two, which are then written as in a new file.
        stand_ins = {key: f"habitus-{key}-goes-here" for key in _OURS if key in fields}
        front = addon.edit_yaml(front, [wanted | stand_ins], self._file)
        front = re.sub(
            r'"?habitus-(name|description)-goes-here"?', lambda m: _shown(m[1], fields[m[1]]), front
        )
        above = self.above if self.above.strip() else ""
        text = f"{above}---\n{front}---\n\n{prose}"
        if FrontMatter(text, self._file).fields() != wanted:
            raise self._error("the front matter can't be updated as it is written. Pass --force.")
        return text

    def _parse(self, front: str) -> dict[str, Any]:
        try:
            documents = parse_documents(front, "front.yaml")
        except HabitusError as error:
            raise HabitusError(attrs.evolve(error.problems[0], file=self._file)) from None
        if not documents:
            return {}
        if len(documents) > 1 or not isinstance(documents[0].data, Mapping):
            raise self._error("the front matter is not keys with values, such as 'name: reviewer'.")
        for key, line in getattr(documents[0].data, "repeated", ()):
            raise self._error(f"{key!r} is given twice. Keep one.", line)
        self.cuts = [attrs.evolve(cut, file=self._file) for cut in documents[0].cuts()]
        return dict(documents[0].typed())

    def _error(self, message: str, line: int | None = 1) -> HabitusError:
        return HabitusError(Problem(file=self._file, line=line, message=message))


def _parses(text: str) -> bool:
    try:
        parse_documents(text, "front.yaml")
    except HabitusError as error:
        return error.problems[0].code == "over-limit"  # Quotes would only hide that.
    return True


def _with_quotes(front: str) -> str:
    """Quote the values that are no YAML only for want of quotes, as the tools themselves allow.

    That is a sentence with a colon in it, or a description that goes on without indentation.
    """
    first, *parts = _KEY.split(front)
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        text = value.strip()
        one_line = "\n" not in text and (text[:1] not in "[{\"'" or text[-1:] in "]}")
        is_sound = _parses(f"{key}:{value}") and not re.search(r"\n[^\s#-]", value)
        if not is_sound and (one_line or key == "description"):
            value = f" {_quoted(text)}" + "\n" * value.count("\n")
        first += f"{key}:{value}"
    return first


def _shown(key: str, value: Any) -> str:
    if not isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    plain = key == "name" and re.fullmatch(r"[a-z][a-z0-9]*([._-][a-z0-9]+)*", value)
    return value if plain and value not in _NOT_TEXT_IN_YAML else _quoted(value)


def _quoted(text: str) -> str:
    return _UNSAFE.sub(
        lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False)
    )
