"""What every store does alike: memory, SQLite and PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import habitus
from habitus import HabitusError, HabitusWarning
from habitus_registry import Settings, StaleWriteError, UnknownAgentError, route

JPAF = {"ti": 0.47, "ne": 0.23} | dict.fromkeys(("te", "fi", "fe", "si", "se", "ni"), 0.05)


def ids(records):
    return [record.agent_id for record in records]


def results(outcomes):
    return [(outcome.result, outcome.revision) for outcome in outcomes]


def type_of(registry, name):
    return registry.get(name).to_dict()["traits"]["type"]


def test_a_descriptor_comes_back_whole(registry, agent):
    text = "  Ünï 😀 '; DROP TABLE habitus_agents; -- %s :x \0 \ud800 \r\n"
    stated = agent(
        "o'brien/%_😀",
        {"ti": 0.6, "ne": 0.4},
        version="1.10",
        briefing=text,
        capabilities=[{"name": "x" * 5000, "tags": ["a\0b"]}],
        templates=[{"ref": "t", "args": {"a": "1"}, "content": "${a}"}],
    )
    registry.add(stated)
    assert registry.get(stated.id).descriptor == stated
    assert ids(registry.find(capability="x" * 5000, tag="a\0b")) == [stated.id]


def test_order_is_by_code_point_whatever_the_order_of_adding(registry, agent):
    names = ["b", "é", "B", "a-b", "ab", "10", "9", "_", "😀", "ｚ"]
    registry.add([agent(name, "INTP") for name in names])
    assert ids(registry.find()) == ids(registry.find(where="type=INTP")) == sorted(names)
    assert ids(registry.find(limit=3)) == ids(registry.find(where="type=INTP", limit=3))
    assert ids(registry.find(limit=3)) == ["10", "9", "B"]


def test_every_change_is_a_revision_and_no_change_is_none(registry, agent):
    first, second = agent("a", "INTP"), agent("a", "ENFJ")
    assert results(registry.add(first)) == [("added", 1)]
    assert results(registry.add(first)) == [("unchanged", 1)]
    assert results(registry.add(second)) == [("updated", 2)]
    registry.pin("a")
    registry.pin("a")
    registry.remove("a")
    assert results(registry.add(first)) == [("added", 5)]
    assert not registry.get("a").pinned
    assert [(r.revision, r.action, r.descriptor) for r in registry.history("a")] == [
        (1, "add", first),
        (2, "add", second),
        (3, "pin", second),
        (4, "remove", None),
        (5, "add", first),
    ]


def test_a_stale_write_is_refused(registry, agent):
    registry.add(agent("a", "INTP"))
    assert registry.update(agent("a", "INTP", name="Theirs"), revision=1).revision == 2
    registry.observe("a", "ne", times=3)
    for write in (
        lambda: registry.update(agent("a", "INTP", name="Mine"), revision=1),
        lambda: registry.remove("a", revision=1),
        lambda: registry.revert("a", revision=1),
        lambda: registry.apply("a", revision=1),
        lambda: registry.decline("a", revision=1),
        lambda: registry.pin("a", revision=1),
    ):
        with pytest.raises(StaleWriteError, match="at revision 2, not 1"):
            write()
    with pytest.raises(StaleWriteError, match="been edited"):
        registry.add(agent("a", "INTP"))
    assert (registry.get("a").descriptor.name, registry.get("a").revision) == ("Theirs", 2)


def test_an_old_file_does_not_undo_an_evolution_unless_told_to(registry, agent):
    old = agent("a", "INTP")
    registry.add(old)
    registry.observe("a", "ne", times=3)
    registry.apply("a")
    edited_export = attrs.evolve(registry.get("a").descriptor, name="Edited")
    assert results(registry.add(edited_export)) == [("updated", 3)]
    with pytest.raises(StaleWriteError, match="has evolved"):
        registry.add([agent("other", tenancyId="acme"), old])
    assert registry.in_tenancy("acme").find() == []
    assert results(registry.add(old, replace=True)) == [("updated", 4)]


def test_adding_and_removing_are_all_or_nothing(registry, agent):
    with pytest.raises(HabitusError) as caught:
        registry.add([agent("a"), agent("b", "tii"), agent("a"), agent("x" * 256), agent("n\0l")])
    faults = ["unknown term", "given twice", "1 to 255 characters", "control characters"]
    assert all(f in p.message for f, p in zip(faults, caught.value.problems, strict=True))
    assert registry.find() == []
    registry.add(agent("alpha"))
    with pytest.raises(UnknownAgentError, match="Did you mean 'alpha'"):
        registry.remove("alpha", "alpah")
    assert ids(registry.find()) == ["alpha"]


def test_nothing_crosses_tenancies(registry, agent):
    acme = registry.in_tenancy("acme")
    registry.add([agent("a", "INTP"), agent("a", "ESFJ", tenancyId="acme"), agent("b", "INTP")])
    acme.observe("a", "si")
    acme.configure(step=0.5)
    assert ids(acme.find()) == ids(acme.find(where="type=ESFJ")) == ["a"]
    assert acme.find(where="type=INTP") == registry.find(where="type=ESFJ") == []
    assert ids(acme.route(prefer="ti").matches) == ["a"]
    assert (registry.health("a").status, registry.settings()) == ("aligned", Settings())
    for call in (acme.get, acme.history, acme.health, acme.remove, acme.revert, acme.pin):
        with pytest.raises(UnknownAgentError, match="tenancy 'acme'"):
            call("b")
    with pytest.raises(HabitusError, match="belongs to the tenancy 'other', not to 'acme'"):
        acme.add(agent("c", tenancyId="other"))
    assert acme.add(agent("c"))[0].tenancy_id == acme.get("c").descriptor.tenancy_id == "acme"
    acme.remove("a")
    assert ids(registry.find(where="type=INTP")) == ["a", "b"]


def test_seeding_is_idempotent_and_gives_way_to_people_and_to_use(registry, agent):
    names = ["untouched", "edited", "evolved", "pinned", "removed"]
    seeds = [agent(name, "INTP") for name in names]
    assert results(registry.seed(seeds)) == [("added", 1)] * 5
    assert results(registry.seed(seeds)) == [("unchanged", 1)] * 5
    registry.add(agent("edited", "ISFP"))
    registry.observe("evolved", "ne", times=3)
    registry.apply("evolved")
    registry.pin("pinned")
    registry.remove("removed")
    newer = [agent(name, "ESTJ") for name in names]
    assert results(registry.seed(newer)) == [("updated", 2)] + [("kept", 2)] * 4
    assert [type_of(registry, name) for name in names[:4]] == ["ESTJ", "ISFP", "ENTP", "INTP"]
    assert "removed" not in ids(registry.find())


QUERIES = [
    ({"slot": "platform_architect"}, "architect"),
    ({"slot": "Monitor Evaluator"}, "auditor"),
    ({"slot": "belbin:monitor-evaluator"}, "auditor"),
    ({"capability": "review"}, "architect auditor critic"),
    ({"capability": "skills:code-review"}, "auditor critic"),
    ({"capability": "Security Review"}, "auditor"),
    ({"capability": ["review", "design"]}, "architect"),
    ({"capability": "knitting"}, ""),
    ({"tag": "distributed"}, "architect auditor"),
    ({"domain": "jvm"}, "architect auditor critic"),
    ({"domain": "kotlin"}, "architect"),
    ({"domain": "cobol"}, ""),
    ({"domain": "jvm", "capability": "review"}, "auditor critic"),
    ({"goal": "Fewer parts"}, "architect"),
    ({"where": "conflictMode=competing"}, "architect"),
    ({"where": " conflict_mode == Adversarial "}, "architect"),
    ({"where": "conflictMode!=competing"}, "auditor critic host seller"),
    ({"where": "riskAppetite.bold>=0.3"}, "architect auditor critic"),
    ({"where": "riskAppetite.bold>30%"}, "architect critic"),
    ({"where": "riskAppetite.bold<0,3"}, "host seller"),
    ({"where": "ruleFollowing.strict=0.425"}, "architect"),
    ({"where": "dominant=ti"}, "critic"),
    ({"where": "Dominant=Introverted Thinking"}, "critic"),
    ({"where": "type=esfj"}, "host"),
    ({"where": "type=ENFP"}, ""),
    ({"where": "si>=0.2"}, "auditor host"),
    ({"where": "belbin:shaper>0"}, "architect"),
    ({"where": "role=Monitor Evaluator"}, "auditor"),
    ({"where": ["te>=0.2", "riskAppetite!=cautious"], "tag": "distributed"}, "architect"),
    ({"where": ["type!=ISTJ", "ti<0.3"], "capability": "review"}, "architect"),
]


def test_queries_give_the_same_agents_from_the_index_as_from_files(registry, team, skills):
    registry.add(team)
    for filters, expected in QUERIES:
        found = ids(registry.find(**filters))
        assert found == sorted(ids(route(team, catalog=skills, **filters).matches)), filters
        assert found == expected.split(), filters


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("dominnant=ti", "Did you mean 'dominant'"),
        ("conflictMode!=competng", "Did you mean 'competing'"),
        ("riskApetite.bold>0.3", "Did you mean 'riskAppetite'"),
        ("riskAppetite.bold>=30", "not a weight from 0 to 1"),
        ("riskAppetite.bold>=nan", "not a weight from 0 to 1"),
        ("riskAppetite>=0.3", "names no value"),
        ("riskAppetite.bold", "In a shell, quote"),
        ("bold>0.3", "Write riskAppetite.bold"),
        ("ENTJ>0.3", "has no weight"),
    ],
)
def test_a_mistyped_condition_is_an_error_and_not_an_empty_list(open_at, team, where, message):
    registry = open_at()
    registry.add(team)
    with pytest.raises(HabitusError, match=message):
        registry.find(where=where)


def test_an_unheard_of_trait_value_warns_and_free_text_on_an_axis_is_found(registry, agent):
    registry.add(agent("a", "INTP", {"riskAppetite": "reckless"}))
    assert ids(registry.find(where="riskAppetite=Reckless")) == ["a"]
    with pytest.warns(HabitusWarning, match="type=INTX"):
        assert registry.find(where="type=INTX") == []


@pytest.mark.parametrize(
    ("term", "count", "becomes"),
    [("ne", 4, "ENTP"), ("fi", 7, "INFP"), ("se", 3, "ISTP"), ("te", 7, "ENTJ")],
)
def test_the_worked_evolutions_fire_on_exactly_their_counts(registry, agent, term, count, becomes):
    registry.add(agent("a", JPAF))
    assert registry.health("a").status == "aligned"
    statuses = [registry.observe("a", term).status for _ in range(count)]
    assert statuses == ["drifted"] * (count - 1) + ["evolution-pending"]
    assert type_of(registry, "a") == "INTP"
    registry.apply("a")
    assert (type_of(registry, "a"), registry.health("a").status) == (becomes, "aligned")


def test_all_follows_an_evolution_but_the_identity(registry, skills):
    before = habitus.compose("INTP", "shaper", catalog=skills)
    [added] = registry.add(before)
    registry.observe(added.agent_id, "te", times=5)
    registry.apply(added.agent_id)
    [record] = registry.find(where=["type=ENTJ", "conflictMode=competing"])
    assert record.agent_id == added.agent_id == "intp-shaper"
    assert registry.find(where="dominant=ti") == []
    assert "Dominant — Extraverted Thinking" in habitus.render(record.descriptor, catalog=skills)
    card = json.loads(
        habitus.render(record.descriptor, "a2a", url="https://a.example", catalog=skills)
    )
    params = card["capabilities"]["extensions"][0]["params"]
    assert params["dispositionProfile"]["derivedMbtiType"] == "ENTJ"
    assert attrs.evolve(record.descriptor, disposition=before.disposition, agent_id=None) == before


def test_health_gives_base_and_effective_weights(registry, agent):
    registry.add(agent("a", {"ti": 0.6, "ne": 0.4}))
    registry.observe("a", "Extraverted Feeling", times=2)
    health = registry.health("a").to_dict()
    assert health["base"] == {"jungian:ti": 0.6, "jungian:ne": 0.4, "jungian:fe": 0}
    assert (health["temporary"], health["uses"]) == ({"jungian:fe": 0.12}, {"jungian:fe": 2})
    assert list(health["effective"].values()) == [0.535714, 0.357143, 0.107143]
    assert (health["status"], health["revision"]) == ("drifted", 1)


def test_declining_decays_the_signal_and_waits_for_another_use(registry, agent):
    registry.add(agent("a", "INTP"))
    registry.observe("a", "ne", times=100)
    assert registry.decline("a").kind == "swap"
    health = registry.health("a")
    assert (health.status, health.temporary) == ("drifted", {"jungian:ne": 1.2})
    assert type_of(registry, "a") == "INTP"
    with pytest.raises(HabitusError, match="no pending reflection"):
        registry.apply("a")
    assert registry.observe("a", "ne").status == "evolution-pending"


def test_a_reflection_that_was_overtaken_is_not_applied(registry, agent):
    registry.add(agent("a", "INTP"))
    seen = registry.observe("a", "se", times=3).reflection
    latest = registry.observe("a", "fi", times=5).reflection
    with pytest.raises(StaleWriteError, match="no longer pending"):
        registry.apply("a", seen)
    assert registry.apply("a", latest).profile == {"mbti:infp": 1}


def test_revert_walks_back_one_change_at_a_time(registry, agent):
    registry.add(agent("a", "INTP"))
    for term in ("ne", "se"):
        registry.observe("a", term, times=9)
        registry.apply("a")
    registry.pin("a")
    registry.remove("a")
    assert [registry.revert("a").to_dict()["traits"]["type"] for _ in range(3)] == [
        "ESTP",
        "ENTP",
        "INTP",
    ]
    assert ids(registry.find(where="type=INTP")) == ["a"]
    for to, message in ((None, "no earlier"), (5, "its removal"), (99, "1 to 8")):
        with pytest.raises(HabitusError, match=message):
            registry.revert("a", to=to)
    assert registry.revert("a", to=3).pinned
    assert type_of(registry, "a") == "ESTP"


def test_a_pinned_agent_drifts_but_does_not_evolve(registry, agent):
    registry.add(agent("a", "INTP"))
    registry.pin("a")
    assert registry.observe("a", "ne", times=9).status == "drifted"
    with pytest.raises(HabitusError, match="is pinned"):
        registry.apply("a")
    registry.pin("a", False)
    assert registry.health("a").status == "evolution-pending"


def test_step_and_decay_are_settings(registry, agent):
    registry.add(agent("a", "INTP"))
    registry.configure(step=0.01)
    assert registry.configure(decay=0.5) == registry.settings() == Settings(step=0.01, decay=0.5)
    assert registry.observe("a", "ne", times=14).status == "drifted"
    assert registry.observe("a", "ne").status == "evolution-pending"
    registry.decline("a")
    assert registry.health("a").temporary == {"jungian:ne": 0.075}
    for bad in ({"step": 0}, {"step": float("nan")}, {"decay": 1}, {"decay": -0.1}):
        with pytest.raises(HabitusError, match="must be"):
            registry.configure(**bad)


def test_uses_outlast_an_edit_unless_it_changes_the_personality(registry, agent):
    registry.add(agent("a", "INTP"))
    registry.observe("a", "ne")
    registry.add(agent("a", "INTP", briefing="New."))
    assert registry.health("a").status == "drifted"
    registry.add(agent("a", "ESFJ"))
    assert registry.health("a").status == "aligned"


def test_threads_share_a_registry_and_lose_nothing(registry, agent):
    def work(number):
        registry.seed(agent("shared", "INTP"))
        registry.add(agent(f"own-{number}", "ESFJ"))
        for _ in range(10):
            registry.observe("shared", "fe")
        return f"own-{number}" in ids(registry.find(where="type=ESFJ"))

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(work, range(6)))
    assert registry.health("shared").uses == {"jungian:fe": 60}
    assert len(registry.history("shared")) == 1


def test_a_callers_transaction_takes_the_registrys_writes_with_it(registry, agent):
    with pytest.raises(ZeroDivisionError), registry.database.transaction(write=True):
        registry.add(agent("a", "INTP"))
        assert ids(registry.find(where="type=INTP")) == ["a"]
        raise ZeroDivisionError
    assert registry.find() == []
