import json

import pytest

import habitus
from habitus_registry._plugin import habitus_commands


@pytest.fixture
def cli(run, tmp_path):
    env = {"HABITUS_REGISTRY": f"sqlite:///{tmp_path}/cli.db"}
    return lambda words, *more: run(*words.split(), *more, env=env)


def ids(result):
    assert result.exit_code == 0, result.stderr
    return [row["agentId"] for row in result.json()]


def test_an_agent_is_added_found_evolved_written_back_and_reverted(cli, team_file, tmp_path):
    assert "added critic (revision 1)" in cli("agents add", team_file).stdout
    assert ids(cli("agents list --where dominant=ti --format json")) == ["critic"]
    assert ids(cli("route an adversarial review --limit 1 --format json")) == ["architect"]
    assert cli("agents observe critic ne --times 2").stdout == "critic: drifted\n"
    assert cli("agents observe critic ne --format json").json()["status"] == "evolution-pending"
    assert "INTP becomes ENTP" in cli("agents evolve critic").stdout
    assert "0.322" in cli("agents health critic").stdout
    applied = cli("agents evolve critic --apply --format json").json()
    assert (applied["decision"], applied["reflection"]["kind"]) == ("applied", "swap")
    assert cli("agents evolve critic --apply").exit_code == 1
    assert "type=ENTP" in cli("agents show critic").stdout
    cli("agents export critic -o", tmp_path / "critic.yaml")
    assert cli("render", tmp_path / "critic.yaml").stdout == cli("agents render critic").stdout
    assert "Dominant — Extraverted Intuition" in cli("agents render critic").stdout
    assert "\n\nFriday\n" in cli("agents render critic --context Friday").stdout
    assert "mbti:intp" in cli("agents revert critic").stdout
    history = cli("agents history critic --format json").json()
    assert [revision["action"] for revision in history] == ["add", "evolve", "revert"]
    assert cli("agents remove critic host").stdout == "removed critic\nremoved host\n"
    assert ids(cli("agents list --format json")) == ["architect", "auditor", "seller"]


def test_settings_pins_and_declining(cli):
    cli("agents add INTP --name Ada")
    assert cli("agents settings --step 0.5").stdout == "step: 0.5\ndecay: 0.2\n"
    cli("agents pin ada")
    assert cli("agents observe ada ne").stdout == "ada: drifted, pinned\n"
    assert "at revision 2, not 1" in cli("agents unpin ada --revision 1").stderr
    cli("agents unpin ada")
    assert cli("agents evolve ada --apply --decline").exit_code == 2
    assert cli("agents evolve ada --decline --format json").json()["temporary"] == {
        "jungian:ne": 0.1
    }


def test_a_folder_with_one_bad_file_adds_nothing(cli, write):
    write("team/a.yaml", "agentId: a")
    bad = write("team/b.yaml", "agentId: b\ndisposition: {dispositionProfile: tii}")
    result = cli("agents add", bad.parent)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{bad}:2:") and "nothing was added" in result.stderr
    assert ids(cli("agents list --format json")) == []


def test_a_file_can_be_seeded_or_written_against_a_revision(cli, write):
    first, second = (write(f"{n}.yaml", f"{{agentId: a, name: N{n}}}") for n in (1, 2))
    cli("agents add --seed", first)
    assert cli("agents add --revision 1", second).stdout == "updated a (revision 2)\n"
    assert cli("agents add --revision 1", first).exit_code == 1
    assert cli("agents add --seed", first).stdout == "kept a (revision 2)\n"


def test_the_options_choose_the_store_and_the_tenancy(cli, run, tmp_path):
    cli("agents add INTP --name A --tenancy acme")
    cli("agents add INTP --name B --registry", tmp_path / "other.db")
    assert ids(cli("agents list --format json")) == []
    assert ids(cli("agents list --format json --tenancy acme")) == ["a"]
    env = {"XDG_DATA_HOME": str(tmp_path), "HABITUS_TENANCY": "t"}
    assert run("agents", "add", "ESFJ", "--format", "json", env=env).json()[0]["tenancyId"] == "t"
    assert (tmp_path / "habitus" / "registry.db").exists()


