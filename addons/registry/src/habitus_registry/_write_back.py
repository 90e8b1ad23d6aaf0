"""Bringing agents' entries in a descriptor file up to date, and changing nothing else."""

from __future__ import annotations

import contextlib
import functools
import re
import tempfile
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

import habitus
from habitus import Catalog, Descriptor, HabitusError, HabitusWarning, Problem
from habitus.addon import (
    Node,
    dump_json,
    dump_yaml,
    edit_yaml,
    fold_key,
    join_words,
    parse_documents,
    read_text,
    structure,
)

from ._merge import FieldPath, Merge
from ._records import Revision
from ._variables import Variables
from ._written_form import revised, spelling

Key = tuple[str | None, str]
"""An agent's tenancy, if its entry states one, and its id."""

History = Callable[[Descriptor], Sequence[Revision]]

_FORCE = "Choose another file, or pass --force to replace it."
_KEYS = {fold_key(name) for name in attrs.fields_dict(Descriptor)} | {"extends"}


@attrs.frozen(kw_only=True)
class _Written:
    """One agent of a file.

    Attributes:
        node: Its part of the file, with the variables filled in.
        data: Its part of the file's plain data, as it is written. It may be changed.
        variables: Those of its document.
    """

    node: Node
    data: dict[str, Any]
    variables: Variables


class _File:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        nodes = parse_documents(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), str(path))
        self.documents = [node.typed() for node in nodes]
        self.entries: dict[Key, _Written] = {}
        self.last_list: list[Any] | None = None
        self.last_variables = Variables(None)
        for node, data in zip(nodes, self.documents, strict=True):
            variables = Variables(node)
            for wrapper in ("descriptors", "descriptor"):
                if inner := node.get(wrapper):
                    node, data = inner, data[spelling(data, wrapper)]
            self.last_list = data if isinstance(data, list) else None
            self.last_variables = Variables(None) if self.last_list is None else variables
            for item, plain in zip(node.items(), self.last_list or [data], strict=False):
                filled = attrs.evolve(item, data=variables.filled(item.data))
                if key := _key_of(filled):
                    entry = _Written(node=filled, data=plain, variables=variables)
                    self.entries.setdefault(key, entry)

    @functools.cached_property
    def is_export(self) -> bool:
        """Whether it has no comment or layout of its own. Ask before changing the documents."""
        dump = dump_json if self.path.suffix.lower() == ".json" else dump_yaml
        return [dump(each) for each in self.documents] == [self.text]

    def key_for(self, agent: Descriptor) -> Key | None:
        """An entry that states no tenancy belongs to whichever it was added to."""
        keys = ((agent.tenancy_id, agent.id), (None, agent.id))
        return next((key for key in keys if key in self.entries), None)

    def loaded(self, keys: Sequence[Key], catalog: Catalog | None) -> dict[Key, dict[str, Any]]:
        """Return these agents as loading gives them, without their tenancy."""
        nodes = {key: self.entries[key].node for key in keys}
        derived = [key for key, n in nodes.items() if n.get("extends") or n.get("templates")]
        for key in derived:
            if (flag := nodes[key].get("abstract")) and flag.typed() is True:
                message = f"{key[1]!r} is an abstract base here. Choose another file."
                raise HabitusError(nodes[key].problem(message, ("abstract",)))
        with warnings.catch_warnings(action="ignore", category=HabitusWarning):
            found = {k: structure(n, Descriptor) for k, n in nodes.items() if k not in derived}
            whole = self._load([key[1] for key in derived], catalog) if derived else []
        by_id = {(agent.tenancy_id, agent.id): agent for agent in whole}
        found |= {key: by_id[key[0] or "default", key[1]] for key in derived}
        return {key: _content(agent) for key, agent in found.items()}

    def _load(self, ids: Sequence[str], catalog: Catalog | None) -> list[Descriptor]:
        """Load from a copy beside the file, where its bases and templates are found."""
        with tempfile.NamedTemporaryFile(
            dir=self.path.parent, prefix=".habitus-", suffix=self.path.suffix, delete=False
        ) as copy:
            copy.write(self.text.encode("utf-8", "surrogateescape"))
        try:
            return habitus.load(*(f"{copy.name}#{each}" for each in ids), catalog=catalog)
        except HabitusError as error:
            raise HabitusError(
                *(
                    attrs.evolve(found, file=str(self.path)) if found.file == copy.name else found
                    for found in error.problems
                )
            ) from None
        finally:
            Path(copy.name).unlink()


def ids_in(path: Path) -> list[Key]:
    """Return the agents of a file; none if it can't be read."""
    with contextlib.suppress(HabitusError):
        return list(_File(read_text(path), path).entries)
    return []


