import random
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import habitus
from habitus_eval import evaluate, to_markdown
from habitus_eval._statistics import items_needed, paired_interval

FIRST_RELEASE = Path(__file__).with_name("fixtures") / "first-release.json.gz"


@pytest.fixture
def versions(write, responder, use_model):
    """Of 20 tasks, the old agent gets 18 right, the new one 16, and one with no personality 15."""

    def answer(system, user, options):
        right = 18 if "Terse" in system else 16 if "Playful" in system else 15
        return "ok" if int(user) < right else "no"

    use_model(responder(answer))
    text = "agentId: rev\nbriefing: Review code.\ndisposition: {styleProfile: %s}"
    items = write("t.csv", "text,answer\n" + "".join(f"{n},ok\n" for n in range(20)))
    return write("after.yaml", text % "playful"), write("before.yaml", text % "terse"), items


def test_a_drop_from_the_last_version_fails_though_it_beats_no_personality(run, versions):
    new, old, items = versions
    words = ("eval", "run", new, "--items", items, "--max-drop", 0.03)
    assert run(*words).exit_code == 0
    result = run(*words, "--against", old, "--format", "json")
    assert result.exit_code == 1
    assert "tasks right scores 0.1 less than before, over 0.03. Read the items" in result.stderr
    assert "too few items to show a drop of 0.03" in result.stderr
    [change] = result.json()["results"][0]["changes"]
    assert (change["before"], change["after"], change["better"]) == (0.9, 0.8, [])
    assert change["worse"] == ["task-17", "task-18"]
    assert change["difference"]["low"] < change["difference"]["value"] == -0.1


def test_the_summary_names_a_term_that_was_dropped(run, versions):
    new, old, items = versions
    words = ("eval", "run", new, "--items", items, "--format", "markdown", "--against")
    assert "so not tested: terse." in run(*words, old).stdout
    assert "so not tested" not in run(*words, new).stdout


def test_two_saved_reports_give_what_one_run_against_the_old_gives(run, versions, tmp_path):
    new, old, items = versions
    files = [tmp_path / "a.json", tmp_path / "b.json"]
    for agent, file in zip((old, new), files, strict=True):
        run("eval", "run", agent, "--items", items, "-o", file)
    direct = run("eval", "run", new, "--against", old, "--items", items, "--format", "json").json()
    compared = run("eval", "compare", *files, "--format", "json").json()
    assert compared["results"][0]["changes"] == direct["results"][0]["changes"]
    assert run("eval", "compare", *files, "--max-drop", 0.03).exit_code == 1
    assert run("eval", "compare", *files[::-1], "--max-drop", 0).exit_code == 0

    items.write_text("text,answer\n99,ok\n")  # the same id, and another question
    run("eval", "run", new, "--items", items, "-o", files[1])
    assert "share no scored item" in run("eval", "compare", *files).stderr


def test_reports_of_the_first_release_compare_by_their_marks(run):
    data = run("eval", "compare", FIRST_RELEASE, FIRST_RELEASE, "--format", "json").json()
    differences = [c["difference"] for result in data["results"] for c in result["changes"]]
    assert len(differences) == len(data["results"])
    assert all(d["value"] == 0 and d["count"] for d in differences)


def test_a_teams_agents_are_matched_by_id(responder):
    new = [habitus.compose("terse", name=name) for name in "abc"]
    old = [habitus.compose("warm", name="b"), habitus.compose("cool", name="a")]
    with pytest.warns(habitus.HabitusWarning, match="c has no earlier version"):
        report = evaluate(new, responder(lambda *_: "1"), "tasks", against=old)
    before = [result.prompts.get("before") for result in report.results]
    assert before == [habitus.render(old[1]), habitus.render(old[0]), None]


def test_the_summary_has_the_verdict_the_interval_and_the_flips(run, versions, tmp_path):
    new, old, items = versions
    words = ("eval", "run", new, "--against", old, "--items", items, "-o", tmp_path / "s.md")
    assert run(*words).exit_code == 0
    run(*words, "--max-drop", 0.03)
    text = (tmp_path / "s.md").read_text("utf-8")
    assert "### Habitus evaluation: fails `--max-drop 0.03`" in text
    assert "| 20 | 0.90 | 0.80 | -0.10 [-0.24, +0.06] | 2 worse |" in text
    assert "too few items" in text
    assert "task-17" in text
    assert "Review code" not in text


def test_no_text_becomes_markup_in_the_summary(responder, write):
    said = "`` </details><img src=x> | [a](b) ![c](d) @team\n# Big"
    model = responder(lambda system, *_: said if "Terse" in system else "ok")
    new, old = habitus.compose("terse", agent_id=said), habitus.compose("warm")
    items = write("t.yaml", "tasks: [{text: '*Go* `', answer: ok}]")
    text = to_markdown(evaluate(new, model, items=items, against=old), max_drop=0)
    page = MarkdownIt("commonmark").enable("table").render(text)
    assert not {"img", "a", "em", "h1"} & set(re.findall(r"<(\w+)", page))
    assert page.count("</details>") == page.count("<details")
    assert "@team" not in re.sub("<code>.*?</code>", "", page)
    assert "<td>1 worse</td>" in page


@pytest.mark.parametrize("count", [12, 40, 200])
def test_the_paired_interval_holds_the_true_difference_about_95_times_in_100(count):
    chance = random.Random(0)
    runs = (chance.choices([-1, 0, 1], [15, 80, 5], k=count) for _ in range(500))
    held = [low <= -0.1 <= high for _, low, high in map(paired_interval, runs)]
    assert sum(held) / len(held) >= 0.92


@pytest.mark.parametrize("drop", [0.05, 0.1, 0.2])
def test_the_items_that_are_said_to_be_needed_do_show_the_drop(drop):
    def shows(count):
        fell = round(count * drop)
        return paired_interval([-1] * fell + [0] * (count - fell))[2] < 0

    assert shows(items_needed(drop, 0))
    assert not shows(items_needed(drop, 0) // 2)
