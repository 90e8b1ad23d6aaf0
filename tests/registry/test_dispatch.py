"""Who can do it, then who suits it: both matchers, declining, and files of cases."""

import json
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

import habitus
from habitus import HabitusError, HabitusWarning
from habitus_registry import UnknownAgentError, _encoder, _pools, read_cards, route

DATA = Path(__file__).with_name("data")
ROOT = Path(__file__).parents[2]
TEAM, CASES = DATA / "support-team.yaml", DATA / "support-cases.tsv"
REVIEWERS = ROOT / "addons/review/src/habitus_review/reviewers.yaml"


@pytest.fixture(scope="module")
def model():
    pytest.importorskip("onnxruntime")
    return _encoder.default_encoder()


@pytest.fixture(params=["words", "meaning"])
def match(request):
    if request.param == "meaning":
        request.getfixturevalue("model")
    return request.param


@pytest.fixture(scope="module")
def support():
    return habitus.load(TEAM)


def ranked(agents, words, **asked):
    return [found.agent_id for found in route(agents, words, **asked).matches]


@pytest.mark.parametrize("beside", [[], ["--from", REVIEWERS]], ids=["alone", "with reviewers"])
def test_ordinary_requests_reach_the_right_agent(run, match, beside):
    asked = ["--cases", CASES, "--from", TEAM, *beside, "--match", match, "--format", "json"]
    report = run("route", *asked).json()
    right = [case for case in report["cases"] if case["got"] == case["expected"]]
    assert len(right) >= 12 and len(report["cases"]) == 14
    assert (report["accuracy"], report["declined"]) == (round(len(right) / 14, 6), None)
    assert not {case["got"] for case in report["cases"]} & {a.id for a in habitus.load(REVIEWERS)}


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("I have not received my refund", "billing"),
        ("update the documentation", "writer"),
        ("review my pull request", "security"),
        ("the last invoice is missing", "billing"),
        ("find contradictions", "structural"),
        ("substitutes for missing ingredients", "pantry-agent"),
        ("what replaces buttermilk in pancakes?", "pantry-agent"),
    ],
)
def test_descriptors_cards_and_reviewers_each_keep_their_own_work(support, match, words, first):
    agents = [*support, *habitus.load(REVIEWERS), *read_cards(DATA / "pantry-card.json")]
    assert ranked(agents, words, match=match)[0] == first


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("an adversarial review", "architect"),
        ("a careful code review", "reviewer"),
        ("a stakeholder debrief", "liaison"),
        ("brainstorm, and not too cautious", "scout"),
        ("a bold deployment", "operator"),
    ],
)
def test_the_example_team(match, words, first):
    assert ranked(habitus.load(ROOT / "examples/team.yaml"), words, match=match)[0] == first


@pytest.fixture
def translators(agent):
    work = {"description": "Translates contracts into French."}
    return [
        agent("ada", disposition={"riskAppetite": "bold"}, **work),
        agent("bo", disposition={"riskAppetite": "conservative"}, **work),
        agent("cy", disposition={"riskAppetite": "conservative"}, description="Bakes bread."),
    ]


def test_personality_orders_only_those_who_can(translators, match):
    for words, order in (
        ("translate this contract, and be careful", ["bo", "ada"]),
        ("a bold translation", ["ada", "bo"]),
        ("translate this contract, not too bold", ["bo", "ada"]),
    ):
        assert ranked(translators, words, match=match)[:2] == order
    assert ranked(translators, "translate a contract", prefer="cautious", match=match)[0] == "bo"
    assert ranked(translators, "cautious", match=match) == ["bo", "cy"]


def test_a_negation_never_takes_the_work_from_those_who_can(agent, translators):
    assert ranked(translators[1:], "translate this, but not cautious") == ["bo"]
    agents = [agent("a", "ENTJ", description="Changes your plan."), agent("b", "ISFP")]
    assert ranked(agents, "I do not like my plan") == ["a"]


def test_a_negated_trait_is_not_looked_for_in_descriptions(agent):
    agents = [
        agent("a", disposition={"riskAppetite": "conservative"}, description="A cautious editor."),
        agent("b", disposition={"riskAppetite": "bold"}, description="A quick editor."),
    ]
    assert ranked(agents, "not cautious") == ["b"]
    assert ranked(agents, "an editor who is not cautious") == ["b", "a"]


def test_a_keyword_that_names_work_goes_to_the_agent_who_does_it(agent):
    agents = [agent("thinker", "INTP"), agent("doer", "ESFJ", capabilities="code-review")]
    assert ranked(agents, "a code review") == ["doer"]


def test_reasons_name_the_capability_and_the_words(support):
    [best] = route(support, "Please refund the duplicate charges", limit=1).matches
    assert best.reasons[0].partition(": ")[2] == (
        'its capability refunds has "refund", "duplicate" and "charges"'
    )


