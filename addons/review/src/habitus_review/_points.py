"""The points that reviewers raise, and what is said of them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import attrs
import cattrs

from habitus.addon import camel_case

ROLES = ("REV", "IMP")
PRIORITIES = ("P1", "P2", "P3")
SCOPES = ("ISOLATED", "SYSTEMIC")
RESPONSES: Mapping[str, str] = {
    "agree": "AGREED",
    "counter": "ACTIVE",
    "qualify": "ACTIVE",
    "dispute": "DISPUTED",
    "declined": "DECLINED",
}
"""Each kind of response, and the status that it gives a point."""

FLAG = "flag_human"
_STATUS_AFTER = {**RESPONSES, FLAG: "ESCALATED"}


@attrs.frozen(kw_only=True)
class Entry:
    """A response to a point, or its escalation.

    Attributes:
        agent_id: The reviewer of the debate that it was made in, which may be a later stage.
        entry_type: One of agree, counter, qualify, dispute, declined and flag_human.
    """

    agent_id: str
    agent_role: str
    round: int
    entry_type: str
    content: str


@attrs.frozen(kw_only=True)
class Point:
    """Something that was raised about a document, with all that was said of it since."""

    point_id: str
    agent_id: str
    agent_role: str
    round: int
    content: str
    priority: str
    scope: str
    location: str | None
    entries: tuple[Entry, ...] = ()

    @property
    def status(self) -> str:
        """OPEN at first; then AGREED, ACTIVE, DISPUTED, DECLINED or ESCALATED by its last entry."""
        return _STATUS_AFTER[self.entries[-1].entry_type] if self.entries else "OPEN"

    @property
    def is_open(self) -> bool:
        """Whether it is neither agreed nor declined."""
        return self.status not in ("AGREED", "DECLINED")

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form."""
        return {**converter.unstructure(self), "status": self.status}


def urgency(point: Point) -> tuple[str, bool]:
    return point.priority, point.scope != "SYSTEMIC"


def _with_json_keys(cls: type) -> Any:
    keys: dict[str, Any] = {
        field.name: cattrs.override(rename=camel_case(field.name)) for field in attrs.fields(cls)
    }
    return cattrs.gen.make_dict_unstructure_fn(cls, converter, **keys)


converter = cattrs.Converter(unstruct_collection_overrides={tuple: list})
converter.register_unstructure_hook(datetime, lambda time: time.isoformat(timespec="seconds"))
converter.register_unstructure_hook_factory(attrs.has, _with_json_keys)
