//! The candidate's graphs: one trace of the family, cut in several ways by hooks.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use models::hlo::{Carrier, MultiplyAdd, Tensor};
use models::{Emitted, Hook, Options, Scope, Sizes, Source};

use super::controls::Control;
use super::stages::{Candidate, Spec};
use super::{LAYER, MLP, ROWS};
use crate::{Port, Result};

/// One run of the candidate. Each is a graph of its own, so that one's taps cannot change how another fuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// Every operator, each fed the reference's values.
    Operators,
    /// The projections again on one row, for which both engines have other kernels.
    OneRow,
    /// `gelu_topk`, with no tap inside it.
    GeluTopk,
    /// Layer 0, with no tap inside it.
    Layer,
    /// Some operators and the whole of `gelu_topk`, each with a planted fault.
    FaultyOperators,
    /// Layer 0 whole, with a planted fault.
    FaultyLayer,
}

/// The graph of one pass.
#[derive(Clone)]
pub struct PassGraph {
    /// Which pass.
    pub pass: Pass,
    /// Its sizes.
    pub sizes: Sizes,
    /// Its text and signature.
    pub emitted: Emitted,
}

impl Pass {
    pub(super) const ALL: [Self; 6] = [
        Self::Operators,
        Self::OneRow,
        Self::GeluTopk,
        Self::Layer,
        Self::FaultyOperators,
        Self::FaultyLayer,
    ];

    /// Those without a planted fault, which any engine can run.
    pub const HONEST: [Self; 4] = [Self::Operators, Self::OneRow, Self::GeluTopk, Self::Layer];

    /// What it runs, for a progress line.
    pub fn label(self) -> &'static str {
        match self {
            Self::Operators => "each operator",
            Self::OneRow => "the projections on one row",
            Self::GeluTopk => "gelu_topk whole",
            Self::Layer => "layer 0 whole",
            Self::FaultyOperators => "operators with planted faults",
            Self::FaultyLayer => "layer 0 with a planted fault",
        }
    }

    pub(super) fn rows(self) -> usize {
        if self == Self::OneRow { 1 } else { ROWS }
    }

    /// Whether it goes on from the reference's value at this stage's tap.
    fn is_fed(self, tap: &str) -> bool {
        match self {
            Self::Operators | Self::OneRow => true,
            Self::GeluTopk | Self::FaultyOperators => !tap
                .strip_prefix(MLP)
                .is_some_and(|rest| rest.starts_with(':') || rest.starts_with(".act_fn:")),
            Self::Layer | Self::FaultyLayer => {
                tap == format!("{LAYER}:in") || tap == "model:per_layer_inputs"
            }
        }
    }

    /// The taps that it records, and those at which it goes on from the reference's value.
    pub(super) fn cut(self, specs: &[Spec], controls: &[&Control]) -> Cut {
        let taps = specs.iter().filter_map(|spec| match &spec.candidate {
            Candidate::Tap(pass, tap) => Some((spec, *pass, tap.clone())),
            Candidate::Reference(_) => None,
        });
        let is_wanted = |spec: &Spec| controls.iter().any(|control| control.stage == spec.name);
        Cut {
            recorded: taps
                .clone()
                .filter(|(spec, pass, _)| *pass == self || is_wanted(spec))
                .map(|(.., tap)| tap)
                .collect(),
            fed: taps.map(|(.., tap)| tap).filter(|tap| self.is_fed(tap)).collect(),
        }
    }

    pub(super) fn emit(
        self,
        port: &Port,
        form: MultiplyAdd,
        specs: &[Spec],
        controls: &[Control],
    ) -> Result<PassGraph> {
        let controls: Vec<_> = controls.iter().filter(|control| control.pass == self).collect();
        let cut = self.cut(specs, &controls);
        let faults = controls.iter().map(|&control| Arc::new(control.clone()) as Arc<dyn Hook>);
        let options = options(self.rows(), form, faults.chain([Arc::new(cut) as Arc<dyn Hook>]).collect());
        let mut emitted = port.emit(&options)?;
        controls.iter().for_each(|control| control.rewire(&mut emitted.signature));
        Ok(PassGraph { pass: self, sizes: options.sizes, emitted })
    }
}

fn options(seq: usize, multiply_add: MultiplyAdd, hooks: Vec<Arc<dyn Hook>>) -> Options {
    let plain = Options::new(Sizes { batch: 1, seq, context: ROWS });
    Options { carrier: Carrier::Bf16, multiply_add, weight_taps: true, taps_only: true, hooks, ..plain }
}

/// Records some taps, and replaces some by the reference's values.
pub(super) struct Cut {
    pub recorded: BTreeSet<String>,
    pub fed: BTreeSet<String>,
}

impl Hook for Cut {
    fn visit(&self, scope: &Scope, name: &str, value: Tensor) -> Tensor {
        if self.recorded.contains(name) {
            scope.record(name, &value);
        }
        if self.fed.contains(name) { scope.forced(name, &value) } else { value }
    }
}

/// What a trace holds, up to the end of layer 0.
pub(super) struct Survey {
    /// The shape of each tap, the later ones included.
    pub shapes: BTreeMap<String, Vec<usize>>,
    /// The checkpoint's name for each weight that is needed.
    pub weights: BTreeMap<String, String>,
}

impl Survey {
    pub fn of(port: &Port) -> Result<Self> {
        #[derive(Default)]
        struct Shapes(Mutex<BTreeMap<String, Vec<usize>>>);

        impl Hook for Shapes {
            fn visit(&self, _: &Scope, name: &str, value: Tensor) -> Tensor {
                self.0
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(name.into(), value.shape().into());
                value
            }
        }

        let shapes = Arc::new(Shapes::default());
        let end = Arc::new(Cut { recorded: [format!("{LAYER}:out")].into(), fed: BTreeSet::new() });
        let emitted = port.emit(&options(ROWS, MultiplyAdd::default(), vec![shapes.clone(), end]))?;
        let weights = emitted.signature.arguments.into_iter().filter_map(|argument| match argument.source {
            Source::Weight(mut stored) => Some((argument.name, stored.pop()?)),
            _ => None,
        });
        let shapes = shapes.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Ok(Self { shapes, weights: weights.collect() })
    }

    /// Whether the module at this path has a quantized weight.
    pub fn is_quantized(&self, module: &str) -> bool {
        self.shapes.contains_key(&format!("{module}:dequantized"))
    }
}
