//! llama.cpp's names for tensors beside transformers', in groups that architectures share.

use super::layout::Layout::{
    self, AsStored, GateThenUp, Interleaved, OneRow, Paired, PlusOne, RowPerHead, Transposed,
};

/// llama.cpp's name, transformers', and how the first's layout differs. A name without an ending stands for
/// both its `.weight` and its `.bias`. Two tensors with one name in transformers are parts of one weight.
pub(super) type Name = (&'static str, &'static str, Layout);

/// The tensors outside the layers.
pub(super) struct Ends {
    pub names: &'static [Name],
    /// What transformers puts before a layer's number.
    pub layers: &'static str,
}

const EMBEDDING: Name = ("token_embd", "model.embed_tokens", AsStored);
const HEAD: Name = ("output.weight", "lm_head.weight", AsStored);

pub(super) const ENDS: Ends =
    Ends { names: &[EMBEDDING, ("output_norm", "model.norm", AsStored), HEAD], layers: "model.layers" };
pub(super) const GEMMA_ENDS: Ends =
    Ends { names: &[EMBEDDING, ("output_norm", "model.norm", PlusOne), HEAD], ..ENDS };
pub(super) const GPT2_ENDS: Ends = Ends {
    names: &[
        ("token_embd", "transformer.wte", AsStored),
        ("position_embd", "transformer.wpe", AsStored),
        ("output_norm", "transformer.ln_f", AsStored),
        HEAD,
    ],
    layers: "transformer.h",
};

const INPUT_NORM: Name = ("attn_norm", "input_layernorm", AsStored);
const VALUES: Name = ("attn_v", "self_attn.v_proj", AsStored);
const OUTPUT: Name = ("attn_output", "self_attn.o_proj", AsStored);
const DOWN: Name = ("ffn_down", "mlp.down_proj", AsStored);

pub(super) const ONE_NORM: &[Name] = &[INPUT_NORM];
pub(super) const NORMS: &[Name] = &[INPUT_NORM, ("ffn_norm", "post_attention_layernorm", AsStored)];
pub(super) const NORMS_AFTER: &[Name] = &[
    ("post_attention_norm", "post_attention_layernorm", AsStored),
    ("post_ffw_norm", "post_feedforward_layernorm", AsStored),
];
pub(super) const GEMMA_NORMS: &[Name] =
    &[("attn_norm", "input_layernorm", PlusOne), ("ffn_norm", "post_attention_layernorm", PlusOne)];
pub(super) const GEMMA2_NORMS: &[Name] = &[
    ("attn_norm", "input_layernorm", PlusOne),
    ("post_attention_norm", "post_attention_layernorm", PlusOne),
    ("ffn_norm", "pre_feedforward_layernorm", PlusOne),
    ("post_ffw_norm", "post_feedforward_layernorm", PlusOne),
];

pub(super) const ATTENTION: &[Name] =
    &[("attn_q", "self_attn.q_proj", AsStored), ("attn_k", "self_attn.k_proj", AsStored), VALUES, OUTPUT];
pub(super) const PAIRED_ATTENTION: &[Name] =
    &[("attn_q", "self_attn.q_proj", Paired), ("attn_k", "self_attn.k_proj", Paired), VALUES, OUTPUT];
pub(super) const QK_NORMS: &[Name] =
    &[("attn_q_norm", "self_attn.q_norm", AsStored), ("attn_k_norm", "self_attn.k_norm", AsStored)];
pub(super) const GEMMA3_QK_NORMS: &[Name] =
    &[("attn_q_norm", "self_attn.q_norm", PlusOne), ("attn_k_norm", "self_attn.k_norm", PlusOne)];
pub(super) const STABLELM_QK_NORMS: &[Name] = &[
    ("attn_q_norm.weight", "self_attn.q_layernorm.norms", RowPerHead),
    ("attn_k_norm.weight", "self_attn.k_layernorm.norms", RowPerHead),
];

pub(super) const MLP: &[Name] =
    &[("ffn_gate", "mlp.gate_proj", AsStored), ("ffn_up", "mlp.up_proj", AsStored), DOWN];
pub(super) const STARCODER2_MLP: &[Name] =
    &[("ffn_up", "mlp.c_fc", AsStored), ("ffn_down", "mlp.c_proj", AsStored)];
pub(super) const EXPERTS: &[Name] = &[
    ("ffn_gate_inp", "mlp.gate", AsStored),
    ("ffn_gate_exps.weight", "mlp.experts.gate_up_proj", GateThenUp),
    ("ffn_up_exps.weight", "mlp.experts.gate_up_proj", GateThenUp),
    ("ffn_down_exps.weight", "mlp.experts.down_proj", AsStored),
];
pub(super) const SHARED_EXPERT: &[Name] = &[
    ("ffn_gate_inp_shexp", "mlp.shared_expert_gate", OneRow),
    ("ffn_gate_shexp", "mlp.shared_expert.gate_proj", AsStored),
    ("ffn_up_shexp", "mlp.shared_expert.up_proj", AsStored),
    ("ffn_down_shexp", "mlp.shared_expert.down_proj", AsStored),
];

pub(super) const PHI3: &[Name] =
    &[("attn_qkv", "self_attn.qkv_proj", AsStored), OUTPUT, ("ffn_up", "mlp.gate_up_proj", AsStored), DOWN];
pub(super) const GPT2: &[Name] = &[
    ("attn_norm", "ln_1", AsStored),
    ("attn_qkv", "attn.c_attn", Transposed),
    ("attn_output", "attn.c_proj", Transposed),
    ("ffn_norm", "ln_2", AsStored),
    ("ffn_up", "mlp.c_fc", Transposed),
    ("ffn_down", "mlp.c_proj", Transposed),
];
pub(super) const GPT_OSS: &[Name] = &[
    INPUT_NORM,
    ("attn_sinks.weight", "self_attn.sinks", AsStored),
    ("post_attention_norm", "post_attention_layernorm", AsStored),
    ("ffn_gate_inp", "mlp.router", AsStored),
    ("ffn_gate_exps.weight", "mlp.experts.gate_up_proj", Interleaved),
    ("ffn_up_exps.weight", "mlp.experts.gate_up_proj", Interleaved),
    ("ffn_gate_exps.bias", "mlp.experts.gate_up_proj_bias", Interleaved),
    ("ffn_up_exps.bias", "mlp.experts.gate_up_proj_bias", Interleaved),
    ("ffn_down_exps.weight", "mlp.experts.down_proj", Transposed),
    ("ffn_down_exps.bias", "mlp.experts.down_proj_bias", AsStored),
];
