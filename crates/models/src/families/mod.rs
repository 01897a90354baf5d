//! The registry: one line for each family, which names its file.

macro_rules! families {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// Every supported family.
        pub const FAMILIES: &[crate::Family] = &[$($name::FAMILY),*];
    };
}

families! {
    cohere,
    cohere2,
    deepseek_v3,
    exaone4,
    deepseek_v32,
    deepseek_v4,
    falcon_h1,
    gemma,
    gemma2,
    gemma3,
    gemma3n,
    glm4_moe,
    glm4_moe_lite,
    glm_moe_dsa,
    gemma4,
    gpt2,
    gpt_oss,
    granite,
    granitemoehybrid,
    jamba,
    kimi_linear,
    lfm2,
    lfm2_moe,
    llama,
    mamba,
    llama4,
    mamba2,
    minimax_m2,
    ministral3,
    mistral,
    mixtral,
    nemotron_h,
    olmo2,
    olmo3,
    olmo_hybrid,
    olmoe,
    phi3,
    qwen2,
    qwen2_moe,
    qwen3,
    qwen3_5,
    qwen3_5_moe,
    qwen3_moe,
    seed_oss,
    qwen3_next,
    smollm3,
    stablelm,
    starcoder2,
}
