"""The four kinds of file that an agent's prose lives in, each with the way that it spells prose."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator
from typing import Any

import yaml

from habitus import HabitusError, Problem
from habitus.addon import Block

from ._front_matter import FrontMatter
from ._readers import crew_in, member_in
from ._spelling import NEWLINE, NOTE, Spelling, earlier_spellings, in_quotes, note
from ._toml import PROSE, Toml, escaped

_TOML_STRING = re.compile(
    rf"""(?:^|\ufeff)[ \t]*["']?{PROSE}["']?[ \t]*=[ \t]*"""
    r'''(?P<value>"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*')'''
    rf"(?:{NOTE})?",
    re.M | re.S,
)
_JSON_STRING = re.compile(r'''"backstory"\s*:\s*"((?:\\.|[^"\\])*)"''', re.S)


class Home:
    """A file's text.

    Attributes:
        proses: Each agent's prose. The key is empty unless the file can hold several agents.
        rest: All else that the file says, which no edit may change.
    """

    proses: dict[str, str]
    rest: Any = None

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file

    def spelling(self, key: str) -> Spelling | None:
        """Say where the prose is, if a block can go there as it is spelt."""
        raise NotImplementedError

    def opened(self, key: str) -> str:
        """Return the file with the prose spelt so that it can hold a block."""
        return self.text

    def closed(self, key: str) -> Iterator[str]:
        """Yield the file with that undone, best first."""
        return iter(())

    def with_block(self, key: str, old: Block | None, new: str) -> "Home":
        """Return the file with a `new` block in place of the `old` one; empty for none."""
        prose = self.proses[key]
        own = prose[: old.start] + prose[old.end :] if old else prose
        wanted = prose[: old.start] + f"{new}\n" + prose[old.end :] if old else f"{prose}\n{new}"
        for home in [self] if old else filter(None, self._openings(key)):
            if not (spelling := home.spelling(key)):
                continue
            text = (
                spelling.replaced(home.text, prose, old, new)
                if old
                else spelling.added(home.text, new)
            )
            done = self._holding(text, key, wanted)
            if done and not new:
                earlier = filter(None, (self._holding(t, key, own) for t in done.closed(key)))
                return next(
                    (e for e in earlier if _lines(e.proses[key]) == _lines(done.proses[key])), done
                )
            if done and _lines(new)[0] in _lines(done.proses[key]):
                return done
        message = (
            f"the prose{f' of {key!r}' if key else ''} can't be updated as it is written. "
            "Give it a text of its own, with no anchor or alias, in a plain block of lines."
        )
        raise HabitusError(Problem(file=self.file, line=1, message=message, code="unsupported"))

    def _openings(self, key: str) -> Iterator["Home | None"]:
        yield self
        yield self._holding(self.opened(key), key, self.proses[key])

    def _holding(self, text: str, key: str, prose: str) -> "Home | None":
        """Read an edited text back; None unless it has this prose, and all else as before."""
        with contextlib.suppress(HabitusError):
            home = type(self)(text, self.file)
            if (
                home.rest == self.rest
                and home.proses | {key: ""} == self.proses | {key: ""}
                and "".join(home.proses[key].split()) == "".join(prose.split())
            ):
                return home
        return None

    @property
    def _newline(self) -> str:
        return found[0] if (found := NEWLINE.search(self.text)) else "\n"


class Markdown(Home):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.proses = {"": FrontMatter(text, file).prose.removeprefix("\ufeff")}

    def spelling(self, key: str) -> Spelling:
        end = len(self.text.removesuffix("\n").removesuffix("\r"))
        return Spelling(start=len(self.text) - len(self.proses[key]), end=end)


class Codex(Home):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        parts = Toml(text, file)
        self.proses, self.rest = {"": parts.prose}, parts.fields()

    def spelling(self, key: str) -> Spelling | None:
        found = _TOML_STRING.search(self.text)
        if not found or (quotes := found["value"][:3]) not in ('"""', "'''"):
            return None
        end = len(self.text[: found.end("value") - 3].removesuffix("\n").removesuffix("\r"))
        encode = escaped if quotes == '"""' else str
        return Spelling(start=found.start("value"), end=end, encode=encode)

    def opened(self, key: str) -> str:
        if not (found := _TOML_STRING.search(self.text)):
            return self.text
        prose = self.proses[key]
        value = f'"""\n{escaped(prose.rstrip())}\n"""'.replace("\n", self._newline)
        start, end = found.span("value")
        return self.text[:start] + value + note(found["value"], prose) + self.text[end:]

    def closed(self, key: str) -> Iterator[str]:
        if (found := _TOML_STRING.search(self.text)) and found["was"]:
            earlier = earlier_spellings(found["was"], self.proses[key], self._newline)
            for value in (*earlier, found["value"]):
                yield self.text[: found.start("value")] + value + self.text[found.end() :]


