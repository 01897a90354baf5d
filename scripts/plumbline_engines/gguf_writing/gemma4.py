"""The steps for Gemma 4, whose layers differ in their heads, their MLPs and whose keys they use."""

from .attention import listed_window, sliding_layers
from .draft import Draft
from .experts import mixture


def heads(draft: Draft) -> None:
    listed_window(draft)
    usual = {"head_dim": draft.head_dim, "num_key_value_heads": draft.metadata["head_count_kv"]}
    changes = {int(layer): keys for layer, keys in (draft.config.take("per_layer_config") or {}).items()}
    layers = [usual | changes.get(layer, {}) for layer in range(draft.layers)]
    draft.require(all(layer.keys() == usual.keys() for layer in layers), "layers that differ only in heads")
    draft.metadata["head_count_kv"] = [layer["num_key_value_heads"] for layer in layers]

    slides = sliding_layers(draft)
    for suffix, is_sliding in (("", False), ("_swa", True)):
        widths = {layer["head_dim"] for layer, flag in zip(layers, slides, strict=True) if flag == is_sliding}
        draft.require(len(widths) == 1, "both sliding and full layers, each kind with one size of head")
        for name in ("key_length", "value_length", "rope_dimension_count"):
            draft.metadata[name + suffix] = max(widths, default=usual["head_dim"])


def shared_layers(draft: Draft) -> None:
    shared = draft.config.take("num_kv_shared_layers") or 0
    own = draft.layers - shared
    draft.metadata["shared_kv_layers"] = shared
    if shared:
        is_usual = sliding_layers(draft)[:own][-2:] == [True, False]
        draft.require(is_usual, "a sliding and then a full layer just before those that share their keys")
    if draft.config.take("use_double_wide_mlp"):
        width = draft.metadata["feed_forward_length"]
        draft.metadata["feed_forward_length"] = [width] * own + [2 * width] * shared


def inputs_and_head(draft: Draft) -> None:
    width = draft.config.take("hidden_size_per_layer_input") or 0
    draft.metadata["embedding_length_per_layer_input"] = width
    draft.config.take("vocab_size_per_layer_input")
    if width:
        draft.require_value("vocab_size_per_layer_input", draft.metadata["vocab_size"])
    # Without the key, llama.cpp caps at 30.
    draft.metadata["final_logit_softcapping"] = draft.config.take("final_logit_softcapping") or 0.0
    draft.rename(r"(?<=\.layer_scalar)$", ".weight")


def experts(draft: Draft) -> None:
    draft.config.take("num_experts", "top_k_experts", "moe_intermediate_size")
    if draft.config.take("enable_moe_block"):
        mixture(draft)
    draft.rename(r"(\.experts\.\w+_proj)$", r"\1.weight")
    draft.rename(r"router\.scale$", "router.proj.scale")
    draft.rename(r"router\.per_expert_scale$", "experts.down_proj.scale")
