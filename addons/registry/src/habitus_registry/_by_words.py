"""Matching a request with agents' work by the words that they share, with BM25."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence

import bm25s  # type: ignore[import-untyped, unused-ignore]

from habitus.addon import join_words

from ._need import Need
from ._words import stem
from ._work import Ability, Topic

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to DEBUG.

_SHOWN = 6


class WordMatcher:
    """Scores each agent as one text, and by its best topic alone.

    The first finds a request whose words are spread over an agent's capabilities. The second keeps
    a long list of capabilities from hiding the one that fits. They count four to one.
    """

    def __init__(self, agents: Sequence[Sequence[Topic]]) -> None:
        self._agents = agents
        self._tokens = [[_tokens(topic.words()) for topic in topics] for topics in agents]
        self._wholes = _index([[t for topic in own for t in topic] for own in self._tokens])
        self._parts = _index([topic for own in self._tokens for topic in own])

    def abilities(self, need: Need) -> list[Ability]:
        """Return one for each agent, in order. Some agent must have one of the words."""
        words = need.work_words
        query = sorted(set(_tokens(words)))
        wholes, parts = self._wholes.get_scores(query), self._parts.get_scores(query)
        found, start = [], 0
        for whole, topics, tokens in zip(wholes, self._agents, self._tokens, strict=True):
            own, start = parts[start : start + len(topics)], start + len(topics)
            best = int(own.argmax())
            # A word counts as a stem and as spelt, so their weighted mean is halved.
            score = float(4 * whole + own[best]) / 5 / 2
            found.append(Ability(score, _why(words, topics[best], tokens, best) if score else ""))
        return found


def _tokens(words: Iterable[str]) -> list[str]:
    """An exact spelling counts again: ``documentation`` is nearer to itself than to a document."""
    return [token for word in words for token in (stem(word), f"={word}")]


def _index(texts: list[list[str]]) -> bm25s.BM25:
    index = bm25s.BM25(dtype="float64")
    index.index(texts, show_progress=False)
    return index


def _why(words: Sequence[str], topic: Topic, tokens: Sequence[Sequence[str]], best: int) -> str:
    shared = [word for word in dict.fromkeys(words) if any(stem(word) in own for own in tokens)]
    there = [word for word in shared if stem(word) in tokens[best]]
    elsewhere = [word for word in shared if word not in there]
    why = f"{topic.title} has {_quoted(there)}"
    return f"{why}, and the rest of its work {_quoted(elsewhere)}" if elsewhere else why


def _quoted(words: Sequence[str]) -> str:
    rest = [f"{len(words) - _SHOWN} more"] if words[_SHOWN:] else []
    return join_words([*(f'"{word}"' for word in words[:_SHOWN]), *rest])
