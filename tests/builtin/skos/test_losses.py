"""An export says what it leaves out of the SKOS file that it came from."""

from pathlib import Path

INPUTS = Path(__file__).parents[2] / "inputs" / "vocabularies"


def test_a_warning_names_what_an_export_leaves_out(run):
    result = run("vocab", "export", INPUTS / "notes.rdf")
    assert result.exit_code == 0 and "Lage stoff." in result.stdout
    [warning] = result.stderr.splitlines()
    for lost in ("scopeNote (1)", "example (1)", "exactMatch (1)", "tag of skos:definition (1)"):
        assert lost in warning


def test_what_an_export_keeps_is_no_loss(run, crew_file, tmp_path):
    assert run("vocab", "export", INPUTS / "deprecated.ttl").stderr == ""
    for name in ("crew.ttl", "crew.jsonld"):
        run("vocab", "export", crew_file, "-o", tmp_path / name)
        assert run("vocab", "export", tmp_path / name).stderr == ""


def test_loading_such_a_file_gives_no_warning(run):
    assert run("vocab", "show", "veving", "--vocabulary", INPUTS / "notes.rdf").stderr == ""
