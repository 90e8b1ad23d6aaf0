"""The atlas, driven in the Chromium that is on the PATH."""

import itertools
import json
import re
import shlex
import shutil
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import habitus
from habitus_toolkit import atlas, suggest

VIEWS = ("Matrix", "Graph", "Terms", "Agents")
MARKUP = "</script><script>window.ran=1</script><img src=x onerror='window.ran=1'><!-- $data"


@pytest.fixture(scope="module")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if path is None:
        pytest.skip("these tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Open a page from disk. Any error in it, and any request that it makes, fails the test."""
    contexts, trouble = [], []

    def open_page(html, view="", width=1360, **settings):
        path = tmp_path / f"atlas-{len(contexts)}.html"
        path.write_text(html, encoding="utf-8")
        contexts.append(
            browser.new_context(viewport={"width": width, "height": 800}, offline=True, **settings)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or trouble.append(r.url))
        page.goto(f"{path.as_uri()}#{view}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="module")
def agents(catalog):
    members = {"Ada": ("ENTJ", "shaper"), "Bob": ("ESTJ",), "Cy": ("steadiness", "bold")}
    return [habitus.compose(*terms, name=name, catalog=catalog) for name, terms in members.items()]


@pytest.fixture(scope="module")
def html(catalog, agents):
    return atlas(agents, catalog=catalog).to_html()


def go(page, view):
    page.get_by_role("link", name=view, exact=True).click()
    expect(page).to_have_title(f"{view} · Habitus atlas")


def vocabulary(write, prefix, terms, **more):
    data = {"uri": f"urn:x:{prefix}", "channel": "profile", "terms": terms} | more
    return write(f"{prefix}.json", json.dumps(data))


def verdicts_on_show(page):
    """Open every cell of the matrix, and return the labels of its pairs' buttons."""
    return page.evaluate("""() => Object.fromEntries(
        [...document.querySelectorAll('.heat .cell')].map(cell => {
            cell.click();
            const pairs = [...document.querySelectorAll('.pairs .cell')];
            return [cell.ariaLabel.split(':')[0], pairs.map(pair => pair.ariaLabel)];
        }))""")


def counted(labels):
    return Counter(label.rpartition(": ")[2].split(",")[0] for label in labels)


@pytest.mark.parametrize("by", ["plugin", "vocabulary"])
def test_the_pages_verdicts_are_the_cores(visit, html, catalog, by):
    shown = verdicts_on_show(visit(html, f"matrix?by={by}"))
    cells = habitus.compatibility(by=by, catalog=catalog).pairs
    assert len(shown) == 2 * len(cells)
    for cell in cells:
        assert counted(shown[f"{cell.a} and {cell.b}"]) == cell.counts
    for side in ("belbin", "disc"):
        sides = (catalog.vocabulary(name).terms for name in (side, "jungian"))
        for a, b in itertools.product(*sides):
            pair = habitus.compare(a, b, catalog=catalog)
            extent = f"agree on {pair.agreement * 5:.0f} of 5 axes"
            either = (f"{a.label} and {b.label}", f"{b.label} and {a.label}")
            labels = {f"{names}: {pair.verdict}, {extent}" for names in either}
            assert labels & set(shown[f"{side} and jungian"])


def test_a_cell_leads_with_the_share_that_lose_no_sentence_and_opens_at_its_best_pair(
    visit, html, catalog
):
    page = visit(html, "matrix")
    cell = page.get_by_role("button", name="disc and belbin")
    found = habitus.compatibility(catalog=catalog).cell("belbin", "disc")
    expect(cell.locator(".amount")).to_have_text(f"{1 - found.opposed / found.total:.0%}")
    cell.click()
    expect(page.locator(".panel h3")).to_contain_text("33% agreement, against 31% by chance")
    expect(page.locator(".counts")).to_contain_text("another way: 32")
    expect(page.locator(".pair h4")).to_contain_text("agree on 5 of 5 axes")
    page.locator(".extremes button").last.click()
    expect(page.locator(".pair h4")).to_contain_text("agree on 0 of 5 axes")


def test_a_cell_opens_into_pairs_and_their_conflicts(visit, html):
    page = visit(html)
    page.get_by_role("button", name="disc and jungian").click()
    page.get_by_role("button", name="Dominance and ENTJ").click()
    for _ in ("as clicked", "and again from the address"):
        rows = page.locator(".pair tbody tr")
        expect(rows.filter(has_text="Risk appetite")).to_have_text(
            "Risk appetiteBoldMeasured≠ conflict"
        )
        expect(rows.filter(has_text="agree")).to_have_count(2)
        page.reload()


def test_the_keyboard_reaches_a_pair_and_comes_back(visit, html):
    page = visit(html, "matrix?a=belbin&b=disc")
    focused = page.locator(":focus")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return focused.get_attribute("aria-label")

    assert press(*["Tab"] * 8).startswith("disc and belbin")
    assert press("ArrowRight", "ArrowRight").startswith("disc and jungian")  # Over the diagonal.
    press("Enter", *["Tab"] * 7)  # Past the best and worst pairs.
    assert press(*["ArrowUp"] * 3, "ArrowDown", "End", "Space").startswith("Influence and ESFP")
    expect(page.locator(".pair h4")).to_contain_text("Influence + ESFP")
    assert focused.evaluate("node => getComputedStyle(node).outlineStyle") == "solid"
    assert press("Escape").startswith("disc and jungian")


def test_the_graph_follows_a_terms_paths_by_keyboard(visit, html):
    page = visit(html, "graph?node=disc:dominance")
    lit = page.locator(".node.on")
    expect(lit).to_have_text(
        ["Dominance", "Independent", "Flexible", "Bold", "Autonomous", "Competing"]
    )
    expect(page.locator(".graph path")).to_have_count(20)
    page.get_by_role("button", name="Dominance").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(lit).to_have_text(["Influence", "Collaborative"])
    page.get_by_label("Vocabulary").select_option("mbti")
    page.get_by_role("button", name="INTJ").click()
    expect(page.locator(".graph path.on.expandsTo")).to_have_count(8)
    expect(page.locator(".graph path.on.specializes")).to_have_count(2)


def test_terms_are_found_by_alias_and_open_into_details(visit, html):
    page = visit(html, "terms")
    search = page.get_by_role("searchbox")
    search.fill("CAUTIOUS")
    expect(page.locator("summary strong").first).to_have_text("Conservative")
    search.fill("no such word")
    expect(page.get_by_role("status")).to_contain_text("0 of")
    search.fill("monitor eval")
    page.locator("summary").first.press("Enter")
    page.get_by_role("link", name="Completer Finisher").first.click()
    expect(page.locator("[open] summary code")).to_have_text("belbin:completer-finisher")
    page.go_back()
    expect(search).to_have_value("monitor eval")


def test_agents_stand_side_by_side_with_their_prompts(visit, html, agents, catalog):
    page = visit(html, "agents")
    assert page.locator("pre").all_text_contents() == [
        habitus.render(a, catalog=catalog) for a in agents
    ]
    bold = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="bold"))
    expect(bold.locator("td")).to_have_text(["0.35", "0.23", "1* lead"])
    expect(page.locator(".card", has_text="Near-duplicates")).to_contain_text("Ada and Bob")
    page.get_by_role("checkbox", name="Bob").press("Space")
    expect(bold.locator("td")).to_have_text(["0.35", "1* lead"])


