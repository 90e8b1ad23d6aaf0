"""From what a user names as the registry to a database URL, and back without its secrets."""

from __future__ import annotations

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from habitus.addon import missing_extra

from ._errors import StoreError

_FORMS = "Write a file's path, sqlite:///PATH, or postgresql://USER:PASSWORD@HOST/DATABASE."

# The start of libpq's keyword form. Any other name with an equals sign is a file's.
_KEYWORDS = re.compile(
    r"(host|hostaddr|port|dbname|user|password|passfile|service|options|\w*ssl\w+|connect_timeout"
    r"|application_name|target_session_attrs)\s*="
)


def default_url() -> str:
    """Return the command line's registry: ``HABITUS_REGISTRY``, or a file in the data folder."""
    if chosen := os.environ.get("HABITUS_REGISTRY"):
        return chosen
    if base := os.environ.get("XDG_DATA_HOME"):
        return str(Path(base, "habitus", "registry.db"))
    import platformdirs

    return str(platformdirs.user_data_path("habitus", appauthor=False) / "registry.db")


def parse(address: str | os.PathLike[str]) -> URL:
    """Read a URL or a path. No error repeats the text, which may hold a password anywhere."""
    text = os.fspath(address).strip()
    if text == ":memory:":
        return URL.create("sqlite")
    if _KEYWORDS.match(text):
        return _from_libpq(text)
    if "://" not in text:
        if not text or re.search(r"^[\w+]{2,}:|password\s*=|:[^/\\]+@", text, re.IGNORECASE):
            raise StoreError(f"the registry's address is neither a URL nor a path. {_FORMS}")
        return URL.create("sqlite", database=os.path.abspath(os.path.expanduser(text)))
    scheme, _, rest = text.partition("://")
    backend = scheme.lower().partition("+")[0]
    if backend not in ("sqlite", "postgres", "postgresql"):
        raise StoreError(f"the registry works with SQLite and PostgreSQL only. {_FORMS}")
    if backend != "sqlite" and (rest.count("@") > 1 or re.search(r"password=.*@", rest)):
        raise StoreError("the registry's URL has an '@' in a name or password. Write it as %40.")
    if backend != "sqlite" and re.match(r"[^/?]*[,%]", rest.rpartition("@")[2]):
        return _from_libpq(f"postgresql://{rest}")  # Several hosts, or a socket's folder.
    try:
        url = make_url(f"{'sqlite' if backend == 'sqlite' else 'postgresql+psycopg'}://{rest}")
    except (ArgumentError, ValueError):
        raise StoreError(f"the registry's URL can't be read. {_FORMS}") from None
    if backend != "sqlite":
        return url
    if url.host or url.username or url.port or url.query:
        raise StoreError(
            "a SQLite URL is sqlite:///RELATIVE/PATH or sqlite:////ABSOLUTE/PATH, with no options."
        )
    if url.database in (None, "", ":memory:"):
        return URL.create("sqlite")
    return url.set(database=os.path.abspath(os.path.expanduser(url.database or "")))


def _from_libpq(text: str) -> URL:
    """Read the forms that only PostgreSQL's own parser knows."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise missing_extra("psycopg", "postgres") from None
    try:
        options = {key: str(value) for key, value in conninfo_to_dict(text).items()}
    except (ProgrammingError, ValueError):
        raise StoreError(f"the registry's connection string can't be read. {_FORMS}") from None
    if "," not in options.get("port", ","):  # To libpq, one port serves every host.
        options["port"] = ",".join([options["port"]] * (options.get("host", "").count(",") + 1))
    user, password, database = (options.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql+psycopg", user, password, database=database, query=options)


def describe(url: URL) -> str:
    """Name a database for messages."""
    if url.drivername == "sqlite":
        return url.database or "in memory"
    harmless = {key: url.query[key] for key in ("host", "port") if key in url.query}
    return url.set(drivername="postgresql", query=harmless).render_as_string(hide_password=True)


def without_secrets(text: str, url: URL) -> str:
    """Blank out any of the URL's passwords that a driver has quoted."""
    secrets = [url.password or ""]
    for key, values in url.normalized_query.items():
        secrets += values if "password" in key.lower() else ()
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, "***")
    return text
