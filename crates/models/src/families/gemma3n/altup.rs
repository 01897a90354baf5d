//! Alternating updates (Baykal et al., 2023). The residual stream is `[batch, seq, planes, hidden]`;
//! a layer computes on one plane, and predicts and corrects the others from it.

use hlo::{Carrier, Tensor};

use crate::blocks::{Linear, Norm};
use crate::{Config, Error, Result, Scope};

/// The floor under a plane's mean square when it is rescaled.
const LEAST_MEAN_SQUARE: f64 = 1e-5;

/// `altup_coef_clip` is not read: transformers applies it only in training.
pub struct AltUp {
    planes: usize,
    /// The plane that layers compute on.
    pub active: usize,
    /// Whether the corrected plane is scaled before it gates the per-layer input.
    pub scales_output: bool,
    norm: Norm,
}

impl AltUp {
    pub fn read(c: &Config, norm: Norm) -> Result<Self> {
        let (planes, active) = (c.layer_count("altup_num_inputs")?, c.get("altup_active_idx")?);
        if planes < 2 || active >= planes {
            return Err(Error::invalid(format!(
                "`altup_active_idx` is {active} of {planes} `altup_num_inputs`, which must be 2 or more"
            )));
        }
        Ok(Self { planes, active, scales_output: c.get("altup_correct_scale")?, norm })
    }

    /// The first plane is `h`; the others are projections of it, at its magnitude.
    pub fn spread(&self, s: &Scope, h: &Tensor) -> Tensor {
        self.projected(&s.at("altup_projections"), h, |_| h.clone())
    }

    /// The mean of the first plane and of the others, projected and brought to its magnitude.
    pub fn gather(&self, s: &Scope, planes: &Tensor) -> Tensor {
        self.projected(&s.at("altup_unembed_projections"), &planes.pick(2, 0), |plane| planes.pick(2, plane))
            .mean(2)
            .pick(2, 0)
    }

    /// Each plane, plus a mixture of all of them that the active one chooses.
    pub fn predict(&self, s: &Scope, planes: &Tensor) -> Tensor {
        let modalities = self.modalities(s, &planes.pick(2, self.active));
        let coefficients =
            Linear::plain(self.planes * self.planes).apply(&s.at("prediction_coefs"), &modalities);
        let wide = planes.on(Carrier::F32);
        let mixed =
            s.matmul("btij,btjh->btih", &coefficients.unflatten(-1, &[self.planes, self.planes]), &wide);
        s.tap("predictions", (mixed + wide).on(planes.carrier()))
    }

    /// Moves every prediction by its own multiple of how far the active one was off.
    pub fn correct(&self, s: &Scope, predictions: &Tensor, actual: &Tensor) -> Tensor {
        let offsets =
            Linear::plain(self.planes).apply(&s.at("correction_coefs"), &self.modalities(s, actual));
        let coefficients = s.tap("correction", offsets + 1.0);
        let innovation = s.tap("innovation", actual - predictions.pick(2, self.active));
        s.tap(
            "corrected",
            (innovation.unsqueeze(2) * coefficients.unsqueeze(3) + predictions).on(actual.carrier()),
        )
    }

    /// `[batch, seq, planes]`, in f32 on any carrier.
    fn modalities(&self, s: &Scope, x: &Tensor) -> Tensor {
        let scaled = self.norm.apply(&s.at("router_norm"), x) * (1.0 / x.size(-1) as f64);
        let routed = Linear::plain(self.planes).apply(&s.at("modality_router"), &scaled);
        s.tap("modalities", routed.on(Carrier::F32).tanh())
    }

    fn projected(&self, s: &Scope, first: &Tensor, input: impl Fn(usize) -> Tensor) -> Tensor {
        let target = s.tap("target_magnitude", first.square().mean(-1).sqrt());
        let others = (1..self.planes).map(|plane| {
            let s = s.at(plane - 1);
            let projected = Linear::plain(first.size(-1)).apply(&s, &input(plane));
            let magnitude = s.tap("magnitude", projected.square().mean(-1).maximum(LEAST_MEAN_SQUARE).sqrt());
            projected * (&target / magnitude)
        });
        Tensor::stack(&[first.clone()].into_iter().chain(others).collect::<Vec<_>>(), 2)
    }
}
