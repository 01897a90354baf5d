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
    falcon_h1,
    gemma,
    gemma2,
    gemma3,
    gemma3n,
    glm4_moe,
    glm4_moe_lite,
    glm_moe_dsa,
    gpt2,
    gpt_oss,
    granite,
    granitemoehybrid,
    jamba,
    lfm2,
    lfm2_moe,
    llama,
    mamba,
    mamba2,
    minimax_m2,
    ministral3,
    mistral,
    mixtral,
    nemotron_h,
    olmo2,
    olmo3,
    olmoe,
    phi3,
    qwen2,
    qwen2_moe,
    qwen3,
    qwen3_moe,
    seed_oss,
    smollm3,
    stablelm,
    starcoder2,
}
