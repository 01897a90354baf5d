//! From a graph's signature to the runner's description of it.

use std::path::PathBuf;

use models::hlo::Elem;
use models::{Signature, Sizes};
use protocol::{Argument, Dtype, Matrix, Module, Returned, Source, Tensors};

/// Describes a compiled graph, and adds its host-made tables to `inputs`.
pub(crate) fn module(file: PathBuf, sizes: Sizes, signature: &Signature, inputs: &mut Tensors) -> Module {
    let argument = |models::Argument { name, ty, source }: &models::Argument| {
        let source = match source {
            models::Source::Tokens => Source::Tokens,
            models::Source::Start => Source::Start,
            models::Source::Extent => Source::Extent,
            models::Source::Weight(tensors) => Source::Weight(tensors.clone()),
            models::Source::Scales(tensors) => Source::Scales(tensors.clone()),
            models::Source::Biases(tensors) => Source::Biases(tensors.clone()),
            models::Source::State => Source::State,
            models::Source::Tap(tap) => Source::Stage(tap.clone()),
            models::Source::Table(values) => {
                inputs.insert(name.clone(), Matrix::new(values.len(), values.to_vec()));
                Source::Input
            }
        };
        Argument { name: name.clone(), dtype: dtype(ty.elem), shape: ty.shape.clone(), source }
    };
    let result = |result: &models::Returned| match result {
        models::Returned::Logits => Returned::Logits,
        models::Returned::State(name) => Returned::State(name.clone()),
        models::Returned::Tap(name, _) => Returned::Stage(name.clone()),
    };
    let Sizes { batch, seq, context } = sizes;
    let (arguments, results) =
        (signature.arguments.iter().map(argument).collect(), signature.results.iter().map(result).collect());
    Module { file, batch, seq, context, arguments, results }
}

pub(crate) fn dtype(elem: Elem) -> Dtype {
    match elem {
        Elem::F32 => Dtype::F32,
        Elem::Bf16 => Dtype::Bf16,
        Elem::F16 => Dtype::F16,
        Elem::I32 => Dtype::I32,
        Elem::Bool => unreachable!("no argument is boolean"),
    }
}
