"""Uses from a transcript, and the sentences that an evolution changes."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

import habitus
from habitus import HabitusError
from habitus._cli.app import app


def report(*terms, agent="ada"):
    uses = [{"id": f"u{n}", "turn": n, "term": term, "why": "x"} for n, term in enumerate(terms)]
    return json.dumps({"agentId": agent, "uses": uses, "trend": {}})


@pytest.fixture
def cli(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HABITUS_REGISTRY", str(tmp_path / "r.db"))
    run("agents", "add", "INTP", "shaper", "--name", "Ada")
    return lambda words, *more: run("agents", *words.split(), *more)


def counts(seen):
    return seen.recorded, seen.repeated, seen.passed_over


def test_an_id_counts_once_for_each_agent_even_after_an_evolution(registry, agent):
    registry.add([agent("a", "INTP"), agent("b", "INTP")])
    uses = [("1", "jungian:ne"), ("1", "jungian:ne"), ("\0" * 999, "jungian:ne")]
    assert counts(registry.observe_all("a", uses)) == (2, 1, 0)
    longer = registry.observe_all("a", [*uses, ("3", "jungian:ne")])
    assert (counts(longer), longer.health.uses) == ((1, 3, 0), {"jungian:ne": 3})
    registry.apply("a")
    assert registry.observe_all("a", uses).health.status == "aligned"
    assert counts(registry.observe_all("b", uses)) == (2, 1, 0)


def test_one_log_fed_by_many_at_once_counts_once(registry, agent):
    registry.add(agent("a", "INTP"))
    uses = [(str(n), "jungian:fe") for n in range(600)]
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: registry.observe_all("a", uses).recorded, range(4)))
    assert sorted(seen) == [0, 0, 0, 600]
    assert registry.health("a").uses == {"jungian:fe": 600}


def test_terms_that_cannot_evolve_are_passed_over_and_a_wrong_one_records_nothing(open_at, agent):
    registry = open_at()
    registry.add(agent("a", {"INTP": 0.5, "dominance": 0.5}, roles="shaper"))
    terms = ["belbin:shaper", "disc:dominance", "mbti:intp", "absent:term", "jungian:ti"]
    with pytest.raises(HabitusError, match="jungian:tii"):
        registry.observe_all("a", [("x", "jungian:ne"), ("y", "jungian:tii")])
    seen = registry.observe_all("a", [(term, term) for term in terms])
    assert (counts(seen), seen.health.uses) == ((1, 0, 4), {"jungian:ti": 1})


def test_a_report_comes_from_a_file_or_a_pipe(cli, write):
    text = report("jungian:ne", "belbin:shaper", "jungian:ne")
    first = cli("observe ada --from", write("uses.txt", text)).stdout
    assert first.startswith("ada: drifted\nUses: 2 recorded, 0 recorded before, 1 passed over")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        words = ["agents", "observe", "ada", "--from", "-", "--format", "json"]
        again = json.loads(CliRunner().invoke(app, words, input=text.encode(encoding)).stdout)
        assert [again[key] for key in ("recorded", "repeated", "passedOver")] == [0, 2, 1]
        assert again["uses"] == {"jungian:ne": 2}
    assert "0 recorded" in cli("observe ada --from", write("none.json", report())).stdout


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "nothing to read"),
        ("turn 1: ne", "--format json"),
        ('[{"role": "user"}]', "no 'uses'"),
        (report("jungian:ne", agent="bo"), "uses of 'bo', not of 'ada'"),
        ('{"uses": [{"id": "1", "term": "jungian:ne"},\n{"term": "jungian:ne"}]}', "uses.json:2"),
    ],
)
def test_a_wrong_report_is_explained_and_records_nothing(cli, write, text, told):
    result = cli("observe ada --from", write("uses.json", text))
    assert result.exit_code == 1 and told in result.stderr
    assert cli("health ada --format json").json()["uses"] == {}


@pytest.mark.parametrize("words", ["", "ne --from -", "--from - --times 2"])
def test_observe_takes_a_term_or_a_report(cli, words):
    assert cli(f"observe ada {words}").exit_code == 2


def test_evolve_shows_the_sentences_that_then_change(cli):
    assert cli("evolve ada --format json").json()["sentences"] is None
    cli("observe ada te --times 5")
    before = cli("render ada --format prose").stdout
    sentences = cli("evolve ada --format json").json()["sentences"]
    shown = cli("evolve ada").stdout.splitlines()
    assert cli("render ada --format prose").stdout == before
    assert cli("evolve ada --apply --format json").json()["sentences"] == sentences
    after = cli("render ada --format prose").stdout
    for sign, key, has, lacks in (("-", "removed", before, after), ("+", "added", after, before)):
        whole = [sentence for sentence in sentences[key] if sentence.endswith(".")]
        assert whole and all(s in has and s not in lacks for s in whole)
        assert [line[2:] for line in shown if line.startswith(f"{sign} ")] == sentences[key]


def test_a_preview_is_what_applying_stores(registry, agent, skills):
    registry.add(agent("a", "INTP"))
    registry.observe("a", "ne", times=3)
    preview = registry.preview("a")
    assert habitus.resolve(preview, catalog=skills).traits()["type"] == "ENTP"
    assert registry.get("a").revision == 1
    registry.apply("a")
    assert registry.get("a").descriptor == preview
