//! Judges each tensor of a conversion against its format's rounding, and each calibrated layer by its output.

pub(crate) mod findings;
pub(crate) mod measured;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use self::findings::{Finding, Repeated};
pub use self::measured::Measured;
use self::measured::{Kind, Output, Tensor};
use super::{Part, TENSORS};
use crate::locate::StageError;
use crate::outcome::{Cause, Check};
use crate::render::comparison::{flaws, tensors as words};
use crate::report::{Gate, Status};

/// The verdict on the tensors.
pub fn part(measured: &Measured) -> Part {
    let findings = findings::of(measured);
    let groups = findings::summed_up(&findings);
    let checks = checks(measured);
    let statuses: Vec<_> = checks.iter().map(|check| check.status).collect();
    let status = [Status::Fail, Status::Error].into_iter().find(|status| statuses.contains(status));
    let status = status.unwrap_or(Status::Pass);
    let gate = Gate {
        name: TENSORS,
        status,
        comparisons: measured.tensors.len(),
        summary: words::summary(measured, status),
        details: words::details(measured, &groups),
    };
    Part {
        gate,
        checks,
        causes: groups.iter().map(cause).collect(),
        first_divergence: findings.first().map(stage_of),
        diagnosis: findings.first().map(|finding| words::diagnosis(finding, measured)).unwrap_or_default(),
        stage_errors: worst_of_each_layer(measured, &findings),
        not_exercised: words::left_out(measured),
        scope: None,
    }
}

fn checks(measured: &Measured) -> Vec<Check> {
    let Measured { tensors, misfits, outputs, .. } = measured;
    let status = |passes| if passes { Status::Pass } else { Status::Fail };
    let shapes = Check {
        id: "tensors.shapes".into(),
        status: status(misfits.is_empty()),
        comparisons: tensors.len() + misfits.len(),
        summary: words::shapes(measured),
    };
    let values = Check {
        id: "tensors.values".into(),
        status: if tensors.is_empty() { Status::Error } else { status(tensors.iter().all(Tensor::passes)) },
        comparisons: tensors.len(),
        summary: words::values(measured),
    };
    let mut checks = vec![shapes, values];
    if !measured.calibrated_layers().is_empty() {
        let status = match outputs.iter().all(Output::passes) {
            true if !measured.unchecked_layers().is_empty() => Status::Error,
            passes => status(passes),
        };
        let summary = words::outputs(measured);
        checks.push(Check { id: "tensors.outputs".into(), status, comparisons: outputs.len(), summary });
    }
    checks
}

impl Measured {
    /// The layers that were allowed what a calibrated method does. `None` stands for the tensors outside them.
    pub(crate) fn calibrated_layers(&self) -> BTreeSet<Option<usize>> {
        self.tensors.iter().filter(|tensor| tensor.calibrated).map(|tensor| tensor.layer).collect()
    }

    /// Those of them whose output was not measured. Calibration is no excuse without that.
    pub(crate) fn unchecked_layers(&self) -> BTreeSet<Option<usize>> {
        let checked = self.outputs.iter().map(|output| output.layer).collect();
        &self.calibrated_layers() - &checked
    }
}

fn cause(group: &Repeated) -> Cause {
    let (expected, estimate) = match &group.first {
        Finding::Outlier(_, flaw) => match flaw.kind {
            Kind::Scale { factor } => (Some(1.0), Some(factor)),
            Kind::Offset { offset } => (Some(0.0), Some(offset)),
            _ => (None, None),
        },
        _ => (None, None),
    };
    let is_one_tensor = group.count == 1 && !matches!(group.first, Finding::Output(_));
    Cause {
        id: group.first.id().into(),
        layer: group.first.layer().filter(|_| group.layers.len() == 1),
        head: None,
        tensor: is_one_tensor.then(|| group.first.name().into()),
        only_in_decoding: false,
        expected,
        estimate,
        explained: None,
        says: flaws::says(group),
        look_at: flaws::look_at(&group.first).into(),
    }
}

/// Each layer's first finding, or else the tensor or output that is nearest to its bound.
fn worst_of_each_layer(measured: &Measured, findings: &[Finding]) -> Vec<StageError> {
    let mut worst: BTreeMap<Option<usize>, StageError> = BTreeMap::new();
    let tensors = measured.tensors.iter().map(stage_of_tensor);
    for stage in tensors.chain(measured.outputs.iter().map(stage_of_output)) {
        let kept = worst.entry(stage.layer).or_insert_with(|| stage.clone());
        if stage.error * kept.bound > kept.error * stage.bound || kept.error == 0.0 {
            *kept = stage;
        }
    }
    for finding in findings.iter().rev() {
        worst.insert(finding.layer(), stage_of(finding));
    }
    worst.into_values().collect()
}

fn stage_of(finding: &Finding) -> StageError {
    match finding {
        Finding::Outlier(tensor, _) => stage_of_tensor(tensor),
        Finding::Misfit(misfit) => stage(&misfit.name, misfit.layer, f64::INFINITY, 0.0),
        Finding::Output(output) => stage_of_output(output),
    }
}

/// The bound is the error at which the tensor's worst test would just pass, were all its errors scaled alike.
fn stage_of_tensor(tensor: &Tensor) -> StageError {
    let bound = Some(tensor.error / tensor.used()).filter(|bound| bound.is_finite()).unwrap_or(0.0);
    let mut stage = stage(&tensor.name, tensor.layer, tensor.error, bound);
    if let Some(sample) = tensor.sample {
        (stage.position, stage.channel) = (sample.row, sample.column);
        (stage.expected, stage.actual) = (sample.expected, sample.actual);
    }
    stage
}

fn stage_of_output(output: &Output) -> StageError {
    let bound = Some(output.margin * output.explained).filter(|bound| bound.is_finite()).unwrap_or(0.0);
    stage(&output.name, output.layer, output.error, bound)
}

fn stage(name: &str, layer: Option<usize>, error: f64, bound: f64) -> StageError {
    StageError {
        stage: name.into(),
        layer,
        tap: name.into(),
        after: None,
        error: error as f32,
        bound: bound as f32,
        position: 0,
        channel: 0,
        expected: f32::NAN,
        actual: f32::NAN,
    }
}
