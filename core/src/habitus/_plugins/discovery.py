"""Finding the installed plugins, and choosing among them. Nothing here imports one."""

from __future__ import annotations

import functools
import importlib.metadata
import importlib.util
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from habitus._problems import suggest, warn

GROUP = "habitus"
ADDON = "addon-"

# The core's own plugins, in habitus._builtin. They are always present, and are listed nowhere.
_BUILT_IN = ("authoring", "card", "compatibility", "conformance", "reminder", "skos")


class Plugin:
    """A plugin that was found, whether or not it loaded.

    Attributes:
        name: Its entry point's name.
        entry_point: How it is installed; None if it was given as an object.
        built_in: Whether it is one of the core's own.
        selected: False if it is installed but was left out.
        error: Why it can't be used, or None.
        module: What the entry point names, once loaded.
        hooks: The names of the hooks that it implements.
        specifies: Whether it specifies hooks of its own.
        files: Its vocabulary files.
        printed: Whether it has printed to standard output.
    """

    def __init__(
        self,
        name: str,
        entry_point: importlib.metadata.EntryPoint | None,
        *,
        built_in: bool = False,
    ) -> None:
        self.name = name
        self.built_in = built_in
        self.selected = True
        self.error: str | None = None
        self.module: Any = None
        self.hooks: tuple[str, ...] = ()
        self.specifies = False
        self.files: list[Path] = []
        self.printed = False
        self.entry_point = entry_point

    @functools.cached_property
    def distribution(self) -> str | None:
        """The name of the distribution that installed it."""
        return self._metadata("Name")

    @functools.cached_property
    def version(self) -> str | None:
        """That distribution's version."""
        return self._metadata("Version")

    def _metadata(self, key: str) -> str | None:
        dist = self.entry_point and self.entry_point.dist
        try:
            return (dist.metadata.get_all(key) or [None])[0] if dist else None
        except (OSError, ValueError, TypeError, AttributeError):  # Its METADATA is damaged or gone.
            return None

    @functools.cached_property
    def seniority(self) -> tuple[bool, float, str]:
        """Sorts first the plugin that keeps a name which two of them claim.

        That is the bundle's plugin, also where it is installed apart, or else the one that was
        installed first. So the newcomer is turned away, and what worked before still does.
        """
        dist = self.entry_point and self.entry_point.dist
        try:
            # An installer writes RECORD itself, while other files may keep the time of their build.
            records = [file for file in (dist and dist.files) or () if file.name == "RECORD"]
            installed = max(os.stat(str(file.locate())).st_mtime for file in records)
        except (OSError, TypeError, ValueError):
            installed = math.inf
        return _canonical(self.distribution or "") not in _members(), installed, self.name

    @property
    def folder(self) -> Path | None:
        """Its package's folder, which is known even if the import failed."""
        if self.entry_point is not None:
            top, *inner = self.entry_point.value.partition(":")[0].strip().split(".")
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


def _canonical(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()


@functools.cache
def _members() -> frozenset[str]:
    """Return the names of the bundle, and of the distributions that the core's extras install."""
    try:
        required = importlib.metadata.requires(GROUP) or []
    except importlib.metadata.PackageNotFoundError:
        required = []
    names = (re.match(rf"{GROUP}-[\w.-]+", line) for line in required)
    return frozenset([GROUP, *(_canonical(name[0]) for name in names if name)])


def find_plugins(names: Iterable[str] | None, modules: Mapping[str, object]) -> list[Plugin]:
    """Return the installed plugins and the given `modules`, in order of name.

    `names` chooses among the installed ones, as ``HABITUS_PLUGINS`` does if it is None.
    """
    found = {plugin.name: plugin for plugin in _installed() if plugin.name not in modules}
    _select(found, names)
    for name, module in modules.items():
        found[name] = Plugin(name, None)
        found[name].module = module
    return [found[name] for name in sorted(found)]


def built_in_plugins(*, kernel: bool) -> list[Plugin]:
    """Return the kernel's own plugin, or else the core's others."""
    modules = {GROUP: "_offered"} if kernel else {name: f"_builtin.{name}" for name in _BUILT_IN}
    points = (importlib.metadata.EntryPoint(n, f"habitus.{m}", GROUP) for n, m in modules.items())
    return [Plugin(point.name, point, built_in=True) for point in points]


def _installed() -> Iterator[Plugin]:
    """Yield each installed plugin once. If two have one name, the newer is NAME-2."""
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
                warn(
                    f"the entry points of {dist.name} are damaged, and left out. Reinstall it.",
                    code="plugin-failed",
                )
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
            warn(f"no plugin named {name!r} is installed.{suggest(name, found)}", code="not-found")
    for name, plugin in found.items():
        wanted = name in chosen or name.startswith(ADDON) or bool(dropped and not chosen)
        plugin.selected = wanted and not {name, name.removeprefix(ADDON)} & dropped
