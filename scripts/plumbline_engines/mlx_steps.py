"""Steps through mlx-lm's Gemma 3n with its own modules, keeping the values between them.

The probe compares where these steps end with what the untouched model gives, bit for bit.
"""

import math
from collections import Counter
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.nn.layers import activations
from mlx.nn.layers.linear import Linear
from mlx.nn.layers.quantized import QuantizedLinear
from mlx_lm.models import gemma3n

from .protocol import Rows

LAYER = "model.layers.0"
ALTUP = f"{LAYER}.altup"
ATTENTION = f"{LAYER}.self_attn"
MLP = f"{LAYER}.mlp"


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
        """The first layer's planes, and its own embedding."""
        hidden, width = self.config.hidden_size, self.config.hidden_size_per_layer_input
        self.keep("model:eps", mx.array(self.config.rms_norm_eps))
        h = self.embed("model.embed_tokens", tokens, hidden)
        known = mx.where(tokens < self.config.vocab_size_per_layer_input, tokens, 0)
        own = self.embed("model.embed_tokens_per_layer", known, width).reshape(*tokens.shape, -1, width)
        scaled = self.call("model.per_layer_model_projection", h) * hidden**-0.5
        normed = self.call("model.per_layer_projection_norm", scaled.reshape(own.shape))
        own_input = self.keep("model:per_layer_inputs", (normed + own) * 2.0**-0.5)[:, :, 0]

        def magnitude(name: str, x: mx.array) -> mx.array:
            return self.keep(name, mx.mean(x**2, axis=-1, keepdims=True) ** 0.5)

        target, planes = magnitude("model.altup_projections:target_magnitude", h), [h]
        for index in range(self.config.altup_num_inputs - 1):
            path = f"model.altup_projections.{index}"
            projected = self.call(path, h)
            planes.append(projected * (target / magnitude(f"{path}:magnitude", projected)))
        return self.keep_planes(f"{LAYER}:in", mx.stack(planes)), self.keep(f"{LAYER}:own_input", own_input)

    def layer(self, planes: mx.array, own_input: mx.array, mask: Any, visible: mx.array) -> None:
        def call(name: str, x: mx.array) -> mx.array:
            return self.call(f"{LAYER}.{name}", x)

        predictions = self.predict(planes)
        h = predictions[self.config.altup_active_idx]
        normed = call("input_layernorm", h)
        low_rank = call("laurel.linear_right", call("laurel.linear_left", normed))
        laurel = self.keep(f"{LAYER}.laurel:out", normed + call("laurel.post_laurel_norm", low_rank))
        attended = call("post_attention_layernorm", self.attend(normed, mask, visible))
        h = self.keep(f"{LAYER}:attended", (h + attended + laurel) * 2.0**-0.5)

        normed = call("pre_feedforward_layernorm", h)
        activated = self.gelu_topk(call("mlp.gate_proj", normed))
        fed = call("mlp.down_proj", activated * call("mlp.up_proj", normed))
        h = self.keep(f"{LAYER}:fed", h + call("post_feedforward_layernorm", fed))
        corrected = self.correct(predictions, h)

        active = corrected[self.config.altup_active_idx]
        if self.config.altup_correct_scale:
            active = active * self.modules[ALTUP].correct_output_scale
        gate = self.keep(f"{LAYER}.act_fn:out", activations.gelu_approx(call("per_layer_input_gate", active)))
        injection = call("post_per_layer_input_norm", call("per_layer_projection", gate * own_input))
        self.keep_planes(f"{LAYER}:out", mx.concatenate([corrected[:1], corrected[1:] + injection]))

    def keep_planes(self, name: str, planes: mx.array) -> mx.array:
        self.keep(name, planes.transpose(1, 2, 0, 3))
        return planes

    def modalities(self, x: mx.array) -> mx.array:
        scaled = self.call(f"{ALTUP}.router_norm", x) * self.config.hidden_size**-1.0
        routed = self.call(f"{ALTUP}.modality_router", scaled)
        return self.keep(f"{ALTUP}:modalities", mx.tanh(routed.astype(mx.float32)))

    def predict(self, planes: mx.array) -> mx.array:
        """The untouched layer has run already, and has left its coefficients widened and clipped."""
        modalities = self.modalities(planes[self.config.altup_active_idx])
        coefficients = self.call(f"{ALTUP}.prediction_coefs", modalities)
        matrices = mx.unflatten(coefficients, -1, (len(planes), len(planes))).swapaxes(-1, -2)
        wide = planes.astype(mx.float32)
        mixed = mx.matmul(wide.transpose(1, 2, 3, 0), matrices).transpose(3, 0, 1, 2)
        return self.keep_planes(f"{ALTUP}:predictions", (mixed + wide).astype(planes.dtype))

    def correct(self, predictions: mx.array, actual: mx.array) -> mx.array:
        offsets = self.call(f"{ALTUP}.correction_coefs", self.modalities(actual))
        coefficients = self.keep(f"{ALTUP}:correction", offsets + 1.0).moveaxis(2, 0)
        innovation = self.keep(f"{ALTUP}:innovation", actual - predictions[self.config.altup_active_idx])
        corrected = innovation[None] * coefficients[..., None] + predictions
        return self.keep_planes(f"{ALTUP}:corrected", corrected.astype(actual.dtype))

    def attend(self, x: mx.array, mask: Any, visible: mx.array) -> mx.array:
        attention = self.modules[ATTENTION]

        def heads(part: str) -> mx.array:
            split = mx.unflatten(self.call(f"{ATTENTION}.{part}_proj", x), -1, (-1, attention.head_dim))
            return self.call(f"{ATTENTION}.{part}_norm", split).swapaxes(1, 2)

        def rotated(part: str) -> mx.array:
            turned = attention.rope(heads(part), offset=0)
            return self.keep(f"{ATTENTION}.{part}_rope:rotated", turned.swapaxes(1, 2)).swapaxes(1, 2)

        self.keep(f"{ATTENTION}:rope_theta", mx.array(float(attention.rope.base)))
        q, k, v = rotated("q"), rotated("k"), heads("v")
        # `[batch, kv_heads, group, seq, ...]`. The port has the sequence before the group.
        scores = mx.unflatten(q, 1, (attention.n_kv_heads, -1)) @ k[:, :, None].swapaxes(-1, -2)
        masked = mx.where(self.keep(f"{ATTENTION}:visible", visible), scores, -math.inf)
        probabilities = mx.softmax(masked, axis=-1, precise=True)
        self.keep(f"{ATTENTION}:scores", scores.swapaxes(2, 3))
        self.keep(f"{ATTENTION}:probabilities", probabilities.swapaxes(2, 3))
        self.keep(f"{ATTENTION}:manual", (probabilities @ v[:, :, None]).transpose(0, 3, 1, 2, 4))
        context = gemma3n.scaled_dot_product_attention(q, k, v, cache=None, scale=attention.scale, mask=mask)
        return self.call(f"{ATTENTION}.o_proj", context.swapaxes(1, 2).flatten(2))

    def gelu_topk(self, x: mx.array) -> mx.array:
        """Keeps each step of it, and returns what mlx-lm's compiled function gives."""
        multiplier = self.modules[MLP]._std_multiplier
        deviations = self.keep(f"{MLP}:deviations", multiplier.astype(x.dtype))
        mean = self.keep(f"{MLP}:mean", mx.mean(x, axis=-1, keepdims=True))
        variance = self.keep(f"{MLP}:variance", mx.var(x, axis=-1, keepdims=True))
        stddev = self.keep(f"{MLP}:stddev", mx.sqrt(variance))
        cutoff = self.keep(f"{MLP}:cutoff", self.plus_product(mean, stddev, deviations))
        shifted = self.keep(f"{MLP}.act_fn:in", mx.maximum(0, x - cutoff))
        polynomial = self.plus_product(shifted, shifted**3, mx.array(0.044715, x.dtype))
        tanh = self.keep(f"{MLP}.act_fn:tanh", mx.tanh(math.sqrt(2 / math.pi) * polynomial))
        self.keep(f"{MLP}.act_fn:manual", 0.5 * shifted * (1 + tanh))
        return self.keep(f"{MLP}.act_fn:out", gemma3n.gelu_topk(x, multiplier))

    def plus_product(self, c: mx.array, a: mx.array, b: mx.array) -> mx.array:
        """`c + a * b` as the device's compiled kernels round it. Eager operations never fuse."""
        return (c + a.astype(mx.float32) * b).astype(c.dtype) if self.fused else c + a * b
