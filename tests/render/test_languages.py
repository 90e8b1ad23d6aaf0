"""Prompts in other languages."""

import json
import warnings
from pathlib import Path

import attrs
import pytest

import habitus
from habitus._problems import Findings
from habitus._render.matching import PLACEHOLDER, texts_of
from habitus._render.translating import translations_in
from habitus._render.untranslated import check_translation
from habitus.addon import build_prompt, is_prompt

INPUTS = Path(__file__).parents[1] / "inputs" / "vocabularies"
FORMATS = ("markdown", "prose", "reminder", "xml", "crewai", "agents-md", "claude-agent")
PACE = """
    uri: urn:example:pace
    channel: role
    terms:
      - value: hare
        habits:
          - {text: Run ahead., stance: {pace: fast}}
          - {text: Skip the approval., stance: {limits: loose}}
      - value: tortoise
        habits: [{text: Go slowly., stance: {pace: slow}}, Keep going.]
"""
GERMAN = """
    translates: pace
    language: de
    name: Tempo
    terms:
      - value: hare
        label: Hase
        habits:
          - {original: Skip the approval., text: Überspringe die Freigabe.}
          - {original: Run ahead., text: Lauf voraus.}
"""


def rendered(*arguments, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        text = habitus.render(*arguments, **options)
    return text, [warning.message.problem for warning in caught]


@pytest.fixture
def pace(write):
    def catalog(translation=GERMAN):
        files = [write("de.yaml", translation), write("pace.yaml", PACE)]
        return habitus.Catalog(plugins=[], vocabularies=files)

    return catalog


@pytest.mark.parametrize("format", FORMATS)
def test_a_german_agent_is_all_german(format):
    catalog = habitus.Catalog(vocabularies=[INPUTS / "german.yaml"])
    [agent] = habitus.load(INPUTS / "german-agent.yaml", catalog=catalog)
    english = habitus.render(agent, format, catalog=catalog)
    text, problems = rendered(attrs.evolve(agent, language="de"), format, catalog=catalog)
    originals = [
        max(PLACEHOLDER.split(original), key=len)
        for vocabulary in (None, catalog.vocabulary("tki"))
        for original in texts_of(vocabulary).values()
    ]
    said = [original for original in originals if " " in original.strip() and original in english]
    assert said
    assert [original for original in said if original in text] == []
    assert "Du bist Prüferin" in text
    assert problems == []


def test_the_shipped_translations_are_whole_and_current():
    catalog, findings = habitus.Catalog(), Findings()
    files = translations_in(catalog)
    for file in files:
        check_translation(file, catalog, findings)
        assert "model wrote" in file.description
    assert len(files) >= 3
    assert findings.errors + findings.warnings == []


def test_a_habit_keeps_its_stance_in_whatever_order_it_is_translated(pace):
    catalog = pace()
    agent = habitus.compose("hare", constraints=["Frag nach"], catalog=catalog)
    text, problems = rendered(agent, language="de", catalog=catalog)
    assert "## Tempo\n\n- **Hase:** Lauf voraus.\n" in text
    assert problems == []


@pytest.mark.parametrize(
    ("habit", "message"),
    [("{original: Run., text: Lauf voraus.}", "no longer says"), ("Lauf voraus.", "'original'")],
)
def test_a_sentence_that_fits_no_original_is_not_said(pace, habit, message):
    catalog = pace(GERMAN.replace("{original: Run ahead., text: Lauf voraus.}", habit))
    agent = habitus.compose("hare", catalog=catalog)
    text, [fault, gap] = rendered(agent, language="de", catalog=catalog)
    assert "Run ahead. Überspringe die Freigabe." in text
    assert (fault.code, fault.line, gap.code) == ("bad-translation", 9, "untranslated")
    assert message in fault.message


def test_all_that_stays_english_is_one_warning():
    text, [problem] = rendered(habitus.compose("ENTJ", "shaper"), language="de")
    assert "## So arbeitest du" in text
    assert "belbin, jungian and mbti" in problem.message


def test_a_language_with_no_translation_gives_the_english_prompt():
    agent = habitus.compose("bold")
    text, [problem] = rendered(agent, language="fi")
    assert (text, problem.code) == (habitus.render(agent), "untranslated")


def test_the_option_comes_before_the_descriptor_and_a_region_falls_back():
    german = habitus.compose("bold", language="de_AT")
    assert "Wagemutig" in habitus.render(german)
    assert rendered(german, language="en") == (habitus.render(habitus.compose("bold")), [])


@pytest.mark.parametrize("language", ["python", ["en", "de"]])
def test_a_descriptor_whose_language_is_no_tag_still_loads(language):
    text, [problem] = rendered(habitus.compose("bold", language=language))
    assert (text, problem.path) == (habitus.render(habitus.compose("bold")), "language")


def test_a_text_with_other_placeholders_is_left_out(pace):
    texts = "{you-are: 'Du heißt {name.__class__}', your-role: 'Amt: {role}'}"
    catalog = pace(f"translates: core\nlanguage: de\ntexts: {texts}")
    agent = habitus.Descriptor(name="Ada", slot="Kasse")
    text, [problem] = rendered(agent, language="de", catalog=catalog)
    assert "Du bist Ada." in text
    assert "Amt: Kasse." in text
    assert problem.path == "texts.you-are"


def test_a_plugins_own_section_is_translated(write):
    file = write(
        "jungian.yaml",
        """
        translates: jungian
        language: de
        sections: {cognitive-style: Denkstil}
        texts: {decision-thinking: Du entscheidest sachlich.}
        terms: [{value: te, label: Extravertiertes Denken}]
        """,
    )
    catalog = habitus.Catalog(vocabularies=file)
    text, _ = rendered(habitus.compose("ENTJ"), language="de", catalog=catalog)
    for german in ("## Denkstil", "Du entscheidest sachlich.", "Extravertiertes Denken"):
        assert german in text


def test_a_prompt_is_recognised_after_its_agent_changes_language():
    agent = habitus.resolve(habitus.compose("bold", name="Ada"))
    german = habitus.render(agent, language="de")
    assert is_prompt(german, [build_prompt(agent)])
    assert not is_prompt(f"{german}\n## Meine Notizen\n\nWichtig.\n", [build_prompt(agent)])


def test_the_commands_take_a_language(run, write, tmp_path):
    assert "Wagemutig" in run("render", "bold", "--language", "de").stdout
    assert run("render", "bold", "--language", "German").exit_code == 2
    env = {"HABITUS_REGISTRY": str(tmp_path / "registry.db")}
    run("agents", "add", write("a.yaml", "agentId: ada\nlanguage: de"), env=env)
    assert "Du bist ada" in run("agents", "render", "ada", env=env).stdout
    assert "You are ada" in run("agents", "render", "ada", "--language", "en", env=env).stdout


def test_a_concept_shows_by_its_label(write):
    terms = "[{value: n079, label: Statistics, labels: {de: Statistik}}, {value: n1, label: Law}]"
    catalog = habitus.Catalog(vocabularies=write("hfs.yaml", f"uri: urn:x:hfs\nterms: {terms}"))
    skill = habitus.Capability(name="hfs:n079", excluded_domains="hfs:n1")
    agent = habitus.Descriptor(name="Ada", url="https://ada.example", capabilities=[skill])
    for format in ("markdown", "claude-agent"):
        text = habitus.render(agent, format, catalog=catalog)
        assert "Statistics" in text
        assert "Law" in text
        assert "hfs:" not in text
    assert "**Statistik:**" in rendered(agent, language="de", catalog=catalog)[0]
    card = habitus.render(agent, "a2a", catalog=catalog)
    [shown] = json.loads(card)["skills"]
    assert (shown["id"], shown["name"], shown["tags"]) == ("hfs:n079", "Statistics", ["Statistics"])
    assert habitus.load(write("card.json", card), catalog=catalog)[0].capabilities == (skill,)


def test_vocab_check_finds_a_stale_sentence_and_lists_what_is_lacking(run, write):
    file = write("de.yaml", GERMAN.replace("Run ahead.", "Run."))
    result = run("vocab", "check", file, "--vocabulary", write("pace.yaml", PACE))
    assert result.exit_code == 1
    assert "de.yaml:9: terms[0].habits[1]: the original no longer says 'Run.'" in result.stderr
    assert "tortoise.habits has no translation: 'Go slowly.'" in result.stderr
    assert run("vocab", "export", file).exit_code == 1


def test_a_translation_is_never_taken_for_an_agent(write):
    translation = Path(write("team/de.yaml", GERMAN))
    write("team/ada.yaml", "name: Ada")
    beside = habitus.check(translation.parent)
    assert ([agent.id for agent in beside.descriptors], beside.warnings) == (["ada"], ())
    (error,) = habitus.check(translation).errors
    assert error.message == "this is a translation. Pass it with --vocabulary."


def test_vocab_diff_says_that_a_file_is_a_translation(run, write):
    result = run("vocab", "diff", write("pace.yaml", PACE), write("de.yaml", GERMAN))
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    assert "this is a translation" in line
