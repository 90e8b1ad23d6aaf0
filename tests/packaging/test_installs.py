"""Real installs, with pip and with uv, in new virtual environments outside the checkout.

tests/docs/test_examples.py runs the manual's own lines, among them the bundle's from a git URL.
"""

import email
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

import habitus

ROOT = Path(__file__).parents[2]
MEMBERS = runpy.run_path(str(ROOT / "scripts/bundle.py"))["members"]()
CORE_LIBRARIES = MEMBERS[Path("core")]["project"]["dependencies"]
each_installer = pytest.mark.parametrize("installer", ["pip", "uv"])

CREW = {
    "pyproject.toml": """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "habitus-crew"
version = "1.0"
dependencies = ["habitus[disc]>=0.2"]
entry-points.habitus.crew = "habitus_crew"
""",
    "habitus_crew/__init__.py": "",
    "habitus_crew/vocabulary.yaml": """
uri: urn:example:vocab:crew
prefix: crew
name: Crew
channel: profile
terms:
  - value: captain
    label: Captain
    description: Commands the ship.
    behavior: Give clear orders.
    specializes: [disc:dominance]
""",
}


def call(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def succeed(*command, **options):
    result = call(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def build_wheel(project, folder):
    succeed(sys.executable, "-m", "uv", "build", "--wheel", "--out-dir", folder, project)
    (file,) = folder.glob("*.whl")
    return file


def metadata(wheel):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        return email.message_from_string(archive.read(name).decode())


@pytest.fixture(scope="module")
def bundle(source, tmp_path_factory):
    return build_wheel(source, tmp_path_factory.mktemp("bundle"))


@pytest.fixture(scope="module")
def dist(source, tmp_path_factory):
    """The folder of the members' wheels, each built from its source distribution."""
    folder = tmp_path_factory.mktemp("members") / "my wheels"
    succeed(sys.executable, source / "scripts/dist.py", folder.name, cwd=folder.parent)
    return folder


@pytest.fixture(scope="module")
def crew(tmp_path_factory):
    """The wheel of somebody else's plugin, which builds on DISC."""
    project = tmp_path_factory.mktemp("crew")
    for name, text in CREW.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, "utf-8")
    return build_wheel(project, project / "dist")


class Environment:
    """A virtual environment that one installer manages."""

    def __init__(self, folder, installer):
        venv.create(folder, symlinks=True)
        self.folder = folder
        self.installer = installer

    def _manage(self, installer, verb, *words, cwd=None):
        python = ["--python", self.folder / "bin/python"]
        if installer == "uv":
            command = ["uv", "pip", verb, *python]
        else:
            command = ["pip", *python, verb, "--no-compile" if verb == "install" else "--yes"]
        result = succeed(sys.executable, "-m", *command, *words, cwd=cwd)
        assert not re.search(r"does not (provide the|have an) extra", result.stderr), result.stderr

    def install(self, *words, cwd=None):
        self._manage(self.installer, "install", *words, cwd=cwd)

    def uninstall(self, name):
        self._manage(self.installer, "uninstall", name)

    def borrow(self, other):
        """Take another environment's libraries. Through the links, they share bytecode too."""
        (site,) = self.folder.glob("lib/*/site-packages")
        for entry in other.folder.glob("lib/*/site-packages/[!.]*"):
            if entry.suffix == ".dist-info":
                shutil.copytree(entry, site / entry.name)
            elif entry.name != "__pycache__":
                (site / entry.name).symlink_to(entry)
        return self

    def versions(self):
        """Each installed distribution of Habitus, with its version."""
        found = self.folder.glob("lib/*/site-packages/habitus*.dist-info")
        return dict(folder.stem.split("-") for folder in found)

    def habitus(self, *words):
        return call(self.folder / "bin/habitus", *words, cwd=self.folder)

    def output(self, *words):
        result = self.habitus(*words)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def json(self, *words):
        return json.loads(self.output(*words, "--format", "json"))

    def prefixes(self):
        return sorted(row["prefix"] for row in self.json("vocab", "list"))


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    """Just the libraries that the core declares, installed once for all the environments."""
    environment = Environment(tmp_path_factory.mktemp("libraries"), "uv")
    environment.install(*CORE_LIBRARIES)
    return environment


@pytest.fixture
def empty(tmp_path):
    return lambda installer: Environment(tmp_path / installer, installer)


@pytest.fixture
def fresh(empty, libraries):
    """An environment with the core's libraries, and nothing of Habitus."""
    return lambda installer: empty(installer).borrow(libraries)


def test_the_script_builds_each_member_twice_and_never_the_bundle(dist):
    names = sorted(data["project"]["name"] for data in MEMBERS.values())
    wheels = [metadata(wheel) for wheel in dist.glob("*.whl")]
    assert sorted(wheel["Name"] for wheel in wheels) == names
    assert {wheel["Version"] for wheel in wheels} == {habitus.__version__}
    assert len(list(dist.glob("*.tar.gz"))) == len(names)
    assert len(list(dist.iterdir())) == 2 * len(names)


def test_the_script_refuses_a_folder_that_holds_the_bundle(source, bundle):
    before = sorted(bundle.parent.iterdir())
    result = call(sys.executable, source / "scripts/dist.py", bundle.parent)
    assert result.returncode == 1
    assert f"holds {bundle.name}" in result.stderr
    assert sorted(bundle.parent.iterdir()) == before


@pytest.mark.parametrize("member", MEMBERS, ids=lambda member: member.name)
def test_a_member_ships_its_whole_package_its_licence_and_its_description(member, source, dist):
    stem = f"{MEMBERS[member]['project']['name'].replace('-', '_')}-{habitus.__version__}"
    licence = (ROOT / "LICENSE").read_bytes()
    tracked = succeed("git", "ls-files", cwd=source / member / "src").stdout.splitlines()
    (wheel,) = dist.glob(f"{stem}-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == set(tracked)
        assert archive.read(f"{stem}.dist-info/licenses/LICENSE") == licence
    with tarfile.open(dist / f"{stem}.tar.gz") as archive:
        assert archive.extractfile(f"{stem}/LICENSE").read() == licence
    described = metadata(wheel)
    assert described["License-Expression"] == "MIT"
    assert described.get_payload() == (source / member / "README.md").read_text("utf-8")


def test_the_bundle_requires_no_member_and_names_no_path_of_its_builder(bundle, source):
    described = metadata(bundle)
    required = described.get_all("Requires-Dist")
    assert any(line.startswith("pluggy") for line in required)
    assert not any(line.startswith("habitus") for line in required)
    assert str(source) not in str(described)
    assert described["Version"] == f"{habitus.__version__}+bundle"


def test_the_bundle_and_the_core_offer_the_same_extras(bundle, dist):
    (core,) = dist.glob("habitus-*.whl")
    extras = set(metadata(core).get_all("Provides-Extra"))
    assert extras == set(metadata(bundle).get_all("Provides-Extra"))
    assert extras >= {"all", "disc", "eval", "local", "models", "postgres", "registry", "review"}


def check_that_the_plugin_comes_and_goes(environment, *install):
    versions, prefixes = environment.versions(), environment.prefixes()
    prompt = environment.output("render", "dominance")
    assert "Conflict mode: competing" in prompt

    environment.install(*install)
    assert environment.versions() == versions | {"habitus_crew": "1.0"}
    assert "Conflict mode: competing" in environment.output("render", "captain")

    environment.uninstall("habitus-crew")
    assert environment.versions() == versions
    assert environment.prefixes() == prefixes
    assert environment.output("render", "dominance") == prompt


@each_installer
def test_the_extra_gives_disc_alone_and_a_plugin_installs_beside_it(installer, empty, dist, crew):
    environment = empty(installer)
    environment.install("--find-links", dist, "habitus[disc]")
    assert environment.versions() == dict.fromkeys(["habitus", "habitus_disc"], habitus.__version__)
    assert environment.prefixes() == ["disc"]
    check_that_the_plugin_comes_and_goes(environment, crew)


@each_installer
def test_a_plugin_installs_beside_the_bundle(installer, fresh, source, dist, crew):
    environment = fresh(installer)
    environment.install(".", cwd=source)
    assert environment.versions() == {"habitus": f"{habitus.__version__}+bundle"}
    # The members are on offer, as they are once published, and must not be taken.
    check_that_the_plugin_comes_and_goes(environment, "--find-links", dist, crew)


@each_installer
def test_a_plugin_brings_the_members_that_it_requires(installer, fresh, dist, crew):
    environment = fresh(installer)
    environment.install("--find-links", dist, crew)
    assert environment.prefixes() == ["crew", "disc"]


def test_all_the_members_give_what_the_bundle_gives(empty, dist):
    environment = empty("uv")
    environment.install("--find-links", dist, "habitus[all]")
    assert len(environment.versions()) == len(MEMBERS)
    assert environment.prefixes() == sorted(v.prefix for v in habitus.Catalog().vocabularies)
    terms = ["ENTJ", "shaper", "warm"]
    assert (
        environment.output("render", *terms).strip()
        == habitus.render(habitus.compose(*terms)).strip()
    )
    assert environment.habitus("agents", "list", "--registry", "agents.db").returncode == 0


@pytest.mark.parametrize(
    ("extra", "prefixes", "term"),
    [
        ("belbin", ["belbin"], "shaper"),
        ("big-five", ["big-five"], "openness-high"),
        ("conscientiousness", ["conscientiousness", "tki"], "strict"),
        ("enneagram", ["enneagram"], "type-8"),
        ("jungian", ["jungian", "mbti"], "ENTJ"),
        ("voice", ["voice"], "warm"),
        ("conduct", ["conduct"], "thorough"),
    ],
)
def test_a_vocabulary_works_alone(extra, prefixes, term, fresh, dist):
    environment = fresh("uv")
    environment.install("--find-links", dist, f"habitus[{extra}]")
    assert environment.prefixes() == prefixes
    assert term.split("-")[0].lower() in environment.output("render", term).lower()


def test_the_runtime_needs_only_the_core(fresh, dist):
    environment = fresh("uv")
    environment.install("--find-links", dist, "habitus[runtime]")
    assert sorted(environment.versions()) == ["habitus", "habitus_runtime"]
    script = "import habitus, habitus_runtime as r; print(r.Persona(habitus.compose(name='Ada')).reminder)"
    printed = succeed(environment.folder / "bin/python", "-c", script, cwd=environment.folder)
    assert "Ada" in printed.stdout


def test_members_install_from_git_and_jungian_alone_derives_all_five_axes(fresh, source):
    environment = fresh("uv")
    url = f"git+{source.as_uri()}#subdirectory="
    environment.install(f"habitus @ {url}core", f"habitus-jungian @ {url}plugins/jungian")
    axes = environment.json("explain", "ENTJ")["axes"]
    leads = [values[0]["term"] for values in axes.values()]
    assert leads == ["independent", "strict", "measured", "semi-autonomous", "competing"]


def test_members_install_from_their_folders_and_the_bundle_then_replaces_the_core(
    fresh, source, bundle
):
    environment = fresh("pip")
    environment.install("./core", "./plugins/disc", cwd=source)
    assert environment.prefixes() == ["disc"]
    missing = environment.habitus("render", "mbti:entj")
    assert missing.returncode == 1
    assert "a plugin may be missing" in missing.stderr

    environment.install(bundle)
    assert environment.prefixes().count("disc") == 1
    environment.output("render", "ENTJ", "shaper")


def test_from_the_bundle_alone_each_command_works_or_names_its_extra(empty, bundle):
    environment = empty("uv")
    environment.install(bundle)
    environment.output("--help")
    assert environment.json("loss", "belbin")["indistinguishable"]
    (environment.folder / "AGENTS.md").write_text("Mine.\n")
    assert environment.json("apply", "AGENTS.md", "thorough")
    for words, extra in [
        (["agents", "list"], "registry"),
        (["mcp"], "review"),
        (["eval", "run", "ENTJ"], ""),
        (["enrich", "ENTJ"], ""),
    ]:
        result = environment.habitus(*words)
        assert result.returncode == 1, words
        assert re.search(rf'pip install "habitus\[{extra}', result.stderr), result.stderr
        assert "Traceback" not in result.stderr


@each_installer
def test_an_extra_adds_its_libraries_to_the_installed_bundle(installer, fresh, bundle, dist):
    environment = fresh(installer)
    environment.install(bundle)
    environment.install("--find-links", dist, "habitus[models]")
    assert environment.versions() == {"habitus": f"{habitus.__version__}+bundle"}
    assert list(environment.folder.glob("lib/*/site-packages/openai-*.dist-info"))


def test_pre_commit_installs_the_hook_from_git_and_it_stops_an_edited_block(source, tmp_path, run):
    project, rev = tmp_path / "project", succeed("git", "rev-parse", "HEAD", cwd=source).stdout
    (file := project / ".claude/agents/ada.md").parent.mkdir(parents=True)
    file.write_text("---\nname: ada\ndescription: D\n---\nMine.\n")
    hooks = {"repo": source.as_uri(), "rev": rev.strip(), "hooks": [{"id": "habitus-apply"}]}
    (project / ".pre-commit-config.yaml").write_text(json.dumps({"repos": [hooks]}))
    assert run("apply", file, "thorough").exit_code == 0
    succeed("git", "init", cwd=project)
    succeed("git", "add", ".", cwd=project)
    command = (sys.executable, "-m", "pre_commit", "run", "--all-files")
    env = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "home"), "PIP_COMPILE": "false"}
    assert "Passed" in succeed(*command, cwd=project, env=env).stdout
    file.write_text(file.read_text().replace("## Conduct", "Never push.\n## Conduct"))
    result = call(*command, cwd=project, env=env)
    assert (result.returncode, "ada.md:10: a line was typed" in result.stdout) == (1, True)
