//! The registry: one line for each family, which names its file.

macro_rules! families {
    ($($name:ident,)*) => {
        $(mod $name;)*
        /// Every supported family.
        pub const FAMILIES: &[crate::Family] = &[$($name::FAMILY),*];
    };
}

families! {
    gemma2,
    gemma3n,
    llama,
    qwen2,
}
