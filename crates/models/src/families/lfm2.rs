//! LFM2 (Liquid AI, 2025): a gated short convolution in place of most attention.

use hlo::Tensor;
use serde_json::json;

use crate::blocks::{Decoder, ShortConvStack};
use crate::{Config, Error, Family, Model, Result, Scope};

pub const FAMILY: Family = Family {
    model_types: &["lfm2"],
    defaults: || {
        json!({
            "vocab_size": 65536, "hidden_size": 2560, "intermediate_size": 12288, "num_hidden_layers": 32,
            "num_attention_heads": 32, "num_key_value_heads": 8, "max_position_embeddings": 128000,
            "norm_eps": 1e-5, "rope_theta": 1e6, "tie_word_embeddings": true, "conv_L_cache": 3,
            "block_auto_adjust_ff_dim": true, "block_ffn_dim_multiplier": 1.0, "block_multiple_of": 256,
        })
    },
    read,
};

struct Lfm2 {
    stack: ShortConvStack,
    mlp_width: usize,
}

fn read(c: &Config) -> Result<Box<dyn Model>> {
    Ok(Box::new(Lfm2 { stack: ShortConvStack::read(c)?, mlp_width: read_mlp_width(c)? }))
}

/// The stated width is that of an MLP without a gate, unless the config says to take it as it is.
fn read_mlp_width(c: &Config) -> Result<usize> {
    let stated = c.clone().aliased("intermediate_size", "block_ff_dim").size("intermediate_size")?;
    if !c.flag("block_auto_adjust_ff_dim")? {
        return Ok(stated);
    }
    let scaled = (c.positive("block_ffn_dim_multiplier")? * (2 * stated / 3) as f64) as usize;
    if !(1..=16 * stated).contains(&scaled) {
        let key = c.name("block_ffn_dim_multiplier");
        return Err(Error::invalid(format!("{key} turns an MLP's stated width of {stated} into {scaled}")));
    }
    Ok(scaled.next_multiple_of(c.size("block_multiple_of")?))
}

impl Model for Lfm2 {
    fn decoder(&self) -> &Decoder {
        &self.stack.decoder
    }

    fn forward(&self, s: &Scope) -> Tensor {
        self.stack.run(s, |s, _, x| ShortConvStack::mlp(s, x, self.mlp_width))
    }
}
