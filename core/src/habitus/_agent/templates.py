"""Shared text with ``${name}`` parameters."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterable, Iterator

import attrs

from habitus._agent.descriptor import TemplateUse
from habitus._files.documents import read_documents
from habitus._files.structure import structure
from habitus._files.values import Verbatim
from habitus._problems import HabitusError, quote, suggest

TEMPLATE_FILES = ("templates.yaml", "templates.yml")
MAX_FILLED = 1_000_000

_PARAMETER = re.compile(r"\$(\$?)\{([^\s{}]+)\}")


@attrs.frozen(kw_only=True)
class Template:
    id: str
    name: str | None = None
    content: Verbatim
    parameters: tuple[str, ...] = ()

    @functools.cached_property
    def used(self) -> dict[str, None]:
        return _parameters(self.content)


@attrs.frozen(kw_only=True)
class TemplateFile:
    templates: tuple[Template, ...] = ()


def read_templates(folder: str) -> dict[str, Template]:
    """Return the templates that descriptor files in this folder can use."""
    templates: dict[str, Template] = {}
    for path in (os.path.join(folder, name) for name in TEMPLATE_FILES):
        for node in read_documents(path) if os.path.exists(path) else ():
            for index, template in enumerate(structure(node, TemplateFile).templates):
                if templates.setdefault(template.id, template) is not template:
                    message = f"the template {quote(template.id)} is given twice. Keep one."
                    raise HabitusError(
                        node.problem(message, ("templates", index), code="given-twice")
                    )
    return templates


def attach(use: TemplateUse, templates: dict[str, Template]) -> TemplateUse:
    """Copy a template's content into its use."""
    template = templates.get(use.ref)
    if template is None:
        hint = suggest(use.ref, templates) or " Add it to a templates.yaml beside this file."
        raise HabitusError(f"unknown template {quote(use.ref)}.{hint}", code="bad-template")
    for name in template.parameters:
        if name not in use.args and name not in template.used:
            raise HabitusError(_no_value(use, name))
    return attrs.evolve(use, content=template.content)


def template_faults(use: TemplateUse) -> Iterator[tuple[str, bool]]:
    """Yield what is wrong with a use, and whether that is an error."""
    if use.content is None:
        yield f"the template {quote(use.ref)} has no 'content'. Load the agent from its file.", True
        return
    used = _parameters(use.content)
    for name in used:
        if name not in use.args:
            yield f"{_no_value(use, name)} To keep it as text, write $${{{name}}}.", True
    for name in use.args:
        if name not in used:
            yield f"{quote(use.ref)} doesn't use {quote(name)}.{suggest(name, used)}", False


def first_over_limit(uses: Iterable[TemplateUse]) -> int | None:
    """Return the index of the use at which the filled text passes the limit, without filling it."""
    size = 0
    for index, use in enumerate(uses):
        size += len(use.content or "")
        for found in _PARAMETER.finditer(use.content or "") if size <= MAX_FILLED else ():
            size += 0 if found[1] else len(use.args.get(found[2], ""))
        if size > MAX_FILLED:
            return index
    return None


def fill(use: TemplateUse) -> str:
    """Return the text, with each parameter filled once."""
    return _PARAMETER.sub(lambda m: m[0][1:] if m[1] else use.args[m[2]], use.content or "")


def _parameters(content: str) -> dict[str, None]:
    return dict.fromkeys(name for escaped, name in _PARAMETER.findall(content) if not escaped)


def _no_value(use: TemplateUse, name: str) -> str:
    return f"the template {quote(use.ref)} needs a value for {quote(name)} under 'args'."
