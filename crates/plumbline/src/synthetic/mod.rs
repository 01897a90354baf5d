//! A config's small twin, from which `--synthetic` has a checkpoint written.
//!
//! Only sizes change. Keys are known by what they mean in transformers, never by family, and one that
//! is not known keeps its value: that can make a twin large, but not wrong.

mod depth;
mod width;

use std::path::Path;

use checkpoint::ConfigFile;
use models::{BoundaryKind, Precision, Signature, Source};
use serde_json::{Map, Value, json};

use crate::{Graph, Port, Result, Shapes};

type Keys = Map<String, Value>;

/// A config with no more parameters than this is its own twin.
const TINY: usize = 2_000_000;
/// A twin's window and RoPE switch. Short cases cross them, and neither is a multiple of the prefill chunk.
const WINDOW: usize = 21;
const ROPE_SWITCH: usize = 37;

/// The keys of a small config with the features of the one at `path`.
pub fn twin(path: &Path) -> Result<Map<String, Value>> {
    let port = Port::of_config(path)?;
    let signature = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?.signature;
    // Only MLX's quantization can be applied to a twin. That of any other method is left out.
    let is_mlx = ConfigFile::read(path)?.quantization.is_some();
    let quantization = quantization(port.keys()).filter(|_| is_mlx);
    if parameters(&signature) <= TINY {
        return Ok(quantized(port.keys().clone(), quantization));
    }

    let narrow = width::narrow(&port, quantization.as_ref())?;
    let reachable =
        port.limits().into_iter().filter(|limit| limit.boundary.length < port.decoder().max_positions);
    let lengths = reachable.map(|limit| {
        let short = if limit.boundary.kind == BoundaryKind::Window { WINDOW } else { ROPE_SWITCH };
        limit.set_to(limit.boundary.length.min(short))
    });
    let (shallow, quantization) = depth::shorten(&with(&narrow, lengths.collect())?, quantization)?;
    Ok(quantized(shallow.keys().clone(), quantization))
}

fn parameters(signature: &Signature) -> usize {
    let weights = signature.arguments.iter().filter(|argument| matches!(argument.source, Source::Weight(_)));
    let sizes = weights.map(|weight| weight.ty.shape.iter().copied().fold(1, usize::saturating_mul));
    sizes.fold(0, usize::saturating_add)
}

const QUANTIZATION: [&str; 3] = ["quantization", "quantization_config", "compression_config"];

fn nested(keys: &Keys) -> Option<&Keys> {
    keys.get("text_config")?.as_object()
}

/// MLX's settings, wherever the config has them, with the defaults that MLX would take.
fn quantization(keys: &Keys) -> Option<Keys> {
    let mut levels = [Some(keys), nested(keys)].into_iter().flatten();
    let found = levels.find_map(|level| QUANTIZATION.iter().find_map(|key| level.get(*key)?.as_object()))?;
    // The other modes each have one packing, which mlx-lm fills in.
    let is_affine = found.get("mode").and_then(Value::as_str).is_none_or(|mode| mode == "affine");
    let defaults = [("bits".into(), json!(4)), ("group_size".into(), json!(64))];
    let mut settings = Keys::from_iter(defaults.into_iter().filter(|_| is_affine));
    settings.extend(found.clone().into_iter().filter(|(_, value)| !value.is_null()));
    Some(settings)
}

/// `keys` with these settings in one place, and in no other.
fn quantized(mut keys: Keys, settings: Option<Keys>) -> Keys {
    for key in QUANTIZATION {
        keys.remove(key);
        keys.get_mut("text_config").and_then(|text| text.as_object_mut()?.remove(key));
    }
    keys.extend(settings.map(|settings| ("quantization".into(), settings.into())));
    keys
}

/// The keys of the text model that have a value, defaults included.
fn text_keys(port: &Port) -> Keys {
    let family = models::FAMILIES.iter().find(|family| family.model_types[0] == port.family());
    let mut keys = family.and_then(|family| (family.defaults)().as_object().cloned()).unwrap_or_default();
    keys.extend(nested(port.keys()).unwrap_or(port.keys()).clone());
    keys.retain(|_, value| !value.is_null());
    keys
}

/// The port with these keys of the text model changed.
fn with(port: &Port, changes: Keys) -> Result<Port> {
    match nested(port.keys()) {
        Some(_) => port.patched(&Keys::from_iter([("text_config".into(), changes.into())])),
        None => port.patched(&changes),
    }
}

fn size(value: &Value) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok()
}
