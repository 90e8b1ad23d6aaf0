import os

import pytest

import habitus
from habitus._vocabulary import index

ROLES = "{{uri: 'urn:x:{0}', channel: role, terms: [{{value: {1}, specializes: [{2}]}}]}}"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HABITUS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that have been parsed."""
    names, parse = [], index.parse_tree

    def spy(data, file, *others):
        names.append(os.path.basename(file))
        return parse(data, file, *others)

    monkeypatch.setattr(index, "parse_tree", spy)
    return names


def prompt(catalog, word):
    return habitus.render(habitus.compose(word, slot="a job", catalog=catalog), catalog=catalog)


def test_a_second_run_parses_only_the_files_that_it_uses(load, parsed):
    texts = [
        ROLES.format("a", "cook", ""),
        ROLES.format("b", "chef", "'a:cook'"),
        ROLES.format("c", "patron", "'b:chef'"),
    ]
    first = prompt(load(*texts), "cook")
    assert sorted(parsed) == ["v0.yaml", "v1.yaml", "v2.yaml"]
    parsed.clear()
    assert prompt(load(*texts), "cook") == first
    assert parsed == ["v0.yaml"]


def test_an_edit_shows_even_with_the_same_size_and_time(write):
    file = write("a.yaml", ROLES.format("a", "cook", ""))
    before = file.stat()
    assert habitus.Catalog(plugins=[], vocabularies=[file]).find("cook")
    write("a.yaml", ROLES.format("a", "chef", ""))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    catalog = habitus.Catalog(plugins=[], vocabularies=[file])
    assert (catalog.find("cook"), catalog.term("chef").id) == (None, "a:chef")


def test_a_catalogue_keeps_the_file_as_it_was_when_it_loaded(load, tmp_path):
    load(ROLES.format("a", "cook", ""))
    catalog = load(ROLES.format("a", "cook", ""))
    (tmp_path / "v0.yaml").unlink()
    assert catalog.term("cook").id == "a:cook"


def test_other_code_trusts_none_of_the_index(load, parsed, monkeypatch):
    load(ROLES.format("a", "cook", ""))
    monkeypatch.setattr(index, "_code_stamp", lambda: b"a later release")
    load(ROLES.format("a", "cook", ""))
    assert parsed == ["v0.yaml", "v0.yaml"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data.replace(b"cook", b"chef"),
        lambda data: b"\xff\xfe\n[]",
    ],
    ids=["empty", "cut short", "altered", "noise"],
)
def test_a_damaged_index_costs_only_time_and_is_mended(load, cache, damage):
    expected = prompt(load(ROLES.format("a", "cook", "")), "cook")
    (file,) = cache.iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    assert prompt(load(ROLES.format("a", "cook", "")), "cook") == expected
    assert file.read_bytes() == sound


def test_a_cache_that_cannot_be_written_costs_only_time(run, cache):
    cache.write_text("a file, so no folder can be made here")
    result = run("render", "ENTJ")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Cognitive Style" in result.stdout


def test_files_that_are_no_longer_used_do_not_pile_up(load, cache, monkeypatch):
    monkeypatch.setattr(index, "_SPARE_ROOM", 1000)
    for number in range(40):
        load(ROLES.format("a", f"cook{number}", ""))
    assert next(cache.iterdir()).stat().st_size < 2000
