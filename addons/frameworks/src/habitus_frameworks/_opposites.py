"""Finding the lines of an agent's own prose that ask for the opposite of one of its terms."""

import re
from collections.abc import Iterator

import attrs

from habitus import Agent, Problem, Term
from habitus.addon import TermMatch, terms_in

from ._record import place_of, quoted

_SURE = 0.8
# Most of an agent's prose is about its job, where "defence in depth" asks for no long replies.
# So the words must follow closely on some that speak of the agent's manner, or open an order.
_MANNER = re.compile(
    r"\b(be|stay|remain|sound|you are|you're|(tone|style|personality|manner)\W*(:|is\b)"
    r"|(respond|reply|speak)|^\W*(always )?(answer|give|use|explain( \w+)?)|keep it"
    r"|(keep|make|give|write) (\w+ ){0,3}(answers?|responses?|replies|feedback|explanations?))"
    r"(?!\w)\W*((very|always|\w+ly|in|an?|with|at) |[\w-]+(, | and |, and ))*$",
    re.I,
)
_ORDER = re.compile(r"\W*(you (must|should) |please )?(always|never|do not|don't)\b( \w+)?", re.I)


def opposed_lines(prose: str, agent: Agent, text: str, file: str) -> Iterator[Problem]:
    """Yield a warning for each term, at the first line that opposes it. `text` is the file's."""
    matches = terms_in(prose, agent.catalog)
    lines, own = prose.split("\n"), [share.term for share in agent.shares(stated=True)]
    for term in own:
        # A line that asks for both, as "frank but gentle" does, has struck its own balance.
        balanced = {match.line for match in matches if match.term == term}
        for match in matches:
            is_sure = match.score >= _SURE and match.line not in balanced
            line = lines[match.line - 1].strip()
            if is_sure and _oppose(term, match.term) and _is_asked(match, line):
                message = (
                    f"this line seems to ask for {match.term.value}, the opposite of "
                    f"{term.value}: {quoted(line, match.words)}. The model will get both, so "
                    "change the line or the term."
                )
                yield attrs.evolve(place_of(line, text, file), message=message, code="conflict")
                break


def _is_asked(match: TermMatch, line: str) -> bool:
    """Say whether a line asks the agent to be so, and doesn't merely use the words."""
    before = re.split(r"[.!?;] ", line.partition(match.words)[0])[-1][-200:]
    order = _ORDER.match(before + match.words)
    opens_a_sentence = not re.search(r"\w", before) and line.endswith((".", "!"))
    return bool(
        opens_a_sentence or _MANNER.search(before) or (order and order.end() + 1 >= len(before))
    )


def _oppose(first: Term, second: Term) -> bool:
    """Two terms oppose on a facet, or if their first sentences, the main ones, take two sides."""
    pairs = [(a.stance, b.stance) for a in first.habits[:1] for b in second.habits[:1]]
    pairs += [(first.facets, second.facets)] * (first.prefix == second.prefix)
    return any(
        theirs.get(key, side) != side for ours, theirs in pairs for key, side in ours.items()
    )
