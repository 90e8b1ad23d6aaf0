"""Loading plugins and calling each one apart, so that a bad one hurts only itself."""

from __future__ import annotations

import functools
import importlib.metadata
import importlib.util
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from habitus._plugins import hooks
from habitus._plugins.quiet import QuietStdout
from habitus._plugins.records import describe_error
from habitus._problems import HabitusError, suggest, warn

T = TypeVar("T")

GROUP = "habitus"
ADDON = "addon-"


class Plugin:
    """A plugin that was found, whether or not it loaded.

    Attributes:
        name: Its entry point's name.
        selected: False if it is installed but was left out.
        error: Why it can't be used, or None.
        module: What the entry point names, once loaded.
        hooks: The names of the hooks that it implements.
    """

    def __init__(self, name: str, entry_point: importlib.metadata.EntryPoint | None) -> None:
        self.name = name
        self.selected = True
        self.error: str | None = None
        self.module: Any = None
        self.hooks: tuple[str, ...] = ()
        self._entry_point = entry_point

    @functools.cached_property
    def distribution(self) -> str | None:
        """The name of the distribution that installed it."""
        dist = self._entry_point and self._entry_point.dist
        return dist.name if dist else None

    @functools.cached_property
    def version(self) -> str | None:
        """That distribution's version."""
        dist = self._entry_point and self._entry_point.dist
        return dist.version if dist else None

    @property
    def folder(self) -> Path | None:
        """Its package's folder, which is known even if the import failed."""
        if self.module is not None:
            folders = getattr(self.module, "__path__", None)
        elif self._entry_point is not None:
            try:
                spec = importlib.util.find_spec(self._entry_point.module.partition(".")[0])
            except (ImportError, ValueError, AttributeError, AssertionError):
                return None
            folders = spec.submodule_search_locations if spec else None
        else:
            return None
        return Path(next(iter(folders))) if folders else None

    def __str__(self) -> str:
        origin = f" ({self.distribution} {self.version})" if self.distribution else ""
        return f"plugin {self.name!r}{origin}"


class Host:
    """The plugins of one catalogue, in order of name."""

    def __init__(self, names: Iterable[str] | None, objects: Mapping[str, object]) -> None:
        found: dict[str, Plugin] = {}
        targets: set[str] = set()
        points = importlib.metadata.entry_points(group=GROUP)
        for point in sorted(points, key=lambda point: (point.name, point.value)):
            if point.value in targets or point.name in objects:
                continue
            targets.add(point.value)
            name = point.name if point.name not in found else f"{point.name}-{point.module}"
            found[name] = Plugin(name, point)
        _select(found, names)
        for name, module in objects.items():
            found[name] = Plugin(name, None)
            found[name].module = module
        self.plugins = dict(sorted(found.items()))
        self.manager = pluggy.PluginManager(GROUP)
        self.manager.add_hookspecs(hooks)
        self._warned: set[str] = set()
        self._implementations: dict[str, list[tuple[Plugin, pluggy.HookImpl]]] = {}
        # Add-ons' hook specifications must be known before anyone's implementations are checked.
        for step in (self._import, self._register):
            for plugin in self.plugins.values():
                if plugin.selected and not plugin.error:
                    try:
                        self.run(plugin, step, plugin)
                    except (Exception, SystemExit) as error:
                        self.fail(plugin, describe_error(error))

    def _import(self, plugin: Plugin) -> None:
        if plugin._entry_point is not None:
            plugin.module = plugin._entry_point.load()
        if (specifications := getattr(plugin.module, "hookspecs", None)) is not None:
            self.manager.add_hookspecs(specifications)

    def _register(self, plugin: Plugin) -> None:
        self.manager.register(plugin.module, plugin.name)
        for caller in self.manager.get_hookcallers(plugin.module) or ():
            for found in caller.get_hookimpls():
                if found.plugin is plugin.module:
                    if found.wrapper or found.hookwrapper:
                        raise HabitusError(f"{caller.name} is a wrapper; hooks are called apart")
                    plugin.hooks += (caller.name,)
                    self._implementations.setdefault(caller.name, []).append((plugin, found))

    def run(self, plugin: Plugin, function: Callable[..., T], *args: Any) -> T:
        """Run a plugin's code with what it prints sent to standard error."""
        with QuietStdout() as guard:
            result = function(*args)
        if guard.printed:
            self._warn_once(plugin, "printed to standard output; that went to standard error.")
        return result

    def fail(self, plugin: Plugin, reason: str) -> None:
        """Take a plugin out of use."""
        plugin.error = reason
        self._warn_once(plugin, f"failed to load and is left out: {reason}", "load")

    def _warn_once(self, plugin: Plugin, message: str, kind: str = "call") -> None:
        if not {f"{kind} {plugin.name}", f"load {plugin.name}"} & self._warned:
            self._warned.add(f"{kind} {plugin.name}")
            warn(f"{plugin} {message}")

    def replies(
        self, hook: str, check: Callable[[Any], T], arguments: Mapping[str, Any]
    ) -> list[tuple[Plugin, T | BaseException]]:
        """Call each implementation, and return its checked result or what went wrong."""

        def ask(found: pluggy.HookImpl) -> T | None:
            result = found.function(*[arguments[name] for name in found.argnames])
            return None if result is None else check(result)

        replies: list[tuple[Plugin, T | BaseException]] = []
        for plugin, found in self._implementations.get(hook, ()):
            if not plugin.error:
                try:
                    if (result := self.run(plugin, ask, found)) is not None:
                        replies.append((plugin, result))
                except (Exception, SystemExit) as error:
                    replies.append((plugin, error))
        return replies

    def call(
        self,
        hook: str,
        check: Callable[[Any], T],
        arguments: Mapping[str, Any],
        needed: Collection[str] = (),
    ) -> list[tuple[str, T]]:
        """Return each plugin's result. A failure is a warning, or an error if it is `needed`."""
        results = []
        for plugin, reply in self.replies(hook, check, arguments):
            if not isinstance(reply, BaseException):
                results.append((plugin.name, reply))
            elif plugin.name in needed:
                raise HabitusError(f"{plugin} failed in {hook}: {describe_error(reply)}") from reply
            else:
                self._warn_once(plugin, f"failed in {hook}: {describe_error(reply)}")
        return results


def _select(found: Mapping[str, Plugin], names: Iterable[str] | None) -> None:
    if names is None:
        setting = os.environ.get("HABITUS_PLUGINS")
        if setting is None:
            return
        names = setting.replace(",", " ").split()
    names = [names] if isinstance(names, str) else list(names)
    dropped = {name[1:] for name in names if name.startswith("-")}
    chosen = {name for name in names if not name.startswith("-")}
    for name in sorted(chosen | dropped):
        if name not in found and ADDON + name not in found:
            warn(f"no plugin named {name!r} is installed.{suggest(name, found)}")
    for name, plugin in found.items():
        wanted = name in chosen or name.startswith(ADDON) or bool(dropped and not chosen)
        plugin.selected = wanted and not {name, name.removeprefix(ADDON)} & dropped
