"""A Llama engine in NumPy, with one bug left in on purpose. docs/walkthrough.md finds it and fixes it.

Check it with `--engine py:llama.py`. It reads one `model.safetensors`, and has no biases and no RoPE scaling.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from plumbline import tap
from safetensors import deserialize

Array = NDArray[Any]


def load_weights(file: Path) -> dict[str, Array]:
    """Returns every tensor in f32. NumPy has no bf16, which is the upper half of an f32."""
    weights = {}
    for name, tensor in deserialize(file.read_bytes()):
        if tensor["dtype"] == "BF16":
            halves = np.frombuffer(tensor["data"], np.uint16)
            values = (halves.astype(np.uint32) << 16).view(np.float32)
        else:
            stored_type = {"F16": np.float16, "F32": np.float32}[tensor["dtype"]]
            values = np.frombuffer(tensor["data"], stored_type).astype(np.float32)
        weights[name] = values.reshape(tensor["shape"])
    weights.setdefault("lm_head.weight", weights["model.embed_tokens.weight"])
    return weights


class Cache:
    """One sequence's keys and values, each as [head, token, width]."""

    def __init__(self) -> None:
        self.arrays: dict[str, Array] = {}
        self.length = 0

    def extend(self, name: str, new: Array) -> Array:
        """Adds this pass's keys or values, and returns all of them."""
        self.arrays[name] = np.concatenate([self.arrays[name], new], axis=1) if name in self.arrays else new
        return self.arrays[name]


class Llama:
    """Each `path` is the name that transformers gives a module. `tap` shows Plumbline the value of a stage."""

    def __init__(self, config: dict[str, Any], weights: dict[str, Array]) -> None:
        self.config = config
        self.weights = weights
        self.head_width = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]

    def new_cache(self) -> Cache:
        return Cache()

    def __call__(self, token_ids: list[int], cache: Cache) -> Array:
        """Runs a sequence's next tokens, and returns a row of logits for each."""
        positions = np.arange(cache.length, cache.length + len(token_ids))
        cache.length += len(token_ids)
        x = tap("model.embed_tokens:out", self.weights["model.embed_tokens.weight"][token_ids])
        tap("model.rotary_emb:in", x)
        self.set_rotation(positions)
        for index in range(self.config["num_hidden_layers"]):
            x = self.layer(f"model.layers.{index}", x, cache)
        x = tap("model:out", self.rms_norm("model.norm", x))
        return self.linear("lm_head", x)

    def set_rotation(self, positions: Array) -> None:
        """Computes RoPE's tables for this pass. The stage that transformers has for them is the cosine."""
        base = self.config.get("rope_parameters", self.config)["rope_theta"]
        frequencies = base ** -(np.arange(0, self.head_width, 2) / self.head_width)
        angles = np.outer(positions, np.tile(frequencies, 2))
        self.cosine = tap("model.rotary_emb:out", np.cos(angles).astype(np.float32))
        self.sine = np.sin(angles).astype(np.float32)

    def layer(self, path: str, x: Array, cache: Cache) -> Array:
        x = tap(f"{path}:in", x)
        x = x + self.attention(f"{path}.self_attn", self.rms_norm(f"{path}.input_layernorm", x), cache)
        x = x + self.mlp(f"{path}.mlp", self.rms_norm(f"{path}.post_attention_layernorm", x))
        return tap(f"{path}:out", x)

    def rms_norm(self, path: str, x: Array) -> Array:
        x = tap(f"{path}:in", x)
        epsilon = 1e-6
        x = x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + epsilon)
        return tap(f"{path}:out", x * self.weights[f"{path}.weight"])

    def linear(self, path: str, x: Array) -> Array:
        x = tap(f"{path}:in", x)
        return tap(f"{path}:out", x @ self.weights[f"{path}.weight"].T)

    def mlp(self, path: str, x: Array) -> Array:
        x = tap(f"{path}:in", x)
        gate = tap(f"{path}.act_fn:in", self.linear(f"{path}.gate_proj", x))
        gate = tap(f"{path}.act_fn:out", gate / (1 + np.exp(-gate)))
        x = self.linear(f"{path}.down_proj", gate * self.linear(f"{path}.up_proj", x))
        return tap(f"{path}:out", x)

    def attention(self, path: str, x: Array, cache: Cache) -> Array:
        x = tap(f"{path}:in", x)
        queries = self.rotate(self.heads(f"{path}.q_proj", x))
        keys = cache.extend(f"{path}.keys", self.rotate(self.heads(f"{path}.k_proj", x)))
        values = cache.extend(f"{path}.values", self.heads(f"{path}.v_proj", x))

        # Several query heads share one key-value head: [key-value head, its query heads, token, width].
        queries = queries.reshape(len(keys), -1, len(x), self.head_width)
        scores = queries @ keys[:, None].swapaxes(-1, -2) / self.head_width**0.5
        positions = np.arange(cache.length)
        scores[..., positions > positions[-len(x) :, None]] = -np.inf
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares / shares.sum(axis=-1, keepdims=True) @ values[:, None]

        x = self.linear(f"{path}.o_proj", mixed.transpose(2, 0, 1, 3).reshape(len(x), -1))
        return tap(f"{path}:out", x)

    def heads(self, path: str, x: Array) -> Array:
        """Projects `x` to [head, token, width]."""
        return self.linear(path, x).reshape(len(x), -1, self.head_width).swapaxes(0, 1)

    def rotate(self, x: Array) -> Array:
        first, second = np.split(x, 2, axis=-1)
        rotated: Array = x * self.cosine + np.concatenate([-second, first], axis=-1) * self.sine
        return rotated


def load(checkpoint: str) -> Llama:
    config = json.loads(Path(checkpoint, "config.json").read_text(encoding="utf-8"))
    return Llama(config, load_weights(Path(checkpoint, "model.safetensors")))
