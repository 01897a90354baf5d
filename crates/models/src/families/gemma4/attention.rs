//! Reading the attention of Gemma 4's layers, whose heads differ between sliding and full ones.

use crate::blocks::{Attention, RopeBySpan, SharedAttention, Span};
use crate::{Config, Error, Result};

const OVERRIDES: &str = "per_layer_config";

/// Each layer's attention, and the RoPE of each type of layer.
pub fn read(c: &Config, layers: usize, eps: f64) -> Result<(Vec<SharedAttention>, RopeBySpan)> {
    let mut spans = Span::read_layers(c, layers, Some(c.size("sliding_window")?), |layer| layer % 6 != 5)?;
    // transformers does this whatever `layer_types` says.
    spans[layers - 1] = Span::Full;

    let mut attentions = SharedAttention::read_layers(c, &spans, heads(c)?, eps)?;
    let values_from_keys = c.flag("attention_k_eq_v")?;
    for attention in attentions.iter_mut().filter(|attention| attention.span == Span::Full) {
        attention.values_from_keys = values_from_keys;
        if !c.states(OVERRIDES) {
            attention.heads = global_heads(c, values_from_keys)?;
        }
    }
    override_heads(c, &mut attentions)?;

    let global_dim = attentions[layers - 1].heads.head_dim;
    let sliding = attentions.iter().find(|attention| attention.span != Span::Full);
    let local_dim = sliding.map_or(global_dim, |attention| attention.heads.head_dim);
    Ok((attentions, RopeBySpan::read_unequal(c, local_dim, global_dim)?))
}

fn heads(c: &Config) -> Result<Attention> {
    Ok(Attention { scale: 1.0, ..Attention::read(c)?.biased(c.flag("attention_bias")?) })
}

/// The heads of a full layer, as published configs give them. Their count applies only if keys are values.
fn global_heads(c: &Config, values_from_keys: bool) -> Result<Attention> {
    let mut own = c.clone().with("head_dim", c.size("global_head_dim")?);
    if let Some(count) = c.optional_size("num_global_key_value_heads")?.filter(|_| values_from_keys) {
        own = own.with("num_key_value_heads", count);
    }
    heads(&own)
}

/// Gives layers the heads that transformers saves for them, under each one's index.
fn override_heads(c: &Config, attentions: &mut [SharedAttention]) -> Result<()> {
    let overrides = c.section(OVERRIDES)?.unwrap_or_default();
    for index in overrides.keys() {
        let Some(attention) = index.parse().ok().and_then(|index: usize| attentions.get_mut(index)) else {
            return Err(Error::invalid(format!("{} is not a layer of the model", overrides.name(index))));
        };
        let own = overrides.section(index)?.unwrap_or_default();
        if let Some(key) = own.keys().find(|key| !["head_dim", "num_key_value_heads"].contains(key)) {
            let cause = format!("{}: only a layer's heads may differ from the model's", own.name(key));
            return Err(Error::unsupported(cause));
        }
        attention.heads = heads(&c.clone().overlaid(Some(own)))?;
    }
    // Layers of one type share a RoPE, and may share a cache.
    let shape = |attention: &SharedAttention| (attention.heads.kv_heads, attention.heads.head_dim);
    for (index, attention) in attentions.iter().enumerate() {
        if attentions[..index]
            .iter()
            .any(|other| other.span == attention.span && shape(other) != shape(attention))
        {
            let key = c.name(OVERRIDES);
            return Err(Error::invalid(format!("{key} gives layer {index} other heads than its type has")));
        }
    }
    Ok(())
}
