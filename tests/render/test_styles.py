import json
from pathlib import Path

import pytest

import habitus
from habitus import Catalog, compose, render

TONE = Path(__file__).parent.parent / "inputs" / "prompts" / "tone.yaml"


def test_a_style_fills_its_own_field_and_derives_no_axis():
    stated = compose("ISTJ", "warm", "terse")
    assert stated.to_dict()["disposition"]["styleProfile"] == ["voice:warm", "voice:terse"]
    assert habitus.resolve(stated).axes == habitus.resolve(compose("ISTJ")).axes
    assert all(label in render(stated) for label in ("**Warm:**", "**Terse:**"))


def test_a_style_takes_a_bare_word_only_if_no_other_term_does():
    catalog = Catalog(vocabularies=[TONE])
    assert catalog.term("formal").id == "tone:formal"
    assert not compose("formal", catalog=catalog).disposition.style
    styled = compose(disposition={"styleProfile": "formal"}, catalog=catalog)
    assert habitus.resolve(styled, catalog=catalog).styles[0].term.id == "voice:formal"


def test_a_tone_word_is_still_free_text_elsewhere():
    with pytest.warns(habitus.HabitusWarning, match="kept as free text"):
        assert "Social orientation: warm" in render(compose(disposition={"socialOrient": "warm"}))


def test_the_style_vocabulary_is_looked_in_first(write):
    file = write(
        "mine.yaml", "uri: urn:x:mine\nchannel: style\nterms: [{value: warm, behavior: Glow.}]"
    )
    catalog = Catalog(vocabularies=[file])
    for name, said in (("urn:x:mine", True), ("voice", False)):
        stated = {"styleVocabulary": name, "disposition": {"styleProfile": "warm"}}
        with pytest.warns(habitus.HabitusWarning, match="but it also names"):
            prompt = render(compose(**stated, catalog=catalog), catalog=catalog)
        assert ("Glow." in prompt) == said


def test_opposite_styles_warn_unless_one_is_heavier():
    with pytest.warns(habitus.HabitusWarning, match="opposites in warmth"):
        prompt = render(compose("warm", "cool"))
    assert ("Sound" in prompt, prompt.count("keep to the middle")) == (False, 2)
    prompt = render(compose("warm=0.7", "cool=0.3"))
    assert ("Sound warm" in prompt, "Sound detached" in prompt) == (True, False)


def test_a_style_in_the_profile_is_sent_to_its_field():
    with pytest.raises(habitus.HabitusError, match=r"belongs under 'disposition\.styleProfile'"):
        compose(disposition={"dispositionProfile": ["ISTJ", "warm"]})


def test_styles_are_on_the_card_and_inherited(write):
    file = write(
        "team.yaml",
        "- {agentId: base, abstract: true, disposition: {styleProfile: terse}}\n"
        "- {agentId: a, extends: base, disposition: ISTJ}\n",
    )
    card = json.loads(render(habitus.load(file)[0], "a2a", url="http://localhost"))
    assert card["capabilities"]["extensions"][0]["params"]["styles"] == [
        {"vocabulary": "urn:habitus:vocab:voice", "term": "terse", "weight": 1}
    ]
