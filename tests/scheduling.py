"""Which tests share a worker, which start first, and how long each file took."""

from collections import Counter

import pytest

MODEL_FIXTURES = {"small_folder", "small_model"}
# These start first, so that no worker is left alone with one at the end. A run lists its longest.
LONGEST = [
    "model",
    "tests/docs/test_examples.py",
    "tests/packaging/test_installs.py",
    "tests/toolkit/test_atlas_page.py",
    "tests/registry/test_processes.py",
    "tests/toolkit/test_scaffold.py",
    "tests/builtin/compatibility/test_opposition.py",
    "tests/review/test_transports.py",
]
LISTED = 20


def file_of(test):
    return test.nodeid.partition("::")[0]


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Give a worker whole files, and one worker all that use the model.

    So torch is imported once, the model is converted once, and one llama.cpp server serves all.
    """
    with_model = {file_of(item) for item in items if MODEL_FIXTURES & set(item.fixturenames)}

    def group(item):
        return "model" if file_of(item) in with_model else file_of(item)

    if not hasattr(config, "workerinput"):
        return (yield)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))
    yield
    items.sort(key=lambda item: [*LONGEST, group(item)].index(group(item)))


def pytest_terminal_summary(terminalreporter, config):
    if config.option.durations is not None:
        seconds = Counter()
        for reports in terminalreporter.stats.values():
            for report in reports:
                if isinstance(report, pytest.TestReport):
                    seconds[file_of(report)] += report.duration
        terminalreporter.section(f"slowest {LISTED} files")
        for file, spent in seconds.most_common(LISTED):
            terminalreporter.line(f"{spent:6.1f}s {file}")
