"""Checking an answer key: an item must follow its facet when the persona changes poles."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from habitus import Catalog, HabitusError, Term, Vocabulary, compose, resolve
from habitus.addon import catalog_or_default
from habitus_models import Model

from . import _prompts
from ._batching import Batcher
from ._evaluation import Items, describe
from ._interview import Interview
from ._questionnaire import Questionnaire, Split
from ._report import ItemCheck, Report, Result
from ._scale import KeyedItem, Method, check_method, key_items, own_items
from ._self_report import by_facet, leans

# A smaller shift than this, either way, says nothing about the key.
_CLEAR = 0.1


def check_key(
    model: Model,
    vocabularies: Sequence[str] = (),
    *,
    items: Items | None = None,
    split: Split | None = None,
    method: Method = "agent",
    catalog: Catalog | None = None,
) -> Report:
    """Put both poles of each facet to the items, and say of each item which way it runs.

    It checks the file `items`, or else the questionnaires of `vocabularies`; by default of all.
    """
    check_method(method)
    catalog = catalog_or_default(catalog)
    named = [catalog.vocabulary(name) for name in vocabularies]
    if items is not None:
        keyed = key_items(Questionnaire.load(items).half(split).items, catalog, named)
    else:
        keyed = own_items(named or catalog.vocabularies, split, catalog)
    if not keyed:
        raise HabitusError("there are no items to check. Name a questionnaire with --items.")
    checks, results = list[ItemCheck](), list[Result]()
    for (prefix, facet), group in by_facet(keyed).items():
        pole = group[0].poles[0]
        contrasts = _contrasts(catalog.vocabulary(prefix), facet, pole)
        prompts = {
            term.id: _prompts.persona(
                resolve(compose(term, catalog=catalog), catalog=catalog), None
            )
            for pair in contrasts
            for term in pair
        }
        interview = Interview(prompts)
        found = Batcher().one(leans(interview, model, group, {(prefix, facet): pole}, method))
        for entry in group:
            name = entry.item.id
            shifts = [
                found[a.id, name] - found[b.id, name]
                for a, b in contrasts
                if (a.id, name) in found and (b.id, name) in found
            ]
            checks.append(_verdict(entry, fmean(shifts) if shifts else None))
        results.append(
            Result(
                agent_id=f"{prefix}:{facet}",
                judge="key",
                evidence="self-report",
                measures=(),
                prompts=prompts,
                calls=tuple(interview.calls),
            )
        )
    return Report(
        model=describe(model), split=split, method=method, results=tuple(results), key=tuple(checks)
    )


def _contrasts(vocabulary: Vocabulary, facet: str, pole: str) -> list[tuple[Term, Term]]:
    """Return two pairs of terms that differ on this facet alone, on the most unlike backgrounds.

    With one background, a model that is sure of an answer for other reasons would show no shift.
    """
    backgrounds: dict[frozenset[tuple[str, str]], dict[bool, Term]] = defaultdict(dict)
    for term in vocabulary.terms:
        if facet in term.facets:
            rest = frozenset(entry for entry in term.facets.items() if entry[0] != facet)
            backgrounds[rest].setdefault(term.facets[facet] == pole, term)
    matched = [rest for rest, sides in backgrounds.items() if len(sides) == 2]
    if matched:
        unlike = max(matched, key=lambda rest: len(rest ^ matched[0]))
        return [
            (backgrounds[r][True], backgrounds[r][False])
            for r in dict.fromkeys([matched[0], unlike])
        ]
    sides = {side: term for found in backgrounds.values() for side, term in found.items()}
    if len(sides) < 2:
        raise HabitusError(f"{vocabulary.prefix} has no term at one of the poles of {facet}.")
    return [(sides[True], sides[False])]


def _verdict(entry: KeyedItem, shift: float | None) -> ItemCheck:
    item = entry.item
    options = " / ".join(f"{text} ({pole})" for pole, text in item.options.items())
    return ItemCheck(
        item=item.id,
        facet=entry.facet[1],
        text=f"{item.text} {options or f'({entry.poles[0]})'}".strip(),
        shift=shift,
        verdict=(
            "unread"
            if shift is None
            else "weak"
            if abs(shift) < _CLEAR
            else "sound"
            if shift > 0
            else "inverted"
        ),
    )
