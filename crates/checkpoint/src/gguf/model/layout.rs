//! Undoes what llama.cpp's converter does to a weight's layout.

use std::sync::{Mutex, PoisonError};

use super::sources::Source;
use crate::gguf::{GgufFiles, RawTensor};
use crate::{Tensor, Values, Weight};

/// How a stored tensor differs from transformers' weight.
#[derive(Clone, Copy, Debug)]
pub(super) enum Layout {
    AsStored,
    /// In each head, the two channels that RoPE turns together are neighbours, and not half a head apart.
    Paired,
    /// A norm that multiplies by one plus its weight is stored with the one added.
    PlusOne,
    /// transformers has the matrices as `[in, out]`.
    Transposed,
    /// A matrix of one row may be stored as a vector.
    OneRow,
    /// transformers has a weight for each row.
    RowPerHead,
    /// transformers has each expert's gate rows and then its up rows in one weight.
    GateThenUp,
    /// It has them as `[in, out]`, with gate and up alternating along `out`.
    Interleaved,
}

pub(super) fn weight<'a>(files: &'a GgufFiles, source: &'a Source) -> Weight<'a> {
    let format = format_of(source.first_tensor());
    let mut shape = source.first_tensor().shape.clone();
    match source {
        Source::AsStored(tensor) => as_stored(files, tensor, shape),
        Source::OneRow(tensor) => as_stored(files, tensor, vec![1, shape[0]]),
        Source::Row(tensor, row) => {
            Weight::encoded(vec![shape[1]], format, move |_, out| files.read_row(tensor, *row, out))
        }
        Source::PlusOne(tensor) => Weight::encoded(shape, format, move |row, out| {
            files.read_row(tensor, row, out);
            out.iter_mut().for_each(|value| *value -= 1.0);
        }),
        Source::Paired(bias, head_dim) if shape.len() == 1 => {
            Weight::encoded(shape, format, move |_, out| {
                let stored = matrix(files, bias, 0, 1);
                for (index, value) in out.iter_mut().enumerate() {
                    *value = stored[paired_index(index, *head_dim)];
                }
            })
        }
        Source::Paired(tensor, head_dim) => Weight::encoded(shape, format, move |row, out| {
            files.read_row(tensor, paired_index(row, *head_dim), out);
        }),
        Source::GateThenUp(parts) => {
            let height = shape[1];
            shape[1] *= 2;
            Weight::encoded(shape, format, move |row, out| {
                let (expert, inner) = (row / (2 * height), row % (2 * height));
                files.read_row(&parts[inner / height], expert * height + inner % height, out);
            })
        }
        Source::Interleaved(biases) if shape.len() == 2 => {
            shape[1] *= 2;
            Weight::encoded(shape, format, move |row, out| {
                let parts = biases.each_ref().map(|bias| matrix(files, bias, row, 1));
                for (index, value) in out.iter_mut().enumerate() {
                    *value = parts[index % 2][index / 2];
                }
            })
        }
        Source::Interleaved(parts) => transposed(files, parts),
        Source::Transposed(tensor) => transposed(files, std::slice::from_ref(tensor)),
    }
}

fn format_of(tensor: &RawTensor) -> &'static str {
    tensor.tensor_type.float().map_or(tensor.tensor_type.name, |float| float.name())
}

fn as_stored<'a>(files: &'a GgufFiles, tensor: &'a RawTensor, shape: Vec<usize>) -> Weight<'a> {
    match files.floats(tensor) {
        Some(floats) => Tensor { shape, values: Values::Dense(floats) }.into(),
        None => Weight::encoded(shape, format_of(tensor), move |row, out| files.read_row(tensor, row, out)),
    }
}

/// Where the file has the channel that transformers has at `index`.
fn paired_index(index: usize, head_dim: usize) -> usize {
    let (channel, half) = (index % head_dim, head_dim / 2);
    index - channel + 2 * (channel % half) + channel / half
}

/// One of the matrices of `height` rows that a tensor is a stack of.
fn matrix(files: &GgufFiles, tensor: &RawTensor, index: usize, height: usize) -> Vec<f32> {
    let width = tensor.shape[tensor.shape.len() - 1];
    let mut values = vec![0.0; height * width];
    for (row, out) in values.chunks_exact_mut(width).enumerate() {
        files.read_row(tensor, index * height + row, out);
    }
    values
}

/// The index of a matrix in a stack, and its values in each part.
type Decoded = Option<(usize, Vec<Vec<f32>>)>;

/// Stacks of one shape, with their matrices transposed and their columns then taken in turn.
fn transposed<'a>(files: &'a GgufFiles, parts: &'a [RawTensor]) -> Weight<'a> {
    let [stack @ .., height, width] = parts[0].shape.as_slice() else { unreachable!("it is a matrix") };
    let (height, width) = (*height, *width);
    let shape = [stack, &[width, height * parts.len()]].concat();
    // A row needs a value of every stored row, so each thread keeps the last matrix that it decoded.
    let kept: Vec<Mutex<Decoded>> = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
    Weight::encoded(shape, format_of(&parts[0]), move |row, out| {
        let (wanted, column) = (row / width, row % width);
        let slot = &kept[rayon::current_thread_index().unwrap_or(0) % kept.len()];
        let mut decoded = slot.lock().unwrap_or_else(PoisonError::into_inner);
        decoded.take_if(|(index, _)| *index != wanted);
        let (_, matrices) = decoded.get_or_insert_with(|| {
            (wanted, parts.iter().map(|part| matrix(files, part, wanted, height)).collect())
        });
        for (index, value) in out.iter_mut().enumerate() {
            *value = matrices[index % parts.len()][index / parts.len() * width + column];
        }
    })
}
