"""The few model types that are not published as `save_pretrained` writes them, and how they differ."""

import re

import torch

Tensors = dict[str, torch.Tensor]

# These are published with fused experts, which is all that transformers reads. Quantizers store each alone.
QUANTIZED_ONE_BY_ONE = ("gemma4_text",)
# These are published with the tensors that transformers holds, though it saves others.
AS_HELD = ("qwen3_5_moe_text", "qwen3_vl_moe_text", "olmo_hybrid", *QUANTIZED_ONE_BY_ONE)
RENAMED = {
    "kimi_linear": [(r"block_sparse_moe\.(?=(gate|up|down)_proj)", "mlp.")],
    "deepseek_v4": [
        (r"^model\.", ""),
        (r"^embed_tokens\.", "embed."),
        (r"^hc_head\.hc_", "hc_head_"),
        (r"\.attn\.norm\.", ".attn.kv_norm."),
    ],
}
TRANSPOSED_EXPERTS = ("qwen3_vl_moe_text",)
SPLIT_CONVOLUTIONS = ("olmo_hybrid",)


def applied(model_type: str, tensors: Tensors) -> Tensors:
    """The tensors that were saved for a text model of this type, as they are published."""
    for pattern, replacement in RENAMED.get(model_type, []):
        tensors = {re.sub(pattern, replacement, name): tensor for name, tensor in tensors.items()}
    if model_type in TRANSPOSED_EXPERTS:
        stacks = [name for name in tensors if ".experts." in name]
        tensors = tensors | {name: tensors[name].mT.contiguous() for name in stacks}
    return with_split_convolutions(tensors) if model_type in SPLIT_CONVOLUTIONS else tensors


def with_split_convolutions(tensors: Tensors) -> Tensors:
    """Cuts each convolution over queries, keys and values into one for each of those."""
    split = dict(tensors)
    for name in tensors:
        if not name.endswith(".conv1d.weight"):
            continue
        layer = name.removesuffix("conv1d.weight")
        widths = [len(tensors[f"{layer}{part}_proj.weight"]) for part in "qkv"]
        for part, rows in zip("qkv", split.pop(name).split(widths), strict=True):
            split[f"{layer}{part}_conv1d.weight"] = rows.clone()
    return split
