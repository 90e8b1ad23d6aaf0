"""Build every member's source distribution and wheel, and never the bundle. It needs uv."""

from __future__ import annotations

import argparse
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import ROOT, members


def build(out: Path) -> list[Path]:
    """Build the members into `out`, which changes only if all of them build."""
    found = members()
    names = [
        f"{data['project']['name'].replace('-', '_')}-{data['project']['version']}{ending}"
        for data in found.values()
        for ending in (".tar.gz", "-py3-none-any.whl")
    ]
    # Whatever lies in the folder would be installed, or uploaded, with the members.
    if others := sorted({file.name for file in out.glob("[!.]*")} - set(names)):
        sys.exit(f"{out} holds {others[0]}, which is not of this build. Name an empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        for folder in found:
            # uv builds the wheel from the source distribution, so a file missing there shows.
            command = [sys.executable, "-m", "uv", "build", "--quiet", "--python", sys.executable]
            if subprocess.run([*command, "--out-dir", scratch, ROOT / folder]).returncode:
                sys.exit(f"{folder} did not build, so nothing was written.")
        out.mkdir(parents=True, exist_ok=True)
        return [Path(shutil.copy(Path(scratch, name), out)) for name in names]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist/ in the clone"
    )
    out = parser.parse_args().folder
    if out.exists() and not out.is_dir():
        parser.error(f"{out} is a file. Name a folder.")
    if not importlib.util.find_spec("uv"):
        sys.exit(f"This needs uv. Run: {sys.executable} -m pip install uv")
    print(*build(out), sep="\n")
