"""Opening stores: addresses, failures, migrations, and the databases of earlier releases."""

import contextlib
import shutil
import socket
import sqlite3
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from habitus import HabitusError
from habitus_registry import Registry, Settings, StoreError, _database, _tables, default_url

DATA = Path(__file__).with_name("data")
SECRET = "s3cr3t"


def refusal(url):
    with pytest.raises(StoreError) as caught:
        Registry(url)
    assert SECRET not in str(caught.value)
    assert caught.value.__cause__ is None
    return str(caught.value)


def test_the_migrations_make_the_tables_that_the_code_uses(registry):
    with registry.database.transaction(write=True) as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": _tables.VERSION_TABLE}
        )
        assert compare_metadata(context, _tables.metadata) == []


def test_a_database_from_a_newer_release_is_refused_untouched(shared_url, open_at):
    database = open_at(shared_url).database
    with database.transaction(write=True) as connection:
        connection.execute(sa.text("UPDATE habitus_registry_version SET version_num = '9999'"))
    assert "newer release of Habitus" in refusal(shared_url)
    with database.transaction() as connection:
        assert connection.scalar(sa.text("SELECT * FROM habitus_registry_version")) == "9999"


@pytest.mark.parametrize("damage", ["text", "truncated", "overwritten"])
def test_a_corrupt_file_is_named_and_left_as_it_is(tmp_path, damage):
    whole = (DATA / "registry-0001.db").read_bytes()
    data = {
        "text": b"agentId: oops\n" * 100,
        "truncated": whole[:6000],
        "overwritten": whole[:100] + b"\xff" * (len(whole) - 100),
    }[damage]
    (path := tmp_path / "registry.db").write_bytes(data)
    assert f"{path} is damaged" in refusal(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize("form", ["me:{secret}@{host}/db", "me@{host}/db?password={secret}"])
def test_an_unreachable_server_is_named_without_the_password(form):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        message = refusal("postgres://" + form.format(secret=SECRET, host=host))
    assert "can't reach the registry" in message and host in message


def test_a_server_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr(_database, "CONNECT_SECONDS", 2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://me:{SECRET}@127.0.0.1:{silent.getsockname()[1]}/db"
        assert "can't reach the registry" in refusal(url)


def test_a_missing_database_is_named_without_the_password(postgres_server):
    url = sa.make_url(postgres_server).set(database="absent")
    url = url if url.password else url.set(password=SECRET)
    assert '"absent" does not exist' in refusal(url.render_as_string(hide_password=False))


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (f"postgresql://me:x@{SECRET}@127.0.0.1/db", "%40"),
        (f"postgresql://me:{SECRET}/db", "can't be read"),
        (f"postgresql:/me:{SECRET}@127.0.0.1/db", "neither a URL nor a path"),
        (f"me:{SECRET}@127.0.0.1/db", "neither a URL nor a path"),
        (f"dbname='unclosed password={SECRET}", "connection string can't be read"),
        (f"mysql://me:{SECRET}@127.0.0.1/db", "SQLite and PostgreSQL only"),
        ("sqlite://registry.db", "sqlite:///RELATIVE"),
        ("", "neither a URL nor a path"),
        (".", "is a folder"),
    ],
)
def test_a_malformed_address_is_explained_and_never_repeated(url, message):
    assert message in refusal(url)


def test_libpqs_own_forms_reach_the_server(postgres_url, open_at, agent, tmp_path, monkeypatch):
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    monkeypatch.chdir(tmp_path)
    open_at(postgres_url).add(agent("a"))
    parts = {key: quote(value, safe="") for key, value in conninfo_to_dict(postgres_url).items()}
    host = parts.pop("host") + (f":{parts.pop('port')}" if "port" in parts else "")
    query, down = "&".join(map("=".join, parts.items())), quote(str(tmp_path), safe="")
    for url in (
        make_conninfo(**conninfo_to_dict(postgres_url)),
        f"postgresql://{host}/?{query}",
        f"postgresql://{down}:1,{host}/?{query}",
    ):
        assert open_at(url).get("a").revision == 1
    assert "can't reach" in refusal(f"host={tmp_path},{tmp_path} port=1 password={SECRET}")
    assert list(tmp_path.iterdir()) == []


