"""Where a local model runs, and at which precision."""

from typing import NamedTuple

import torch

from ._errors import ModelError


class Placement(NamedTuple):
    device: str
    precision: str  # float32, bfloat16, int8, or "native" for that of the model's files


def place(precision: str) -> Placement:
    """The fastest device for `precision`, and what ``auto`` comes to on it."""
    has_int8 = "fbgemm" in torch.backends.quantized.supported_engines
    if precision == "int8":
        if not has_int8:
            raise ModelError("int8 needs an x86 CPU and torch's fbgemm. Leave out --precision.")
        return Placement("cpu", "int8")
    if torch.cuda.is_available():
        device, fastest = "cuda", "native"
    elif torch.backends.mps.is_available():
        device, fastest = "mps", "native"
    else:
        device, fastest = "cpu", "int8" if has_int8 else "float32"
    return Placement(device, fastest if precision == "auto" else precision)
