//! Puts a program's weights and tables on the device, once for all of its modules.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use checkpoint::{Checkpoint, Values};
use protocol::{Argument, Dtype, Program, Source, read_tensors};

use crate::iree::{Buffer, Device};

/// Every argument that is the same in each call, by name.
pub fn load<'d>(
    device: &'d Device,
    program: &Program,
    checkpoint: &Path,
    folder: &Path,
) -> Result<HashMap<String, Buffer<'d>>> {
    let checkpoint = Checkpoint::open(&folder.join(checkpoint))?;
    let inputs = read_tensors(&folder.join(&program.inputs))?;
    let modules = [&program.prefill].into_iter().chain(&program.decode).chain(&program.decode_batch);
    let mut resident = HashMap::new();
    for Argument { name, dtype, shape, source } in modules.flat_map(|module| &module.arguments) {
        let bytes = match source {
            _ if resident.contains_key(name) => continue,
            Source::Weight(tensors) | Source::Scales(tensors) | Source::Biases(tensors) => {
                weight_bytes(&checkpoint, tensors, source, *dtype)?
            }
            Source::Input => {
                let input = inputs.get(name).with_context(|| format!("the job has no input `{name}`"))?;
                Cow::Borrowed(bytemuck::cast_slice(input.values()))
            }
            _ => continue,
        };
        let buffer =
            Buffer::upload(device, *dtype, shape, &bytes).with_context(|| format!("cannot load `{name}`"))?;
        resident.insert(name.clone(), buffer);
    }
    Ok(resident)
}

/// The bytes that `source` takes from each of these tensors, one after another.
fn weight_bytes<'c>(
    checkpoint: &'c Checkpoint,
    tensors: &[String],
    source: &Source,
    dtype: Dtype,
) -> Result<Cow<'c, [u8]>> {
    let mut parts = Vec::new();
    for name in tensors {
        parts.push(match (checkpoint.tensor(name)?.values, source) {
            (Values::Dense(floats), Source::Weight(_)) => Cow::Borrowed(floats.bytes),
            (Values::Dense(_), _) => bail!("`{name}` is not quantized, so it has no scales or biases"),
            (Values::Affine(affine), Source::Scales(_)) => Cow::Borrowed(affine.scales.bytes),
            (Values::Affine(affine), Source::Biases(_)) => Cow::Borrowed(affine.biases.bytes),
            (Values::Affine(affine), _) if dtype == Dtype::I32 => Cow::Borrowed(affine.codes),
            (Values::Affine(affine), _) => Cow::Owned(bytemuck::cast_slice(&affine.dequantize()).to_vec()),
        });
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { Cow::Owned(parts.concat()) })
}
