import habitus
from habitus.testing import assert_conforms

PREFIX = "voice"


def test_the_plugin_conforms():
    assert_conforms(PREFIX)


def test_each_term_tells_the_model_what_to_do():
    for term in habitus.Catalog().vocabulary(PREFIX).terms:
        prompt = habitus.render(habitus.compose(term))
        assert term.behavior
        assert term.behavior in prompt
