"""One contract, on memory, SQLite and PostgreSQL."""

import contextlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import attrs
import pytest

from habitus import HabitusError
from habitus_registry import Registry, StoreError
from habitus_review import Reviews

MINOR = {"priority": "P3", "scope": "ISOLATED"}


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def stored(request, root, tmp_path):
    url = {"memory": ":memory:", "sqlite": tmp_path / "stored.db"}.get(request.param)
    with Registry(url or request.getfixturevalue("postgres_url")) as registry:
        yield Reviews(registry, root=root)


def in_threads(function, count=20):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(function, range(count)))


def test_a_debate_reads_back_as_it_was_written(stored, root):
    debate = stored.start_debate("spec.md", intent="adversarial").debate_session_id
    text = "Zoë's 審査: %s :x ?'; -- 😀\n"
    point = stored.raise_point(debate, text, location="null", **MINOR)
    point = stored.flag_human(debate, point.point_id, text, agent_role="IMP", round=4)
    ended = stored.end_debate(debate, note=text)
    assert Reviews(stored.registry, root=root).debates() == [ended]
    assert (ended.points, ended.note, ended.documents) == ((point,), text, (str(root / "spec.md"),))
    assert (point.content, point.location, point.status) == (text, "null", "ESCALATED")
    with pytest.raises(HabitusError, match=debate):
        stored.debate("a\0b")


def test_no_id_crosses_tenancies(stored, root):
    pipeline = stored.start_pipeline("spec.md")
    debate = pipeline.stages[0].debate_session_id
    other = Reviews(stored.registry.in_tenancy("other"), root=root)
    assert (len(other.reviewers()), other.debates()) == (4, [])
    for attempt in (
        lambda: other.raise_point(debate, "x", **MINOR),
        lambda: other.end_debate(debate),
        lambda: other.next_stage(pipeline.pipeline_id),
    ):
        with pytest.raises(HabitusError, match="There are none yet"):
            attempt()


def test_a_point_is_kept_if_and_only_if_it_beat_the_end(stored):
    debate = stored.start_debate("spec.md").debate_session_id

    def act(number):
        if number == 10:
            return stored.end_debate(debate)
        with contextlib.suppress(HabitusError):
            return stored.raise_point(debate, str(number), **MINOR)

    results = in_threads(act)
    ended = results.pop(10)
    assert set(filter(None, results)) == set(ended.points) == set(stored.debate(debate).points)


def test_callers_that_finish_one_stage_together_advance_it_once(stored):
    pipeline = stored.start_pipeline("spec.md").pipeline_id
    results = in_threads(lambda _: stored.next_stage(pipeline, finished_stage=1))
    assert set(results) == {stored.pipeline(pipeline)}
    assert [stage.agent_id for stage in results[0].stages] == ["structural", "content"]


def test_seeding_again_keeps_an_edited_reviewer(stored, root):
    record = stored.registry.get("content")
    edited = attrs.evolve(record.descriptor, briefing="Mine.")
    stored.registry.update(edited, revision=record.revision)
    assert Reviews(stored.registry, root=root).reviewer("content") == edited


def test_tables_of_a_newer_release_are_refused(stored, root):
    with stored.registry.database.transaction(write=True) as connection:
        connection.exec_driver_sql("UPDATE review_alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        Reviews(stored.registry, root=root)


@pytest.mark.parametrize("file", sorted(Path(__file__).with_name("databases").glob("*.sqlite")))
def test_a_database_of_each_release_opens_and_carries_on(file, tmp_path):
    with Registry(shutil.copy(file, tmp_path)) as registry:
        reviews = Reviews(registry)
        debate, *stages = reviews.debates()
        [point] = debate.points
        assert (debate.agent_id, debate.status, debate.note) == ("content", "ENDED", "A note.")
        assert (point.content, point.status, len(point.entries)) == ("Zoë: 審査", "ESCALATED", 2)
        pipeline = reviews.next_stage(stages[0].pipeline_id)
        assert pipeline.stages[-1].agent_id == "completeness"
        assert [point.content for point in pipeline.open_points] == ["Left open."]
        assert len(Reviews(registry.in_tenancy("other")).debates()) == 1
