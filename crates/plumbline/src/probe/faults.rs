//! How the fault of each control is planted in a graph.

use models::hlo::{Elem, Tensor};
use models::{Hook, Scope, Signature, Source};

use super::controls::Control;

/// The cutoff of E2B's sparse layers, in standard deviations above the mean.
const DEVIATIONS: f64 = 1.645;

#[derive(Clone)]
pub(super) enum Fault {
    /// Each pair of neighbouring codes changes places.
    SwappedCodes,
    /// Scales and biases are indexed as if groups were twice as long.
    DoubledGroups,
    SwappedScalesAndBiases,
    /// The code at this index is one too large.
    OffByOne(usize),
    /// The value at this point is rounded towards zero.
    Truncated(&'static str),
    /// The value at this point is not rounded.
    Unrounded(&'static str),
    /// Each row of the output is a square matrix, which is transposed.
    Transposed,
    /// The value at this point is that of an earlier tap.
    TakenFrom {
        point: &'static str,
        tap: String,
    },
    /// The input is cut off as that of `gelu_topk` is.
    Sparsified,
}

impl Control {
    /// The part of the fault that lies in how a graph's arguments are filled.
    pub fn rewire(&self, signature: &mut Signature) {
        let Fault::SwappedScalesAndBiases = self.fault else { return };
        let weight = format!("{}.weight.", self.module);
        for argument in signature.arguments.iter_mut().filter(|argument| argument.name.starts_with(&weight)) {
            argument.source = match argument.source.clone() {
                Source::Scales(tensors) => Source::Biases(tensors),
                Source::Biases(tensors) => Source::Scales(tensors),
                other => other,
            };
        }
    }
}

impl Hook for Control {
    fn visit(&self, scope: &Scope, name: &str, value: Tensor) -> Tensor {
        let Some((_, point)) = name.split_once(':').filter(|(module, _)| *module == self.module) else {
            return value;
        };
        let (shape, count) = (value.shape(), value.shape().iter().product::<usize>());
        match (&self.fault, point) {
            (Fault::SwappedCodes, "codes") => {
                let pairs = value.reshape(&[count / 2, 2]);
                Tensor::concat(&[pairs.slice(1, 1..2), pairs.slice(1, 0..1)], 1).reshape(shape)
            }
            (Fault::DoubledGroups, "scales" | "biases") => {
                value.reshape(&[count, 1]).take_rows(&(scope.graph().iota(count) >> 1.0)).reshape(shape)
            }
            (Fault::OffByOne(index), "codes") => (&value + 1.0)
                .keep_where(&scope.graph().iota(count).reshape(shape).equals(*index as f64), &value),
            (Fault::Truncated(at), _) if *at == point => {
                value.with_rounding(|wide| (wide.bitcast(Elem::I32) & f64::from(-1 << 16)).bitcast(Elem::F32))
            }
            (Fault::Unrounded(at), _) if *at == point => value.with_rounding(Tensor::clone),
            (Fault::Transposed, "out") => {
                let side = value.size(-1).isqrt();
                value.reshape(&[count / (side * side), side, side]).transpose(&[0, 2, 1]).reshape(shape)
            }
            (Fault::TakenFrom { point: at, tap }, _) if *at == point => {
                scope.tapped(tap).expect("the tap is in an earlier layer")
            }
            (Fault::Sparsified, "in") => {
                let centred = &value - value.mean(-1);
                (&centred - centred.square().mean(-1).sqrt() * DEVIATIONS).maximum(0.0)
            }
            _ => value,
        }
    }
}
