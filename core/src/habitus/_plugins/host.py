"""Loading plugins and calling each one apart, so that a bad one hurts only itself."""

from __future__ import annotations

import functools
import importlib.metadata
import importlib.util
import math
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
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
        specifies: Whether it specifies hooks of its own.
        files: Its vocabulary files.
        printed: Whether it has printed to standard output.
    """

    def __init__(self, name: str, entry_point: importlib.metadata.EntryPoint | None) -> None:
        self.name = name
        self.selected = True
        self.error: str | None = None
        self.module: Any = None
        self.hooks: tuple[str, ...] = ()
        self.specifies = False
        self.files: list[Path] = []
        self.printed = False
        self._entry_point = entry_point

    @functools.cached_property
    def distribution(self) -> str | None:
        """The name of the distribution that installed it."""
        return self._metadata("Name")

    @functools.cached_property
    def version(self) -> str | None:
        """That distribution's version."""
        return self._metadata("Version")

    def _metadata(self, key: str) -> str | None:
        dist = self._entry_point and self._entry_point.dist
        try:
            return (dist.metadata.get_all(key) or [None])[0] if dist else None
        except (OSError, ValueError, TypeError, AttributeError):  # Its METADATA is damaged or gone.
            return None

    @property
    def seniority(self) -> tuple[bool, float, str]:
        """Its rank in a clash, least first: the bundle's plugins, then by time of installation.

        So the plugin that is turned away is the newcomer, and what worked before still does.
        """
        try:
            installed = os.stat(self._entry_point.dist._path).st_mtime  # type: ignore[union-attr]
        except (AttributeError, OSError, TypeError):
            installed = math.inf
        return self.distribution != GROUP, installed, self.name

    @property
    def folder(self) -> Path | None:
        """Its package's folder, which is known even if the import failed."""
        if self._entry_point is not None:
            top, *inner = self._entry_point.value.partition(":")[0].strip().split(".")
            try:
                spec = importlib.util.find_spec(top)
            except (ImportError, ValueError):
                return None
            roots = list(spec.submodule_search_locations or ()) if spec else []
        else:
            inner, roots = [], list(getattr(self.module, "__path__", ()))
        for parts in (inner, inner[:-1]):  # The entry point names a package, or a module in one.
            for root in roots:
                if not parts or os.path.isdir(os.path.join(root, *parts)):
                    return Path(root, *parts)
        return None

    def __str__(self) -> str:
        origin = f" ({self.distribution} {self.version})" if self.distribution else ""
        return f"plugin {self.name!r}{origin}"


class Host:
    """The plugins of one catalogue, in order of name."""

    def __init__(self, names: Iterable[str] | None, objects: Mapping[str, object]) -> None:
        found: dict[str, Plugin] = {}
        for plugin in _installed():
            if plugin.name not in objects:
                found[plugin.name] = plugin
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
                    outcome = self._attempt(plugin, step, plugin)
                    if isinstance(outcome, BaseException):
                        self.fail(plugin, describe_error(outcome))

    def _import(self, plugin: Plugin) -> None:
        if plugin._entry_point is not None:
            plugin.module = plugin._entry_point.load()
        if (specifications := getattr(plugin.module, "hookspecs", None)) is not None:
            self.manager.add_hookspecs(specifications)
            plugin.specifies = True

    def _register(self, plugin: Plugin) -> None:
        self.manager.register(plugin.module, plugin.name)
        for caller in self.manager.get_hookcallers(plugin.module) or ():
            for found in caller.get_hookimpls():
                if found.plugin is plugin.module:
                    if found.wrapper or found.hookwrapper:
                        raise HabitusError(f"{caller.name} is a wrapper; hooks are called apart")
                    plugin.hooks += (caller.name,)
                    self._implementations.setdefault(caller.name, []).append((plugin, found))

    def _attempt(self, plugin: Plugin, function: Callable[..., T], *args: Any) -> T | BaseException:
        """Run a plugin's code, with what it prints sent to standard error."""
        try:
            with QuietStdout() as guard:
                result = function(*args)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return error
        if guard.printed:
            plugin.printed = True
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
        self,
        hook: str,
        check: Callable[[Any], T],
        arguments: Mapping[str, Any],
        only: Plugin | None = None,
    ) -> list[tuple[Plugin, T | BaseException]]:
        """Call each implementation, and return its checked result or what went wrong."""

        def ask(found: pluggy.HookImpl) -> T | None:
            # pluggy itself would leave an argument that has a default at that default.
            optional = {name: arguments[name] for name in found.kwargnames if name in arguments}
            result = found.function(*[arguments[name] for name in found.argnames], **optional)
            return None if result is None else check(result)

        replies: list[tuple[Plugin, T | BaseException]] = []
        for plugin, found in self._implementations.get(hook, ()):
            if not plugin.error and only in (None, plugin):
                reply = self._attempt(plugin, ask, found)
                replies += [] if reply is None else [(plugin, reply)]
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


def _installed() -> Iterator[Plugin]:
    """Yield each installed plugin once. Of two with one name, the newcomer gets a longer one."""
    by_name: dict[str, list[Plugin]] = {}
    targets: set[str] = set()
    for point in sorted(_entry_points(), key=lambda point: (point.name, point.value)):
        if point.value not in targets:
            targets.add(point.value)
            by_name.setdefault(point.name, []).append(Plugin(point.name, point))
    for rivals in by_name.values():
        if len(rivals) > 1:
            rivals.sort(key=lambda plugin: plugin.seniority)
            for number, plugin in enumerate(rivals[1:], 2):
                plugin.name += f"-{number}"
        yield from rivals


def _entry_points() -> Iterable[importlib.metadata.EntryPoint]:
    try:
        return importlib.metadata.entry_points(group=GROUP)
    except (TypeError, ValueError, OSError):  # One distribution's list is damaged; keep the others.
        points: list[importlib.metadata.EntryPoint] = []
        for dist in importlib.metadata.distributions():
            try:
                points += dist.entry_points.select(group=GROUP)
            except (TypeError, ValueError, OSError):
                warn(f"the entry points of {dist.name} are damaged, and left out. Reinstall it.")
        return points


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
