//! Each key of each family, when null or written as a whole number, means the same to us and to the oracle.

use std::path::Path;
use std::process::Command;

use driver::PythonEnv;
use plumbline::{Graph, Port, Precision, Shapes, goldens};
use serde_json::{Map, Value, json};

use crate::common::root;
use crate::common::tools::SESSION;

fn meaning(config: &Path) -> Option<(String, usize)> {
    let port = Port::of_config(config).ok()?;
    let decode = port.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32)).ok()?;
    Some((decode.text, port.decoder().max_positions))
}

/// Each form of `keys` in which one value, at any depth, is null or has lost its `.0`.
fn forms(keys: &Map<String, Value>) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    for (key, value) in keys {
        let mut others = vec![("null".to_owned(), Value::Null)];
        let whole = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0);
        others.extend(whole.map(|number| ("whole".into(), json!(number as i64))));
        others.extend(value.as_object().map(forms).unwrap_or_default());
        for (name, other) in others {
            let mut form = keys.clone();
            form.insert(key.clone(), other);
            found.push((format!("{key} {name}"), form.into()));
        }
    }
    found
}

#[test]
fn a_null_or_a_whole_number_means_the_same_on_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for fixture in
        goldens::discover(&root().join("assets")).unwrap().iter().filter(|one| one.name.ends_with("-tiny"))
    {
        let own = checkpoint::read_json(&fixture.config()).unwrap();
        let family = models::FAMILIES
            .iter()
            .find(|family| family.model_types.iter().any(|name| own["model_type"] == *name));
        let mut keys = (family.unwrap().defaults)().as_object().unwrap().clone();
        keys.extend(own);
        for (name, form) in forms(&keys) {
            let file = folder.path().join(format!("{} {name}.json", fixture.name));
            std::fs::write(&file, form.to_string()).unwrap();
            files.push(file);
        }
    }
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.write_resaved_configs"]);
    assert!(python.arg(folder.path()).status().unwrap().success());

    let (mut compared, mut differing) = (0, Vec::new());
    for (file, ours) in files.iter().filter_map(|file| Some((file, meaning(file)?))) {
        compared += 1;
        if meaning(&file.with_extension("resaved")) != Some(ours) {
            let name = file.file_stem().unwrap().to_string_lossy().into_owned();
            println!(
                "{name}: {:.200}",
                std::fs::read_to_string(file.with_extension("refused")).unwrap_or_default()
            );
            differing.push(name);
        }
    }
    println!("{compared} of {} forms are accepted, and were compared with the oracle's reading", files.len());
    assert!(compared > 400);
    // transformers cannot run these two, a cap that it requires and a window that is on but has no
    // length. So they end as runs that could not be made, and not with a verdict.
    assert_eq!(
        differing,
        ["gemma3n-tiny final_logit_softcapping null", "qwen2-moe-tiny sliding_window null"]
    );
}
