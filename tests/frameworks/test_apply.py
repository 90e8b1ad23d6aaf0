"""`habitus apply`: the user's own file becomes the agent, and can be given back as it was."""

import json
import os
import shutil
import tomllib
import warnings
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import habitus
from habitus_frameworks import apply
from habitus_runtime import Persona

RELEASED = Path(__file__).with_name("data") / "released"
FRONT = "---\nname: ada\ndescription: Reviews.\n---\n"
ADA = f"{FRONT}\nRead the diff.\n"
CREW = "ada:\n  role: R\n  goal: G\n  backstory: {}\nbob:\n  role: R\n  goal: G\n  backstory: B\n"
CODEX = 'name = "ada"\ndeveloper_instructions = {}\n\n[mcp_servers.a]\nurl = "u"\n'
FILES = {
    "claude": (".claude/agents/ada.md", ADA),
    "copilot": (".github/agents/ada.agent.md", ADA),
    "gemini": (".gemini/agents/ada.md", ADA),
    "opencode": (".opencode/agents/team/ada.md", "---\nmode: all\n---\nRead the diff.\n"),
    "style": (".claude/output-styles/ada.md", "---\nname: Ada L\n---\n\nRead the diff.\n\n\n"),
    "soul": ("SOUL.md", "Read the diff.\n\n```\nleft open\n"),
    "claude.md": ("CLAUDE.md", "```\n<!-- habitus:begin claude -->\n```\nRead the diff.\n"),
    "empty": ("AGENTS.md", ""),
    "no prose": ("ada.md", FRONT),
    "toml basic": ("ada.toml", CODEX.format('"""\nRead the \\"diff\\".\n"""')),
    "toml literal": ("ada.toml", CODEX.format("'''Read the diff.'''")),
    "toml line": ("ada.toml", CODEX.format("'Read the diff.'  # mine")),
    "toml escapes": ("ada.toml", CODEX.format('"Read the diff.\\n\\u00e9"')),
    "toml joined": ("ada.toml", CODEX.format('"""\nRead the \\\n  diff.\\\n"""')),
    "yaml literal": ("agents.yaml", CREW.format("|+\n    Read the diff.\n\n  # mine")),
    "yaml folded": ("agents.yaml", CREW.format(">  # mine\n      Read the\n      diff.\n")),
    "yaml plain": ("agents.yaml", CREW.format("Read the diff.  # mine")),
    "yaml wrapped": ("agents.yaml", CREW.format("\n    Read the\n    diff.")),
    "yaml quoted": ("agents.yaml", CREW.format("'Read the diff''s {topic}.'")),
    "yaml null": ("agents.yaml", CREW.format("")),
    "yaml last": (
        "agents.yaml",
        "ada:\n  role: R\n  goal: G\n  backstory: >-\n    Read the diff.\n",
    ),
    "yaml braces": ("agents.yaml", "ada: {backstory: Read the diff., role: R, goal: G}\n"),
    "json": ("agents/ada.json", '{"role": "R", "goal": "G", "backstory": "Read the diff.\\n"}\n'),
    "jsonc": (
        "agents/ada.jsonc",
        '// "backstory": ""\n{"role": "R", "goal": "G", "backstory": "B",}',
    ),
}
SAVED = {
    "lf": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "unended": lambda text: text.rstrip("\n"),
}
each_file = pytest.mark.parametrize("kind", FILES)
each_syntax = pytest.mark.parametrize("kind", ["claude", "toml line", "yaml folded", "json"])


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save_file(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())
        return Path(name)

    return save_file


def terms_of(source):
    return [s.term.id for s in habitus.resolve(habitus.load(source)[0]).shares(stated=True)]


def edit(file, old, new):
    assert old.encode() in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode(), 1))


@each_file
@pytest.mark.parametrize("saved", SAVED)
def test_a_file_holds_its_terms_and_comes_back_as_it_was(save, kind, saved):
    name, text = FILES[kind]
    file = save(name, text := SAVED[saved](text))
    assert apply(file, "thorough", "blunt")[0].action == "added"
    assert terms_of(file) == ["voice:forthright", "conduct:thorough"]
    once = file.read_bytes()
    assert {c.action for c in (*apply(file, "thorough", "blunt"), *apply(file))} == {"unchanged"}
    assert file.read_bytes() == once
    assert apply(file, "ISTJ", "teaches", emphasis="teaches")[0].action == "changed"
    assert terms_of(file) == ["mbti:istj", "conduct:teaches"]
    assert (
        saved != "windows"
        or kind == "empty"
        or b"\n" not in file.read_bytes().replace(b"\r\n", b"")
    )
    assert apply(file, remove=True)[0].action == "removed"
    assert file.read_bytes() == text.encode()


