//! The parts that families are composed of. None of them names a family.

mod activation;
mod attention;
mod decoder;
mod frequencies;
mod linear;
mod mlp;
mod norm;
mod rope;

pub use activation::{Activation, softcap};
pub use attention::{Attention, KeyValues, Qkv, Span};
pub use decoder::{Decoder, pre_norm_layer, sandwich_layer, text_tensor_name};
pub use linear::Linear;
pub use mlp::GatedMlp;
pub use norm::Norm;
pub use rope::{Rope, RopeBySpan};
