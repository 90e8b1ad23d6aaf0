"""Bad plugins, really installed, all at once, beside a real process."""

import pytest

HOOK = "import os, sys\nfrom habitus import hookimpl\n@hookimpl\ndef habitus_{}:\n    {}\n"
SECTIONS = "sections(agent)"

UNLOADABLE = {
    "importer": {"code": "import no_such_library"},
    "syntax": {"code": "def ("},
    "quitter": {"code": "import sys; sys.exit(0)"},
    "cancelled": {"code": "import asyncio; raise asyncio.CancelledError"},
    "unspeakable": {"code": "class E(Exception):\n    __str__ = None\nraise E"},
    "lost": {"entry": "lost = acme_lost.nowhere"},
    "pathless": {"code": HOOK.format("vocabularies()", "return 42")},
    "endless": {"code": HOOK.format("vocabularies()", "while True: yield 'vocabulary.yaml'")},
    "nul": {"code": HOOK.format("vocabularies()", "return ['a\\0', 'vocabulary.yaml']")},
    "argument": {"code": HOOK.format("sections(person)", "return []")},
    "respec": {
        "code": "from habitus.addon import hookspec\nclass hookspecs:\n"
        "    @hookspec\n    def habitus_sections(self): ...\n"
    },
    "garbled": {"terms": "uri: urn:x:garbled\nterms:\n  - value: garbled-one\n  - [oops\n"},
}
FAILING = {
    "raiser": HOOK.format(SECTIONS, "raise RuntimeError('no')"),
    "exiter": HOOK.format(SECTIONS, "sys.exit(0)"),
    "babbler": HOOK.format(SECTIONS, "return 'nonsense'"),
    "lazy": HOOK.format(SECTIONS, "yield 1 / 0"),
}
PRINTING = {
    "greeter": "print('NOISE')",
    "chatter": HOOK.format(SECTIONS, "print('NOISE')"),
    "binary": HOOK.format(SECTIONS, "sys.stdout.buffer.write(b'NOISE\\n')"),
    "keeper": "import sys; OUT = sys.stdout\n" + HOOK.format(SECTIONS, "print('NOISE', file=OUT)"),
    "rewrapper": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n"
    "print('NOISE', flush=True)",
}
UNSEEN = {
    "direct": "import os; os.write(1, b'NOISE\\n')\n" + HOOK.format(SECTIONS, "os.write(1, b'x')"),
    "parting": "import atexit; atexit.register(print, 'NOISE')",
    "closer": "import sys; sys.stdout.close()",
    "parent": "import os; os.system('echo NOISE')",
}


@pytest.fixture(scope="module")
def crowd(shared_site):
    for name, parts in UNLOADABLE.items():
        shared_site.install(name, **parts)
    for name, code in (FAILING | PRINTING | UNSEEN).items():
        shared_site.install(name, code)
    shared_site.install("hollow", terms=None)
    shared_site.install("commander", HOOK.format("commands()", "return [object()]"))
    return shared_site


def warnings_about(name, result):
    return [line for line in result.stderr.splitlines() if f"(acme-{name} 2.5)" in line]


def test_another_plugins_prompt_is_unchanged_and_each_bad_plugin_gets_one_warning(crowd, run):
    result = crowd.run("render", "ENTJ", "shaper")
    assert (result.returncode, result.stdout) == (0, run("render", "ENTJ", "shaper").stdout)
    names = [*UNLOADABLE, *FAILING, *PRINTING, "hollow"]
    assert {name: len(warnings_about(name, result)) for name in names} == dict.fromkeys(names, 1)


def test_help_still_works(crowd):
    result = crowd.run("--help")
    assert result.returncode == 0
    assert "render" in result.stdout
    assert "NOISE" not in result.stdout
    assert "habitus_commands" in warnings_about("commander", result)[0]


def test_a_card_is_still_json(crowd):
    result = crowd.run("render", "ENTJ", "--format", "a2a", "--url", "https://example.com")
    assert result.json()["capabilities"]["extensions"]


def test_plugins_lists_each_state_with_the_reason(crowd):
    rows = {row["name"]: row for row in crowd.run("plugins", "--format", "json").json()}
    failed = {name for name, row in rows.items() if row["state"] == "failed"}
    assert failed == {*UNLOADABLE, "hollow", "commander"}
    assert rows["importer"]["error"] == "ModuleNotFoundError: No module named 'no_such_library'"
    assert rows["unspeakable"]["error"] == "E"
    assert (rows["chatter"]["distribution"], rows["chatter"]["version"]) == ("acme-chatter", "2.5")
    assert rows["chatter"]["vocabularies"] == ["chatter"]
    assert rows["chatter"]["hooks"] == ["habitus_sections"]


