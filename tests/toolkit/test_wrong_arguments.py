import pytest

from habitus import HabitusError
from habitus_toolkit import atlas, diff, loss, scaffold, team, translate

CALLS = [
    (translate, {"source": "shaper", "to": "disc"}),
    (loss, {"vocabulary": "disc"}),
    (team, {"agents": ["shaper"]}),
    (diff, {"a": "shaper", "b": "plant"}),
    (atlas, {"agents": ["shaper"]}),
    (scaffold, {"name": "crew", "out": "new", "channel": "role", "uri": "urn:x:crew"}),
]
WRONG = [10**30, 1.5, b"x", [3], {"a": 1}, object(), "\0", "\udcff\0", "x" * 5000]


@pytest.fixture(autouse=True)
def few_plugins(monkeypatch, tmp_path):
    monkeypatch.setenv("HABITUS_PLUGINS", "belbin,disc")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("function", "sound"), CALLS)
def test_every_wrong_argument_is_a_habitus_error(function, sound):
    for name in [*sound, "catalog"]:
        for value in WRONG:
            with pytest.raises(HabitusError):
                function(**sound | {name: value})


def test_a_wrong_type_is_named_and_is_a_type_error_too():
    with pytest.raises(TypeError, match="vocabulary must be a string, not NoneType"):
        loss(None)


@pytest.mark.parametrize("word", ["", " ", ",", ".", "=", "#", "shaper=1e999", "x" * 5000])
def test_no_word_gives_a_traceback(run, word):
    for words in [
        ("translate", word, "--to", "disc"),
        ("translate", "shaper", "--to", word),
        ("loss", word),
        ("team", word),
        ("diff", word, "shaper"),
        ("vocab", "new", word),
    ]:
        result = run(*words)
        assert result.exit_code in (1, 2), words
        assert "Traceback" not in result.stderr


def test_a_huge_limit_lists_everything(run):
    words = ("translate", "shaper", "--to", "disc")
    assert run(*words, "--limit", 10**30).stdout == run(*words).stdout


def test_a_plugin_is_written_among_other_files_only_by_force(run, write):
    own = write("here/src/mine.py", "mine")
    assert "--force" in run("vocab", "new", "crew", "-o", "here").stderr
    write("here/tests", "A file where a folder must go.")
    assert run("vocab", "new", "crew", "-o", "here", "--force").exit_code == 1
    own.parents[1].joinpath("tests").unlink()
    assert run("vocab", "new", "crew", "-o", "here", "--force").exit_code == 0
    assert own.read_text() == "mine"
