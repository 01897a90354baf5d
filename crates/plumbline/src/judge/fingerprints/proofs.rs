//! The faults that a cell of `conform` must be shown to rule out.

use super::{Fault, Form};
use crate::plan::Proof;

impl Proof {
    /// The faults that it stands for, among a model's forms.
    pub(super) fn faults(&self, forms: &[Form]) -> Vec<Fault> {
        let of_form = |form: &Form| match self.times {
            Some(times) => Some(form.with(times * form.expected.unwrap_or(1.0))),
            None => form.trials().into_iter().next(),
        };
        forms.iter().filter(|form| self.names(form)).filter_map(of_form).collect()
    }

    pub(super) fn names(&self, form: &Form) -> bool {
        match self.forms.strip_suffix('*') {
            Some(start) => form.name.starts_with(start),
            None => form.name == self.forms,
        }
    }
}

/// Those of several proofs.
pub(super) fn faults(proofs: &[Proof], forms: &[Form]) -> Vec<Fault> {
    proofs.iter().flat_map(|proof| proof.faults(forms)).collect()
}
