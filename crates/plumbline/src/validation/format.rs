//! The numerics of a validation whose checkpoint has a format that rounds activations.

use checkpoint::{Checkpoint, RoundedInputs};

use super::{Engine, Validation};
use crate::{Numerics, Report};

impl Validation {
    /// The same, with the numerics of the checkpoint's format unless the user has chosen any. `report` is
    /// told which they are, or that the engine does not round as the format asks.
    #[doc(hidden)]
    pub fn following_format(&self, checkpoint: &Checkpoint, report: &mut Report) -> Self {
        let mut settled = self.clone();
        let Some(inputs) = checkpoint.rounded_inputs() else { return settled };
        let flag = Numerics::from(inputs).flag();
        let engine = &self.candidate.engine;
        let is_chosen = self.numerics.is_some() || self.precision.is_some();

        if inputs != RoundedInputs::Ggml && matches!(engine, Engine::Iree | Engine::Mlx) {
            report.not_exercised.push(format!(
                "{flag} matmul inputs, which the checkpoint's format asks for: this engine uses only its weights"
            ));
        } else if !is_chosen && (inputs != RoundedInputs::Ggml || engine.is_server()) {
            // A GGUF file asks for no rounding. Servers run it on ggml's kernels, but a program may not.
            settled.numerics = Some(inputs.into());
            settled.follows_format = true;
            report.precision = settled.engine_numerics().precision();
            let note = format!(
                "{flag}, from the checkpoint's format; pass --numerics if the engine rounds otherwise"
            );
            report.notes.insert("numerics".into(), note);
        }
        settled
    }
}
