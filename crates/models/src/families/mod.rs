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
    gemma,
    gemma2,
    gemma3,
    gemma3n,
    glm4_moe,
    glm4_moe_lite,
    gpt2,
    granite,
    llama,
    mamba2,
    minimax_m2,
    mistral,
    mixtral,
    olmo2,
    olmo3,
    olmoe,
    phi3,
    qwen2,
    qwen2_moe,
    qwen3,
    qwen3_moe,
    smollm3,
    stablelm,
    starcoder2,
}
