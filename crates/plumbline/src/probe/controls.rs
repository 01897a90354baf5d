//! The negative controls: faults planted in the candidate's graphs, each of which one stage must reject.

use checkpoint::{Affine, Checkpoint, Values};
use models::hlo::{Elem, Tensor};
use models::{Hook, Scope, Signature, Source};

use super::passes::{Pass, Survey};
use super::rules::Rule;
use super::stages::{GELU_TOPK, Spec, WHOLE_LAYER};
use super::{ALTUP, MLP};
use crate::contracts::{MultiplyAdd, plus_product};

/// One planted fault.
#[derive(Clone)]
pub(super) struct Control {
    pub name: &'static str,
    /// The stage that must reject it.
    pub stage: String,
    pub pass: Pass,
    module: String,
    fault: Fault,
}

#[derive(Clone, Copy)]
enum Fault {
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
}

/// The controls, and the names of those for which the checkpoint has no quantized matrix left.
pub(super) fn list(
    specs: &[Spec],
    survey: &Survey,
    checkpoint: &Checkpoint,
) -> (Vec<Control>, Vec<&'static str>) {
    let quantized = specs.iter().filter_map(|spec| {
        let Rule::Carrier { module, is_embedding: false } = &spec.rule else { return None };
        let tensor = checkpoint.tensor(survey.weights.get(&format!("{module}.weight"))?).ok()?;
        let Values::Affine(affine) = tensor.values else { return None };
        Some((spec, module, affine))
    });
    // Each fault in a weight has a matrix to itself, so that all fit in one graph. Small ones are quickest.
    let mut matrices: Vec<_> = quantized.collect();
    matrices.sort_by_key(|(.., affine)| affine.codes.len());
    let visible = matrices.get(3).map_or(0, |(.., affine)| first_visible_code(affine));
    let in_weights = [
        ("swapped nibbles", Fault::SwappedCodes),
        ("wrong group size", Fault::DoubledGroups),
        ("scale and bias swapped", Fault::SwappedScalesAndBiases),
        ("one code off by one", Fault::OffByOne(visible)),
        ("a truncating round in a weight", Fault::Truncated("dequantized")),
    ];
    let control = |name, stage: &str, module: &str, fault| {
        let pass = if stage == WHOLE_LAYER { Pass::FaultyLayer } else { Pass::FaultyOperators };
        Control { name, stage: stage.into(), pass, module: module.into(), fault }
    };
    let placed = in_weights.iter().zip(&matrices);
    let mut controls: Vec<_> =
        placed.map(|(&(name, fault), (spec, module, _))| control(name, &spec.name, module, fault)).collect();
    let unplaced = in_weights[controls.len()..].iter().map(|(name, _)| *name).collect();

    let (coefficients, gelu) = (format!("{ALTUP}.prediction_coefs"), format!("{MLP}.act_fn"));
    controls.extend([
        control(
            "a truncating round in a product",
            "layer0_down_proj",
            &format!("{MLP}.down_proj"),
            Fault::Truncated("out"),
        ),
        control(
            "a transposed AltUp coefficient matrix",
            "layer0_prediction_coefs",
            &coefficients,
            Fault::Transposed,
        ),
        // CUDA keeps this rounding, of `1 + tanh`.
        control("one dropped rounding in gelu_topk", GELU_TOPK, &gelu, Fault::Unrounded("gain")),
        control("the transposed matrix, in the whole layer", WHOLE_LAYER, &coefficients, Fault::Transposed),
    ]);
    (controls, unplaced)
}

/// Wide codes are finer than bf16, so a step in one may leave its weight as it was. That is no fault.
fn first_visible_code(affine: &Affine) -> usize {
    let moves = affine.dequantize_with(|code, scale, bias| {
        let weight = |form, code: f32| plus_product(form, bias.into(), code.into(), scale.into());
        f32::from(MultiplyAdd::ALL.iter().all(|&form| weight(form, code) != weight(form, code + 1.0)))
    });
    moves.iter().position(|&moved| moved == 1.0).unwrap_or(0)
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
        match (self.fault, point) {
            (Fault::SwappedCodes, "codes") => {
                let pairs = value.reshape(&[count / 2, 2]);
                Tensor::concat(&[pairs.slice(1, 1..2), pairs.slice(1, 0..1)], 1).reshape(shape)
            }
            (Fault::DoubledGroups, "scales" | "biases") => {
                value.reshape(&[count, 1]).take_rows(&(scope.graph().iota(count) >> 1.0)).reshape(shape)
            }
            (Fault::OffByOne(index), "codes") => (&value + 1.0)
                .keep_where(&scope.graph().iota(count).reshape(shape).equals(index as f64), &value),
            (Fault::Truncated(at), _) if at == point => {
                value.with_rounding(|wide| (wide.bitcast(Elem::I32) & f64::from(-1 << 16)).bitcast(Elem::F32))
            }
            (Fault::Unrounded(at), _) if at == point => value.with_rounding(Tensor::clone),
            (Fault::Transposed, "out") => {
                let side = value.size(-1).isqrt();
                value.reshape(&[count / (side * side), side, side]).transpose(&[0, 2, 1]).reshape(shape)
            }
            _ => value,
        }
    }
}
