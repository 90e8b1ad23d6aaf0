"""What a plugin's hooks reply, in this process and in a fresh one.

Some faults show only in a fresh process: printing at import or to file descriptor 1, and text that
depends on the order of a set. Run as a program, this module is that process.
"""

from __future__ import annotations

import contextlib
import importlib.metadata
import json
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from habitus import Agent, Catalog, HabitusError, RenderOptions, Section, Term, Vocabulary
from habitus._builtin.compatibility.probing import agent_of
from habitus._builtin.conformance.axes import answer_to, cases_for
from habitus._kernel import (
    HOOK,
    RECORD_HOOKS,
    Plugin,
    contents_of,
    host_of,
    json_fields,
    list_of,
    paths_in,
    text_fields,
)

_SECONDS = 300


PLAIN_HOOKS: dict[str, Callable[[Any], Any]] = {
    "habitus_vocabularies": paths_in,
    **{hook: list_of(kind) for _, hook, kind in RECORD_HOOKS},
}
_AGENT_HOOKS: dict[str, Callable[[Any], Any]] = {
    "habitus_sections": list_of(Section),
    "habitus_card_params": json_fields,
    "habitus_traits": text_fields,
    "habitus_warnings": list_of(str),
}


def reply_of(plugin: Plugin, hook: str, agent: Agent | None, catalog: Catalog) -> Any:
    """Return one hook's checked result, the exception that it raised, or None."""
    check = _AGENT_HOOKS.get(hook) or PLAIN_HOOKS[hook]
    arguments = {"agent": agent, "options": RenderOptions()}
    replies = host_of(catalog).replies(hook, check, arguments, only=plugin)
    return replies[0][1] if replies else None


def agent_replies(plugin: Plugin, agent: Agent) -> dict[str, Any]:
    """Return the reply of each of its hooks that takes an agent."""
    hooks = [hook for hook in _AGENT_HOOKS if hook in plugin.hooks]
    return {hook: reply_of(plugin, hook, agent, agent.catalog) for hook in hooks}


def fingerprint(reply: Any) -> str:
    """Return text that is the same for the same reply, in any process."""
    return "failed" if isinstance(reply, BaseException) else repr(reply)


def in_fresh_process(
    plugin: Plugin,
    catalog: Catalog,
    expected: Mapping[tuple[Term, ...], Mapping[str, str]],
    axes: Sequence[tuple[str, str]],
) -> Iterator[tuple[str, str]]:
    """Yield each case and hook whose fingerprint differs there, and note on `plugin` any printing.

    `axes` has the description and the fingerprint of each case for ``habitus_axes``. Objects given
    as ``modules`` can't be carried into another process; then nothing is done.
    """
    contents = contents_of(catalog)
    if contents.modules or plugin.entry_point is None:
        return
    request = {
        "target": plugin.entry_point.value,
        "plugin": plugin.name,
        "plugins": [
            p.name if p.selected and not p.error else f"-{p.name}" for p in catalog.plugins
        ],
        "cases": [[term.id for term in terms] for terms in expected],
    }
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYTHONHASHSEED": "random",
    }
    with tempfile.TemporaryDirectory() as name, Path(name, "stdout").open("wb") as stdout:
        files = [_as_file(item, Path(name, f"{n}.json")) for n, item in enumerate(contents.sources)]
        exchange = Path(name, "exchange.json")
        exchange.write_text(json.dumps(request | {"files": files}), "utf-8")
        command = [sys.executable, "-P", "-m", __name__, str(exchange)]
        try:
            subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=environment,
                timeout=_SECONDS,
                check=True,
            )
            answer = json.loads(exchange.read_text("utf-8"))
            plugin.printed |= answer["printed"]
        except (subprocess.SubprocessError, OSError, KeyError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").splitlines()
            reason = said[-1] if said else "it ended without an answer."
            raise HabitusError(
                f"{plugin} can't be run in a fresh process: {reason}", code="nonconforming"
            ) from None
    for (terms, here), there in zip(expected.items(), answer["replies"], strict=True):
        yield from ((described(terms), hook) for hook in here if here[hook] != there.get(hook))
    for (shown, reply), other in zip(axes, answer["axes"], strict=True):
        if reply != other:
            yield shown, HOOK


def described(terms: Sequence[Term]) -> str:
    """Return the agent of these terms as messages name it."""
    return " + ".join(term.id for term in terms) or "an agent with no terms"


def _as_file(source: Any, spare: Path) -> str:
    if not isinstance(source, Vocabulary):
        return str(os.fspath(source))
    spare.write_text(json.dumps(source.to_dict()), "utf-8")
    return str(spare)


def _answer(request: Mapping[str, Any]) -> dict[str, Any]:
    """Call the hooks for `in_fresh_process`.

    Standard output is a file here, so its size tells whether anything was printed.
    """
    printed = False

    @contextlib.contextmanager
    def listening() -> Iterator[None]:
        nonlocal printed
        stream = sys.stdout
        stream.flush()
        before = os.fstat(1).st_size
        yield
        stream.flush()
        printed |= os.fstat(1).st_size > before

    with listening():
        importlib.metadata.EntryPoint(request["plugin"], request["target"], "").load()
    catalog = Catalog(plugins=request["plugins"], vocabularies=request["files"])
    plugin = host_of(catalog).plugins[request["plugin"]]
    agents = [agent_of(tuple(map(catalog.term, ids)), catalog) for ids in request["cases"]]
    with listening():
        axes = [fingerprint(answer_to(case, catalog)) for case in cases_for(plugin, catalog)]
        for hook in PLAIN_HOOKS:
            reply_of(plugin, hook, None, catalog)
        replies = [agent_replies(plugin, agent) for agent in agents]
    return {
        "printed": printed or plugin.printed,
        "axes": axes,
        "replies": [{hook: fingerprint(reply) for hook, reply in r.items()} for r in replies],
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    _exchange = Path(sys.argv[1])
    _exchange.write_text(json.dumps(_answer(json.loads(_exchange.read_text("utf-8")))), "utf-8")
