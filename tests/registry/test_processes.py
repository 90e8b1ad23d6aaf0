"""Many processes on one store, and writers that die."""

import contextlib
import multiprocessing
import os
import signal

import pytest
import sqlalchemy as sa

from habitus import HabitusError
from habitus_registry import Registry

# Forking spares each child the imports. No connection is open in the parent when it happens.
fork = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")


def together(count, work):
    """Run `work(barrier)` in `count` processes, and return their exit codes."""
    barrier = fork.Barrier(count, timeout=300)
    processes = [fork.Process(target=work, args=(barrier,)) for _ in range(count)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    return [process.exitcode for process in processes]


def test_eight_processes_lose_no_use_and_apply_one_reflection_once(shared_url, skills, agent):
    import alembic.operations  # noqa: F401

    applied = fork.Value("i", 0)

    def work(barrier):
        try:
            barrier.wait()
            with Registry(shared_url, catalog=skills) as registry:  # They race to create it too.
                registry.seed(agent("a", "INTP"))
                for _ in range(1000):
                    registry.observe("a", "ne")
                barrier.wait()
                health = registry.health("a")
                assert (health.uses, health.temporary) == (
                    {"jungian:ne": 8000},
                    {"jungian:ne": 480},
                )
                barrier.wait()
                with contextlib.suppress(HabitusError):
                    registry.apply("a")
                    with applied.get_lock():
                        applied.value += 1
        except BaseException:
            barrier.abort()
            raise

    assert together(8, work) == [0] * 8
    assert applied.value == 1
    with Registry(shared_url, catalog=skills) as registry:
        assert [revision.action for revision in registry.history("a")] == ["seed", "evolve"]


@pytest.mark.parametrize("table", ["habitus_revisions", "habitus_index_facts"])
def test_a_writer_killed_mid_import_leaves_the_old_state_whole(shared_url, skills, agent, table):
    def state():
        with Registry(shared_url, catalog=skills) as registry:
            return registry.find(), registry.find(where="type=INTP"), registry.history("a-0")

    with Registry(shared_url, catalog=skills) as registry:
        registry.add([agent(f"a-{n}", "INTP") for n in range(3)])
    before = state()

    def work(_):
        registry = Registry(shared_url, catalog=skills)

        @sa.event.listens_for(registry.database.engine, "after_cursor_execute")
        def die(connection, cursor, statement, *rest):
            if statement.startswith(f"INSERT INTO {table}"):
                os.kill(os.getpid(), signal.SIGKILL)

        # More than SQLite's page cache holds, so that uncommitted pages reach the disk.
        registry.add([agent(f"a-{n}", "ESFJ", briefing="x" * 19_000) for n in range(200)])

    assert together(1, work) == [-signal.SIGKILL]
    assert state() == before
    with Registry(shared_url, catalog=skills) as registry:
        assert registry.add(agent("a-0", "ESFJ"))[0].revision == 2
