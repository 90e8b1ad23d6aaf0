"""Codex's agent file: TOML, with the prose as one of its values."""

import contextlib
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from habitus import HabitusError, Problem

PROSE = "developer_instructions"

_TO_ESCAPE = re.compile(r'[\\\x00-\x08\x0b-\x1f\x7f]|"(?="")')


class Toml:
    """A file's text, with the same methods as `FrontMatter`."""

    above = ""
    cuts: Sequence[Problem] = ()

    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        try:
            self._data = tomllib.loads(text.removeprefix("\ufeff"))
        except tomllib.TOMLDecodeError as error:
            raise self._error(f"not valid TOML: {error}.") from None
        if not isinstance(self._data.get(PROSE), str):
            raise self._error(f"this is no Codex agent, since it has no text under {PROSE!r}.")
        self.prose: str = self._data[PROSE]

    @staticmethod
    def new(fields: Mapping[str, Any], prose: str, comment: str = "") -> str:
        import tomlkit

        # What follows a table's heading belongs to that table, so the prose goes before the first.
        given = {key: value for key, value in fields.items() if value is not None}
        text = tomlkit.dumps(given)
        table = re.search(r"^\n?\[", text, re.M)
        place = table.start() if table else len(text)
        return f'{comment}{text[:place]}{PROSE} = """\n{escaped(prose)}"""\n{text[place:]}'

    @property
    def head(self) -> str:
        key = re.search(rf"""(?:^|(?<=\A\ufeff))[ \t]*["']?{PROSE}["']?[ \t]*=""", self._text, re.M)
        return self._text[: key.start() if key else 0]

    def fields(self) -> dict[str, Any]:
        return {key: value for key, value in self._data.items() if key != PROSE}

    def with_prose(self, prose: str) -> str:
        if prose == self.prose:
            return self._text
        for text in self._spellings(prose):
            with contextlib.suppress(HabitusError):
                result = Toml(text, self._file)
                if (result.prose, result.fields()) == (prose, self.fields()):
                    return text
        raise self._error(f"{PROSE} can't be updated as it is written. Pass --force.")

    def with_fields(self, fields: Mapping[str, Any], prose: str) -> str:
        """Return a file with these fields set, the user's others as they are, and new prose."""
        import tomlkit

        document = tomlkit.parse(self._text.removeprefix("\ufeff"))
        document.update(
            {k: v for k, v in fields.items() if v is not None and self._data.get(k) != v}
        )
        return Toml(document.as_string(), self._file).with_prose(prose)

    def _spellings(self, prose: str) -> Iterator[str]:
        """Yield the file with new prose: first with its quotes and escapes kept, then without."""
        import tomlkit

        written = tomlkit.item(tomlkit.parse(self._text.removeprefix("\ufeff"))[PROSE]).as_string()
        start = self._text.find(written, self._text.find(PROSE))
        before, after = self._text[:start], self._text[start + len(written) :]
        newline = "\r\n" if "\r\n" in self._text else "\n"
        if (quotes := written[:3]) in ('"""', "'''"):
            old_lines, new_lines = self.prose.split("\n"), prose.split("\n")
            raw_lines = written[3:-3].split(newline)
            skipped = int(len(raw_lines) > len(old_lines))  # A line end after the quotes is none.
            same = 0
            while old_lines[same : same + 1] == new_lines[same : same + 1]:
                same += 1
            rest = [escaped(line) if quotes == '"""' else line for line in new_lines[same:]]
            yield (
                before + quotes + newline.join(raw_lines[: same + skipped] + rest) + quotes + after
            )
        yield before + f'"""\n{escaped(prose)}"""'.replace("\n", newline) + after

    def _error(self, message: str) -> HabitusError:
        return HabitusError(Problem(file=self._file, line=1, message=message))


def escaped(text: str) -> str:
    return _TO_ESCAPE.sub(lambda m: f"\\{m[0]}" if m[0] in '\\"' else f"\\u{ord(m[0]):04x}", text)
