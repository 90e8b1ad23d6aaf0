import sys
import threading
import types

import pytest

import habitus
from habitus.addon import hookspec

CREW = "{uri: 'urn:x:crew', channel: role, terms: [{value: scout, behavior: Go ahead.}]}"


def plugin(**hooks):
    return types.SimpleNamespace(**{f"habitus_{k}": habitus.hookimpl(v) for k, v in hooks.items()})


def prefixes(result):
    return [row["prefix"] for row in result.json()]


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("disc", ["disc"]), (" disc, belbin ", ["belbin", "disc"]), ("disc,-disc", []), ("", [])],
)
def test_the_environment_selects_plugins(run, setting, expected):
    result = run("vocab", "list", "--format", "json", env={"HABITUS_PLUGINS": setting})
    assert (prefixes(result), result.stderr) == (expected, "")


def test_a_minus_leaves_one_plugin_out_and_the_list_says_so(run):
    rows = run("plugins", "--format", "json", env={"HABITUS_PLUGINS": "-disc"}).json()
    assert [row["name"] for row in rows if row["state"] != "ok"] == ["disc"]
    assert "unselected" in run("plugins", env={"HABITUS_PLUGINS": "-disc"}).stdout


def test_selecting_a_misspelt_plugin_names_the_nearest(run):
    assert "Did you mean 'disc'?" in run("vocab", "list", env={"HABITUS_PLUGINS": "dsic"}).stderr


def test_a_file_loads_by_flag_on_either_side_of_the_command_or_by_the_environment(run, write):
    file = write("crew.yaml", CREW)
    results = [
        run("render", "scout", "--vocabulary", file),
        run("--vocabulary", file, "render", "scout"),
        run("render", "scout", env={"HABITUS_VOCABULARIES": str(file)}),
        run("render", "scout", "--vocabulary", file, env={"HABITUS_VOCABULARIES": str(file)}),
    ]
    (prompt,) = {result.stdout for result in results}
    assert prompt.startswith("## Crew\n\n- **Scout:** Go ahead.\n")


def test_the_default_catalogue_follows_the_environment(write, monkeypatch):
    monkeypatch.setenv("HABITUS_VOCABULARIES", str(write("crew.yaml", CREW)))
    assert "Go ahead." in habitus.render(habitus.compose("scout"))
    monkeypatch.delenv("HABITUS_VOCABULARIES")
    with pytest.raises(habitus.HabitusError, match="unknown term"):
        habitus.compose("scout")


def test_a_missing_or_clashing_file_is_an_error_that_names_it(run, write):
    assert "gone.yaml: can't read" in run("vocab", "list", "--vocabulary", "gone.yaml").stderr
    file = write("mine.yaml", "{uri: 'urn:x:DISC', terms: [a]}")
    result = run("vocab", "list", "--vocabulary", file)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{file}:1: the prefix DISC already belongs to 'disc'")


def test_a_plugins_own_file_given_again_loads_once(catalog):
    again = habitus.Catalog(plugins=["disc"], vocabularies=[catalog.vocabulary("disc").path])
    assert [(v.prefix, v.plugin) for v in again.vocabularies] == [("disc", "disc")]


def test_an_entry_point_may_name_a_module_and_paths_may_be_relative_to_the_package(site):
    site.install("inner", entry="inner = acme_inner.entry", files={"entry.py": ""})
    code = "import habitus\n@habitus.hookimpl\ndef habitus_vocabularies(): return 'data/c.yaml'"
    site.install("relative", code, terms=None, files={"data/c.yaml": CREW})
    site.install("twice", entry="twice = acme_twice\nagain = acme_twice")
    result = site.run("vocab", "list", "--format", "json")
    assert result.stderr == ""
    assert {"crew", "inner", "twice"} <= set(prefixes(result))


def test_a_hook_gets_an_argument_that_it_gave_a_default():
    def sections(agent, options=None):
        return habitus.Section(key="k", title="T", passages=f"Told: {options.goal}")

    catalog = habitus.Catalog(plugins=[], modules={"p": plugin(sections=sections)})
    assert "Told: win" in habitus.render(habitus.Descriptor(name="A"), goal="win", catalog=catalog)


def test_a_plugin_can_specify_a_hook_for_others_which_are_called_apart_in_order_of_name():
    class hookspecs:
        @hookspec
        def habitus_greet(self, name): ...

    modules = {
        "z": types.SimpleNamespace(hookspecs=hookspecs),
        "c": plugin(greet=lambda name: f"c {name}"),
        "b": plugin(greet=lambda name: 1 / 0),
        "a": plugin(greet=lambda name: f"a {name}"),
    }
    catalog = habitus.Catalog(plugins=[], modules=modules)
    with pytest.warns(habitus.HabitusWarning, match="'b' failed in habitus_greet"):
        replies = catalog.call("habitus_greet", check=str.upper, name="x")
    assert replies == [("a", "A X"), ("c", "C X")]
    with pytest.raises(habitus.HabitusError, match="ZeroDivisionError"):
        catalog.call("habitus_greet", check=str, needed={"b"}, name="x")


def test_a_wrapper_cannot_tamper_with_other_plugins():
    @habitus.hookimpl(wrapper=True)
    def habitus_sections():
        yield
        return []

    module = types.SimpleNamespace(habitus_sections=habitus_sections)
    with pytest.warns(habitus.HabitusWarning, match="is a wrapper"):
        catalog = habitus.Catalog(plugins=["disc"], modules={"w": module})
    assert "Dominance" in habitus.render(habitus.compose("D", catalog=catalog), catalog=catalog)


def test_ctrl_c_in_a_hook_is_not_the_plugins_fault():
    def sections():
        raise KeyboardInterrupt

    catalog = habitus.Catalog(plugins=[], modules={"p": plugin(sections=sections)})
    with pytest.raises(KeyboardInterrupt):
        habitus.render(habitus.Descriptor(name="A"), catalog=catalog)


def test_the_programs_other_threads_keep_standard_output_while_a_hook_runs(capsys):
    inside, printed = threading.Event(), threading.Event()

    def traits():
        inside.set()
        assert printed.wait(30)
        print("the plugin")

    def program():
        assert inside.wait(30)
        print("the program")
        printed.set()

    catalog = habitus.Catalog(plugins=[], modules={"p": plugin(traits=traits)})
    thread, stdout = threading.Thread(target=program), sys.stdout
    thread.start()
    with pytest.warns(habitus.HabitusWarning, match="printed to standard output"):
        catalog.call("habitus_traits", check=dict)
    thread.join()
    assert sys.stdout is stdout
    assert tuple(capsys.readouterr()) == ("the program\n", "the plugin\n")
