import ast
import re
import runpy
import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest

import habitus
from habitus.addon import CHANNELS

ROOT = Path(__file__).parents[2]
BUNDLE = runpy.run_path(str(ROOT / "scripts/bundle.py"))
MEMBERS = BUNDLE["members"]()
CORE = Path("core")
FLOOR = ">=" + habitus.__version__.rpartition(".")[0]
each_member = pytest.mark.parametrize("folder", MEMBERS, ids=lambda folder: folder.name)


def extras(folder):
    return MEMBERS[folder]["project"].get("optional-dependencies", {})


def test_the_bundles_lists_equal_the_members():
    expected = BUNDLE["START"] + BUNDLE["lists"]() + BUNDLE["END"]
    assert expected in (ROOT / "pyproject.toml").read_text("utf-8"), "run scripts/bundle.py"


@each_member
def test_a_member_is_typed_and_has_this_releases_version(folder):
    assert list((ROOT / folder).glob("src/*/py.typed"))
    assert MEMBERS[folder]["project"]["version"] == habitus.__version__


@each_member
def test_a_member_requires_this_release_of_the_others(folder):
    project = MEMBERS[folder]["project"]
    required = [*project["dependencies"], *chain(*extras(folder).values())]
    ours = [line for line in required if line.startswith("habitus")]
    assert ours
    assert [line for line in ours if not line.endswith(FLOOR)] == []
    if folder.parts[0] == "plugins":
        assert project["dependencies"] == [f"habitus{FLOOR}"]


@each_member
def test_a_member_has_the_licence_and_a_description_of_its_own(folder):
    assert (ROOT / folder / "LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    text = (ROOT / folder / "README.md").read_text("utf-8")
    assert text.startswith(f"# {MEMBERS[folder]['project']['name']}\n")
    # A description is shown apart from the repository, where a relative link leads nowhere.
    assert not re.search(r"\]\((?!https://)", text)


def test_the_core_has_an_extra_for_each_member_and_for_each_of_theirs():
    expected, everything = {}, []
    for folder in MEMBERS.keys() - {CORE}:
        name = MEMBERS[folder]["project"]["name"]
        expected[folder.name] = [f"{name}{FLOOR}"]
        expected |= {extra: [f"{name}[{extra}]{FLOOR}"] for extra in extras(folder)}
        light = ",".join(sorted(extras(folder).keys() - BUNDLE["HEAVY"]))
        everything.append(f"{name}[{light}]{FLOOR}" if light else f"{name}{FLOOR}")
    assert extras(CORE) == expected | {"all": sorted(everything)}


@pytest.mark.parametrize("name", ["belbin", "conduct", "conscientiousness", "disc", "voice"])
def test_a_vocabulary_that_data_can_say_has_no_code(name):
    (module,) = (ROOT / "plugins" / name / "src").rglob("*.py")
    tree = ast.parse(module.read_text("utf-8"))
    assert ast.get_docstring(tree)
    assert len(tree.body) == 1


def test_the_core_names_no_vocabulary_or_term():
    vocabularies = habitus.Catalog().vocabularies
    words = {vocabulary.prefix for vocabulary in vocabularies} - CHANNELS.keys()
    words |= {"steadfast", "no-flattery", "asks-first", "habitus_conduct"}
    words |= {term.value for v in vocabularies if v.prefix == "mbti" for term in v.terms}
    pattern = re.compile(
        rf"\b({'|'.join(words)}|shaper|dominance|semi-autonomous)\b", re.IGNORECASE
    )
    english = re.compile(
        r"\b(tones? of|tone|one) voice\b", re.IGNORECASE
    )  # Not the plugin `voice`.
    texts = {f: english.sub("", f.read_text("utf-8")) for f in (ROOT / "core/src").rglob("*.py")}
    assert texts
    assert [(f.name, found) for f, text in texts.items() if (found := pattern.findall(text))] == []


def test_imports_follow_the_layers():
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
