import re

import pytest

import habitus
from habitus import Catalog, compose, render

CONTEXT = {"goal": "Ship it", "resources": ["docs/a.md", "the logs"], "context": "It is Friday."}


@pytest.fixture(scope="module")
def full():
    return compose(
        "ENTJ",
        "shaper",
        name="Architect",
        slot="platform-architect",
        capabilities=[{"name": "design", "tags": ["queues"], "excludedDomains": ["mobile"]}],
        templates=[{"ref": "t", "content": "Be brief."}],
        goals=[{"name": "later", "priority": "secondary"}, "first"],
        constraints=[{"name": "maybe", "severity": "soft"}, "never"],
        briefing="You own the design.",
        jurisdiction="EU",
        dataHandlingPolicy="Keep nothing.",
        disposition={"delegation": True},
    )


def headings(prompt):
    return re.findall(r"^#+ (.*)", prompt, re.MULTILINE)


def test_sections_come_in_order(full):
    assert headings(render(full, **CONTEXT)) == [
        *("Architect", "Role", "Capabilities", "Behavioral Conventions", "Objectives"),
        *("Cognitive Style", "Approach", "Working Habits", "How You Operate"),
        *("Operating Principles", "Data Handling", "Current Goal", "Resources", "Context"),
        *("Constraints", "What Comes First"),
    ]


def test_empty_sections_are_left_out():
    assert render(compose(name="A")) == "# A\n\nYou are A.\n"


def test_primary_goals_and_hard_constraints_come_first(full):
    prompt = render(full)
    assert "- **Primary:** first\n- **Secondary:** later\n" in prompt
    assert "- **Hard limit:** never\n- **Preference:** maybe\n" in prompt


def test_prose_has_the_same_words_and_no_markup(full):
    prose, markdown = (render(full, format, **CONTEXT) for format in ("prose", "markdown"))
    assert re.findall(r"\w+", prose) == re.findall(r"\w+", markdown)[1:]
    assert not re.search(r"[#*]|^- ", prose, re.MULTILINE)
    assert "docs/a.md." not in prose


@pytest.mark.parametrize(
    ("stated", "line"),
    [
        ("independent", "independent"),
        (
            {"independent": 0.7, "collaborative": 0.3},
            "primarily independent (0.7), with collaborative tendencies (0.3)",
        ),
        (
            {"independent": 0.7, "collaborative": 0.225, "facilitative": 0.075},
            "independent (0.7), collaborative (0.23), facilitative (0.08)",
        ),
        (["independent", "collaborative"], "equally collaborative and independent"),
    ],
)
def test_axis_lines(stated, line):
    assert f"- Social orientation: {line}\n" in render(
        compose(disposition={"socialOrient": stated})
    )


def test_sections_can_be_left_out_by_key(full):
    left = headings(render(full, without=["cognitive-style", "briefing", "role"]))
    assert set(headings(render(full))) - set(left) == {
        "Cognitive Style",
        "Operating Principles",
        "Role",
    }
    assert "- Rule following: strict\n" in render(full, without="axis-weights")
    with pytest.warns(habitus.HabitusWarning, match="Did you mean 'orientation'"):
        render(full, without=["orientaton"])


def test_the_core_renders_any_vocabulary_plainly(write):
    file = write(
        "crew.yaml",
        """
        uri: urn:example:crew
        name: Crew temperaments
        channel: profile
        axes: [{key: pace, label: Pace}]
        terms:
          - {value: scout, description: For people., behavior: Go ahead., projects: {pace: brisk}}
          - {value: cook, description: Feed everyone.}
          - {value: brisk, axis: pace, behavior: Keep moving.}
        """,
    )
    catalog = Catalog(plugins=[], vocabularies=[file])
    assert render(
        compose("scout=3", "cook=1", catalog=catalog), without="precedence", catalog=catalog
    ) == (
        "## Crew temperaments\n\n- **Scout (0.75):** Go ahead.\n- **Cook (0.25):** Feed everyone.\n"
        "- **Brisk:** Keep moving.\n\n## How You Operate\n\n"
        "Your tendencies, where nothing above applies:\n\n- Pace: brisk\n"
    )


@pytest.mark.parametrize("chosen", range(16))
def test_any_subset_of_plugins_works(chosen):
    terms = {
        "belbin": "shaper",
        "conscientiousness": "competing",
        "disc": "dominance",
        "jungian": "te",
    }
    names = [name for bit, name in enumerate(terms) if chosen >> bit & 1]
    catalog = Catalog(plugins=names)
    for name in names:
        assert catalog.term(terms[name]).label in render(
            compose(terms[name], catalog=catalog), catalog=catalog
        )
    assert habitus.compatibility(catalog=catalog).names == tuple(names)
    assert render(compose(name="A", catalog=catalog), catalog=catalog).startswith("# A")


def test_a_list_of_descriptors_is_refused_with_the_fix():
    with pytest.raises(TypeError, match=r"one item of habitus\.load"):
        render([compose("ENTJ")])