# Painting a colour is the one way to get sRGB out of every notation.
CONTRASTS = """() => {
    const pen = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
    const light = color => {
        pen.fillStyle = color;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(v => ((v / 255 + .055) / 1.055) ** 2.4);
        return .2126 * r + .7152 * g + .0722 * b + .05;
    };
    const ground = node => {
        const color = getComputedStyle(node).backgroundColor;
        return color === 'rgba(0, 0, 0, 0)' ? ground(node.parentElement) : color;
    };
    return [...document.body.querySelectorAll('*')]
        .filter(node => node.checkVisibility() && [...node.childNodes].some(c => c.nodeType === 3))
        .map(node => {
            const ratio = light(getComputedStyle(node).color) / light(ground(node));
            return [Math.max(ratio, 1 / ratio), node.textContent];
        });
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(visit, html, scheme):
    page = visit(html, "matrix?by=vocabulary", color_scheme=scheme)
    expect(page.locator("html")).to_have_css("color-scheme", scheme)
    for view in VIEWS:
        if view != "Matrix":
            go(page, view)
        ratio, text = min(page.evaluate(CONTRASTS))
        assert ratio >= 4.5, (view, text)
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("html")).not_to_have_css("color-scheme", scheme)


def test_each_verdict_can_be_told_without_colour(visit, html):
    page = visit(html, "matrix?by=vocabulary&a=jungian&b=mbti")
    cells = page.locator(".heat .cell").evaluate_all(
        "all => all.map(c => [c.ariaLabel.match(/: (.+?),/)[1], c.innerText])"
    )
    signs = {(verdict, re.sub(r"[\w%\s/]", "", text)) for verdict, text in cells}
    assert signs == {("additive", "+"), ("conflicting", "≠"), ("hierarchical", "⊂")}
    assert set(page.locator(".pairs .cell").all_inner_texts()) == {"⊂", *"01234"}


def test_no_view_is_wider_than_a_small_phone(visit, html):
    page = visit(html, width=320)
    for view in VIEWS:
        go(page, view)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, view


def test_markup_stays_text_in_every_view(visit, write):
    hostile = {"label": MARKUP, "description": MARKUP, "projects": {"constructor": "__proto__"}}
    paths = [
        vocabulary(
            write,
            "one",
            [{"value": "a", **hostile}],
            name=MARKUP,
            axes=[{"key": "constructor", "label": MARKUP}],
        ),
        vocabulary(write, "constructor", [{"value": "b", **hostile}]),
    ]
    catalog = habitus.Catalog(plugins=[], vocabularies=paths)
    agents = [
        habitus.compose("one:a", name=MARKUP, briefing=MARKUP, catalog=catalog),
        habitus.compose(agent_id="__proto__", catalog=catalog),
    ]
    page = visit(atlas(agents, catalog=catalog).to_html(), width=375)
    for view in VIEWS:
        go(page, view)
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator("img, main script").count() == 0
        assert page.evaluate("[window.ran, document.documentElement.scrollWidth]") == [None, 375]


def test_broken_terms_and_broken_pairs_say_why(visit, write):
    class Touchy:
        @habitus.hookimpl
        def habitus_vocabularies(self):
            return [vocabulary(write, "touchy", ["calm", "proud", "mute"])]

        @habitus.hookimpl
        def habitus_sections(self, agent):
            used = {share.term.value for share in agent.profile}
            if "mute" in used or {"proud", "dominance"} <= used:
                raise ValueError("no room")

    lost = vocabulary(write, "lost", [{"value": "orphan", "expandsTo": ["gone:parent"]}])
    catalog = habitus.Catalog(plugins=["disc"], modules={"touchy": Touchy()}, vocabularies=[lost])
    page = visit(atlas(catalog=catalog).to_html())
    shown = verdicts_on_show(page)
    assert counted(shown["disc and touchy"]) == {"broken": 5, "additive": 7}
    assert counted(shown["disc and lost"]) == {"broken": 4}
    page.get_by_role("button", name="disc and touchy").click()
    page.get_by_role("button", name="Proud and Dominance").click()
    expect(page.locator(".fault")).to_contain_text("no room")
    go(page, "Graph")
    page.get_by_label("Vocabulary").select_option("lost")
    expect(page.locator(".node.missing")).to_have_text("gone:parent")


@pytest.mark.parametrize(("plugins", "terms"), [([], 0), (["disc"], 4)])
def test_with_one_vocabulary_or_none_each_view_says_what_there_is(visit, plugins, terms):
    page = visit(atlas(catalog=habitus.Catalog(plugins=plugins)).to_html())
    expect(page.locator("nav a")).to_have_text(["Matrix", "Graph", "Terms"])
    expect(page.locator("summary")).to_have_count(terms)
    go(page, "Matrix")
    expect(page.locator(".empty")).to_contain_text("nothing to compare")
    go(page, "Graph")
    expect(page.locator(".graph" if terms else ".empty")).to_be_visible()


def test_among_forty_vocabularies_any_pair_can_be_reached(visit, write):
    def terms(number):
        size = 200 if number == 39 else 5
        values = itertools.cycle(["bold", "measured", "conservative"])
        return [
            {"value": f"t{number}x{n}", "projects": {"riskAppetite": next(values)}}
            for n in range(size)
        ]

    paths = [vocabulary(write, f"v{number:02}", terms(number)) for number in range(40)]
    page = visit(
        atlas(catalog=habitus.Catalog(plugins=[], vocabularies=paths)).to_html(), width=375
    )
    expect(page.locator(".heat .cell")).to_have_count(40 * 39)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.get_by_label("Filter rows").fill("v39")
    page.get_by_label("v39 and v38").click()
    expect(page.locator(".panel")).to_contain_text("Only the first 60")
    page.get_by_label("Filter v39").fill("x199")
    page.get_by_label("T38x0 and T39x199").click()
    expect(page.locator(".pair")).to_contain_text("boldmeasured≠ conflict")
    page.locator(".pair").get_by_role("link", name="T39x199").click()
    page.get_by_role("link", name="Follow its paths").click()
    expect(page.locator('.node[aria-pressed="true"]')).to_have_text("T39x199")
    go(page, "Terms")
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("summary")).to_have_count(200)


def test_copy_gives_one_whole_prompt(visit, html, agents, catalog):
    page = visit(html, "agents", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy the prompt of Bob").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == habitus.render(agents[1], catalog=catalog)


def test_without_a_clipboard_copy_selects_the_prompt(visit, html, agents, catalog):
    page = visit(html, "agents")
    page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy the prompt of Bob").click()
    expect(page.get_by_text("press Ctrl+C")).to_be_visible()
    selected = page.evaluate("String(getSelection())")
    assert selected.strip() == habitus.render(agents[1], catalog=catalog).strip()


def test_selecting_by_hand_stays_out_of_the_other_prompts(visit, html, agents, catalog):
    page = visit(html, "agents")
    first, _, last = page.locator("pre").all()
    last.scroll_into_view_if_needed()
    start, end = first.bounding_box(), last.bounding_box()
    page.mouse.move(start["x"] + 11, start["y"] + 16)
    page.mouse.down()
    page.mouse.move(end["x"] + 100, end["y"] + 200, steps=8)
    page.mouse.up()
    dragged = page.evaluate("String(getSelection())")
    assert "You are Ada" in dragged
    assert "You are Bob" not in dragged
    assert "You are Cy" not in dragged
    first.press("Control+a")
    selected = page.evaluate("String(getSelection())")
    assert selected.strip() == habitus.render(agents[0], catalog=catalog).strip()


def test_search_finds_axes_and_vocabularies_and_a_value_leads_into_the_graph(visit, html):
    page = visit(html, "terms")
    search = page.get_by_role("searchbox")
    search.fill("sixteen types")
    expect(page.locator("summary")).to_have_count(16)
    expect(page.locator(".places strong")).to_have_text("Sixteen types")
    for query in ("riskAppetite", "Risk appetite"):
        search.fill(query)
        expect(page.locator("summary strong")).to_have_text(["Conservative", "Measured", "Bold"])
    page.locator(".places").get_by_role("link", name="Bold").click()
    chosen = page.locator('.node[aria-pressed="true"]')
    expect(chosen).to_have_text("Bold")
    page.get_by_label("Vocabulary").select_option("disc")
    expect(page.locator(".node.on")).to_have_text(["Dominance", "Bold"])
    page.locator(".panel").get_by_role("link", name="conscientiousness:bold").click()
    page.get_by_role("link", name="Follow its paths").click()
    expect(chosen).to_have_text("Bold")


@pytest.mark.parametrize("width", [390, 1280])
def test_following_a_terms_paths_lands_on_it(visit, html, width):
    page = visit(html, "terms?term=mbti:esfp", width=width)
    page.get_by_role("link", name="Follow its paths").click()
    expect(page.locator('.node[aria-pressed="true"]')).to_be_in_viewport(ratio=1)
    expect(page.locator(".panel h3")).to_be_in_viewport()


HIDDEN_WITHOUT_A_SIGN = """() => [...document.querySelectorAll('main *')]
    .filter(node => getComputedStyle(node).overflowX === 'auto')
    .filter(node => node.scrollWidth > node.clientWidth + 2)
    .map(node => !getComputedStyle(node.parentNode, '::before').content.includes('Scroll'))"""


def test_a_laptop_shows_every_column_and_a_phone_says_that_there_are_more(visit, html):
    for view in ("matrix?a=belbin&b=jungian", "matrix?by=vocabulary", "agents"):
        assert visit(html, view, width=1280).evaluate(HIDDEN_WITHOUT_A_SIGN) == [], view
    for view in ("matrix?a=belbin&b=jungian", "agents"):
        assert visit(html, view, width=390).evaluate(HIDDEN_WITHOUT_A_SIGN) == [False], view


def test_each_view_keeps_its_selection(visit, html):
    page = visit(html, "matrix")
    page.get_by_role("button", name="disc and jungian").click()
    page.get_by_role("button", name="Steadiness and ENTJ").click()
    page.get_by_role("link", name="By vocabulary").click()
    expect(page.locator(".panel h3")).to_contain_text("disc × mbti")
    go(page, "Graph")
    page.get_by_role("button", name="ISFP").click()
    go(page, "Terms")
    page.locator("summary", has_text="belbin:shaper").click()
    page.wait_for_url("**open=belbin*")
    go(page, "Agents")
    for box in page.get_by_role("checkbox").all():
        box.uncheck()
    kept = {
        "Matrix": (".pair h4", "Steadiness + ENTJ"),
        "Graph": ('.node[aria-pressed="true"]', "ISFP"),
        "Terms": ("[open] code", "belbin:shaper"),
        "Agents": (".empty", "Choose an agent"),
    }
    for view, (where, text) in kept.items():
        go(page, view)
        expect(page.locator(where)).to_contain_text(text)
    for where, text in list(kept.values())[-2::-1]:
        page.go_back()
        expect(page.locator(where)).to_contain_text(text)


def test_back_returns_to_the_place_in_a_long_list(visit, html):
    page = visit(html, "terms")
    page.locator("summary", has_text="mbti:esfp").click()
    page.get_by_role("link", name="Follow its paths").click()
    expect(page.locator(".graph")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Follow its paths")).to_be_in_viewport()


def test_an_authors_own_words_are_shown_as_written(visit, write):
    terms = [
        {"value": "scout", "projects": {"pace": "brisk"}, "specializes": ["disc:nobody"]},
        {"value": "boss", "label": "Dominance", "projects": {"pace": "sla"}},
        {"value": "sla", "label": "SLA-bound", "axis": "pace"},
    ]
    file = vocabulary(write, "crew", terms, axes=[{"key": "pace", "label": "API pace"}])
    catalog = habitus.Catalog(plugins=["disc"], vocabularies=[file])
    twins = [
        habitus.compose("crew:boss", name="McCoy", agent_id=key, catalog=catalog) for key in "xy"
    ]
    page = visit(atlas(twins, catalog=catalog).to_html(), "graph?node=pace=brisk")
    expect(page.locator(".panel")).to_contain_text("No vocabulary here defines this value")
    page.get_by_role("button", name="disc:nobody").click()
    expect(page.locator(".panel")).to_contain_text("has no such term")
    go(page, "Agents")
    shown = page.locator("main").inner_text()
    for text in ("API pace", "SLA-bound", "Prompt of McCoy (x)", "McCoy (x) and McCoy (y)"):
        assert text in shown
    assert "Dominance (crew)" in shown
    go(page, "Matrix")
    expect(page.locator(".panel")).to_contain_text("Both use dominance.")


def test_a_style_is_shown_with_its_agent_and_has_no_agreement(visit):
    catalog = habitus.Catalog(plugins=["disc", "voice"])
    agent = habitus.compose("dominance", "warm", catalog=catalog)
    page = visit(atlas([agent], catalog=catalog).to_html())
    expect(page.locator(".panel h3")).to_contain_text("no axis in common")
    expect(page.locator(".pair")).to_contain_text("A style sets the tone")
    go(page, "Agents")
    page.locator("thead").get_by_role("link", name="Warm").click()
    expect(page.locator(".about")).to_contain_text("It reaches no axis")


@pytest.fixture(scope="module")
def everyday():
    return habitus.Catalog(plugins=["conduct", "conscientiousness", "jungian", "voice"])


@pytest.fixture(scope="module")
def everyday_html(everyday):
    agent = habitus.compose("thorough", "warm", name="Ada", catalog=everyday)
    problem = habitus.Problem(file="team.yaml", line=3, message=MARKUP)
    return atlas([agent], catalog=everyday, errors=[problem]).to_html()


def test_the_search_agrees_with_suggest(visit, everyday_html, everyday):
    rows = (Path(__file__).parents[1] / "inputs/words/phrases.tsv").read_text("utf-8").splitlines()
    texts = [row.partition("\t")[0] for row in rows]
    terms = [term for vocabulary in everyday.vocabularies for term in vocabulary.terms]
    words = [word for term in terms for word in (*term.words, *term.keywords, term.description)]
    words = [re.sub(r"^is |\|[\w']+", "", word) for word in words]
    shapes = itertools.cycle(
        (
            "{0}",
            "Never {0} or {1}.",
            "a {0} reviewer who is not afraid to be {1}",
            "{0} rather than {1}, un{0}, and gently {1}",
            'Write the {0} report. Say "{1}" - no {0}, jargon-free',
            "You are too {0}, so tone down the {1} please",
            "{1} notes but can\u2019t be {0}",
        )
    )
    texts += [next(shapes).format(a, b) for a, b in zip(words, reversed(words), strict=True)]
    shown = visit(everyday_html, "terms").evaluate("texts => texts.map(suggested)", texts)
    expected = [[s.term.id for s in suggest(text, catalog=everyday).terms] for text in texts]
    assert [row for row in zip(texts, shown, expected, strict=True) if row[1] != row[2]] == []
    assert sum(map(bool, expected)) > len(texts) / 2


def test_a_description_becomes_a_command_and_yaml(visit, everyday_html, everyday, run, write):
    page = visit(everyday_html, "terms")
    page.get_by_role("searchbox").fill("a careful, blunt code reviewer")
    expect(page.locator("summary strong")).to_have_text(["Thorough", "Forthright"])
    page.get_by_role("button", name="Add the 2 suggested terms").click()
    expect(page.locator(".warnings p")).to_have_count(0)
    page.get_by_role("searchbox").fill("")
    for name in ("Tactful", "ENTJ", "Bold"):
        page.get_by_role("checkbox", name=f"Add {name}").check()
    page.reload()
    warning = page.locator(".warnings p", has_text="Forthright opposes Tactful")
    expect(warning).to_contain_text("Put criticism and bad news gently.")
    page.get_by_role("button", name="Remove Tactful").click()
    expect(warning).to_have_count(0)
    render, apply, text = page.locator(".tray pre").all_text_contents()
    assert apply == "habitus apply FILE thorough forthright entj bold"
    file = write("a.yaml", f"name: Ada\n{text}")
    named = write("b.yaml", "name: Ada")
    by_command = run(*shlex.split(render)[1:], named)
    assert (by_command.exit_code, by_command.stdout) == (0, run("render", file).stdout)


def test_in_a_prompt_is_what_a_prompt_says(visit, everyday_html, everyday):
    page = visit(everyday_html, "terms?term=mbti:entj")
    shown = page.locator("dt:text('In a prompt') + dd p").all_text_contents()
    assert len(shown) > 3
    for term in page.evaluate("data.terms.map(({id, prompt}) => ({id, prompt}))"):
        prompt = habitus.render(habitus.compose(term["id"], catalog=everyday), catalog=everyday)
        assert term["prompt"] and all(text in prompt for text in term["prompt"]), term["id"]


def test_conduct_shows_in_every_view_and_so_do_the_missing_agents(visit, everyday_html, everyday):
    page = visit(everyday_html, "matrix")
    shown = verdicts_on_show(page)
    for cell in habitus.compatibility(catalog=everyday).pairs:
        assert counted(shown[f"{cell.a} and {cell.b}"]) == cell.counts
    assert all(text.endswith("%") for text in page.locator(".heat .amount").all_text_contents())
    page.get_by_role("button", name="conduct and jungian").click()
    expect(page.locator(".pairs thead")).to_contain_text("Introverted Thinking")
    page.get_by_role("button", name="conduct and voice").click()
    page.get_by_role("button", name="Cool and Encouraging").click()
    expect(page.locator(".opposed")).to_contain_text("won't say both")
    for view in VIEWS:
        go(page, view)
        expect(page.locator(".errors")).to_contain_text(f"team.yaml:3: {MARKUP}")
        expect(page.locator(".glossary")).to_contain_text("An axis is")
    page.locator("thead").get_by_role("link", name="Thorough").click()
    expect(page.locator(".exchange").last).to_contain_text("Lima.")
