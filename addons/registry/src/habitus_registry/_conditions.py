"""From what a user asks for to conditions on facts."""

from __future__ import annotations

import contextlib
import functools
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypedDict

from habitus import Catalog, HabitusError, compose, resolve
from habitus.addon import CHANNELS, fold_key, fold_word, suggest, warn

from ._facts import READABLE, Fact, Facts, Part, Sheet, millionths

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_CLAUSE = re.compile(r"([^<>=!]+)(>=|<=|!=|==?|>|<)([^<>=]+)")
_FORMS = "Write AXIS=VALUE, AXIS.VALUE>=0.3, TERM>=0.3 or TRAIT=VALUE."

Words = str | Sequence[str] | None


class Filters(TypedDict, total=False):
    """What an agent must have. Each is one word or several, and all must hold."""

    slot: Words
    capability: Words
    tag: Words
    domain: Words
    goal: Words
    where: Words


class Condition(NamedTuple):
    """The heaviest of `facts`, or 0 if the agent has none, compared with `bound`.

    `doubt` holds the key and value as typed, if no vocabulary vouches for them.
    """

    text: str
    part: Part
    facts: tuple[Fact, ...]
    comparison: str = ">"
    bound: int = 0
    doubt: tuple[str, str] | None = None

    @property
    def needs_fact(self) -> bool:
        """Whether only an agent with one of the facts can pass, so that an index can find it."""
        return not COMPARISONS[self.comparison](0, self.bound)

    def weight(self, facts: Facts) -> int:
        sheet: Sheet = getattr(facts, self.part)
        return max(sheet.get(fact, 0) for fact in self.facts)

    def holds(self, facts: Facts) -> bool:
        return bool(COMPARISONS[self.comparison](self.weight(facts), self.bound))


IS_READABLE = Condition("", "personality", (READABLE,))


def listed(words: Words) -> list[str]:
    found = list(words) if isinstance(words, Iterable) and not isinstance(words, str) else [words]
    if words is not None and not all(isinstance(word, str) for word in found):
        raise HabitusError(f"a filter or preference is a word or a list of words, not {words!r}.")
    return [word for word in found if word is not None]


def check_limit(limit: int | None) -> None:
    if limit is not None and not (isinstance(limit, int) and limit >= 0):
        raise HabitusError(f"the limit must be 0 or more, not {limit!r}.")


def conditions_of(filters: Filters, catalog: Catalog) -> list[Condition]:
    if unknown := sorted(filters.keys() - Filters.__annotations__.keys()):
        hint = suggest(unknown[0], Filters.__annotations__)
        raise TypeError(f"unknown filter {unknown[0]!r}.{hint}")
    capabilities = listed(filters.get("capability"))
    found = [
        Condition(f"{kind} {word}", "work", tuple((kind, name) for name in _names(word, catalog)))
        for kind, words in (
            ("slot", listed(filters.get("slot"))),
            ("capability", capabilities),
            ("tag", listed(filters.get("tag"))),
            ("goal", listed(filters.get("goal"))),
        )
        for word in words
    ]
    # With a capability, a domain counts only where it is stated for that capability.
    scopes: list[Fact] = [(name,) for word in capabilities for name in _names(word, catalog)]
    for word in listed(filters.get("domain")):
        facts = (("domain", name, *s) for name in _names(word, catalog) for s in scopes or [()])
        found.append(Condition(f"domain {word}", "work", tuple(facts)))
    clauses = [parse_clause(clause, catalog) for clause in listed(filters.get("where"))]
    if clauses and not any(clause.needs_fact for clause in clauses):
        clauses.append(IS_READABLE)
    return found + clauses


def parse_clause(clause: str, catalog: Catalog) -> Condition:
    """Read one ``--where``."""
    parts = _CLAUSE.fullmatch(clause.strip())
    if parts is None:
        raise HabitusError(
            f"can't read the condition {clause!r}. {_FORMS} In a shell, quote one with < or >."
        )
    key, sign, value = parts[1].strip(), parts[2].replace("==", "="), parts[3].strip()
    text, (head, dot, tail) = f"{key}{sign}{value}", key.partition(".")
    axis = _axis(head, catalog)
    if axis and dot:
        name, doubt = _axis_value(axis, tail.strip(), catalog)
        bound = _bound(value, text)
        return Condition(text, "personality", (("axis", axis, name),), sign, bound, doubt)
    if dot or ":" in key or sign not in ("=", "!=") or _is_weight_of_term(key, value, catalog):
        if axis:
            raise HabitusError(f"{text!r} names no value. Write {axis}.VALUE{sign}{value}.")
        fact = ("term", _weighted_term(key, catalog))
        return Condition(text, "personality", (fact,), sign, _bound(value, text))
    comparison = ">" if sign == "=" else "="
    if axis:
        name, doubt = _axis_value(axis, value, catalog)
        return Condition(text, "personality", (("lead", axis, name),), comparison, 0, doubt)
    for channel in CHANNELS.values():
        # But for `role`, a plugin's trait may have had the name first, and keeps it.
        if fold_key(key) in (channel.name, channel.plural) and (
            channel.name == "role" or not _is_trait(key, catalog)
        ):
            fact = ("term", _weighted_term(catalog.term(value, channel=channel.name).id, catalog))
            return Condition(text, "personality", (fact,), comparison)
    names = {fold_word(value)}
    with contextlib.suppress(HabitusError):
        names.update(map(fold_word, catalog.term(value).words))
    facts = tuple(("trait", fold_key(key), name) for name in sorted(names))
    return Condition(text, "personality", facts, comparison, 0, (key, value))


