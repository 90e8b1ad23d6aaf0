import pytest
from hypothesis import given
from hypothesis import strategies as st

import habitus


@pytest.fixture
def negotiator():
    return habitus.Descriptor.from_dict(
        {"name": "Zoë: 審査 <lead> & co", "slot": "negotiator", "disposition": {"mbtiType": "infj"}}
        | {
            "constraints": [
                {"name": "floor", "description": "Never go below 12%.", "visibility": "private"},
                {"name": "tone", "description": "Avoid jargon where you can.", "severity": "soft"},
            ]
        }
    )


def test_the_core_alone_writes_it():
    bare = habitus.Catalog(plugins=["-frameworks"])
    text = habitus.render(habitus.Descriptor(name="Ada"), "reminder", catalog=bare)
    assert text == "Remember: you are Ada.\n"


def test_it_is_listed_where_released_programs_look_for_it(run):
    rows = {row["name"]: row for row in run("plugins", "--format", "json").json()}
    assert "reminder" in rows["addon-frameworks"]["formats"]
    assert rows["addon-frameworks"]["refused"] == []


def words(most):
    return st.integers(1, most).map(lambda count: " ".join(["word"] * count))


def test_every_type_with_a_role_keeps_its_name_type_role_and_leads(catalog):
    for term in catalog.vocabulary("mbti").terms:
        agent = habitus.resolve(
            habitus.compose(term.id, "implementer", name="Ada"), catalog=catalog
        )
        text = habitus.render(agent, "reminder")
        leads = [v[0].label for v in agent.axes.values() if v[0].weight > v[1].weight]
        assert len(text.split()) < 60
        assert all(word in text for word in ("Ada", term.label, "Implementer", *leads))


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
@given(words(80), words(80), st.lists(words(40), max_size=30))
def test_it_is_always_under_sixty_words_and_mentions_the_hard_limits(name, slot, limits):
    constraints = [{"name": f"c{n}", "description": text} for n, text in enumerate(limits)]
    agent = habitus.Descriptor.from_dict(
        {"name": name, "slot": slot, "constraints": constraints, "roles": "shaper"}
        | {"disposition": {"dispositionProfile": ["ENTJ", "dominance"]}}
    )
    text = habitus.render(agent, "reminder")
    assert len(text.split()) < 60
    assert ("hard limit" in text.lower()) == bool(limits)


def test_hard_limits_are_quoted_and_preferences_are_not(negotiator):
    text = habitus.render(negotiator, "reminder")
    assert "Never go below 12%." in text
    assert "jargon" not in text


def test_a_limit_that_is_too_long_is_named_and_never_quoted_in_part():
    limit = habitus.Constraint(name="privacy", description="Share data " + "only " * 70)
    with pytest.warns(habitus.HabitusWarning, match="too long for a reminder"):
        text = habitus.render(habitus.Descriptor(name="Ada", constraints=[limit]), "reminder")
    assert "privacy" in text
    assert "Share" not in text


def test_max_words_shortens_it_further(negotiator):
    with pytest.warns(habitus.HabitusWarning, match="cut to fit"):
        text = habitus.render(negotiator, "reminder", max_words=25)
    assert len(text.split()) <= 25
    assert "Never go below 12%." in text


def test_it_repeats_no_lead_that_yielded_and_says_that_the_limits_come_first():
    free = habitus.render(habitus.compose("dominance", "terse"), "reminder")
    limited = habitus.render(habitus.compose("dominance", constraints=["ask-first"]), "reminder")
    assert all(word in free for word in ("flexible", "autonomous", "Terse"))
    assert not any(word in limited for word in ("flexible", "autonomous", "bold"))
    assert limited.endswith("Hard limits, which come first: ask-first.\n")
