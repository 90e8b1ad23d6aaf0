"""What the server, the commands and programs all call."""

import contextlib
import os
from collections.abc import Iterable, Iterator

from habitus import Descriptor, HabitusError
from habitus_registry import Registry

from . import _reviewers
from ._arguments import checked
from ._debate import Debate, Pipeline, checked_round, checked_text, choice
from ._points import FLAG, PRIORITIES, RESPONSES, ROLES, SCOPES, Point
from ._root import Root
from ._store import MIGRATIONS, VERSION_TABLE, Store


class Reviews:
    """The reviewers, debates and pipelines of a registry's tenancy. Threads may share it.

    A change is committed before its method returns. A wrong id or value raises a `HabitusError`
    that lists the valid ones.

    Args:
        registry: Where the reviewers come from, and where debates are kept.
        root: The folder that documents must be in.
        seed: Whether to seed the four reviewers. An edited or removed one stays as it is.
    """

    @checked
    def __init__(
        self, registry: Registry, *, root: str | os.PathLike[str] = ".", seed: bool = True
    ) -> None:
        self.registry = registry
        self._root = Root(root)
        registry.database.migrate(MIGRATIONS, version_table=VERSION_TABLE, defer=True)
        if seed:
            _reviewers.seed(registry)

    def reviewers(self) -> list[Descriptor]:
        """Return every agent with the capability ``document-review``, the seeded ones first."""
        return _reviewers.reviewers_in(self.registry)

    @checked
    def reviewer(self, agent_id: str | None = None, *, intent: str | None = None) -> Descriptor:
        """Return the reviewer with this id, else the best for `intent`, else ``structural``."""
        if not agent_id and intent and intent.strip():
            return _reviewers.best_for(self.reviewers(), intent, self.registry.catalog)
        return _reviewers.named(self.reviewers(), agent_id or _reviewers.DEFAULT)

    @checked
    def instructions(self, agent_id: str, documents: Iterable[str] = ()) -> str:
        """Render a reviewer's prompt for reviewing the first of `documents`, if any.

        It follows the reviewer's edits and evolution, and uses a narrative that ``habitus enrich``
        has cached for its disposition.
        """
        paths = [self._root.document(path) for path in documents]
        return _reviewers.instructions(self.reviewer(agent_id), paths, self.registry.catalog)

    @checked
    def start_debate(
        self,
        spec_path: str,
        agent_id: str | None = None,
        *,
        intent: str | None = None,
        documents: Iterable[str] = (),
    ) -> Debate:
        """Start a debate of one document; `documents` go with it. See `reviewer` for the rest."""
        paths = list(dict.fromkeys(map(self._root.document, (spec_path, *documents))))
        intent = _optional("intent", intent)
        chosen = self._usable(self.reviewer(agent_id, intent=intent))
        with self._store(write=True) as store:
            return store.debate(
                store.add_debate(
                    agent_id=chosen, spec_path=spec_path, documents=paths, intent=intent
                )
            )

    @checked
    def raise_point(
        self,
        debate_id: str,
        content: str,
        *,
        priority: str,
        scope: str,
        location: str | None = None,
        agent_role: str = "REV",
        round: int = 1,
    ) -> Point:
        """Add a point. `priority` is P1, P2 or P3, and `scope` ISOLATED or SYSTEMIC."""
        columns = {
            **_turn(agent_role, round),
            "content": checked_text("content", content),
            "priority": choice("priority", priority, PRIORITIES),
            "scope": choice("scope", scope, SCOPES),
            "location": _optional("location", location),
        }
        with self._store(write=True) as store:
            return store.point(store.add_point(debate_id, **columns))

    @checked
    def respond_to(
        self,
        debate_id: str,
        point_id: str,
        entry_type: str,
        content: str,
        *,
        agent_role: str,
        round: int = 1,
    ) -> Point:
        """Answer a point with agree, counter, qualify, dispute or declined."""
        kind, text = choice("entryType", entry_type, RESPONSES), checked_text("content", content)
        return self._enter(debate_id, point_id, kind, text, _turn(agent_role, round))

    @checked
    def flag_human(
        self, debate_id: str, point_id: str, reason: str, *, agent_role: str, round: int = 1
    ) -> Point:
        """Hand a point to a person."""
        text = checked_text("reason", reason)
        return self._enter(debate_id, point_id, FLAG, text, _turn(agent_role, round))

    @checked
    def end_debate(self, debate_id: str, *, note: str | None = None) -> Debate:
        """Close a debate, which stays readable. Ending it again changes nothing."""
        with self._store(write=True) as store:
            store.end_debate(debate_id, _optional("note", note))
            return store.debate(debate_id)

    @checked
    def debate(self, debate_id: str) -> Debate:
        """Return one debate."""
        with self._store() as store:
            return store.debate(debate_id)

    def debates(self) -> list[Debate]:
        """Return all debates, the stages of pipelines too, oldest first."""
        with self._store() as store:
            return store.debates()

    @checked
    def start_pipeline(self, spec_path: str, agent_ids: Iterable[str] = ()) -> Pipeline:
        """Start a pipeline at its first stage. By default every reviewer takes a turn."""
        path, everyone = self._root.document(spec_path), self.reviewers()
        wanted = list(agent_ids) or [r.id for r in everyone] or [_reviewers.DEFAULT]
        order = [self._usable(_reviewers.named(everyone, name)) for name in wanted]
        with self._store(write=True) as store:
            pipeline_id = store.add_pipeline(order)
            store.add_debate(
                agent_id=order[0], spec_path=spec_path, documents=[path], pipeline_id=pipeline_id
            )
            return store.pipeline(pipeline_id)

    @checked
    def next_stage(self, pipeline_id: str, *, finished_stage: int | None = None) -> Pipeline:
        """End the current stage and start the next; after the last, end the pipeline.

        With `finished_stage` (counted from 1), a pipeline that is already past that stage is
        returned as it is, so a call can be repeated safely.
        """
        with self._store(write=True) as store:
            pipeline = store.pipeline(pipeline_id, lock=True)
            stage, current = len(pipeline.stages), pipeline.stages[-1]
            finished = stage if finished_stage is None else finished_stage
            if not 0 <= finished <= stage:
                raise HabitusError(f"finishedStage must be from 0 to {stage}.")
            if finished < stage or pipeline.ended_at:
                return pipeline
            store.end_debate(current.debate_session_id)
            if stage == len(pipeline.agent_ids):
                store.end_pipeline(pipeline_id)
            else:
                store.add_debate(
                    agent_id=pipeline.agent_ids[stage],
                    spec_path=current.spec_path,
                    documents=list(current.documents),
                    pipeline_id=pipeline_id,
                )
            return store.pipeline(pipeline_id)

    @checked
    def pipeline(self, pipeline_id: str) -> Pipeline:
        """Return one pipeline."""
        with self._store() as store:
            return store.pipeline(pipeline_id)

    def _usable(self, reviewer: Descriptor) -> str:
        """Return its id. A reviewer that can't be rendered fails here, before anything is kept."""
        _reviewers.instructions(reviewer, (), self.registry.catalog)
        return reviewer.id

    def _enter(
        self, debate_id: str, point_id: str, kind: str, content: str, turn: dict[str, object]
    ) -> Point:
        with self._store(write=True) as store:
            store.add_entry(debate_id, point_id, entry_type=kind, content=content, **turn)
            return store.point(point_id)

    @contextlib.contextmanager
    def _store(self, *, write: bool = False) -> Iterator[Store]:
        with self.registry.database.transaction(write=write) as connection:
            yield Store(connection, self.registry.tenancy)


def _turn(agent_role: str, round: int) -> dict[str, object]:
    return {"agent_role": choice("agentRole", agent_role, ROLES), "round": checked_round(round)}


def _optional(field: str, text: str | None) -> str | None:
    return checked_text(field, text) if text and text.strip() else None
