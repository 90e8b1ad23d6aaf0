"""Fixtures for the tests of vocabularies and of SKOS."""

import pytest

import habitus

EVERY_FIELD = """\
formatVersion: 1
uri: urn:example:vocab:crew
prefix: crew
name: Crew temperaments
version: 1.10
description: Who does what on deck.
channel: profile
noun: temperament
axes: [{key: pace, label: Pace of work}]
facets: {range: [near, far], mood: [grim, merry]}
shorthands: {crewType: term, crewScores: scores}
questionnaires: [items.yaml]
texts: {motto: Onwards.}
terms:
  - value: scout
    label: Scout
    labels: {de: Späher, pt-BR: Batedor}
    short: SC
    description: Goes ahead and reports back.
    behavior: Try the "unfamiliar" route first.
    aliases: [pathfinder, Scout, outrider]
    keywords: [survey, explore]
    examples: [{user: "Which way?", assistant: "Left.\\nI've been."}, {user: Hi., assistant: Ho.}]
    avoid: [lost, astray]
    prefer: {stuck: pausing, late: unhurried}
    givesWay: true
    texts: {watch: Don't get lost.}
    facets: {range: far}
    projects: {riskAppetite: bold, autonomy: {autonomous: 0.8, semi-autonomous: 0.2}, pace: brisk}
  - value: captain
    uri: https://example.com/ranks/1
    description: Commands.
    specializes: {disc:dominance: 0.123456789012, scout: 0.5, absent:term: 1.0e-9}
    projects: {riskAppetite: cautious}
  - value: skipper
    expandsTo: {scout: 0.3, captain: 0.7}
  - value: brisk
    axis: pace
"""


@pytest.fixture
def crew_file(write):
    return write("crew.yaml", EVERY_FIELD)


@pytest.fixture
def load(write):
    """Return a catalogue of these texts as files, beside the named plugins."""

    def load_texts(*texts, plugins=(), suffix=".yaml"):
        files = [write(f"v{number}{suffix}", text) for number, text in enumerate(texts)]
        return habitus.Catalog(plugins=plugins, vocabularies=files)

    return load_texts
