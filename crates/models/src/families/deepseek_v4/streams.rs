//! Manifold-constrained hyper-connections: several residual streams, as `[batch, seq, streams, hidden]`.

use hlo::Tensor;

use crate::blocks::Norm;
use crate::{Config, Error, Result, Scope};

/// Each round is unrolled into the graph.
const MOST_ROUNDS: usize = 100;

pub struct Streams {
    count: usize,
    /// Of Sinkhorn's balancing.
    rounds: usize,
    epsilon: f64,
    norm: Norm,
}

impl Streams {
    pub fn read(c: &Config) -> Result<Self> {
        let rounds = c.size("hc_sinkhorn_iters")?;
        if rounds > MOST_ROUNDS {
            let key = c.name("hc_sinkhorn_iters");
            return Err(Error::unsupported(format!("{key} is {rounds}, and the limit is {MOST_ROUNDS}")));
        }
        let norm = Norm::RmsUnscaled(c.positive("rms_norm_eps")?);
        Ok(Self { count: c.size("hc_mult")?, rounds, epsilon: c.get("hc_eps")?, norm })
    }

    /// `[batch, seq, hidden]` in every stream.
    pub fn spread(&self, x: &Tensor) -> Tensor {
        x.unsqueeze(2).broadcast_to(&[x.size(0), x.size(1), self.count, x.size(2)])
    }

    /// Runs `block` on a blend of the streams. A share of its output joins each, as they mix with each other.
    pub fn around(&self, s: &Scope, streams: &Tensor, block: impl FnOnce(&Tensor) -> Tensor) -> Tensor {
        let widths = [self.count, self.count, self.count * self.count];
        let total = widths.iter().sum();
        let projected = self.project(s, "fn", streams, total).split(widths);
        let scales = s.weight("scale", &[3]).value();
        let bases = s.weight("base", &[total]).value().split(widths);
        let [reading, writing, mixing] =
            [0, 1, 2].map(|part| &projected[part] * scales.pick(0, part) + &bases[part]);

        let output = block(&self.blend(streams, &reading));
        let shares = s.tap("shares", writing.sigmoid() * 2.0);
        let mixing = s.tap("mixing", self.balanced(&mixing.unflatten(-1, &[self.count; 2])));
        shares.unsqueeze(-1) * output.unsqueeze(2) + s.matmul("btij,btid->btjd", &mixing, streams)
    }

    /// The last blend, which the head reads.
    pub fn join(&self, s: &Scope, streams: &Tensor) -> Tensor {
        s.module(streams, |streams| {
            let scale = s.weight("hc_scale", &[1]).value();
            let base = s.weight("hc_base", &[self.count]).value();
            self.blend(&streams, &(self.project(s, "hc_fn", &streams, self.count) * scale + base))
        })
    }

    fn project(&self, s: &Scope, weight: &str, streams: &Tensor, out: usize) -> Tensor {
        let all = self.norm.apply(&s.at("input_norm"), &streams.flatten_from(2));
        s.weight(weight, &[out, all.size(-1)]).project(&all)
    }

    fn blend(&self, streams: &Tensor, logits: &Tensor) -> Tensor {
        ((logits.sigmoid() + self.epsilon).unsqueeze(-1) * streams).sum(2).pick(2, 0)
    }

    /// A matrix whose columns sum to one, and whose rows nearly do.
    fn balanced(&self, logits: &Tensor) -> Tensor {
        let normalised = |matrix: Tensor, axis| &matrix / (matrix.sum(axis) + self.epsilon);
        let mut matrix = normalised(logits.softmax(-1) + self.epsilon, -2);
        for _ in 1..self.rounds {
            matrix = normalised(normalised(matrix, -1), -2);
        }
        matrix
    }
}
