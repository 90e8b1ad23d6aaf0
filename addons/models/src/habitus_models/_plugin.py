"""The add-on's entry point: its hook, the back ends that come with it, and its command."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from habitus import hookimpl
from habitus.addon import Command, hookspec

Backend = Callable[[Mapping[str, Any]], Mapping[str, Any]]


class hookspecs:
    @staticmethod
    @hookspec
    def habitus_model(scheme: str, name: str, options: Mapping[str, Any]) -> Backend | None:
        """Return the back end for ``SCHEME:NAME``, or None if the scheme is not yours.

        A back end is a function from a request (``system``, ``user``, ``choices``, ``max_tokens``)
        to a reply (``text``, and if it can ``probabilities``, ``truncated``, ``refused`` and
        ``problem``). Several threads call it at once. It may have these attributes:

        - ``fingerprint``, which joins the cache's key.
        - ``batch(requests)``, which yields ``(index, reply)`` and is used in place of threads.
        - ``takes_history``. If it is true, a request that continues a conversation also has
          ``history``, the earlier turns as ``(role, text)`` pairs. If not, such a request is
          refused before the back end is called.

        `options` holds ``base_url``, ``timeout``, ``retries``, ``precision`` and ``max_tokens``.
        The last is None unless the user set it, and then no room for thinking is to be added.
        """


@hookimpl
def habitus_model(scheme: str, name: str, options: Mapping[str, Any]) -> Backend | None:
    from . import _local, _remote

    backends: dict[str, Callable[[str, Mapping[str, Any]], Backend]] = {
        "hf": _local.LocalBackend,
        "openai": _remote.OpenAIBackend,
        "anthropic": _remote.AnthropicBackend,
    }
    return backends[scheme](name, options) if scheme in backends else None


@hookimpl
def habitus_commands() -> list[Command]:
    return [
        Command(
            name="enrich",
            help="Have a model rewrite an agent's disposition as narrative.",
            target="habitus_models._commands:enrich",
            extra="models",
        )
    ]
