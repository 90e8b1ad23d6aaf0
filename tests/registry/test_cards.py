"""Routing from cards alone: in files, and served on loopback."""

import contextlib
import gzip
import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import uvicorn
from a2a.compat.v0_3.conversions import to_compat_agent_card
from a2a.server.routes import create_agent_card_routes
from a2a.types import AgentCard
from google.protobuf.json_format import ParseDict
from starlette.applications import Starlette
from starlette.routing import Mount

import habitus
from habitus import HabitusError, HabitusWarning
from habitus_registry import Registry, read_cards, route

TYPES = {"w": "ENTJ", "x": "ENTP", "y": "INTP", "z": "ENFJ"}


@pytest.fixture(scope="module")
def card_of(skills):
    return lambda stated: json.loads(
        habitus.render(stated, "a2a", url="https://agent.example/rpc", catalog=skills)
    )


@pytest.fixture(scope="module")
def cards(agent, card_of):
    """Nothing but the personality tells these apart."""
    return {name: card_of(agent(name, profile)) for name, profile in TYPES.items()}


def as_0_3(card):
    old = ParseDict(card, AgentCard())
    old.supported_interfaces[0].protocol_version = "0.3"
    return to_compat_agent_card(old).model_dump(mode="json", exclude_none=True, by_alias=True)


@pytest.fixture(scope="module")
def a2a_server(cards):
    routes = {
        name: create_agent_card_routes(ParseDict(c, AgentCard())) for name, c in cards.items()
    }
    app = Starlette(routes=[*routes["y"], *(Mount(f"/{n}", routes=r) for n, r in routes.items())])
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def odd_server(cards):
    card = json.dumps(as_0_3(cards["y"])).encode()

    class Handler(BaseHTTPRequestHandler):
        def reply(self, status, body=b"", **headers):
            self.send_response(status)
            for key, value in headers.items():
                self.send_header(key.replace("_", "-"), value)
            self.end_headers()
            self.wfile.write(body)

        def repeat(self, data, pause):
            with contextlib.suppress(OSError):
                for _ in range(200):
                    self.wfile.write(data)
                    time.sleep(pause)

        def do_GET(self):
            match self.path.partition("?")[0]:
                case "/old/.well-known/agent.json" | "/plain":
                    self.reply(200, card)
                case "/moved.json":
                    self.reply(302, Location="/plain")
                case "/loop.json":
                    self.reply(302, Location="/loop.json")
                case "/away.json":
                    self.reply(302, Location=f"http://localhost:{self.server.server_port}/plain")
                case "/huge.json":
                    self.reply(200)
                    self.repeat(b" " * 65536, 0)
                case "/zipped.json":
                    self.reply(200, gzip.compress(b" " * 5_000_000), Content_Encoding="gzip")
                case "/slow-body.json":
                    self.reply(200)
                    self.repeat(b" ", 0.05)
                case "/slow-head.json":
                    self.wfile.write(b"HTTP/1.0 200 OK\r\nX: ")
                    self.repeat(b"x", 0.05)
                case "/page.json":
                    self.reply(200, b"<html>")
                case "/other.json":
                    self.reply(200, b'{"name": "x"}')
                case "/guarded":
                    self.reply(200, card)
                case path if path.startswith("/guarded/"):
                    self.reply(403)
                case "/private.json":
                    self.reply(401)
                case _:
                    self.reply(404)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("source", ["1.0", "0.3", "server"])
def test_from_cards_alone_each_task_goes_to_its_function(source, cards, a2a_server, run, write):
    if source == "server":
        sources = [word for name in cards for word in ("--from", f"{a2a_server}/{name}")]
    else:
        shape = as_0_3 if source == "0.3" else dict
        paths = [write(f"cards/{n}.json", json.dumps(shape(c))) for n, c in cards.items()]
        sources = ["--from", paths[0].parent]
    for words, name in (("a code review", "y"), ("a stakeholder debrief", "z")):
        result = run("route", words, *sources, "--format", "json")
        first, second, *_ = result.json()
        assert (result.exit_code, result.stderr) == (0, "")
        assert (first["agentId"], first["url"]) == (name, "https://agent.example/rpc")
        assert first["score"] > second["score"]


def test_a_card_ranks_as_its_descriptor_does(team, card_of, skills, write):
    cards = read_cards(write("all.json", json.dumps(list(map(card_of, team)))), catalog=skills)
    for asked in (
        {"words": "a bold push, not too careful"},
        {"capability": "review", "domain": "jvm", "prefer": "ISTJ"},
        {"where": "riskAppetite.bold>=0.3", "prefer": "influence"},
        {"slot": "monitor-evaluator", "tag": "audit"},
    ):
        ours, theirs = (route(a, catalog=skills, **asked).matches for a in (team, cards))
        assert ours and [(m.agent_id, m.score) for m in ours] == [
            (m.agent_id, m.score) for m in theirs
        ]


