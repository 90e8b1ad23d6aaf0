"""What plugins return in place of code that would be slow to import."""

from __future__ import annotations

import importlib
import itertools
import json
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

import attrs

from habitus._problems import HabitusError

T = TypeVar("T")

_MOST_ITEMS = 10_000
_TEXT = attrs.validators.instance_of(str)


@attrs.frozen(kw_only=True)
class Command:
    """A command that a plugin adds.

    Attributes:
        name: One word, or a group and a word, as in ``vocab new``. Any plugin may add to
            another's group, but a name can't be both a command and a group.
        help: The line that ``--help`` lists.
        target: The click command, as ``module:name``. A record with an empty target, listed before
            a new group's commands, gives that group its line of help.
        extra: The extra of Habitus that installs its libraries, which the user is told to install
            if one is missing.
    """

    name: str = attrs.field(validator=_TEXT)
    help: str = attrs.field(validator=_TEXT)
    target: str = attrs.field(validator=_TEXT)
    extra: str | None = None


@attrs.frozen(kw_only=True)
class Format:
    """An output format that a plugin adds.

    Attributes:
        name: The value of ``--format``.
        suffix: How its files end, as in ``.md``.
        target: A function from one `Prompt` to text, as ``module:name``.
        files: A function that lays out ``--out``, in place of one file per agent. It gets all the
            prompts, and a function from a file's name to its present text or None; it returns
            each file's name and new text. With ``--out``, the function that it gets also has
            `out`, `force`, `names` (the folder's files), and `author(text, prompt)`, which says
            whether ``habitus``, a ``person`` or ``both`` wrote some Markdown. To refuse one file,
            raise a `HabitusError` whose problem has that file's name; the others are still written.
        card: Whether it describes the agent to others, and so is no prompt. A card can't be
            shortened, and leaves out the caller's goal, resources and context.
    """

    name: str = attrs.field(validator=_TEXT)
    suffix: str = attrs.field(validator=_TEXT)
    target: str = attrs.field(validator=_TEXT)
    files: str | None = None
    card: bool = False


@attrs.frozen(kw_only=True)
class VocabularyFormat:
    """A format that a plugin adds to ``habitus vocab export``.

    Attributes:
        name: The value of ``--format``.
        suffix: How its files end, as in ``.tsv``.
        target: A function from a `Vocabulary` and its `Catalog` to text, as ``module:name``.
    """

    name: str = attrs.field(validator=_TEXT)
    suffix: str = attrs.field(validator=_TEXT)
    target: str = attrs.field(validator=_TEXT)


def _lower_case(given: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(text.lower() for text in ([given] if isinstance(given, str) else given))


@attrs.frozen(kw_only=True)
class Reader:
    """A kind of agent file, or of vocabulary file, that a plugin can read.

    Of the readers that fit a file, the one with the longest ending is asked first, then one that
    names the file's folder, then the others as listed. Several records may share a name.
    A YAML, JSON or TOML agent file is offered only if its first entry has a key that descriptors
    don't have. For a faulty file of your kind, raise `HabitusError`. Put the settings that Habitus
    has no word for under the descriptor's ``frameworks``.

    Attributes:
        name: The format's name, by which a caller can force this reader.
        suffixes: How the files' names end, as in ``.agent.md``.
        target: A function from a file's text and its path to a list of descriptors, or to None if
            the file is not its kind; as ``module:name``. A descriptor is a `Node` or a dictionary.
            Any value in it may be a `Node` too, so that a problem there gets that node's line.
            Beside its own keys it may have ``$prompt``, the prompt that the file gives its model,
            ``$plain``, the same with no personality, and ``$vocabularies``, the paths of the
            vocabulary files that its terms need.
            A reader of vocabularies returns the data of one vocabulary file, in the same forms.
            The function is also given `warn`, which takes a `Problem`, and for an agent file
            `catalog`, if it has parameters with these names.
        folders: If given, it is asked only about files somewhere below such a folder, as in
            ``.gemini/agents``.
        fallback: Whether it would take almost any file. It is then asked last, and never about
            a file that was only found in a folder.
    """

    name: str = attrs.field(validator=_TEXT)
    suffixes: tuple[str, ...] = attrs.field(converter=_lower_case)
    target: str = attrs.field(validator=_TEXT)
    folders: tuple[str, ...] = attrs.field(default=(), converter=_lower_case)
    fallback: bool = False


def missing_extra(module: str | None, extra: str) -> HabitusError:
    """Return the error for a library that an extra would have installed."""
    return HabitusError(
        f"this needs the library {module!r}, which is not installed. "
        f'In this environment, run: pip install "habitus[{extra}]"',
        code="missing-library",
    )


def lazy_exports(package: str, homes: Mapping[str, Collection[str]]) -> Callable[[str], object]:
    """Return a package's ``__getattr__``, which imports each submodule's names on first use.

    Every run imports each plugin's package for its hooks, and must not pay for the rest.
    """

    def find(name: str) -> object:
        for module, names in homes.items():
            if name in names:
                return getattr(importlib.import_module(f"{package}.{module}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find


def list_of(*kinds: type[T]) -> Callable[[Any], list[T]]:
    """Return a check that a hook gave a list of these kinds, or one of them alone."""

    def check(result: Any) -> list[T]:
        many = isinstance(result, Iterable) and not isinstance(result, (*kinds, str, dict))
        items = list(itertools.islice(result, _MOST_ITEMS + 1)) if many else [result]
        if len(items) > _MOST_ITEMS:
            raise TypeError(f"expected at most {_MOST_ITEMS:,} items")
        for item in items:
            if not isinstance(item, kinds):
                wanted = " or ".join(kind.__name__ for kind in kinds)
                raise TypeError(f"expected a list of {wanted}, got {type(item).__name__}")
        return items

    return check


def instance_of(kind: type[Any]) -> Callable[[Any], Any]:
    """Return a check that a plugin gave one value of this kind."""

    def check(result: Any) -> Any:
        if not isinstance(result, kind):
            raise TypeError(f"expected {kind.__name__}, got {type(result).__name__}")
        return result

    return check


def json_fields(result: Any) -> dict[str, Any]:
    """Check that a hook gave a mapping that JSON can hold, and return it as JSON would."""
    if not isinstance(result, Mapping):
        raise TypeError(f"expected a mapping, got {type(result).__name__}")
    return dict(json.loads(json.dumps(dict(result), allow_nan=False)))


def text_fields(result: Any) -> dict[str, str]:
    """Check that a hook gave a mapping from text to text."""
    if not isinstance(result, Mapping) or not all(
        isinstance(key, str) and isinstance(value, str) for key, value in result.items()
    ):
        raise TypeError("expected a mapping from text to text")
    return dict(result)
