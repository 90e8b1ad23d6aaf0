"""Reading a need written in English: which phrases name something, and which are negated."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Container, Iterator
from typing import NamedTuple

from habitus import Catalog, Term

Phrase = tuple[str, ...]
"""The stems of some words."""

_TOKEN = re.compile(r"[^\W_]+(?:['’:][^\W_]+)*[+#]*|[,.;:!?()\n—]")
_LONGEST = 6


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Grammar only. Which word suggests which personality is for the vocabularies to say.
_NEGATIONS = _set(
    "not no non never nor neither without less least except avoid hardly cannot nobody nothing "
    "dont doesnt isnt wont cant shouldnt"
)
_NEGATING_PAIRS = {("rather", "than"), ("instead", "of"), ("other", "than"), ("far", "from")}
_NEGATING_PAIRS |= {(word, "but") for word in ("anything", "anyone", "anybody")}
_PLAIN_PAIRS = {("not", "only"), ("not", "just"), ("at", "least"), ("no", "matter")}
_CLAUSE_ENDS = _set("but and yet though while so then") | set(",.;:!?()\n—")
_FILLER = _set(
    "a an the this that these those it its i me my we us our you your he she they them who which "
    "someone somebody something anyone one two three four five six seven eight nine agent is are "
    "am be was been being do does has have can could will would should must need needs want wants "
    "please of for to in on at by with from as about or too very overly more most much quite "
    "really some any all"
)
_REACH = 3
# With those above, the words that say nothing of the work that is asked for.
_GRAMMAR = _set(
    "what when where why how whom whose there here if because than into onto over under up down "
    "out off again just also only own same such each both few other before after above below "
    "between through during until against him her his hers its their theirs them ours yours mine "
    "myself yourself itself ourselves themselves did doing had having may might shall agents "
    "i'm i'd i'll i've we're we've we'd we'll you're you've you'd you'll they're it's that's "
    "what's who's how's where's there's let's rather instead anything anybody"
)
_MEANINGLESS = _GRAMMAR | _FILLER | _NEGATIONS | _CLAUSE_ENDS


class Mention(NamedTuple):
    """Some words of the need. `text` is as typed."""

    text: str
    phrase: Phrase
    negated: bool


# Cached, as stemming is nearly all the cost of reading a phrase.
@functools.lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """Cut English endings, so that ``plan``, ``plans`` and ``planning`` meet."""
    if word[-1:].isdigit():  # Ids are many, and have no endings.
        return word
    import snowballstemmer  # type: ignore[import-untyped, unused-ignore]

    british = word.replace("yz", "ys").replace("iz", "is")
    return str(snowballstemmer.stemmer("english").stemWord(british))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


def content_words(text: str) -> list[str]:
    """Return a text's words in lower case, without those of grammar."""
    return [t for t in _tokens(text) if t not in _MEANINGLESS and not t.endswith("n't")]


def phrase_of(text: str) -> Phrase:
    return tuple(stem(token) for token in _tokens(text))


# Cached, as each request would go through every word of every term again.
@functools.lru_cache(maxsize=4)
def lexicon(catalog: Catalog) -> dict[Phrase, list[tuple[str, Term]]]:
    """Return the personality terms that each phrase names or suggests, with their spelling."""
    found: dict[Phrase, list[tuple[str, Term]]] = {}
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms if vocabulary.channel != "concept" else ():
            for word in (term.id, *term.words, *term.keywords):
                if len(word) > 1 and not word.isdigit():
                    found.setdefault(phrase_of(word), []).append((" ".join(_tokens(word)), term))
    return found


def terms_of(mention: Mention, catalog: Catalog) -> list[Term]:
    """An exact spelling beats a shared stem: ``direct`` is not ``directed``."""
    entries = lexicon(catalog).get(mention.phrase, [])
    exact = [entry for entry in entries if entry[0] == mention.text]
    return list({term.id: term for _, term in exact or entries}.values())


def mentions(text: str, known: Container[Phrase]) -> Iterator[Mention]:
    """Yield the longest known phrases, and singly the other words that carry meaning.

    A negation holds for the first known phrase within a few words, and on through "or".
    """
    tokens = _tokens(text)
    stems = [stem(token) for token in tokens]
    at = reach = 0
    after_negated = False
    while at < len(tokens):
        token, pair = tokens[at], tuple(tokens[at : at + 2])
        sizes = range(min(_LONGEST, len(tokens) - at), 1, -1)
        size = next((n for n in sizes if tuple(stems[at : at + n]) in known), 1)
        if size == 1 and pair in _PLAIN_PAIRS | _NEGATING_PAIRS:
            reach = _REACH if pair in _NEGATING_PAIRS else reach
            size = 2
        elif size == 1 and (token in _NEGATIONS or token.endswith("n't")):
            reach = 0 if reach == _REACH and token != "nor" else _REACH
        elif size == 1 and token in _CLAUSE_ENDS:
            reach, after_negated = 0, False
        elif size == 1 and token in _FILLER:
            reach = _REACH if token == "or" and after_negated else reach
        else:
            phrase, negated = tuple(stems[at : at + size]), reach > 0
            opposite = (stem(token.removeprefix("un")),)
            if phrase not in known and len(token) > 5 and opposite in known:
                phrase, negated = opposite, not negated
            yield Mention(" ".join(tokens[at : at + size]), phrase, negated)
            after_negated = reach > 0
            reach = 0 if phrase in known else max(reach - 1, 0)
        at += size
