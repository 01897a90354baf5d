"""The probe's steps through one layer of mlx-lm's Gemma 3n."""

import math

import mlx.core as mx
from mlx.nn.layers import activations
from mlx_lm.models import gemma3n
from mlx_lm.models.base import create_causal_mask

from .mlx_steps import Steps
from .mlx_untouched import LayerCall


class LayerSteps:
    """A name here continues the layer's path, so it begins with a dot or a colon."""

    def __init__(self, steps: Steps, untouched: LayerCall) -> None:
        self.steps = steps
        self.config = steps.config
        self.untouched = untouched
        self.module = untouched.layer

    def keep(self, name: str, value: mx.array) -> mx.array:
        return self.steps.keep(self.untouched.path + name, value)

    def keep_planes(self, name: str, planes: mx.array) -> mx.array:
        return self.steps.keep_planes(self.untouched.path + name, planes)

    def call(self, name: str, x: mx.array) -> mx.array:
        return self.steps.call(self.untouched.path + name, x)

    def run(self, planes: mx.array, own_input: mx.array) -> None:
        predictions = self.predict(planes)
        h = predictions[self.config.altup_active_idx]
        normed = self.call(".input_layernorm", h)
        low_rank = self.call(".laurel.linear_right", self.call(".laurel.linear_left", normed))
        laurel = self.keep(".laurel:out", normed + self.call(".laurel.post_laurel_norm", low_rank))
        attended = self.call(".post_attention_layernorm", self.attend(normed))
        h = self.keep(":attended", (h + attended + laurel) * 2.0**-0.5)

        normed = self.call(".pre_feedforward_layernorm", h)
        activated = self.activate(self.call(".mlp.gate_proj", normed))
        fed = self.call(".mlp.down_proj", activated * self.call(".mlp.up_proj", normed))
        h = self.keep(":fed", h + self.call(".post_feedforward_layernorm", fed))
        corrected = self.correct(predictions, h)

        active = corrected[self.config.altup_active_idx]
        if self.config.altup_correct_scale:
            active = active * self.module.altup.correct_output_scale
        gate = self.keep(".act_fn:out", activations.gelu_approx(self.call(".per_layer_input_gate", active)))
        projected = self.call(".per_layer_projection", gate * own_input)
        injection = self.call(".post_per_layer_input_norm", projected)
        self.keep_planes(":out", mx.concatenate([corrected[:1], corrected[1:] + injection]))

    def modalities(self, x: mx.array) -> mx.array:
        scaled = self.call(".altup.router_norm", x) * self.config.hidden_size**-1.0
        routed = self.call(".altup.modality_router", scaled)
        return self.keep(".altup:modalities", mx.tanh(routed.astype(mx.float32)))

    def predict(self, planes: mx.array) -> mx.array:
        """The untouched layer has run already, and has left its coefficients widened and clipped."""
        modalities = self.modalities(planes[self.config.altup_active_idx])
        coefficients = self.call(".altup.prediction_coefs", modalities)
        matrices = mx.unflatten(coefficients, -1, (len(planes), len(planes))).swapaxes(-1, -2)
        wide = planes.astype(mx.float32)
        mixed = mx.matmul(wide.transpose(1, 2, 3, 0), matrices).transpose(3, 0, 1, 2)
        return self.keep_planes(".altup:predictions", (mixed + wide).astype(planes.dtype))

    def correct(self, predictions: mx.array, actual: mx.array) -> mx.array:
        offsets = self.call(".altup.correction_coefs", self.modalities(actual))
        coefficients = self.keep(".altup:correction", offsets + 1.0).moveaxis(2, 0)
        innovation = self.keep(".altup:innovation", actual - predictions[self.config.altup_active_idx])
        corrected = innovation[None] * coefficients[..., None] + predictions
        return self.keep_planes(".altup:corrected", corrected.astype(actual.dtype))

    def attend(self, x: mx.array) -> mx.array:
        attention = self.module.self_attn

        def heads(part: str) -> mx.array:
            split = mx.unflatten(self.call(f".self_attn.{part}_proj", x), -1, (-1, attention.head_dim))
            return self.call(f".self_attn.{part}_norm", split).swapaxes(1, 2)

        def rotated(part: str) -> mx.array:
            turned = attention.rope(heads(part), offset=0)
            return self.keep(f".self_attn.{part}_rope:rotated", turned.swapaxes(1, 2)).swapaxes(1, 2)

        self.keep(".self_attn:rope_theta", mx.array(float(attention.rope.base)))
        q = rotated("q")
        k, v = self.shared_keys_and_values() if attention.is_kv_shared_layer else (rotated("k"), heads("v"))
        mask = self.untouched.mask
        visible = mask if isinstance(mask, mx.array) else create_causal_mask(x.shape[1])
        # `[batch, kv_heads, group, seq, ...]`. The port has the sequence before the group.
        scores = mx.unflatten(q, 1, (attention.n_kv_heads, -1)) @ k[:, :, None].swapaxes(-1, -2)
        masked = mx.where(self.keep(".self_attn:visible", visible), scores, -math.inf)
        probabilities = mx.softmax(masked, axis=-1, precise=True)
        self.keep(".self_attn:scores", scores.swapaxes(2, 3))
        self.keep(".self_attn:probabilities", probabilities.swapaxes(2, 3))
        self.keep(".self_attn:manual", (probabilities @ v[:, :, None]).transpose(0, 3, 1, 2, 4))
        context = gemma3n.scaled_dot_product_attention(q, k, v, cache=None, scale=attention.scale, mask=mask)
        return self.call(".self_attn.o_proj", context.swapaxes(1, 2).flatten(2))

    def shared_keys_and_values(self) -> tuple[mx.array, mx.array]:
        """Those in the cache that the untouched model handed to this layer."""
        keys, values = self.untouched.cache.keys_and_values()
        self.keep(".self_attn:shared_keys", keys.swapaxes(1, 2))
        self.keep(".self_attn:shared_values", values.swapaxes(1, 2))
        return keys, values

    def activate(self, x: mx.array) -> mx.array:
        if self.module.mlp.activation_sparsity > 0:
            return self.gelu_topk(x)
        return self.keep(".mlp.act_fn:out", activations.gelu_approx(x))

    def gelu_topk(self, x: mx.array) -> mx.array:
        """Keeps each step of it, and returns what mlx-lm's compiled function gives."""
        multiplier = self.module.mlp._std_multiplier
        deviations = self.keep(".mlp:deviations", multiplier.astype(x.dtype))
        mean = self.keep(".mlp:mean", mx.mean(x, axis=-1, keepdims=True))
        variance = self.keep(".mlp:variance", mx.var(x, axis=-1, keepdims=True))
        stddev = self.keep(".mlp:stddev", mx.sqrt(variance))
        cutoff = self.keep(".mlp:cutoff", self.steps.plus_product(mean, stddev, deviations))
        shifted = self.keep(".mlp.act_fn:in", mx.maximum(0, x - cutoff))
        polynomial = self.steps.plus_product(shifted, shifted**3, mx.array(0.044715, x.dtype))
        tanh = self.keep(".mlp.act_fn:tanh", mx.tanh(math.sqrt(2 / math.pi) * polynomial))
        self.keep(".mlp.act_fn:manual", 0.5 * shifted * (1 + tanh))
        return self.keep(".mlp.act_fn:out", gemma3n.gelu_topk(x, multiplier))
