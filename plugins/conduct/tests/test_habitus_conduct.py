import pytest

import habitus
from habitus.testing import assert_conforms

TERMS = habitus.Catalog(plugins=["conduct"], vocabularies=[]).vocabulary("conduct").terms


def test_the_plugin_conforms():
    assert_conforms("conduct")


@pytest.mark.parametrize("term", TERMS, ids=lambda term: term.value)
def test_a_term_is_said_whole_beside_a_hard_limit_and_has_examples(term):
    assert term.gives_way
    assert len(term.examples) >= 2
    assert all(habit.stance for habit in term.habits)
    agent = habitus.compose(term.value, constraints=["Never refund."], emphasis=term.value)
    prompt = habitus.render(agent)
    assert term.behavior in prompt
    assert all(example.assistant in prompt for example in term.examples)


def test_only_opposites_lose_sentences_to_each_other():
    terms = [term for term in TERMS if term.value != "answers-only"]  # It rules out any extra.
    for order in (terms, reversed(terms)):
        chosen = {next(iter(term.facets), term.value): term for term in order}.values()
        prompt = habitus.render(habitus.compose(*chosen))
        assert all(term.habits[0].text in prompt for term in chosen)
