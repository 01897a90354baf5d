"""Runs the probe's reference on the CPU as another MLX would: `emulate_mlx KIND JOB OUT`.

KIND is `broken-sum`, or a GPU such as `sm_86`.
"""

import math
import sys
from pathlib import Path
from typing import Any

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.models import gemma3n

from plumbline_engines import mlx_probe
from plumbline_engines.protocol import TaskError


def wide(x: mx.array) -> mx.array:
    return x.astype(mx.float32)


def tf32(x: mx.array) -> mx.array:
    """An f32 operand with ten bits of mantissa left. Narrower ones are unchanged."""
    return ((x.view(mx.uint32) + 0x1000) >> 13 << 13).view(mx.float32) if x.dtype == mx.float32 else x


def fma(a: mx.array, b: mx.array, c: mx.array) -> mx.array:
    return (wide(a) * wide(b) + wide(c)).astype(c.dtype)


def gelu(x: mx.array) -> mx.array:
    return 0.5 * x * (1 + mx.tanh(math.sqrt(2 / math.pi) * fma(mx.array(0.044715, x.dtype), x**3, x)))


def gelu_topk(x: mx.array, multiplier: mx.array) -> mx.array:
    cutoff = fma(x.std(-1, keepdims=True), multiplier.astype(x.dtype), x.mean(-1, keepdims=True))
    return gelu(mx.maximum(0, x - cutoff))


def quantized_product(layer: nn.QuantizedLinear, x: mx.array) -> mx.array:
    """With bf16 weights, and with bf16 running sums where MLX has only its matrix-vector kernel."""
    weights = mx.dequantize(layer.weight, layer.scales, layer.biases, layer.group_size, layer.bits)
    width = x.shape[-1]
    if layer.bits == 8 or (x.size >= 8 * width and width % 64 == 0):
        return (wide(x) @ wide(weights).T).astype(x.dtype)
    count = 512 if layer.bits <= 4 else 256
    terms = wide(x)[..., None, :] * wide(weights)
    terms = mx.pad(terms, [(0, 0)] * x.ndim + [(0, -width % count)])
    sums = mx.zeros((*terms.shape[:-1], count), x.dtype)
    for start in range(0, width, count):
        sums = (wide(sums) + terms[..., start : start + count]).astype(x.dtype)
    return wide(sums).sum(-1).astype(x.dtype)


def fuse_multiply_adds() -> None:
    dequantize = mx.dequantize

    def fused(words: mx.array, scales: mx.array, biases: mx.array, *packing: Any, **named: Any) -> mx.array:
        return dequantize(words, wide(scales), wide(biases), *packing, **named).astype(scales.dtype)

    mx.dequantize = fused
    nn.gelu_approx = nn.layers.activations.gelu_approx = gelu
    gemma3n.gelu_topk = gelu_topk


def emulate_cuda(capability: int) -> None:
    matmul, rope = mx.matmul, nn.RoPE.__call__
    if capability >= 90:
        fuse_multiply_adds()
    mx.matmul = lambda a, b: matmul(tf32(a), tf32(b))
    nn.Linear.__call__ = lambda self, x: mx.matmul(x, self.weight.T)
    nn.QuantizedLinear.__call__ = quantized_product
    nn.RoPE.__call__ = lambda self, x, offset: rope(self, wide(x), offset).astype(x.dtype)
    major, minor = divmod(capability, 10)
    mx.device_info = lambda: {"compute_capability_major": major, "compute_capability_minor": minor}
    mlx_probe.select_device = lambda _: mx.set_default_device(mx.cpu)


def emulate_broken_sum() -> None:
    mx.sum = lambda x: sum(x.tolist(), mx.array(0, x.dtype))


if __name__ == "__main__":
    kind, job, out = sys.argv[1:]
    if kind == "broken-sum":
        emulate_broken_sum()
    else:
        emulate_cuda(int(kind.removeprefix("sm_")))
    try:
        mlx_probe.run(Path(job), Path(out), lambda *_: None)
    except TaskError as error:
        sys.exit(str(error))
