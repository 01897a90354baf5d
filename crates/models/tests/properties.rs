//! Whatever a config holds, it is refused with a message or gives a graph. Nothing panics or runs away.

use plumbline_models::{Architecture, FAMILIES, Options, Sizes};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Map, Value, json};

/// The config of each tiny fixture, with its family's defaults spelled out.
fn configs() -> Vec<Map<String, Value>> {
    let assets = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets")).unwrap();
    let mut folders: Vec<_> = assets.map(|folder| folder.unwrap().path()).collect();
    folders.retain(|folder| folder.to_string_lossy().ends_with("-tiny"));
    folders.sort();
    let read = |folder: std::path::PathBuf| {
        let keys: Map<_, _> =
            serde_json::from_slice(&std::fs::read(folder.join("config.json")).unwrap()).unwrap();
        let family =
            FAMILIES.iter().find(|family| family.model_types.iter().any(|name| keys["model_type"] == *name));
        let mut all = (family.unwrap().defaults)().as_object().unwrap().clone();
        all.extend(keys);
        all
    };
    folders.into_iter().map(read).collect()
}

/// The JSON pointer of every value, at any depth.
fn places(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(keys) => {
            keys.iter().for_each(|(key, inner)| places(inner, format!("{at}/{key}"), found))
        }
        Value::Array(items) => {
            (0..items.len()).for_each(|index| places(&items[index], format!("{at}/{index}"), found))
        }
        _ => {}
    }
    found.extend((!at.is_empty()).then_some(at));
}

fn odd_values() -> Vec<Value> {
    let values = json!([
        null, true, false, 0, 1, 2, 3, 7, 64, -1, 0.5, -0.5, 1e-60, 1e300, 5_000_000, 1_u64 << 40, u64::MAX,
        "", "NaN", "Infinity", "yarn", "sliding_attention", [], [0], [1, 2], {}, {"rope_type": "longrope"},
    ]);
    values.as_array().unwrap().clone()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 1500, ..Default::default() })]

    #[test]
    fn an_edited_config_is_refused_or_emitted(
        config in select(configs()),
        edits in prop::collection::vec((any::<Index>(), select(odd_values())), 1..3),
    ) {
        let mut config = Value::Object(config);
        for (place, value) in edits {
            let mut all = Vec::new();
            places(&config, String::new(), &mut all);
            *config.pointer_mut(&all[place.index(all.len())]).unwrap() = value;
        }
        let emitted = Architecture::read(config.as_object().unwrap()).and_then(|model| {
            model.emit(&model.assumed_storage(), &Options::new(Sizes { batch: 2, seq: 2, context: 8 }))
        });
        match emitted {
            Ok(emitted) => {
                let mut shapes = emitted.signature.arguments.iter().map(|argument| &argument.ty.shape);
                let is_sane = |shape: &Vec<usize>| shape.iter().all(|size| (1..=1 << 30).contains(size));
                prop_assert!(shapes.all(is_sane), "{}", config);
            }
            Err(error) => prop_assert!(!error.cause.is_empty() && !error.hint.is_empty()),
        }
    }
}
