import re
import runpy
import subprocess
import sys
from pathlib import Path

import habitus

ROOT = Path(__file__).parents[2]
BUNDLE = runpy.run_path(str(ROOT / "scripts/bundle.py"))


def test_the_bundles_lists_equal_the_members():
    expected = BUNDLE["START"] + BUNDLE["lists"]() + BUNDLE["END"]
    assert expected in (ROOT / "pyproject.toml").read_text("utf-8"), "run scripts/bundle.py"


def test_members_are_typed_and_a_vocabulary_plugin_requires_only_the_core():
    for folder, data in BUNDLE["members"]().items():
        assert list((ROOT / folder).glob("src/*/py.typed")), folder
        assert data["project"]["version"] == habitus.__version__
        if folder.parts[0] == "plugins":
            assert data["project"]["dependencies"] == ["habitus>=0.2"]


def test_the_core_names_no_vocabulary_or_term():
    vocabularies = habitus.Catalog().vocabularies
    words = {vocabulary.prefix for vocabulary in vocabularies}
    words |= {term.value for v in vocabularies if v.prefix == "mbti" for term in v.terms}
    pattern = re.compile(
        rf"\b({'|'.join(words)}|shaper|dominance|semi-autonomous)\b", re.IGNORECASE
    )
    files = list((ROOT / "core/src").rglob("*.py"))
    assert files
    assert [
        (f.name, found) for f in files if (found := pattern.findall(f.read_text("utf-8")))
    ] == []


def test_imports_follow_the_layers():
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
