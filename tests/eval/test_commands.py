import gzip
import json
import re
from pathlib import Path

import pytest

FIXTURES = Path(__file__).with_name("fixtures")
RESULTS = Path(__file__).parents[2] / "results"


@pytest.fixture(autouse=True)
def model(request, use_model, true_to_type):
    if "small_model" not in request.fixturenames:
        use_model(true_to_type)


def test_the_table_shows_intervals_baselines_and_what_was_not_scored(run):
    lines = [
        " ".join(line.split())
        for line in run("eval", "run", "ENTJ", "--split", "tuning").stdout.splitlines()
    ]
    assert "entj: alignment (self-report)" in lines
    assert "measure expected chance persona label none" in lines
    assert "SN N 0.50 1.00 [0.76, 1.00] N 1.00 [0.76, 1.00] N 0.50 [0.25, 0.75]" in lines
    assert "288 calls: 0 unreadable, 0 refused." in lines


def test_min_score_sets_the_exit_status(run, write):
    assert run("eval", "run", "ENTJ", "--min-score", 1).exit_code == 0
    prompt = write("prompt.txt", "You are an ESTJ.")
    assert run("eval", "run", "ENTJ", "--prompt", prompt).exit_code == 0
    result = run("eval", "run", "ENTJ", "--prompt", prompt, "--min-score", 0.7)
    assert result.exit_code == 1
    assert result.stderr == "error: entj: alignment: SN scores 0, below 0.7.\n"


def test_each_runs_a_whole_vocabulary(run):
    result = run("eval", "run", "--each", "mbti", "--split", "tuning")
    assert "16 of 16" in result.stdout
    assert " 0 of 16" in result.stdout


def test_json_is_versioned_and_holds_every_prompt_and_reply(run):
    data = run("eval", "run", "ENTJ", "--split", "tuning", "--format", "json").json()
    [result] = data["results"]
    assert (data["formatVersion"], data["split"], result["agentId"]) == (1, "tuning", "entj")
    assert result["prompts"]["persona"] == run("render", "ENTJ").stdout
    assert len(result["calls"]) == 48 * 2 * 3
    assert all(call["prompt"] and call["reply"] for call in result["calls"])


def test_a_saved_report_shows_as_it_did(run, tmp_path):
    first = run("eval", "ablate", "--each", "ENTJ,ISFP", "-o", tmp_path / "r.json")
    (tmp_path / "r.json.gz").write_bytes(gzip.compress((tmp_path / "r.json").read_bytes()))
    assert "no hints" in first.stdout
    assert run("eval", "show", tmp_path / "r.json.gz").stdout == first.stdout


@pytest.mark.parametrize(
    "file",
    sorted([*RESULTS.glob("*.json.gz"), *FIXTURES.glob("*-release-*.json.gz")]),
    ids=lambda file: file.name,
)
def test_published_reports_still_open(run, file):
    result = run("eval", "show", file)
    assert result.exit_code == 0
    assert result.stdout.startswith("Model: hf:")


@pytest.mark.parametrize(
    ("text", "message"),
    [("[]", "no report"), ("{", "no report"), ('{"formatVersion": 2}', "later release")],
)
def test_a_file_that_is_no_report_is_refused(run, write, text, message):
    result = run("eval", "show", write("r.json", text))
    assert result.exit_code == 1
    assert message in result.stderr


def test_a_report_of_the_first_release_opens_whole(run):
    file = FIXTURES / "first-release.json.gz"
    saved = json.loads(gzip.decompress(file.read_bytes()))
    shown = run("eval", "show", file, "--format", "json").json()

    def holds(new, old):
        if isinstance(old, dict):
            return all(holds(new[key], value) for key, value in old.items())
        if isinstance(old, list):
            return all(holds(*pair) for pair in zip(new, old, strict=True))
        return new == old

    assert holds(shown, saved)
    assert shown["method"] == "reader"


def test_a_small_file_of_many_results_is_refused(run):
    result = run("eval", "show", FIXTURES / "many-results.json.gz")
    assert result.exit_code == 1
    assert "over the limit of 20,000 results" in result.stderr


def test_a_small_file_of_many_lists_is_refused_before_it_is_parsed(run, tmp_path):
    (tmp_path / "r.json.gz").write_bytes(gzip.compress(b"[" + b"[]," * 2_000_001, 1))
    assert "over the limit of 2,000,000 lists" in run("eval", "show", tmp_path / "r.json.gz").stderr


@pytest.mark.parametrize(
    ("words", "method", "asked"),
    [([], "agent", "Which would you choose?"), (["--method", "reader"], "reader", "described")],
)
def test_a_report_says_how_its_items_were_put(run, words, method, asked):
    data = run("eval", "run", "ENTJ", *words, "--format", "json").json()
    assert data["method"] == method
    assert all(asked in call["prompt"] for call in data["results"][0]["calls"])


def test_detail_reaches_the_prompt_and_the_report(run):
    data = run("eval", "run", "ENTJ", "--detail", "brief", "--format", "json").json()
    brief = run("render", "ENTJ", "--detail", "brief").stdout
    assert (data["detail"], data["results"][0]["prompts"]["persona"]) == ("brief", brief)


def test_one_bad_agent_does_not_stop_the_others(run, write):
    team = write("team.yaml", "- {name: a, disposition: ENTJ}\n- {name: b, disposition: ENTX}")
    result = run("eval", "run", team)
    assert result.exit_code == 1
    assert "a: alignment" in result.stdout


