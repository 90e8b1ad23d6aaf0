from xml.etree import ElementTree

import pytest

import habitus
from habitus.addon import build_prompt


def test_each_section_is_one_tag_with_its_text_whole(awkward):
    root = ElementTree.fromstring(habitus.render(awkward, "xml"))
    sections = build_prompt(habitus.resolve(awkward)).sections
    assert [element.tag for element in root] == [section.key for section in sections]
    for element, section in zip(root, sections, strict=True):
        assert all(passage.text in element.text for passage in section.passages)


def test_several_agents_have_one_root(run, team):
    root = ElementTree.fromstring(run("render", team('a"<', "b"), "--format", "xml").stdout)
    assert [agent.get("id") for agent in root] == ['a"<', "b"]


def test_a_character_that_xml_forbids_is_replaced_with_a_warning():
    agent = habitus.Descriptor(agent_id="ada", briefing="a\x1bb\rc")
    with pytest.warns(habitus.HabitusWarning, match=r"U\+001B"):
        root = ElementTree.fromstring(habitus.render(agent, "xml"))
    assert root.find("briefing").text == "\na\ufffdb\rc\n"
