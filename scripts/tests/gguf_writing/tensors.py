"""Gives weights llama.cpp's names and layouts."""

import re
from collections import defaultdict
from typing import Any

import gguf
import numpy as np

from .metadata import architecture_of, head_dim_of
from .source import Weights

# One of many that the file holds as one stack: an expert's matrix, or a head's norm.
NUMBERED = re.compile(r"(?<=\.experts)\.(\d+)(?=\.)|\.norms\.(\d+)")
MIXTRAL = {"block_sparse_moe": "mlp", ".w1.": ".gate_proj.", ".w2.": ".down_proj.", ".w3.": ".up_proj."}


def converted(weights: Weights, config: Any, unpermuted_layer: int | None) -> Weights:
    architecture = architecture_of(config)
    number = next(number for number, name in gguf.MODEL_ARCH_NAMES.items() if name == architecture)
    table = gguf.get_tensor_name_map(number, config.get("num_hidden_layers") or config["n_layer"])
    tensors = {}
    for name, weight in stacked(weights).items():
        if name.endswith((".attn.bias", ".attn.masked_bias", ".inv_freq")):
            continue
        for part_name, part in apart(name, weight, architecture).items():
            gguf_name = table.get_name(part_name, try_suffixes=[".weight", ".bias"])
            assert gguf_name, f"{architecture} has no tensor for {part_name}"
            pairs = architecture in ("llama", "granite", "smollm3") and re.search(r"attn_[qk]\.", gguf_name)
            if pairs and not gguf_name.startswith(f"blk.{unpermuted_layer}."):
                part = with_paired_rows(part, head_dim_of(config))
            tensors[gguf_name] = np.ascontiguousarray(part)
    return tensors


def stacked(weights: Weights) -> Weights:
    whole, stacks = {}, defaultdict(dict)
    for name, weight in weights.items():
        for old, new in MIXTRAL.items():
            name = name.replace(old, new)
        if found := NUMBERED.search(name):
            stacks[NUMBERED.sub("", name)][int(found[1] or found[2])] = weight
        else:
            whole[name] = weight
    return whole | {name: np.stack([parts[i] for i in sorted(parts)]) for name, parts in stacks.items()}


def apart(name: str, weight: np.ndarray, architecture: str) -> Weights:
    """The tensors that one weight becomes, still under names of transformers' kind."""
    if architecture.startswith("gemma") and name.endswith("norm.weight"):
        return {name: weight + 1}
    if architecture == "gpt2" and re.search(r"\.c_\w+\.weight$", name):
        return {name: weight.T}
    if name.endswith(".sinks"):
        return {f"{name}.weight": weight}
    if found := re.fullmatch(r"(.*\.experts\.)(gate_up|down)_proj(_bias)?", name):
        prefix, role = found[1], "bias" if found[3] else "weight"
        is_gpt_oss = architecture == "gpt-oss"
        rows = weight.swapaxes(1, 2) if is_gpt_oss and role == "weight" else weight
        if found[2] == "down":
            return {f"{prefix}down_proj.{role}": rows}
        gate, up = (rows[:, ::2], rows[:, 1::2]) if is_gpt_oss else np.split(rows, 2, axis=1)
        return {f"{prefix}gate_proj.{role}": gate, f"{prefix}up_proj.{role}": up}
    return {name: weight}


def with_paired_rows(rows: np.ndarray, head_dim: int) -> np.ndarray:
    """transformers rotates the two halves of a head, and llama.cpp neighbouring pairs."""
    return rows.reshape(-1, 2, head_dim // 2, *rows.shape[1:]).swapaxes(1, 2).reshape(rows.shape)


def swap_gate_and_up(tensors: Weights, layer: int) -> None:
    gates = [name for name in tensors if re.fullmatch(rf"blk\.{layer}\.ffn_gate(_exps)?\.weight", name)]
    assert gates, f"layer {layer} has no gate of its own"
    gate, up = gates[0], gates[0].replace("gate", "up")
    tensors[gate], tensors[up] = tensors[up], tensors[gate]
