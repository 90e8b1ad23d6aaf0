"""Plugins' readers of other tools' agent files, and the free-form keys that they fill."""

import json
from pathlib import Path

import pytest

import habitus
from habitus._agent.readers import agent_files
from habitus.addon import Node, Reader, dump_yaml, parse_documents


def front_matter(text, file):
    if not text.startswith("---\n"):
        return None
    head, _, body = text.partition("\n---\n")
    (keys,) = parse_documents(head, file)
    settings = keys.only(key for key in keys.data if key not in ("name", "roles"))
    return [
        {
            "name": keys.get("name"),
            "roles": keys.get("roles"),
            "briefing": Node(data=body, line=head.count("\n") + 3),
            "frameworks": {"front": settings},
            "metadata": {"text": "5", "turns": keys.get("turns")},
        }
    ]


def plain(text, file):
    return {"name": Path(file).stem, "briefing": text}


def special(text, file):
    return [{"name": "special"}]


def crew(text, file):
    (document,) = parse_documents(text, file)
    if all(isinstance(item, dict) and "backstory" in item for item in document.data.values()):
        return [{"name": name} for name in document.data]
    return None


def refusing(text, file):
    raise habitus.HabitusError("the header is not closed.")


def crashing(text, file):
    raise KeyError("oops")


def reader(name, suffixes, **more):
    return Reader(name=name, suffixes=suffixes, target=f"{__name__}:{name}", **more)


def catalog_with(*readers):
    class Plugin:
        @habitus.hookimpl
        def habitus_readers(self):
            return readers

    return habitus.Catalog(plugins=["-toolkit"], modules={"a-reader": Plugin()})


@pytest.fixture(scope="module")
def readers():
    return catalog_with(
        reader("plain", ".note", fallback=True),
        reader("front_matter", ".note"),
        reader("special", ".note", folders=".tool/agents"),
        reader("special", ".agent.note"),
        reader("crew", ".yaml"),
    )


