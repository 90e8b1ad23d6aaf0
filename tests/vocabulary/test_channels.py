import typing

import pytest

import habitus
from habitus._vocabulary.channels import ChannelName
from habitus.addon import CHANNELS


def test_the_type_of_a_channels_name_lists_the_table():
    assert set(typing.get_args(ChannelName)) == {*CHANNELS, "axis", "concept"}


def test_no_two_channels_have_one_rank():
    assert len({channel.rank for channel in CHANNELS.values()}) == len(CHANNELS)


@pytest.mark.parametrize("channel", CHANNELS.values(), ids=CHANNELS)
def test_a_term_goes_from_its_word_through_its_keys_to_the_prompt(channel):
    odd = habitus.Term(value="odd", behavior="Count in threes.")
    words = habitus.Vocabulary(uri="urn:x:mine", channel=channel.name, terms=(odd,))
    catalog = habitus.Catalog(plugins=[], vocabularies=[words])
    descriptor = habitus.compose("odd", catalog=catalog)
    data = descriptor.to_dict()
    for key in channel.keys:
        data = data[key]
    assert data == "mine:odd"
    assert channel.rewritten(habitus.Descriptor(), channel.written(descriptor)) == descriptor

    agent = habitus.resolve(descriptor, catalog=catalog)
    assert [share.term.id for share in agent.shares(channel.name)] == ["mine:odd"]
    assert agent.shares(channel.name) == agent.shares() == agent.shares(stated=True)
    assert agent.to_dict()[channel.plural] == [{"term": "mine:odd", "weight": 1.0}]
    assert "Count in threes." in habitus.render(agent)
