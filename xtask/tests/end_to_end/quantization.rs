//! MLX's affine quantization: three dequantizations agree, and conversions pass the gates.

use std::path::Path;
use std::process::Command;

use checkpoint::Checkpoint;
use driver::PythonEnv;
use serde_json::json;

use crate::common::root;
use crate::common::tools::{SESSION, assert_passes, tiny, validate};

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

#[test]
fn rust_python_and_mlx_dequantize_to_the_same_bits() {
    let folder = tempfile::tempdir().unwrap();
    script(PythonEnv::Mlx, "tests.write_every_packing", folder.path());
    script(PythonEnv::Oracle, "tests.write_dequantized", folder.path());
    let checkpoint = Checkpoint::open(folder.path()).unwrap();
    let bits = |values: &[f32]| values.iter().map(|value| value.to_bits()).collect::<Vec<_>>();
    for maker in ["mlx", "python"] {
        let expected = protocol::read_tensors(&folder.path().join(format!("{maker}.safetensors"))).unwrap();
        assert_eq!(expected.len(), 6 * 3 * 3, "every width, group size and type of scale");
        for (name, weights) in expected {
            assert!(
                bits(&checkpoint.tensor(&name).unwrap().to_f32()) == bits(weights.values()),
                "{name} differs from {maker}'s"
            );
        }
    }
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
        description.ends_with(
            "3-bit/32 and MLX 4-bit/64 and MLX 5-bit/128 and MLX 6-bit/32 and MLX 8-bit/64 and bf16"
        ),
        "{description}"
    );
}
