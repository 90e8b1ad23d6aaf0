"""Keeping callers' paths inside one folder."""

import os
from pathlib import Path

from habitus import HabitusError

from ._debate import checked_text, is_storable


class Root:
    def __init__(self, folder: str | os.PathLike[str]) -> None:
        given = os.fspath(folder)
        if not is_storable(given) or not os.path.isdir(os.path.expanduser(given or ".")):
            raise HabitusError(f"the root {given[:200]!r} is not a folder.")
        self.folder = Path(os.path.realpath(os.path.expanduser(given)))

    def document(self, given: str) -> str:
        """Return the real path of a file inside the folder. A relative path starts there."""
        named = self.folder / checked_text("the path", given)
        # On Windows, resolving a path on another host's share would contact that host.
        if named.drive.casefold() != self.folder.drive.casefold():
            raise HabitusError(f"{given[:200]!r} leads outside the root, {self.folder}.")
        path = os.path.realpath(named)
        # Before any look at the file, so that an error never tells what exists outside.
        # After a loop of links, realpath leaves the rest unresolved; a second pass shows that.
        if not Path(path).is_relative_to(self.folder) or os.path.realpath(path) != path:
            raise HabitusError(f"{given[:200]!r} leads outside the root, {self.folder}.")
        if not os.path.isfile(path):
            raise HabitusError(f"{given[:200]!r} is not a file in the root, {self.folder}.")
        return checked_text("the path", path)
