"""The file that ``habitus init`` writes, with terms from whatever is installed."""

from __future__ import annotations

import json
from collections.abc import Sequence

from habitus import Catalog, Term
from habitus._kernel import lookup_of

SCHEMA_FILE = ".habitus.schema.json"

_TEXT = """\
# yaml-language-server: $schema=./{schema}
#
# See the prompt with `habitus render FILE`, and where it comes from with `habitus explain FILE`.
# `habitus vocab list` and `habitus vocab show PREFIX` list the terms.

agentId: {agent_id}
description: Reviews proposed changes before they ship.

# The job, as free text.
slot: reviewer

# Team roles: a term, a list of terms, or {{term: weight}}.
{roles}

disposition:
  # The profile sets the five axes. It takes the same forms as roles.
  {profile}
  # How it works with a person. `habitus suggest "careful, blunt"` finds terms for your words.
  {conduct}
  # A value stated on an axis replaces the one that the profile gives.
  {axis}
  # May it hand work to other agents?
  delegation: false

# How much the prompt says of the personality: brief or standard.
detail: brief

capabilities:
  - name: code-review
    tags: [python]

constraints:
  - name: no-merging
    description: Never merge a change yourself.
    severity: hard        # or soft
    visibility: public    # a private one stays off the A2A card

# Your own words. They reach the prompt unchanged, and never the card.
briefing: |
  Read the whole change before you comment on any part of it.
"""


def starter(agent_id: str, catalog: Catalog) -> str:
    """Return a commented descriptor that passes ``habitus check --strict``."""
    lookup = lookup_of(catalog)
    profiles = sorted(lookup.scope(("profile",), None), key=lambda term: not term.expands_to)
    return _TEXT.format(
        schema=SCHEMA_FILE,
        agent_id=agent_id
        if agent_id.replace("-", "").isalpha() and agent_id.lower() != "null"
        else json.dumps(agent_id),
        roles=_line("roles", lookup.scope(("role",), None)),
        profile=_line("dispositionProfile", profiles),
        conduct="# " + _line("conduct", lookup.scope(("conduct",), None)).removeprefix("# "),
        axis="# " + _line("riskAppetite", lookup.scope(None, "riskAppetite")).removeprefix("# "),
    )


def _line(key: str, terms: Sequence[Term]) -> str:
    return f"{key}: {terms[0].id}" if terms else f"# {key}: PREFIX:VALUE"