def test_a_missing_driver_gives_the_install_line(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(HabitusError, match=r'pip install "habitus\[postgres\]"'):
        Registry(f"postgresql:///db?host={tmp_path}")


def test_a_path_that_cannot_be_looked_at_is_no_empty_registry(write):
    assert "Not a directory" in refusal(write("file", "") / "registry.db")


def test_a_path_may_hold_any_character(tmp_path, open_at, agent):
    path = tmp_path / "new folder" / "a?b#c%20@é.db"
    open_at(path).add(agent("a"))
    assert path.exists() and open_at(str(path)).get("a").revision == 1


def test_a_registry_that_stays_locked_says_so(tmp_path, open_at, agent, monkeypatch):
    monkeypatch.setattr(_database, "WAIT_SECONDS", 0.1)
    registry = open_at(tmp_path / "r.db")
    registry.configure(step=0.1)
    with contextlib.closing(sqlite3.connect(tmp_path / "r.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert registry.find() == []
        with pytest.raises(StoreError, match="stayed busy"):
            registry.add(agent("a"))


def test_the_default_is_a_file_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert default_url() == str(tmp_path / "habitus" / "registry.db")
    monkeypatch.setenv("HABITUS_REGISTRY", "other.db")
    assert default_url() == "other.db"


SCRIPT = """
    from alembic import op
    revision, down_revision = {revision!r}, {down!r}
    def upgrade():
        op.execute("CREATE TABLE notes_{revision} (id INTEGER)")
        {more}
"""


def test_another_addon_migrates_its_own_tables_all_or_nothing(registry, write):
    def tables():
        with registry.database.transaction() as connection:
            return sorted(t for t in sa.inspect(connection).get_table_names() if "notes_0" in t)

    def migrate(name, down, more=""):
        script = SCRIPT.format(revision=name[:4], down=down, more=more)
        registry.database.migrate(write(name, script).parent, version_table="notes_version")

    migrate("0001_first.py", None)
    migrate("0001_first.py", None)
    with pytest.raises(ZeroDivisionError):
        migrate("0002_second.py", "0001", "1 / 0")
    assert tables() == ["notes_0001"]
    migrate("0002_second.py", "0001")
    assert tables() == ["notes_0001", "notes_0002"]


@pytest.fixture(params=sorted(p.name for p in DATA.glob("registry-*")))
def kept_url(request, tmp_path):
    """A database as a release wrote it. Add one per migration, and never change the old ones."""
    if request.param.endswith(".db"):
        return shutil.copy(DATA / request.param, tmp_path)
    import psycopg

    url = request.getfixturevalue("postgres_url")
    with psycopg.connect(url) as connection:
        connection.execute((DATA / request.param).read_text("utf-8"))
    return url


def test_a_database_written_by_a_release_still_opens(kept_url, open_at):
    registry = open_at(kept_url)
    assert [r.agent_id for r in registry.find()] == ["architect", "auditor", "critic", "host"]
    assert [r.agent_id for r in registry.find(where="type=ENTP", domain="java")] == ["critic"]
    assert [r.action for r in registry.history("critic")] == ["seed", "evolve"]
    assert registry.route("find vulnerabilities").matches[0].agent_id == "auditor"
    assert registry.observe_all("architect", [("new", "jungian:te")]).recorded == 1
    assert registry.get("auditor").pinned
    assert registry.health("host").temporary == {"jungian:si": 0.18}
    assert registry.apply("host").profile == {"mbti:isfj": 1}
    assert registry.revert("seller").revision == 3
    acme = registry.in_tenancy("acme")
    assert (acme.get("zoë").descriptor.version, acme.settings()) == ("1.10", Settings(step=0.01))


def test_rendering_imports_none_of_the_registrys_libraries():
    code = (
        "import sys, habitus; habitus.render(habitus.compose('INTP'));"
        "assert 'habitus_registry._plugin' in sys.modules;"
        "print({'sqlalchemy', 'alembic', 'httpx', 'fractions', 'numpy'} & sys.modules.keys())"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "set()\n"
