"""Reading English prose: its sentences, their words' stems, and which of those are negated.

This is grammar alone. Which word suggests which term is for the vocabularies to say. The atlas
has a copy of `read` in JavaScript, which gets its lists from `GRAMMAR`.
"""

from __future__ import annotations

import functools
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

_LISTS = {
    # A phrase matches with or without these.
    "fillers": "a an the this these those it its itself i me my myself we us our you your yourself "
    "he him his she her they them their someone somebody something is are am was were be been "
    "being do does did has have had can could will would should must shall may might to of for "
    "very too overly really quite always please any some i'm i'll i'd you're you'll it's they're "
    "we're that's and or that which who",
    "negations": "not no never nor neither cannot non anti zero dont doesnt isnt wont cant",
    # These turn round what follows, so that two of them cancel, as in "not afraid to".
    "reversals": "without avoid avoids avoiding skip skips skipping omit omits refuse refuses hate "
    "hates dislike dislikes despise despises allergic drop drops ditch eliminate "
    "eliminates stop resist resists reject rejects except nothing nobody spare afraid scared "
    "hesitate hesitates fail fails forget forgets shy shies sacrifice sacrifices sacrificing lose "
    "loses losing compromise compromises neglect quit quits refrain refrains loathe loathes detest "
    "detests",
    # So do these, but two of them never cancel. A complaint, as in "too formal", asks for less.
    "lesseners": "less least minimal minimise minimize few fewer fewest rarely seldom hardly over "
    "too overly excessively",
    # A negation ends at these.
    "resets": "and that which who when whenever if unless because while just then until",
    "stops": "but yet though although",
    # An adjective describes the agent if it comes after one of these, or beside one of the next.
    "links": "is are am be being i'm you're it's stay stays remain remains keep keeps kept sound "
    "sounds get gets act acts",
    "manners": "tone voice style manner language wording answer answers reply replies response "
    "responses feedback advice sentences prose words explanation explanations communication "
    "personality demeanor demeanour attitude approach delivery energy vibe presence nature "
    "assistant agent partner friend colleague speak speaks talk talks respond responds communicate "
    "communicates explain explains criticism critique guidance mindset vocabulary cadence phrasing "
    "statements observations corrections suggestions recommendations thinking reasoning thought "
    "wisdom authority spirit minded driven focused oriented obsessed first",
    # Only these, and adverbs, may come between.
    "degrees": "so more most hyper ultra super ever sometimes often somewhat rather almost dead "
    "just maximum total absolute extreme pure genuine deep real subtle occasional utter "
    "relentless as",
    # And if its phrase ends with it, or goes on with one of these.
    "sequels": "and or with about when if in at by under without not never even enough as "
    "until unless toward towards underneath beneath despite during please",
}
GRAMMAR = {name: frozenset(words.split()) for name, words in _LISTS.items()}
# Two words that count as another. None of the others is a negation.
PAIRS = dict.fromkeys(("rather than", "instead of", "other than", "far from"), "not")
PAIRS |= dict.fromkeys(("anything but", "anyone but", "anybody but", "free of", "free from"), "not")
PAIRS |= dict.fromkeys(("leave out", "leaves out", "cut out", "cut the", "cut back"), "not")
PAIRS |= dict.fromkeys(("tone down", "dial down", "dial back", "knock off", "lay off"), "not")
PAIRS |= dict.fromkeys(("sick of", "tired of", "fed up", "enough with", "can't stand"), "not")
PAIRS |= dict.fromkeys(("steer clear", "steers clear", "stay away", "stays away"), "not")
PAIRS |= dict.fromkeys(("not only", "not just", "at least", "no matter", "a few"), "very")
# Inflections and American spelling. A full stemmer would take "play" for "playful", and
# "conversion" for "conversational".
ENDINGS = (
    (r"'s$", ""),
    (r"^ha[sd]$", "have"),
    (r"(?<=[iy])z", "s"),
    (r"(?<=..)our", "or"),
    (r"(?<=..)i(es|ed|ness|ly)$", "y"),
    (r"(?<=....)(ness|ly)$", ""),
    (r"(?<=..[^su])s$", ""),
    (r"(?<=...)(ing|ed)$", ""),
    (r"(?<=ic)al$", ""),
    (r"(?<=..)e$", ""),
    (r"(?<=(.))\1$", ""),
)
REACH = 6
"""How many words a negation holds for."""

