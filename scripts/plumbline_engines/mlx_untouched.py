"""Runs mlx-lm's Gemma 3n as it is, and notes what each layer takes and gives."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import mlx.core as mx
from mlx_lm.models.cache import KVCache


@dataclass(frozen=True)
class LayerCall:
    """One call of a layer by the model."""

    layer: Any
    planes: mx.array
    mask: Any
    # The layer's own, or that of the earlier layer whose keys and values it shares.
    cache: Any
    own_input: mx.array
    result: mx.array

    @property
    def path(self) -> str:
        return f"model.layers.{self.layer.layer_idx}"

    @property
    def shares_kv(self) -> bool:
        return bool(self.layer.self_attn.is_kv_shared_layer)

    def repeat_in_f32(self) -> mx.array:
        """The result in f32 from the same inputs. It leaves the layer's weights widened."""
        cache = KVCache()
        if self.shares_kv:
            cache.update_and_fetch(*(part.astype(mx.float32) for part in self.cache.keys_and_values()))
        self.layer.set_dtype(mx.float32)
        planes, own_input = self.planes.astype(mx.float32), self.own_input.astype(mx.float32)
        result: mx.array = self.layer(planes, self.mask, cache, own_input)
        return result


def run_layers(model: Any, tokens: mx.array, count: int) -> list[LayerCall]:
    """The calls of the first `count` layers."""
    calls = []

    def listen(layer: Any, planes: mx.array, mask: Any, cache: Any, own: mx.array, offset: int) -> mx.array:
        result = layer(planes, mask, cache, own, offset=offset)
        calls.append(LayerCall(layer, planes, mask, cache, own, result))
        # A copy, since the model writes into the last result.
        return mx.array(result)

    layers = model.layers
    model.layers = [partial(listen, layer) for layer in layers[:count]]
    # Without a cache, mlx-lm would silently share no keys and values.
    # MLX is lazy: the logits are dropped, so nothing past these layers is computed or read.
    model(tokens, model.make_cache())
    model.layers = layers
    return calls
