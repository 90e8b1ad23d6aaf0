from pathlib import Path

import pytest

import habitus
from habitus.addon import build_prompt

BRAND = Path(__file__).parents[1] / "inputs/words/brand.yaml"
MANNERS = """
uri: urn:x:manners
channel: conduct
section: {key: manners, title: Manners}
terms:
  - value: curious
    habits:
      - {text: Ask one question., stance: {length: expansive}}
      - {text: Then wait., detail: standard}
    examples: [{user: Book it., assistant: "For which day? I can hold it."}]
  - value: daring
    habits: [{text: Take the leap., stance: {riskAppetite: bold}}]
    projects: {riskAppetite: bold}
    examples: [{user: "Shall we?", assistant: Jump.}]
"""


@pytest.fixture
def manners(write):
    return habitus.Catalog(vocabularies=[write("manners.yaml", MANNERS), BRAND])


def prompt_of(catalog, *terms, format="markdown", **fields):
    return habitus.render(
        habitus.compose(*terms, catalog=catalog, **fields), format, catalog=catalog
    )


def test_conduct_outranks_a_style_and_sets_no_axis(manners):
    text = prompt_of(manners, "manners:curious", "terse")
    assert "Ask one question." in text
    assert "as few words" not in text
    agent = habitus.resolve(habitus.compose("daring", "ISTJ", catalog=manners), catalog=manners)
    assert agent.axes == habitus.resolve(habitus.compose("ISTJ")).axes
    assert [(t.role, t.value) for t in agent.tensions] == [("manners:daring", "bold")]


def test_conduct_that_loses_a_sentence_gives_a_warning_and_no_examples(manners):
    with pytest.warns(habitus.HabitusWarning, match='manners:daring loses "Take the leap."') as got:
        text = prompt_of(manners, "daring", "conservative", emphasis="daring")
    assert [found.message.problem.code for found in got] == ["yielded"]
    assert "Take the leap." not in text
    assert "Jump." not in text


def test_an_emphasised_term_is_said_once_in_full_and_last_with_its_examples(manners):
    terms = ("manners:curious", "shaper", "bold")
    plain = prompt_of(manners, *terms, detail="brief")
    assert "Then wait." not in plain
    assert "Book it." not in plain
    agent = habitus.compose(*terms, detail="brief", emphasis="curious", catalog=manners)
    prompt = build_prompt(habitus.resolve(agent, catalog=manners))
    assert [section.key for section in prompt.sections][-2:] == ["emphasis", "precedence"]
    text = habitus.render(agent, catalog=manners)
    assert text.count("Ask one question. Then wait.") == text.count("Ask one question.") == 1
    assert 'User: "Book it." You: "For which day? I can hold it."' in text
    assert habitus.render(agent, catalog=manners, without="emphasis") == plain


def test_emphasis_opens_the_reminder(manners):
    text = prompt_of(manners, "shaper", "manners:curious", emphasis="curious", format="reminder")
    assert text.startswith("Ask one question. Then wait. Remember")
    assert text.count("Ask one question.") == 1


def test_emphasis_wins_over_a_higher_channel(manners):
    with pytest.warns(habitus.HabitusWarning, match="to voice:terse"):
        assert "as few words" in prompt_of(manners, "manners:curious", "terse", emphasis="concise")


def test_the_flag_adds_to_a_files_emphasis(run, write):
    file = write("a.yaml", "{name: A, roles: shaper, emphasis: shaper}")
    result = run("render", file, "warm", "--emphasize", "warm", "--strict")
    last = result.stdout.split("## ")[-2]
    assert (result.exit_code, "**Shaper habits:**" in last, "**Warm:**" in last) == (0, True, True)


def test_emphasis_of_a_term_that_the_agent_lacks_names_the_line_and_the_fix(run, write):
    file = write("a.yaml", "name: A\nroles: shaper\nemphasis: [shapre]")
    assert f"{file}:3: warning: emphasis[0]: 'shapre' is not a term" in run("check", file).stderr
    assert "Did you mean 'shaper'?" in run("render", file).stderr


def test_a_descriptors_detail_is_the_default_for_the_flag(run, write):
    file = write("a.yaml", "{name: A, disposition: ENTJ, detail: brief}")
    for own, other in (((), ("--detail", "brief")), (("--detail", "standard"), ())):
        assert (
            run("render", file, *own).stdout == run("render", "ENTJ", "--name", "A", *other).stdout
        )


@pytest.mark.parametrize("line", ["detail: very high", "emphasis: {on: speed}", "emphasis: a,b"])
def test_a_file_that_had_these_keys_for_its_own_use_still_loads(run, write, line):
    result = run("render", write("a.yaml", f"name: A\n{line}"))
    assert (result.exit_code, "a.yaml:2: warning" in result.stderr) == (0, True)


def test_a_vocabulary_that_had_examples_of_its_own_still_loads(run, write):
    file = write(
        "v.yaml", "{uri: 'urn:x:v', channel: role, terms: [{value: a1, examples: [text]}]}"
    )
    result = run("render", "a1", "--vocabulary", file)
    assert (result.exit_code, "this is ignored" in result.stderr) == (0, True)


@pytest.mark.parametrize("words", [60, 20])
def test_house_words_are_cut_last(run, words):
    result = run("render", "ENTJ", "acme", "--vocabulary", BRAND, "--max-words", words)
    assert len(result.stdout.split()) <= words
    assert '"leverage", "synergy" and "delve"' in result.stdout
    assert 'Write "members", never "customers".' in result.stdout


def test_an_empty_list_removes_the_emphasis_of_a_base(write):
    write("base.yaml", "{name: base, disposition: {conduct: thorough}, emphasis: thorough}")
    write("plain.yaml", "{name: plain, extends: base.yaml, emphasis: []}")
    heirs = [write(f"{n}-heir.yaml", f"{{name: a, extends: {n}.yaml}}") for n in ("base", "plain")]
    assert [habitus.load(heir)[0].emphasis for heir in heirs] == [("thorough",), ()]


def test_house_words_are_inherited(write):
    child = write(
        "c.yaml", "{uri: 'urn:x:c', channel: style, terms: [{value: kid, specializes: acme:acme}]}"
    )
    assert '"delve"' in prompt_of(habitus.Catalog(vocabularies=[BRAND, child]), "kid")


def test_examples_are_translated(write):
    german = """
    {translates: manners, language: de, terms: [{value: curious, examples: [
      {original: Book it., text: Buch es.}]}]}
    """
    catalog = habitus.Catalog(vocabularies=[write("m.yaml", MANNERS), write("de.yaml", german)])
    with pytest.warns(habitus.HabitusWarning, match="stays English: that of manners"):
        text = prompt_of(catalog, "manners:curious", emphasis="curious", language="de")
    assert 'Nutzer: "Buch es."' in text
