"""What ``habitus apply`` records in a block: its own arguments, and a checksum of the text."""

import contextlib
import hashlib
import os
import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

import attrs

from habitus import Catalog, Descriptor, HabitusError, Problem, compose
from habitus.addon import Block, catalog_with

DETAIL = "brief"

_NOTICE = re.compile(
    r"<!-- Written by `habitus apply (?P<words>[^`\r\n]+)` \((?P<sum>\w{8})\)\. "
    r"Edits go outside this block\. -->"
)
_OPTIONS = ("--emphasize", "--detail", "--vocabulary")


@attrs.frozen(kw_only=True)
class Record:
    """The arguments that a block was made from.

    Attributes:
        terms: Each with its prefix, so that no plugin that is installed later can take its word.
        vocabularies: Paths from the folder of the agent's file.
    """

    terms: tuple[str, ...]
    emphasis: tuple[str, ...] = ()
    detail: str = DETAIL
    vocabularies: tuple[str, ...] = ()

    def paths(self, file: str) -> list[str]:
        """Return the vocabulary files as this process finds them."""
        folder = os.path.dirname(os.path.realpath(file))
        return [os.path.normpath(os.path.join(folder, path)) for path in self.vocabularies]

    def personality(self, file: str, catalog: Catalog) -> tuple[Descriptor, Catalog]:
        """Return the terms as a descriptor, with a catalogue that has them."""
        catalog = catalog_with(catalog, self.paths(file))
        terms = compose(*self.terms, catalog=catalog)
        return attrs.evolve(terms, emphasis=self.emphasis, detail=self.detail), catalog

    def block(self, label: str, content: str) -> str:
        """Return the whole block, without a last line end."""
        values = (self.emphasis, [self.detail] * (self.detail != DETAIL), self.vocabularies)
        options = [w for o, vs in zip(_OPTIONS, values, strict=True) for v in vs for w in (o, v)]
        # Nothing in a word may end the comment, or be taken for one of a tool's placeholders.
        words = " ".join(quote(word, safe=":/=#,") for word in (*self.terms, *options))
        notice = (
            f"<!-- Written by `habitus apply {words}` ({checksum(content)}). "
            "Edits go outside this block. -->"
        )
        return Block.text_for(label, content, notice).removesuffix("\n")


@attrs.frozen(kw_only=True)
class Applied:
    """A block from ``habitus apply``, as it stands in a file."""

    record: Record
    content: str
    written_sum: str

    @property
    def is_edited(self) -> bool:
        return checksum(self.content) != self.written_sum


def applied_in(prose: str, block: Block, place: Problem) -> Applied:
    """Take a block apart. `place` says where it is, for an error."""
    text = prose[block.start : block.end]
    inner = text[text.index("-->") + 3 : text.rindex("<!-- habitus:end")]
    notice = _NOTICE.search(inner)
    values: dict[str, list[str]] = {option: [] for option in ("", *_OPTIONS)}
    words = iter(notice["words"].split() if notice else ())
    for word in words:
        option, value = (word, next(words, "")) if word in _OPTIONS else ("", word)
        values[option].append(unquote(value))
    terms, emphasis, details, vocabularies = map(tuple, values.values())
    detail = details[-1] if details else DETAIL
    if not (notice and terms and detail in (DETAIL, "standard")):
        message = (
            "the comment that records this block's terms is damaged. Restore it, "
            "or delete the block and run: habitus apply FILE TERMS"
        )
        raise HabitusError(attrs.evolve(place, message=message, code="syntax"))
    record = Record(terms=terms, emphasis=emphasis, detail=detail, vocabularies=vocabularies)
    return Applied(
        record=record, content=inner.replace(notice[0], "", 1), written_sum=notice["sum"]
    )


@contextlib.contextmanager
def blaming(place: Problem) -> Iterator[None]:
    """Put the errors of a record's terms and vocabulary files at its block."""
    try:
        yield
    except HabitusError as error:
        raise HabitusError(
            *(attrs.evolve(place, message=str(p), code=p.code) for p in error.problems)
        ) from None


def checksum(text: str) -> str:
    return hashlib.sha256(essence(text).encode("utf-8", "replace")).hexdigest()[:8]


def essence(text: str) -> str:
    """Leave out the spacing, bullets, emphasis and escapes, which a formatter may change."""
    return re.sub(r"[\s*_\\+-]+", "", text)


def place_of(line: str, text: str, file: str, after: int = 0) -> Problem:
    """Return where a line of an agent's prose stands in its file, or else the line `after`."""
    # A file may wrap a long line, so only its start is looked for.
    wanted, lines = essence(line)[:40], re.split(r"\r\n|\r|\n", text)
    found = (n for n, each in enumerate(lines, 1) if n >= after and wanted in essence(each))
    return Problem(file=file, line=next(found, after or 1), message="")


def quoted(line: str, words: str = "") -> str:
    """Quote a line for a message. Of a long one, that is the part around `words`."""
    start = max(line.find(words) - 60, 0) if len(line) > 160 else 0
    shown = "..." * bool(start) + line[start : start + 160] + "..." * (len(line) > start + 160)
    return '"' + "".join(letter if letter.isprintable() else " " for letter in shown) + '"'
