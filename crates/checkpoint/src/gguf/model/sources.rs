//! Finds which of a file's tensors make each of transformers' weights.

use std::collections::BTreeMap;

use super::architectures::Architecture;
use super::layout::Layout;
use super::names::Name;
use super::rope;
use super::settings::Settings;
use crate::Error;
use crate::gguf::RawTensor;

/// How the tensors of an image or sound encoder begin. Ollama keeps those in the model's own file.
const TOWERS: [&str; 3] = ["v.", "mm.", "a."];
/// The most heads whose norms are stored as one tensor.
const MOST_HEADS: usize = 1 << 10;

/// The tensors of one weight, and what to do with them. Their shapes have been checked for that.
#[derive(Debug)]
pub(super) enum Source {
    AsStored(RawTensor),
    /// With a head's length.
    Paired(RawTensor, usize),
    PlusOne(RawTensor),
    Transposed(RawTensor),
    OneRow(RawTensor),
    /// The row with this index.
    Row(RawTensor, usize),
    GateThenUp([RawTensor; 2]),
    Interleaved([RawTensor; 2]),
}

impl Source {
    pub fn first_tensor(&self) -> &RawTensor {
        match self {
            Self::AsStored(tensor)
            | Self::Paired(tensor, _)
            | Self::PlusOne(tensor)
            | Self::Transposed(tensor)
            | Self::OneRow(tensor)
            | Self::Row(tensor, _)
            | Self::GateThenUp([tensor, _])
            | Self::Interleaved([tensor, _]) => tensor,
        }
    }
}

/// By transformers' names. A tensor that the architecture has no place for is an error.
pub(super) fn of_weights(
    architecture: &Architecture,
    s: &Settings,
) -> Result<BTreeMap<String, Source>, Error> {
    let (files, layers, head_dim) = (s.files, s.layers()?, s.head_dim()?);
    let mut sources = BTreeMap::new();
    for (stored, tensor) in &files.tensors {
        if is_no_weight(architecture, stored) {
            continue;
        }
        let Some((name, layout)) = translate(architecture, layers, stored) else {
            let cause = format!(
                "holds the tensor `{stored}`, for which {:?} with {layers} layers has no known use",
                architecture.name
            );
            return Err(Error::new(
                files.path(tensor),
                cause,
                "convert the model again, or use its safetensors release",
            ));
        };
        let misshapen = |wanted: &str| {
            let cause = format!("`{stored}` has the shape {:?}, but should be {wanted}", tensor.shape);
            Error::damaged(files.path(tensor), cause)
        };
        let own = tensor.clone();
        let source = match (layout, tensor.shape.as_slice()) {
            (Layout::AsStored, _) | (Layout::Transposed, [_]) | (Layout::OneRow, [1, _]) => {
                Source::AsStored(own)
            }
            (Layout::PlusOne, [_]) => Source::PlusOne(own),
            (Layout::OneRow, [_]) => Source::OneRow(own),
            (Layout::PlusOne | Layout::OneRow, _) => return Err(misshapen("a vector")),
            (Layout::Transposed, [_, _, ..]) => Source::Transposed(own),
            (Layout::Transposed, _) => return Err(misshapen("a matrix")),
            (Layout::Paired, [rows] | [rows, _]) if rows % head_dim == 0 && head_dim % 2 == 0 => {
                Source::Paired(own, head_dim)
            }
            (Layout::Paired, _) => {
                return Err(misshapen(&format!("whole heads of {head_dim} rows, in pairs")));
            }
            (Layout::RowPerHead, &[heads @ ..=MOST_HEADS, _]) => {
                for head in 0..heads {
                    sources.insert(format!("{name}.{head}.weight"), Source::Row(own.clone(), head));
                }
                continue;
            }
            (Layout::RowPerHead, _) => return Err(misshapen("a row for each head")),
            (Layout::GateThenUp, [_, _, _]) => Source::GateThenUp(gate_and_up(s, stored)?),
            (Layout::Interleaved, [_, _] | [_, _, _]) => Source::Interleaved(gate_and_up(s, stored)?),
            (Layout::GateThenUp | Layout::Interleaved, _) => return Err(misshapen("a stack of experts")),
        };
        sources.insert(name, source);
    }
    Ok(sources)
}

fn is_no_weight(architecture: &Architecture, stored: &str) -> bool {
    let has_rope = architecture.name != "gpt2";
    (has_rope && rope::TENSORS.contains(&stored)) || TOWERS.iter().any(|start| stored.starts_with(start))
}

/// transformers' name for a tensor.
fn translate(architecture: &Architecture, layers: usize, stored: &str) -> Option<(String, Layout)> {
    let Some(numbered) = stored.strip_prefix("blk.") else { return look_up(architecture.ends.names, stored) };
    let (number, inner) = numbered.split_once('.')?;
    let layer =
        number.parse::<usize>().ok().filter(|layer| *layer < layers && layer.to_string() == number)?;
    let (name, layout) = architecture.layer.iter().find_map(|names| look_up(names, inner))?;
    Some((format!("{}.{layer}.{name}", architecture.ends.layers), layout))
}

fn look_up(names: &[Name], stored: &str) -> Option<(String, Layout)> {
    for &(theirs, ours, layout) in names {
        let endings: &[&str] = if theirs.contains('.') { &[""] } else { &[".weight", ".bias"] };
        if let Some(ending) = stored.strip_prefix(theirs).filter(|ending| endings.contains(ending)) {
            return Some((format!("{ours}{ending}"), layout));
        }
    }
    None
}

/// The experts' gate and up projections, given the name of either.
fn gate_and_up(s: &Settings, stored: &str) -> Result<[RawTensor; 2], Error> {
    let (gate_name, up_name) = (stored.replace("ffn_up", "ffn_gate"), stored.replace("ffn_gate", "ffn_up"));
    match (s.files.tensors.get(&gate_name), s.files.tensors.get(&up_name)) {
        (Some(gate), Some(up)) if gate.shape == up.shape => Ok([gate.clone(), up.clone()]),
        _ => {
            let cause = format!("should hold both `{gate_name}` and `{up_name}`, in the same shape");
            Err(Error::damaged(&s.files.files[0].0, cause))
        }
    }
}
