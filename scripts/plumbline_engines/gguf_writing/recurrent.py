"""The steps for layers that keep a state: Mamba, the gated delta rule and short convolutions."""

import math
from collections.abc import Sequence

import numpy as np

from .attention import all_but_every, one_epsilon
from .draft import Draft, implied, keys
from .experts import grouped_routing, mixture

# What the converter writes for a model that has no limit.
ANY_LENGTH = 2**20


def attention_in(draft: Draft, attends: Sequence[bool]) -> None:
    """llama.cpp tells the other layers by their having no heads of keys."""
    heads = draft.metadata["head_count_kv"]
    draft.metadata["head_count_kv"] = [heads if flag else 0 for flag in attends]
    draft.require(any(attends) and not all(attends), "layers both with attention and without")


def attention_by_type(draft: Draft) -> None:
    attention_in(draft, [kind == "full_attention" for kind in draft.config.take("layer_types")])


def no_attention(draft: Draft) -> None:
    for name in ("key_length", "value_length"):
        draft.metadata.pop(name, None)
    draft.metadata |= {"context_length": ANY_LENGTH, "feed_forward_length": 0, "head_count": 0}


def decays_and_kernels(draft: Draft) -> None:
    draft.change(r"\.A_log$", lambda logarithms: -np.exp(logarithms))
    draft.change(r"\.conv1d\.weight$", lambda kernels: kernels.squeeze(1))
    draft.rename(r"\.dt_bias$", ".dt_proj.bias")


def state_space(draft: Draft) -> None:
    keys(
        ssm_conv_kernel="conv_kernel mamba_d_conv",
        ssm_state_size="state_size mamba_d_state ssm_state_size",
    )(draft)
    # The sizes are read from the tensors. The rest say how to initialise them, or which kernel to run.
    implied(
        "expand mamba_expand time_step_rank mamba_dt_rank chunk_size mamba_chunk_size residual_in_fp32 "
        "time_step_scale time_step_min time_step_max time_step_floor time_step_init_scheme "
        "rescale_prenorm_residual use_mambapy use_mamba_kernels use_associative_scan"
    )(draft)
    draft.metadata["ssm_inner_size"] = shape_of(draft, r"(mixer|mamba)\.out_proj\.weight")[1]
    decays_and_kernels(draft)


def shape_of(draft: Draft, pattern: str) -> tuple[int, ...]:
    """Zeros if there is no such tensor."""
    return next((draft.weights[name].shape for name in draft.names(pattern)), (0, 0))


def mamba(draft: Draft) -> None:
    state_space(draft)
    draft.metadata["ssm_time_step_rank"] = shape_of(draft, r"dt_proj\.weight")[1]


def mamba2(draft: Draft) -> None:
    state_space(draft)
    keys(
        ssm_time_step_rank="num_heads mamba_n_heads mamba_num_heads",
        ssm_group_count="n_groups mamba_n_groups",
    )(draft)
    draft.config.take("mamba_d_head", "mamba_head_dim", "mamba_d_ssm")
    if list(draft.config.take("time_step_limit")) != [0, math.inf]:
        draft.objections.append("GGUF has no key for `time_step_limit`")
    is_whole = draft.metadata["ssm_inner_size"] % draft.metadata["ssm_state_size"] == 0
    draft.require(is_whole, "an inner size that is a multiple of the state's")
    draft.change(r"\.(A_log|D)$", lambda by_head: by_head[:, None])
    groups = draft.metadata["ssm_group_count"]
    draft.change(r"(mixer|mamba)\.norm\.weight$", lambda gains: gains.reshape(groups, -1))


def twice_as_wide(draft: Draft) -> None:
    is_twice = draft.metadata["ssm_inner_size"] == 2 * draft.metadata["embedding_length"]
    draft.require(is_twice, "an inner size of twice `hidden_size`")


def jamba_layers(draft: Draft) -> None:
    period, offset = draft.config.take("attn_layer_period"), draft.config.take("attn_layer_offset")
    attention_in(draft, [layer % period == offset for layer in range(draft.layers)])
    draft.config.take("expert_layer_period", "expert_layer_offset", "num_experts", "num_experts_per_tok")
    if draft.names(r"\.experts\."):
        mixture(draft)
    draft.rename(r"feed_forward\.experts", "mlp.experts")


def granite_positions(draft: Draft) -> None:
    """The converter uses this key to say whether there is RoPE at all."""
    draft.metadata["rope_scaling_finetuned"] = draft.config.take("position_embedding_type") == "rope"


def nemotron_layers(draft: Draft) -> None:
    """A layer is one block. Those with neither heads of keys nor an MLP's width are Mamba's."""
    kinds = draft.config.take("layers_block_type")
    draft.metadata["block_count"] = len(kinds)
    attention_in(draft, [kind == "full_attention" for kind in kinds])
    draft.require(not {"mlp", "moe"} <= set(kinds), "dense MLPs or experts, but not both")
    width = draft.metadata["feed_forward_length"]
    if "moe" in kinds:
        draft.architecture = "nemotron_h_moe"
        mixture(draft)
        grouped_routing(draft)
        keys(
            expert_shared_feed_forward_length="moe_shared_expert_intermediate_size",
            moe_latent_size="moe_latent_size",
        )(draft)
        width = draft.metadata["expert_feed_forward_length"]
        draft.require(not draft.names(r"(up|down)_proj\.bias"), "experts without biases")
        draft.rename(r"^\w+(\.layers\.\d+)\.mixer\.experts", r"model\1.mlp.experts")
        draft.rename(r"\.dt_proj\.bias", ".dt.bias")
    else:
        implied(
            "n_routed_experts num_experts_per_tok n_shared_experts n_group topk_group norm_topk_prob "
            "routed_scaling_factor moe_intermediate_size moe_shared_expert_intermediate_size moe_latent_size"
        )(draft)
    draft.metadata["feed_forward_length"] = [width if kind in ("mlp", "moe") else 0 for kind in kinds]


