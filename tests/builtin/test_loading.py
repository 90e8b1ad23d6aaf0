import subprocess
import sys

import habitus
from habitus.addon import Format, Reader

BUILT_IN = {"authoring", "card", "compatibility", "conformance", "reminder", "skos"}


def read_lines(text, file, warn):
    warn(habitus.Problem(file=file, message="read by lines"))
    return {"uri": "urn:x:lines", "channel": "role", "terms": text.split()}


def test_a_plain_render_loads_no_built_in_plugin_and_no_heavy_library(write):
    script = """
import sys
from habitus._cli.app import app
try:
    app(["render", sys.argv[1]])
finally:
    heavy = ("habitus._builtin", "rdflib", "networkx", "rich", "ruamel", "jellyfish")
    print([name for name in sys.modules if name.startswith(heavy)])
"""
    file = write("a.yaml", "{name: Ada, disposition: {mbtiType: ENTJ}}")
    result = subprocess.run([sys.executable, "-c", script, file], capture_output=True, text=True)
    assert result.stdout.startswith("# Ada")
    assert result.stdout.endswith("\n[]\n")


def test_they_are_listed_nowhere_and_cannot_be_left_out(run):
    assert BUILT_IN.isdisjoint(row["name"] for row in run("plugins", "--format", "json").json())
    result = run("render", "ENTJ", "--format", "a2a", env={"HABITUS_PLUGINS": "-card"})
    assert "no plugin named 'card'" in result.stderr
    assert result.json()["skills"]


def test_an_installed_plugin_cannot_replace_one():
    class Rival:
        @habitus.hookimpl
        def habitus_formats(self):
            return [Format(name="a2a", suffix=".json", target="builtins:repr")]

    catalog = habitus.Catalog(modules={"aaa": Rival()})
    agent = habitus.Descriptor(name="Ada", url="https://agents.example/a")
    assert habitus.render(agent, "a2a", catalog=catalog) == habitus.render(agent, "a2a")


def test_any_plugin_can_read_vocabularies_as_skos_does(write, monkeypatch, recwarn):
    class Lines:
        @habitus.hookimpl
        def habitus_vocabulary_readers(self):
            return [Reader(name="lines", suffixes=".lines", target="by_lines:read_lines")]

    monkeypatch.setitem(sys.modules, "by_lines", sys.modules[__name__])
    file = write("crew.lines", "scout cook")
    catalog = habitus.Catalog(plugins=[], vocabularies=[file], modules={"reader": Lines()})
    assert catalog.term("cook").id == "lines:cook"
    assert [str(found.message) for found in recwarn] == [f"{file}: read by lines"]
