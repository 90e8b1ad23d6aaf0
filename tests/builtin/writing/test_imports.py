import json
import subprocess
import sys

from habitus_frameworks._dialects import DIALECTS

SCRIPT = """
import contextlib, io, json, sys
from habitus._cli.app import app
for format in sys.argv[2:]:
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        app(["render", sys.argv[1], "--format", format])
    assert "Ada" in printed.getvalue()
print(json.dumps([name for name in sys.modules if name.startswith("habitus._builtin.writing")]))
"""


def imported_by(formats, write):
    file = write("team.yaml", "[{name: Ada, disposition: {mbtiType: ENTJ}}, {name: Bob}]")
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, file, *formats])
    return {name.rpartition(".")[2] for name in json.loads(output)}


def test_printing_imports_nothing_of_it(write):
    formats = ["markdown", "prose", "a2a", "xml", "reminder", "agents-md", "crewai", *DIALECTS]
    assert imported_by(formats, write) == set()
