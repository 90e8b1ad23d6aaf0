"""The faults that the conformance kit can see only in a plugin that is really installed."""

import pytest

SECTIONS = """
    import os, habitus
    @habitus.hookimpl
    def habitus_sections(agent):
        if agent.terms("crew"):
            {}
"""
WORDS = "' '.join({f'word{n}' for n in range(30)})"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import no_such_library", "(acme-crew 2.5) failed to load: ModuleNotFoundError"),
        ("import os; os.write(1, b'hello')", "prints to standard output"),
        (SECTIONS.format("os.write(1, b'x')"), "prints to standard output"),
        (
            SECTIONS.format(f"return habitus.Section(key='k', title='T', passages={WORDS})"),
            "varies between runs of habitus_sections for crew:crew-one",
        ),
    ],
    ids=["import", "descriptor 1 at import", "descriptor 1 in a hook", "order of a set"],
)
def test_the_command_finds(site, code, message):
    site.install("crew", code)
    result = site.run("vocab", "check", "crew", "--format", "json", HABITUS_PLUGINS="crew,disc")
    assert result.returncode == 1
    (error,) = result.json()["errors"]
    assert message in error["message"]


def test_a_sound_plugin_passes_beside_noisy_and_broken_ones(site):
    site.install("crew")
    site.install("noisy", "import os; print('a'); os.write(1, b'b')")
    site.install("broken", "raise RuntimeError")
    result = site.run("vocab", "check", "acme-crew")
    assert (result.returncode, result.stdout) == (0, "crew conforms: 0 errors, 0 warnings.\n")


def test_each_fault_in_a_plugins_file_is_reported_with_its_line(site):
    terms = "uri: urn:x:crew\nterms:\n- {value: a, specializes: b}\n- {value: a}\n"
    site.install("team", terms=terms)
    errors = site.run("vocab", "check", "team", "--format", "json").json()["errors"]
    assert [error["line"] for error in errors] == [3, 4]
