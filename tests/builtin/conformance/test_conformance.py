import itertools
import types

import pytest

import habitus
from habitus import Section
from habitus.addon import Command, Format
from habitus.testing import assert_conforms, check_vocabulary

OWN = ["belbin", "big-five", "conscientiousness", "disc", "enneagram", "jungian"]
HEAD = "uri: urn:x:crew\nchannel: profile\nterms:\n- {value: keeper, behavior: Stay.}\n"


def messages(problems):
    return "\n".join(map(str, problems))


@pytest.mark.parametrize("name", sorted(set(OWN) - {"big-five", "enneagram"}))
def test_our_own_plugin_conforms(name):
    # The other two do so in their own folders, as a stranger's plugin would.
    assert_conforms(name, catalog=habitus.Catalog(plugins=OWN))


@pytest.mark.parametrize(
    ("fields", "path", "message"),
    [
        ("aliases: [Keeper]", "aliases[0]", "'Keeper' also names crew:keeper"),
        ("aliases: [shaper]", "aliases[0]", "also names belbin:shaper"),
        ("short: D", "short", "also names disc:dominance"),
        ("label: Keeper", "label", "also names crew:keeper"),
        ("specializes: ['disc:dominanse']", "specializes[0]", "Did you mean 'disc:dominance'?"),
        ("specializes: ['absent:term']", "specializes[0]", "unknown vocabulary 'absent'"),
        ("specializes: [keper]", "specializes[0]", "Did you mean 'keeper'?"),
        ("expandsTo: ['disc:gone']", "expandsTo[0]", "this edge dangles"),
        ("expandsTo: ['belbin:plant']", "expandsTo[0]", "is a role"),
        ("projects: {riskApetite: bold}", "projects.riskApetite", "Did you mean 'riskAppetite'?"),
        ("projects: {riskAppetite: blod}", "projects.riskAppetite", "Did you mean 'bold'?"),
        ("projects: {riskAppetite: strict}", "projects.riskAppetite", "no value of riskAppetite"),
        ("projects: {autonomy: {directed: -1}}", "projects.autonomy.directed", "0 or more"),
        ("projects: {autonomy: {directed: 0}}", "projects.autonomy", "all weights are zero"),
        ("projects: {autonomy: {directed: .nan}}", "projects.autonomy.directed", "finite"),
        ("axis: pace", "axis", "Declare it under 'axes'"),
        ("specializes: [scout]", "", "crew:scout -> crew:scout"),
    ],
)
def test_a_fault_in_a_term_is_one_error_at_its_field(write, catalog, fields, path, message):
    file = write("crew.yaml", HEAD + f"- {{value: scout, behavior: Go., {fields}}}\n")
    (error,) = check_vocabulary(file, catalog=catalog).errors
    assert (error.file, error.line, error.path) == (str(file), 5, f"terms[1].{path}".rstrip("."))
    assert message in error.message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{uri: 'urn:casehub:vocab:disc', prefix: mine, terms: [a]}", "URI urn:casehub:vocab:disc"),
        ("{uri: 'urn:x:y', prefix: Disc, terms: [a]}", "prefix Disc already belongs to 'disc'"),
        (HEAD + "shorthands: {mbtiType: term}", "shorthand mbtiType already belongs"),
        (HEAD + "questionnaires: [gone.yaml]", "no 'gone.yaml' beside"),
        (HEAD + "shorthands: {crew: scores}\nfacets: {range: [near, far]}", "pole 'near'"),
        ("{uri: 'urn:x:y', terms: [{value: a, projects: {autonomy: directed}}]}", "never reach"),
        ("{uri: 'urn:x:y', terms: [{value: bold, axis: riskAppetite}]}", "also names"),
        ("uri: [", "crew.yaml:"),
    ],
)
def test_a_fault_in_the_whole_is_an_error(write, catalog, text, message):
    assert message in messages(check_vocabulary(write("crew.yaml", text), catalog=catalog).errors)


def test_doubts_are_warnings_which_strict_turns_into_errors(write, run):
    file = write("crew.yaml", HEAD + "- {value: shaper, behaviour: Push.}\naxes: [pace]")
    result = run("vocab", "check", file)
    assert (result.exit_code, result.stdout) == (0, f"{file} conforms: 0 errors, 4 warnings.\n")
    for part in ("'behaviour' is ignored", "write crew:shaper", "only its label", "no values"):
        assert part in result.stderr
    strict = run("vocab", "check", file, "--strict", "--format", "json")
    assert (strict.exit_code, len(strict.json()["errors"]), strict.json()["warnings"]) == (1, 4, [])
    with pytest.warns(habitus.HabitusWarning) as caught:
        assert_conforms(file)
    assert len(caught) == 4


def test_a_file_that_adds_an_axis_and_builds_on_other_plugins_conforms(write, catalog):
    more = (
        "- {value: brisk, axis: pace}\n"
        "- {value: captain, behavior: Lead., specializes: 'disc:D', projects: {pace: brisk}}\n"
        "- {value: skipper, expandsTo: {keeper: 0.3, captain: 0.7}}\n"
        "axes: [pace]\n"
    )
    result = check_vocabulary(write("crew.yaml", HEAD + more), catalog=catalog)
    assert (result.errors, result.warnings) == ((), ())


