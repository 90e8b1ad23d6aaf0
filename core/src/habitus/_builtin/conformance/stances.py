"""Finding the topics and sides of stances that are slips of the finger.

Any word may be a topic or a side, so only a word that is very near to an established one counts.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from habitus import Catalog, Habit, Vocabulary
from habitus._kernel import FieldPath, edit_distance, host_of, quote
from habitus.addon import fold_key, fold_word

_SHORT, _LONG = 4, 8


def stance_typos(vocabulary: Vocabulary, catalog: Catalog) -> Iterator[tuple[FieldPath, str]]:
    """Yield each misspelt topic or side, with its place."""
    known = _established(vocabulary, catalog)
    topics = {fold_key(topic): topic for topic in known}
    axes = {fold_key(axis) for axis in catalog.axes}
    for path, habit in _habits(vocabulary):
        for written, side in habit.stance.items():
            place, key = (*path, "stance", written), fold_key(written)
            if key not in topics:
                if meant := _topic_meant(key, fold_word(side), known):
                    effect = "is a topic of its own, so this opposes nothing"
                    yield place, f"{quote(written)} {effect}. Did you mean {meant!r}?"
            elif key not in axes and (meant := _near(fold_word(side), known[topics[key]])):
                effect = f"is a new side on {topics[key]}, so this opposes all the others"
                yield place, f"{quote(side)} {effect}. Did you mean {meant!r}?"


def _habits(vocabulary: Vocabulary) -> Iterator[tuple[FieldPath, Habit]]:
    yield from ((("neutral", facet), habit) for facet, habit in vocabulary.neutral.items())
    for number, term in enumerate(vocabulary.all_terms):
        yield from ((("terms", number, "habits", n), h) for n, h in enumerate(term.habits))


def _established(own: Vocabulary, catalog: Catalog) -> dict[str, set[str]]:
    """Return the sides of each topic that an axis, a facet of its own or an older plugin has.

    A newer plugin sets no standard, or its typo would be held against the one that it copied.
    """
    plugins = host_of(catalog).plugins
    pairs = [("limits", "firm"), ("limits", "loose")]
    pairs += [(facet, pole) for facet, poles in own.facets.items() for pole in poles]
    for other in catalog.vocabularies:
        pairs += [(term.axis, term.value) for term in other.terms if term.axis]
        ours, theirs = plugins.get(own.plugin), plugins.get(other.plugin)
        if theirs and (not ours or theirs.seniority < ours.seniority):
            pairs += [pair for _, habit in _habits(other) for pair in habit.stance.items()]
    spellings = {fold_key(axis): axis for axis in catalog.axes}
    known: dict[str, set[str]] = defaultdict(set, {axis: set() for axis in catalog.axes})
    for topic, side in pairs:
        known[spellings.setdefault(fold_key(topic), topic)].add(fold_word(side))
    return known


def _topic_meant(key: str, side: str, known: Mapping[str, set[str]]) -> str | None:
    """Many short words differ by a letter, as "lead" and "load" do, so the side must fit too."""
    for topic, sides in known.items():
        if _near(key, [fold_key(topic)]) and (
            side in sides or (len(topic) >= _LONG and edit_distance(key, fold_key(topic)) == 1)
        ):
            return topic
    return None


def _near(word: str, choices: Collection[str]) -> str | None:
    """Allow one slip, or two in a long word. Two at its start make another word: "indirect"."""
    for choice in () if word in choices else sorted(choices):
        long = len(choice) >= _LONG and word[:2] == choice[:2]
        allowed = 2 if long else 1 if len(choice) >= _SHORT else 0
        if abs(len(word) - len(choice)) <= allowed and edit_distance(word, choice) <= allowed:
            return choice
    return None