class CrewMember(Home):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        entry = member_in(text.removeprefix("\ufeff"), file) or {}
        self.proses, self.rest = {"": entry.get("backstory") or ""}, entry | {"backstory": ""}

    def spelling(self, key: str) -> Spelling | None:
        for found in _JSON_STRING.finditer(self.text):
            line = self.text[self.text.rfind("\n", 0, found.start()) + 1 : found.start()]
            if not line.lstrip("\ufeff \t").startswith("//"):
                return Spelling(start=found.start(1), end=found.end(1), encode=in_quotes)
        return None


class Crew(Home):
    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        found = crew_in(NEWLINE.sub("\n", text.removeprefix("\ufeff")), file)
        entries = found[0] if found else {}
        self.proses = {key: entry.get("backstory") or "" for key, entry in entries.items()}
        self.rest = {key: entry | {"backstory": ""} for key, entry in entries.items()}

    @functools.cached_property
    def _backstories(self) -> dict[str, tuple[Any, Any, bool]]:
        """Each entry's own key and value, and whether the entry is in braces."""
        try:
            document = yaml.compose(self.text, yaml.SafeLoader)
        except yaml.YAMLError:
            return {}
        return {
            name.value: (key, value, entry.flow_style)
            for name, entry in (document.value if document else ())
            if isinstance(entry, yaml.MappingNode)
            for key, value in entry.value
            # An alias stands for a value further up.
            if key.value == "backstory" and value.start_mark.index >= key.end_mark.index
        }

    def spelling(self, key: str) -> Spelling | None:
        if key not in self._backstories:
            return None
        name, value, in_braces = self._backstories[key]
        start, end = value.start_mark.index, value.end_mark.index
        if in_braces and value.style == '"':
            return Spelling(start=start, end=end - 1, encode=in_quotes)
        if value.style not in ("|", ">"):
            return None
        indents = re.findall(r"[\r\n]( +)[^ \r\n]", self.text[start:end])
        indent = min(indents, default=" " * (name.start_mark.column + 2))

        def encode(text: str) -> str:
            if value.style == ">":  # There, one line end between two lines is read as a space.
                text = re.sub(r"\n+", "\\g<0>\n", text)
            return re.sub(r"\n(?=.)", f"\n{indent}", text)

        last = start + len(self.text[start:end].rstrip(" \r\n"))
        return Spelling(start=start, end=self._line_end(last), encode=encode)

    def opened(self, key: str) -> str:
        if key not in self._backstories:
            return self.text
        name, value, in_braces = self._backstories[key]
        start, end, prose = name.end_mark.index, value.end_mark.index, self.proses[key]
        was, indent = note(self.text[start:end], prose), " " * name.start_mark.column
        if in_braces:
            new = f': "{in_quotes(prose)}"{was}\n{indent}'
        else:
            rest, end = self.text[end : self._line_end(end)], self._line_end(end)
            lines = [line and f"{indent}  {line}" for line in prose.strip().splitlines()]
            new = "\n".join([f": |-{was}{rest}", *lines])
        return self.text[:start] + new.replace("\n", self._newline) + self.text[end:]

    def closed(self, key: str) -> Iterator[str]:
        if not (spelling := self.spelling(key)):
            return
        name, _, in_braces = self._backstories[key]
        if in_braces:
            pattern = rf'"{NOTE}(?:\r\n|\r|\n) {{{name.start_mark.column}}}(?P<rest>)'
            found = re.compile(pattern).match(self.text, spelling.end)
        else:
            found = re.compile(rf"\|-{NOTE}(?P<rest>[^\r\n]*)").match(self.text, spelling.start)
        if found:
            before, after = self.text[: name.end_mark.index], max(spelling.end, found.end())
            for value in earlier_spellings(found["was"], self.proses[key], self._newline):
                yield before + value + found["rest"] + self.text[after:]
            yield self.text[: found.start("note")] + self.text[found.end("note") :]

    def _line_end(self, index: int) -> int:
        return found.start() if (found := NEWLINE.search(self.text, index)) else len(self.text)


def _lines(prose: str) -> list[list[str]]:
    return [words for line in prose.splitlines() if (words := line.split())]


_BY_ENDING: dict[str, type[Home]] = {
    ".md": Markdown,
    ".markdown": Markdown,
    ".toml": Codex,
    ".yaml": Crew,
    ".yml": Crew,
    ".json": CrewMember,
    ".jsonc": CrewMember,
}


def kind_of(file: str) -> type[Home] | None:
    """Return the kind of file that a name promises."""
    return _BY_ENDING.get(os.path.splitext(file)[1].lower())
