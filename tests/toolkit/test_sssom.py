import csv
import json

import pytest
import yaml
from sssom.constants import SchemaValidationType
from sssom.parsers import parse_sssom_table
from sssom.validators import validate

import habitus

CHECKS = [
    SchemaValidationType.JsonSchema,
    SchemaValidationType.PrefixMapCompleteness,
    SchemaValidationType.StrictCurieFormat,
]


@pytest.fixture
def parse(tmp_path):
    """Return the rows as the sssom package reads them, once it has validated them."""

    def rows(text):
        path = tmp_path / "mappings.tsv"
        path.write_text(text, encoding="utf-8")
        lines = text.splitlines()
        header = yaml.safe_load("\n".join(line[2:] for line in lines if line.startswith("#")))
        written = list(csv.DictReader((x for x in lines if x[0] != "#"), delimiter="\t"))
        # The parser fills in missing metadata and drops rows that it can't read, without failing.
        assert {"mapping_set_id", "license", "curie_map"} <= header.keys()
        parsed = parse_sssom_table(path)
        validate(parsed, CHECKS, fail_on_error=True)
        assert len(parsed.df) == len(written) > 0
        found = parsed.df.to_dict("records")
        for row in found:
            for side in ("subject", "predicate", "object"):
                prefix, _, name = row[f"{side}_id"].partition(":")
                row[side] = header["curie_map"][prefix] + name
        return found

    return rows


def test_the_command_writes_a_row_for_each_projection(run, parse):
    rows = parse(run("vocab", "export", "disc", "--format", "sssom").stdout)
    assert len(rows) == 4 * 5
    assert {row["mapping_justification"] for row in rows} == {"semapv:UnspecifiedMatching"}
    pair = ("urn:casehub:vocab:disc#dominance", "urn:casehub:vocab:thomas-kilmann#competing")
    assert pair in [(row["subject"], row["object"]) for row in rows]


def test_derived_weights_survive_as_confidence(catalog, parse):
    rows = [
        row for row in parse(catalog.export("mbti", "sssom")) if row["subject_id"] == "mbti:entj"
    ]
    social = {
        row["object_label"]: row["confidence"]
        for row in rows
        if row["object_category"] == "socialOrient"
    }
    assert social == {"Independent": 0.7, "Collaborative": 0.225, "Facilitative": 0.075}
    assert {row["mapping_justification"] for row in rows} == {"semapv:MappingChaining"}


def test_odd_names_stay_text_and_keep_their_uris(write, parse):
    labels = ["=1+1", 'C# "sharp"\tand\nmore', "Größe"]
    terms = [
        {"value": f"t{index}", "label": label, "projects": {"riskAppetite": "bold"}}
        for index, label in enumerate(labels)
    ]
    terms[2]["uri"] = "https://example.org/other/size"
    data = {
        "uri": "urn:x:odd",
        "prefix": "skos",
        "name": "Odd:\n#1",
        "channel": "profile",
        "terms": terms,
    }
    catalog = habitus.Catalog(plugins=[], vocabularies=[write("odd.json", json.dumps(data))])
    rows = parse(catalog.export("skos", "sssom"))
    assert {row["subject"]: row["subject_label"] for row in rows} == {
        "urn:x:odd#t0": "'=1+1",
        "urn:x:odd#t1": 'C# "sharp" and more',
        "https://example.org/other/size": "Größe",
    }
    assert {row["object"] for row in rows} == {"urn:habitus:axis:riskAppetite#bold"}


def test_a_vocabulary_without_projections_is_refused(run):
    result = run("vocab", "export", "tki", "--format", "sssom")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no term of tki projects" in result.stderr


def test_an_export_replaces_an_earlier_one_but_not_a_persons_mappings(run, tmp_path):
    file = tmp_path / "mappings.sssom.tsv"
    for name in ("belbin", "disc"):
        assert run("vocab", "export", name, "--format", "sssom", "-o", file).exit_code == 0
    own = "# curie_map:\n#   ex: https://example.org/\nsubject_id\tobject_id\nex:a\tex:b\n"
    file.write_text(own)
    assert run("vocab", "export", "disc", "--format", "sssom", "-o", file).exit_code == 1
    assert file.read_text() == own
