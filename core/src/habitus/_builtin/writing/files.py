"""The one way to write a user's file: under a lock, all at once, and never over their own text."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from habitus import HabitusError
from habitus._builtin.markup.blocks import SIGNATURE, Block
from habitus._kernel import DRAFTS, SUFFIXES, StrPath, decode, read_bytes, refusal, replace_file
from habitus.addon import cache_folder, fold_key, parse_documents

NOT_OURS = "this file holds text that this command didn't write."

_FRONT_MATTER = re.compile(r"\ufeff?\s*(?:<!--.*?-->\s*)?---[ \t]*[\r\n]", re.S)
# Top-level keys that show a file to be one that people write for Habitus to read.
_SOURCE_KEYS = {
    "agents": {"agentid", "descriptor", "descriptors", "disposition", "extends", "briefing"},
    "templates": {"templates"},
    "a vocabulary": {"terms"},
}

# A caller's function may write a file while its own thread holds the lock.
_thread = threading.local()


def write_text(
    path: StrPath,
    text: str,
    *,
    force: bool = False,
    replaces: Callable[[str], object] | None = None,
    sources: Iterable[StrPath] = (),
) -> None:
    """Write a whole file as UTF-8, so that a reader sees the old file or the new one, never a part.

    Unless `force` is given, it refuses a read-only file and any of the `sources` that `text` was
    made from. It also refuses to erase marked blocks, front matter, descriptors, templates or a
    vocabulary. A command with ``--out`` should pass `replaces`, which says whether the file's
    present text is an earlier result of that command; any other text is then kept too.
    """
    with locked(path):
        if not force and os.path.isfile(path):
            check_writable(path)
            if file_identity(path) in {file_identity(source) for source in sources}:
                raise would_overwrite(path, "the input is read from this file.")
            old = _text_of_any_file(path)
            check_nothing_is_lost(path, old, text)
            if replaces and old.strip() and old != text and not replaces(old):
                raise would_overwrite(path, NOT_OURS)
        replace_file(path, text)


def update_text(path: StrPath, change: Callable[[str | None], str], *, force: bool = False) -> bool:
    """Read, change and write a file while no other Habitus does, and say whether it changed.

    `change` gets the present text with its own line ends, or None if there is no file. It raises a
    `HabitusError` if it can't keep what the file holds; with `force`, it is then given None.
    """
    with locked(path):
        old = None
        try:
            old = existing_text(path)
            new = change(old)
        except HabitusError:
            if not force:
                raise
            new = change(None)
        if new == old:
            return False
        if not force:
            check_writable(path)
        replace_file(path, new)
        return True


@contextlib.contextmanager
def locked(path: StrPath) -> Iterator[None]:
    """Keep other threads and processes from writing in the folder that holds `path`."""
    if getattr(_thread, "has_lock", False) or (os.path.exists(path) and not os.path.isfile(path)):
        yield
        return
    folder = os.path.dirname(os.path.realpath(path))
    with contextlib.ExitStack() as held:
        # Where the folder can't be made, the write will say why. Some network disks have no locks.
        with contextlib.suppress(OSError):
            os.makedirs(folder, exist_ok=True)
            _acquire(folder, held)
            _remove_drafts(folder)
        _thread.has_lock = True
        try:
            yield
        finally:
            _thread.has_lock = False


def _acquire(folder: str, held: contextlib.ExitStack) -> None:
    if sys.platform == "win32":
        from filelock import FileLock

        held.enter_context(FileLock(os.path.join(folder, ".habitus.lock")))
    else:
        import fcntl

        # A lock on the folder itself leaves no file behind, even when the process is killed.
        descriptor = os.open(folder, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX)


def _remove_drafts(folder: str) -> None:
    """Under the lock, any draft is a killed run's. One look serves a series of writes."""
    if getattr(_thread, "swept", None) != folder:
        _thread.swept = folder
        for draft in Path(folder).glob(DRAFTS):
            draft.unlink()


