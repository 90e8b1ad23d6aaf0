import types

import pytest

from habitus_models import _progress


@pytest.fixture
def at(monkeypatch):
    """Report progress at a given second."""
    clock = types.SimpleNamespace(now=0)
    monkeypatch.setattr(_progress, "time", types.SimpleNamespace(monotonic=lambda: clock.now))
    display = _progress.Display()

    def report(second, done, total):
        clock.now = second
        display(done, total)

    yield report
    display.close()


def test_a_log_gets_the_time_left_now_and_then_and_cached_calls_do_not_count(at, capsys):
    for second, done in ((0, 40), (10, 45), (60, 50), (61, 51), (400, 100)):
        at(second, done, 100)
    assert capsys.readouterr().err == "Asking the model: 50 of 100 calls, about 0:05:00 left.\n"


def test_a_terminal_gets_a_bar_with_the_time_left(at, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    for second, done in ((0, 0), (120, 32), (121, 64)):
        at(second, done, 64)
    assert "32 of 64 calls, about 0:02:00 left" in capsys.readouterr().err
