"""A term that is added to an installed vocabulary takes nothing that someone already had."""

import pytest

import habitus

NEW = "{uri: 'urn:x:new', prefix: fresh, channel: conduct, terms: [{value: keen, givesWay: true}]}"


class Plugin:
    def __init__(self, file):
        self.file = file

    @habitus.hookimpl
    def habitus_vocabularies(self):
        return [self.file]


@pytest.mark.parametrize("channel", ["role", "style", "conduct"])
@pytest.mark.parametrize("installed", [True, False])
@pytest.mark.parametrize("prefix", ["old", "fresh"])
def test_it_leaves_words_and_prefixes_to_others_without_a_warning(
    write, channel, installed, prefix
):
    old = write(
        "old.yaml",
        f"{{uri: 'urn:x:old', prefix: {prefix}, channel: {channel}, terms: [{{value: eager, aliases: keen}}]}}",
    )
    modules = {"a": Plugin(write("new.yaml", NEW))} | ({"b": Plugin(old)} if installed else {})
    catalog = habitus.Catalog(modules=modules, vocabularies=[] if installed else [old])
    assert "Eager" in habitus.render(habitus.compose("keen", catalog=catalog), catalog=catalog)
    assert catalog.term("urn:x:new#keen").value == "keen"


def test_it_leaves_a_word_to_a_folder(run, write, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    file = write("new.yaml", NEW)
    assert "Keen" in run("render", "keen", "--vocabulary", file).stdout
    write("keen/a.yaml", "name: Ada")
    assert run("render", "keen", "--vocabulary", file).stdout.startswith("# Ada")


def test_an_axis_that_has_a_channels_key_keeps_it(run, write):
    terms = write(
        "v.yaml",
        "{uri: 'urn:x:v', channel: axis, axes: [conduct], terms: [{value: meek, axis: conduct}]}",
    )
    file = write("a.yaml", "{name: A, disposition: {conduct: meek}}")
    for words in ([file], ["meek"], [file, "shaper"]):
        result = run("render", *words, "--vocabulary", terms, "--strict")
        assert (result.exit_code, "Conduct: meek" in result.stdout) == (0, True)
