"""Runs the probe's reference on the CPU as another MLX would: `emulate_mlx cuda|broken-sum JOB OUT`."""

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


def emulate_cuda() -> None:
    dequantize, matmul, rope = mx.dequantize, mx.matmul, nn.RoPE.__call__

    def fused(words: mx.array, scales: mx.array, biases: mx.array, *packing: Any, **named: Any) -> mx.array:
        return dequantize(words, wide(scales), wide(biases), *packing, **named).astype(scales.dtype)

    mx.dequantize = fused
    mx.matmul = lambda a, b: matmul(tf32(a), tf32(b))
    nn.Linear.__call__ = lambda self, x: mx.matmul(x, self.weight.T)
    nn.RoPE.__call__ = lambda self, x, offset: rope(self, wide(x), offset).astype(x.dtype)
    nn.gelu_approx = nn.layers.activations.gelu_approx = gelu
    gemma3n.gelu_topk = gelu_topk
    mlx_probe.select_device = lambda _: mx.set_default_device(mx.cpu)


def emulate_broken_sum() -> None:
    mx.sum = lambda x: sum(x.tolist(), mx.array(0, x.dtype))


if __name__ == "__main__":
    kind, job, out = sys.argv[1:]
    {"cuda": emulate_cuda, "broken-sum": emulate_broken_sum}[kind]()
    try:
        mlx_probe.run(Path(job), Path(out), lambda *_: None)
    except TaskError as error:
        sys.exit(str(error))
