"""One run of everything that gives JSON: commands, the A2A card, `to_dict` and MCP tools.

A release's own Python can run it too. That prints the release's lines
for surface.txt, and names on standard error what the release lacks:

    RELEASE/bin/python tests/packaging/json_outputs.py
"""

import asyncio
import contextlib
import json
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path
from unittest import mock

from click.testing import CliRunner
from mcp import Client

import habitus
from habitus._cli.app import app
from habitus_models import Model
from habitus_registry import Registry
from habitus_review import Reviews, create_server, run_pipeline

FILLED = " filled"
# The keys of these are a vocabulary's topics and values, or items' ids, and no part of a shape.
FREE_KEYS = re.compile(r"\.(stance|probabilities|mean|axes\[]\.leads|items\.\w+)$")
VOCABULARIES = ["belbin", "big-five", "conscientiousness", "disc", "enneagram", "jungian"]
VOCABULARIES += ["mbti", "tki", "voice"]

FILES = {
    "team.yaml": """
descriptors:
  - agentId: ada
    name: Ada
    description: Reviews designs.
    version: "2"
    slot: document-reviewer
    roles: shaper
    disposition: {dispositionProfile: INTP, autonomy: directed, delegation: true}
    capabilities:
      - name: code-review
        description: Reads changes.
        tags: [python]
        inputTypes: [diffs]
        outputTypes: [comments]
        epistemicDomains: {python: 0.9}
    goals: [{name: safety, description: Keep it safe.}]
    constraints: [{name: no-merging, description: Never merge.}]
    briefing: Read all of it.
  - {agentId: bob, roles: teamworker, disposition: {dispositionProfile: [ENTJ, steadiness]}}
  - {agentId: cy, roles: plant, disposition: {dispositionProfile: dominance}}
  - {agentId: di, roles: plant, disposition: {dispositionProfile: dominance}}
""",
    "tones.yaml": """
- {agentId: a, disposition: {styleProfile: warm, bigFive: {openness: 0.9}}}
- {agentId: b, disposition: {styleProfile: terse}}
""",
    "wrong.yaml": "agentId: wrong\ndisposition: {dispositionProfile: tii}",
    "crew.yaml": "uri: urn:x:crew\nchannel: role\nterms: [{value: cook, specializes: disc:no}]",
    "old.yaml": "uri: urn:x:crew\nchannel: role\nterms: [{value: cook}, {value: mate}]",
    "items.yaml": """
items: [{facet: pace, text: You work, options: {fast: at speed, deliberate: with care}}]
scenarios: [{text: Cheer us up.}, {text: Cheer us up., calls: influence}]
""",
    "tasks.yaml": """
scenarios: [{text: Say hello.}]
tasks: [{text: Name a letter., answer: A}]
""",
    "chat.json": '[{"role": "user", "content": "Go?"}, {"role": "assistant", "content": "Ship it."}]',
    "cases.csv": "request,expected\na code review,ada\nWill it snow?,\n",
    "SOUL.md": "Read the diff.\n",
    "spec.md": "# Cache\n\nEntries never expire.\n",
}

# Each name, with the arguments of its runs. They run in this order, on one registry.
COMMANDS = [
    ("plugins", ""),
    ("vocab list", ""),
    ("vocab show TERM", "shaper", "dominance", "type-8", "ti", "ENTJ", "strict"),
    *((f"vocab show {prefix}", "") for prefix in VOCABULARIES),
    ("vocab check", "crew.yaml", "old.yaml"),
    ("vocab diff", "old.yaml crew.yaml"),
    ("check", "team.yaml wrong.yaml"),
    ("explain AGENT", "team.yaml#ada", "team.yaml#bob", "tones.yaml#a"),
    ("explain TEAM", "team.yaml"),
    ("compat", ""),
    ("compat disc belbin", ""),
    ("compat VOCABULARY", "disc"),
    ("compat TERM", "ENTJ --with disc"),
    ("compat TERM TERM", "ENTJ steadiness", "shaper steadiness"),
    ("translate", "ENTJ --to disc", "ENTJ --to belbin"),
    ("suggest", "blunt,quixotic"),
    ("apply", "SOUL.md terse", "SOUL.md warm"),
    ("loss", "belbin", "mbti"),
    ("team", "team.yaml", "tones.yaml"),
    ("diff", "team.yaml#ada team.yaml#bob", "tones.yaml#a tones.yaml#b"),
    ("agents add", "team.yaml"),
    ("agents list", ""),
    ("agents show", "ada"),
    ("agents export", "ada"),
    ("agents settings", "--step 0.06"),
    ("route", "'a careful code review'", "--capability code-review --prefer ti"),
    ("route --cases", "cases.csv"),
    ("agents observe", "ada ne --times 3"),
    ("agents health", "ada"),
    ("agents evolve", "ada", "ada --apply"),
    ("agents history", "ada"),
    ("agents revert", "ada"),
    ("agents pin", "ada"),
    ("agents unpin", "ada"),
    ("agents remove", "di"),
    (
        "eval run",
        "steadiness --after dominance --items items.yaml -o report.json "
        "--judge alignment --judge activation --judge presence --judge evolution",
    ),
    ("eval run --judge tasks", "team.yaml#ada --judge limits --items tasks.yaml"),
    ("eval run --judge drift", "shaper --turns 3 --items tasks.yaml"),
    ("eval show", "report.json"),
    ("eval compare", "report.json report.json"),
    ("eval rejudge", "report.json --judge-model fake:a"),
    ("eval ablate", "steadiness --items items.yaml"),
    ("eval pairs", "shaper steadiness --items items.yaml"),
    ("eval check-key", "disc --items items.yaml"),
    ("eval transcript", "chat.json shaper"),
    ("review", "spec.md --reviewer structural --reviewer content"),
    ("debates list", ""),
]