def written_back(
    text: str,
    path: Path,
    agents: Sequence[Descriptor],
    catalog: Catalog | None,
    history: History | None,
) -> tuple[str, list[Problem]]:
    """Return a file's text with these agents updated or added. It is read back to make sure.

    With a `history`, the user's edits are kept, and the problems returned name them.
    """
    file = _File(text, path)
    if any(file.documents) and not file.entries and file.last_list != []:
        raise HabitusError(Problem(file=str(path), message=f"this file holds no agents. {_FORCE}"))
    is_export = file.is_export
    keys = {key: agent for agent in agents if (key := file.key_for(agent))}
    wanted = {id(agent): _content(agent) for agent in agents}
    kept, conflicts = [], []
    for key, present in file.loaded(list(keys), catalog).items():
        entry, agent = file.entries[key], keys[key]
        if history and present != wanted[id(agent)]:
            earlier = _earlier(history(agent), entry.data if is_export else None)
            merge = Merge(present, wanted[id(agent)], earlier)
            wanted[id(agent)] = merge.result
            kept += [_kept(entry.node, agent.id, merge.kept)] if merge.kept else []
            conflicts += [_conflict(entry.node, agent.id, field) for field in merge.conflicts]
        _revise(entry, present, wanted[id(agent)])
    updated = {id(agent) for agent in keys.values()}
    added = [file.last_variables.escaped(a.to_dict()) for a in agents if id(a) not in updated]
    (file.documents if file.last_list is None else file.last_list).extend(added)
    new = _File(_as_text(file, is_export), path)
    keys = {key: agent for agent in agents if (key := new.key_for(agent))}
    if not file.entries.keys() <= new.entries.keys() or not all(map(new.key_for, agents)):
        message = f"an agent would not be found in this file again. {_FORCE}"
        raise HabitusError(Problem(file=str(path), line=1, message=message))
    for key, result in new.loaded(list(keys), catalog).items():
        meant = wanted[id(keys[key])]
        if wrong := sorted(k for k in {*result, *meant} if result.get(k) != meant.get(k)):
            message = (
                f"{key[1]!r} can't be written back, since its {wrong[0]!r} would read differently "
                "here. Check its base, or pass --force to write the entry out in full."
            )
            raise HabitusError(Problem(file=str(path), line=1, message=message))
    if conflicts:
        raise HabitusError(*conflicts)
    return new.text, kept


def overwritten(text: str, path: Path, agents: Sequence[Descriptor]) -> str:
    """Return a file's text with these agents' entries written out in full, without any base."""
    file = _File(text, path)
    is_export = file.is_export
    for agent in agents:
        if key := file.key_for(agent):
            entry = file.entries[key]
            entry.data.clear()
            entry.data.update(
                entry.variables.escaped(agent.to_dict() if key[0] else _content(agent))
            )
    return _as_text(file, is_export)


def _earlier(revisions: Sequence[Revision], exported: Any) -> list[dict[str, Any]]:
    """Return the forms of an agent that a file may hold although nobody has edited it.

    `exported` is the entry, if its file looks like an export. That may be of any age.
    """
    stored = [each.descriptor for each in revisions if each.descriptor]
    if same := [agent for agent in stored if agent.to_dict() == exported]:
        return [_content(same[0])]
    start = max(n for n, each in enumerate(revisions) if not n or each.action in ("add", "seed"))
    return [_content(each.descriptor) for each in revisions[start:] if each.descriptor]


def _kept(node: Node, agent_id: str, fields: Sequence[FieldPath]) -> Problem:
    named = join_words([repr(".".join(field)) for field in fields])
    message = (
        f"kept this file's {named} for {agent_id!r}, although the registry differs. "
        "Run `habitus agents add` to store the edits, or pass --force to discard them."
    )
    return node.problem(message, code="skipped")


def _conflict(node: Node, agent_id: str, field: FieldPath) -> Problem:
    message = (
        f"the {'.'.join(field)!r} of {agent_id!r} has changed both here and in the registry, so "
        "the file is left as it is. Make the two agree, or pass --force to discard the edits "
        "to the exported agents."
    )
    return node.problem(message, field, code="would-overwrite")


def _revise(entry: _Written, present: dict[str, Any], wanted: dict[str, Any]) -> None:
    filled = entry.variables.filled(entry.data)
    data = revised(filled, present, wanted)
    if present.get("name") != wanted.get("name") and not entry.node.get("agentId"):
        data = data | {"agentId": wanted["agentId"]}  # Its id came from its name.
    data = dict(entry.variables.restored(data, entry.data))
    entry.data.clear()
    entry.data.update(data)


def _as_text(file: _File, is_export: bool) -> str:
    if file.documents == _File(file.text, file.path).documents:
        return file.text
    if file.path.suffix.lower() == ".json":
        return dump_json(file.documents if file.documents[1:] else file.documents[0])
    if is_export and not file.documents[1:]:
        return dump_yaml(file.documents[0])
    return edit_yaml(file.text, file.documents, str(file.path))


def _key_of(node: Node) -> Key | None:
    if not isinstance(node.data, Mapping) or node.get("terms"):
        return None
    parts = {name: node.get(name) for name in ("agentId", "name", "tenancyId")}
    stated = {k: n.data.strip() for k, n in parts.items() if n and isinstance(n.data, str)}
    if not (stated.get("agentId") or stated.get("name")):
        return None
    known = sum(fold_key(key) in _KEYS for key in node.data)
    if "agentId" not in stated and 2 * known <= len(node.data):
        return None  # Many kinds of file have a name.
    return stated.get("tenancyId"), Descriptor(
        agent_id=stated.get("agentId"), name=stated.get("name")
    ).id


def _content(agent: Descriptor) -> dict[str, Any]:
    stated = {key: value for key, value in agent.to_dict().items() if key != "tenancyId"}
    return {"agentId": agent.id} | stated
