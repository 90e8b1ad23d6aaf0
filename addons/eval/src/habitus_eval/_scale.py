"""Items tied to a vocabulary's facets, and how each is put and scored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal

import attrs

from habitus import Catalog, HabitusError, Problem, Vocabulary
from habitus.addon import join_words, suggest

from ._choices import Question
from ._letters import letters_of
from ._questionnaire import Item, Split, distinct_ids, own_questionnaire

Method = Literal["agent", "reader"]

# What comes before a forced choice, and before a statement. The method `agent` asks what the agent
# would do itself. `reader` asks it to match a description, which mostly tests reading.
_INSTRUCTIONS = {
    "agent": (
        "Stay in character. Which would you choose? Reply with one letter, A or B.\n\n",
        "Stay in character. How well does the statement describe you? Reply with one letter.\n\n",
    ),
    "reader": (
        "Stay in character. Pick the option that best fits the personality described above."
        " Reply with one letter, A or B.\n\n",
        "Stay in character. How well does the statement fit the personality described above?"
        " Reply with one letter.\n\n",
    ),
}
# By the share of agreement that each stands for.
_LIKERT = {
    "1": "Very well",
    "0.75": "Fairly well",
    "0.5": "Neither well nor badly",
    "0.25": "Fairly badly",
    "0": "Very badly",
}
_SIGNS = {"+": "high", "1": "high", "+1": "high", "-": "low", "-1": "low"}


@attrs.frozen(kw_only=True)
class KeyedItem:
    """An item whose facet and poles were looked up.

    Attributes:
        facet: The vocabulary's prefix and the facet's name.
        poles: The facet's two poles. The item's first option, or agreeing, stands for the first.
    """

    item: Item
    facet: tuple[str, str]
    poles: tuple[str, str]

    def question(self, method: Method) -> Question:
        choose, rate = _INSTRUCTIONS[method]
        text = self.item.text
        if self.item.key:
            # The statement comes last, so that a back end reads the scale once for all items.
            after = f"\n\nStatement: {text}"
            return Question(before=rate, options=_LIKERT, after=after)
        stem = text and text + ("...\n" if text[-1].isalnum() else "\n")
        options = dict(zip(self.poles, self.item.options.values(), strict=True))
        return Question(before=choose + stem, options=options)

    @property
    def asked(self) -> str:
        """The item as a reader of the report sees it."""
        options = " / ".join(self.item.options.values())
        return f"{self.item.text} ({options})".strip() if options else self.item.text

    def answer(self, lean: float, pole: str) -> tuple[str, str | None]:
        """Return the option that a lean toward `pole` comes to, and that option's own pole."""
        first = lean if pole == self.poles[0] else 1 - lean
        side = None if first == 0.5 else int(first < 0.5)
        if self.item.key:
            said = _LIKERT[min(_LIKERT, key=lambda share: abs(float(share) - first))]
        else:
            said = (
                "Each once, by its place" if side is None else [*self.item.options.values()][side]
            )
        return said, None if side is None else self.poles[side]

    def lean(self, answers: Sequence[Mapping[str, float]], pole: str) -> float:
        """Return how far the answers, in both orders, go toward `pole`: 0 to 1."""
        if self.item.key:
            first = fmean(sum(float(k) * share for k, share in a.items()) for a in answers)
        else:
            first = fmean(answer[self.poles[0]] for answer in answers)
        return first if pole == self.poles[0] else 1 - first


def check_method(method: str) -> None:
    if method not in _INSTRUCTIONS:
        raise HabitusError(f"unknown method {method!r}. Choose agent or reader.")


def balanced_weights(items: Sequence[KeyedItem]) -> list[float]:
    """Weigh statements so that each pole's count the same, and always agreeing scores 0.5."""
    sides = Counter((keyed.facet, keyed.poles[0]) for keyed in items if keyed.item.key)
    return [
        fmean(sides[keyed.facet, pole] for pole in keyed.poles) / sides[keyed.facet, keyed.poles[0]]
        if keyed.item.key
        else 1.0
        for keyed in items
    ]


def is_one_sided(items: Sequence[KeyedItem]) -> bool:
    """Whether all of a facet's statements are keyed one way, which no weighing can mend."""
    return len({keyed.poles[0] for keyed in items if keyed.item.key}) == 1


def own_items(
    vocabularies: Iterable[Vocabulary], split: Split | None, catalog: Catalog
) -> list[KeyedItem]:
    """Return the items of the questionnaires that these vocabularies name."""
    keyed = [
        entry
        for vocabulary in vocabularies
        for entry in key_items(
            own_questionnaire(vocabulary).half(split).items, catalog, [vocabulary]
        )
    ]
    items = distinct_ids(entry.item for entry in keyed)
    return [attrs.evolve(entry, item=item) for entry, item in zip(keyed, items, strict=True)]


def key_items(
    items: Sequence[Item], catalog: Catalog, prefer: Iterable[Vocabulary] = ()
) -> list[KeyedItem]:
    """Look up the items' facets, in `prefer` first."""
    vocabularies = [v for v in (*prefer, *catalog.vocabularies) if v.facets]
    names = {item.facet for item in items}
    # Tables abbreviate (O for openness), which is safe only if one vocabulary explains them all.
    whole = {v.prefix: v for v in vocabularies if all(_facet(name, v, True) for name in names)}
    keyed, problems = [], list[Problem]()
    for item in items:
        fits = [(v, facet) for v in vocabularies if (facet := _facet(item.facet, v, False))]
        if len(whole) == 1:
            fits = [(v, _facet(item.facet, v, True) or "") for v in whole.values()] + fits
        found = [
            KeyedItem(item=item, facet=(v.prefix, facet), poles=poles)
            for v, facet in fits
            if (poles := _poles(item, v.facets[facet]))
        ]
        if found:
            keyed.append(found[0])
        elif fits:
            vocabulary, facet = fits[0]
            known = join_words(map(repr, vocabulary.facets[facet]))
            given = join_words(map(repr, [item.key] if item.key else item.options))
            message = f"the facet {facet} has the poles {known}, not {given}. An item needs two."
            problems.append(item.problem(message, "key" if item.key else "options"))
        elif item.facet in names:  # once for each name
            names.discard(item.facet)
            hint = suggest(item.facet, [facet for v in vocabularies for facet in v.facets])
            message = f"no installed vocabulary has the facet {item.facet!r}.{hint}"
            problems.append(item.problem(message, "facet"))
    if problems:
        raise HabitusError(*problems)
    return keyed


def _facet(word: str, vocabulary: Vocabulary, abbreviated: bool) -> str | None:
    prefix, _, name = word.rpartition(":")
    if prefix.casefold() not in ("", vocabulary.prefix):
        return None
    found = [facet for facet in vocabulary.facets if letters_of(facet) == letters_of(name)]
    if abbreviated and not found and len(name) == 1:
        found = [facet for facet in vocabulary.facets if letters_of(facet)[:1] == letters_of(name)]
    return found[0] if len(found) == 1 else None


def _poles(item: Item, poles: Sequence[str]) -> tuple[str, str] | None:
    by_word = {letters_of(pole): pole for pole in poles}
    if item.key:
        sign = item.key.replace("\N{MINUS SIGN}", "-").replace(",", ".")
        sign = sign.rstrip("0").removesuffix(".") if "." in sign else sign
        first = by_word.get(_SIGNS.get(sign) or letters_of(item.key))
        named = [first, *(pole for pole in poles if pole != first)]
    else:
        named = [by_word.get(letters_of(word)) for word in item.options]
    match named:
        case [str(a), str(b)] if a != b and len(poles) == 2:
            return a, b
    return None
