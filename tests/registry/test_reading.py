"""Reading leaves no trace: no new registry, no change to a stranger's or a read-only database."""

import contextlib
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest
import sqlalchemy as sa

import habitus
from habitus_registry import StoreError

DATA = Path(__file__).with_name("data")
READS = ["list", "list --where type=INTP", "export", "settings", "show a", "history a", "health a"]
READS = [*(f"agents {words}" for words in READS), "agents evolve a", "route a refund"]
READS += ["debates list", "debates show x"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_reading_makes_no_registry_and_says_that_there_is_none(run, tmp_path):
    for words in READS:
        result = run(*words.split(), "--registry", tmp_path / "typo" / "r.db")
        assert "There is no registry at" in result.stderr, words
    assert contents(tmp_path) == {}
    assert run("agents", "add", "INTP", "--registry", tmp_path / "typo" / "r.db").stderr == ""


def test_reading_leaves_a_strangers_file_as_it_is(run, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "notes.db")) as notes:
        notes.execute("CREATE TABLE notes (text)")
    before = contents(tmp_path)
    for words in READS:
        assert "no registry" in run(*words.split(), "--registry", tmp_path / "notes.db").stderr
    assert contents(tmp_path) == before


def test_a_reader_makes_no_tables_and_sees_those_that_a_writer_makes(shared_url, open_at, agent):
    reader = open_at(shared_url)
    assert reader.find(where="type=INTP") == []
    with reader.database._stored() as stored:
        assert stored is None or sa.inspect(stored).get_table_names() == []
    open_at(shared_url).add(agent("a", "INTP"))
    assert [record.agent_id for record in reader.find(where="type=INTP")] == ["a"]


def check_readable(registry):
    assert [r.agent_id for r in registry.find(where="type=ENTP", domain="java")] == ["critic"]
    assert registry.route("find vulnerabilities").matches[0].agent_id == "auditor"
    assert [r.action for r in registry.history("critic")] == ["seed", "evolve"]
    assert registry.health("host").temporary == {"jungian:si": 0.18}
    with pytest.raises(StoreError, match="Check its permissions"):
        registry.observe("host", "si")


@pytest.mark.parametrize("name", sorted(path.name for path in DATA.glob("registry-*.db")))
def test_a_read_only_file_of_any_release_is_read_and_left_as_it_is(tmp_path, open_at, name):
    path = Path(shutil.copy(DATA / name, tmp_path / "a?b#c%20.db"))
    path.chmod(0o444)
    before = contents(tmp_path)
    check_readable(open_at(path))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", sorted(path.name for path in DATA.glob("registry-*.sql")))
def test_a_read_only_server_of_any_release_is_read(postgres_url, open_at, name):
    import psycopg

    with psycopg.connect(postgres_url) as connection:
        connection.execute((DATA / name).read_text("utf-8"))
    check_readable(open_at(f"{postgres_url}%20-cdefault_transaction_read_only%3Don"))


def test_a_read_only_file_follows_its_owners_writes(tmp_path, open_at, agent):
    owner = open_at(path := tmp_path / "r.db")
    owner.add(agent("a", "INTP"))
    path.chmod(0o444)
    reader = open_at(path, catalog=habitus.Catalog(plugins=["jungian"]))
    owner.add(agent("b", "INTP"))
    assert [record.agent_id for record in reader.find(where="type=INTP")] == ["a", "b"]


WAITER = """
import sys, habitus, habitus_registry
registry, agent = habitus_registry.Registry(sys.argv[1]), habitus.compose("INTP", name="late")
print(flush=True)
try:
    registry.add(agent)
except KeyboardInterrupt:
    sys.exit(130)
"""


def test_a_writer_that_waits_for_a_lock_obeys_ctrl_c(shared_url, open_at, agent):
    registry = open_at(shared_url)
    with registry.database.transaction(write=True):
        pass
    command = [sys.executable, "-c", WAITER, shared_url]
    with registry.database.transaction(write=True):
        registry.add(agent("a"))
        with subprocess.Popen(command, stdout=subprocess.PIPE) as waiter:
            try:
                waiter.stdout.readline()
                time.sleep(1)
                waiter.send_signal(signal.SIGINT)
                assert waiter.wait(20) == 130
            finally:
                waiter.kill()
    assert [record.agent_id for record in registry.find()] == ["a"]