PROSE = st.lists(
    st.sampled_from(
        ["# Title", "```", "---", "", "  x ", "a: b # c", "'''", '"""', "\\", "é {text}"]
    )
).map("\n".join)


@settings(max_examples=80)
@given(
    prose=PROSE,
    style=st.sampled_from([None, "'", '"', "|", ">", "braces", "toml", "json", "markdown"]),
    saved=st.sampled_from(list(SAVED)),
)
def test_any_prose_in_any_spelling_comes_back(save, prose, style, saved):
    entry = {"role": "R", "goal": "G", "backstory": prose}
    name, text = {
        "markdown": ("ada.md", FRONT + prose),
        "toml": ("ada.toml", CODEX.format(json.dumps(prose))),
        "json": ("agents/ada.json", json.dumps(entry, indent=2)),
        "braces": ("agents.yaml", yaml.dump({"ada": entry}, default_flow_style=True)),
    }.get(style) or ("agents.yaml", yaml.dump({"ada": entry}, default_style=style, width=30))
    file = save(name, text := SAVED[saved](text))
    apply(file, "terse")
    [agent] = habitus.load(file)
    assert ((agent.briefing or "").split(), terms_of(file)) == (prose.split(), ["voice:terse"])
    apply(file, remove=True)
    assert file.read_bytes() == text.encode()


@pytest.mark.parametrize("kind", ["claude", "toml basic", "toml line", "yaml plain", "yaml folded"])
def test_edits_outside_the_block_outlast_it(save, kind):
    name, text = FILES[kind]
    apply(file := save(name, text), "terse")
    edit(file, "Read the", "Study the")
    apply(file, remove=True)
    assert file.read_text() == text.replace("Read the", "Study the")


@pytest.mark.parametrize("text", [ADA, ADA.rstrip()])
def test_text_that_is_appended_after_the_block_stays(save, text):
    apply(file := save("ada.md", text), "terse")
    file.write_text(file.read_text() + "More.\n")
    apply(file, "warm")
    apply(file, remove=True)
    assert file.read_text() == f"{text}More.\n"


def test_a_block_is_updated_where_it_stands(save):
    apply(file := save("AGENTS.md", ""), "terse")
    file.write_text(file.read_text() + "\nMine.\n")
    apply(file, "warm")
    assert file.read_text().endswith("<!-- habitus:end agents -->\n\nMine.\n")


def test_the_tools_own_parsers_find_the_block_and_no_note_in_the_prompt(save):
    apply(crew := save(*FILES["yaml plain"]), "terse")
    apply(codex := save(*FILES["toml line"]), "terse")
    for prose in (
        yaml.safe_load(crew.read_text())["ada"]["backstory"],
        tomllib.loads(codex.read_text())["developer_instructions"],
    ):
        assert prose.startswith("Read the diff.\n\n<!-- habitus:begin ada -->")
        assert "\n**Terse:**" in prose
        assert "Before" not in prose


def test_the_command_says_what_changed(run, save):
    file = save("ada.md", ADA)
    said = [
        run("apply", file, *words).stdout.removeprefix("ada.md: ").strip()
        for words in (
            ["thorough,terse"],
            [],
            ["thorough", "warm", "--detail", "standard"],
            ["--emphasize", "warm"],
            ["warm"],
            ["--remove"],
            [],
        )
    ]
    assert said == [
        "added thorough and terse",
        "up to date, with thorough and terse",
        "added warm and standard detail; dropped terse",
        "added emphasis on warm",
        "dropped thorough, emphasis on warm and standard detail",
        "removed warm",
        "no terms on record",
    ]