def keep_copy(path: StrPath) -> Path:
    """Copy a text file to the cache before some of it is replaced, and return the copy's path."""
    file = Path(os.path.realpath(path))
    key = hashlib.sha256(os.fsencode(file.parent)).hexdigest()[:32]
    data, folder = read_bytes(path), cache_folder() / "replaced" / key
    copy = folder / f"{file.stem[:50]}.{hashlib.sha256(data).hexdigest()[:8]}{file.suffix}"
    with contextlib.suppress(OSError):  # The write will say what is wrong.
        # Only the user may read it, since a prompt holds private constraints.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    replace_file(copy, data.decode("utf-8", "surrogateescape"))
    return copy


def existing_text(path: StrPath) -> str | None:
    """Return a file's text in a form that writes back as the same bytes; None if there is none."""
    if not os.path.isfile(path):
        return None
    data = read_bytes(path)
    text = data.decode("utf-8", "surrogateescape")
    try:
        same = decode(data, path).split() == text.lstrip("\ufeff").split()
    except HabitusError:
        same = True  # In Latin-1 and its kin, our own lines can stand beside the user's.
    if "\0" in text or not same:
        raise refusal(path, "the file to update is not UTF-8. Save it as UTF-8.", code="unreadable")
    return text


def _text_of_any_file(path: StrPath) -> str:
    try:
        return decode(read_bytes(path), path)
    except HabitusError:
        with contextlib.suppress(OSError), open(path, "rb") as stream:
            return stream.read(1 << 20).decode("utf-8", "replace")
        raise


def file_identity(path: StrPath) -> object:
    """Return what is equal for all names of one file: links, and other cases of its letters."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return os.path.abspath(path)
    return status.st_dev, status.st_ino


def check_writable(path: StrPath) -> None:
    """Refuse a read-only file, which renaming a new one over it would replace regardless."""
    if os.path.isfile(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
        message = "the file is read-only. Make it writable, or pass --force."
        raise refusal(path, message, None, code="unwritable")


def check_nothing_is_lost(path: StrPath, old: str, new: str) -> None:
    """Refuse to replace a kind of text that users write with text of another kind."""
    file = os.fspath(path)
    for what, is_in in (
        ("marked blocks and the text around them", _has_markers),
        ("the file's front matter", _has_front_matter),
    ):
        if is_in(old, file) and not is_in(new, file):
            raise would_overwrite(path, f"this would erase {what}. Check --format.")
    if (kind := _source_kind(old, file)) and kind != _source_kind(new, file):
        raise would_overwrite(path, f"this file holds {kind}.")


def would_overwrite(path: StrPath, reason: str) -> HabitusError:
    """Return the error for a file that only ``--force`` may replace."""
    message = f"{reason} Choose another file, or pass --force to replace it."
    return refusal(path, message, None, code="would-overwrite")


def _has_markers(text: str, file: str) -> bool:
    # An agent's own text may quote markers, but hardly with the notice that follows ours.
    try:
        return any(
            b.applied or SIGNATURE in text[b.start : b.end] for b in Block.all_in(text, file)
        )
    except HabitusError:
        return "-->\n<!-- Written by" in text.replace("\r", "")


def _has_front_matter(text: str, file: str) -> bool:
    return Path(file).suffix.lower() not in SUFFIXES and bool(_FRONT_MATTER.match(text))


def _source_kind(text: str, file: str) -> str | None:
    if not file.lower().endswith(SUFFIXES):
        return None
    with contextlib.suppress(HabitusError):
        for document in parse_documents(text.removeprefix("\ufeff"), file)[:1]:
            for first in document.items()[:1]:
                data = first.data if isinstance(first.data, dict) else {}
                keys = {fold_key(key) for key in data}
                return next((kind for kind, own in _SOURCE_KEYS.items() if own & keys), None)
    return None
