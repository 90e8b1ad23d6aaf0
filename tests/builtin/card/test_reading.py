import json

import pytest

import habitus

URL = "https://agents.example/a"


def card_of(write, *parts, **fields):
    agent = habitus.compose(*parts, name="Ada", url=URL, **fields)
    return agent, write("card.json", habitus.render(agent, "a2a"))


@pytest.mark.parametrize(
    "terms", [["dominance", "shaper"], ["dominance=0.7", "influence=0.3", "cautious"]]
)
def test_a_card_loads_as_an_agent_with_the_same_prompt(write, terms):
    agent, file = card_of(
        write, *terms, description="Plans.", constraints=["no-merging"], capabilities=["planning"]
    )
    (loaded,) = habitus.load(file)
    assert habitus.render(loaded) == habitus.render(agent)
    assert loaded.url == URL


def test_terms_that_are_not_installed_are_a_warning_and_the_axes_stand(write):
    agent, file = card_of(write, "dominance")
    without = habitus.Catalog(plugins=["conscientiousness"])
    report = habitus.check(file, catalog=without)
    assert [(p.code, p.file) for p in report.warnings] == [("skipped", str(file))]
    assert (
        habitus.resolve(*report.descriptors, catalog=without).leads == habitus.resolve(agent).leads
    )
    assert not habitus.check(file, catalog=without, strict=True).descriptors


def test_import_writes_a_card_as_a_descriptor_without_any_add_on(write, run, tmp_path):
    _, file = card_of(write, "dominance")
    env = {"HABITUS_PLUGINS": "disc,conscientiousness,-frameworks,-registry"}
    assert run("import", file, "--out", tmp_path / "team", env=env).exit_code == 0
    assert habitus.load(tmp_path / "team") == habitus.load(file)


def test_a_descriptor_with_a_stray_key_of_a_card_is_still_a_descriptor(write):
    file = write("a.json", json.dumps({"agentId": "a", "briefing": "Hi.", "protocolVersion": "1"}))
    report = habitus.check(file)
    assert report.descriptors[0].briefing == "Hi."
    assert [problem.code for problem in report.warnings] == ["unknown-key"]


def test_a_card_beside_descriptors_is_passed_over(write, tmp_path):
    card_of(write, "dominance")
    write("ada.yaml", "{name: Ada, roles: shaper}")
    report = habitus.check(tmp_path)
    assert (len(report.descriptors), report.errors) == (1, ())
    assert [problem.code for problem in report.warnings] == ["skipped"]


def test_an_older_card_keeps_its_version_and_skills_and_names_what_it_loses(write, run):
    skill = {"id": "route-optimizer", "name": "Route Planning", "description": "D", "tags": ["a"]}
    card = {
        "protocolVersion": "0.3.0",
        "name": "Ada",
        "url": URL,
        "provider": {"organization": "O", "url": URL},
        "capabilities": {"streaming": True, "pushNotifications": False},
        "securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "K"}},
        "defaultInputModes": ["application/json"],
        "defaultOutputModes": ["text/plain"],
        "skills": [skill],
    }
    result = run("render", write("card.json", json.dumps(card)), "--format", "a2a")
    new = result.json()
    assert (new["protocolVersion"], new["url"], new["skills"]) == ("0.3.0", URL, [skill])
    assert new["supportedInterfaces"][0]["protocolVersion"] == "0.3.0"
    assert result.stderr.endswith("securitySchemes, provider, defaultInputModes and streaming.\n")
