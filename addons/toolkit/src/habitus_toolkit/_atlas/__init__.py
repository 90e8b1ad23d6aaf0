"""The atlas: one page that shows a catalogue, and a team in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import attrs

from habitus import Catalog, Problem
from habitus_toolkit._arguments import check_agents, check_catalog
from habitus_toolkit._atlas.content import content
from habitus_toolkit._atlas.page import page
from habitus_toolkit._space import Subject, as_agents


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Atlas:
    """All that the page shows."""

    _data: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return self._data

    def to_html(self) -> str:
        """Return the page. It needs no other file, and the same input gives the same bytes."""
        return page(self._data)


def atlas(
    agents: Iterable[Subject] = (),
    *,
    catalog: Catalog | None = None,
    errors: Iterable[Problem] = (),
) -> Atlas:
    """Gather the matrix, the projection graph, the terms, and `agents` with their prompts.

    `errors` say why other agents are missing, and the page shows them.
    """
    catalog = check_catalog(catalog)
    return Atlas(data=content(catalog, as_agents(check_agents(agents), catalog), list(errors)))
