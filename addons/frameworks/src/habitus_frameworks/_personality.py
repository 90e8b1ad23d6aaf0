"""Reading the personality that an agent's prose holds in its blocks."""

import re
from collections.abc import Callable
from typing import Any

import attrs

from habitus import Catalog, HabitusError, Problem, addon
from habitus.addon import Node, Note, join_words

from ._adoption import without_blocks
from ._record import applied_in, blaming, place_of

Warn = Callable[[Problem], None]

# The sections that say what a descriptor states, in the languages that the core has.
_STATED = re.compile(
    r"^## (Constraints|Data Handling|Objectives|Behavioral Conventions|Operating Principles"
    r"|Einschränkungen|Umgang mit Daten|Ziele|Verhaltensregeln|Arbeitsgrundsätze)(?=\r|$)",
    re.M,
)


def stated_sections(block: str) -> list[str]:
    """Return the titles of a block's sections that no term would bring back."""
    return _STATED.findall(block)


@attrs.frozen
class Reading:
    """One file as it is read. With no `catalog`, what its blocks record is passed over."""

    text: str
    file: str
    catalog: Catalog | None
    warn: Warn

    def split(self, prose: str, first_line: int = 1) -> tuple[str, dict[str, Any]]:
        """Return the prose without its blocks, and the descriptor's keys that they stand for."""
        blocks = self._blocks(prose, first_line) if "<!-- habitus:" in prose else []
        own = without_blocks(prose, self.file) if blocks else prose
        keys: dict[str, Any] = {"$prompt": prose.strip(), "$plain": own.strip()}
        for block in blocks if self.catalog else ():
            source = prose[block.start : block.end]
            place = place_of(source.partition("-->")[0], self.text, self.file, first_line)
            if block.applied:
                keys |= self._recorded(prose, block, place)
            elif titles := stated_sections(source):
                message = (
                    f"the block that Habitus rendered is left out, with its {join_words(titles)}. "
                    "To keep any hard limits and rules in it, use the descriptor that states them, "
                    "or move them out of it and run: habitus apply FILE TERMS"
                )
                self.warn(attrs.evolve(place, message=message, code="skipped"))
            else:
                message = (
                    "this block has no terms on record, so no personality is read from it. "
                    f"To record them, run: habitus apply {self.file} TERMS"
                )
                self.warn(Note(file=self.file, line=place.line, message=message, code="skipped"))
        return own, keys

    def _blocks(self, prose: str, first_line: int) -> list["addon.Block"]:
        try:
            blocks = addon.Block.all_in(prose, self.file)
            for second in [block for block in blocks if block.applied][1:]:
                message = "this is a second block from apply, and an agent has one. Delete either."
                raise HabitusError(Problem(line=second.line, message=message, code="given-twice"))
            return blocks
        except HabitusError as error:
            [problem] = error.problems
            line = prose.split("\n")[(problem.line or 1) - 1]
            found = place_of(line, self.text, self.file, max(first_line, problem.line or 1))
            raise HabitusError(attrs.evolve(problem, file=self.file, line=found.line)) from None

    def _recorded(self, prose: str, block: "addon.Block", place: Problem) -> dict[str, Any]:
        assert self.catalog is not None
        applied = applied_in(prose, block, place)
        if applied.is_edited:
            message = (
                "this block was edited by hand, and only its recorded terms are read. "
                f"To see what to do, run: habitus apply {self.file}"
            )
            self.warn(attrs.evolve(place, message=message, code="stale"))
        with blaming(place):
            stated = applied.record.personality(self.file, self.catalog)[0].to_dict()
        keys = {key: Node(data=value, line=place.line) for key, value in stated.items()}
        return keys | {"$vocabularies": applied.record.paths(self.file)}
