import pytest

import habitus
from habitus_registry import Registry, export

TEAM = """\
- {agentId: base, abstract: true, detail: brief, emphasis: [thorough, INTP]}
- {agentId: ada, extends: base, disposition: {mbtiType: INTP, conduct: thorough}}
"""


@pytest.mark.parametrize("out", ["team.yaml", "new.yaml"])
def test_conduct_emphasis_and_detail_survive_a_base_evolution_and_export(write, tmp_path, out):
    registry = Registry(tmp_path / "r.db", catalog=habitus.Catalog())
    registry.add(habitus.load(write("team.yaml", TEAM)))
    for _ in range(10):
        registry.observe("ada", "ne")
    registry.apply("ada")
    export([registry.get("ada").descriptor], tmp_path / out, registry=registry)

    [ada] = habitus.load(tmp_path / out, strict=True)
    agent = habitus.resolve(ada)
    assert [term.id for term in agent.emphasis] == ["conduct:thorough", "mbti:entp"]
    assert (ada.detail, agent.warnings) == ("brief", ())


def test_a_vocabulary_that_had_conduct_as_an_axis_keeps_its_stored_words(write, tmp_path):
    def opened(term):
        text = f"uri: urn:x:own\nchannel: axis\naxes: [conduct]\nterms: [{{axis: conduct, {term}}}]"
        catalog = habitus.Catalog(vocabularies=[write("own.yaml", text)])
        return Registry(tmp_path / "r.db", catalog=catalog)

    opened("value: prim").add([habitus.Descriptor(agent_id="a", disposition={"conduct": "prim"})])
    [record] = opened("value: proper, uri: 'urn:x:own#prim'").find(where="conduct=proper")
    assert record.to_dict()["problems"] == []
