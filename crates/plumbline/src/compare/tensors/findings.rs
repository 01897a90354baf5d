//! Puts what is wrong with a conversion's tensors in the model's order, and sums up what repeats.

use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;

use super::measured::{Flaw, Kind, Measured, Misfit, MisfitKind, Output, Tensor};

/// Two factors or offsets that are within this share of each other are one fault.
const SAME_NUMBER: f64 = 0.05;

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub(crate) enum Finding<'m> {
    Outlier(&'m Tensor, Flaw),
    Misfit(&'m Misfit),
    /// A calibrated layer in which no one tensor is to blame.
    Output(&'m Output),
}

/// The earliest of some findings that are the same but for their layer or expert.
#[derive(Clone, Debug)]
pub(crate) struct Repeated<'m> {
    pub first: Finding<'m>,
    pub count: usize,
    pub layers: BTreeSet<usize>,
}

/// Every finding, the earliest in the model first.
pub(crate) fn of(measured: &Measured) -> Vec<Finding<'_>> {
    let mut findings = outliers(&measured.tensors);
    findings.extend(measured.misfits.iter().map(Finding::Misfit));
    let mut blamed: BTreeSet<_> = findings.iter().map(Finding::layer).collect();
    for output in measured.outputs.iter().filter(|output| !output.passes()) {
        if blamed.insert(output.layer) {
            findings.push(Finding::Output(output));
        }
    }
    let embeddings: Vec<_> = measured.tensors.iter().take_while(|tensor| tensor.layer.is_none()).collect();
    findings.sort_by_key(|finding| {
        let depth = match finding.layer() {
            Some(layer) => layer.saturating_add(1),
            None if embeddings.iter().any(|tensor| tensor.name == finding.name()) => 0,
            None => usize::MAX,
        };
        (depth, finding.may_follow_from_another())
    });
    findings
}

/// Two tensors that hold each other's values are one finding.
fn outliers(tensors: &[Tensor]) -> Vec<Finding<'_>> {
    let failing: Vec<_> = tensors.iter().filter(|tensor| !tensor.passes()).collect();
    let mut origins = HashMap::new();
    for tensor in &failing {
        if let Some(Flaw { kind: Kind::Copy { of }, .. }) = &tensor.flaw {
            origins.insert(&tensor.name, of);
        }
    }
    let mut findings = Vec::new();
    let mut partners = BTreeSet::new();
    for tensor in failing {
        if partners.contains(&tensor.name) {
            continue;
        }
        let mut flaw = tensor.flaw.clone().unwrap_or(Flaw { kind: Kind::TooFar, rows: None, columns: None });
        let partner = origins.get(&tensor.name).filter(|origin| origins.get(*origin) == Some(&&tensor.name));
        if let Some(&partner) = partner {
            partners.insert(partner);
            flaw.kind = Kind::Swapped { with: partner.clone() };
        }
        findings.push(Finding::Outlier(tensor, flaw));
    }
    findings
}

pub(crate) fn summed_up<'m>(findings: &[Finding<'m>]) -> Vec<Repeated<'m>> {
    let mut groups: Vec<(String, Repeated)> = Vec::new();
    for finding in findings {
        let role = role(finding.name());
        match groups.iter_mut().find(|(other, group)| *other == role && finding.repeats(&group.first)) {
            Some((_, group)) => {
                group.count += 1;
                group.layers.extend(finding.layer());
            }
            None => {
                let layers = finding.layer().into_iter().collect();
                groups.push((role, Repeated { first: finding.clone(), count: 1, layers }));
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// A name without the numbers of its layer and its expert.
fn role(name: &str) -> String {
    let parts: Vec<_> = name.split('.').filter(|part| part.parse::<usize>().is_err()).collect();
    parts.join(".")
}

impl Finding<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Outlier(tensor, _) => &tensor.name,
            Self::Misfit(misfit) => &misfit.name,
            Self::Output(output) => &output.name,
        }
    }

    pub fn layer(&self) -> Option<usize> {
        match self {
            Self::Outlier(tensor, _) => tensor.layer,
            Self::Misfit(misfit) => misfit.layer,
            Self::Output(output) => output.layer,
        }
    }

    /// Its id in `docs/causes.md`.
    pub fn id(&self) -> &'static str {
        let name = self.name();
        match self {
            Self::Outlier(_, flaw) => match &flaw.kind {
                Kind::Pairing { .. } => "rope.pairing",
                Kind::Offset { .. } if is_norm(name) => "norm.offset",
                Kind::Swapped { with } if is_norm(name) && is_norm(with) => "norm.swapped",
                Kind::Copy { of } if name.starts_with("lm_head") && is_embedding(of) => "head.tied",
                _ => "weights.values",
            },
            Self::Misfit(Misfit { kind: MisfitKind::Missing, .. }) if is_attention_bias(name) => {
                "attention.bias"
            }
            _ => "weights.values",
        }
    }

    /// In a calibrated layer, a tensor that is wrong leaves the scales of its neighbours unexplained.
    fn may_follow_from_another(&self) -> bool {
        match self {
            Self::Outlier(tensor, flaw) => {
                tensor.calibrated && matches!(flaw.kind, Kind::Rescaled | Kind::TooFar)
            }
            _ => false,
        }
    }

    fn repeats(&self, other: &Finding) -> bool {
        match (self, other) {
            // One that the oracle has not looked into came after many that it has.
            (Self::Outlier(Tensor { flaw: None, .. }, _), Finding::Outlier(..)) => true,
            (Self::Outlier(_, flaw), Finding::Outlier(_, earlier)) => is_same_kind(&flaw.kind, &earlier.kind),
            (Self::Misfit(misfit), Finding::Misfit(earlier)) => misfit.kind == earlier.kind,
            (Self::Output(_), Finding::Output(_)) => true,
            _ => false,
        }
    }
}

fn is_same_kind(kind: &Kind, other: &Kind) -> bool {
    match (kind, other) {
        (Kind::Scale { factor: one }, Kind::Scale { factor: another })
        | (Kind::Offset { offset: one }, Kind::Offset { offset: another }) => {
            (one - another).abs() <= SAME_NUMBER * another.abs()
        }
        (Kind::Copy { of: one }, Kind::Copy { of: another })
        | (Kind::Swapped { with: one }, Kind::Swapped { with: another }) => role(one) == role(another),
        (Kind::Pairing { .. }, _) => kind == other,
        _ => discriminant(kind) == discriminant(other),
    }
}

fn is_norm(name: &str) -> bool {
    name.ends_with(".weight") && (name.contains("norm") || name.contains(".ln_"))
}

fn is_embedding(name: &str) -> bool {
    name.contains("embed") || name.contains("wte")
}

fn is_attention_bias(name: &str) -> bool {
    ["q_proj.bias", "k_proj.bias", "v_proj.bias"].iter().any(|end| name.ends_with(end))
}
