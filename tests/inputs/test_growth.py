"""Small files that would grow into large results."""

import json

import pytest

import habitus
from habitus import HabitusError


def test_a_template_that_grows_past_the_limit_is_refused(write):
    def agent(repeats):
        use = {"ref": "t", "content": "${a}" * repeats, "args": {"a": "word " * 2_000}}
        return write("a.json", json.dumps({"name": "a", "templates": [use]}))

    assert habitus.render(*habitus.load(agent(90))).count("word ") >= 179_999
    with pytest.raises(HabitusError, match=r"templates\[0\]: .*limit of 1,000,000 characters"):
        habitus.load(agent(4_000))


def test_variables_that_grow_past_the_limit_are_refused(write):
    text = f"variables: {{a: {'x' * 10_000}}}\ndescriptor:\n  name: {'${var.a}' * 2_000}"
    with pytest.raises(HabitusError, match=r":3: name: .*limit of 10,000,000"):
        habitus.load(write("a.yaml", text))


def scheme(entities, label):
    return (
        '<!DOCTYPE r [<!ENTITY skos "http://www.w3.org/2004/02/skos/core#">'
        f'{entities}]><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        'xmlns:skos="&skos;"><skos:ConceptScheme rdf:about="urn:x:t"/>'
        f'<skos:Concept rdf:about="urn:x:t#a"{label}</skos:Concept></rdf:RDF>'
    )


NESTED = '<!ENTITY e0 "a">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    "label", ["><skos:prefLabel>&e9;</skos:prefLabel>", ' skos:prefLabel="&e9;">']
)
def test_nested_xml_entities_are_refused(write, label):
    with pytest.raises(HabitusError, match="entities expand past the limit"):
        habitus.Catalog(plugins=[], vocabularies=write("t.rdf", scheme(NESTED, label)))


def test_ordinary_xml_entities_work(write):
    file = write("t.rdf", scheme(NESTED, "><skos:prefLabel>&e1;</skos:prefLabel>"))
    assert habitus.Catalog(plugins=[], vocabularies=file).term("urn:x:t#a").label == "a" * 10


@pytest.mark.parametrize(
    "large",
    [{"goals": [f"g{n}" for n in range(2_000)]}, {"roles": [f"r{n}" for n in range(2_000)]}],
    ids=["goals", "roles"],
)
def test_too_much_inheritance_is_one_error_that_spares_the_other_agents(write, large):
    children = [{"agentId": f"x{n}", "extends": "base.json"} for n in range(400)]
    write("base.json", json.dumps({"abstract": True, **large}))
    report = habitus.check(write("a.json", json.dumps([*children, {"agentId": "free"}])))
    (error,) = report.errors
    assert "inherit past the limit" in error.message
    assert [found.id for found in report.descriptors] == ["free"]


@pytest.mark.parametrize("step", [1, -1], ids=["forward", "backward"])
def test_a_chain_of_bases_loads_at_any_length_and_in_any_order(write, step):
    chain = [{"agentId": "a0", "goals": ["first"]}]
    chain += [{"agentId": f"a{n + 1}", "extends": f"a{n}"} for n in range(1_200)]
    found = habitus.load(write("a.json", json.dumps(chain[::step])), strict=True)
    assert [one.goals[0].name for one in found] == ["first"] * 1_201


def test_many_bases_merge_in_order(write):
    bases = [
        {"agentId": f"b{n}", "slot": f"s{n}", "goals": [{"name": "all", "description": n}, f"g{n}"]}
        for n in range(300)
    ]
    child = {"agentId": "a", "extends": [base["agentId"] for base in bases]}
    file = write("a.json", json.dumps([*bases, child]))
    (found,) = habitus.load(f"{file}#a", strict=True)
    assert [goal.name for goal in found.goals] == ["all", *(f"g{n}" for n in range(300))]
    assert (found.slot, found.goals[0].description) == ("s299", "299")


def test_a_warning_in_a_base_that_is_reached_many_ways_is_given_once(write):
    ladder = [{"agentId": "a0", "zzz": 1}, {"agentId": "a1", "extends": "a0"}]
    ladder += [{"agentId": f"a{n + 2}", "extends": [f"a{n}", f"a{n + 1}"]} for n in range(60)]
    file = write("a.json", json.dumps(ladder))
    assert [found.path for found in habitus.check(f"{file}#a61").warnings] == ["zzz"]
