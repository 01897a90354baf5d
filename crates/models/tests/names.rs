//! Every naming of a checkpoint's tensors that transformers loads gives the same graph.

use std::collections::BTreeMap;
use std::path::Path;

use plumbline_models::hlo::Elem;
use plumbline_models::{Architecture, Emitted, Format, Options, Result, Sizes, Source, Storage, Stored};
use serde_json::{Map, Value};

type Tensors = BTreeMap<String, Stored>;

const HEAD: &str = "lm_head.weight";

fn fixture(folder: &Path, is_tied: bool) -> Architecture {
    let mut keys: Map<String, Value> =
        serde_json::from_slice(&std::fs::read(folder.join("config.json")).unwrap()).unwrap();
    let text = match keys.get_mut("text_config") {
        Some(Value::Object(nested)) => nested,
        _ => &mut keys,
    };
    text.insert("tie_word_embeddings".into(), is_tied.into());
    Architecture::read(&keys).unwrap()
}

fn assets() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

fn emit(model: &Architecture, storage: Storage) -> Result<Emitted> {
    model.emit(&storage, &Options::new(Sizes { batch: 1, seq: 1, context: 16 }))
}

/// The tensors that a graph loads.
fn loaded(emitted: &Emitted) -> Tensors {
    let mut tensors = Tensors::new();
    for argument in &emitted.signature.arguments {
        let Source::Weight(parts) = &argument.source else { continue };
        let shape = &argument.ty.shape[usize::from(parts.len() > 1)..];
        for part in parts {
            tensors.insert(part.clone(), Stored { shape: shape.into(), format: Format::Dense(Elem::F32) });
        }
    }
    tensors
}

fn renamed(tensors: &Tensors, rename: impl Fn(&str) -> String) -> Tensors {
    tensors.iter().map(|(name, stored)| (rename(name), stored.clone())).collect()
}

fn table_of(tensors: &Tensors) -> &str {
    let endings = [".embed_tokens.weight", ".wte.weight", ".embeddings.weight"];
    tensors.keys().find(|name| endings.iter().any(|ending| name.ends_with(ending))).unwrap()
}

#[track_caller]
fn assert_gives(model: &Architecture, tensors: Tensors, clean: &Emitted) {
    let emitted = emit(model, Storage::Listed(tensors.clone())).unwrap();
    assert!(emitted.text == clean.text, "{}: {:?}", model.family(), tensors.keys());
    assert!(loaded(&emitted).keys().eq(tensors.keys()), "{}", model.family());
}

#[test]
fn the_prefix_may_be_absent_or_repeated_and_a_tied_table_may_be_named_as_the_head() {
    let folders = std::fs::read_dir(assets()).unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|folder| folder.to_string_lossy().ends_with("-tiny")) {
        // transformers never ties these, so they refuse it.
        let is_tied = !folder.ends_with("kimi-linear-tiny") && !folder.ends_with("nemotron-h-tiny");
        let model = fixture(&folder, is_tied);
        let clean = emit(&model, Storage::Assumed(Elem::F32)).unwrap();
        let usual = loaded(&clean);
        let table = table_of(&usual);
        let prefix = &table[..=table.find('.').unwrap()];
        let as_head = renamed(&usual, |name| if is_tied && name == table { HEAD } else { name }.to_owned());
        assert_gives(&model, renamed(&usual, |name| name.trim_start_matches(prefix).to_owned()), &clean);
        assert_gives(&model, renamed(&as_head, |name| format!("{prefix}{name}")), &clean);
        assert_gives(&model, as_head, &clean);
    }
}

#[test]
fn a_text_model_may_lie_under_any_prefix_of_a_multimodal_one() {
    for name in ["gemma3-tiny", "gemma3n-tiny"] {
        let model = fixture(&assets().join(name), true);
        let clean = emit(&model, Storage::Assumed(Elem::F32)).unwrap();
        for prefix in [
            "language_model.",
            "language_model.model.",
            "language_model.model.model.",
            "model.language_model.",
            "model.language_model.model.",
            "model.model.language_model.",
        ] {
            assert_gives(&model, renamed(&loaded(&clean), |name| name.replacen("model.", prefix, 1)), &clean);
        }
    }
}

#[test]
fn a_tensor_under_two_names_and_an_untied_model_with_one_table_are_errors() {
    let model = fixture(&assets().join("llama-tiny"), false);
    let usual = loaded(&emit(&model, Storage::Assumed(Elem::F32)).unwrap());
    let cause = |tensors| emit(&model, Storage::Listed(tensors)).unwrap_err().cause;

    let mut twice = usual.clone();
    twice.insert("norm.weight".into(), usual["model.norm.weight"].clone());
    assert_eq!(cause(twice), "`model.norm.weight` and `norm.weight` name the same tensor");
    for name in [table_of(&usual), HEAD] {
        let mut lacking = usual.clone();
        lacking.remove(name);
        assert_eq!(cause(lacking), format!("tensor `{name}` is missing"));
    }
}
