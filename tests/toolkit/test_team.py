import itertools
import json
import random

import pytest

import habitus
from habitus.addon import dump_json
from habitus_toolkit import team
from habitus_toolkit._friction import _why
from habitus_toolkit._space import agent_position, axis_distance, distance


@pytest.fixture
def analyse(catalog):
    def of(**members):
        agents = [
            habitus.compose(*terms.split(), agent_id=key, catalog=catalog)
            for key, terms in members.items()
        ]
        return team(agents, catalog=catalog)

    return of


def test_roles_are_covered_or_gaps(analyse):
    result = analyse(a="shaper", b="shaper=0.25 plant=0.75")
    assert {found.role: found.agents for found in result.roles} == {
        "belbin:plant": {"b": 0.75},
        "belbin:shaper": {"a": 1, "b": 0.25},
    }
    assert len(result.gaps) == 7
    assert "belbin:plant" not in result.gaps
    assert (result.without_axes, result.axes, result.near_duplicates) == (("a", "b"), (), ())


def test_spread_is_the_mean_distance_between_members(analyse):
    rules, risk = analyse(a="bold strict", b="bold strict", c="conservative").axes
    assert (rules.axis, rules.spread) == ("ruleFollowing", 0)
    assert risk.spread == pytest.approx(2 / 3)
    assert risk.mean == pytest.approx({"bold": 2 / 3, "conservative": 1 / 3})
    assert risk.leads == {"bold": ("a", "b"), "conservative": ("c",)}
    assert risk.missing == ("measured",)


def test_near_duplicates_have_the_same_leads_or_almost_the_same_weights(analyse):
    result = analyse(
        a="ENTJ shaper",
        b="te shaper",
        c="ISFP",
        d="bold=0.52 measured=0.48",
        e="bold=0.48 measured=0.52",
    )
    assert [(pair.a, pair.b, pair.roles) for pair in result.near_duplicates] == [
        ("d", "e", ()),
        ("a", "b", ("belbin:shaper",)),
    ]


def test_friction_needs_a_clash_and_not_just_a_difference(analyse):
    assert analyse(a="bold", b="measured").friction == ()
    first, second = analyse(
        a="bold competing", b="competing", c="conservative=0.6 bold=0.4"
    ).friction
    assert (first.a, first.b, first.score, first.clashes[0].why) == (
        "a",
        "b",
        1,
        "neither gives way",
    )
    assert (second.a, second.b, second.score) == ("a", "c", 0.6)


def test_every_rule_of_friction_names_real_values(catalog):
    from habitus_toolkit._friction import _reasons

    named = {
        (axis, value) for axis, rules in _reasons().items() for pair in rules for value in pair
    }
    assert len(named) == 11
    assert all(catalog.term(value, axis=axis).value == value for axis, value in named)


def test_on_a_plugins_axis_any_different_leads_are_friction(run, write):
    path = write(
        "p.yaml",
        "uri: urn:x:p\naxes: [pace]\nterms: [{value: brisk, axis: pace}, {value: slow, axis: pace}]",
    )
    data = run("team", "brisk", "slow", "brisk", "--vocabulary", path, "--format", "json").json()
    assert [(pair["a"], pair["b"]) for pair in data["friction"]] == [
        ("brisk", "slow"),
        ("slow", "brisk (2)"),
    ]


def test_the_best_addition_really_fills_the_most(catalog):
    def missing(*members):
        return sum(len(axis.missing) for axis in team(members, catalog=catalog).axes)

    members = ("dominance", "ENTJ")
    profiles = [t for v in catalog.vocabularies for t in v.terms if t.channel == "profile"]
    gains = {term.id: missing(*members) - missing(*members, term) for term in profiles}
    additions = team(members, catalog=catalog).additions
    assert {a.term: len(a.brings) for a in additions if not a.fills_gap} == {
        k: v for k, v in gains.items() if v
    }
    scores = [len(found.brings) + found.fills_gap for found in additions]
    assert scores == sorted(scores, reverse=True)
    assert additions[0].fills_gap


def test_the_text_has_every_part(run):
    text = run("team", "ENTJ,shaper", "ESTJ,Resource Investigator", "steadiness").stdout
    assert "A team of 3" in text
    assert "Roles: 2 of 9 covered" in text
    assert "entj-shaper and estj-resource-investigator: distance 0.100" in text
    assert "conflictMode, competing and competing: neither gives way" in text
    assert "more, which --format json lists" in text.partition("Would add most")[2]