@pytest.mark.parametrize("form", ["roles: [{0}-one]", "slot: {0}-one", "roles: ['{0}:{0}-one']"])
def test_an_agent_that_needs_a_bad_plugin_is_an_error_and_the_others_render(crowd, form):
    needy = [*UNLOADABLE, *FAILING]
    agents = [f"- {{name: {name}, {form.format(name)}}}" for name in [*needy, "chatter"]]
    (crowd.root / "team.yaml").write_text("\n".join(agents))
    result = crowd.run("render", "team.yaml")
    assert result.returncode == 1
    assert [line for line in result.stdout.splitlines() if line.startswith("# ")] == ["# chatter"]
    for name in needy:
        assert any("warning" not in line for line in warnings_about(name, result)), name


def test_the_matrix_blames_only_the_plugins_whose_hooks_fail(crowd):
    chosen = ",".join(["disc", "belbin", "chatter", *FAILING])
    pairs = crowd.run("compat", "--format", "json", HABITUS_PLUGINS=chosen).json()["pairs"]
    assert len(pairs) == 21
    for pair in pairs:
        assert (pair["verdict"] == "broken") == bool({pair["a"], pair["b"]} & FAILING.keys())


def test_a_plugin_that_is_left_out_is_not_imported(crowd):
    result = crowd.run("render", "dominance", HABITUS_PLUGINS="disc")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_term_that_inherits_from_a_failed_plugin_is_an_error(site):
    site.install("base", "raise RuntimeError('down')")
    heir = "{uri: 'urn:x:heir', channel: role, terms: [{value: h, specializes: 'base:base-one'}]}"
    site.install("heir", terms=heir)
    result = site.run("render", "heir:h")
    assert (result.returncode, result.stdout) == (1, "")
    assert "heir:h inherits from base:base-one" in result.stderr


def test_a_failed_plugins_shorthand_is_an_error_even_when_it_is_near_another(site):
    terms = "{uri: 'urn:x:near', channel: profile, shorthands: {mbtiTypes: term}, terms: [n]}"
    site.install("near", "raise RuntimeError('down')", terms)
    (site.root / "a.yaml").write_text("{name: A, disposition: {mbtiTypes: n}}")
    result = site.run("render", "a.yaml")
    assert (result.returncode, result.stdout) == (1, "")


def test_a_newcomer_that_clashes_is_turned_away_whatever_its_name(site, run):
    stolen = {
        "aaa": "uri: 'urn:casehub:vocab:disc', prefix: aaa",
        "aab": "uri: 'urn:casehub:vocab:disc#', prefix: aab",
        "mbti": "uri: 'urn:x:mbti'",
        "aac": "uri: 'urn:x:aac', shorthands: {mbti_type: term}",
        "aad": "uri: 'urn:x:aad', axes: [mbtiType]",
    }
    for name, head in stolen.items():
        site.install(name, terms=f"{{{head}, channel: profile, terms: [{name}-one]}}")
    site.install("aae", entry="disc = acme_aae", terms="{uri: 'urn:y:disc', terms: [x]}")
    result = site.run("render", "ENTJ", "dominance")
    assert result.stdout == run("render", "ENTJ", "dominance").stdout
    for name in [*stolen, "aae"]:
        (warning,) = warnings_about(name, result)
        assert "already belongs to" in warning


def test_a_damaged_list_of_entry_points_costs_only_its_own_distribution(site):
    site.install("torn")
    (site.folder / "acme_torn-2.5.dist-info/entry_points.txt").write_text("[habitus]\nnonsense\n")
    result = site.run("render", "ENTJ")
    assert result.returncode == 0
    assert "acme-torn" in result.stderr


def test_a_command_that_cannot_load_is_an_error_that_names_its_distribution(site):
    record = "Command(name='wave', help='Wave.', target='acme_waver.gone:wave')"
    site.install(
        "waver",
        "from habitus.addon import Command\n" + HOOK.format("commands()", f"return {record}"),
    )
    assert "Wave." in site.run("--help").stdout
    result = site.run("wave")
    assert result.returncode == 1
    assert "acme-waver" in result.stderr
