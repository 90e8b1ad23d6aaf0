"""The docs' links lead somewhere, every page is listed, and the generated parts are current."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *MANUAL]
FENCE = re.compile(r"^(`{3,}).*?^\1$", re.MULTILINE | re.DOTALL)


def prose(page: Path) -> str:
    return FENCE.sub("", page.read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(file), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
            assert anchor in slugs, f"{target}#{anchor}"


@pytest.mark.parametrize("listing", ["docs/index.md", "mkdocs.yml"])
def test_every_page_is_listed(listing):
    listed = re.findall(r"[\w-]+\.md", (ROOT / listing).read_text("utf-8"))
    assert {page.name for page in MANUAL} - {"index.md", *listed} == set()


def test_generated_parts_are_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    script = runpy.run_path(str(ROOT / "scripts/docs.py"))
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    parts = [part[2] for text in texts.values() for part in script["PART"].finditer(text)]
    assert sorted(parts) == sorted(script["MAKERS"]), "each part stands once"
    stale = [name for name, text in texts.items() if script["refresh"](text) != text]
    assert stale == [], "run scripts/docs.py"


def test_the_reference_has_every_module_whose_names_are_recorded():
    modules = runpy.run_path(str(ROOT / "scripts/reference.py"))["MODULES"]
    recorded = runpy.run_path(str(ROOT / "tests/packaging/test_surface.py"))["MODULES"]
    assert set(recorded) <= set(modules)
