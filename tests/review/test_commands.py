import subprocess
import sys

import pytest

from habitus_review import report

WITHOUT_MODELS = """
import sys
sys.modules["habitus_models"] = None
from habitus_registry import Registry
from habitus_review import Reviews
from habitus._cli.process import main

print(Reviews(Registry()).instructions("content"), flush=True)
sys.argv = ["habitus", "review", "spec.md"]
main()
"""


def test_debates_are_listed_and_shown_as_markdown_and_json(run, reviews):
    debate = reviews.start_debate("spec.md").debate_session_id
    reviews.raise_point(debate, "Too short.", priority="P2", scope="ISOLATED")
    pipeline = reviews.start_pipeline("spec.md")
    assert run("debates", "list", "--format", "json").json() == [
        found.to_dict() for found in reviews.debates()
    ]
    row = run("debates", "list").stdout.splitlines()[2]
    assert all(cell in row for cell in (debate, "spec.md", "structural", "1 open"))
    assert "> Too short." in run("debates", "show", debate).stdout
    [point] = run("debates", "show", debate, "--format", "json").json()["points"]
    assert (point["content"], point["status"]) == ("Too short.", "OPEN")
    assert run("debates", "show", pipeline.pipeline_id).stdout == report(pipeline)
    assert run("debates", "show").stdout == report(pipeline)
    assert run("debates", "list", "--tenancy", "other", "--format", "json").json() == []
    wrong = run("debates", "show", "x")
    assert (wrong.exit_code, debate in wrong.stderr) == (1, True)


def test_reading_debates_seeds_nobody(run, registry):
    assert "no debates" in run("debates", "list").stdout
    assert run("debates", "show").exit_code == 1
    assert registry.find() == []


def test_options_for_http_are_wrong_usage_with_stdio(run):
    assert run("mcp", "--transport", "stdio", "--port", 1).exit_code == 2


def test_review_never_overwrites_its_document(run, registry, root):
    pytest.importorskip("habitus_models")
    assert run("review", root / "spec.md", "--out", root / "spec.md").exit_code == 2
    assert "can't read the file" in run("review", root / "none.md").stderr


def test_reviewers_work_without_the_models_add_on_and_review_says_what_to_install():
    done = subprocess.run([sys.executable, "-c", WITHOUT_MODELS], capture_output=True, text=True)
    assert "You are Content Reviewer." in done.stdout
    assert 'pip install "habitus[models]"' in done.stderr
    assert "Traceback" not in done.stderr


def test_reading_debates_creates_no_registry(run, tmp_path):
    assert run("debates", "list", "--registry", tmp_path / "none.db").exit_code == 0
    assert not (tmp_path / "none.db").exists()
