"""An argument of the wrong type is a HabitusError that names it, and a TypeError too."""

import pytest

import habitus

AGENT = habitus.Descriptor(name="Ada")


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("context", lambda: habitus.render(AGENT, context={"user": "Bo"})),
        ("goal", lambda: habitus.render(AGENT, goal=["win"])),
        ("resources", lambda: habitus.render(AGENT, resources=[3])),
        ("without", lambda: habitus.render(AGENT, without=3)),
        ("format", lambda: habitus.render(AGENT, None)),
        ("max_words", lambda: habitus.render(AGENT, max_words="50")),
        ("language", lambda: habitus.render(AGENT, language=["de"])),
        ("url", lambda: habitus.render(AGENT, "a2a", url=80)),
        ("catalog", lambda: habitus.render(AGENT, catalog="hats.yaml")),
        ("agent", lambda: habitus.render([AGENT])),
        ("sources", lambda: habitus.check(["a.yaml"])),
        ("sources", lambda: habitus.load(None)),
        ("reader", lambda: habitus.load("a.yaml", reader=3)),
        ("parts", lambda: habitus.compose(["bold"])),
        ("term", lambda: habitus.compare("bold", 3)),
        ("term", lambda: habitus.partners(None)),
        ("briefing", lambda: habitus.Descriptor(briefing=["Be kind."])),
        ("Goal", lambda: habitus.Descriptor(goals=3)),
        ("vocabularies", lambda: habitus.Catalog(vocabularies=[3])),
        ("word", lambda: habitus.Catalog(plugins=[]).find(3)),
    ],
)
def test_a_wrong_argument_is_named(name, call):
    with pytest.raises(habitus.HabitusError, match=f"{name} must be") as caught:
        call()
    assert isinstance(caught.value, TypeError)


def test_empty_values_are_still_taken_for_none():
    assert habitus.render(AGENT, context={}, resources=[None]) == habitus.render(AGENT)
