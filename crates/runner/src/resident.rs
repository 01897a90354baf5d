//! Puts a program's weights and tables on the device, once for all of its modules.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use checkpoint::{Checkpoint, Values, Weight};
use memmap2::Mmap;
use protocol::{Argument, Dtype, Program, Source, read_tensors};

use crate::activity;
use crate::iree::{Buffer, Device};

/// Every argument that is the same in each call, by name. The checkpoint stays mapped until the process
/// ends. Nameless files may be made in `scratch`.
pub fn load<'d>(
    device: &'d Device,
    program: &Program,
    checkpoint: &Path,
    folder: &Path,
    scratch: &Path,
) -> Result<HashMap<String, Buffer<'d>>> {
    activity::begin("loading the weights".into());
    let checkpoint = &*Box::leak(Box::new(Checkpoint::open(&folder.join(checkpoint))?));
    let inputs = read_tensors(&folder.join(&program.inputs))?;
    let modules = [&program.prefill].into_iter().chain(&program.decode).chain(&program.decode_batch);
    let mut resident = HashMap::new();
    for Argument { name, dtype, shape, source } in modules.flat_map(|module| &module.arguments) {
        let upload = |bytes: &[u8]| Buffer::upload(device, *dtype, shape, bytes);
        let buffer = match source {
            _ if resident.contains_key(name) => continue,
            Source::Weight(tensors) | Source::Scales(tensors) | Source::Biases(tensors) => {
                let parts = tensors.iter().map(|tensor| part(checkpoint, tensor, source, *dtype));
                joined(parts, scratch).and_then(|bytes| {
                    if program.weights_in_place && can_read_in_place(bytes) {
                        Buffer::borrow(device, *dtype, shape, bytes)
                    } else {
                        upload(bytes)
                    }
                })
            }
            Source::Input => {
                let input = inputs.get(name).with_context(|| format!("the job has no input `{name}`"))?;
                upload(bytemuck::cast_slice(input.values()))
            }
            _ => continue,
        };
        resident.insert(name.clone(), buffer.with_context(|| format!("cannot load `{name}`"))?);
    }
    Ok(resident)
}

/// A safetensors file may put a tensor at any address. No x86-64 load that is chosen for an alignment
/// under 16 bytes depends on it. Elsewhere the modules get what they were promised.
fn can_read_in_place(bytes: &[u8]) -> bool {
    cfg!(target_arch = "x86_64") || bytes.as_ptr().addr().is_multiple_of(Program::ALIGNMENT)
}

/// What an argument takes from one tensor.
enum Part {
    Stored(&'static [u8]),
    /// Its values in f32.
    Decoded(Weight<'static>),
}

fn part(checkpoint: &'static Checkpoint, name: &str, source: &Source, dtype: Dtype) -> Result<Part> {
    let weight = checkpoint.weight(name)?;
    Ok(match (weight.in_place(), source) {
        (Some(Values::Dense(floats)), Source::Weight(_)) => Part::Stored(floats.bytes),
        (Some(Values::Affine(affine)), Source::Scales(_)) => Part::Stored(affine.scales.bytes),
        (Some(Values::Affine(affine)), Source::Biases(_)) => Part::Stored(affine.biases.bytes),
        (Some(Values::Affine(affine)), _) if dtype == Dtype::I32 => Part::Stored(affine.codes),
        (_, Source::Weight(_)) => Part::Decoded(weight),
        _ => bail!("`{name}` is stored as {}, which has no scales and biases", weight.format()),
    })
}

/// The parts, one after another. Unless they lie so in the checkpoint they are joined in a file, whose
/// pages the system can take back: stacked experts and decoded weights are most of their model.
fn joined(parts: impl ExactSizeIterator<Item = Result<Part>>, scratch: &Path) -> Result<&'static [u8]> {
    let mut parts = parts.peekable();
    if let (1, Some(Ok(Part::Stored(only)))) = (parts.len(), parts.peek()) {
        return Ok(only);
    }
    let failed = || format!("cannot write its values in {}: free some space there", scratch.display());
    let mut file = tempfile::tempfile_in(scratch).with_context(failed)?;
    for part in parts {
        let written = match part? {
            Part::Stored(bytes) => file.write_all(bytes),
            Part::Decoded(weight) => {
                weight.pieces().try_for_each(|piece| file.write_all(bytemuck::cast_slice(&piece)))
            }
        };
        written.with_context(failed)?;
    }
    #[expect(unsafe_code)]
    // SAFETY: the file has no name and this, its only handle, is dropped, so nothing can change it.
    let map = unsafe { Mmap::map(&file) }.with_context(failed)?;
    Ok(Box::leak(Box::new(map)))
}
