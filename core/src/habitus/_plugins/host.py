"""Loading plugins and calling each one apart, so that a bad one hurts only itself."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import pluggy

from habitus._plugins import hooks
from habitus._plugins.claims import collide, settle
from habitus._plugins.discovery import GROUP, Plugin, built_in_plugins
from habitus._plugins.guard import describe_error, guarded
from habitus._plugins.offers import Offer, R
from habitus._plugins.records import list_of
from habitus._problems import HabitusError, Problem, warn

T = TypeVar("T")


class Host:
    """Imports some plugins, and calls their hooks in the order given."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self.plugins = {plugin.name: plugin for plugin in plugins}
        self.manager = pluggy.PluginManager(GROUP)
        self.manager.add_hookspecs(hooks)
        self._offers: dict[str, list[Offer[Any]]] = {}
        self._warned: set[tuple[str, str]] = set()
        self._implementations: dict[str, list[tuple[Plugin, pluggy.HookImpl]]] = {}
        # Add-ons' hook specifications must be known before anyone's implementations are checked.
        for step in (self._import, self._register):
            for plugin in self.plugins.values():
                if plugin.selected and not plugin.error:
                    outcome = self._attempt(plugin, step, plugin)
                    if isinstance(outcome, BaseException):
                        self.fail(plugin, describe_error(outcome))

    def _import(self, plugin: Plugin) -> None:
        if plugin.entry_point is not None:
            plugin.module = plugin.entry_point.load()
        if (specifications := getattr(plugin.module, "hookspecs", None)) is not None:
            self.manager.add_hookspecs(specifications)
            plugin.specifies = True

    def _register(self, plugin: Plugin) -> None:
        self.manager.register(plugin.module, plugin.name)
        for caller in self.manager.get_hookcallers(plugin.module) or ():
            for found in caller.get_hookimpls():
                if found.plugin is plugin.module:
                    if found.wrapper or found.hookwrapper:
                        raise HabitusError(
                            f"{caller.name} is a wrapper; hooks are called apart",
                            code="plugin-failed",
                        )
                    plugin.hooks += (caller.name,)
                    self._implementations.setdefault(caller.name, []).append((plugin, found))

    def _attempt(self, plugin: Plugin, function: Callable[..., T], *args: Any) -> T | BaseException:
        """Return what a plugin's code returns or raises, and warn if it printed."""
        result: T
        result, error, printed = guarded(function, *args)
        if error is not None:
            return error
        if printed:
            plugin.printed = True
            message = f"{plugin} printed to standard output; that went to standard error."
            self._warn_once(plugin, Problem(message=message, code="plugin-printed"))
        return result

    def fail(self, plugin: Plugin, reason: str) -> None:
        """Take a plugin out of use."""
        plugin.error = reason
        message = f"{plugin} failed to load and is left out: {reason}"
        problem = Problem(message=message, code="plugin-failed", data={"plugin": plugin.name})
        self._warn_once(plugin, problem, "load")

    def _warn_once(self, plugin: Plugin, problem: Problem, stage: str = "call") -> None:
        """Give one warning about a plugin's calls, and one if it is taken out of use."""
        if self._warned.isdisjoint([(stage, plugin.name), ("load", plugin.name)]):
            self._warned.add((stage, plugin.name))
            warn(problem)

    def is_optional(self, plugin: Plugin, hook: str) -> bool:
        """Say whether a plugin marked its implementation with ``optionalhook``."""
        return any(p is plugin and found.optionalhook for p, found in self._implementations[hook])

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
                raise HabitusError(hook_failure(plugin, hook, reply)) from reply
            else:
                self._warn_once(plugin, hook_failure(plugin, hook, reply))
        return results

    def own_offers(self, hook: str, kind: type[R]) -> list[Offer[R]]:
        """Return the records that these plugins give from a hook. No two plugins keep one name."""
        if hook not in self._offers:
            replies = self.call(hook, list_of(kind), {})
            found = [Offer(r, self.plugins[name]) for name, records in replies for r in records]
            self._offers[hook] = settle(found)
        return [offer for offer in self._offers[hook] if not offer.plugin.error]

    def offers(self, hook: str, kind: type[R]) -> Iterator[Offer[R]]:
        """Yield the core's records, and then these plugins'. None is asked early."""
        yield from core_offers(hook, kind)
        own = list(core_offers(hook, kind))
        for offer in self.own_offers(hook, kind):
            if not any(collide(offer.record, other.record) for other in own):
                yield offer


def core_offers(hook: str, kind: type[R]) -> Iterator[Offer[R]]:
    """Yield the kernel's records, and then the built-in plugins', which a prompt never loads."""
    for kernel in (True, False):
        yield from core_host(kernel).own_offers(hook, kind)


@functools.cache  # A plugin is imported and registered once.
def core_host(kernel: bool) -> Host:
    return Host(built_in_plugins(kernel=kernel))


def hook_failure(plugin: Plugin, hook: str, error: BaseException) -> Problem:
    return Problem(
        message=f"{plugin} failed in {hook}: {describe_error(error)}",
        code="plugin-failed",
        data={"plugin": plugin.name, "hook": hook},
    )
