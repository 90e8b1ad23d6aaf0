import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import habitus

FORMAT = ("--format", "crewai")
THEIRS = """\
# The crew
writer:
    role: Writer on {topic}
    goal: Write

ada:   # ours, mostly
    llm: openai/small  # cheap
    role: >
        Old

        role
    tools:
    - search
    backstory: Old

# The end
last: {role: a, goal: b, backstory: c}
"""


def test_braces_that_crewai_would_fill_are_spaced_with_a_warning(awkward):
    with pytest.warns(habitus.HabitusWarning, match=r"\{HOME\}, \{name\} and \{state\}"):
        entry = yaml.safe_load(habitus.render(awkward, "crewai"))["zoe"]
    assert '{"status": "{ state }"}; leave ${ HOME } and {{ name }}.' in entry["backstory"]
    assert entry["role"] == f"{awkward.name} (negotiator)"
    assert entry["goal"] == 'Primary (close): Close: "every" deal'


@given(st.text(st.characters(codec="utf-8", exclude_characters="{"), min_size=1))
def test_any_briefing_arrives_whole(text):
    briefing = f"<{text}>"
    agent = habitus.Descriptor(agent_id="ada", briefing=briefing)
    assert briefing in yaml.safe_load(habitus.render(agent, "crewai"))["ada"]["backstory"]


@pytest.mark.parametrize(
    ("agent_id", "key"), [("code-reviewer", "code_reviewer"), ("7", "agent_7"), ("no", "no")]
)
def test_a_key_can_name_a_python_method(agent_id, key):
    text = habitus.render(habitus.Descriptor(agent_id=agent_id), "crewai")
    assert list(yaml.safe_load(text)) == [key]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_other_keys_agents_and_comments_stay(run, team, tmp_path, newline):
    file = tmp_path / "agents.yaml"
    file.write_text(THEIRS, newline=newline)
    arguments = ("render", team("ada", "bob"), *FORMAT, "--out", tmp_path)
    assert run(*arguments, "--force").exit_code == 0
    text = file.read_text()
    old, new = yaml.safe_load(THEIRS), yaml.safe_load(text)
    fresh = yaml.safe_load(run(*arguments[:-2]).stdout)
    assert new == old | {"ada": old["ada"] | fresh["ada"], "bob": fresh["bob"]}
    assert all(comment in text for comment in ("# The crew", "# ours", "# cheap", "# The end"))
    assert file.read_bytes().count(newline.encode()) == text.count("\n")
    assert run(*arguments, "--check").exit_code == 0


def test_delegation_follows_the_descriptor_and_otherwise_the_user(run, team, tmp_path):
    file = tmp_path / "agents.yaml"

    def export(**disposition):
        run("render", team({"agentId": "ada", "disposition": disposition}), *FORMAT, "-o", file)
        return yaml.safe_load(file.read_text())["ada"].get("allow_delegation")

    assert export(delegation=True) is True
    assert export() is None
    file.write_text(file.read_text() + "  allow_delegation: true\n")
    assert export() is True


@pytest.mark.parametrize(
    "present",
    [
        b"- a list\n",
        b"ada: text\n",
        b"ada: [\n",
        b"ada: &a\n  role: x\nbob: *a\n",
        b"# caf\xe9\n",
    ],
)
def test_a_file_that_cannot_be_updated_safely_is_kept(run, team, tmp_path, present):
    file = tmp_path / "crew.yml"
    file.write_bytes(present)
    result = run("render", team("ada"), *FORMAT, "--out", file)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{file}:")
    assert file.read_bytes() == present


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("style", [">", ">-", "|"])
def test_a_hand_written_entry_gains_only_the_lines_of_a_block(run, tmp_path, style, newline):
    head = f"ada:\n    role: A\n    goal: B\n    backstory: {style}  # mine\n      One \n      {{x}}.\n"
    tail = "\n# Next\nbob: {role: a, goal: b}\n"
    file = tmp_path / "agents.yaml"
    file.write_text(head + tail, newline=newline)
    for term in ("shaper", "plant"):
        assert run("render", f"{file}#ada", term, *FORMAT, "-o", file, "--strict").exit_code == 0
        text = file.read_bytes().decode()
        assert text.startswith(head.replace("\n", newline))
        assert text.endswith(f"<!-- habitus:end ada -->\n{tail}".replace("\n", newline))
    assert ("Plant" in text, "Shaper" in text) == (True, False)
    run("render", file, *FORMAT, "-o", file)
    assert file.read_text() == head + tail


def test_an_entry_in_flow_style_is_updated(run, team, write):
    file = write("agents.yaml", "ada: {role: x, llm: y}  # mine\n")
    assert run("render", team("ada"), *FORMAT, "--out", file).exit_code == 0
    entry = yaml.safe_load(file.read_text())["ada"]
    assert (entry["role"], entry["llm"]) == ("x", "y")
    assert "Briefing of ada" in entry["backstory"]
    assert file.read_text().endswith("  # mine\n")


@pytest.mark.parametrize(
    ("inputs", "written"), [(["a"], "{a} { b }"), ("b", "{ a } {b}"), (True, "{a} {b}")]
)
def test_the_inputs_that_a_descriptor_asks_for_stay_live(run, team, inputs, written):
    agent = {"agentId": "ada", "briefing": "{a} {b}", "frameworks": {"crewai": {"inputs": inputs}}}
    entry = yaml.safe_load(run("render", team(agent), *FORMAT).stdout)["ada"]
    assert written in entry["backstory"]
    assert "inputs" not in entry


def test_a_large_rendered_file_is_updated_like_a_small_one(run, team, tmp_path, unmarked):
    agents = [{"agentId": f"a{n}", "disposition": {"delegation": True}} for n in range(30)]
    run("render", team(*agents), *FORMAT, "-o", tmp_path / "out")
    agents[3]["briefing"] = "New."
    run("render", team(agents[3]), *FORMAT, "-o", tmp_path / "out")
    fresh = run("render", team(*agents), *FORMAT).stdout
    assert unmarked((tmp_path / "out" / "agents.yaml").read_text()) == fresh
