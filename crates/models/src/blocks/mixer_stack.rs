//! The frame of a model whose layers are each one norm and one mixer.

use hlo::Tensor;

use super::{Decoder, Norm};
use crate::Scope;

/// From tokens to logits, through `embeddings`, `layers` and `norm_f` under `base`, and `lm_head`. `mixer`
/// gets its scope, its layer's index and its normed input.
pub fn mixer_stack(
    s: &Scope,
    base: &str,
    decoder: &Decoder,
    norm: Norm,
    mixer: impl Fn(&Scope, usize, &Tensor) -> Tensor,
) -> Tensor {
    let base = s.at(base);
    let embedding = base.at("embeddings");
    let table = decoder.table(&embedding);
    let h = embedding.tap("out", table.rows(&s.tokens()));
    let h = decoder.stack(&base.at("layers"), h, |s, layer, h| {
        &h + mixer(&s.at("mixer"), layer, &norm.apply(&s.at("norm"), &h))
    });
    decoder.head(s, &table, &norm.apply(&base.at("norm_f"), &h))
}
