"""The steps for a mixture of experts."""

import gguf
import numpy as np

from .draft import Draft, keys


def mixture(draft: Draft) -> None:
    keys(
        expert_count="num_local_experts num_experts n_routed_experts",
        expert_used_count="num_experts_per_tok top_k_experts",
        expert_feed_forward_length="moe_intermediate_size",
        expert_shared_feed_forward_length="shared_expert_intermediate_size",
    )(draft)


def as_wide_as_the_mlp(draft: Draft) -> None:
    draft.metadata["expert_feed_forward_length"] = draft.metadata["feed_forward_length"]


def sigmoid_scores(draft: Draft) -> None:
    """Published configs name the function. transformers has no other."""
    draft.require(draft.config.take("scoring_func") in (None, "sigmoid"), 'a `scoring_func` of "sigmoid"')
    draft.metadata["expert_gating_func"] = gguf.ExpertGatingFuncType.SIGMOID
    draft.rename(r"e_score_correction_bias$", "e_score_correction.bias")


def grouped_routing(draft: Draft) -> None:
    """DeepSeek V3's router."""
    sigmoid_scores(draft)
    keys(
        expert_shared_count="n_shared_experts",
        expert_weights_scale="routed_scaling_factor",
        expert_weights_norm="norm_topk_prob",
        expert_group_count="n_group",
        expert_group_used_count="topk_group",
    )(draft)
    groups, used = draft.metadata["expert_group_count"], draft.metadata["expert_group_used_count"]
    draft.require(groups == 1 or used < groups, "`topk_group` to be less than `n_group`")
    draft.require(groups < draft.metadata["expert_count"], "more experts than groups")
    draft.require(bool(draft.metadata["expert_shared_count"]), "a shared expert")


def dense_layers_first(draft: Draft) -> None:
    draft.config.take("first_k_dense_replace", "num_dense_layers", "mlp_layer_types")
    is_dense = [not draft.names(rf"layers\.{layer}\.\w+\.experts\.") for layer in range(draft.layers)]
    draft.metadata["leading_dense_block_count"] = sum(is_dense)
    draft.require(is_dense == sorted(is_dense, reverse=True), "the dense layers to come first")


def experts_in_every_layer(draft: Draft) -> None:
    draft.config.take("decoder_sparse_step", "mlp_only_layers")
    draft.require(not draft.names(r"\.mlp\.up_proj\."), "experts in every layer")


def halved_stacks(draft: Draft) -> None:
    """Cuts each stack that holds the gate's rows and then the up projection's."""
    draft.rename(r"(?<=\.experts\.down_proj)$", ".weight")
    for name in draft.names(r"\.experts\.gate_up_proj$"):
        gate, up = np.split(draft.weights.pop(name), 2, axis=1)
        draft.weights[name.replace("gate_up_proj", "gate_proj.weight")] = gate
        draft.weights[name.replace("gate_up_proj", "up_proj.weight")] = up


def transposed_stacks(draft: Draft) -> None:
    draft.change(r"\.experts\.(gate_up|down)_proj$", lambda stack: stack.swapaxes(1, 2))


def interleaved_stacks(draft: Draft) -> None:
    """Cuts each stack whose rows are the gate's and the up projection's in turn."""
    draft.rename(r"(\.experts\.\w+_proj)$", r"\1.weight")
    draft.rename(r"_proj_bias$", "_proj.bias")
    for name in draft.names(r"\.experts\.gate_up_proj\."):
        stack = draft.weights.pop(name)
        draft.weights[name.replace("gate_up", "gate")] = stack[:, ::2]
        draft.weights[name.replace("gate_up", "up")] = stack[:, 1::2]


def numbered_matrices(draft: Draft) -> None:
    """Mixtral's names for an expert's matrices."""
    for number, role in (("w1", "gate"), ("w2", "down"), ("w3", "up")):
        draft.rename(rf"\w+(\.experts\.\d+)\.{number}\.", rf"mlp\1.{role}_proj.")


def llama4_layers(draft: Draft) -> None:
    period = draft.config.take("interleave_moe_layer_step")
    draft.metadata["interleave_moe_layer_step"] = period
    draft.metadata["feed_forward_length"] = draft.config.take("intermediate_size_mlp")
    draft.require_value("moe_layers", list(range(period - 1, draft.layers, period)))
    # llama.cpp knows the one Llama 4 without these norms by its number of experts.
    draft.require_value("use_qk_norm", draft.metadata["expert_count"] != 128)


def granite_mlps(draft: Draft) -> None:
    """Without experts, the shared MLP is the only one."""
    width = draft.config.take("shared_intermediate_size")
    if draft.config.take("num_local_experts"):
        mixture(draft)
        draft.metadata["expert_shared_feed_forward_length"] = width
        draft.rename(r"shared_mlp", "mlp.shared_experts")
    else:
        draft.config.take("num_experts_per_tok")
        draft.metadata["feed_forward_length"] = width
        draft.rename(r"shared_mlp", "mlp")
    draft.rename(r"block_sparse_moe(?=\.(in|out)put_linear)", "mlp.experts")
    draft.rename(r"output_linear", "down_proj")
    for name in draft.names(r"input_linear"):
        gate, up = np.split(draft.weights.pop(name), 2, axis=-2)
        draft.weights[name.replace("input_linear", "gate_proj")] = gate
        draft.weights[name.replace("input_linear", "up_proj")] = up
