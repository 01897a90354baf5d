"""Gives a GGUF file's tensors the names and the layouts that llama.cpp's converter took from them."""

import dataclasses
from collections.abc import Callable
from typing import Any

import torch

from ..encoding import Nearest
from ..protocol import TaskError
from ..stored import Stored

# The modules that the library's table is asked about. `{}` is a layer's path.
MODULES = """
    model.embed_tokens model.norm lm_head {}.input_layernorm {}.post_attention_layernorm
    {}.pre_feedforward_layernorm {}.post_feedforward_layernorm
    {}.self_attn.q_proj {}.self_attn.k_proj {}.self_attn.v_proj {}.self_attn.o_proj
    {}.self_attn.q_norm {}.self_attn.k_norm {}.mlp.gate_proj {}.mlp.up_proj {}.mlp.down_proj
    {}.mlp.gate {}.mlp.experts.gate_proj {}.mlp.experts.up_proj {}.mlp.experts.down_proj
    {}.mlp.shared_expert_gate {}.mlp.shared_expert.gate_proj {}.mlp.shared_expert.up_proj
    {}.mlp.shared_expert.down_proj
"""
# Those that an architecture has in place of the usual ones.
OWN_MODULES = {
    "phi3": "{}.self_attn.qkv_proj {}.mlp.gate_up_proj",
    "stablelm": "{}.self_attn.q_layernorm {}.self_attn.k_layernorm",
    "starcoder2": "{}.mlp.c_fc {}.mlp.c_proj",
    "gpt-oss": "{}.self_attn.sinks {}.mlp.router",
    "gpt2": """transformer.wte transformer.wpe transformer.ln_f
        {}.ln_1 {}.ln_2 {}.attn.c_attn {}.attn.c_proj {}.mlp.c_fc {}.mlp.c_proj""",
}
# The converter puts the channels that RoPE turns together side by side in these.
PAIRED = ("llama", "granite", "smollm3")
# RoPE's divisors, which are in the config, and encoders of images and sound.
NO_WEIGHTS = ("rope_freqs.", "rope_factors_", "v.", "mm.", "a.")

Weights = dict[str, Stored]


def in_transformers_form(tensors: Weights, architecture: str, layers: int, head_dim: int) -> Weights:
    modules = modules_by_gguf_name(architecture, layers)
    weights: Weights = {}
    for stored_name, tensor in tensors.items():
        if stored_name.startswith(NO_WEIGHTS):
            continue
        stem, _, role = stored_name.rpartition(".")
        # An unknown tensor keeps its name, and is refused when the model has no use for it.
        name = f"{modules.get(stem, stem)}.{role}"
        weights |= restored(name, tensor, architecture, head_dim)
    for name in [name for name in weights if name.endswith("experts.gate_proj.weight")]:
        join = join_gpt_oss_experts if architecture == "gpt-oss" else join_experts
        join(weights, name.removesuffix("gate_proj.weight"))
    return weights


def modules_by_gguf_name(architecture: str, layers: int) -> dict[str, str]:
    import gguf

    known = {name: number for number, name in gguf.MODEL_ARCH_NAMES.items()}
    if architecture not in known:
        raise TaskError(f"the `gguf` package does not know the architecture {architecture!r}")
    table = gguf.get_tensor_name_map(known[architecture], layers)
    stack = "transformer.h" if architecture == "gpt2" else "model.layers"
    modules = {}
    for pattern in MODULES.split() + OWN_MODULES.get(architecture, "").split():
        for layer in range(layers):
            module = pattern.format(f"{stack}.{layer}")
            if gguf_name := table.get_name(module):
                modules[gguf_name] = module
    # The table leaves the head out for architectures whose released models all tie it.
    return modules | {"output": "lm_head"}


