"""A small sentence-embedding model, run by ONNX Runtime."""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from habitus import HabitusError
from habitus.addon import missing_extra

Vectors = npt.NDArray[np.float32]

MODEL = "Xenova/all-MiniLM-L6-v2"
VARIABLE = "HABITUS_EMBEDDING_MODEL"

_FILES = ("onnx/model.onnx", "tokenizer.json")
_MAX_TOKENS = 256
_BATCH = 32


def default_encoder() -> Encoder:
    return _encoder(os.environ.get(VARIABLE) or MODEL)


class Encoder:
    """`identity` changes whenever the model's files do."""

    def __init__(self, name: str) -> None:
        try:
            import onnxruntime  # type: ignore[import-untyped, unused-ignore]
            import tokenizers  # type: ignore[import-untyped, unused-ignore]

            files = [_file(name, file) for file in _FILES]
        except ModuleNotFoundError as error:
            raise missing_extra(error.name, "meaning") from None
        self._name = name
        self.identity = ascii([(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files])
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Between requests, its threads would keep a server's cores busy.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(
                str(files[0]), options, providers=["CPUExecutionProvider"]
            )
            self._tokenizer = _tokenizer(tokenizers, files[1])
        except Exception as error:  # Neither library has a class for its errors.
            raise _unusable(name, error) from None

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Return a vector of length 1 for each text. Texts of like length go fastest."""
        return np.concatenate(
            [self._batch(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)]
        )

    def _batch(self, texts: Sequence[str]) -> Vectors:
        valid = [text.encode("utf-8", "replace").decode() for text in texts]
        rows = [self._tokenizer.encode(text).ids for text in valid]
        longest = max(map(len, rows))
        ids = np.array([[*row] + [0] * (longest - len(row)) for row in rows], np.int64)
        mask = np.array([np.arange(longest) < len(row) for row in rows], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        try:
            wanted = {given.name: inputs[given.name] for given in self._session.get_inputs()}
            sums = np.einsum("btd,bt->bd", self._session.run(None, wanted)[0], mask)
        except Exception as error:
            raise _unusable(self._name, error) from None
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


# Cached, as it loads a model.
_encoder = functools.lru_cache(maxsize=1)(Encoder)


def _tokenizer(library: Any, file: Path) -> Any:
    """Return what encodes a text, cut and unpadded. Version 1 of tokenizers has another API."""
    tokenizer = library.Tokenizer.from_file(str(file))
    if hasattr(tokenizer, "compile"):
        tokenizer.truncation, tokenizer.padding = library.Truncation(_MAX_TOKENS), None
        return tokenizer.compile()
    tokenizer.enable_truncation(_MAX_TOKENS)
    tokenizer.no_padding()
    return tokenizer


def _file(model: str, name: str) -> Path:
    if (folder := Path(os.path.expanduser(model))).is_dir():
        if not (folder / name).is_file():
            raise HabitusError(f"the folder {model} of {VARIABLE} has no {name}.")
        return (folder / name).resolve()
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        # Once the model is here, no request waits for the network.
        cached = try_to_load_from_cache(model, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(model, name))
    except Exception as error:
        raise HabitusError(
            f"can't get {name} of the model {model!r} from huggingface.co: {_first_line(error)}. "
            f"Check the connection, or set {VARIABLE} to a folder that holds the model."
        ) from None


def _unusable(model: str, error: Exception) -> HabitusError:
    return HabitusError(f"{model} is no usable sentence-embedding model: {_first_line(error)}.")


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")
