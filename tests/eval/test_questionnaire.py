import re
from collections import Counter
from pathlib import Path

import pytest

import habitus
import habitus_eval
from habitus_eval._questionnaire import Questionnaire, everyday_scenarios, own_questionnaire
from habitus_eval._scale import key_items

CLEAN = 'facet,text,key\nEI,"Talks, a lot",E\nSN,Dreams of cafés,N\n'
TRAITS = """
uri: urn:example:traits
channel: profile
facets: {openness: [low, high], extraversion: [low, high]}
terms: [{value: open, facets: {openness: high}}]
"""


def keyed(path, catalog):
    items = key_items(Questionnaire.load(path).items, catalog)
    return [(entry.facet[1], entry.item.text, entry.poles[0]) for entry in items]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        "My items;;\n\nFacet;Statement;Key\nEI;Talks, a lot;E\n;;\nSN;Dreams of cafés;N".encode(),
        "KEY\t Text \tFACET\n e \tTalks, a lot\te/i\nn\tDreams of cafés\ts-n\n".encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, catalog, data):
    (tmp_path / "items.csv").write_bytes(data)
    assert keyed(tmp_path / "items.csv", catalog) == [
        ("EI", "Talks, a lot", "E"),
        ("SN", "Dreams of cafés", "N"),
    ]


def test_initials_and_signs_work_as_in_published_tables(write):
    catalog = habitus.Catalog(plugins=["jungian"], vocabularies=[write("traits.yaml", TRAITS)])
    items = write("items.csv", "text;trait;key\nReads;O;1\nHides;E;-1,0\nSings;E;+\n")
    assert keyed(items, catalog) == [
        ("openness", "Reads", "high"),
        ("extraversion", "Hides", "low"),
        ("extraversion", "Sings", "high"),
    ]


def test_yamls_traps_stay_text(write):
    [item] = Questionnaire.load(write("i.yaml", "- {facet: SN, options: {S: No, N: 1.10}}")).items
    assert item.options == {"S": "No", "N": "1.10"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("i.csv", "", ":1: found no header"),
        ("i.csv", "facet,text\nEI,Talks", ":1: a column is missing"),
        ("i.csv", "facet,text,key,key\nEI,Talks,E,I", ":1: the column 'key' is given twice"),
        ("i.csv", "facet,text,key\n", ":1: there are no items"),
        ("i.csv", "facet,key,text\nEI,E,Talks, a lot", ":2: the row has more cells"),
        ("i.csv", 'facet,text,key\nEI,"Talks,E\nEI,Hides,I', ":2: .*quotes"),
        ("i.csv", "facet,text,key\nEI,Talks,", ":2: item-1.options: give either"),
        ("i.csv", "facet,text,key\n\nEI,Talks,1", ":3: item-1.key: .* poles 'E' and 'I', not '1'"),
        ("i.csv", "facet,text,key\nEIX,Talks,E", ":2: item-1.facet: .*Did you mean 'EI'"),
        ("i.csv", "facet,a,a_pole,b,b_pole\nEI,x,E,y,E", ":2: .*two different options"),
        ("i.csv", "facet,text,key,reversed\nEI,Talks,E,yes", ":1: .*'reversed'.* key"),
        ("i.yaml", "- {facet: EI, options: {E: x, N: y}}", ":1: .*not 'E' and 'N'"),
        ("i.yaml", "- {facet: EI, options: {E: x, I: x}}", ":1: .*two different options"),
        ("i.yaml", "- {facet: EI, options: {E: x, I: y, too}}", ":1: .*two different options"),
        ("i.yaml", "- {id: a, facet: EI, text: x, key: E}\n" * 2, ":2: a.id: .*twice"),
        ("i.yaml", "- {facet: EI, text: x, key: E, split: test}", ":1: .*held-out"),
        ("i.yaml", "formatVersion: 2\nitems: []", ":1: .*Upgrade"),
        ("i.yaml", "scenarios: [{calls: te}]", ":1: .*needs a text"),
        ("i.yaml", "just words", ":1: "),
    ],
)
def test_a_fault_is_named_with_its_line(write, catalog, name, text, message):
    with pytest.raises(habitus.HabitusError, match=name + message):
        keyed(write(name, text), catalog)


def test_an_unknown_column_is_not_dropped_silently(write):
    with pytest.warns(habitus.HabitusWarning, match="ignored columns: 'weight'"):
        Questionnaire.load(write("i.csv", "facet,text,key,weight\nEI,Talks,E,2"))


def test_each_half_asks_as_much_about_every_facet(type_items):
    for split in {item.split for item in type_items}:
        counts = Counter(item.facet for item in type_items if item.split == split)
        assert len(counts) == 4
        assert len(set(counts.values())) == 1
        assert min(counts.values()) >= 12


def test_no_prompt_shares_three_words_in_a_row_with_a_question(catalog):
    def phrases(text):
        words = re.findall(r"[\w']+", text.lower())
        return set(zip(words, words[1:], words[2:], strict=False))

    files = [everyday_scenarios(), *map(own_questionnaire, catalog.vocabularies)]
    texts = [entry.text for file in files for entry in (*file.items, *file.scenarios)]
    texts += [text for file in files for item in file.items for text in item.options.values()]
    asked = set().union(*map(phrases, texts))
    assert len(asked) > 500
    for vocabulary in catalog.vocabularies:
        for term in vocabulary.terms:
            prompt = habitus.render(habitus.compose(term, catalog=catalog), catalog=catalog)
            assert sorted(phrases(prompt) & asked) == [], term


def test_the_judges_name_no_vocabulary(catalog):
    sources = Path(habitus_eval.__file__).parent.glob("*.py")
    code = "".join(p.read_text(encoding="utf-8") for p in sources if p.name != "_commands.py")
    # One vocabulary is named after its channel, and so is the judge that runs any term's tests.
    names = "|".join(v.prefix for v in catalog.vocabularies if v.prefix != v.channel)
    assert not re.findall(rf"\b(?:{names})\b", code, re.IGNORECASE)