def falcon_multipliers(draft: Draft) -> None:
    """GGUF has no keys for these, so the converter multiplies the weights by them."""
    take = draft.config.take
    if draft.names(r"mamba\.norm\."):
        draft.require_value("mamba_norm_before_gate", False)
    take("mamba_norm_before_gate", "mamba_rms_norm")
    if not draft.names("lm_head"):
        draft.require_value("lm_head_multiplier", take("embedding_multiplier"))

    inner, heads = draft.metadata["ssm_inner_size"], draft.metadata["ssm_time_step_rank"]
    states = draft.metadata["ssm_group_count"] * draft.metadata["ssm_state_size"]
    by_row = np.repeat(take("ssm_multipliers"), [inner, inner, states, states, heads])
    factors = {
        r"embed_tokens": take("embedding_multiplier"),
        r"lm_head": take("lm_head_multiplier"),
        r"[qkv]_proj\.weight": take("attention_in_multiplier"),
        r"k_proj": take("key_multiplier"),
        r"\.o_proj": take("attention_out_multiplier"),
        r"in_proj\.weight": take("ssm_in_multiplier") * by_row[:, None],
        r"out_proj": take("ssm_out_multiplier"),
        r"gate_proj": take("mlp_multipliers")[0],
        r"down_proj": take("mlp_multipliers")[1],
    }
    for pattern, factor in factors.items():
        for name in draft.names(pattern):
            draft.weights[name] = (draft.weights[name] * factor).astype("f4")


def short_convolutions(draft: Draft) -> None:
    keys(shortconv_l_cache="conv_L_cache")(draft)
    draft.config.take("full_attn_idxs")
    attention_by_type(draft)
    draft.change(r"\.conv\.conv\.weight$", lambda kernels: kernels.squeeze(1))


def lfm2_width(draft: Draft) -> None:
    implied("block_ff_dim block_auto_adjust_ff_dim block_ffn_dim_multiplier block_multiple_of")(draft)
    draft.metadata["feed_forward_length"] = shape_of(draft, r"feed_forward\.w1\.")[0]


def gated_delta(draft: Draft) -> None:
    keys(
        ssm_conv_kernel="linear_conv_kernel_dim",
        ssm_state_size="linear_key_head_dim",
        ssm_group_count="linear_num_key_heads",
        ssm_time_step_rank="linear_num_value_heads",
    )(draft)
    one_epsilon(draft, "the delta rule's queries and keys")
    width = draft.metadata["ssm_state_size"]
    draft.require_value("linear_value_head_dim", width)
    draft.metadata["ssm_inner_size"] = width * draft.metadata["ssm_time_step_rank"]

    is_linear = [kind == "linear_attention" for kind in draft.config.take("layer_types")]
    period = [*is_linear, False].index(False) + 1
    draft.metadata["full_attention_interval"] = period
    draft.require(is_linear == all_but_every(period, draft.layers), "full attention at a fixed interval")
    draft.require(1 < period <= draft.layers, "layers both with attention and without")
    decays_and_kernels(draft)
    draft.change(r"(?<!linear_attn\.)norm\.weight$", lambda gains: gains + 1)


def ungrouped_projections(draft: Draft) -> None:
    """Qwen3-Next has a group of rows for each head of keys: its query, key, values and their gates."""
    groups, width = draft.metadata["ssm_group_count"], draft.metadata["ssm_state_size"]
    for name in draft.names(r"in_proj_qkvz\.weight"):
        rows = draft.weights.pop(name)
        by_group = rows.reshape(groups, -1, rows.shape[1])
        parts = np.split(by_group, [width, 2 * width, width + by_group.shape[1] // 2], axis=1)
        *inputs, gates = [part.reshape(-1, rows.shape[1]) for part in parts]
        layer = name.split(".")[2]
        draft.tables[f"blk.{layer}.attn_qkv.weight"] = np.concatenate(inputs)
        draft.tables[f"blk.{layer}.attn_gate.weight"] = gates


def values_in_turn(draft: Draft) -> None:
    """transformers keeps together the values that share a key. llama.cpp goes round the keys."""
    groups, heads = draft.metadata["ssm_group_count"], draft.metadata["ssm_time_step_rank"]
    width = draft.metadata["ssm_state_size"]
    by_head = np.arange(heads).reshape(groups, -1).T.ravel()
    by_channel = (by_head[:, None] * width + np.arange(width)).ravel()
    before = 2 * groups * width
    with_keys = np.concatenate([np.arange(before), before + by_channel])
    if draft.config.take("linear_value_head_dim") != width:
        return
    draft.change(r"linear_attn\.(in_proj_[ab]\.|A_log|dt_proj)", lambda rows: rows[by_head])
    draft.change(r"linear_attn\.in_proj_z\.", lambda rows: rows[by_channel])
    draft.change(r"linear_attn\.(in_proj_qkv|conv1d)\.", lambda rows: rows[with_keys])
    draft.change(r"linear_attn\.out_proj\.", lambda rows: rows[:, by_channel])
