import json


def test_a_transcript_feeds_the_registry_and_each_turn_counts_once(
    run, write, use_model, reader, catalog, tmp_path
):
    use_model(reader)
    agent = write("lead.yaml", "agentId: lead\ndisposition: INTP\nroles: shaper")
    registry = ("--registry", tmp_path / "agents.db")
    assert run("agents", "add", agent, *registry).exit_code == 0
    said = " ".join(catalog.term(name).description for name in ("ne", "shaper"))

    def feed(turns):
        log = write("log.json", json.dumps([{"role": "assistant", "content": said}] * turns))
        uses = write("uses.json", run("eval", "transcript", log, agent, "--format", "json").stdout)
        assert run("agents", "observe", "lead", "--from", uses, *registry).exit_code == 0
        return run("agents", "health", "lead", "--format", "json", *registry).json()["uses"]

    assert [feed(turns) for turns in (2, 2, 3)] == [{"jungian:ne": n} for n in (2, 2, 3)]