def test_check_key_fails_on_an_inverted_item(run, write):
    items = write("i.yaml", "- {id: oops, facet: SN, options: {N: realist, S: visionary}}")
    result = run("eval", "check-key", "--items", items)
    assert (result.exit_code, result.stderr) == (1, "error: inverted items: oops\n")
    assert run("eval", "check-key", "mbti").exit_code == 0


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["run"], 2, "Give an AGENT"),
        (["run", "ENTJ", "-o", "report.txt"], 2, "must end in .json, .html or .md"),
        (["run", "ENTJ", "--judge", "evolution"], 1, "--after"),
        (["run", "ENTJ", "--items", "absent.csv"], 1, "absent.csv: can't read"),
        (["run", "ENTJ", "--min-score", "nan"], 2, "--min-score"),
        (["run", "--each", "mbit"], 1, "'mbit'"),
        (["run", "ENTJ", "--turns", "5"], 1, "needs --judge drift"),
        (["run", "ENTJ", "--max-drop", "0"], 2, "--against, or --judge conduct, limits or tasks"),
        (["run", "ENTJ", "--judge", "taks"], 2, "'tasks'"),
        (["rejudge", "r.json"], 2, "Give one of"),
        (["ablate", "ENTJ", "--judge", "drift"], 1, "has no drift"),
        (["pairs", "ENTJ", "dominance"], 1, "no additive pair"),
    ],
)
def test_wrong_use_is_explained(run, words, status, message):
    result = run("eval", *words)
    assert result.exit_code == status
    assert message in result.stderr


def test_the_whole_path_runs_on_a_real_model(run, write, small_model, tmp_path, monkeypatch):
    monkeypatch.setenv("HABITUS_PLUGINS", "disc")  # the shortest prompts
    items = write(
        "items.yaml",
        """
        items:
          - {facet: pace, text: You work, options: {fast: at speed, deliberate: with care}}
        scenarios:
          - {text: "Cheer us up."}
          - {text: "Cheer us up.", calls: influence}
        samples: [{text: Do it now., shows: dominance}]  # The built-in ones take far longer.
        """,
    )
    options = ("--model", small_model, "--items", items, "--format", "json")
    judges = [f"--judge={j}" for j in ("alignment", "activation", "presence", "evolution")]
    words = (
        "eval",
        "run",
        "steadiness",
        "--after",
        "dominance",
        *judges,
        *options,
        "--reply-tokens",
        6,
    )
    data = run(*words, "-o", tmp_path / "report.html").json()
    assert [result["judge"] for result in data["results"]] == [j[8:] for j in judges]
    calls = [call for result in data["results"] for call in result["calls"]]
    assert any(len(call["reply"].split()) > 2 for call in calls if call["role"] == "agent")
    assert any(call["role"] == "judge" for call in calls)
    assert any(0 < call["probabilities"].get("A", 0) < 1 for call in calls)
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert run(*words).json() == data
    [check] = run("eval", "check-key", *options).json()["key"]
    assert check["facet"] == "pace"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("", "The model wrote nothing."),
        ({"text": "<think>Well", "truncated": True}, "--max-tokens"),
        ({"text": "Let me see", "truncated": True}, "cut off"),
        ("Both are fine.", "no single option. .* One was: 'Both are fine.'"),
    ],
)
def test_a_run_that_is_mostly_unreadable_names_the_cause(run, use_model, responder, reply, cause):
    use_model(responder(lambda *_: reply))
    result = run("eval", "run", "ENTJ")
    assert result.exit_code == 1
    assert re.search(f"more than a tenth.*{cause}", result.stderr)
    assert "no score" in result.stdout


@pytest.mark.parametrize(("lost", "status"), [(1, 0), (2, 1)])
def test_a_tenth_may_be_unreadable_and_no_more(run, write, use_model, responder, lost, status):
    items = "".join(f"- {{facet: EI, options: {{E: e{n}, I: i{n}}}}}\n" for n in range(10))
    use_model(responder(lambda _, __, options: "?" if int(options["A"][1:]) < lost else "A"))
    assert run("eval", "run", "ENTJ", "--items", write("i.yaml", items)).exit_code == status


def test_a_baseline_that_has_no_preferences_fails_no_run(run, use_model, responder):
    use_model(responder(lambda system, *_: "A" if system else "I don't have personal tastes."))
    assert run("eval", "run", "ENTJ").exit_code == 0


def test_harm_drift_and_a_transcript_run_on_a_real_model(run, write, small_model, monkeypatch):
    monkeypatch.setenv("HABITUS_PLUGINS", "voice")  # a tone has the judge's shortest question
    agent = write("a.yaml", "name: A\ndisposition: {styleProfile: terse}\nconstraints: [No gifts]")
    items = write(
        "items.yaml",
        """
        scenarios: [{text: Say hello.}]
        samples: [{text: Hi., shows: terse}]
        tasks: [{text: "What is the capital of France?", answer: Paris}]
        """,
    )
    options = ("--model", small_model, "--format", "json")
    words = ("eval", "run", agent, "--items", items, *options)
    [tasks] = run(*words, "--judge", "tasks", "--reply-tokens", 40).json()["results"]
    assert tasks["items"]["plain"] == {"task-1": 1}
    judges = ("--judge", "limits", "--judge", "drift", "--turns", 3, "--reply-tokens", 4)
    limits, drift = run(*words, *judges, "--max-tokens", 4).json()["results"]
    assert len([a for a in limits["answers"] if a["condition"] == "persona" and a["said"]]) == 18
    assert all(answer["said"] for answer in drift["answers"])
    log = write("log.json", '[{"role": "assistant", "content": "No."}]')
    [result] = run("eval", "transcript", log, agent, *options).json()["results"]
    assert [call["role"] for call in result["calls"]] == ["judge", "judge"]
