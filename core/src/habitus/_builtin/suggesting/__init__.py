"""From a user's own words to terms: the matcher behind `suggest` and an unknown term's hint.

It has no hooks. `habitus.addon` and the lookup import its names on first use.
"""
