//! Holds the JSON Schemas under `docs/schemas` to the types.

use std::path::Path;

use schemars::Schema;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::{Value, json};

use crate::{FullJob, MoreAbilities, Recording, TextRecording};

/// The schema of a [`FullRecording`](crate::FullRecording), whose parts are at several depths of one file.
fn of_recording() -> Schema {
    /// The contents of `recording.json`, with the tensors beside it.
    #[derive(schemars::JsonSchema)]
    #[schemars(rename = "Recording")]
    #[expect(dead_code, reason = "only its schema is used")]
    struct WithText {
        #[schemars(flatten)]
        recording: Recording,
        /// The answers to the job's `text`.
        #[schemars(default)]
        text: TextRecording,
    }
    let mut schema = schemars::schema_for!(WithText);
    let more = schemars::schema_for!(MoreAbilities);
    let abilities = schema.pointer_mut("/$defs/Abilities/properties").and_then(Value::as_object_mut).unwrap();
    abilities.extend(more.get("properties").and_then(Value::as_object).unwrap().clone());
    schema
}

/// In a recording, a key that may be left out may also be null.
fn allow_nulls(schema: &mut Schema) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let Some(properties) = schema.get_mut("properties").and_then(Value::as_object_mut) else { return };
    for (key, property) in properties {
        if required.contains(&json!(key)) {
            continue;
        }
        let property = property.as_object_mut().unwrap();
        if let Some(kind) = property.get_mut("type").filter(|kind| kind.is_string()) {
            *kind = json!([kind, "null"]);
        } else if let Some(reference) = property.remove("$ref") {
            property.insert("anyOf".into(), json!([{"$ref": reference}, {"type": "null"}]));
        }
    }
}

#[test]
fn the_published_schemas_are_those_of_the_types() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/schemas");
    // The runner's copy of this crate comes without the docs.
    let Ok(folder) = folder.canonicalize() else { return };
    let mut recording = of_recording();
    RecursiveTransform(allow_nulls).transform(&mut recording);
    for (name, schema) in [("job", schemars::schema_for!(FullJob)), ("recording", recording)] {
        let (file, text) = (folder.join(format!("{name}.json")), format!("{:#}\n", schema.as_value()));
        if std::env::var_os("WRITE_SCHEMAS").is_some() {
            std::fs::write(&file, &text).unwrap();
        }
        let current = std::fs::read_to_string(&file).is_ok_and(|published| published == text);
        assert!(current, "{} is out of date; run: WRITE_SCHEMAS=1 cargo test schemas", file.display());
    }
}
