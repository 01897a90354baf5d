"""Steps through mlx-lm's Gemma 3n with its own modules, keeping the values between them.

The probe compares where these steps end with what the untouched model gives, bit for bit.
"""

from collections import Counter
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.nn.layers.linear import Linear
from mlx.nn.layers.quantized import QuantizedLinear

from .protocol import Rows


class Steps:
    """Planes are `[planes, batch, seq, hidden]` here, and are kept in the port's order."""

    def __init__(self, model: Any, fused: bool) -> None:
        self.model = model
        self.config = model.config
        self.modules = {f"model.{path}": module for path, module in model.named_modules()}
        self.fused = fused
        self.kept: dict[str, Rows] = {}
        self.uses: Counter[str] = Counter()

    def keep(self, name: str, value: mx.array) -> mx.array:
        """A name's second use is `<name>#2`, as with the port's taps."""
        self.uses[name] += 1
        numbered = name if self.uses[name] == 1 else f"{name}#{self.uses[name]}"
        self.kept[numbered] = np.array(value.astype(mx.float32))
        return value

    def keep_planes(self, name: str, planes: mx.array) -> mx.array:
        self.keep(name, planes.transpose(1, 2, 0, 3))
        return planes

    def rows(self, tokens: int) -> dict[str, Rows]:
        """What was kept, cut into a row for each token where it can be."""
        return {name: v.reshape(1 if v.size % tokens else tokens, -1) for name, v in self.kept.items()}

    def call(self, path: str, x: mx.array) -> mx.array:
        module = self.modules[path]
        if isinstance(module, Linear | QuantizedLinear) and not self.uses[f"{path}:out"]:
            self.keep(f"{path}:one_row", module(x[:, :1]))
            if isinstance(module, QuantizedLinear):
                packed = (module.weight, module.scales, module.biases)
                self.keep(
                    f"{path}:dequantized", mx.dequantize(*packed, module.group_size, module.bits, module.mode)
                )
        return self.keep(f"{path}:out", module(self.keep(f"{path}:in", x)))

    def embed(self, path: str, tokens: mx.array, width: int) -> mx.array:
        self.keep(f"{path}:ids", tokens)
        rows = self.keep(f"{path}:dequantized", self.modules[path](tokens))
        return self.keep(f"{path}:out", rows * width**0.5)

    def inputs(self, tokens: mx.array) -> tuple[mx.array, mx.array]:
        """The first layer's planes, and every layer's own embedding."""
        hidden, width = self.config.hidden_size, self.config.hidden_size_per_layer_input
        self.keep("model:eps", mx.array(self.config.rms_norm_eps))
        h = self.embed("model.embed_tokens", tokens, hidden)
        known = mx.where(tokens < self.config.vocab_size_per_layer_input, tokens, 0)
        own = self.embed("model.embed_tokens_per_layer", known, width).reshape(*tokens.shape, -1, width)
        scaled = self.call("model.per_layer_model_projection", h) * hidden**-0.5
        normed = self.call("model.per_layer_projection_norm", scaled.reshape(own.shape))
        own_inputs = self.keep("model:per_layer_inputs", (normed + own) * 2.0**-0.5)
        self.keep("model.layers.0:own_input", own_inputs[:, :, 0])

        def magnitude(name: str, x: mx.array) -> mx.array:
            return self.keep(name, mx.mean(x**2, axis=-1, keepdims=True) ** 0.5)

        target, planes = magnitude("model.altup_projections:target_magnitude", h), [h]
        for index in range(self.config.altup_num_inputs - 1):
            path = f"model.altup_projections.{index}"
            projected = self.call(path, h)
            planes.append(projected * (target / magnitude(f"{path}:magnitude", projected)))
        return self.keep_planes("model.layers.0:in", mx.stack(planes)), own_inputs

    def plus_product(self, c: mx.array, a: mx.array, b: mx.array) -> mx.array:
        """`c + a * b` as the device's compiled kernels round it. Eager operations never fuse."""
        return (c + a.astype(mx.float32) * b).astype(c.dtype) if self.fused else c + a * b
