from habitus.testing import assert_conforms


def test_the_plugin_conforms():
    assert_conforms("hexaco")
