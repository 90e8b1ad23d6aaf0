"""Eight-bit linear layers, which more than double a CPU's reading speed.

torch's own dynamic quantisation gives all the tokens of a batch one scale, so a language model's
few huge activations drown the others, and a reply depends on what it was batched with. Here each
token has its own scale, and a Hadamard rotation first spreads the huge values over their
neighbours. The weights get the same rotation, so the product stays what it was.
"""

import warnings
from functools import cache

import torch

_BLOCK = 64
# Without VNNI, x86 adds pairs of products in 16 bits: 2 * 128 * 127 is the most that fits.
_ZERO = 64


@cache
def _hadamard() -> torch.Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    # A plain Hadamard matrix would pile a block's mean onto its first element.
    signs = torch.randint(2, (_BLOCK, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return torch.div(matrix * signs, _BLOCK**0.5)


def _rotated(rows: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Rotate `rows` and scale each into ±limit; the second result undoes the scaling."""
    rows = (rows.reshape(-1, _BLOCK) @ _hadamard()).view(-1, rows.shape[-1])
    peak = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    scale = peak.clamp_(min=1e-12) / limit
    return rows.div_(scale), scale


class _Linear(torch.nn.Module):
    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        weight, scale = _rotated(layer.weight.detach().float(), 127)
        zeros = torch.zeros(len(scale), dtype=torch.int64)
        with warnings.catch_warnings():
            # Deprecated, but its successor takes up to ten times as long on AVX2.
            warnings.simplefilter("ignore")
            codes = torch.quantize_per_channel(weight * scale, scale[:, 0], zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(codes, None)
        self._bias = None if layer.bias is None else layer.bias.detach().float()

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows, scale = _rotated(inputs, _ZERO)
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        outputs: torch.Tensor = multiply(rows, 1.0, _ZERO, self._packed).mul_(scale)
        if self._bias is not None:
            outputs.add_(self._bias)
        return outputs.view(*inputs.shape[:-1], -1)


def quantize(model: torch.nn.Module) -> None:
    """Make the linear layers of `model` eight-bit and the rest float32, in place."""
    for parent in list(model.modules()):
        for name, layer in list(parent.named_children()):
            if type(layer) is torch.nn.Linear and layer.in_features % _BLOCK == 0:
                setattr(parent, name, _Linear(layer))
    model.float()
