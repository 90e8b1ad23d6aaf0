"""Eight-bit linear layers, which speed up a CPU's reading, most of all where it has VNNI.

torch's own dynamic quantisation gives all the tokens of a batch one scale, so a language model's
few huge activations drown the others, and a reply depends on what it was batched with. Here each
token has its own scale, and a Hadamard rotation first spreads the huge values over their
neighbours. The weights get the same rotation, so the product stays what it was.
"""

import warnings
from collections.abc import Callable
from functools import cache, cached_property

import torch

_Product = Callable[[torch.Tensor], torch.Tensor]

_BLOCK = 64
# Without VNNI, x86 adds pairs of products in 16 bits: 2 * 128 * 127 is the most that fits.
_ZERO = 64


# Cached, as every layer needs it at every step.
@cache
def _hadamard() -> torch.Tensor:
    """The rotation, as the weights of a linear layer."""
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    # A plain Hadamard matrix would pile a block's mean onto its first element.
    signs = torch.randint(2, (_BLOCK, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return torch.div(matrix * signs.T, _BLOCK**0.5)


def _rotated(rows: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Rotate `rows` and scale each into ±limit; the second result undoes the scaling."""
    # On AMD's CPUs, oneDNN multiplies three times as fast as the library behind `@`.
    blocks = torch.ops.mkldnn._linear_pointwise(
        rows.reshape(-1, _BLOCK), _hadamard(), None, "none", [], ""
    )
    rows = blocks.view(-1, rows.shape[-1])
    peak = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    scale = peak.clamp_(min=1e-12) / limit
    return rows.div_(scale), scale


def _onednn(codes: torch.Tensor, scales: torch.Tensor) -> _Product:
    """The faster product on a CPU with VNNI, whose sums have room for inputs of all eight bits."""
    packed = torch.ops.onednn.qlinear_prepack(codes, None)
    zeros = torch.zeros(len(scales), dtype=torch.int64)

    def product(inputs: torch.Tensor) -> torch.Tensor:
        rows, scale = _rotated(inputs, 127)
        unsigned = rows.add_(128.5).to(torch.uint8)  # the half makes the cast round
        outputs: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return outputs.mul_(scale)

    return product


def _fbgemm(codes: torch.Tensor, scales: torch.Tensor) -> _Product:
    """The product for any x86 CPU."""
    zeros = torch.zeros(len(scales), dtype=torch.int64)
    with warnings.catch_warnings():
        # Deprecated, but its successor takes up to ten times as long on AVX2.
        warnings.simplefilter("ignore")
        weight = torch.quantize_per_channel(codes * scales[:, None], scales, zeros, 0, torch.qint8)
    packed = torch.ops.quantized.linear_prepack(weight, None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32

    def product(inputs: torch.Tensor) -> torch.Tensor:
        rows, scale = _rotated(inputs, _ZERO)
        outputs: torch.Tensor = multiply(rows, 1.0, _ZERO, packed)
        return outputs.mul_(scale)

    return product


def _has_vnni() -> bool:
    return bool(torch.cpu.get_capabilities().get("avx512_vnni"))


class _Linear(torch.nn.Module):
    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self.in_features, self.out_features = layer.in_features, layer.out_features
        self.bias = None if layer.bias is None else layer.bias.detach().float()
        # A few rows at a time stay in the CPU's cache.
        parts = (_rotated(rows.float(), 127) for rows in torch.split(layer.weight.detach(), 256))
        codes, scales = zip(*((r.round_().to(torch.int8), s[:, 0]) for r, s in parts), strict=True)
        self._product = (_onednn if _has_vnni() else _fbgemm)(torch.cat(codes), torch.cat(scales))

    @cached_property
    def weight(self) -> torch.Tensor:
        """Rebuilt for the architectures, such as Mamba, that use a layer's weights directly."""
        return self._product(torch.eye(self.in_features)).T

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs = self._product(inputs.float())
        if self.bias is not None:
            outputs.add_(self.bias)
        return outputs.view(*inputs.shape[:-1], self.out_features)


def quantize(model: torch.nn.Module) -> None:
    """Make the linear layers of `model` eight-bit and the rest float32, in place."""
    for parent in list(model.modules()):
        for name, layer in list(parent.named_children()):
            if type(layer) is torch.nn.Linear and layer.in_features % _BLOCK == 0:
                setattr(parent, name, _Linear(layer))
    model.float()
