"""The official client, with ``habitus mcp`` in another process, over stdio and HTTP."""

import contextlib
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

AWKWARD = 'Zoë: 審査 {"a": 1}\n"quoted" \\ \u2028 😀'


def test_a_whole_debate_and_pipeline_survive_a_kill_with_every_acknowledged_point(deployment):
    acknowledged, enough = [], threading.Event()

    def keep_raising(mcp, debate):
        with contextlib.suppress(Exception):
            for number in itertools.count():
                acknowledged.append(mcp.point(debate, f"{AWKWARD} {number}"))
                if number == 10:
                    enough.set()
        enough.set()

    with deployment.connect() as mcp:
        started = mcp.start_debate(specPath="spec.md", intent="adversarial")
        debate = started["debateSessionId"]
        first = mcp.start_review_pipeline(specPath="spec.md")
        mcp.point(first["debateSessionId"], "Found by structural.")
        writer = threading.Thread(target=keep_raising, args=(mcp, debate))
        writer.start()
        enough.wait()
        deployment.kill()
        writer.join()

    # The older handshake this time, as most clients in use still open with it.
    with deployment.connect(mode="legacy") as mcp:
        summary = mcp.get_debate_summary(debateSessionId=debate)
        assert len(acknowledged) > 10
        assert [p["pointId"] for p in summary["points"]][: len(acknowledged)] == acknowledged
        assert summary["points"][0]["content"] == f"{AWKWARD} 0"
        assert summary["reviewer"] == started["reviewer"]
        assert mcp.respond(debate, acknowledged[0], "dispute") == "DISPUTED"
        turn = {"debateSessionId": debate, "agentRole": "REV", "round": 3}
        flagged = mcp.flag_human(**turn, pointId=acknowledged[0], reason="We can't agree.")
        assert flagged == {"pointId": acknowledged[0], "status": "ESCALATED"}
        assert mcp.end_debate(debateSessionId=debate)["status"] == "ENDED"

        seen = ["Found by structural."]
        for reviewer in ("content", "readability", "completeness"):
            stage = mcp.next_review_stage(pipelineId=first["pipelineId"])
            assert stage["reviewer"]["agentId"] == reviewer
            assert [point["content"] for point in stage["openPoints"]] == seen
            seen.append(f"Found by {reviewer}.")
            mcp.point(stage["debateSessionId"], seen[-1])
        end = mcp.next_review_stage(pipelineId=first["pipelineId"])
        assert end["status"] == "ENDED"
        assert all(text in end["report"] for text in seen)
        assert mcp.next_review_stage(pipelineId=first["pipelineId"]) == end
    assert "Traceback" not in deployment.log.read_text()


def test_twenty_clients_at_once_lose_nothing(deployment):
    """Over stdio that is twenty servers, which also create and seed the database together."""
    shared, together = {}, threading.Barrier(20, timeout=150)
    if deployment.transport == "http":
        deployment.start()

    def client(number):
        with deployment.connect() as mcp:
            if number == 0:
                shared["debate"] = mcp.start_debate(specPath="spec.md")["debateSessionId"]
                shared["point"] = mcp.point(shared["debate"], "Common")
            together.wait()
            mine = {mcp.point(shared["debate"], f"{number}.{n}"): f"{number}.{n}" for n in range(5)}
            mcp.respond(shared["debate"], shared["point"], "counter", str(number))
            together.wait()
            return mine, mcp.get_debate_summary(debateSessionId=shared["debate"])["points"]

    with ThreadPoolExecutor(20) as pool:
        results = list(pool.map(client, range(20)))
    raised = {key: text for mine, _ in results for key, text in mine.items()}
    assert len(raised) == 100
    for _, (common, *points) in results:
        assert {point["pointId"]: point["content"] for point in points} == raised
        assert sorted(int(entry["content"]) for entry in common["entries"]) == list(range(20))
