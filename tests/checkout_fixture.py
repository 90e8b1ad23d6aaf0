"""A copy of the checkout, for the tests that build it or install it."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def source(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The working tree without what git ignores, as a git repository with one commit."""
    copy = tmp_path_factory.mktemp("source")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "init", "--quiet"], cwd=copy, check=True)
    for step in (
        ["--work-tree", str(ROOT), "add", "--all"],
        ["commit", "--quiet", "--no-gpg-sign", "-m", "Copy"],
        ["checkout-index", "--all", "--force", "--index"],
    ):
        subprocess.run([*git, *step], cwd=copy, check=True)
    return copy