def test_an_id_picks_one_agent_of_a_crew(run, save):
    file = save(*FILES["yaml plain"])
    assert run("apply", f"{file}#bob", "terse").stdout == "agents.yaml#bob: added terse\n"
    assert (terms_of(f"{file}#ada"), terms_of(f"{file}#bob")) == ([], ["voice:terse"])
    assert "Did you mean 'bob'?" in run("apply", f"{file}#bop", "terse").stderr


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        (ADA, ["tersee"], "Did you mean 'voice:terse'?"),
        (ADA, ["terse", "--emphasize", "warm"], "not a term of this agent"),
        (ADA, ["terse", "expansive", "--strict"], "opposites"),
        ("---\nname: [a\n---\n", ["terse"], "not valid YAML"),
        (f"{ADA}<!-- habitus:begin ada -->\n", ["terse"], "ada.md:7: expected"),
    ],
)
def test_a_fault_leaves_the_file_alone(run, save, text, words, message):
    result = run("apply", file := save("ada.md", text), *words)
    assert (result.exit_code, message in result.stderr, file.read_text()) == (1, True, text)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("ada.yaml", "name: Ada\n", "If it is a descriptor"),
        ("ada.py", "print()\n", "no agent file"),
        ("agents.yaml", "ada: {role: R, goal: G}\n", "Give it a text of its own"),
        ("agents.yaml", CREW.format("&b B").replace(": B", ": *b"), "no anchor or alias"),
    ],
)
def test_a_file_that_can_hold_no_block_is_refused(run, save, name, text, message):
    result = run("apply", file := save(name, text), "terse")
    assert (result.exit_code, message in result.stderr, file.read_text()) == (1, True, text)


@each_syntax
@pytest.mark.parametrize("words", [[], ["warm"], ["--remove"], ["--check"]])
def test_a_line_typed_in_the_block_is_never_lost(run, save, kind, words):
    apply(file := save(*FILES[kind]), "terse")
    edit(file, "**Terse:**", "Never push. **Terse:**")
    before = file.read_text()
    line = before[: before.index("Never push")].count("\n") + 1
    result = run("apply", file, *words)
    assert (result.exit_code, file.read_text()) == (1, before)
    assert result.stderr.startswith(f"{file}:{line}: a line was typed inside the block")
    assert "Never push" in result.stderr
    assert "Move it above the block" in result.stderr
    assert "edited by hand" in run("explain", file).stderr


def test_a_formatters_changes_are_no_edit_and_a_deleted_line_comes_back(save):
    apply(file := save("ada.md", ADA), "terse")
    edit(file, "**Terse:** Use", "__Terse:__\nUse")
    assert apply(file)[0].action == "unchanged"
    edit(file, "## Tone of Voice\n", "")
    with pytest.warns(habitus.HabitusWarning, match="a copy of the file"):
        assert (apply(file)[0].action, "## Tone of Voice" in file.read_text()) == ("updated", True)


BRAND = "uri: urn:x:brand\nchannel: style\nterms: [{{value: {}, behavior: '{}'}}]\n"


def test_a_vocabulary_file_is_found_again_and_its_changes_make_the_block_stale(run, save, tmp_path):
    brand = save("words/my brand.yaml", BRAND.format("ours", "Say hello."))
    file = save("docs/CLAUDE.md", "Mine.\n")
    assert run("apply", file, "ours", "--vocabulary", brand).exit_code == 0
    assert "--vocabulary ../words/my%20brand.yaml`" in file.read_text()
    os.chdir("docs")
    assert terms_of("CLAUDE.md") == ["brand:ours"]
    assert "Say hello." in habitus.render(*habitus.load("CLAUDE.md"))
    assert run("team", "CLAUDE.md", "warm").exit_code == 0
    os.chdir(tmp_path)
    assert run("apply", ".", "--check").stdout == "1 block is up to date\n"
    edit(brand, "hello", "goodbye")
    before, result = file.read_text(), run("apply", ".", "--check")
    assert (result.exit_code, file.read_text()) == (1, before)
    assert f"Run: habitus apply {file}" in result.stderr
    assert run("apply", ".", "--format", "json").json()[0]["action"] == "updated"
    assert ("goodbye" in file.read_text(), run("apply", ".", "--check").exit_code) == (True, 0)
    brand.unlink()
    assert run("apply", ".").stderr.startswith(f"{file}:3: ")
    assert (run("apply", file, "--remove").exit_code, file.read_text()) == (0, "Mine.\n")


def test_a_word_keeps_its_meaning_when_another_vocabulary_takes_it(run, save):
    apply(file := save("ada.md", ADA), "thorough")
    rival = save("brand.yaml", BRAND.format("thorough", "Other."))
    assert run("apply", file, "--check", "--vocabulary", rival).exit_code == 0


@pytest.mark.parametrize("kind", ["gemini", "yaml plain"])
def test_a_terms_text_is_never_taken_for_an_input(save, kind):
    catalog = habitus.Catalog(vocabularies=[save("brand.yaml", BRAND.format("ours", "Say ${A}."))])
    apply(file := save(*FILES[kind]), "ours", catalog=catalog)
    assert "Say ${ A }." in file.read_text()