def test_meaning_needs_no_shared_word(model, support):
    words = "I want my money back"
    assert ranked(support, words, match="meaning")[0] == "billing" != ranked(support, words)[0]


def test_a_stray_request_is_declined_or_goes_to_the_fallback(support, match):
    asked = {"match": match, "min_score": {"words": 0.3, "meaning": 0.15}[match]}
    stray = "who is the most creative painter of Venice"
    assert ranked(support, stray, match=match)
    declined = route(support, stray, **asked)
    assert declined.declined and declined.matches == () and "least allowed" in declined.message
    [taken] = route(support, stray, fallback="support", **asked).matches
    assert (taken.agent_id, taken.score) == ("support", 0) and "fallback" in taken.reasons[0]
    wanted = route(support, "correct the VAT on my invoice", fallback="support", **asked)
    assert (wanted.declined, wanted.matches[0].agent_id) == (False, "billing")


def test_the_fallback_must_exist_and_ends_with_status_0(run, support):
    with pytest.raises(UnknownAgentError, match="Did you mean 'support'"):
        route(support, "a refund", fallback="suport")
    result = run("route", "knitting", "--from", TEAM, "--fallback", "support", "--strict")
    assert (result.exit_code, result.stdout[:10], result.stderr) == (0, "1. support", "")


REQUESTS = [
    {"words": "refund my invoice, carefully"},
    {"words": "roll back the deploy", "where": "type=ESTP"},
    {"words": "a review", "capability": "document-review", "prefer": "cautious"},
    {"words": "an adversarial review"},
    {"words": "bold"},
    {"words": "shaper"},
    {"words": "not cautious"},
    {"words": "knitting", "fallback": "support"},
    {"words": "a refund", "capability": "knitting"},
    {"words": "write the api", "min_score": 0.5},
]


@pytest.mark.parametrize("sample", [2, 50])
def test_the_index_ranks_as_files_do(registry, support, skills, monkeypatch, sample):
    monkeypatch.setattr(_pools, "SAMPLE", sample)
    registry.add(support)
    for asked in REQUESTS:
        assert registry.route(**asked) == route(support, catalog=skills, **asked), asked


def test_the_index_follows_an_edit_and_reads_only_those_who_match(registry, agent, monkeypatch):
    registry.add([agent(f"a{n:03}", description="Bakes bread.") for n in range(200)])
    registry.add(agent("a150", description="Mends bicycles."))
    read = []
    real = _pools.read_stored
    monkeypatch.setattr(_pools, "read_stored", lambda *given: read.append(given) or real(*given))
    assert [m.agent_id for m in registry.route("mend my bicycle").matches] == ["a150"]
    assert len(read) == _pools.SAMPLE + 1
    registry.remove("a150")
    assert registry.route("mend my bicycle").matches == ()


def test_vectors_are_cached_by_content(model, support, monkeypatch, tmp_path):
    monkeypatch.setenv("HABITUS_CACHE", str(tmp_path))
    first = route(support, "my money back", match="meaning")
    encoded, encode = [], model.encode
    monkeypatch.setattr(model, "encode", lambda texts: encoded.extend(texts) or encode(texts))
    assert route(support, "my money back", match="meaning") == first
    route([attrs.evolve(support[0], description="Sings."), *support[1:]], "song", match="meaning")
    assert encoded[0::2] == ["my money back", "song"] and encoded[1].endswith("Sings.")
    (tmp_path / "vectors-1.db").write_text("damaged " * 100)
    with pytest.warns(HabitusWarning, match="can't keep the agents' vectors"):
        assert ranked(support, "my money back", match="meaning")[0] == "billing"


def test_the_model_may_be_a_folder_and_a_bad_one_is_explained(
    model, support, monkeypatch, tmp_path
):
    monkeypatch.setenv(_encoder.VARIABLE, str(tmp_path))
    with pytest.raises(HabitusError, match=r"has no onnx/model\.onnx"):
        route(support, "my money back", match="meaning")
    (tmp_path / "onnx").mkdir()
    for name in _encoder._FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(HabitusError, match="no usable sentence-embedding model"):
        route(support, "my money back", match="meaning")
    for name in _encoder._FILES:
        (tmp_path / name).unlink()
        (tmp_path / name).symlink_to(_encoder._file(_encoder.MODEL, name))
    assert ranked(support, "my money back \udc80", match="meaning")[0] == "billing"