def reply(request):
    """Answer in a way that no rewording of a prompt can change."""
    if "Entries never expire" in request["user"]:
        return {"text": "P1 | SYSTEMIC | line 3 | Entries must expire."}
    shaper = re.search(r"^([A-Z])\. Shaper", request["user"], re.MULTILINE)
    return {"text": shaper[1] if shaper and "Ship it." in request["user"] else "A"}


reply.takes_history = True


def printed(*words, **env):
    text = CliRunner().invoke(app, words, env=env, catch_exceptions=False).stdout
    return json.loads(text) if text else None


def commands():
    for name, *runs in COMMANDS:
        start = [word for word in name.split() if not word.isupper()]
        for arguments in runs:
            yield f"$ {name}", printed(*start, *shlex.split(arguments), "--format", "json")
    yield "$ render --format a2a", printed("render", "team.yaml#ada", "--format", "a2a")
    yield "$ agents render --format a2a", printed("agents", "render", "ada", "--format", "a2a")
    yield "$ vocab export", printed("vocab", "export", "disc", "--format", "json-ld")
    # How a JSON Schema is nested is no promise. The schema's own tests hold what it accepts.
    yield "$ schema", {key: bool(value) for key, value in printed("schema").items()}
    few = "belbin,conscientiousness,disc,jungian"  # Each one more adds many pairs to render.
    yield "$ atlas", printed("atlas", "team.yaml", "--format", "json", HABITUS_PLUGINS=few)


def methods(registry, reviews):
    ada, bob, *_ = habitus.load("team.yaml")
    pipeline = run_pipeline(reviews, "spec.md", Model("fake:a", reply), ["structural"])
    [stage] = pipeline.stages
    yield (
        "$ debates show PIPELINE",
        printed("debates", "show", pipeline.pipeline_id, "--format=json"),
    )
    yield (
        "$ debates show DEBATE",
        printed("debates", "show", stage.debate_session_id, "--format=json"),
    )
    # The other classes' `to_dict` is what their commands print.
    for value in (
        *(ada, habitus.resolve(ada), habitus.resolve(bob), habitus.Catalog().vocabulary("belbin")),
        *(report := habitus.check("wrong.yaml"), *report.errors),
        *(habitus.compare("shaper", "steadiness"), registry.health("ada"), pipeline, stage),
    ):
        yield f"{type(value).__name__}.to_dict", value.to_dict()


async def tools(reviews):
    results = []
    async with Client(create_server(reviews)) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            results.append((f"mcp {tool}", result.structured_content))
            return result.structured_content

        await call("find_agents")
        await call("find_agents", need="a careful code review")
        await call("render_agent", agentId="ada")
        await call("observe_agent", agentId="ada", term="ne")
        await call("check_compatibility", a="ENTJ", b="steadiness")
        await call("check_compatibility")
        await call("suggest_terms", text="blunt, quixotic")
        await call("list_reviewers")
        await call("get_reviewer_instructions", agentId="structural")
        await call("start_debate", specPath="spec.md", agentId="structural", intent="Caching")
        stage = await call(
            "start_review_pipeline", specPath="spec.md", agentIds=["structural", "content"]
        )
        debate = {"debateSessionId": stage["debateSessionId"]}
        turn = debate | {"agentRole": "REV", "round": 1, "priority": "P1", "scope": "ISOLATED"}
        point = await call("raise_point", **turn, content="Why?", location="line 3")
        turn = debate | {"agentRole": "IMP", "round": 2, "pointId": point["pointId"]}
        await call("respond_to", **turn, entryType="dispute", content="Because.")
        await call("flag_human", **turn, reason="We differ.")
        await call("get_debate_summary", **debate)
        await call("next_review_stage", pipelineId=stage["pipelineId"])
        await call("next_review_stage", pipelineId=stage["pipelineId"])
        await call("end_debate", **debate)
    return results


def outputs():
    """Return each output's name and data; None for one that failed."""
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        mock.patch.dict(os.environ, HABITUS_REGISTRY=f"{folder}/a.db", HABITUS_CACHE=folder),
        mock.patch("habitus_models.cli.open_model", lambda **_: Model("fake:a", reply)),
    ):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        found = list(commands())
        with Registry(f"{folder}/a.db") as registry:
            reviews = Reviews(registry, root=folder)
            return [*found, *methods(registry, reviews), *asyncio.run(tools(reviews))]


def keys(data, path=""):
    """Yield the path of each value, and that path with FILLED too if it isn't empty or 0."""
    if path:
        yield path
        if data:
            yield path + FILLED
    if isinstance(data, dict):
        for key, value in data.items():
            yield from keys(value, f"{path}.{'*' if FREE_KEYS.search(path) else key}")
    elif isinstance(data, list):
        for item in data:
            yield from keys(item, f"{path}[]")


def promises(found):
    return {f"json {name}: {key}" for name, data in found for key in keys(data)}


def shortest(lines):
    """Leave out what another line implies: a filled value is there, and so is all above it."""
    implied = {line.removesuffix(FILLED) for line in lines if line.endswith(FILLED)}
    for line in lines:
        above = {line[:end] for end, letter in enumerate(line) if letter in ".["}
        implied |= above | {path + FILLED for path in above}
    return lines - implied


if __name__ == "__main__":
    found = outputs()
    print("lacks:", *(name for name, data in found if data is None), sep="\n", file=sys.stderr)
    print(*sorted(shortest(promises(found))), sep="\n")
