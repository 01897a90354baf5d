//! Quantized safetensors: the loader, the oracle and each format's library agree, and conversions pass.

use std::path::Path;
use std::process::Command;

use checkpoint::Checkpoint;
use driver::{Candidate, Iree, PythonEnv, Target};
use plumbline::Subject;
use protocol::{Job, Request, Stream};
use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, tiny, validate};
use crate::common::{read_json, root};

fn script(env: PythonEnv, module: &str, folder: &Path) {
    let mut python = Command::new(SESSION.interpreter(env).unwrap());
    assert!(
        python
            .current_dir(root().join("scripts"))
            .args(["-B", "-m", module])
            .arg(folder)
            .status()
            .unwrap()
            .success()
    );
}

/// The second script holds the oracle to the bits that each format's writer or library gives.
#[test]
fn rust_python_and_the_libraries_dequantize_every_format_to_the_same_bits() {
    let root = tempfile::tempdir().unwrap();
    script(PythonEnv::Mlx, "tests.write_every_packing", &root.path().join("mlx"));
    script(PythonEnv::Oracle, "tests.write_every_format", root.path());
    let folders: Vec<_> = root.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(folders.len() > 40);
    folders.iter().for_each(|folder| assert_reads_as_the_oracle(folder));
}

fn assert_reads_as_the_oracle(folder: &Path) {
    let checkpoint = Checkpoint::open(folder).unwrap();
    let expected = protocol::read_tensors(&folder.join("python.safetensors")).unwrap();
    let encodings = read_json(&folder.join("encodings.json"));
    let names = checkpoint.names().filter(|name| !checkpoint.is_filler(name));
    assert!(names.eq(expected.keys()), "{folder:?}");

    let bits = |values: &[f32]| values.iter().map(|value| value.to_bits()).collect::<Vec<_>>();
    for (name, values) in &expected {
        let weight = checkpoint.weight(name).unwrap();
        assert!(bits(&weight.to_f32()) == bits(values.values()), "{name} in {folder:?}");
        assert_eq!(weight.format(), encodings[name][0], "{name} in {folder:?}");
    }
    let inputs = expected.keys().find_map(|name| encodings[name][1].as_str());
    let ours = checkpoint.rounded_inputs().map(|inputs| format!("{inputs:?}").to_lowercase());
    assert_eq!(ours.as_deref(), inputs, "{folder:?}");
}

#[test]
fn a_conversion_with_overrides_passes() {
    let quantization = json!({
        "bits": 4, "group_size": 64,
        "model.layers.0.mlp.down_proj": {"bits": 3, "group_size": 32},
        "model.layers.0.self_attn.v_proj": {"bits": 8, "group_size": 64},
        "model.layers.1.self_attn.o_proj": {"bits": 5, "group_size": 128},
        "model.layers.1.mlp.up_proj": false,
        "lm_head": {"bits": 6, "group_size": 32},
    });
    let report = validate(
        &tiny("llama-tiny", json!({"head_dim": 32, "intermediate_size": 192, "quantization": quantization})),
        "",
    );
    assert_passes(&report);
    let description = report.checkpoint.unwrap().description;
    assert!(
        description.ends_with("3-bit/32, MLX 4-bit/64, MLX 5-bit/128, MLX 6-bit/32, MLX 8-bit/64 and bf16"),
        "{description}"
    );
}

/// The largest f32 tensor that any kernel of a checkpoint's graphs writes, in elements.
fn largest_written(checkpoint: &Path) -> usize {
    let subject = Subject::open("quantized", checkpoint).unwrap();
    let mut target = Target::cpu("local-task");
    target.flags.push("--compile-to=flow".into());
    let request = Request { id: "only".into(), prompt_ids: vec![5], max_new: 2, ..Request::default() };
    let stream = Some(Stream { slots: 4, requests: vec![request.clone()] });
    let job = Job { stream, ..Job::new(checkpoint, vec![request]) };

    let mut largest = 0;
    for file in Iree::new(&SESSION.driver, &subject, target).prepare(&[job]).unwrap() {
        let kernels = std::fs::read_to_string(file).unwrap();
        for after in kernels.split("<writeonly:tensor<").skip(1) {
            let ty = after.split_once('>').unwrap().0;
            let Some(shape) = ty.strip_suffix("xf32") else { continue };
            let elements = shape.split('x').map(|size| size.parse::<usize>().unwrap()).product();
            largest = largest.max(elements);
        }
    }
    largest
}

/// Every activation of these models is smaller than their smallest matrix, 128 by 128.
#[test]
fn no_quantized_matrix_is_ever_whole_in_f32() {
    let sizes = json!({
        "hidden_size": 128, "intermediate_size": 128, "head_dim": 64,
        "num_attention_heads": 2, "num_key_value_heads": 2, "attention_bias": false,
    });
    let mut every_width = json!({"bits": 4, "group_size": 64});
    for (module, bits, group_size) in [
        ("self_attn.q_proj", 2, 32),
        ("self_attn.k_proj", 3, 32),
        ("self_attn.v_proj", 5, 64),
        ("self_attn.o_proj", 6, 128),
        ("mlp.up_proj", 8, 64),
    ] {
        every_width[format!("model.layers.0.{module}")] = json!({"bits": bits, "group_size": group_size});
    }
    for (fixture, quantization) in
        [("llama-tiny", every_width), ("mixtral-tiny", json!({"bits": 4, "group_size": 64}))]
    {
        let mut changes = sizes.clone();
        changes["quantization"] = quantization;
        let largest = largest_written(&tiny(fixture, changes));
        assert!((1..128 * 128).contains(&largest), "{fixture} writes a tensor of {largest}");
    }
}
