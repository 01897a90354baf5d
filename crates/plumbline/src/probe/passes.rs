//! The candidate's graphs: one trace of the family, cut in several ways by hooks.

use std::collections::BTreeSet;
use std::sync::Arc;

use models::hlo::{Carrier, MultiplyAdd, Tensor};
use models::{Emitted, Hook, Options, Scope, Sizes};

use super::ROWS;
use super::controls::Control;
use super::stages::{Candidate, Spec};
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
    /// Each layer, with no tap inside it.
    Layer,
    /// Some operators and the whole of `gelu_topk`, each with a planted fault.
    FaultyOperators,
    /// One layer whole, with a planted fault.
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
            Self::Layer => "each layer whole",
            Self::FaultyOperators => "operators with planted faults",
            Self::FaultyLayer => "a layer with a planted fault",
        }
    }

    pub(super) fn rows(self) -> usize {
        if self == Self::OneRow { 1 } else { ROWS }
    }

    /// Whether it goes on from the reference's value at this stage's tap.
    fn is_fed(self, tap: &str) -> bool {
        match self {
            Self::Operators | Self::OneRow => true,
            Self::GeluTopk | Self::FaultyOperators => !tap.contains(".mlp:") && !tap.contains(".mlp.act_fn:"),
            Self::Layer | Self::FaultyLayer => enters_a_layer(tap),
        }
    }

    /// Whether one of these stages or controls is in it.
    pub(super) fn holds_any<'s>(
        self,
        specs: impl IntoIterator<Item = &'s Spec>,
        controls: &[Control],
    ) -> bool {
        specs.into_iter().any(|spec| spec.tap_in(self).is_some())
            || controls.iter().any(|control| control.pass == self)
    }

    /// The taps that it records, and those at which it goes on from the reference's value.
    pub(super) fn cut(self, specs: &[Spec], controls: &[&Control]) -> Cut {
        let mut cut = Cut { recorded: BTreeSet::new(), fed: BTreeSet::new() };
        for spec in specs {
            let Candidate::Tap(pass, tap) = &spec.candidate else { continue };
            if *pass == self || controls.iter().any(|control| control.stage == spec.name) {
                cut.recorded.insert(tap.clone());
            }
            cut.fed.extend(spec.inputs.iter().chain([tap]).filter(|tap| self.is_fed(tap)).cloned());
        }
        cut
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

/// Whether a tap is something that a layer takes from outside itself.
fn enters_a_layer(tap: &str) -> bool {
    let Some((module, point)) = tap.split_once(':') else { return false };
    let is_layer = module.strip_prefix("model.layers.").is_some_and(|rest| !rest.contains('.'));
    (is_layer && point == "in") || ["per_layer_inputs", "shared_keys", "shared_values"].contains(&point)
}

pub(super) fn options(seq: usize, multiply_add: MultiplyAdd, hooks: Vec<Arc<dyn Hook>>) -> Options {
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