_OPENINGS = GRAMMAR["links"] | GRAMMAR["manners"] | {"and", "or"}
_DEGREES = GRAMMAR["reversals"] | GRAMMAR["lesseners"] | GRAMMAR["degrees"]
_ENDINGS = [(re.compile(pattern).sub, ending) for pattern, ending in ENDINGS]
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_TOKEN = re.compile(r"[^\W_]+(?:['’|][^\W_]+)*|[,;()—–→=/]|:(?!\w)|(?<=\s)-+(?=\s)|--")
# In "no jokes, puns or emoji" the negation goes on past the comma.
_LIST_GOES_ON = re.compile(r"(,( [\w'\"-]+){1,3}){1,6},? n?or ")
_SENTENCE = re.compile(r"(?:[^.!?|]|[.!?](?=[\w\"”']))+")
_NOT_PROSE = re.compile(r"`[^`\n]*`|\bhttps?://\S+|<!--.{0,500}?-->")
_PARAGRAPH = re.compile(r"[^\n]+(?:\n[ \t]*(?![\w-]+:)[a-z][^\n]*)*")
_FRONT_MATTER = re.compile(r"\A--- *\n.*?\n--- *\n", re.DOTALL)
_KEY = re.compile(r"^[\w-]+:", re.MULTILINE)
_FENCE = re.compile(r"\s*(```|~~~)")
_HEADING = re.compile(r"\s*#+ |.{0,80}:[\s*]*$")
_FORBIDS = re.compile(
    r"(?!.*( and |&))(?=.{0,80}$).*\b(never|not|\w+n['’]ts?|avoids?|anti.?patterns)"
    r"( to)?( (do|does|be|say|use|are))?\W*$",
    re.IGNORECASE,
)
_QUOTATION = re.compile(r"\W*[\"“][^\"“”]*[\"”]\W*$")
_OWN_NEGATION = re.compile(r"\W*(\w+ )?(no|not|never|avoid|\w+n['’]t)\b", re.IGNORECASE)


class Sentence(NamedTuple):
    """`negated` says that it stands under a heading such as "Never", or after a cross."""

    text: str
    line: int
    negated: bool = False


class Word(NamedTuple):
    """A word or a stop. `distance` counts the words between it and its negation."""

    text: str
    stem: str
    kind: Literal["word", "filler", "stop"]
    negated: bool
    distance: int
    start: int
    end: int
    quoted: bool


