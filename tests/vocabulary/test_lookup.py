import pytest

import habitus


@pytest.mark.parametrize(
    "word",
    [
        "urn:casehub:vocab:belbin#resource-investigator",
        "belbin:resource-investigator",
        "BELBIN:ri",
        "Resource Investigator",
        " resource_investigator ",
        "RI",
    ],
)
def test_a_term_is_found_by_each_of_its_names(catalog, word):
    assert catalog.term(word).id == "belbin:resource-investigator"


def test_aliases_labels_in_other_languages_and_stated_uris_name_a_term(crew_file):
    catalog = habitus.Catalog(plugins=[], vocabularies=[crew_file])
    assert {catalog.term(word).value for word in ("pathfinder", "SPÄHER")} == {"scout"}
    assert catalog.term("https://example.com/ranks/1").value == "captain"


def test_a_prefixed_label_may_hold_a_hash(load):
    catalog = load("{uri: 'urn:x:code', terms: [{value: csharp, label: 'C#'}]}")
    assert catalog.term("code:C#").value == "csharp"


def test_a_value_beats_an_alias_and_an_axis_narrows_the_search(catalog):
    assert catalog.term("collaborative").id == "conscientiousness:collaborative"
    assert catalog.term("collaborative", axis="conflictMode").id == "tki:collaborating"


def test_a_word_that_fits_two_terms_lists_both_unless_one_vocabulary_is_preferred(catalog):
    with pytest.raises(habitus.HabitusError, match=r"conscientiousness:collaborative.*tki:collab"):
        catalog.term("cooperative")
    assert catalog.term("cooperative", prefer="tki").id == "tki:collaborating"


@pytest.mark.parametrize(
    ("word", "channel", "message"),
    [
        ("tii", "profile", "Did you mean 'jungian:ti'?"),
        ("disc:dominanse", None, "Did you mean 'disc:dominance'?"),
        ("crew:scout", None, "may be missing. Installed: belbin, conscientiousness, disc"),
        ("shaper", "profile", "belongs under 'roles'"),
    ],
)
def test_a_word_that_fits_nothing_says_what_to_write(catalog, word, channel, message):
    assert catalog.find(word, channel=channel) is None
    with pytest.raises(habitus.HabitusError) as caught:
        catalog.term(word, channel=channel)
    assert message in str(caught.value)


def test_a_slot_is_noticed_one_edit_from_a_role_wherever_the_edit_is(catalog):
    word = "teamworker"
    for i in range(len(word)):
        head, tail = word[:i], word[i + 1 :]
        swapped = head + tail[:1] + word[i] + tail[1:]
        for typed in {head + tail, f"{head}x{tail}", f"{head}x{word[i:]}", swapped} - {word}:
            agent = habitus.resolve(habitus.Descriptor(slot=typed), catalog=catalog)
            assert "belbin:teamworker" in agent.warnings[0].message, typed


def test_the_commands_list_and_show_vocabularies_and_terms(run):
    (row,) = run("vocab", "list", "--format", "json", env={"HABITUS_PLUGINS": "disc"}).json()
    assert list(row) == ["prefix", "uri", "plugin", "version", "channel", "terms"]
    assert (row["uri"], row["terms"]) == ("urn:casehub:vocab:disc", 4)
    assert "Dominance (D)" in run("vocab", "show", "urn:casehub:vocab:disc").stdout
    shown = run("vocab", "show", "ENTJ", "--format", "json").json()
    assert shown["projection"]["ruleFollowing"]["strict"] == 0.425
    assert "Did you mean 'disc'?" in run("vocab", "show", "dsic").stderr