def test_a_strangers_card_is_routed_by_its_skills(write, skills):
    card = {
        "protocolVersion": "0.3.0",
        "name": "Recipe Agent",
        "url": "https://recipes.example",
        "capabilities": {"extensions": [{"uri": "urn:other", "params": {"slot": []}}]},
        "skills": [{"id": "s1", "name": "Meal planning", "tags": ["cooking"], "examples": ["x"]}],
    }
    agents = read_cards(write("card.json", json.dumps(card)), catalog=skills)
    for asked in ({"words": "cook"}, {"capability": "meal-planning"}, {"capability": "s1"}):
        assert [m.agent_id for m in route(agents, catalog=skills, **asked).matches] == [
            "recipe-agent"
        ]


def test_a_card_keeps_its_axes_where_its_vocabulary_is_missing(cards, write):
    catalog = habitus.Catalog(plugins=["conscientiousness"])
    with pytest.warns(HabitusWarning, match="left out: urn:casehub:vocab:jungian"):
        agents = read_cards(write("c.json", json.dumps(list(cards.values()))), catalog=catalog)
    assert route(agents, "adversarial", catalog=catalog).matches[0].agent_id == "w"


@pytest.mark.parametrize("weight", ["heavy", -1, [1]])
def test_a_bad_card_is_reported_and_the_others_still_count(cards, write, run, weight):
    bad = json.loads(json.dumps(cards["w"]))
    bad["capabilities"]["extensions"][0]["params"]["disposition"]["autonomy"][0]["weight"] = weight
    path = write("mixed/bad.json", json.dumps(bad, indent=1))
    write("mixed/good.json", json.dumps(cards["y"]))
    write("mixed/stated.yaml", "{agentId: v, disposition: ENTP}")
    result = run("route", "--prefer", "ti", "--from", path.parent, "--format", "json")
    assert (result.exit_code, [m["agentId"] for m in result.json()]) == (1, ["y", "v"])
    assert result.stderr.startswith(f"{path}:") and "autonomy" in result.stderr


def test_a_url_may_be_the_server_or_the_card(a2a_server, odd_server):
    urls = [a2a_server, f"{a2a_server}/y/", f"{a2a_server}/.well-known/agent-card.json"]
    urls += [f"{odd_server}/{path}" for path in ("old", "plain", "moved.json")]
    assert [read_cards(url)[0].id for url in urls] == ["y"] * 6


def test_a_card_is_found_at_the_root_and_past_a_refusal(a2a_server, odd_server):
    assert [read_cards(url)[0].id for url in (f"{a2a_server}/a2a", f"{odd_server}/guarded")] == [
        "y",
        "y",
    ]
    assert read_cards(f"{a2a_server}/z")[0].id == "z"


@pytest.mark.parametrize("shape", [dict, as_0_3])
def test_a_cards_transport_is_kept_through_the_registry(cards, shape, run, write, tmp_path):
    interface = {"url": "a.example:443", "protocolBinding": "GRPC", "protocolVersion": "1.0"}
    path = write("c.json", json.dumps(shape(cards["y"] | {"supportedInterfaces": [interface]})))
    assert "a.example:443 (GRPC)" in run("route", "--prefer", "ti", "--from", path).stdout
    with Registry() as registry:
        registry.add(read_cards(path))
        found = registry.route(prefer="ti").matches[0].to_dict()
    assert (found["url"], found["transport"]) == ("a.example:443", "GRPC")
    [again] = json.loads(habitus.render(read_cards(path)[0], "a2a"))["supportedInterfaces"]
    assert (again["url"], again["protocolBinding"]) == ("a.example:443", "GRPC")


@pytest.mark.parametrize("url", ["http://0.0.0.0:8000/", "http://[::]/rpc", "0.0.0.0:50051"])
def test_an_address_that_nobody_can_call_is_a_warning(cards, write, url):
    card = cards["y"] | {"supportedInterfaces": [{"url": url, "protocolBinding": "JSONRPC"}]}
    with pytest.warns(HabitusWarning, match="no address that others can call"):
        [found] = read_cards(write("c.json", json.dumps(card)))
    assert found.url == url
    if "://" in url:
        with pytest.warns(HabitusWarning, match="no address that others can call"):
            habitus.render(found, "a2a")


def test_the_limit_on_size_holds_for_a_real_server(a2a_server):
    with pytest.raises(HabitusError, match="over the limit of 500 bytes"):
        read_cards(a2a_server, max_bytes=500)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("huge.json", "over the limit of 1,048,576 bytes"),
        ("zipped.json", "compresses"),
        ("slow-body.json", "within the limit of 0.5 s"),
        ("slow-head.json", "within the limit of 0.5 s"),
        ("loop.json", "more than 3 times"),
        ("away.json", "which is another one"),
        ("page.json", "no JSON agent card"),
        ("other.json", "not an A2A agent card"),
        ("private.json", "401 Unauthorized"),
        ("nothing", "no card here"),
    ],
)
def test_a_bad_answer_is_explained_without_the_urls_secrets(odd_server, path, message):
    url = f"{odd_server.replace('//', '//me:s3cr3t@')}/{path}?key=s3cr3t"
    with pytest.raises(HabitusError, match=message) as caught:
        read_cards(url, timeout=0.5 if "slow" in path else 30)
    assert "s3cr3t" not in str(caught.value) and f"{odd_server}/{path}" in str(caught.value)


def test_a_server_that_is_down_is_explained():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(HabitusError, match="can't fetch the card"):
            read_cards(f"http://127.0.0.1:{closed.getsockname()[1]}")
