"""Matching a request with agents' work by how near their sentence vectors are."""

from __future__ import annotations

import itertools
import textwrap
from collections.abc import Sequence

import numpy as np

from ._encoder import Vectors, default_encoder
from ._need import Need
from ._vectors import cached_vectors
from ._words import stem
from ._work import Ability, Topic, stems_of

_CENTRE, _NEAREST, _WORDS = 0.7, 0.2, 0.1


class MeaningMatcher:
    """Scores an agent by its best topic, from 0 to 1.

    Most of that is the cosine with the centre of the topic's texts, which evens out what is
    accidental in an example, such as the name of a city. The nearest single text counts too, and
    so do shared words, since a small model knows little of a trade's own terms.
    """

    def __init__(self, agents: Sequence[Sequence[Topic]]) -> None:
        self._encoder = default_encoder()
        self._agents = agents
        groups = [_texts(topic) for topics in agents for topic in topics]
        self._stems = [stems_of([topic]) for topics in agents for topic in topics]
        self._starts = [0, *itertools.accumulate(map(len, groups))]
        self._texts = [text for group in groups for text in group]
        self._vectors = cached_vectors(self._encoder, self._texts)
        sums = np.add.reduceat(self._vectors, self._starts[:-1])
        self._centres: Vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def abilities(self, need: Need) -> list[Ability]:
        """Return one for each agent, in order."""
        [asked] = self._encoder.encode([need.text])
        cosines = self._vectors @ asked
        stems = set(map(stem, need.work_words))
        shared = np.array([len(stems & own) for own in self._stems]) / (len(stems) or 1)
        nearest = np.maximum.reduceat(cosines, self._starts[:-1])
        scores = _CENTRE * (self._centres @ asked) + _NEAREST * nearest + _WORDS * shared
        found, start = [], 0
        for topics in self._agents:
            best = int(scores[start : start + len(topics)].argmax())
            first, end = self._starts[start + best : start + best + 2]
            text = self._texts[first + int(cosines[first:end].argmax())]
            why = f'{topics[best].title} comes nearest, with "{textwrap.shorten(text, 70)}"'
            found.append(Ability(max(float(scores[start + best]), 0), why))
            start += len(topics)
        return found


def _texts(topic: Topic) -> list[str]:
    return [", ".join((topic.summary, *topic.synonyms)), *topic.examples]