def test_words_need_no_model_and_meaning_names_its_extra():
    code = (
        "import sys, habitus, habitus_registry as r; sys.modules['onnxruntime'] = None;"
        f"team = habitus.load({str(TEAM)!r}); print(r.route(team, 'refund').matches[0].agent_id);"
        "assert not {'torch', 'huggingface_hub'} & sys.modules.keys();"
        "r.route(team, 'refund', match='meaning')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "billing\n" and 'pip install "habitus[meaning]"' in done.stderr


@pytest.mark.parametrize(
    "text",
    [
        '```csv\nrequest,expected\n"Refund, ""now""",billing\nknitting,\nmy password,writer\n```',
        '\ufeffMy cases\r\n\r\nExpected;Request\r\nBilling;"Refund, ""now"""\r\n;knitting\r\n;\r\n'
        "writer;my password",
        'request\texpected\tnote\nRefund, "now"\tbilling\tx\nknitting\nmy password \t writer\n',
    ],
)
def test_cases_are_read_as_people_save_them(run, tmp_path, text):
    (path := tmp_path / "cases.csv").write_bytes(text.encode())
    assert run("route", "--cases", path, "--from", TEAM, "--format", "json").json() == {
        "accuracy": 0.5,
        "declined": 1,
        "cases": [
            {"request": 'Refund, "now"', "expected": "billing", "got": "billing"},
            {"request": "knitting", "expected": None, "got": None},
            {"request": "my password", "expected": "writer", "got": "support"},
        ],
    }


def test_cases_show_only_the_misses_and_count_the_fallback_as_declining(run, write, tmp_path):
    path = write("c.tsv", 'request\texpected\n"VAT" is wrong\tbilling\nknit\t\nmy login\twriter\n')
    store = ["--registry", tmp_path / "r.db"]
    run("agents", "add", TEAM, *store)
    shown = run("route", "--cases", path, "--fallback", "sre", *store).stdout
    assert "my login" in shown and "VAT" not in shown and "knit" not in shown
    assert shown.endswith("Right agent: 1 of 2 (0.50)\nStray requests declined: 1 of 1 (1.00)\n")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("text,agent\na,billing", ":1: found no header"),
        ("request,expected\n", "no cases"),
        ("request,expected\na,biling", ":2: no agent 'biling'. Did you mean 'billing'"),
        ("request,expected\nyes, please,billing", ":2: the row has more cells"),
        ("request,expected\n,billing", ":2: the request is empty"),
        ('request,expected\na,sre\n"b,sre\nc,sre', ":3: unexpected end of data"),
    ],
)
def test_a_bad_file_of_cases_is_explained(run, write, text, told):
    result = run("route", "--cases", write("cases.csv", text), "--from", TEAM)
    assert (result.exit_code, result.stdout) == (1, "") and told in result.stderr


def test_examples_and_tones_survive_a_card(agent, write):
    stated = agent(
        "a",
        disposition={"styleProfile": {"warm": 0.75, "terse": 0.25}},
        capabilities={"name": "swap", "examples": ["What replaces buttermilk?"]},
    )
    card = json.loads(habitus.render(stated, "a2a", url="https://a.example"))
    [back] = read_cards(write("card.json", json.dumps(card)))
    assert back.capabilities == stated.capabilities
    assert habitus.resolve(back).styles == habitus.resolve(stated).styles != ()


def test_tones_are_stored_found_routed_and_kept_through_an_evolution(url, open_at, agent):
    registry = open_at(url, catalog=habitus.Catalog())
    work = {"description": "Answers letters."}
    tones = {"a": "cool", "b": ["warm", "terse"], "c": []}
    registry.add([agent(n, "INTP", {"styleProfile": t}, **work) for n, t in tones.items()])
    registry.observe("b", "ne", times=3)
    registry.apply("b")
    assert set(registry.get("b").to_dict()["styles"]) == {"voice:warm", "voice:terse"}
    for where in ("style=warm", "style=concise", "voice:terse>=0.5", "warm>0"):
        assert [record.agent_id for record in registry.find(where=where)] == ["b"]
    assert [record.agent_id for record in registry.find(where="style!=warm")] == ["a", "c"]
    for asked in ({"words": "friendly"}, {"prefer": "terse"}, {"words": "a concise letter"}):
        assert registry.route(**asked).matches[0].agent_id == "b"
    assert "b" not in [found.agent_id for found in registry.route("not terse").matches]


@pytest.mark.parametrize(
    "asked",
    [
        {"words": None},
        {"words": 5},
        {"limit": "3"},
        {"match": "magic"},
        {"min_score": float("nan")},
        {"min_score": "1"},
        {"prefer": 5},
        {"capability": [None]},
    ],
)
def test_a_wrong_argument_is_a_clear_error(support, asked):
    with pytest.raises(HabitusError):
        route(support, **{"words": "a refund"} | asked)


def test_a_long_text_is_cut_and_a_batch_changes_no_vector(model):
    short, long = "my money back", "refund " * 300
    together = model.encode([short, long, long + "password " * 600])
    assert together[0] == pytest.approx(model.encode([short])[0], abs=1e-5)
    assert together[1] == pytest.approx(together[2], abs=1e-5)