def test_an_agent_whose_plugin_is_gone_is_listed_and_exported(cli, monkeypatch):
    cli("agents add INTP --name Ada")
    whole = cli("agents export").stdout
    monkeypatch.setenv("HABITUS_PLUGINS", "disc")
    listed = cli("agents list")
    assert "(unreadable)" in listed.stdout and "plugin may be missing" in listed.stderr
    assert (listed.exit_code, cli("agents list --strict").exit_code) == (0, 1)
    assert cli("agents export").stdout == whole


@pytest.mark.parametrize("format", ["yaml", "json"])
def test_export_to_a_folder_keeps_every_agent_inside_it(cli, write, tmp_path, format):
    names = ["../x", "x", "X", "templates", "/", "é" * 200]
    cli("agents add", write("in.json", json.dumps([{"agentId": name} for name in names])))
    assert cli(f"agents export --format {format} -o", tmp_path / "out").exit_code == 0
    assert sorted(agent.id for agent in habitus.load(tmp_path / "out")) == sorted(names)


def test_routing_over_files_opens_no_registry_and_stays_in_one_tenancy(cli, write, tmp_path):
    path = write(
        "two.yaml",
        """
        - {agentId: a, tenancyId: one, disposition: INTP}
        - {agentId: b, tenancyId: two, disposition: INTP}
        """,
    )
    assert "Choose with --tenancy" in cli("route --prefer ti --from", path).stderr
    assert ids(cli("route --prefer ti --tenancy two --format json --from", path)) == ["b"]
    assert ids(cli("route --prefer ti --format json --from", f"{path}#a")) == ["a"]
    assert not (tmp_path / "cli.db").exists()


def test_a_chosen_tenancy_refuses_an_explicit_default(cli, write):
    path = write(
        "t.yaml",
        """
        - {agentId: a, tenancyId: default, disposition: INTP}
        - {agentId: b, extends: a}
        - {agentId: c, disposition: INTP}
        """,
    )
    refused = cli("agents add --tenancy acme", path).stderr
    assert refused.count("belongs to the tenancy 'default', not to 'acme'") == 2
    assert ids(cli("route --prefer ti --tenancy acme --format json --from", path)) == ["c"]
    assert ids(cli("agents add --tenancy default --format json", path)) == ["a", "b", "c"]


def test_no_number_is_too_large_for_a_clear_answer(cli):
    cli("agents add INTP --name Ada")
    huge = "9" * 20
    for words in ("agents list", "agents list --where type=INTP", "route --prefer ti"):
        assert ids(cli(f"{words} --format json --limit {huge}")) == ["ada"]
    for words in (
        f"agents observe ada ne --times {huge}",
        f"agents revert ada --to {huge}",
        f"agents remove ada --revision {huge}",
        "agents settings --step 1e999",
        "route bold --min-score nan",
        "route bold --timeout nan",
    ):
        result = cli(words)
        assert result.exit_code in (1, 2) and "error" in result.stderr.lower(), words


@pytest.mark.parametrize(
    "options", ["--url https://a.example", "--format a2a --url https://a.example --goal Go"]
)
def test_render_warns_of_an_unused_option_as_the_plain_command_does(cli, options):
    cli("agents add INTP --name Ada")
    assert "leaves out" in cli(f"agents render ada {options}").stderr
    assert "leaves out" in cli(f"render INTP {options}").stderr


def test_render_takes_a_detail(cli):
    cli("agents add INTP --name Ada")
    brief = cli("agents render ada --detail brief").stdout
    assert brief == cli("render INTP --name Ada --detail brief").stdout
    assert len(brief) < len(cli("agents render ada").stdout)


def test_no_match_is_said_with_status_1(cli, team_file):
    result = cli("route knitting --format json --from", team_file)
    assert (result.exit_code, result.json()) == (1, [])
    assert "nothing matches" in result.stderr
    assert "no such file" in cli("route bold --from ENTJ").stderr
    assert cli("route").exit_code == 2


@pytest.mark.parametrize("name", [command.name for command in habitus_commands() if command.target])
def test_every_command_has_an_example(cli, name):
    assert f"  habitus {name} " in cli(f"{name} --help").stdout.partition("Example")[2]
