//! A factor on the queries that grows with their position, which keeps attention sharp in long sequences.

use hlo::{Carrier, Tensor};

use crate::{Config, Error, Limit, Result, Scope};

/// `1 + growth · ln(1 + ⌊position / period⌋)`.
#[derive(Clone, Copy, Debug)]
pub struct QueryScale {
    growth: f32,
    period: usize,
    period_key: &'static str,
    /// What the first token's position counts as.
    first: usize,
}

impl QueryScale {
    /// Reads the growth and the period under these keys. Positions count from `first`, which is 0 or 1.
    /// `config` may be an object inside the text model's, and `period_key` is then `object.key`.
    pub fn read(config: &Config, growth_key: &str, period_key: &'static str, first: usize) -> Result<Self> {
        let growth: f32 = config.get(growth_key)?;
        if !growth.is_finite() {
            return Err(Error::invalid(format!("{} is more than f32 can hold", config.name(growth_key))));
        }
        let own_key = period_key.split_once('.').map_or(period_key, |(_, key)| key);
        Ok(Self { growth, period: config.size(own_key)?, period_key, first })
    }

    /// Scales `[batch, seq, heads, head_dim]` queries of the attention module at `s`.
    pub fn apply(&self, s: &Scope, q: &Tensor) -> Tensor {
        if self.growth == 0.0 {
            return q.clone();
        }
        let unscaled_length = self.period - self.first;
        if unscaled_length > 0 {
            let limit = Limit::of_attention("query-scale", self.period_key, unscaled_length);
            s.limit(Limit { offset: self.first, ..limit });
        }
        let context = s.sizes().context;
        let table =
            s.table("query_scale", &[context, 1], || (0..context).map(|at| self.factor(at)).collect());
        let factors = s.tap("query_scale", table.take_rows(&s.positions()));
        (q.on(Carrier::F32) * factors.unsqueeze(-1)).on(q.carrier())
    }

    fn factor(&self, position: usize) -> f32 {
        let periods = (position + self.first) / self.period;
        1.0 + self.growth * libm::log1p(periods as f64) as f32
    }
}