def test_one_bad_file_in_a_folder_holds_up_no_other(run, save):
    save(".claude/agents/bad.md", "---\nname: [a\n---\n")
    file = save(".claude/agents/good.md", ADA)
    save("README.md", "Ours.\n")
    result = run("apply", ".", "terse")
    assert (result.exit_code, result.stdout) == (1, f"{file}: added terse\n")
    assert run("apply", ".", "--check").exit_code == 0


def test_a_line_that_asks_for_the_opposite_is_quoted(run, save):
    file = save(
        "ada.md",
        f"{ADA}Always be diplomatic and tactful.\nNever be verbose.\nYou know it in depth.\n",
    )
    result = run("apply", file, "forthright", "terse")
    [warning] = result.stderr.splitlines()
    assert warning.startswith("ada.md:7: warning: ")
    assert '"Always be diplomatic and tactful."' in warning


def test_every_command_sees_the_terms(run, save, tmp_path):
    old, new = save("old/ada.md", ADA), save("new/ada.md", ADA)
    apply(old, "ISTJ"), apply(new, "ENTJ", "thorough")
    assert run("explain", new, "--format", "json").json()["axes"]
    assert run("diff", old, new, "--check").exit_code == 1
    assert run("check", new, "--strict").exit_code == 0
    assert "mbti:entj" in run("import", new, "--strict").stdout
    assert run("render", new).stdout.count("**Thorough:**") == 1
    env = {"HABITUS_REGISTRY": str(tmp_path / "agents.db")}
    assert run("agents", "add", new, env=env).exit_code == 0
    assert "**Thorough:**" in run("agents", "render", "ada", env=env).stdout


def test_a_persona_has_the_prompt_that_the_file_ships(save):
    apply(file := save("ada.md", ADA), "terse", "ISTJ")
    persona = Persona(file)
    assert persona.instructions == file.read_text().removeprefix(FRONT).strip()
    assert "few words" in persona.reminder
    assert "**Warm:**" in Persona([file, "warm"]).instructions
    apply(crew := save(*FILES["yaml plain"]), "terse")
    backstory = yaml.safe_load(crew.read_text())["ada"]["backstory"]
    assert (
        Persona(f"{crew}#ada").instructions == f"You are R. {backstory}\nYour personal goal is: G"
    )


@pytest.mark.parametrize(
    ("kind", "format"),
    [
        ("claude", "claude-agent"),
        ("toml line", "codex-agent"),
        ("yaml last", "crewai"),
        ("claude.md", "agents-md"),
    ],
)
@pytest.mark.parametrize("words", [["--check", "--strict"], [], ["warm"], ["warm", "--force"]])
def test_render_leaves_an_applied_block_alone(run, save, kind, format, words):
    apply(file := save(*FILES[kind]), "terse")
    before = file.read_text()
    result = run("render", file, "--format", format, "--out", file, *words)
    assert (result.exit_code, file.read_text()) == (0, before)
    assert f"use: habitus apply {file}" in result.stderr


def test_render_says_when_it_takes_a_block_out_and_keeps_a_copy(run, save):
    file, out = save("agents/ada.md", ADA), ("--format", "claude-agent", "--out", "agents")
    run("render", file, "terse", *out)
    edit(file, "**Terse:**", "Never push.\n**Terse:**")
    assert "its block would be taken out" in run("render", "agents", *out, "--check").stderr
    said = run("render", "agents", *out).stderr
    assert (f"took the block out of {file}" in said, file.read_text()) == (True, ADA)
    [copy] = Path(said.split(" is in ")[1].strip()).iterdir()
    assert "Never push." in copy.read_text()


def test_a_block_with_no_terms_on_record_says_to_run_apply(run, save):
    file = save("ada.md", ADA)
    run("render", file, "terse", "--format", "claude-agent", "--out", file)
    for command in ("explain", "check", "apply"):
        result = run(command, file, "--strict")
        assert (result.exit_code, "habitus apply ada.md TERMS" in result.stderr) == (0, True)
    assert "replaced the old block with warm" in run("apply", file, "warm").stdout
    assert (file.read_text().count("habitus:begin"), terms_of(file)) == (1, ["voice:warm"])


