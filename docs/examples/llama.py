"""A Llama engine in NumPy, with one bug left in on purpose. docs/walkthrough.md finds it and fixes it.

Run it as `python llama.py JOB_DIR OUT_DIR`. It reads one `model.safetensors`, and has no biases and no
RoPE scaling.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import deserialize
from safetensors.numpy import load_file, save_file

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


class Stages:
    """Records the values that Plumbline asks for, and hands back the oracle's in their place."""

    def __init__(self, request: dict[str, Any]) -> None:
        asked = request.get("stages", {})
        self.names = set(asked.get("names", []))
        self.oracle = load_file(asked["replace_from"]) if "replace_from" in asked else {}
        self.recorded: dict[str, list[Array]] = defaultdict(list)

    def visit(self, name: str, value: Array) -> Array:
        """`value` has one row for each token of this pass. Returns the value to go on from."""
        first_row = len(self.recorded[name])
        if name in self.names:
            self.recorded[name].extend(value)
        if name in self.oracle:
            return self.oracle[name][first_row : first_row + len(value)]
        return value

    def tensors(self) -> dict[str, Array]:
        return {name: np.stack(rows) for name, rows in self.recorded.items() if rows}


class Llama:
    """One sequence, with its KV cache. Each `path` is the name that transformers gives a module."""

    def __init__(self, config: dict[str, Any], weights: dict[str, Array], stages: Stages) -> None:
        self.config = config
        self.weights = weights
        self.stages = stages
        self.head_width = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
        self.cache: dict[str, Array] = {}
        self.length = 0

    def forward(self, token_ids: list[int]) -> Array:
        """Runs the next tokens, and returns a row of logits for each."""
        positions = np.arange(self.length, self.length + len(token_ids))
        self.length += len(token_ids)
        x = self.stages.visit("model.embed_tokens:out", self.weights["model.embed_tokens.weight"][token_ids])
        self.stages.visit("model.rotary_emb:in", x)
        self.set_rotation(positions)
        for index in range(self.config["num_hidden_layers"]):
            x = self.layer(f"model.layers.{index}", x, positions)
        x = self.stages.visit("model:out", self.rms_norm("model.norm", x))
        return self.linear("lm_head", x)

    def set_rotation(self, positions: Array) -> None:
        """Computes RoPE's tables for this pass. The stage that transformers has for them is the cosine."""
        base = self.config.get("rope_parameters", self.config)["rope_theta"]
        frequencies = base ** -(np.arange(0, self.head_width, 2) / self.head_width)
        angles = np.outer(positions, np.tile(frequencies, 2))
        self.cosine = self.stages.visit("model.rotary_emb:out", np.cos(angles).astype(np.float32))
        self.sine = np.sin(angles).astype(np.float32)

    def layer(self, path: str, x: Array, positions: Array) -> Array:
        x = self.stages.visit(f"{path}:in", x)
        x = x + self.attention(f"{path}.self_attn", self.rms_norm(f"{path}.input_layernorm", x), positions)
        x = x + self.mlp(f"{path}.mlp", self.rms_norm(f"{path}.post_attention_layernorm", x))
        return self.stages.visit(f"{path}:out", x)

    def rms_norm(self, path: str, x: Array) -> Array:
        x = self.stages.visit(f"{path}:in", x)
        epsilon = 1e-6
        x = x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + epsilon)
        return self.stages.visit(f"{path}:out", x * self.weights[f"{path}.weight"])

    def linear(self, path: str, x: Array) -> Array:
        x = self.stages.visit(f"{path}:in", x)
        return self.stages.visit(f"{path}:out", x @ self.weights[f"{path}.weight"].T)

    def mlp(self, path: str, x: Array) -> Array:
        x = self.stages.visit(f"{path}:in", x)
        gate = self.stages.visit(f"{path}.act_fn:in", self.linear(f"{path}.gate_proj", x))
        gate = self.stages.visit(f"{path}.act_fn:out", gate / (1 + np.exp(-gate)))
        x = self.linear(f"{path}.down_proj", gate * self.linear(f"{path}.up_proj", x))
        return self.stages.visit(f"{path}:out", x)

    def attention(self, path: str, x: Array, positions: Array) -> Array:
        x = self.stages.visit(f"{path}:in", x)
        queries = self.rotate(self.heads(f"{path}.q_proj", x))
        keys = self.with_earlier(f"{path}.keys", self.rotate(self.heads(f"{path}.k_proj", x)))
        values = self.with_earlier(f"{path}.values", self.heads(f"{path}.v_proj", x))

        # Several query heads share one key-value head: [key-value head, its query heads, token, width].
        queries = queries.reshape(len(keys), -1, len(x), self.head_width)
        scores = queries @ keys[:, None].swapaxes(-1, -2) / self.head_width**0.5
        scores[..., np.arange(self.length) > positions[:, None]] = -np.inf
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = shares / shares.sum(axis=-1, keepdims=True) @ values[:, None]

        x = self.linear(f"{path}.o_proj", mixed.transpose(2, 0, 1, 3).reshape(len(x), -1))
        return self.stages.visit(f"{path}:out", x)

    def heads(self, path: str, x: Array) -> Array:
        """Projects `x` to [head, token, width]."""
        return self.linear(path, x).reshape(len(x), -1, self.head_width).swapaxes(0, 1)

    def with_earlier(self, name: str, new: Array) -> Array:
        """Adds this pass's keys or values to the cache, and returns all of them."""
        self.cache[name] = np.concatenate([self.cache[name], new], axis=1) if name in self.cache else new
        return self.cache[name]

    def rotate(self, x: Array) -> Array:
        first, second = np.split(x, 2, axis=-1)
        rotated: Array = x * self.cosine + np.concatenate([-second, first], axis=-1) * self.sine
        return rotated


def generate(model: Llama, request: dict[str, Any]) -> tuple[list[int], Array]:
    """Returns the greedy picks, and the logits at each of `prompt_positions` and then at each step."""
    logits = model.forward(request["prompt_ids"])
    rows = list(logits[request.get("prompt_positions", [])])
    picks: list[int] = []
    for step in range(request["max_new"]):
        if step > 0:
            previous_token = request.get("forced_ids", picks)[step - 1]
            logits = model.forward([previous_token])
        rows.append(logits[-1])
        picks.append(int(logits[-1].argmax()))
    return picks, np.stack(rows)


def main(job_folder: Path, out: Path) -> None:
    job = json.loads((job_folder / "job.json").read_text(encoding="utf-8"))
    checkpoint = Path(job["checkpoint"])
    config = json.loads((checkpoint / "config.json").read_text(encoding="utf-8"))
    weights = load_weights(checkpoint / "model.safetensors") if job["requests"] else {}

    sequences = []
    for number, request in enumerate(job["requests"], start=1):
        stages = Stages(request)
        picks, logits = generate(Llama(config, weights, stages), request)
        save_file({"logits": logits, **stages.tensors()}, out / f"{request['id']}.safetensors")
        sequences.append({"id": request["id"], "token_ids": picks})
        print(f"progress {number}/{len(job['requests'])}", flush=True)

    abilities = {"forced_tokens": True, "logits": "full", "stages": True}
    engine = {"name": "llama.py", "device": "cpu", "precision": "f32", "abilities": abilities}
    recording = {"version": 1, "job": job["id"], "engine": engine, "sequences": sequences}
    (out / "recording.json").write_text(json.dumps(recording), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
