"""The `hf:` back end: a chat model in this process, through transformers."""

import hashlib
import threading
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from habitus.addon import missing_extra

from ._errors import ModelError
from ._thoughts import ROOM_TO_THINK

if TYPE_CHECKING:
    from ._engine import Engine

_MODEL_FILES = {".safetensors", ".bin", ".json", ".jinja", ".model"}


class LocalBackend:
    """Loads its weights at the first request, so a run that is all cached never does."""

    takes_history = True

    def __init__(self, name: str, options: Mapping[str, Any]) -> None:
        for library in ("torch", "transformers"):
            if not find_spec(library):
                raise ModelError(*missing_extra(library, "local").problems)
        if options["base_url"]:
            raise ModelError(f"hf:{name} runs locally. For a server, use openai:{name}.")
        self._name, self._revision, version = _locate(name)
        self._precision: str = options["precision"]
        self._room_to_think = 0 if options["max_tokens"] else ROOM_TO_THINK
        self._engine: Engine | None = None
        self._lock = threading.Lock()

        from ._hardware import place

        placement = place(self._precision)
        self.fingerprint = f"{version[:12]} {placement.precision}"
        # Release 0.1 filed replies under "auto", which meant one of these two.
        if placement in (("cpu", "float32"), ("cuda", "native")):
            self._former_fingerprint = f"{version[:12]} auto"

    def __call__(self, request: Mapping[str, Any]) -> Mapping[str, Any]:
        [(_, reply)] = self.batch([request])
        return reply

    def batch(
        self, requests: Sequence[Mapping[str, Any]]
    ) -> Iterator[tuple[int, Mapping[str, Any]]]:
        with self._lock:
            if self._engine is None:
                from ._engine import Engine

                self._engine = Engine.load(self._name, self._revision, self._precision)
            yield from self._engine.answer(requests, self._room_to_think)


def _locate(name: str) -> tuple[str, str | None, str]:
    """What to load, at which revision, and a string that changes whenever the weights do."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        if not (folder / "config.json").is_file():
            raise ModelError(f"hf:{name}: this folder has no config.json, so it is no model.")
        files = sorted(path for path in folder.iterdir() if path.suffix in _MODEL_FILES)
        listing = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        return str(folder), None, hashlib.sha256(repr(listing).encode()).hexdigest()
    if name.startswith((".", "/", "~")) or folder.is_file():
        raise ModelError(
            f"hf:{name}: no such folder. Give a model's folder or its name on the hub."
        )

    from huggingface_hub import hf_hub_download

    try:
        revision = Path(hf_hub_download(name, "config.json")).parent.name
    except Exception as error:  # the hub's errors share no base class
        reason = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"hf:{name}: found neither a folder nor a model on the hub. Check the name, the"
            f" network and, for a gated model, HF_TOKEN. ({reason})"
        ) from error
    return name, revision, revision
