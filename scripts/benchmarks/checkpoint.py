"""Writes seeded weights for the Llama or Mixtral config in a folder, a few megabytes at a time.

They are bf16, or MLX's affine codes if the config has `quantization`. Every parameter is drawn.

Usage: python -m benchmarks.checkpoint FOLDER
"""

import json
import math
import statistics
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Elements that are drawn and written at once.
BLOCK = 1 << 20
SIZES = {"BF16": 2, "U32": 4}
# Attention averages its values. What positions then have in common would make the model repeat itself.
ATTENTION_GAIN = 0.25
# The standard deviation of the logits.
LOGIT_SPREAD = 3.0

RANDOM = np.random.default_rng(0)
QUANTILES = np.array([statistics.NormalDist().inv_cdf((index + 0.5) / 65536) for index in range(65536)])


@dataclass
class Tensor:
    name: str
    dtype: str
    shape: list[int]
    # Draws this many elements.
    draw: Callable[[int], NDArray[Any]]


def floats(name: str, shape: list[int], values: NDArray[Any]) -> Tensor:
    """A bf16 tensor, each of whose elements is one of 65536 `values`."""
    table = (values.astype("<f4").view("<u4") >> 16).astype("<u2")
    return Tensor(name, "BF16", shape, lambda count: table.take(RANDOM.integers(0, 65536, count, np.uint16)))


def matrix(module: str, rows: int, width: int, spread: float, packing: Any) -> Iterator[Tensor]:
    """Weights of mean zero, with this standard deviation."""
    if packing is None:
        yield floats(f"{module}.weight", [rows, width], QUANTILES * spread)
        return
    levels, groups = 2 ** packing["bits"], [rows, width // packing["group_size"]]
    scale = spread / math.sqrt((levels**2 - 1) / 12)
    words = [rows, width * packing["bits"] // 32]
    yield Tensor(f"{module}.weight", "U32", words, lambda count: RANDOM.integers(0, 2**32, count, np.uint32))
    yield floats(f"{module}.scales", groups, scale * (1 + 0.05 * QUANTILES))
    yield floats(f"{module}.biases", groups, -scale * (levels - 1) / 2 * (1 + 0.05 * QUANTILES))


def norm(module: str, width: int, gain: float) -> Tensor:
    """Random signs stop a tied head from echoing its input."""
    return floats(f"{module}.weight", [width], gain * (1 + 0.25 * QUANTILES) * np.resize([1, -1], 65536))


def mlp(module: str, names: list[str], config: dict[str, Any]) -> Iterator[Tensor]:
    hidden, inner = config["hidden_size"], config["intermediate_size"]
    for name, (rows, width) in zip(names, [(inner, hidden), (inner, hidden), (hidden, inner)], strict=True):
        yield from matrix(f"{module}.{name}", rows, width, 1 / math.sqrt(width), config.get("quantization"))


def mixture(module: str, config: dict[str, Any]) -> Iterator[Tensor]:
    """Its experts are stored one by one, or in two stacks if the config has `fused_experts`."""
    count, hidden, inner = (config[key] for key in ("num_local_experts", "hidden_size", "intermediate_size"))
    yield from matrix(f"{module}.gate", count, hidden, 1 / math.sqrt(hidden), None)
    if config["fused_experts"]:
        yield floats(
            f"{module}.experts.gate_up_proj", [count, 2 * inner, hidden], QUANTILES / math.sqrt(hidden)
        )
        yield floats(f"{module}.experts.down_proj", [count, hidden, inner], QUANTILES / math.sqrt(inner))
        return
    for expert in range(count):
        yield from mlp(f"{module}.experts.{expert}", ["w1", "w3", "w2"], config)


def llama(config: dict[str, Any]) -> Iterator[Tensor]:
    hidden, packing = config["hidden_size"], config.get("quantization")
    queries, keys = (config[f"num_{kind}_heads"] * config["head_dim"] for kind in ("attention", "key_value"))
    yield from matrix("model.embed_tokens", config["vocab_size"], hidden, 1.0, packing)
    for index in range(config["num_hidden_layers"]):
        layer = f"model.layers.{index}"
        yield norm(f"{layer}.input_layernorm", hidden, 1.0)
        yield norm(f"{layer}.post_attention_layernorm", hidden, 1.0)
        for name, rows, width, gain in [
            ("self_attn.q_proj", queries, hidden, 1.0),
            ("self_attn.k_proj", keys, hidden, 1.0),
            ("self_attn.v_proj", keys, hidden, 1.0),
            ("self_attn.o_proj", hidden, queries, ATTENTION_GAIN),
        ]:
            yield from matrix(f"{layer}.{name}", rows, width, gain / math.sqrt(width), packing)
        if "num_local_experts" in config:
            yield from mixture(f"{layer}.block_sparse_moe", config)
        else:
            yield from mlp(f"{layer}.mlp", ["gate_proj", "up_proj", "down_proj"], config)
    yield norm("model.norm", hidden, LOGIT_SPREAD / math.sqrt(hidden))


def write(file: Path, tensors: list[Tensor]) -> None:
    header: dict[str, Any] = {"__metadata__": {"format": "pt"}}
    end = 0
    for tensor in tensors:
        start, end = end, end + math.prod(tensor.shape) * SIZES[tensor.dtype]
        header[tensor.name] = {"dtype": tensor.dtype, "shape": tensor.shape, "data_offsets": [start, end]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    with file.open("wb") as out:
        out.write(len(text).to_bytes(8, "little") + text)
        for tensor in tensors:
            count = math.prod(tensor.shape)
            for done in range(0, count, BLOCK):
                out.write(tensor.draw(min(BLOCK, count - done)).data)


def main(folder: Path) -> None:
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    write(folder / "model.safetensors", list(llama(config)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