def test_a_released_block_is_replaced_with_a_copy_kept(save):
    file = Path(shutil.copy(RELEASED / "agents-md.md", "AGENTS.md"))
    before = file.read_text()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        apply(file, "terse")
    lost, copied = (each.message.problem.message for each in caught)
    assert ("no term brings back" in lost, Path(copied.split(" is at ")[1]).read_text()) == (
        True,
        before,
    )
    assert terms_of(file) == ["voice:terse"]


def test_a_write_keeps_links_and_the_owner_and_clears_a_killed_runs_draft(save):
    file, alone = save("a/AGENTS.md", "Mine.\n"), save("a/SOUL.md", "Mine.\n")
    os.link(file, "a/CLAUDE.md")
    owner = (1234, 1234) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown(alone, *owner)
    save("a/.habitus-0123456789abcdef.tmp", "half")
    apply(file, "terse"), apply(alone, "terse")
    assert terms_of("a/CLAUDE.md") == ["voice:terse"]
    assert apply("a/CLAUDE.md")[0].action == "unchanged"
    assert (alone.stat().st_uid, alone.stat().st_gid) == owner
    assert sorted(os.listdir("a")) == ["AGENTS.md", "CLAUDE.md", "SOUL.md"]


def test_plain_markdown_in_a_folder_is_named_as_passed_over(run, save):
    save(".claude/agents/ada.md", ADA), save(".claude/agents/plain.md", "Mine.\n")
    result = run("apply", ".claude/agents", "terse", "--strict")
    assert (result.exit_code, "plain.md: note: passed over" in result.stderr) == (0, True)


def test_a_file_that_follows_a_descriptor_is_a_warning(run, save):
    run("render", save("ada.yaml", "name: Ada"), "--format", "claude-agent", "--out", "out")
    assert "rendered from a descriptor" in run("apply", "out/ada.md", "terse").stderr


def test_an_edit_made_of_the_blocks_own_words_is_kept_in_a_copy(run, save):
    apply(file := save("ada.md", ADA), "thorough")
    edit(file, "## Conduct\n", "## Conduct\n- Check your result\n")
    said = run("apply", file, "--remove").stderr
    assert "- Check your result" in Path(said.split(" is at ")[1].strip()).read_text()


@pytest.mark.parametrize("command", [["apply", "--check"], ["apply", "--remove"], ["explain"]])
def test_a_second_applied_block_is_refused_at_its_line(run, save, command):
    apply(first := save("a.md", "A\n"), "warm")
    apply(second := save("b.md", "B\n"), "terse")
    result = run(*command, save("AGENTS.md", first.read_text() + second.read_text()))
    line = first.read_text().count("\n") + 3
    assert result.exit_code == 1
    assert f"AGENTS.md:{line}: this is a second block" in result.stderr


def test_a_file_with_no_block_fails_no_check_whatever_its_encoding(run, save):
    apply(file := save(".claude/agents/ada.md", ADA), "warm")
    file.with_name("zoe.md").write_bytes(f"{FRONT}caf\xe9\n".encode("latin-1"))
    assert run("apply", ".", "--check").exit_code == 0
    file.write_bytes(file.read_bytes() + b"caf\xe9\n")
    assert run("apply", ".", "--check").exit_code == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([".claude#bob", "warm"], "no agent 'bob' was found"),
        ([".claude/agents/ada.md#zoe", "warm"], "The file holds ada."),
        ([".claude/agents/ada.md", "--detail", "standard"], "need terms too"),
    ],
)
def test_a_request_that_reaches_no_agent_is_an_error(run, save, words, message):
    save(".claude/agents/ada.md", ADA)
    result = run("apply", *words)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_render_over_its_own_agent_file_points_to_apply_and_not_to_force(run, save):
    file = save(".claude/agents/ada.md", ADA)
    said = run("render", file.parent, "--out", file.parent, "--check").stderr
    assert (f"habitus apply {file}" in said, "--force" in said) == (True, False)


def test_only_the_entry_of_a_crew_that_follows_a_descriptor_is_a_warning(run, save):
    crew = save("agents.yaml", CREW.format("A"))
    run("render", save("zoe.yaml", "agentId: zoe\n"), "--format", "crewai", "--out", crew)
    assert "no longer follows" in run("apply", f"{crew}#zoe", "warm").stderr
    assert "no longer follows" not in run("apply", f"{crew}#ada", "warm").stderr


def test_a_reminder_does_not_name_an_agent_after_its_file(save):
    apply(file := save("SOUL.md", "You are Molty.\n"), "warm")
    assert Persona(file).reminder == Persona("warm").reminder
