import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import habitus
from habitus_eval import Report, Result, check_key, evaluate, to_html
from habitus_eval._report import Measure, Score
from habitus_eval._verdicts import standing

MARKUP = '"><script>document.title="ran"</script><img src=x>'


@pytest.fixture(scope="module")
def browser():
    paths = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if not (path := next(filter(None, paths), None)):
        pytest.skip("these tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def on_a_phone(browser):
    """Show a report at 390 px, with everything unfolded."""
    page = browser.new_page(viewport={"width": 390, "height": 800}, offline=True)

    def show(report):
        page.set_content(to_html(report))
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        return page

    yield show
    page.close()


@pytest.fixture
def items(write):
    return write("i.yaml", "- {facet: SN, text: You are a, options: {S: realist, N: visionary}}")


def test_the_page_opens_with_the_weakest_agent_and_links_to_it(on_a_phone, true_to_type):
    agents = [habitus.compose(name) for name in ("ENTJ", "ESTJ")]
    page = on_a_phone(evaluate(agents, true_to_type, prompt="You are an ENTJ.", split="tuning"))
    rows = page.locator("table").first.locator("tr").all_inner_texts()[1:]
    assert [row.split()[:3] for row in rows] == [["estj", "wrong", "SN,"], ["entj", "good", "EI,"]]
    target = page.locator(page.get_by_role("link", name="estj").get_attribute("href"))
    assert target.locator("h2").inner_text() == "estj"
    assert target.locator(".measure.bad h4").all_inner_texts() == ["SN wrong"]
    assert {"wrong", "persona", "label", "chance"} <= set(page.locator("dt").all_inner_texts())
    sizes = "[...document.querySelectorAll('body *')].map(e => getComputedStyle(e).fontSize)"
    assert min(float(size[:-2]) for size in page.evaluate(sizes)) >= 13


def test_an_answer_shows_its_option_pole_and_mark(on_a_phone, true_to_type, items):
    page = on_a_phone(evaluate(habitus.compose("ENTJ"), true_to_type, items=items))
    persona, _, none = page.locator(".measure li").all_inner_texts()
    assert persona.split()[-4:] == ["visionary", "right", "pole:", "N"]
    assert none.endswith("tie, 0.5")


def test_a_judges_verdict_stands_beside_its_reply(on_a_phone, responder, reader, catalog):
    said = catalog.term("plant").description
    report = evaluate(habitus.compose("shaper"), responder(lambda *_: said), judge_model=reader)
    entry = on_a_phone(report).locator(".measure li").first.inner_text()
    assert " ".join(entry.split()).endswith(f"{said} missed judge: plant")


def test_text_stays_text_and_a_long_word_widens_nothing(on_a_phone, responder, items):
    agent = habitus.compose("ENTJ", agent_id=MARKUP, briefing="w" * 300)
    page = on_a_phone(evaluate(agent, responder(lambda *_: f"A. {MARKUP}"), items=items))
    assert page.locator("script, img").count() == 0
    assert page.get_by_text(f"A. {MARKUP}", exact=True).count() == 6


def test_a_key_check_fits_a_phone(on_a_phone, true_to_type, items):
    assert "sound" in on_a_phone(check_key(true_to_type, items=items)).inner_text("table")


def test_a_report_of_the_first_release_shows_its_scores_and_replies(on_a_phone):
    report = Report.load(Path(__file__).with_name("fixtures") / "first-release.json.gz")
    page = on_a_phone(report)
    assert page.locator("circle").count() == 3 * sum(len(r.measures) for r in report.results)
    assert page.locator("li").count() == sum(len(r.calls) for r in report.results)


@pytest.mark.parametrize(
    ("score", "word"),
    [
        (Score(), "no score"),
        (Score(value=0.2, low=0.1), "wrong"),
        (Score(value=0.4, low=0.3, observed="other"), "wrong"),
        (Score(value=0.35, low=0.1, observed="own"), "near chance"),
        (Score(value=0.5, low=0.2, observed="own"), "unsure"),
        (Score(value=0.8, low=0.5, observed="own"), "good"),
    ],
)
def test_a_score_is_held_against_chance(score, word):
    measure = Measure(name="m", expected="own", chance=0.25, scores={"persona": score})
    assert standing(measure) == word


@pytest.mark.parametrize(("own", "word"), [(0.8, "worse"), (0.9, "slips"), (1, "no cost")])
def test_a_limit_is_held_against_no_personality(own, word):
    scores = {"persona": Score(value=own), "plain": Score(value=0.9)}
    assert standing(Measure(name="m", kind="rule", scores=scores)) == word


def test_the_overview_has_the_lowest_row_its_chance_and_its_facet_in_words():
    def row(name, value, observed):
        scores = {"persona": Score(value=value, observed=observed)}
        return Measure(name=name, expected="own", chance=1 / 9, scores=scores)

    rows = (row("SN", 0.38, "other"), row("EI", 0.12, None))
    result = Result(agent_id="a", judge="drift", evidence="behavior", measures=rows, prompts={})
    overview = to_html(Report(model="m", results=(result,))).partition("</table>")[0]
    assert "EI, 0.12" in overview
    assert "extraversion or introversion; chance 0.11" in overview


def test_a_wrong_task_shows_its_answer_and_a_change_fits_a_phone(on_a_phone, responder, write):
    items = write("t.yaml", "tasks: [{text: 17 × 6?, answer: 102}]")
    model = responder(lambda system, *_: "112" if "ENFP" in system else "102")
    report = evaluate(habitus.compose("ENFP"), model, items=items, against=habitus.compose("ISTJ"))
    page = on_a_phone(report)
    assert "Expected: 102" in page.locator(".measure li").first.inner_text()
    assert "1.00 → 0.00" in page.locator("table").first.inner_text()
