from pathlib import Path

import pytest

import habitus
from habitus_toolkit import team, translate

FILES = [Path(__file__).with_name(name) for name in ("dev-roles.yaml", "leaders.yaml")]
MIXED = """
uri: urn:x:mixed
channel: role
terms:
  - {value: fixer, behavior: Fix it., specializes: {"devroles:release-driver": 3, "belbin:plant": 1}}
"""


@pytest.fixture(scope="module")
def wider():
    return habitus.Catalog(vocabularies=FILES)


def test_a_role_covers_the_role_that_it_specialises(wider):
    result = team(["release-driver", "plant"], catalog=wider)
    held = {found.role: found.agents for found in result.roles}
    assert held["belbin:shaper"] == {"release-driver": 1}
    assert "belbin:shaper" not in {*result.gaps, *(found.term for found in result.additions)}
    assert len(team(["release-driver"], catalog=wider).gaps) == 8


def test_the_general_role_does_not_cover_the_special_one(wider):
    result = team(["shaper"], catalog=wider)
    assert [found.role for found in result.roles] == ["belbin:shaper"]


def test_weights_are_shared_out_over_every_hop(write):
    catalog = habitus.Catalog(vocabularies=[*FILES, write("mixed.yaml", MIXED)])
    held = {found.role: found.agents["fixer"] for found in team(["fixer"], catalog=catalog).roles}
    assert (held["belbin:shaper"], held["belbin:plant"], held["mixed:fixer"]) == (0.75, 0.25, 1)


def test_a_special_member_duplicates_the_general_one(wider):
    terms = [("marshal", "release-driver"), ("ENTJ", "shaper")]
    result = team([habitus.compose(*words, catalog=wider) for words in terms], catalog=wider)
    assert [(p.distance, p.roles) for p in result.near_duplicates] == [(0, ("belbin:shaper",))]
    assert len(result.friction) == 1


def test_translation_loses_inherited_facets_too(wider):
    lost = translate("marshal", "disc", catalog=wider).lost_facets
    assert lost == {"EI": "E", "SN": "N", "TF": "T", "JP": "J"}
    assert translate("ENTJ", "leaders", catalog=wider).lost_facets == {}
