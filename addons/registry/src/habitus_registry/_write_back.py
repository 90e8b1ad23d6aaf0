"""Bringing agents' entries in a descriptor file up to date, and changing nothing else."""

from __future__ import annotations

import contextlib
import re
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

import habitus
from habitus import Catalog, Descriptor, HabitusError, HabitusWarning, Problem
from habitus.addon import (
    Node,
    dump_json,
    edit_yaml,
    fold_key,
    parse_documents,
    read_text,
    structure,
)

Key = tuple[str | None, str]
"""An agent's tenancy, if its entry states one, and its id."""

_FORCE = "Choose another file, or pass --force to replace it."
_KEYS = {fold_key(name) for name in attrs.fields_dict(Descriptor)} | {"extends"}


@attrs.frozen(kw_only=True)
class _Written:
    """One agent of a file. `data` is its part of the file's plain data, and may be changed."""

    node: Node
    data: dict[str, Any]


class _File:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        nodes = parse_documents(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), str(path))
        self.documents = [node.typed() for node in nodes]
        self.entries: dict[Key, _Written] = {}
        self.last_list: list[Any] | None = None
        for node, data in zip(nodes, self.documents, strict=True):
            for wrapper in ("descriptors", "descriptor"):
                if inner := node.get(wrapper):
                    node, data = inner, data[_spelling(data, wrapper)]
            self.last_list = data if isinstance(data, list) else None
            for item, plain in zip(node.items(), self.last_list or [data], strict=False):
                if key := _key_of(item):
                    self.entries.setdefault(key, _Written(node=item, data=plain))

    def key_for(self, agent: Descriptor) -> Key | None:
        """An entry that states no tenancy belongs to whichever it was added to."""
        keys = ((agent.tenancy_id, agent.id), (None, agent.id))
        return next((key for key in keys if key in self.entries), None)

    def loaded(self, keys: Sequence[Key], catalog: Catalog | None) -> dict[Key, dict[str, Any]]:
        """Return these agents as loading gives them, without their tenancy."""
        nodes = {key: self.entries[key].node for key in keys}
        derived = [key for key, n in nodes.items() if n.get("extends") or n.get("templates")]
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
    text: str, path: Path, agents: Sequence[Descriptor], catalog: Catalog | None
) -> str:
    """Return a file's text with these agents updated or added. It is read back to make sure."""
    file = _File(text, path)
    if any(file.documents) and not file.entries and file.last_list != []:
        raise HabitusError(Problem(file=str(path), message=f"this file holds no agents. {_FORCE}"))
    keys = {key: agent for agent in agents if (key := file.key_for(agent))}
    for key, present in file.loaded(list(keys), catalog).items():
        entry = file.entries[key].data
        revised = _revised(dict(entry), present, _content(keys[key]))
        entry.clear()
        entry.update(revised)
    updated = {id(agent) for agent in keys.values()}
    added = [agent.to_dict() for agent in agents if id(agent) not in updated]
    (file.documents if file.last_list is None else file.last_list).extend(added)
    new = _File(_as_text(file), path)
    keys = {key: agent for agent in agents if (key := new.key_for(agent))}
    if not file.entries.keys() <= new.entries.keys() or not all(map(new.key_for, agents)):
        message = f"an agent would not be found in this file again. {_FORCE}"
        raise HabitusError(Problem(file=str(path), line=1, message=message))
    for key, result in new.loaded(list(keys), catalog).items():
        wanted = _content(keys[key])
        if wrong := sorted(k for k in {*result, *wanted} if result.get(k) != wanted.get(k)):
            message = (
                f"{key[1]!r} can't be written back, since its {wrong[0]!r} would read differently "
                f"here. A base may have changed since the agent was added. {_FORCE}"
            )
            raise HabitusError(Problem(file=str(path), line=1, message=message))
    return new.text


def _as_text(file: _File) -> str:
    if file.path.suffix.lower() != ".json":
        return edit_yaml(file.text, file.documents, str(file.path))
    if file.documents == _File(file.text, file.path).documents:
        return file.text
    return dump_json(file.documents if file.documents[1:] else file.documents[0])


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
    return {key: value for key, value in agent.to_dict().items() if key != "tenancyId"}


def _spelling(data: Mapping[str, Any], key: str) -> str:
    """Return a key as the file spells it, which may be in snake_case."""
    return key if key in data else next((k for k in data if fold_key(k) == fold_key(key)), key)


def _revised(written: Any, present: Any, wanted: Any) -> Any:
    """Carry the change from `present` to `wanted` over to the form in which it is `written`.

    What is written may be shorter than what it loads as: it inherits, and uses shorthands.
    """
    if present == wanted:
        return written
    if all(isinstance(each, dict) for each in (written, present, wanted)):
        result = dict(written)
        for key in {**present, **wanted}:
            spelt = _spelling(written, key)
            if key not in wanted:
                result.pop(spelt, None)
            elif present.get(key) != wanted[key]:
                result[spelt] = _revised(written.get(spelt), present.get(key), wanted[key])
        return result
    if isinstance(present, list) and isinstance(wanted, list):
        return _revised_list(written, present, wanted)
    if written is None and isinstance(present, dict) and isinstance(wanted, dict):
        return _revised({}, present, wanted)
    return wanted


def _revised_list(written: Any, present: list[Any], wanted: list[Any]) -> Any:
    if not (wanted and all(isinstance(item, dict) for item in (*present, *wanted))):
        return wanted
    label = next((key for key in ("name", "ref", "term") if key in wanted[0]), None)
    if label == "term" and isinstance(written, dict) and "term" not in written:
        weights = {item["term"]: item.get("weight") for item in wanted}
        return wanted if None in weights.values() else weights
    if label is None or not isinstance(written, list | None):
        return wanted
    before = {item.get(label): item for item in present}
    own = {item.get(label) if isinstance(item, dict) else item: item for item in written or ()}
    return [
        _revised(own[item[label]], before.get(item[label]), item) if item[label] in own else item
        for item in wanted
        # A named item that a base supplies unchanged needn't be repeated.
        if item[label] in own or label == "term" or before.get(item[label]) != item
    ]
