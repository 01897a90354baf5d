"""Each model type's architecture in llama.cpp, and the steps that convert it.

A setting is written only under a key that llama.cpp's converter writes for that architecture. One that no
step takes is an objection, so a setting that nobody foresaw is never dropped in silence.
"""

from typing import NamedTuple

from . import attention, experts, gemma4, recurrent
from .draft import Step, fixed, implied, keys, renamed
from .rope import deepseek_mscale, default_base, ministral_scales, multimodal_sections, rope
from .tensors import gains_from_one, gpt2_matrices, own_head, tied_head


class Architecture(NamedTuple):
    name: str
    steps: list[Step]
    # The tensors that llama.cpp loads a bias for.
    biases: str = ""


# These come first for every architecture.
COMMON = [
    keys(
        block_count="num_hidden_layers n_layer",
        context_length="max_position_embeddings n_positions",
        embedding_length="hidden_size n_embd",
        feed_forward_length="intermediate_size n_inner",
        head_count="num_attention_heads n_head",
        head_count_kv="num_key_value_heads",
        key_length="head_dim",
        value_length="head_dim",
        vocab_size="vocab_size",
    ),
    # What is only for training, for generating, or for transformers' own use.
    implied(
        "model_type architectures transformers_version _name_or_path dtype torch_dtype id2label label2id "
        "problem_type return_dict output_attentions output_hidden_states output_router_logits use_cache "
        "is_encoder_decoder chunk_size_feed_forward num_logits_to_keep pretraining_tp initializer_range "
        "bos_token_id eos_token_id pad_token_id router_aux_loss_coef router_jitter_noise attention_dropout "
        "hidden_dropout residual_dropout embedding_dropout resid_pdrop embd_pdrop attn_pdrop "
        "num_nextn_predict_layers mtp_layers_block_type"
    ),
    # What shows in which tensors there are.
    implied(
        "tie_word_embeddings attention_bias attention_out_bias qkv_bias use_qkv_bias mlp_bias use_bias "
        "conv_bias use_conv_bias mamba_conv_bias mamba_proj_bias projectors_bias"
    ),
    # What transformers has turned into a list of layers.
    implied(
        "use_sliding_window max_window_layers sliding_window_pattern _sliding_window_pattern "
        "full_attention_interval no_rope_layer_interval"
    ),
]

QKV = "attn_q attn_k attn_v"
QKVO = f"{QKV} attn_output"
MLP = "ffn_gate ffn_up ffn_down"
NORMS = "attn_norm ffn_norm output_norm"
SSM = "ssm_conv1d ssm_dt"

RMS = keys(layer_norm_rms_eps="rms_norm_eps norm_eps layer_norm_epsilon")
LAYER_NORM = keys(layer_norm_eps="layer_norm_eps layer_norm_epsilon norm_epsilon")
SILU = fixed(hidden_act="silu")
GELU = "gelu_pytorch_tanh"
SQUARE = attention.heads_fill_the_width
WITH_DIVISORS = "linear yarn llama3"

PLAIN = [RMS, SILU, rope()]
LLAMA = [RMS, SILU, rope(WITH_DIVISORS), attention.paired_rows]
QWEN_EXPERTS = [experts.mixture, experts.experts_in_every_layer, experts.halved_stacks]
GEMMA = [RMS, attention.causal, gains_from_one]
UNSCALED_GEMMA = [*GEMMA, rope("", option=default_base), tied_head]
COHERE = [LAYER_NORM, SILU, rope(""), keys(logit_scale="logit_scale"), SQUARE, tied_head]
GRANITE_SCALES = keys(
    attention_scale="attention_multiplier",
    embedding_scale="embedding_multiplier",
    residual_scale="residual_multiplier",
    logit_scale="logits_scaling",
)
DEEPSEEK_EXPERTS = [
    experts.mixture,
    experts.grouped_routing,
    experts.dense_layers_first,
    experts.halved_stacks,
    implied("topk_method moe_layer_freq"),
]
DEEPSEEK = Architecture(
    "deepseek2",
    [
        RMS,
        SILU,
        attention.latent,
        rope(option=deepseek_mscale),
        fixed(rope_interleave=True),
        *DEEPSEEK_EXPERTS,
    ],
    "exp_probs_b",
)
QWEN3_5 = [
    *(RMS, SILU, rope(partial=True, option=multimodal_sections), implied("attn_output_gate mlp_only_layers")),
    *(recurrent.gated_delta, recurrent.values_in_turn),
]
LFM2 = [RMS, rope(), SQUARE, recurrent.short_convolutions, implied("block_dim conv_dim")]
MAMBA = [RMS, SILU, recurrent.twice_as_wide, implied("d_model d_inner")]

