//! A tiny Gemma 3n checkpoint, and copies of it with other names, weights or settings.

use std::path::{Path, PathBuf};

use plumbline::Report;
use plumbline::report::{GateName, Status};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::read_json;
use super::tools::{shown, tiny};

/// The prefix under which mlx-lm saves the language model.
pub const MLX_LM: &str = "model.language_model.";

/// One pass over a prompt that is longer than the window: only a prefill graph is compiled.
pub const PROMPT: &str =
    "--case prompt-1 --max-new 1 --prompt-ids 3,14,15,92,65,35,89,79,32,38,46,26,43,300,27,9";

/// The status of the `logits` gate.
pub fn logits(report: &Report) -> Status {
    report.gate(GateName::Logits).unwrap_or_else(|| panic!("{}", shown(report))).status
}

/// The tiny fixture, as mlx-lm converts it to 4 bits. `--synthetic gemma3n-tiny` makes the same one.
pub fn quantized() -> PathBuf {
    tiny("gemma3n-tiny", json!({"quantization": {"bits": 4, "group_size": 32}}))
}

/// A copy of a conversion by mlx-lm under another prefix, with `change` applied to each tensor's
/// bytes and `settings` laid over the text config. Under any prefix but `model.` it has towers too.
pub fn resave(source: &Path, prefix: &str, settings: Value, change: impl Fn(&str, &mut [u8])) -> TempDir {
    let bytes = std::fs::read(source.join("model.safetensors")).unwrap();
    let mut tensors = Vec::new();
    for (stored, view) in SafeTensors::deserialize(&bytes).unwrap().tensors() {
        let (name, mut data) = (stored.strip_prefix(MLX_LM).unwrap(), view.data().to_vec());
        change(name, &mut data);
        tensors.push((format!("{prefix}{name}"), view.dtype(), view.shape().to_vec(), data));
    }

    let mut config = read_json(&source.join("config.json"));
    config["text_config"].as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    let overrides = config["quantization"].as_object().unwrap().clone().into_iter();
    let quantization: Value = overrides.map(|(key, value)| (key.replace(MLX_LM, prefix), value)).collect();
    if prefix == "model." {
        config = config["text_config"].take();
    } else {
        let outer = if prefix.starts_with("model.") { "model." } else { "" };
        for tower in [
            "vision_tower.timm_model.conv",
            "audio_tower.conformer.0.norm",
            "embed_vision.embedding",
            "embed_audio.embedding",
        ] {
            // NaNs, so that nothing can use them unnoticed.
            tensors.push((format!("{outer}{tower}.weight"), Dtype::BF16, vec![3, 5], vec![0xff; 30]));
        }
    }
    config["quantization_config"] = json!(quantization);
    config["quantization"] = quantization;

    let folder = tempfile::tempdir().unwrap();
    let views = tensors
        .iter()
        .map(|(name, dtype, shape, data)| (name, TensorView::new(*dtype, shape.clone(), data).unwrap()));
    safetensors::serialize_to_file(views, None, &folder.path().join("model.safetensors")).unwrap();
    std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    folder
}
