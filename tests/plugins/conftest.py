import json
import os
import subprocess
import sys
import textwrap
import zipfile

import pytest

TERMS = """\
uri: urn:example:vocab:{name}
channel: role
terms:
  - {{value: {name}-one, label: First of {name}, behavior: Go first.}}
"""


class Site:
    """A folder that wheels are installed into, and a ``habitus`` process that sees it."""

    def __init__(self, root):
        self.root = root
        self.folder = root / "site"

    def install(self, name, code="", terms=TERMS, entry=None, files=()):
        """Install the distribution `acme-NAME`, whose package holds `code` and `terms`."""
        package = f"acme_{name}"
        info = f"{package}-2.5.dist-info"
        members = {
            f"{package}/__init__.py": textwrap.dedent(code),
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: acme-{name}\nVersion: 2.5\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{info}/entry_points.txt": f"[habitus]\n{entry or f'{name} = {package}'}\n",
        }
        if terms is not None:
            text = terms.format(name=name) if terms is TERMS else textwrap.dedent(terms)
            members[f"{package}/vocabulary.yaml"] = text
        members |= {f"{package}/{path}": textwrap.dedent(t) for path, t in dict(files).items()}
        members[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*members, f"{info}/RECORD"])
        wheel = self.root / f"{package}-2.5-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            for path, text in members.items():
                archive.writestr(path, text)
        options = ["-q", "--no-cache", "--offline", "--python", sys.executable]
        uv = [sys.executable, "-m", "uv", "pip", "install", *options]
        subprocess.run([*uv, "--target", self.folder, wheel], check=True)

    def run(self, *arguments, **environment):
        result = subprocess.run(
            [sys.executable, "-m", "habitus", *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": str(self.folder)} | environment,
            capture_output=True,
            encoding="utf-8",
            cwd=self.root,
            timeout=120,
        )
        assert "Traceback" not in result.stderr, result.stderr
        result.json = lambda: json.loads(result.stdout)
        return result


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("shared"))
