import codecs
import os

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import habitus
from habitus import HabitusError
from habitus.addon import write_text

TEXTS = {
    "a.yaml": "name: Zoë 審 😀\nroles: {plant: 0,5, shaper: 0,5}\nbriefing: |\n  one\n  two\n",
    "a.json": '{"name": "Zoë 審 \\ud83d\\ude00",\n"roles": {"plant": 0.5, "shaper": 0.5},\n"briefing": "one\\ntwo\\n"}\n',
    "a.toml": 'name = "Zoë 審 😀"\nroles = {plant = 0.5, shaper = 0.5}\nbriefing = """\none\ntwo\n"""\n',
}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(tmp_path, name, encoding, newline):
    file = tmp_path / name
    file.write_bytes(TEXTS[name].replace("\n", newline).encode(encoding))
    assert habitus.load(file)[0].to_dict() == {
        "name": "Zoë 審 😀",
        "roles": {"plant": 0.5, "shaper": 0.5},
        "briefing": "one\ntwo\n",
    }


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.yaml", "agentId: a\nname: Zoë".encode("cp1252"), "a.yaml:2: byte 0xeb .* UTF-8"),
        ("a.yaml", codecs.BOM_UTF16_LE + b"a", "UTF-16"),
        ("a.yaml", b"name: a\ndisposition:\n\tautonomy: directed", "a.yaml:3: .*not tabs"),
        ("a.yaml", "name: a\ndisposition:\n\xa0\xa0autonomy: directed".encode(), ":3: .*no-break"),
        ("a.yaml", b'name: a\nslot: "open\nurl: x\n', ":2: .*Close the quote"),
        ("a.yaml", b"name: a\nbriefing: *bold* text", ":2: .*quote the value"),
        ("a.yaml", b"name: {{name}}", "quote the value"),
        ("a.yaml", b"name: a\n\x01", ":2: .*text file"),
        ("a.yaml", b"name: !!python/name:os.getcwd", "tag .* not supported"),
        ("a.yaml", b"```yaml\nname: a\n```", ":1: .*Markdown fence"),
        ("a.json", b"```json\n{}\n```", ":1: .*Markdown fence"),
        ("a.yaml", "agentId:\xa0a\nname: b".encode(), ":1: .*no-break"),
        ("a.toml", 'name =\xa0"a"'.encode(), ":1: .*no-break"),
        ("a.yaml", b"a: &a [*a]", "no finished &a"),
        ("a.yaml", b"", "no descriptor"),
        ("a.yaml", b"just words", "expected keys such as"),
        ("a.yaml", b"descriptors: []\ndescriptors: []", "given twice"),
        ("a.yaml", b"uri: urn:example:v\nterms: [a]", "--vocabulary"),
        ("a.yaml", BOMB.encode(), "aliases expand past the limit"),
        ("a.yaml", DEEP_ALIASES.encode(), "limit of 64"),
        ("a.yaml", b"[" * 100_000, "limit of 64"),
        ("a.json", b"[" * 100_000, "limit of 64"),
        ("a.json", b"[" * 65 + b"]" * 65, "limit of 64"),
        ("a.toml", b"a = " + b"[" * 100_000, "limit of 64"),
        ("a.toml", b"a." * 100_000 + b"a = 1", "limit of 64"),
        ("a.json", b'{"name": "a",\n}', "trailing comma"),
        ("a.json", b'{"name": "a", "name": "b"}', "given twice"),
        ("a.json", b'{"name": "\\ud800"}', "surrogate"),
        ("a.json", b'{"name": "a", "roles": {"plant": NaN}}', "finite"),
        ("a.toml", b'name = "a"\nslot = b', ":2: not valid TOML"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(HabitusError, match=message):
        habitus.load(tmp_path / name)


def test_a_file_over_the_size_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "a.yaml", "wb") as stream:
        stream.truncate(32 * 2**20 + 1)
    with pytest.raises(HabitusError, match="limit of 32 MiB"):
        habitus.load(tmp_path / "a.yaml")


def test_many_agents_may_share_an_anchor(write):
    base = "base: &base {slot: x, capabilities: [a, b, c, d, e, f, g, h], goals: [i, j, k, l]}\n"
    agents = "".join(f"- {{<<: *base, agentId: a{n}}}\n" for n in range(1000))
    assert len(habitus.load(write("a.yaml", f"{base}descriptors:\n{agents}"))) == 1000


KEYS = [
    *("agentId", "name", "slot", "roles", "disposition", "dispositionProfile", "mbtiType", "term"),
    *("weight", "riskAppetite", "capabilities", "tags", "goals", "priority", "templates", "args"),
    *("ref", "content", "extends", "abstract", "descriptors", "descriptor", "axisVocabularies"),
    *("epistemicDomains", "delegation", "briefing", "values", "<<", "7", "''", "~"),
]
SCALARS = [
    "a",
    "ENTJ",
    "te",
    "shaper",
    "bold",
    "0",
    "1",
    "-1",
    "0,5",
    "~",
    "''",
    "x:y",
    "'#'",
    '"\\0"',
    "&x a",
    "*x",
    "<<",
]
flow = st.recursive(
    st.sampled_from(SCALARS),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.lists(st.tuples(st.sampled_from(KEYS + SCALARS), inner), max_size=4).map(
            lambda pairs: "{" + ", ".join(f"{key}: {value}" for key, value in pairs) + "}"
        )
    ),
    max_leaves=10,
)


@settings(max_examples=int(os.environ.get("HABITUS_TEST_FUZZ", 300)))
@given(pairs=st.lists(st.tuples(st.sampled_from(KEYS), flow), max_size=3))
@example(pairs=[("extends", '"\\0"')])
@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
def test_any_shape_renders_or_gives_a_located_error(pairs, tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "fuzz.yaml"
    file.write_text("name: A\n" + "".join(f"{key}: {value}\n" for key, value in pairs))
    report = habitus.check(file)
    assert all(problem.file and problem.line for problem in report.errors + report.warnings)
    for descriptor in report.descriptors:
        assert all(habitus.render(descriptor, format) for format in ("markdown", "prose"))
        try:
            assert habitus.render(descriptor, "a2a")
        except HabitusError as error:
            assert all(p.line and "no card is made" in p.message for p in error.problems)


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(*arguments, **settings):
        raise OSError(28, "No space left on device")

    file = tmp_path / "out.md"
    file.write_text("old")
    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(HabitusError, match="No space left"):
        write_text(file, "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.md", "old")]


def test_writing_keeps_a_files_link_and_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_text(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )
