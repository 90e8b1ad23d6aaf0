"""The public surface, recorded so that a break fails.

Each line of surface.txt is one promise. To record additions, run this file with
HABITUS_TEST_RECORD=1; that never removes a line. A line that starts with `json` is a key of one of
the outputs in json_outputs.py, and `filled` after it promises a value that isn't empty or 0.
"""

import asyncio
import importlib
import inspect
import os
import runpy
import warnings
from pathlib import Path

import attrs
import click

import habitus
from habitus._cli.app import app
from habitus._vocabulary.catalog import host_of

RECORD = Path(__file__).with_name("surface.txt")
JSON = runpy.run_path(str(RECORD.with_name("json_outputs.py")))
MODULES = [
    *(
        "habitus",
        "habitus.addon",
        "habitus.cli",
        "habitus.testing",
        "habitus.types",
        "habitus_toolkit",
    ),
    *("habitus_models", "habitus_eval", "habitus_registry", "habitus_review"),
    *("habitus_models.cli", "habitus_registry.cli"),
    *("habitus_runtime", "habitus_runtime.langchain"),
    *("habitus_runtime.openai_agents", "habitus_runtime.pydantic_ai"),
]


def parameters(name, function):
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        if name == "habitus.Descriptor" and parameter.name == "origin":
            continue  # attrs takes the underscore off a private field's argument.
        if parameter.name.startswith("_"):
            continue
        kind = parameter.kind.name.lower()
        place = f"at {position}" if kind.startswith("positional") else kind
        yield f"{name}({parameter.name}) {place}"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name}) optional"


def members(name, value):
    yield name
    if inspect.isfunction(value):
        yield from parameters(name, value)
    elif inspect.isclass(value):
        if inspect.isfunction(value.__init__):
            yield from parameters(name, value.__init__)
        fields = attrs.fields_dict(value) if attrs.has(value) else {}
        for attribute in {*vars(value), *fields}:
            if not attribute.startswith("_"):
                found = getattr(value, attribute, None)
                yield from members(f"{name}.{attribute}", getattr(found, "__func__", found))


def commands(command, name):
    yield name
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"{name} {flag}" for flag in option.opts + option.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from commands(command.get_command(context, word), f"{name} {word}")


def with_json(command, name):
    """Yield the commands that have `--format json`."""
    if any("json" in getattr(option.type, "choices", ()) for option in command.params):
        yield name
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from with_json(command.get_command(context, word), f"{name} {word}")


def mcp_tools():
    from habitus_registry import Registry
    from habitus_review import Reviews, create_server

    with Registry() as registry:
        tools = asyncio.run(create_server(Reviews(registry, root=".")).list_tools())
    for tool in tools:
        yield f"mcp {tool.name}"
        for argument in tool.input_schema["properties"]:
            yield f"mcp {tool.name}({argument})"
            if argument not in tool.input_schema.get("required", ()):
                yield f"mcp {tool.name}({argument}) optional"


def surface():
    yield from mcp_tools()
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    for name, caller in vars(host_of(habitus.Catalog()).manager.hook).items():
        if caller.spec:
            yield from (f"hook {name}({argument})" for argument in ("", *caller.spec.argnames))
    yield from commands(app, "$ habitus")


def check(present, *, json, shortest=set):
    """Compare what is present with the record's lines about JSON, or with all its others."""
    lines = set(RECORD.read_text("utf-8").splitlines())
    recorded = {line for line in lines if line.startswith("json ") == json}
    new = shortest(present | recorded) - recorded
    if os.environ.get("HABITUS_TEST_RECORD"):
        RECORD.write_text("".join(f"{line}\n" for line in sorted(lines | new)), "utf-8")
        new = set()
    assert sorted(recorded - present) == [], "programs written against these would break"
    assert sorted(new) == [], "make these private, or record them"


def test_nothing_recorded_is_gone_and_everything_public_is_recorded():
    check(set(surface()), json=False)


def test_no_json_output_has_lost_a_key_or_its_value_and_every_key_is_recorded():
    with warnings.catch_warnings(action="ignore", category=habitus.HabitusWarning):
        found = JSON["outputs"]()
    assert [name for name, data in found if data is None] == []
    check(JSON["promises"](found), json=True, shortest=JSON["shortest"])

    run = {" ".join(w for w in name.split() if not w.isupper()) for name, _ in found}
    tools = {line for line in mcp_tools() if "(" not in line}
    assert sorted({*with_json(app, "$"), *tools} - run) == [], "add these to json_outputs.py"
