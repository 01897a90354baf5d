//! What contracts are made from: the reference's values, and the checkpoint's weights.

use checkpoint::{Checkpoint, Tensor};
use protocol::Tensors;

use super::survey::Survey;
use crate::contracts::Arithmetic;
use crate::stage_judge::{Flaw, Side, first_not_finite, recorded};

/// Why a stage has no contract.
pub(super) type Found<T> = Result<T, String>;

pub(super) struct Given<'a> {
    pub reference: &'a Tensors,
    pub arithmetic: Arithmetic,
    /// Whether quantized products are those of MLX's CUDA kernels.
    pub has_cuda_kernels: bool,
    pub checkpoint: &'a Checkpoint,
    pub survey: &'a Survey,
}

impl Given<'_> {
    /// One of the reference's values. If the port has a tap of that name, it has the tap's size.
    pub fn result(&self, name: &str) -> Result<&[f32], Flaw> {
        let values = recorded(Side::Reference, self.reference, name)?.values();
        match self.survey.shapes.get(name) {
            Some(shape) if shape.iter().product::<usize>() != values.len() => Err(Flaw::Unusable(format!(
                "the reference's `{name}` has {} values, and Plumbline's graph expects the shape {shape:?}",
                values.len()
            ))),
            _ => Ok(values),
        }
    }

    /// The same as an operand, which must be finite: a contract made from any other would mean nothing.
    pub fn value(&self, name: &str) -> Found<&[f32]> {
        let values = self.result(name).map_err(|flaw| flaw.to_string())?;
        match first_not_finite(values) {
            Some(index) => Err(format!("value {index} of the reference's `{name}` is not finite")),
            None => Ok(values),
        }
    }

    pub fn scalar(&self, name: &str) -> Found<f64> {
        match self.value(name)? {
            &[only] => Ok(only.into()),
            values => Err(format!("the reference's `{name}` has {} values, and not one", values.len())),
        }
    }

    /// The last sizes of a tap's shape.
    pub fn sizes<const N: usize>(&self, tap: &str) -> Found<[usize; N]> {
        let sizes = self.survey.shapes.get(tap).and_then(|shape| shape.last_chunk().copied());
        sizes.ok_or_else(|| format!("Plumbline's graph has no value `{tap}` of {N} axes"))
    }

    /// The weight of the module at this path.
    pub fn weight(&self, module: &str) -> Found<Tensor<'_>> {
        let stored = self.survey.weights.get(&format!("{module}.weight"));
        self.checkpoint
            .tensor(stored.ok_or_else(|| format!("`{module}` has no weight"))?)
            .map_err(|error| error.to_string())
    }
}