ARCHITECTURES = {
    "llama": Architecture("llama", LLAMA, f"{QKVO} {MLP}"),
    "mistral": Architecture("llama", [*LLAMA, attention.no_window]),
    "mixtral": Architecture(
        "llama", [*LLAMA, attention.no_window, experts.mixture, experts.numbered_matrices]
    ),
    "ministral3": Architecture(
        "mistral3",
        [
            RMS,
            SILU,
            rope(WITH_DIVISORS, option=ministral_scales),
            attention.paired_rows,
            attention.no_window,
        ],
    ),
    "llama4_text": Architecture(
        "llama4",
        [
            *(RMS, SILU, rope(WITH_DIVISORS), attention.no_rope_in_every_fourth, attention.llama4_chunks),
            fixed(attn_temperature_tuning=True, attn_scale=0.1),
            *(experts.mixture, experts.as_wide_as_the_mlp, experts.llama4_layers),
            *(experts.transposed_stacks, experts.halved_stacks),
        ],
        QKV,
    ),
    "smollm3": Architecture(
        "smollm3",
        [*PLAIN, attention.paired_rows, attention.no_sliding_layers, attention.no_rope_in_every_fourth],
        QKV,
    ),
    "granite": Architecture("granite", [*LLAMA, GRANITE_SCALES], f"{QKVO} {MLP}"),
    "qwen2": Architecture("qwen2", [*PLAIN, attention.no_sliding_layers, SQUARE], QKV),
    "qwen3": Architecture("qwen3", [*PLAIN, attention.no_sliding_layers], QKV),
    "qwen2_moe": Architecture(
        "qwen2moe",
        [*PLAIN, attention.no_sliding_layers, SQUARE, *QWEN_EXPERTS, fixed(norm_topk_prob=False), own_head],
        QKV,
    ),
    "qwen3_moe": Architecture(
        "qwen3moe", [*PLAIN, attention.no_window, *QWEN_EXPERTS, fixed(norm_topk_prob=True)], QKV
    ),
    "qwen3_next": Architecture(
        "qwen3next",
        [
            *(RMS, SILU, rope(partial=True), recurrent.gated_delta, recurrent.ungrouped_projections),
            *(*QWEN_EXPERTS, fixed(norm_topk_prob=True)),
        ],
        f"{QKV} ssm_dt",
    ),
    "qwen3_5_text": Architecture("qwen35", QWEN3_5, f"{QKV} ssm_dt"),
    "qwen3_5_moe_text": Architecture("qwen35moe", [*QWEN3_5, *QWEN_EXPERTS], f"{QKV} ssm_dt"),
    "gemma": Architecture(
        "gemma", [*UNSCALED_GEMMA, fixed(hidden_act=GELU), implied("hidden_activation")], QKV
    ),
    "gemma2": Architecture(
        "gemma2",
        [
            *(*UNSCALED_GEMMA, fixed(hidden_activation=GELU), implied("hidden_act")),
            *(attention.periodic_window(2), attention.gemma_query_scale(46), attention.both_softcaps),
        ],
        QKV,
    ),
    "gemma3_text": Architecture(
        "gemma3",
        [
            *(*GEMMA, rope(), fixed(hidden_activation=GELU, attn_logit_softcapping=None)),
            *(attention.periodic_window(6), attention.gemma_query_scale(62)),
            keys(final_logit_softcapping="final_logit_softcapping"),
        ],
        QKV,
    ),
    "gemma4_text": Architecture(
        "gemma4",
        [
            *(RMS, attention.causal, fixed(hidden_activation=GELU), implied("attention_k_eq_v")),
            *(
                gemma4.heads,
                rope("proportional"),
                gemma4.shared_layers,
                gemma4.inputs_and_head,
                gemma4.experts,
            ),
        ],
    ),
    "phi3": Architecture("phi3", [RMS, SILU, rope("longrope", partial=True), attention.window, SQUARE]),
    "gpt_oss": Architecture(
        "gpt-oss",
        [
            *(RMS, implied("hidden_act experts_per_token"), rope(), attention.periodic_window(2), own_head),
            *(
                fixed(attention_bias=True, swiglu_alpha=1.702, swiglu_limit=7.0),
                renamed(r"sinks$", "sinks.weight"),
            ),
            *(
                experts.mixture,
                experts.as_wide_as_the_mlp,
                experts.transposed_stacks,
                experts.interleaved_stacks,
            ),
        ],
        f"{QKVO} ffn_gate_inp ffn_gate_exps ffn_up_exps ffn_down_exps",
    ),
    "olmo2": Architecture("olmo2", [*PLAIN, SQUARE, own_head], QKV),
    "olmo3": Architecture("olmo2", [*PLAIN, SQUARE, own_head, attention.listed_window], QKV),
    "olmoe": Architecture(
        "olmoe",
        [
            *(*PLAIN, SQUARE, attention.ungrouped_heads, own_head),
            *(experts.mixture, experts.halved_stacks, fixed(norm_topk_prob=False, clip_qkv=None)),
        ],
        QKV,
    ),
    "cohere": Architecture("command-r", [*COHERE, fixed(use_qk_norm=False)], QKV),
    "cohere2": Architecture("cohere2", [*COHERE, attention.periodic_window(4)]),
    "exaone4": Architecture("exaone4", [RMS, SILU, rope(WITH_DIVISORS), attention.listed_window, SQUARE]),
    "seed_oss": Architecture("seed_oss", PLAIN, QKV),
    "starcoder2": Architecture(
        "starcoder2",
        [LAYER_NORM, fixed(hidden_act=GELU, use_bias=True), rope(), attention.no_window, SQUARE],
        f"{QKVO} {MLP} {NORMS}",
    ),
    "stablelm": Architecture(
        "stablelm",
        [
            *(LAYER_NORM, SILU, rope("", partial=True, option=default_base), SQUARE, own_head),
            *(keys(parallel_residual="use_parallel_residual"), implied("qk_layernorm")),
        ],
        f"{QKV} {NORMS}",
    ),
    "gpt2": Architecture(
        "gpt2",
        [
            *(LAYER_NORM, gpt2_matrices, fixed(activation_function="gelu_new", add_cross_attention=False)),
            fixed(scale_attn_weights=True, scale_attn_by_inverse_layer_idx=False),
            implied("reorder_and_upcast_attn n_ctx summary_type summary_use_proj summary_activation"),
            implied("summary_proj_to_labels summary_first_dropout"),
        ],
        f"attn_qkv attn_output {MLP} {NORMS}",
    ),
    "deepseek_v3": DEEPSEEK,
    "glm4_moe_lite": DEEPSEEK,
    "glm4_moe": Architecture(
        "glm4moe",
        [RMS, SILU, rope(partial=True), implied("use_qk_norm"), *DEEPSEEK_EXPERTS],
        f"{QKV} exp_probs_b",
    ),
    "minimax_m2": Architecture(
        "minimax-m2",
        [
            *(RMS, SILU, rope(partial=True), own_head),
            implied("attn_type_list qk_norm_type use_qk_norm use_routing_bias shared_intermediate_size"),
            *(experts.mixture, experts.as_wide_as_the_mlp, experts.sigmoid_scores, experts.numbered_matrices),
        ],
        "exp_probs_b",
    ),
    "lfm2": Architecture("lfm2", [*LFM2, recurrent.lfm2_width]),
    "lfm2_moe": Architecture(
        "lfm2moe",
        [
            *(*LFM2, experts.mixture, experts.sigmoid_scores, experts.dense_layers_first),
            fixed(use_expert_bias=True, norm_topk_prob=True, routed_scaling_factor=1.0),
            *(experts.numbered_matrices, renamed(r"expert_bias$", "expert_bias.bias")),
        ],
        "exp_probs_b",
    ),
    "mamba": Architecture(
        "mamba", [recurrent.mamba, *MAMBA, recurrent.no_attention, fixed(use_conv_bias=True)], SSM
    ),
    "mamba2": Architecture(
        "mamba2", [recurrent.mamba2, *MAMBA, recurrent.no_attention, fixed(use_conv_bias=True)], SSM
    ),
    "jamba": Architecture(
        "jamba", [recurrent.jamba_layers, recurrent.mamba, *MAMBA, SQUARE, fixed(mamba_conv_bias=True)], SSM
    ),
    "granitemoehybrid": Architecture(
        "granitehybrid",
        [
            *(recurrent.attention_by_type, recurrent.mamba2, recurrent.twice_as_wide, *LLAMA),
            *(GRANITE_SCALES, recurrent.granite_positions, experts.granite_mlps),
        ],
        f"{QKVO} {SSM}",
    ),
    "falcon_h1": Architecture(
        "falcon-h1", [*PLAIN, recurrent.mamba2, recurrent.falcon_multipliers], f"{QKVO} {MLP} {SSM}"
    ),
    "nemotron_h": Architecture(
        "nemotron_h",
        [
            *(RMS, fixed(mlp_hidden_act="relu2", mamba_hidden_act="silu"), attention.no_window),
            *(recurrent.mamba2, recurrent.nemotron_layers),
            implied("mamba_ssm_cache_dtype moe_shared_expert_overlap"),
        ],
        f"{MLP} {SSM} exp_probs_b",
    ),
}
