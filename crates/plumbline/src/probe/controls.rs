//! The negative controls: faults planted in the candidate's graphs, each of which one stage must reject.

use checkpoint::{Affine, Checkpoint, Values};

use super::faults::Fault;
use super::layer::Layer;
use super::passes::Pass;
use super::rules::Rule;
use super::stages::{GELU_TOPK, Spec, WHOLE_LAYER};
use super::survey::Survey;
use crate::contracts::{MultiplyAdd, plus_product};

/// One planted fault.
#[derive(Clone)]
pub(super) struct Control {
    pub name: &'static str,
    /// The stage that must reject it.
    pub stage: String,
    pub pass: Pass,
    pub module: String,
    pub fault: Fault,
}

#[derive(Default)]
pub(super) struct Controls {
    pub planted: Vec<Control>,
    /// A line on each that this checkpoint has no place for.
    pub unplaced: Vec<String>,
}

impl Controls {
    /// A fault that needs a kind of layer is planted in the first of those that is probed, and any other in the first of all.
    pub fn of(specs: &[Spec], survey: &Survey, checkpoint: &Checkpoint) -> Self {
        let first = survey.probed[0];
        let whole = first.stage(WHOLE_LAYER);
        let mut controls = Self::default();
        controls.in_weights(specs.iter().take_while(|spec| spec.name != whole), survey, checkpoint);
        controls.plant(
            "a truncating round in a product",
            first.stage("down_proj"),
            first.mlp(".down_proj"),
            Fault::Truncated("out"),
        );
        controls.plant(
            "a transposed AltUp coefficient matrix",
            first.stage("prediction_coefs"),
            first.altup(".prediction_coefs"),
            Fault::Transposed,
        );
        controls.in_activations(survey);
        controls.in_full_attention(survey);
        controls.in_shared_kv(survey);
        controls.planted.push(Control {
            name: "the transposed matrix, in the whole layer",
            stage: whole,
            pass: Pass::FaultyLayer,
            module: first.altup(".prediction_coefs"),
            fault: Fault::Transposed,
        });
        controls
    }

    /// Each fault has a matrix to itself, so that all fit in one graph. Small ones are quickest.
    fn in_weights<'s>(
        &mut self,
        specs: impl Iterator<Item = &'s Spec>,
        survey: &Survey,
        checkpoint: &Checkpoint,
    ) {
        let quantized = specs.filter_map(|spec| {
            let Rule::Carrier { module, is_embedding: false } = &spec.rule else { return None };
            let tensor = checkpoint.tensor(survey.weights.get(&format!("{module}.weight"))?).ok()?;
            let Values::Affine(affine) = tensor.values else { return None };
            Some((spec, module, affine))
        });
        let mut matrices: Vec<_> = quantized.collect();
        matrices.sort_by_key(|(.., affine)| affine.codes.len());
        let visible = matrices.get(3).map_or(0, |(.., affine)| first_visible_code(affine));
        let faults = [
            ("swapped nibbles", Fault::SwappedCodes),
            ("wrong group size", Fault::DoubledGroups),
            ("scale and bias swapped", Fault::SwappedScalesAndBiases),
            ("one code off by one", Fault::OffByOne(visible)),
            ("a truncating round in a weight", Fault::Truncated("dequantized")),
        ];
        let mut matrices = matrices.into_iter();
        for (name, fault) in faults {
            match matrices.next() {
                Some((spec, module, _)) => self.plant(name, spec.name.clone(), module.clone(), fault),
                None => self.leave_out(name, "no quantized matrix is left for it"),
            }
        }
    }

    fn in_activations(&mut self, survey: &Survey) {
        if let Some(layer) = survey.probed.iter().find(|layer| layer.kind.is_sparse) {
            // CUDA keeps this rounding, of `1 + tanh`.
            let fault = Fault::Unrounded("gain");
            self.plant(
                "one dropped rounding in gelu_topk",
                layer.stage(GELU_TOPK),
                layer.mlp(".act_fn"),
                fault,
            );
        }
        if let Some(layer) = survey.probed.iter().find(|layer| !layer.kind.is_sparse) {
            let stage = layer.stage("dense_activation");
            self.plant("sparsity in a dense MLP", stage, layer.mlp(".act_fn"), Fault::Sparsified);
        }
    }

    fn in_full_attention(&mut self, survey: &Survey) {
        let name = "the local RoPE base in full attention";
        let full: Vec<&Layer> = survey.probed.iter().filter(|layer| layer.kind.is_full).collect();
        if full.is_empty() {
            return;
        }
        let sliding = survey.layers.iter().find(|layer| !layer.kind.is_full && survey.has_two_ropes);
        let after_it = sliding.and_then(|sliding| full.iter().find(|layer| layer.index > sliding.index));
        let (Some(sliding), Some(layer)) = (sliding, after_it) else {
            return self.leave_out(name, "no sliding layer with another base comes before a full one");
        };
        let fault = Fault::TakenFrom { point: "turns", tap: sliding.attention(".q_rope:turns") };
        self.plant(name, layer.stage("q_rope"), layer.attention(".q_rope"), fault);
    }

    /// The right donor has the layer's own type of attention, so one of the other type is always wrong.
    fn in_shared_kv(&mut self, survey: &Survey) {
        let name = "keys shared from the wrong layer";
        let Some(layer) = survey.probed.iter().find(|layer| layer.kind.shares_kv) else { return };
        let Some(wrong) = survey.owners_of_kv().rfind(|owner| owner.kind.is_full != layer.kind.is_full)
        else {
            return self.leave_out(name, "all layers have one type of attention");
        };
        let fault = Fault::TakenFrom { point: "shared_keys", tap: wrong.keys() };
        self.plant(name, layer.stage("shared_keys"), layer.attention(""), fault);
    }

    fn plant(&mut self, name: &'static str, stage: String, module: String, fault: Fault) {
        self.planted.push(Control { name, stage, pass: Pass::FaultyOperators, module, fault });
    }

    fn leave_out(&mut self, name: &str, why: &str) {
        self.unplaced.push(format!("the control \"{name}\": {why}"));
    }
}

/// Wide codes are finer than bf16, so a step in one may leave its weight as it was. That is no fault.
fn first_visible_code(affine: &Affine) -> usize {
    let moves = affine.dequantize_with(|code, scale, bias| {
        let weight = |form, code: f32| plus_product(form, bias.into(), code.into(), scale.into());
        f32::from(MultiplyAdd::ALL.iter().all(|&form| weight(form, code) != weight(form, code + 1.0)))
    });
    moves.iter().position(|&moved| moved == 1.0).unwrap_or(0)
}
