"""The docs' examples run, and their generated parts are current.

On each page, in order and in one folder: a block with `title="NAME"` is written to that file; a
`python` block is run; in a `console` block each `$ habitus` line is run, and the lines under it
must occur in its output, in order, with `...` for a gap. `sh` blocks are not run. Where an
example opens the default model, which is large, it gets one that always answers "A".
"""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

import habitus_models

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(`{3,})(\w*)([^\n]*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
RUN = {"python", "console"}
SHOWN = {"", "csv", "diff", "json", "markdown", "sh", "text", "toml", "turtle", "yaml"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def has_examples(page):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    return any(language in RUN and "title=" not in info for _, language, info, _ in blocks)


@pytest.fixture
def default_model(monkeypatch):
    real = habitus_models.open_model

    def open_model(*spec, **options):
        if spec:
            return real(*spec, **options)
        return habitus_models.Model("fake:a", lambda request: {"text": "A"})

    monkeypatch.setattr(habitus_models, "open_model", open_model)


def check_console(text, run):
    for command, shown in re.findall(
        r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE
    ):
        words = shlex.split(re.sub(r"\s+# .*|\\\n", " ", command))
        env = dict(word.split("=", 1) for word in words[: words.index("habitus")])
        words, target = words[words.index("habitus") + 1 :], None
        if words[-2:-1] == [">"]:
            words, target = words[:-2], words[-1]
        result = run(*words, env=env)
        if target:
            Path(target).write_text(result.stdout, "utf-8")
        output, position = " ".join(result.output.split()), 0
        for part in re.split(r"\n|\.\.\.", shown):
            position = output.find(" ".join(part.split()), position)
            assert position >= 0, f"{command}\nshould show: {part}\nbut shows:\n{result.output}"
        # A command may fail only where the page shows it failing.
        assert result.exit_code == 0 or (result.exit_code == 1 and shown.strip()), result.output


@each_page
def test_no_example_hides_behind_another_name_for_its_language(page):
    languages = {language for _, language, _, _ in BLOCK.findall(page.read_text("utf-8"))}
    assert languages <= RUN | SHOWN


@pytest.mark.parametrize("page", [*filter(has_examples, PAGES)], ids=lambda page: page.name)
def test_examples_run(page, run, default_model, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    names = {"__name__": "example"}
    for _, language, info, text in BLOCK.findall(page.read_text("utf-8")):
        if title := re.search(r'title="(.+?)"', info):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(text, "utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "console":
            check_console(text, run)


@each_page
def test_links_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", text):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]
            assert anchor in slugs, f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in readme] == []


def test_generated_parts_are_current():
    refresh = runpy.run_path(str(ROOT / "scripts/docs.py"))["refresh"]
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    assert "<!-- generated: matrix -->" in texts["compatibility.md"]
    assert [name for name, text in texts.items() if refresh(text) != text] == [], (
        "run scripts/docs.py"
    )
