"""Every example in the README, CONTRIBUTING.md and the manual runs, or says why it can't.

Each page has a folder with a copy of examples/, or of the whole checkout if its commands need one,
and a virtual environment that borrows the tests' libraries and Habitus. Its blocks run in order:

- A block with `title="NAME"` is written to that file. If it is code, a later block must name it.
- A `python` block is run. If it opens the default model, it gets one that always answers "A".
- An `sh` block is run by bash and must succeed. Its exports and its `cd` last for the page.
- In a `console` block each `$` line is run, and the lines under it must occur in its output, in
  order, with `...` for a gap.
- An `sh` block that installs Habitus itself has a new environment without Habitus, and must leave
  a `habitus` command that works outside the checkout. pip is the one that Python ships, `$REPO` is
  a `file://localhost` URL, and `uv add` runs in a new project.
- A block that opens with `# Needs a model.` or `# Needs a server.` is not run. Its syntax is
  checked, and its `habitus` lines are parsed by the real command line, as are those in YAML.
- A line that starts the tests themselves can't run inside them. Its script's syntax is checked.
"""

import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
import venv
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import click
import pytest
from click.testing import Result
from markdown_it import MarkdownIt

import habitus
import habitus_models

ROOT = Path(__file__).parents[2]
SITE = Path(sysconfig.get_path("purelib"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE = {"python", "console", "sh"}
DATA = {"", "csv", "diff", "json", "markdown", "text", "toml", "turtle", "yaml"}

MARK = re.compile(r"# Needs a (model|server)\.")
STEP = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
COMMENT = re.compile(r"(^|\s)# .*|\\\n", re.MULTILINE)
HABITUS = re.compile(
    r"""(?:^|[|&;(]|\s--\s|\brun:?\s)\s*(?:\w+=\S+\ +)*(?:\S*/bin/|python3?\ -m\ )?habitus
        ((?:\ +(?!\d>)(?:"[^"]*"|'[^']*'|[^\s|&;<>()"'])+)+)""",
    re.MULTILINE | re.VERBOSE,
)
INSTALLS_HABITUS = re.compile(r"""\b(install|add)\b.*(\s["']?\.[\s\["']|\./core|git\+|-links)""")
WITH_TORCH = re.compile(r"^[^#\n]*[\[,]local[\],].*", re.MULTILINE)
TEST_RUN = re.compile(r"^(?:bash )?(scripts/test|\.ci/run|\.ci/versions)\b.*", re.MULTILINE)
Run = Callable[..., Result]


class Block(NamedTuple):
    language: str
    title: str
    text: str

    @property
    def runs(self) -> bool:
        return self.language in CODE and not self.title and not MARK.match(self.text)


def blocks_of(markdown: str) -> list[Block]:
    return [
        Block(token.info.partition(" ")[0], title[1] if title else "", token.content)
        for token in MarkdownIt().parse(markdown)
        if token.type in ("fence", "code_block")
        for title in [re.search(r'title="(.+?)"', token.info)]
    ]


def site_of(environment: Path) -> Path:
    return next(environment.glob("lib/*/site-packages"))


def is_ours(entry: Path) -> bool:
    return "habitus" in entry.name


@pytest.fixture(scope="session")
def libraries(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A folder with the pip that Python ships, and links to the tests' other libraries."""
    venv.create(folder := tmp_path_factory.mktemp("libraries"), symlinks=True, with_pip=True)
    site = site_of(folder)
    shipped = {entry.name.partition("-")[0] for entry in site.iterdir()}
    for entry in SITE.iterdir():
        if not is_ours(entry) and entry.name.partition("-")[0] not in shipped:
            (site / entry.name).symlink_to(entry)
    return site


class Reader:
    """Somebody who follows one page, and changes nothing outside `folder` but caches."""

    def __init__(self, folder: Path, libraries: Path, source: Path, run: Run) -> None:
        self.folder, self.libraries, self.source, self.run = folder, libraries, source, run
        self.has_plugins = False

    def environment(self, *, with_habitus: bool) -> dict[str, str]:
        """Make a virtual environment, and return the variables that activate it.

        The libraries lie outside it, so pip counts them as installed but never removes one.
        """
        venv.create(folder := Path(tempfile.mkdtemp(dir=self.folder)), symlinks=True)
        site, scripts = site_of(folder), folder / "bin"
        (site / "libraries.pth").write_text(f"{self.libraries}\n")
        (scripts / "uv").symlink_to(Path(sysconfig.get_path("scripts"), "uv"))
        for name in ("pip", "pytest", "habitus")[: 2 + with_habitus]:
            (scripts / name).write_text(f'#!/bin/sh\nexec "{scripts}/python" -Pm {name} "$@"\n')
            (scripts / name).chmod(0o755)
        for entry in filter(is_ours, SITE.iterdir()) if with_habitus else ():
            (shutil.copytree if entry.is_dir() else shutil.copy)(entry, site / entry.name)
        # Nothing is published, so an index could only have a stranger's package of this name.
        (pin := folder / "pin.txt").write_text(f"habitus=={habitus.__version__}\n")
        return {
            "PATH": f"{scripts}:{os.environ['PATH']}",
            **dict.fromkeys(["PIP_CONSTRAINT", "UV_CONSTRAINT"], str(pin)),
            "VIRTUAL_ENV": str(folder),
            "UV_TOOL_DIR": f"{folder}/tools",
            "UV_TOOL_BIN_DIR": f"{folder}/tools-bin",
            "UV_PYTHON_DOWNLOADS": "never",
        }

    def follow(self, blocks: list[Block]) -> None:
        shell = "".join(block.text for block in blocks if block.runs and block.language == "sh")
        if INSTALLS_HABITUS.search(shell) or re.search(r"scripts/|benchmarks/|mkdocs", shell):
            shutil.copytree(self.source, self.folder / "habitus")
        else:
            shutil.copytree(ROOT / "examples", self.folder / "habitus/examples")
        os.chdir(self.folder / "habitus")
        for name, default in (("XDG_CACHE_HOME", ".cache"), ("XDG_CONFIG_HOME", ".config")):
            os.environ.setdefault(name, str(Path.home() / default))  # For pip and uv.
        os.environ.update(
            self.environment(with_habitus=True),
            HOME=str(self.folder),
            XDG_DATA_HOME=str(self.folder / "data"),
            HABITUS_MODEL="mark-this-block:needs-a-model",
            REPO=f"file://localhost{self.source}",
            PIP_COMPILE="false",
            **{f"GIT_{who}_NAME": "test" for who in ("AUTHOR", "COMMITTER")},
            EMAIL="test@example.invalid",
        )
        names = {"__name__": "example"}
        for block in blocks:
            if block.title:
                Path(block.title).parent.mkdir(parents=True, exist_ok=True)
                Path(block.title).write_text(block.text, "utf-8")
            elif block.runs and block.language == "python":
                exec(compile(block.text, "<example>", "exec"), names)
            elif block.runs and block.language == "console":
                for command, shown in STEP.findall(block.text):
                    self.step(command, shown)
            elif block.runs and INSTALLS_HABITUS.search(block.text):
                self.install(block.text)
            elif block.runs:
                assert_shows(block.text, "", *self.bash(block.text))

    def bash(self, script: str) -> tuple[int, str]:
        """Run a script, and take over the variables and the folder that it ends with."""
        state = self.folder / "state"
        done = subprocess.run(
            [
                "bash",
                "-euo",
                "pipefail",
                "-c",
                f"trap 'env -0 >\"{state}\"' EXIT\n{TEST_RUN.sub(':', script)}",
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=600,
        )
        os.environ.clear()
        os.environ.update(line.split("=", 1) for line in state.read_text().split("\0")[:-1])
        os.chdir(os.environ["PWD"])
        self.has_plugins |= "pip install" in script and not INSTALLS_HABITUS.search(script)
        assert not re.search(r"does not (provide the|have an) extra", done.stdout), done.stdout
        return done.returncode, done.stdout

    def install(self, script: str) -> None:
        if not find_spec("torch"):  # It would be downloaded, which takes gigabytes.
            script = WITH_TORCH.sub(":", script)
        if "uv add" in script:  # It is for the reader's own project.
            script = f"cd $(mktemp -dp ..) && uv init --bare --name mine\n{script}"
        before, here = set(self.folder.glob("**/bin/habitus")), Path.cwd()
        with mock.patch.dict(os.environ, self.environment(with_habitus=False)):
            assert_shows(script, "", *self.bash(script))
        os.chdir(here)
        installed = set(self.folder.glob("**/bin/habitus")) - before
        assert installed, f"{script}\nshould install the command"
        for command in installed:
            home = command.resolve().parents[1]
            (home / "AGENTS.md").write_text("Mine.\n")
            is_bundle = any(site_of(home).glob("habitus-*+bundle.dist-info"))
            job = ["apply", "AGENTS.md", "thorough"] if is_bundle else ["render", "dominance"]
            subprocess.run([command, *job], cwd=home, check=True)

    def step(self, command: str, shown: str) -> None:
        plain = COMMENT.sub(" ", command)
        if self.has_plugins or not re.fullmatch(r"habitus [^|&;<>$~*]*", plain):
            assert_shows(command, shown, *self.bash(command))
        else:  # In this process, which is many times faster.
            result = self.run(*shlex.split(plain)[1:])
            assert_shows(command, shown, result.exit_code, result.output)


def assert_shows(command: str, shown: str, status: int, output: str) -> None:
    flat, position = " ".join(output.split()), 0
    for part in re.split(r"\n|\.\.\.", shown):
        position = flat.find(" ".join(part.split()), position)
        assert position >= 0, f"{command}\nshould show: {part}\nbut shows:\n{output}"
    # A command may fail only where the page shows it failing.
    assert status == 0 or (status == 1 and shown.strip()), f"{command}\nfails:\n{output}"


def parse(blocks: list[Block], run: Run) -> None:
    """Check all that can be checked without running anything."""
    for number, (language, title, text) in enumerate(blocks):
        assert language in CODE | DATA, f"no test knows the language {language}"
        if language in ("", "text") and not title:
            assert not re.search(r"^(\$|habitus|pip|uv|import) ", text, re.MULTILINE), (
                f"{text}\nis code"
            )
        if language in CODE and title and not MARK.match(text):
            later = "".join(b.text for b in blocks[number + 1 :] if b.language in CODE or b.title)
            assert Path(Path(title).parts[0]).stem in later, f"nothing uses {title}"
        if language == "python":
            compile(text, "<example>", "exec")
        if language == "console":
            text = "\n".join(command for command, _ in STEP.findall(text))
            assert text, "a console block needs a line that starts with $"
        if language in ("console", "sh"):
            for script in (text, *((ROOT / name).read_text() for name in TEST_RUN.findall(text))):
                subprocess.run(["bash", "-n"], input=script, text=True, check=True)
        if language in ("console", "sh", "yaml") and not blocks[number].runs:
            for line in HABITUS.findall(COMMENT.sub(" ", text)):
                with mock.patch.object(click.Command, "invoke"):
                    result = run(*shlex.split(line))
                assert_shows(f"habitus{line}", "", result.exit_code, result.output)


@pytest.fixture
def follow(tmp_path, libraries, source, run, monkeypatch) -> Callable[[str], None]:
    real = habitus_models.open_model
    fake = habitus_models.Model("fake:a", lambda request: {"text": "A"})
    monkeypatch.setattr(
        habitus_models, "open_model", lambda *spec, **more: real(*spec, **more) if spec else fake
    )
    monkeypatch.chdir(tmp_path)

    def follow_page(markdown: str) -> None:
        parse(blocks := blocks_of(markdown), run)
        with mock.patch.dict(os.environ):
            Reader(tmp_path, libraries, source, run).follow(blocks)

    return follow_page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, follow):
    follow(text := page.read_text("utf-8"))
    if not find_spec("torch") and any(WITH_TORCH.search(b.text) for b in blocks_of(text) if b.runs):
        pytest.skip("all ran but the line that installs torch")


@pytest.mark.parametrize(
    ("info", "text", "complaint"),
    [
        ("sh", "false | cat\ntrue", "fails"),
        ("sh", "habitus eval run ENTJ", "mark-this-block"),
        ("sh", "# Needs a model.\ncat a | habitus eval run a#b \\\n --modle x", "--modle"),
        ("console", "# Needs a server.\n$ A=1 habitus mcp --transport smoke", "smoke"),
        ("console", "$ habitus render shaper\nNo such line", "should show"),
        ("python", "# Needs a model.\nimport", "syntax"),
        ("yaml", "- run: habitus apply --chekc .", "--chekc"),
        ('python title="unused.py"', "1 / 0", "nothing uses"),
        ("bash", "true", "no test knows"),
        ("text", "habitus render", "is code"),
    ],
)
def test_a_wrong_example_fails(info, text, complaint, follow):
    with pytest.raises((AssertionError, SyntaxError), match=complaint):
        follow(f"```{info}\n{text}\n```\n")
