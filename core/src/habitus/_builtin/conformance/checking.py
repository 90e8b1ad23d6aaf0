"""Whether a vocabulary and its plugin are fit to publish."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from habitus import Catalog, HabitusError, HabitusWarning, Problem, Vocabulary
from habitus._builtin.conformance.hooks import HookChecks
from habitus._builtin.conformance.questionnaires import questionnaire_faults
from habitus._builtin.conformance.terms import check_terms
from habitus._builtin.conformance.translations import check_file, check_shipped, is_translation
from habitus._kernel import (
    Findings,
    Host,
    Plugin,
    StrPath,
    contents_of,
    expect,
    find_plugins,
    holds_translation,
    host_of,
    lookup_of,
    lost_words,
    parse_tree,
    quote,
    read_bytes,
    structure_vocabulary,
    vocabularies_in_environment,
)
from habitus.addon import Node, fold_word, suggest


@attrs.frozen(kw_only=True)
class Conformance:
    """What the conformance checks found.

    Attributes:
        name: The plugin or file that was checked.
        errors: What must be mended.
        warnings: What works, but may not be what its author meant.
    """

    name: str
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether there is no error."""
        return not self.errors

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON form that ``habitus vocab check`` prints."""
        return {
            "name": self.name,
            "errors": [problem.to_dict() for problem in self.errors],
            "warnings": [problem.to_dict() for problem in self.warnings],
        }


def check_vocabulary(target: StrPath, *, catalog: Catalog | None = None) -> Conformance:
    """Check a vocabulary file, or a whole plugin, beside all others in the catalogue.

    `target` is a file, a plugin's name, or the prefix or URI of one of its vocabularies. Whatever
    is wrong with it is in the result; only a target that can't be found is a `HabitusError`.

    These are errors:

    - a file that doesn't load, or a questionnaire that is missing or names no term;
    - a URI, prefix, shorthand, command, format, reader, short form or alias that is taken;
    - a link to a term, an axis or a value that doesn't exist;
    - a term whose label never reaches the prompt, or that is lost beside another plugin's term;
    - a stance that opposes the term's own, or a preferred word that the term also rules out;
    - a hook that is misspelt or unmarked, or that raises, prints, returns the wrong type, or varies
      between calls or processes.

    Warnings are for what works but looks unmeant, such as an unknown key, a misspelt topic, or a
    value that another vocabulary has too. Up to 1,000 pairs of terms are rendered for each other
    plugin, and beyond that a fixed sample.
    """
    if catalog is None:
        return check_among(target, None, vocabularies_in_environment(), {})
    names = [p.name if p.selected else f"-{p.name}" for p in catalog.plugins]
    contents = contents_of(catalog)
    installed = [name for name in names if name not in contents.modules]
    return check_among(target, installed, contents.sources, contents.modules)


def check_among(
    target: StrPath,
    plugins: Iterable[str] | None,
    sources: Sequence[StrPath | Vocabulary],
    modules: Mapping[str, object],
) -> Conformance:
    """Check `target` in a new catalogue with these arguments, so that loading is checked too."""
    expect("target", target, (str, os.PathLike), "a path or a plugin's name")
    name, findings = os.fspath(target), Findings()
    is_file = os.path.isfile(name)
    with warnings.catch_warnings(action="ignore", category=HabitusWarning):
        try:
            loose = [*sources, name] if is_file else sources
            catalog = Catalog(plugins=plugins, vocabularies=loose, modules=modules)
        except HabitusError as error:
            if not is_file:
                raise
            host = Host(find_plugins(plugins, modules))
            _tree(name, findings, host)  # For its warnings, which may explain the errors.
            findings.errors += error.problems
        else:
            if is_file and is_translation(name, catalog):
                check_file(name, catalog, findings)
            else:
                owner = contents_of(catalog).loose[-1].plugin if is_file else _owner(name, catalog)
                name = name if is_file else owner
                _check(owner, catalog, findings)
                check_shipped(owner, catalog, findings)
    errors, advice = (tuple(dict.fromkeys(found)) for found in (findings.errors, findings.warnings))
    return Conformance(name=name, errors=errors, warnings=advice)


def _owner(name: str, catalog: Catalog) -> str:
    """Return the plugin that a name stands for, even one that failed or is left out."""
    host = host_of(catalog)
    plugins = host.plugins
    if name in plugins:
        return name
    if (listing := lookup_of(catalog).listing(name)) is not None:
        return listing.plugin
    for plugin in plugins.values():
        if name == plugin.distribution or (
            plugin.error and fold_word(name) in lost_words(plugin, host)
        ):
            return plugin.name
    if os.path.isdir(name):
        raise HabitusError(
            f"{quote(name)} is a folder. Install it (pip install -e) and give the plugin's name, "
            "or give its vocabulary file.",
            code="not-found",
        )
    known = [*plugins, *(listing.prefix for listing in lookup_of(catalog).listings)]
    raise HabitusError(
        f"{quote(name)} is no file, plugin or vocabulary.{suggest(name, known)}", code="not-found"
    )


def _check(owner: str, catalog: Catalog, findings: Findings) -> None:
    plugin = host_of(catalog).plugins.get(owner)
    if plugin is not None and not plugin.selected:
        raise HabitusError(
            f"{plugin} is left out, so it can't be checked. See HABITUS_PLUGINS.", code="not-found"
        )
    if plugin is not None and plugin.error:
        return _explain_failure(plugin, findings, host_of(catalog))
    own = [item.vocabulary for item in lookup_of(catalog).listings if item.plugin == owner]
    nodes = {}
    for vocabulary in own:
        tree = _tree(vocabulary.path, findings, host_of(catalog)) if vocabulary.path else None
        nodes[vocabulary.prefix] = tree or Node(data=vocabulary.to_dict())
        check_terms(vocabulary, nodes[vocabulary.prefix], catalog, findings)
        findings.errors += questionnaire_faults(vocabulary, catalog)
    HookChecks(plugin, own, nodes, catalog, findings).run()


def _explain_failure(plugin: Plugin, findings: Findings, host: Host) -> None:
    """Give its files' faults one by one, or else the reason as a whole."""
    for path in plugin.files:
        _tree(path, findings, host)
    if not findings.errors:
        findings.errors.append(
            Problem(message=f"{plugin} failed to load: {plugin.error}", code="plugin-failed")
        )


def _tree(path: StrPath, findings: Findings, host: Host) -> Node | None:
    """Read a file again, for its lines and for the warnings that loading gave."""
    try:
        node = parse_tree(read_bytes(path), os.fspath(path), findings, host)
    except HabitusError as error:
        findings.errors += error.problems
        return None
    if not holds_translation(node):
        structure_vocabulary(node, findings)
    return node