def test_values_cannot_be_wrong_on_an_axis_that_has_none_installed():
    assert check_vocabulary("disc", catalog=habitus.Catalog(plugins=["disc"])).ok


def test_an_unknown_target_is_an_error_with_the_nearest_name(run, tmp_path):
    assert "Did you mean 'disc'?" in run("vocab", "check", "dsic").stderr
    assert "is a folder" in run("vocab", "check", tmp_path).stderr
    assert "left out" in run("vocab", "check", "disc", env={"HABITUS_PLUGINS": "-disc"}).stderr


@pytest.fixture
def beside(write):
    """Return a catalogue with DISC and the plugin `crew`, which has these members."""

    def make(others=(), **members):
        file = write("crew.yaml", HEAD)
        members["habitus_vocabularies"] = habitus.hookimpl(lambda: [file])
        modules = {"crew": types.SimpleNamespace(**members), **dict(others)}
        return habitus.Catalog(plugins=["disc"], modules=modules)

    return make


def section(text="Keeper", key="crew", covers="crew"):
    return Section(key=key, title="Ours", passages=text, covers=covers)


def when_used(make):
    return lambda agent: make(agent) if agent.terms("crew") else None


COUNTER = itertools.count()
FAULTY = {
    "misspelt": ("section", lambda: None, "no hook. Did you mean 'habitus_sections'?"),
    "wrong argument": ("sections", lambda person: None, "person"),
    "raises": ("sections", when_used(lambda _: 1 / 0), "for crew:keeper: ZeroDivisionError"),
    "raises for strangers": ("traits", lambda agent: agent.terms("crew")[0] and {}, "IndexError"),
    "nonsense": ("sections", when_used(lambda _: "text"), "expected a list of Section"),
    "traits not text": ("traits", lambda: {"a": 1}, "from text to text"),
    "card not JSON": ("card_params", lambda: {"a": {1}}, "not JSON serializable"),
    "card field taken": ("card_params", lambda: {"roles": []}, "already has the field"),
    "varies": ("traits", lambda: {"n": str(next(COUNTER))}, "varies between calls"),
    "prints": ("warnings", lambda: print("hello"), "prints to standard output"),
    "hides its term": ("sections", when_used(lambda _: section("Hush")), "never reaches"),
    "core's key": ("sections", when_used(lambda _: section(key="role")), "key of a core section"),
    "covers another's": ("sections", when_used(lambda _: section(covers="gone")), "not one of its"),
    "raises in company": (
        "sections",
        when_used(lambda agent: 1 / 0 if agent.terms("disc") else section()),
        "for crew:keeper + disc:dominance: ZeroDivisionError",
    ),
    "silent in company": (
        "sections",
        when_used(lambda agent: None if agent.terms("disc") else section()),
        "4 of 4 pairs with disc are broken",
    ),
    "command": ("commands", lambda: Command(name="x", help="", target="gone:x"), "can't load"),
    "format": ("formats", lambda: Format(name="x", suffix="", target="os:gone"), "can't load"),
}


@pytest.mark.filterwarnings("ignore:.*failed to load:habitus.HabitusWarning")
@pytest.mark.parametrize("case", FAULTY)
def test_a_faulty_hook_is_one_error(beside, case):
    hook, function, message = FAULTY[case]
    catalog = beside(**{f"habitus_{hook}": habitus.hookimpl(function)})
    (error,) = check_vocabulary("crew", catalog=catalog).errors
    assert message in error.message
    with pytest.raises(AssertionError, match="crew does not conform"):
        assert_conforms("crew", catalog=catalog)


def test_a_hook_without_its_mark_is_an_error(beside):
    (error,) = check_vocabulary("crew", catalog=beside(habitus_sections=lambda: None)).errors
    assert "without @hookimpl" in error.message


def test_an_optional_hook_of_an_absent_addon_is_fine_but_not_a_misspelt_one(beside):
    optional = habitus.hookimpl(optionalhook=True)
    assert_conforms("crew", catalog=beside(habitus_sing=optional(lambda: None)))
    assert not check_vocabulary("crew", catalog=beside(habitus_trait=optional(lambda: None))).ok


def test_a_section_for_every_agent_is_a_warning(beside):
    catalog = beside(habitus_sections=habitus.hookimpl(lambda: section()))
    result = check_vocabulary("crew", catalog=catalog)
    assert result.ok
    assert "uses none of its terms" in messages(result.warnings)


def test_another_plugins_hook_that_raises_beside_ours_is_only_a_warning(beside, write):
    file = write("jobs.yaml", "{uri: 'urn:x:jobs', channel: role, terms: [cook]}")
    jobs = types.SimpleNamespace(
        habitus_vocabularies=habitus.hookimpl(lambda: file),
        habitus_sections=habitus.hookimpl(lambda agent: 1 / 0 if agent.profile else None),
    )
    result = check_vocabulary("crew", catalog=beside({"jobs": jobs}))
    assert result.ok
    assert "plugin 'jobs' failed" in messages(result.warnings)