def restored(name: str, tensor: Stored, architecture: str, head_dim: int) -> Weights:
    module, _, role = name.rpartition(".")
    if architecture in PAIRED and module.endswith(("q_proj", "k_proj")):
        order = torch.arange(len(tensor)).reshape(-1, head_dim // 2, 2).transpose(1, 2).flatten()
        return {name: derived(tensor, tensor.shape, lambda rows: tensor.read(order[rows]))}
    if architecture.startswith("gemma") and module.endswith("norm"):
        return {name: less_one(tensor)}
    if architecture == "gpt2" and module.endswith(("c_attn", "c_proj", "c_fc")) and role == "weight":
        return {name: transposed(tensor)}
    if module.endswith("shared_expert_gate"):
        return {name: rearranged(tensor, lambda values: values.reshape(1, -1))}
    if module.endswith(("q_layernorm", "k_layernorm")):
        return {f"{module}.norms.{head}.weight": row_of(tensor, head) for head in range(len(tensor))}
    return {module if module.endswith("sinks") else name: tensor}


def join_experts(weights: Weights, prefix: str) -> None:
    gate, up = weights.pop(f"{prefix}gate_proj.weight"), weights.pop(f"{prefix}up_proj.weight")
    experts, height, width = gate.shape
    weights[f"{prefix}gate_up_proj"] = derived(
        gate, (experts, 2 * height, width), lambda rows: torch.cat([gate.read(rows), up.read(rows)], dim=1)
    )
    if f"{prefix}down_proj.weight" in weights:
        weights[f"{prefix}down_proj"] = weights.pop(f"{prefix}down_proj.weight")


def join_gpt_oss_experts(weights: Weights, prefix: str) -> None:
    """Its gate and up rows alternate, and its matrices are `[in, out]`."""
    for role, suffix in (("weight", ""), ("bias", "_bias")):
        names = [f"{prefix}{part}_proj.{role}" for part in ("gate", "up", "down")]
        if not all(name in weights for name in names):
            continue
        gate, up, down = (weights.pop(name) for name in names)
        both = alternating(gate, up)
        weights[f"{prefix}gate_up_proj{suffix}"] = transposed(both) if role == "weight" else both
        weights[f"{prefix}down_proj{suffix}"] = transposed(down) if role == "weight" else down


def alternating(even: Stored, odd: Stored) -> Stored:
    shape = (len(even), 2 * even.shape[1], *even.shape[2:])
    return derived(even, shape, lambda rows: torch.stack([even.read(rows), odd.read(rows)], 2).flatten(1, 2))


def less_one(norm: Stored) -> Stored:
    weight = rearranged(norm, lambda values: values - 1)
    return with_grid(weight, lambda nearest: lambda rows: nearest(rows + 1) - 1)


def transposed(tensor: Stored) -> Stored:
    if tensor.ndim == 2:
        weight = rearranged(tensor, lambda values: values.T)
    else:
        shape = (len(tensor), tensor.shape[2], tensor.shape[1])
        weight = derived(tensor, shape, lambda rows: tensor.read(rows).mT.contiguous())
    return with_grid(weight, down_columns)


def down_columns(nearest: Nearest) -> Nearest:
    """The blocks of a transposed matrix run down its columns. Too few rows hold no block."""
    return lambda rows: nearest(rows.mT).mT if rows.ndim > 1 and rows.shape[-2] >= 32 else nearest(rows)


def row_of(matrix: Stored, index: int) -> Stored:
    return rearranged(matrix, lambda values: values[index])


def rearranged(tensor: Stored, change: Callable[[torch.Tensor], torch.Tensor]) -> Stored:
    """A weight that is made from the whole of a small tensor, each time that it is read."""
    shape = change(torch.empty(tensor.shape, device="meta")).shape
    layout = torch.contiguous_format
    return derived(
        tensor, shape, lambda rows: change(tensor.read(slice(None)))[rows].clone(memory_format=layout)
    )


def derived(source: Stored, shape: tuple[int, ...], read: Callable[[Any], torch.Tensor]) -> Stored:
    return Stored.of(torch.Size(shape), read).stored_as(source.encoding)


def with_grid(weight: Stored, change: Callable[[Nearest], Nearest]) -> Stored:
    encoding = weight.encoding
    return weight.stored_as(encoding and dataclasses.replace(encoding, nearest=change(encoding.nearest)))
