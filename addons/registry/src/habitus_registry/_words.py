"""The words of a need or of an agent's work, and their stems. The registry stores these."""

from __future__ import annotations

import functools
import re
import unicodedata

Phrase = tuple[str, ...]
"""The stems of some words."""

_TOKEN = re.compile(r"[^\W_]+(?:['’:][^\W_]+)*[+#]*|[,.;:!?()\n—]")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Grammar only. Which word suggests which personality is for the vocabularies to say.
_NEGATIONS = _set(
    "not no non never nor neither without less least except avoid hardly cannot nobody nothing "
    "dont doesnt isnt wont cant shouldnt"
)
_CLAUSE_ENDS = _set("but and yet though while so then") | set(",.;:!?()\n—")
_FILLER = _set(
    "a an the this that these those it its i me my we us our you your he she they them who which "
    "someone somebody something anyone one two three four five six seven eight nine agent is are "
    "am be was been being do does has have can could will would should must need needs want wants "
    "please of for to in on at by with from as about or too very overly more most much quite "
    "really some any all"
)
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