# Cached, as prose repeats its words.
@functools.lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Cut the endings of a word in lower case, so that ``joke``, ``jokes`` and ``joking`` meet."""
    for replace, ending in _ENDINGS:
        word = replace(ending, word)
    return word


def sentences(text: str) -> Iterator[Sentence]:
    """Yield the sentences of plain text or Markdown, without its code or its front matter's keys.

    In a text of several lines, headings and lines that are one quotation are left out too.
    """
    is_document = "\n" in text.strip()
    text = _FRONT_MATTER.sub(lambda found: _KEY.sub("- ", found[0]), text)
    fenced = forbidden = False
    line, done = 1, 0
    for paragraph in _PARAGRAPH.finditer(text):
        line, done = line + text.count("\n", done, paragraph.start()), paragraph.start()
        prose = paragraph[0]
        if _FENCE.match(prose):
            fenced = not fenced
        elif fenced:
            continue
        elif is_document and _HEADING.match(prose):
            forbidden = bool(_FORBIDS.match(prose))
        elif forbidden or not (is_document and _QUOTATION.match(prose)):
            negated = (forbidden or "❌" in prose[:6]) and not _OWN_NEGATION.match(prose)
            prose, here, seen = _NOT_PROSE.sub(" ", prose), line, 0
            for found in _SENTENCE.finditer(prose):
                start = found.end() - len(found[0].lstrip())
                here, seen = here + prose.count("\n", seen, start), start
                yield Sentence(found[0].strip(), here, negated)
                negated = False


def read(text: str, negated: bool = False, stem: Callable[[str], str] = stem) -> list[Word]:
    """Return a sentence's words. Of alternatives such as ``if|when``, the first is the grammar."""
    tokens = list(_TOKEN.finditer(text))
    typed = [unicodedata.normalize("NFKC", t[0]).casefold().replace("’", "'") for t in tokens]
    words: list[Word] = []
    distance, paired, quoted = 0, False, False
    for at, token in enumerate(tokens):
        word, following = typed[at].partition("|")[0], "".join(typed[at + 1 : at + 2])
        if paired:
            paired = False
            continue
        if paired := f"{word} {following}" in PAIRS:
            word = PAIRS[f"{word} {following}"]
        between = text[tokens[at - 1].end() if at else 0 : token.start()]
        quoted ^= sum(map(between.count, '"“”')) % 2 == 1
        hyphen = text[token.end() : token.end() + 1] == "-"
        is_stop = not word[0].isalnum() or word in GRAMMAR["stops"]
        # The "no" of "says no" negates nothing.
        is_last = not following[:1].isalnum() or (word == "no" and following in ("to", "when"))
        denies = (word in GRAMMAR["negations"] or word.endswith("n't")) and not is_last
        is_filler = denies or word in GRAMMAR["fillers"]
        # A negation that is part of a compound, as in "no-frills" and "fat-free", stays in it.
        inside = text[token.start() - 1 : token.start()] == "-" and at > 0
        compound = (inside and typed[at - 1] in GRAMMAR["negations"]) or (
            hyphen and following == "free"
        )
        if is_stop or word in GRAMMAR["resets"]:
            negated = negated and bool(_LIST_GOES_ON.match(text, token.start()))
        words.append(
            Word(
                typed[at],
                stem(word),
                "stop" if is_stop else "filler" if is_filler else "word",
                compound or (negated and distance < REACH),
                0 if compound else distance,
                *token.span(),
                quoted,
            )
        )
        if hyphen and word not in GRAMMAR["fillers"]:
            continue
        if denies:
            negated = not (negated and word == "not" and not distance)
            distance = 2 * word.startswith("can")  # "Can't be brief" asks for no opposite.
        elif word in GRAMMAR["reversals"]:
            negated, distance = not negated, 0
        elif word in GRAMMAR["lesseners"]:
            negated, distance = True, 0
        elif is_stop or word == "or":
            distance = 0
        else:
            distance += not is_filler
    return words


def spelt(text: str) -> list[str]:
    """Return a text's words in lower case, and each of their alternatives."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


def describes(words: list[Word], first: int, last: int) -> float:
    """Return how surely some words describe the agent.

    That is 1 for "be brief", a half for "brief notes", and 0 for "write a brief".
    """
    before, after = words[max(first - 6, 0) : first], words[last + 1 : last + 4]
    if after and after[0].text in GRAMMAR["manners"]:
        return 1
    for word in reversed(before):
        is_negation = word.kind == "filler" and word.negated != words[first].negated
        if word.kind == "stop" or word.text in _OPENINGS or is_negation:
            break
        if word.kind == "word" and not (word.text.endswith("ly") or word.text in _DEGREES):
            return 0
    nouns = list(itertools.takewhile(lambda word: not _ends_phrase(word), after))
    if not nouns:
        return 1
    if nouns[0].kind == "filler" or (before and before[-1].text == "the") or words[first].negated:
        return 0
    # It may stand before a person, as in "a direct code reviewer".
    return 0 if nouns[2:] else 1 if nouns[-1].text.endswith(("er", "or", "ist")) else 0.5


def _ends_phrase(word: Word) -> bool:
    return word.kind == "stop" or word.text in GRAMMAR["sequels"]
