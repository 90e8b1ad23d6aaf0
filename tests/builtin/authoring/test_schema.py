import json
from pathlib import Path

import attrs
import jsonschema
import pytest
import yaml

import habitus

ROOT = Path(__file__).parents[3]

GOOD = [
    "name: A",
    "abstract: true",
    "- {agentId: a, version: 2, url: null}\n- {agentId: b, extends: a}",
    "{descriptor: {name: A}, owner: me}",
    "{name: A, roles: [belbin:plant, Shaper]}",
    "{name: A, roles: {plant: 70%, shaper: 30%}}",
    "{name: A, disposition: ENTJ}",
    "{name: A, disposition: {mbtiType: ENTJ, riskAppetite: cautious, delegation: true}}",
    "{name: A, disposition: {dispositionProfile: [{term: ti, weight: 2}, {term: ne, weight: 1}]}}",
    "{name: A, capabilities: [a, {name: b, tags: c, qualityHint: 0.5, epistemicDomains: {x: 1}}]}",
    "{name: A, constraints: [{name: c, severity: SOFT, visibility: private}]}",
    "{name: A, templates: [{ref: t, args: {x: y}, content: '${x}'}]}",
]
BAD = [
    "slot: nameless",
    "{name: A, colour: red}",
    "{name: A, roles: shapr}",
    "{name: A, roles: ENTJ}",
    "{name: A, roles: {plant: -1}}",
    "{name: A, roles: [{weight: 1}]}",
    "{name: A, disposition: {mbtiType: te}}",
    "{name: A, disposition: {zodiac: leo}}",
    "{name: A, disposition: {delegation: maybe}}",
    "{name: A, capabilities: [{tags: [x]}]}",
    "{name: A, capabilities: [{name: b, qualityHint: 3}]}",
    "{name: A, goals: [{name: g, priority: top}]}",
    "{name: A, description: [x]}",
    "{name: A, briefing: " + "x" * 200_001 + "}",
]


@pytest.fixture
def schema(run):
    found = run("schema").json()
    jsonschema.Draft7Validator.check_schema(found)
    return found


@pytest.mark.parametrize("text", GOOD + BAD, ids=lambda text: text[:50])
def test_schema_and_loader_agree(schema, write, text):
    loads = not habitus.check(write("a.yaml", text), strict=True).errors
    validates = jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(text))
    assert loads == validates == (text in GOOD)


def test_the_schema_has_every_field_and_offers_the_installed_terms(schema):
    keys = {key.lower() for key in schema["definitions"]["descriptor"]["properties"]}
    fields = {field.name.replace("_", "") for field in attrs.fields(habitus.Descriptor)}
    assert keys == fields - {"origin", "notes"} | {"extends", "abstract", "$schema"}
    assert '"const": "belbin:shaper"' in json.dumps(schema)


def test_the_example_team_validates(schema):
    jsonschema.validate(yaml.safe_load((ROOT / "examples/team.yaml").read_text("utf-8")), schema)
