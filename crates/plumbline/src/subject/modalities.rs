//! Whether a model takes more than text. Both sides run only its text model, whatever its family.

use models::blocks::text_tensor_name;
use serde_json::{Map, Value};

/// Words in the names of the sections that only a multimodal model's config has.
const SECTIONS: [&str; 8] = ["text", "llm", "language", "thinker", "vision", "visual", "image", "audio"];

/// Whether a checkpoint with this config and these tensors has another modality than text.
pub(super) fn has_others<'a>(keys: &Map<String, Value>, mut tensors: impl Iterator<Item = &'a str>) -> bool {
    let has_section = keys.iter().any(|(key, value)| value.is_object() && names_a_modality(key));
    has_section || tensors.any(|name| text_tensor_name(name).is_none())
}

fn names_a_modality(key: &str) -> bool {
    key.split('_').any(|word| SECTIONS.contains(&word))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn has(config: Value, tensor: &str) -> bool {
        has_others(config.as_object().unwrap(), [tensor].into_iter())
    }

    #[test]
    fn a_section_or_a_tower_makes_a_model_multimodal() {
        for section in ["text_config", "vision_config", "audio_config", "llm_config", "thinker_config"] {
            assert!(has(json!({section: {}}), "model.norm.weight"), "{section}");
        }
        assert!(has(json!({}), "model.visual.merger.weight"));
    }

    #[test]
    fn other_sections_and_a_null_one_do_not() {
        let config = json!({"vision_config": null, "quantization_config": {}, "long_context_config": {}});
        assert!(!has(config, "model.norm.weight"));
    }
}
