"""The command line and the public modules, as Markdown. scripts/docs.py puts it in the manual."""

from __future__ import annotations

import ast
import importlib
import inspect
import re
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from habitus._cli.app import app

MODULES = """
    habitus habitus.types habitus.addon habitus.cli habitus.testing
    habitus_frameworks habitus_toolkit habitus_runtime habitus_runtime.pydantic_ai
    habitus_runtime.openai_agents habitus_runtime.langchain habitus_models habitus_models.cli
    habitus_eval habitus_registry habitus_registry.cli habitus_review
""".split()  # noqa: SIM905


def line(text: str) -> str:
    """Unwrap text, and escape what Markdown would take for a tag or for emphasis."""
    return re.sub(
        r"(`+).+?\1|([<*])",
        lambda m: {"<": "&lt;", "*": r"\*"}.get(m[2], m[0]),
        " ".join(text.split()),
    )


def paragraphs(text: str | None) -> Iterator[str]:
    """Yield a docstring's paragraphs, with a section such as ``Args:`` as a list."""
    for part in filter(None, inspect.cleandoc(text or "").split("\n\n")):
        title, _, rest = part.partition("\n")
        if title == "\b":  # click's mark for lines that it must not wrap
            yield f"```text\n{rest}\n```"
        elif re.fullmatch(r"\w+:", title):
            if title not in ("Args:", "Attributes:"):
                yield title
            items = re.split(r"\n(?=\S)", textwrap.dedent(rest))
            yield "\n".join("- " + line(re.sub(r"^([\w*, ]+):", r"`\1`:", item)) for item in items)
        elif part.startswith("- "):
            yield "\n".join(map(line, re.split(r"\n(?=- )", part)))
        else:
            yield line(part)


def row(option: click.Option) -> str:
    """Describe an option. click's own wording would change with its version."""
    name = ", ".join(sorted(option.opts + option.secondary_opts, key=lambda flag: flag[1] != "-"))
    notes = [re.sub(r"\[default: (.*)]", r"Default: \1.", option.help or "")]
    if choices := getattr(option.type, "choices", ()):
        name += f" {'|'.join(choices)}"
    elif not option.is_flag:
        name += f" {option.metavar or option.type.name.split()[0].upper()}"
    notes += ["Required."] * option.required
    if option.show_default:
        shown = f"`{option.default}`" if option.show_default is True else option.show_default
        notes.append(f"Default: {shown}.")
    if option.envvar:
        notes.append(f"Variable: `{option.envvar}`.")
    return f"- `{name}`: {line(' '.join(notes))}"


def command_parts(name: str, command: click.Command, shared: set[str]) -> Iterator[str]:
    context = click.Context(command)
    options = [p for p in command.params if isinstance(p, click.Option) and not p.hidden]
    rows = [row(option) for option in options if row(option) not in shared]
    yield f"{'#' * max(3, name.count(' ') + 2)} {name}"
    yield f"Usage: `{name} {' '.join(command.collect_usage_pieces(context))}`"
    yield from paragraphs(command.help)
    if rows:
        yield "\n".join(rows)
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            member = command.get_command(context, word)
            assert member
            yield from command_parts(f"{name} {word}", member, shared | set(rows))


def commands() -> str:
    return "\n\n".join(command_parts("habitus", app, set())) + "\n"


def source_of(value: Any) -> Any:
    """Return a definition's syntax, whose signature reads the same on every Python."""
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def signature(name: str, node: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    arguments = re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(node.args))
    arguments = re.sub(r"(?<=\S)=(?=\S)", " = ", arguments)
    result = f" -> {ast.unparse(node.returns)}" if node.returns and node.name != "__init__" else ""
    if any("property" in ast.unparse(decorator) for decorator in node.decorator_list):
        return f"`{name}{result.replace(' ->', ':')}`"
    return f"`{'async ' * isinstance(node, ast.AsyncFunctionDef)}{name}({arguments}){result}`"


def class_parts(name: str, value: type) -> Iterator[str]:
    own = [source_of(base) for base in value.__mro__ if base.__module__.startswith("habitus")]
    fields, methods = {}, {}
    for node in (node for base in reversed(own) for node in base.body):
        if isinstance(node, ast.AnnAssign):
            fields[ast.unparse(node.target)] = ast.unparse(node.annotation)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            methods[node.name] = node
    if start := methods.get("__init__"):
        yield signature(name, start)
    yield from paragraphs(ast.get_docstring(own[0]))
    yield from paragraphs(start and ast.get_docstring(start))
    if bases := [ast.unparse(base) for base in own[0].bases if ast.unparse(base)[0] != "_"]:
        yield f"It is a subclass of `{'`, `'.join(bases)}`."
    if public := [f"`{field}: {kind}`" for field, kind in fields.items() if field[0] != "_"]:
        yield f"Fields: {', '.join(public)}."
    for method, node in methods.items():
        if method[0] != "_" or method == "__call__":
            yield signature(f"{name}.{method}", node)
            # A quotation sets a method's text apart from its class's, in any viewer.
            if text := "\n\n".join(paragraphs(ast.get_docstring(node))):
                yield "\n".join(f"> {part}".rstrip() for part in text.splitlines())


def module_parts(module: Any) -> Iterator[str]:
    yield f"## {module.__name__}"
    yield from paragraphs(module.__doc__)
    for name in module.__all__:
        value = inspect.unwrap(getattr(module, name))
        yield f"### {module.__name__}.{name}"
        if inspect.isclass(value):
            yield from class_parts(name, value)
        elif inspect.isfunction(value):
            yield signature(name, source_of(value))
            yield from paragraphs(value.__doc__)
        elif isinstance(value, str | tuple):
            yield f"`{name} = {value!r}`"
        elif hasattr(value, "keys"):
            yield f"A mapping with the keys `{'`, `'.join(value)}`."
        else:
            yield f"A `{type(value).__name__}`."


def modules() -> str:
    parts = (part for name in MODULES for part in module_parts(importlib.import_module(name)))
    return "\n\n".join(parts) + "\n"
