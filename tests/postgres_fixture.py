"""A real PostgreSQL for tests and benchmarks: HABITUS_TEST_POSTGRES, or a private server."""

import contextlib
import glob
import os
import shutil
import subprocess
import tempfile
import uuid

import pytest


class NoPostgres(Exception):
    pass


@contextlib.contextmanager
def private_server():
    """Yield the URL of a server that listens only on a Unix socket in a folder of its own."""
    debian = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if initdb is None:
        raise NoPostgres("PostgreSQL is not installed, and HABITUS_TEST_POSTGRES is not set")
    # The server refuses to run as root.
    owner = {"user": "postgres"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(prefix="habitus-pg-") as folder:
        if owner:
            shutil.chown(folder, "postgres")

        def call(program, *arguments):
            command = [os.path.join(os.path.dirname(initdb), program), "-D", "data", *arguments]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **owner)
            if done.returncode:
                raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")

        # Sort by a language's rules, as most servers do, so that tests of order can fail.
        has_icu = "--icu-locale" in subprocess.check_output([initdb, "--help"], text=True)
        locale = ["--locale=C", *["--locale-provider=icu", "--icu-locale=en"] * has_icu]
        call("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync", *locale)
        options = f"-c listen_addresses='' -c unix_socket_directories='{folder}'"
        call("pg_ctl", "-w", "-l", "log", "-o", options, "start")
        try:
            yield f"postgresql://postgres@/postgres?host={folder}"
        finally:
            call("pg_ctl", "-w", "-m", "immediate", "stop")


@contextlib.contextmanager
def server():
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise NoPostgres("psycopg is not installed") from None
    if given := os.environ.get("HABITUS_TEST_POSTGRES"):
        yield given
    else:
        with private_server() as url:
            yield url


@contextlib.contextmanager
def empty_schema(server_url):
    """Yield a URL that sees only a new schema, which is far quicker to make than a database."""
    import psycopg
    import sqlalchemy

    url = sqlalchemy.make_url(server_url).set(drivername="postgresql")
    name = f"habitus_test_{uuid.uuid4().hex}"
    with psycopg.connect(url.render_as_string(False), autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {name}")
        try:
            yield url.update_query_dict({"options": f"-csearch_path={name}"}).render_as_string(
                False
            )
        finally:
            connection.execute(f"DROP SCHEMA {name} CASCADE")


@pytest.fixture(scope="session")
def postgres_server():
    with contextlib.ExitStack() as stack:
        try:
            url = stack.enter_context(server())
        except NoPostgres as reason:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(reason))
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    """The URL of an empty store. Close what you open on it before the test ends."""
    with empty_schema(postgres_server) as url:
        yield url
