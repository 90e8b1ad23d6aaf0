"""From ``SCHEME:NAME`` to a model, through the hook."""

import os
from pathlib import Path
from typing import Any, Literal, get_args

from habitus import Catalog, HabitusError
from habitus.addon import catalog_or_default

from ._cache import Cache
from ._errors import ModelError
from ._model import Model, Progress
from ._plugin import Backend

Precision = Literal["auto", "float32", "bfloat16", "int8"]

DEFAULT_MODEL = "hf:ibm-granite/granite-3.3-2b-instruct"

_FORMS = "Write hf:NAME_OR_FOLDER, openai:MODEL or anthropic:MODEL."


def open_model(
    spec: str = DEFAULT_MODEL,
    *,
    base_url: str | None = None,
    precision: Precision = "auto",
    concurrency: int = 4,
    timeout: float = 120.0,
    retries: int = 5,
    max_tokens: int | None = None,
    cache: bool | str | os.PathLike[str] = True,
    progress: Progress | None = None,
    catalog: Catalog | None = None,
) -> Model:
    """Return the model ``hf:NAME_OR_FOLDER``, ``openai:MODEL``, ``anthropic:MODEL`` or a plugin's.

    Keys are read from ``OPENAI_API_KEY`` and ``ANTHROPIC_API_KEY``.

    Args:
        base_url: The address of a server that speaks the back end's API.
        precision: For a local model. ``auto`` is the model's own on a GPU, int8 on an x86 CPU, and
            float32 on any other.
        concurrency: The most calls under way at once.
        timeout: Seconds that one attempt at a remote call may take.
        retries: How often a remote call is tried again.
        max_tokens: The limit of every reply, thoughts included. By default each request has its
            own, and a model that thinks gets room for that on top.
        cache: A folder for the replies; true for the user's cache folder, false for none.
        progress: Called with the number of requests done and their total.
    """
    scheme, _, name = (part.strip() for part in spec.partition(":"))
    if not name:
        raise ModelError(f"the model {spec!r} needs a back end and a name. {_FORMS}")
    if precision not in get_args(Precision):
        raise ModelError(f"precision must be one of: {', '.join(get_args(Precision))}.")
    if not (concurrency >= 1 and 0 < timeout < float("inf") and retries >= 0):
        raise ModelError("concurrency and timeout must be above 0, and retries not below.")
    if max_tokens is not None and max_tokens < 1:
        raise ModelError("max_tokens must be above 0.")
    scheme = scheme.lower()
    catalog = catalog_or_default(catalog)
    options = {"base_url": base_url, "precision": precision, "timeout": timeout, "retries": retries}
    try:
        offers = catalog.call(
            "habitus_model",
            check=_backend,
            needed=["addon-models"],
            scheme=scheme,
            name=name,
            options=options | {"max_tokens": max_tokens},
        )
    except HabitusError as error:
        raise error.__cause__ if isinstance(error.__cause__, ModelError) else error from None
    if not offers:
        raise ModelError(f"no installed plugin has the back end {scheme!r}. {_FORMS}")
    return Model(
        f"{scheme}:{name}",
        offers[0][1],
        cache=cache_at(cache),
        concurrency=concurrency,
        progress=progress,
        max_tokens=max_tokens,
    )


def cache_at(place: bool | str | os.PathLike[str]) -> Cache | None:
    if isinstance(place, bool):
        return Cache() if place else None
    return Cache(Path(place))


def _backend(result: Any) -> Backend:
    if not callable(result):
        raise TypeError(f"expected a function, got {type(result).__name__}")
    backend: Backend = result
    return backend
