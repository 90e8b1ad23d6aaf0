"""Finding the lines of an agent's own prose that ask for the opposite of one of its terms."""

from collections.abc import Iterator

import attrs

from habitus import Agent, Problem, Term
from habitus.addon import terms_in

from ._record import place_of, quoted

# Prose is mostly about the job, so only a sure match is worth a warning.
_SURE = 0.9


def opposed_lines(prose: str, agent: Agent, text: str, file: str) -> Iterator[Problem]:
    """Yield a warning for each term, at the first line that opposes it. `text` is the file's."""
    matches = terms_in(prose, agent.catalog)
    lines, own = prose.split("\n"), [share.term for share in agent.shares(stated=True)]
    for term in own:
        # A line that asks for both, as "frank but gentle" does, has struck its own balance.
        balanced = {match.line for match in matches if match.term == term}
        for match in matches:
            is_sure = match.score >= _SURE and match.line not in balanced
            if is_sure and match.term not in own and _oppose(term, match.term):
                line = lines[match.line - 1].strip()
                message = (
                    f"this line seems to ask for {match.term.value}, the opposite of "
                    f"{term.value}: {quoted(line, match.words)}. The model will get both, so "
                    "change the line or the term."
                )
                yield attrs.evolve(place_of(line, text, file), message=message, code="conflict")
                break


def _oppose(first: Term, second: Term) -> bool:
    """Two terms oppose on a facet, or if their first sentences, the main ones, take two sides."""
    pairs = [(a.stance, b.stance) for a in first.habits[:1] for b in second.habits[:1]]
    pairs += [(first.facets, second.facets)] * (first.prefix == second.prefix)
    return any(
        theirs.get(key, side) != side for ours, theirs in pairs for key, side in ours.items()
    )
