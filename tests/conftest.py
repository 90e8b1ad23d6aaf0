import json
import os
import signal
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import habitus
from habitus._cli.app import app

pytest_plugins = [
    "checkout_fixture",
    "model_fixtures",
    "postgres_fixture",
    "scheduling",
    "vocabulary_fixtures",
]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keep every test away from the user's settings, cache and data."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("HABITUS_")]:
            if not name.startswith("HABITUS_TEST_"):
                patch.delenv(name)
        patch.setenv("HABITUS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def catalog(own_folders):
    """The four vocabulary plugins that the others are measured against."""
    return habitus.Catalog(plugins=["belbin", "conscientiousness", "disc", "jungian"])


@pytest.fixture
def run():
    """Run the command line in this process: `.exit_code`, `.stdout`, `.stderr` and `.json()`."""

    def invoke(*arguments, env=None):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(app, words, env=env, catch_exceptions=False)
        result.json = lambda: json.loads(result.stdout)
        return result

    return invoke


@pytest.fixture
def write(tmp_path):
    """Write a file under `tmp_path`, without the text's common indentation."""

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).removeprefix("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a test that skips there has lost its real part."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report