@pytest.fixture
def put(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def put(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
        return name

    return put


AGENT = "---\nname: Ada\nturns: 5\n---\nRead first.\n"


def names(*sources, **options):
    return [found.name for found in habitus.load(*sources, **options)]


@pytest.mark.parametrize(
    ("file", "text", "name"),
    [
        ("a.note", AGENT, "Ada"),
        ("A.NOTE", AGENT, "Ada"),
        ("soul.note", "Be kind.", "soul"),
        ("a.agent.note", AGENT, "special"),
        (".tool/agents/deep/a.note", AGENT, "special"),
        ("my.tool/agents/a.note", AGENT, "Ada"),
        ("crew.yaml", "scout: {backstory: Far away.}", "scout"),
        ("own.yaml", "name: Own", "Own"),
    ],
)
def test_the_ending_the_folder_and_the_content_choose_the_reader(put, readers, file, text, name):
    assert names(put(file, text), catalog=readers) == [name]


def test_a_caller_can_force_a_reader(put, readers):
    assert names(put("a.txt", AGENT), reader="front_matter", catalog=readers) == ["Ada"]
    assert names(put("a.note", AGENT), reader="plain", catalog=readers) == ["a"]
    with pytest.raises(habitus.HabitusError, match=r"b\.note:1: .* format 'front_matter'"):
        habitus.load(put("b.note", "Hello."), reader="front_matter", catalog=readers)
    with pytest.raises(habitus.HabitusError, match=r"unknown reader 'x'. Choose from: .*plain"):
        habitus.load("a.note", reader="x", catalog=readers)


def test_problems_have_the_file_and_the_line(put, readers):
    file = put("a.note", "---\nname: Ada\nroles: shapr\n---\n" + "x" * 200_001)
    errors = habitus.check(file, catalog=readers).errors
    assert [(e.file, e.line, e.path) for e in errors] == [(file, 3, "roles"), (file, 5, "briefing")]
    (error,) = habitus.check(file, catalog=catalog_with(reader("refusing", ".note"))).errors
    assert str(error) == "a.note:1: the header is not closed."


def test_a_broken_reader_hides_no_other(put):
    catalog = catalog_with(reader("crashing", ".note"), reader("front_matter", ".note"))
    with pytest.warns(habitus.HabitusWarning, match="failed to read this as crashing: KeyError"):
        assert names(put("a.note", AGENT), catalog=catalog) == ["Ada"]


def test_a_plain_descriptor_imports_no_reader(put):
    catalog = catalog_with(Reader(name="x", suffixes=".yaml", target="no_such_module:read"))
    assert names(put("a.yaml", "name: A"), strict=True, catalog=catalog) == ["A"]
    with pytest.warns(habitus.HabitusWarning) as caught:
        habitus.load(put("b.yaml", "name: B\nbackstory: x"), catalog=catalog)
    assert "can't load no_such_module" in str(caught[0].message)


def test_a_folder_gives_its_descriptors_or_else_other_tools_agents(put, readers):
    put("team/README.note", "Our team.")
    put("team/ada.note", AGENT)
    assert names("team", strict=True, catalog=readers) == ["Ada"]
    put("team/own.yaml", "name: Own")
    assert names("team", strict=True, catalog=readers) == ["Own"]


def test_a_search_goes_to_any_depth(put, readers):
    for name in ("r/.tool/agents/a.note", "r/x/y/b.note", "r/node_modules/c.note"):
        put(name, AGENT)
    put("r/README.note", "Hello.")
    put("r/own.yaml", "name: Own")
    found = agent_files("r", catalog=readers)
    assert [Path(file).name for file in found] == ["a.note", "b.note"]


def test_a_base_may_be_another_tools_file(put, readers):
    put("ada.note", AGENT)
    own = "name: B\nextends: ada.note\nframeworks: {front: {model: big}}\nmetadata: {text: x}"
    (found,) = habitus.load(put("b.yaml", own), catalog=readers)
    assert found.briefing == "Read first.\n"
    assert found.frameworks == {"front": {"turns": 5, "model": "big"}}
    assert found.metadata == {"text": "x", "turns": 5}


def test_nodes_and_plain_values_from_a_reader_keep_their_types(put, readers):
    (found,) = habitus.load(put("a.note", AGENT), catalog=readers)
    assert found.metadata == {"text": "5", "turns": 5}


DATA = {"n": 5, "s": "5", "on": True, "t": "true", "f": 0.5, "e": "1e3", "l": [1, "1", {"k": "no"}]}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.yaml", dump_yaml({"name": "A", "frameworks": {"x": DATA}})),
        ("a.json", json.dumps({"name": "A", "frameworks": {"x": DATA}})),
        (
            "a.yaml",
            "name: A\nmetadata: &m {s: &five '5', t: !!str true}\nframeworks:\n x:\n"
            "  {n: 5, s: *five, on: True, <<: *m, f: .5, e: '1e3', l: [1, '1', {k: no}]}",
        ),
        (
            "a.toml",
            "name = 'A'\n[frameworks.x]\nn = 5\ns = '5'\non = true\nt = 'true'\nf = 0.5\n"
            "e = '1e3'\nl = [1, '1', {k = 'no'}]",
        ),
    ],
)
def test_free_form_data_keeps_its_types(put, file, text):
    (found,) = habitus.load(put(file, text), strict=True)
    stated = found.to_dict()["frameworks"]["x"]
    assert json.dumps(stated, sort_keys=True) == json.dumps(DATA, sort_keys=True)
    assert {found} == {habitus.Descriptor.from_dict(found.to_dict())}


def test_metadata_is_kept_and_never_rendered(put):
    (found,) = habitus.load(put("a.yaml", "name: A\nmetadata: {owner: SECRET, gone: null}"))
    composed = habitus.compose(found, "ENTJ")
    assert composed.to_dict()["metadata"] == {"owner": "SECRET", "gone": None}
    for format in ("markdown", "prose", "a2a"):
        assert "SECRET" not in habitus.render(composed, format, url="https://example.com")


def test_free_form_keys_that_are_no_mapping_still_load(put):
    with pytest.warns(habitus.HabitusWarning, match="frameworks: this is ignored"):
        assert names(put("a.yaml", "name: A\nframeworks: [react]")) == ["A"]
