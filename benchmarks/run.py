"""Run every benchmark, or those named, in a new environment with everything installed."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> None:
    known = sorted(path.stem for path in HERE.glob("[a-z]*.py") if path.stem != "run")
    names = sys.argv[1:] or known
    if unknown := set(names) - set(known):
        sys.exit(f"no benchmark named {min(unknown)!r}. Choose from: {', '.join(known)}.")
    extras = "all,local" if {"local_model", "local_server"} & set(names) else "all"
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        python = Path(folder, "bin", "python")
        # Some benchmarks start their servers with the tests' fixtures, which import pytest.
        wanted = [f"{HERE.parent}[{extras}]", "personanexus", "uv", "gguf", "pytest"]
        subprocess.run([python, "-m", "pip", "install", "--quiet", *wanted], check=True)
        missed = []
        for name in names:
            print(f"\n== {name}", flush=True)
            if subprocess.run([python, HERE / f"{name}.py"], check=False).returncode:
                missed.append(name)
    sys.exit(f"\nmissed or failed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