def check_doubts(
    conditions: Sequence[Condition], occurs: Callable[[Sequence[Fact]], bool], catalog: Catalog
) -> None:
    """Tell a slip of the finger from a fair question that no agent happens to answer."""
    for condition in conditions:
        if condition.doubt is None:
            continue
        (key, value), (kind, name, _) = condition.doubt, condition.facts[0]
        if kind != "trait":
            values = _values_on(name, catalog)
            if fold_word(value) not in map(fold_word, values) and not occurs(
                [("axis", name, fold_word(value))]
            ):
                raise HabitusError(f"{key} has no value {value!r}.{suggest(value, values)}")
        elif not occurs(condition.facts):
            traits = set(_sample_traits(catalog))
            values = {sample for trait, sample in traits if fold_key(trait) == name}
            if not values and not occurs([("trait", name)]):
                known = [*catalog.axes, *sorted({trait for trait, _ in traits})]
                raise HabitusError(
                    f"unknown axis or trait {key!r}; a plugin may be missing."
                    f"{suggest(key, known)} Known: {', '.join(known)}."
                )
            if values and not {fact[2] for fact in condition.facts} & set(map(fold_word, values)):
                warn(f"no installed term gives {key}={value}.{suggest(value, values)}")


def _names(word: str, catalog: Catalog) -> list[str]:
    term = catalog.find(word, channel="concept")
    with contextlib.suppress(HabitusError):
        term = term or catalog.find(word, channel="role")
    return [fold_word(word), *([fold_word(term.id)] if term else [])]


def _axis(key: str, catalog: Catalog) -> str | None:
    spellings = {
        fold_key(word): axis for axis, label in catalog.axes.items() for word in (label, axis)
    }
    return spellings.get(fold_key(key))


def _axis_value(axis: str, word: str, catalog: Catalog) -> tuple[str, tuple[str, str] | None]:
    term = catalog.find(word, axis=axis)
    return (fold_word(term.value), None) if term else (fold_word(word), (axis, word))


# Cached, as it resolves sample agents, which takes far longer than the query.
@functools.lru_cache(maxsize=8)
def _is_trait(key: str, catalog: Catalog) -> bool:
    return any(fold_key(trait) == fold_key(key) for trait, _ in _sample_traits(catalog))


def _is_weight_of_term(key: str, value: str, catalog: Catalog) -> bool:
    return value[:1] in tuple("0123456789.") and catalog.find(key) is not None


def _weighted_term(key: str, catalog: Catalog) -> str:
    head, dot, tail = key.partition(".")
    if dot and ":" not in key:
        prefixes = [vocabulary.prefix for vocabulary in catalog.vocabularies]
        if fold_word(head) not in map(fold_word, prefixes):
            raise HabitusError(f"unknown axis {head!r}.{suggest(head, catalog.axes)}")
        key = f"{head}:{tail}"
    term = catalog.find(key, channel="profile") or catalog.find(key, channel="role")
    term = term or catalog.term(key)
    if term.axis:
        raise HabitusError(f"{key!r} is a value of an axis. Write {term.axis}.{term.value}.")
    if term.expands_to or term.channel == "concept":
        raise HabitusError(f"{term.id} has no weight in an agent. {_FORMS}")
    return fold_word(term.id)


def _bound(value: str, clause: str) -> int:
    with contextlib.suppress(ValueError):
        number = float(value.removesuffix("%").replace(",", ".")) / (100 if "%" in value else 1)
        if 0 <= number <= 1:
            return millionths(number)
    raise HabitusError(f"in {clause!r}, {value!r} is not a weight from 0 to 1, such as 0.3 or 30%.")


def _values_on(axis: str, catalog: Catalog) -> set[str]:
    values: set[str] = set()
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms if vocabulary.channel != "concept" else ():
            with contextlib.suppress(HabitusError):
                values.update(catalog.projection(term).get(axis, ()))
    return values


def _sample_traits(catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Plugins don't declare their traits, so ask what they report of each term alone."""
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms if vocabulary.channel != "concept" else ():
            with contextlib.suppress(HabitusError):
                agent = resolve(compose(term.id, catalog=catalog), catalog=catalog)
                yield from agent.traits().items()
