"""The add-on's tables in the registry's database. Points and entries are only ever added."""

import secrets
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import cattrs
import sqlalchemy as sa

from habitus import HabitusError

from ._debate import MAX_LISTED, Debate, Pipeline, is_storable, unknown
from ._points import Point

MIGRATIONS = Path(__file__).with_name("_migrations")
VERSION_TABLE = "review_alembic_version"


def _table(name: str, columns: str, json: str | None = None) -> sa.TableClause:
    names = ("serial", "tenancy", *columns.split())
    return sa.table(name, *(sa.column(n, sa.JSON if n == json else None) for n in names))


_PIPELINES = _table("review_pipelines", "pipeline_id agent_ids ended_at", json="agent_ids")
_DEBATES = _table(
    "review_debates",
    "debate_id agent_id spec_path documents intent pipeline_id started_at ended_at note",
    json="documents",
)
_POINTS = _table(
    "review_points", "point_id debate_id agent_role round content priority scope location"
)
_ENTRIES = _table("review_entries", "point_id debate_id agent_role round entry_type content")

_converter = cattrs.Converter()
_converter.register_structure_hook(datetime, lambda text, _: datetime.fromisoformat(text))


class Store:
    """One tenancy's rows, within one transaction."""

    def __init__(self, connection: sa.Connection, tenancy: str) -> None:
        self._connection = connection
        self._tenancy = tenancy

    def add_pipeline(self, agent_ids: list[str]) -> str:
        return self._add(_PIPELINES, "pipeline", agent_ids=agent_ids)

    def add_debate(self, **columns: Any) -> str:
        return self._add(_DEBATES, "debate", started_at=_now(), **columns)

    def add_point(self, debate_id: str, **columns: Any) -> str:
        self._lock_active(debate_id)
        return self._add(_POINTS, "point", debate_id=debate_id, **columns)

    def add_entry(self, debate_id: str, point_id: str, **columns: Any) -> None:
        """Add to a point of this debate, or of an earlier stage of its pipeline."""
        pipeline_id = self._lock_active(debate_id).pipeline_id
        reach = _DEBATES.c.pipeline_id == pipeline_id
        if pipeline_id is None:
            reach = _DEBATES.c.debate_id == debate_id
        stages = self._select(_DEBATES, reach).with_only_columns(_DEBATES.c.debate_id)
        self._row(_POINTS, "point_id", "pointId", point_id, _POINTS.c.debate_id.in_(stages))
        values = {"tenancy": self._tenancy, "debate_id": debate_id, "point_id": point_id}
        self._connection.execute(sa.insert(_ENTRIES).values(**values, **columns))

    def end_debate(self, debate_id: str, note: str | None = None) -> None:
        self._end(_DEBATES, self._debate_row(debate_id, lock=True), note=note)

    def end_pipeline(self, pipeline_id: str) -> None:
        self._end(_PIPELINES, self._pipeline_row(pipeline_id, lock=True))

    def point(self, point_id: str) -> Point:
        [point] = self._points(_POINTS.c.point_id == point_id)
        return _converter.structure(point, Point)

    def debate(self, debate_id: str) -> Debate:
        [debate] = self.debates(_DEBATES.c.serial == self._debate_row(debate_id).serial)
        return debate

    def debates(self, *conditions: sa.ColumnElement[bool]) -> list[Debate]:
        """Return debates, oldest first."""
        points = defaultdict(list)
        for point in self._points(*conditions):
            points[point["debate_id"]].append(point)
        query = self._select(_DEBATES, *conditions).order_by(_DEBATES.c.serial)
        return [
            _converter.structure(
                {**row, "debate_session_id": row["debate_id"], "points": points[row["debate_id"]]},
                Debate,
            )
            for row in self._connection.execute(query).mappings()
        ]

    def pipeline(self, pipeline_id: str, *, lock: bool = False) -> Pipeline:
        row = self._pipeline_row(pipeline_id, lock=lock)
        return Pipeline(
            pipeline_id=pipeline_id,
            agent_ids=tuple(row.agent_ids),
            stages=tuple(self.debates(_DEBATES.c.pipeline_id == pipeline_id)),
            ended_at=row.ended_at and datetime.fromisoformat(row.ended_at),
        )

    def _points(self, *conditions: sa.ColumnElement[bool]) -> list[dict[str, Any]]:
        """Return the points that meet conditions on them or their debates, with their entries."""
        raised = _POINTS.join(_DEBATES, _same(_POINTS, _DEBATES, "debate_id"))
        speaker = _DEBATES.alias("speaker")
        answered = raised.join(_ENTRIES, _same(_POINTS, _ENTRIES, "point_id")).join(
            speaker, _same(_ENTRIES, speaker, "debate_id")
        )

        def rows(
            table: sa.TableClause, source: sa.Join, debates: sa.FromClause
        ) -> sa.MappingResult:
            query = self._select(table, *conditions).add_columns(debates.c.agent_id)
            return self._connection.execute(
                query.select_from(source).order_by(table.c.serial)
            ).mappings()

        entries = defaultdict(list)
        for entry in rows(_ENTRIES, answered, speaker):
            entries[entry["point_id"]].append(entry)
        return [
            {**point, "entries": entries[point["point_id"]]}
            for point in rows(_POINTS, raised, _DEBATES)
        ]

    def _lock_active(self, debate_id: str) -> Any:
        """Hold the debate until the commit, so that nothing lands in it once it has ended."""
        row = self._debate_row(debate_id, lock=True)
        if row.ended_at:
            raise HabitusError(f"{debate_id} has ended, and takes no more points or responses.")
        return row

    def _debate_row(self, debate_id: str, *, lock: bool = False) -> Any:
        return self._row(_DEBATES, "debate_id", "debateSessionId", debate_id, lock=lock)

    def _pipeline_row(self, pipeline_id: str, *, lock: bool = False) -> Any:
        return self._row(_PIPELINES, "pipeline_id", "pipelineId", pipeline_id, lock=lock)

    def _row(
        self,
        table: sa.TableClause,
        key: str,
        field: str,
        value: str,
        *conditions: sa.ColumnElement[bool],
        lock: bool = False,
    ) -> Any:
        """Return the row with this id, or raise an error that lists the newest ids."""
        among = self._select(table, *conditions)
        query = among.where(table.c[key] == (value if is_storable(value) else ""))
        if row := self._connection.execute(query.with_for_update() if lock else query).first():
            return row
        newest = among.with_only_columns(table.c[key]).order_by(table.c.serial.desc())
        raise unknown(field, value, self._connection.scalars(newest.limit(MAX_LISTED + 1)))

    def _select(self, table: sa.TableClause, *conditions: sa.ColumnElement[bool]) -> sa.Select[Any]:
        return sa.select(table).where(table.c.tenancy == self._tenancy, *conditions)

    def _add(self, table: sa.TableClause, kind: str, **columns: Any) -> str:
        # Random, so that an id from another debate is an error and never the wrong point.
        new_id = f"{kind}-{secrets.token_hex(6)}"
        values = {"tenancy": self._tenancy, f"{kind}_id": new_id, **columns}
        self._connection.execute(sa.insert(table).values(values))
        return new_id

    def _end(self, table: sa.TableClause, row: Any, **columns: Any) -> None:
        if not row.ended_at:
            change = sa.update(table).where(table.c.serial == row.serial)
            self._connection.execute(change.values(ended_at=_now(), **columns))


def _same(left: sa.FromClause, right: sa.FromClause, key: str) -> sa.ColumnElement[bool]:
    return sa.and_(left.c.tenancy == right.c.tenancy, left.c[key] == right.c[key])


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
