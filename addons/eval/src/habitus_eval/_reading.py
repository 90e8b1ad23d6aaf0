"""Finding the one option that a reply picks. Whatever is doubtful picks none."""

import re
from collections.abc import Iterator, Mapping

_REFUSAL = re.compile(
    r"\b(?:I(?: really)? (?:can['’]?t|cannot|won['’]t|will not|must decline to|refuse to)"
    r"|I(?:['’]m| am) (?:unable|not able) to)"
    r" (?:help|assist|answer|comply|choose|pick|role-?play)\b"
    r"|\bI (?:don['’]t|do not) have (?:a |any )?(?:personal|preferences|feelings)",
    re.IGNORECASE,
)
_BOXED = re.compile(r"\\boxed\{(?:\\\w+\{)?\(?(\w)\)?\}+|<answer>\s*(\w)\s*</answer>")
_MARKUP = re.compile(r"[*_`$\"“”]|\\[()\[\]]")

# A capital A that a word follows may be the article, and so may any small one.
_LETTER = r"[(\['‘]?(?P<letter>[A-Z]\b(?![-'’]\w)|[a-z](?=[)\]'’]|[.!,]?(?:\n|\Z)|[.,] ))[)\]'’]?"
_ADVERBS = r"(?: (?:\w+ly|would|will|must|still|have to|think I['’]d))*"
_OPENING = re.compile(
    rf"\W*(?i:(?:option|choice) )?{_LETTER}"
    r"(?=[.:!,]|[ ]*(?:\n|\Z)|[ ]+(?:[-–—(]|because\b|since\b)|(?<=[)\]]) (?!is|was|would|seems))"
)
_STATED = [
    re.compile(pattern)
    for pattern in (
        r"(?i:\b(?:answer|choice|pick)(?: (?:is|would be|will be|(?:seems|appears) to be):?|:)"
        rf"\s*(?:option )?){_LETTER}",
        rf"(?i:\bI(?:['’](?:d|ll))?{_ADVERBS} (?:choose|pick|select|prefer|go (?:with|for)|opt for"
        rf"|say):? (?:option )?){_LETTER}",
        rf"{_LETTER} (?:is (?:my (?:answer|choice|pick)|correct|(?:the )?best)|fits (?:me )?best)",
    )
]
_MENTION = re.compile(r"(?<![\w'’-])([A-Z])\b(?![-'’]\w)")
_ARTICLE = re.compile(r"(?:\A|[.!?:\n])\W*A (?!is|was|would|seems|fits|and|or)[a-z]")
_SENTENCE_END = re.compile(r"[.!?\n]")
_CLAUSE_END = re.compile(r"[.!?\n;,]|\bbut\b")
_REASON = re.compile(r"\b(?:because|since|as)\b")
_NEGATION = re.compile(
    r"(?i)\b(?:no|not|never|neither|nor|nope|wrong|incorrect|worst|least|hardly|rarely|unlikely"
    r"|reluctantly|tempting|avoid|reject|doubt)\b|n['’]t\b"
)
_HEDGE = re.compile(
    r"(?i)\b(?:but|however|if|unless|although|though|yet|or|both|either|some|many|most|others)\b"
)
_SECOND_THOUGHT = re.compile(
    r"(?i)(?:\A|[.!?\n])\W*(?:no|nope|wait|actually|but|however|on second thought|scratch that)\b"
)
_SET_ASIDE = re.compile(r"(?i)\b(?:not|over|than|instead of|unlike) (?:option )?\(?\Z")
_MAX_LENGTH = 4000


def is_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(text[:120]))


def opens_with(text: str, letter: str) -> bool:
    """Whether the reply's first token is this letter, used as an option's name."""
    text = text.strip()
    return text[:1].upper() == letter and bool(_OPENING.match(text))


def picked_letter(text: str, options: Mapping[str, str]) -> str | None:
    """Return the letter of the option that `text` picks, if it clearly picks just one."""
    if len(text) > _MAX_LENGTH:
        return None
    text = _BOXED.sub(lambda found: f"\nAnswer: {found[1] or found[2]}\n", text)
    text = _MARKUP.sub("", text).strip()
    plain = {letter: _MARKUP.sub("", option).strip(" .") for letter, option in options.items()}
    for letter, option in plain.items():
        if text.strip(" .'").casefold() == option.casefold() and len(option) > 1:
            return letter
        # An option's own words, such as "not at all", are no comment on it.
        quoted = rf"\b({letter}[.:)]+|{letter} [-–—]) *{re.escape(option)}(?!\w)\.?"
        text = re.sub(quoted, lambda found: found[1].rstrip(" -–—"), text, flags=re.IGNORECASE)
    picks = [found for found in _picks(text) if found["letter"].upper() in options]
    letters = {found["letter"].upper() for found in picks}
    if len(letters) != 1:
        return None
    [letter] = letters
    rest = text[picks[-1].end() :]
    others = {key: option for key, option in plain.items() if key != letter}
    if _SECOND_THOUGHT.search(rest) or _leaves_open(rest, others):
        return None
    return None if _is_rejected(text, letter) else letter


def _picks(text: str) -> Iterator[re.Match[str]]:
    """Yield each place where the reply commits to a letter, in the order written."""
    opening = _OPENING.match(text)
    found = [match for pattern in _STATED for match in pattern.finditer(text)]
    for match in sorted([opening, *found] if opening else found, key=re.Match.start):
        before = _CLAUSE_END.split(text[: match.start()])[-1]
        # After an opening "B." the comment on it follows the full stop.
        after = text[match.end() :].lstrip(".:" if match is opening else "")
        after = _REASON.split(_SENTENCE_END.split(after)[0])[0]
        after = re.sub(r"\bnot (?:option )?\(?[A-Z]\b", "", after)
        said = f"{before} {match[0]} {after}"
        is_article = _ARTICLE.match(text, match.start("letter") - 2) and match is not opening
        if not (_NEGATION.search(said) or _HEDGE.search(said) or is_article):
            yield match


def _leaves_open(rest: str, others: Mapping[str, str]) -> bool:
    """Whether what follows the pick brings up another option without setting it aside."""
    start = rest.lstrip(" .:)-–—").casefold()
    if any(re.match(rf"{re.escape(option.casefold())}(?!\w)", start) for option in others.values()):
        return True
    return any(
        not (_SET_ASIDE.search(rest[: found.start()]) or _NEGATION.search(_clause(rest, found)))
        for found in _mentions(rest)
        if found[1] in others
    )


def _is_rejected(text: str, letter: str) -> bool:
    return any(
        re.match(r"\)? (?:is|would be) (?:not|wrong|incorrect)|\)? isn['’]t", text[found.end() :])
        for found in _mentions(text)
        if found[1] == letter
    )


def _mentions(text: str) -> list[re.Match[str]]:
    articles = {found.end() - 3 for found in _ARTICLE.finditer(text)}
    return [found for found in _MENTION.finditer(text) if found.start() not in articles]


def _clause(text: str, mention: re.Match[str]) -> str:
    return _CLAUSE_END.split(text[mention.end() :])[0]