def test_one_id_in_two_tenancies_is_two_members(run, write):
    path = write(
        "t.yaml", "- {agentId: a, tenancyId: x}\n- {agentId: a, tenancyId: y}\n- {agentId: b}"
    )
    assert run("team", path, "--format", "json").json()["agents"] == ["x/a", "y/a", "b"]


def test_a_bad_member_is_reported_and_the_rest_are_analysed(run, write):
    result = run(
        "team",
        write("t.yaml", "- {name: A, roles: shaperr}\n- {name: B, roles: plant}"),
        "--format",
        "json",
    )
    assert (result.exit_code, result.json()["agents"]) == (1, ["b"])
    assert "belbin:shaper" in result.stderr


def test_a_team_of_nobody_is_an_error(catalog):
    with pytest.raises(habitus.HabitusError, match="at least one agent"):
        team([], catalog=catalog)


def test_a_broken_term_that_nobody_uses_does_no_harm(run, write):
    path = write(
        "x.yaml", "uri: urn:x:x\nchannel: profile\nterms: [{value: a, expandsTo: 'gone:b'}]"
    )
    result = run("team", "ENTJ", "ISFP", "--vocabulary", path)
    assert (result.exit_code, result.stdout) == (0, run("team", "ENTJ", "ISFP").stdout)


def test_a_crowd_is_refused_before_its_pairs_are_compared(catalog):
    with pytest.raises(habitus.HabitusError, match="over the limit of 1,000"):
        team([habitus.Descriptor(agent_id=str(n)) for n in range(1001)], catalog=catalog)


def test_spare_commas_and_spaces_between_terms_mean_nothing(run):
    assert run("team", "ENTJ, shaper,", "--format", "json").json()["agents"] == ["entj-shaper"]


@pytest.fixture
def crowd(write):
    """Members that repeat, blend, lack axes or have values of their own."""
    chance = random.Random(5)
    types = ["ENTJ", "ESTJ", "ISFP", "dominance", "steadiness"]
    members = [{"agentId": 'é "quoted"', "disposition": {"riskAppetite": "daring"}}]
    for number in range(60):
        share = round(chance.uniform(0.05, 0.95), 3)
        disposition = chance.choice(
            [
                {"dispositionProfile": chance.choice(types)},
                {"dispositionProfile": {"ENTJ": share, "dominance": 1 - share}},
                {"riskAppetite": {"bold": share, "conservative": 1 - share}},
            ]
        )
        members.append({"agentId": f"m{number}", "roles": "plant", "disposition": disposition})
    return write("crowd.json", json.dumps(members))


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
def test_the_json_of_the_command_is_that_of_the_function_to_the_byte(run, crowd):
    whole = dump_json(team(habitus.load(crowd)).to_dict())
    assert run("team", crowd, "--format", "json").stdout == whole
    assert run("team", "plant", "--format", "json").stdout == dump_json(team("plant").to_dict())


@pytest.mark.filterwarnings("ignore::habitus.HabitusWarning")
def test_the_short_cuts_agree_with_comparing_every_pair(crowd):
    agents = [habitus.resolve(descriptor) for descriptor in habitus.load(crowd)]
    result, near, grating = team(agents), {}, {}
    for a, b in itertools.combinations(agents, 2):
        apart = distance(agent_position(a), agent_position(b))
        if apart <= 0.1 or a.leads == b.leads:
            near[a.id, b.id] = apart
        if clashing := [x for x in a.axes if x in b.axes and _why(x, a.leads[x], b.leads[x])]:
            grating[a.id, b.id] = sum(a.axes[x][0].weight * b.axes[x][0].weight for x in clashing)
    found = {(pair.a, pair.b): pair.distance for pair in result.near_duplicates}
    assert found == pytest.approx(near, abs=2e-6)
    assert {(p.a, p.b): p.score for p in result.friction} == pytest.approx(grating, abs=2e-6)
    for spread in result.axes:
        here = [agent_position(a)[spread.axis] for a in agents if spread.axis in a.axes]
        apart = [axis_distance(*pair) for pair in itertools.combinations(here, 2)]
        assert spread.spread == pytest.approx(sum(apart) / len(apart))
