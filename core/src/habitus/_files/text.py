"""Bytes on disk to text and back."""

from __future__ import annotations

import contextlib
import io
import json
import os
import re
import stat
from pathlib import Path

from habitus._problems import HabitusError, Problem

StrPath = str | os.PathLike[str]

MAX_BYTES = 32 * 1024 * 1024
DRAFTS = ".habitus-*.tmp"
"""The name of a file's new text, until that is whole."""


def refusal(
    file: StrPath, message: str, line: int | None = 1, *, code: str = "other"
) -> HabitusError:
    """Return the error for a file that can't be read at all."""
    return HabitusError(Problem(file=os.fspath(file), line=line, message=message, code=code))


def read_bytes(path: StrPath) -> bytes:
    """Read a file, refusing one that is over the size limit before reading it."""
    try:
        with open(path, "rb", buffering=0) as stream:
            status = os.fstat(stream.fileno())
            if status.st_size <= MAX_BYTES:
                regular = stat.S_ISREG(status.st_mode)  # A pipe doesn't know its size.
                data = (
                    stream.readall() if regular else io.BufferedReader(stream).read(MAX_BYTES + 1)
                )
                if len(data) <= MAX_BYTES:
                    return data
    except OSError as error:
        raise refusal(
            path, f"can't read the file: {error.strerror}.", None, code="unreadable"
        ) from None
    except ValueError:
        raise refusal(
            path, "can't read the file: its name has a null character.", None, code="unreadable"
        ) from None
    raise refusal(
        path, f"the file is over the limit of {MAX_BYTES >> 20} MiB. Split it.", code="over-limit"
    )


def decode(data: bytes, file: StrPath) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, whatever the locale, and turn every line end into LF."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = (
            f"byte 0x{error.object[error.start]:02x} is not valid {error.encoding.upper()}. "
            "Save the file as UTF-8."
        )
        raise refusal(
            file, message, error.object.count(b"\n", 0, error.start) + 1, code="unreadable"
        ) from None
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def read_text(path: StrPath) -> str:
    """Read a text file as people save it: with or without a byte-order mark, LF or CRLF."""
    return decode(read_bytes(path), path)


def replace_file(path: StrPath, text: str) -> None:
    """Write UTF-8 so that a reader sees the old file or the new one, never a part.

    The file keeps its owner and its mode. One with several hard links is written in place, since
    that alone changes it under all its names.
    """
    data = text.encode("utf-8", "surrogateescape")
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # A device or a pipe can't be replaced.
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(DRAFTS.replace("*", os.urandom(8).hex()))
        old = target.stat() if target.exists() else None
        try:
            draft.write_bytes(data)  # A full disk shows here, while the old file is still whole.
            if old and old.st_nlink > 1 and os.access(target, os.W_OK):
                with open(target, "r+b") as stream:
                    stream.write(data)
                    stream.truncate()
                return
            if old:
                # Only root may give a file away, and Windows has no such call.
                with contextlib.suppress(OSError, AttributeError):
                    os.chown(draft, old.st_uid, old.st_gid)
                draft.chmod(stat.S_IMODE(old.st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise refusal(
            path, f"can't write the file: {error.strerror}.", None, code="unwritable"
        ) from None


def file_stem(name: str) -> str:
    """Return a name that is safe for a file, and the same name if it already is."""
    safe = re.sub(r"[^\w.-]+", "-", name).strip(".-")
    return safe.encode()[:200].decode(errors="ignore") or "agent"  # File systems count bytes.


def cache_folder() -> Path:
    """Return the folder for what can be computed again. It may not exist yet."""
    # Not platformdirs: on macOS it would move the folder away from users' cached replies.
    if chosen := os.environ.get("HABITUS_CACHE"):
        return Path(chosen)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or os.path.expanduser("~/.cache"), "habitus")
