//! The parts that families are composed of. None of them names a family.

mod activation;
mod attention;
mod channel_mixer;
mod choice;
mod decoder;
mod draft_layers;
mod experts;
mod frequencies;
mod indexer;
mod indexer_types;
mod latent;
mod head_mixer;
mod linear;
mod mixer_keys;
mod mixer_stack;
mod mlp;
mod norm;
mod per_layer_inputs;
mod query_scale;
mod rope;
mod routing;
mod shared_attention;
mod shared_experts;
mod short_conv;
mod sinks;
mod span;
mod state_space;

pub use activation::{Activation, softcap};
pub use attention::{Attention, KeyValues, Qkv};
pub use channel_mixer::ChannelMixer;
pub use choice::{Choice, is_among_top};
pub use decoder::{
    Decoder, parallel_layer, post_norm_layer, pre_norm_layer, renamed, sandwich_layer, text_tensor_name,
};
pub use draft_layers::DraftLayers;
pub use experts::{Experts, FeedForward, Mixture, expert_stack};
pub use indexer::Indexer;
pub use indexer_types::IndexerType;
pub use latent::LatentAttention;
pub use head_mixer::{Gating, HeadMixer};
pub use linear::Linear;
pub use mixer_keys::MixerKeys;
pub use mixer_stack::mixer_stack;
pub use mlp::GatedMlp;
pub use norm::Norm;
pub use per_layer_inputs::PerLayerInputs;
pub use query_scale::QueryScale;
pub use rope::{Rope, RopeBySpan};
pub use routing::{SigmoidRouter, SoftmaxRouter, corrected, read_counts};
pub use shared_attention::SharedAttention;
pub use shared_experts::{SigmoidFeedForward, SigmoidMixture};
pub use short_conv::{ShortConv, ShortConvStack};
pub use sinks::softmax_with_sinks;
pub use span::Span;
pub use state_space::{CausalConv, ChannelScan, Scan};
