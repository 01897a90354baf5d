//! Every gate on Vulkan, for each kind of model, on a real driver that computes on the CPU.

mod iree_faults;
mod spirv;

use driver::Target;
use plumbline::report::Status;
use plumbline::{Port, Precision, Shapes, goldens};
use serde_json::{Value, json};

use crate::common::gpu::Host;
use crate::common::root;
use crate::common::tools::{SESSION, assert_controls_hold, assert_passes, shown, tiny};

/// Every gate and every check that applies, and the controls.
fn passes_every_gate(fixture: &str, changes: Value) {
    let words = "--controls --max-context 96 --max-new 8 --maxcap 8";
    let outcome = Host::with_lavapipe().validate_on_vulkan(&tiny(fixture, changes), words);
    println!("{}", shown(outcome.report()));
    assert_controls_hold(outcome.report());
    for id in ["prefill.chunks", "cache.prefix", "sampling.stop"] {
        assert!(outcome.checks().iter().any(|check| check.id == id && check.status == Status::Pass), "{id}");
    }
}

#[test]
fn a_dense_model_passes_every_gate() {
    passes_every_gate("llama-tiny", json!({}));
}

#[test]
fn a_quantized_model_passes_every_gate() {
    let quantization =
        json!({"bits": 4, "group_size": 32, "model.layers.1.mlp.down_proj": {"bits": 6, "group_size": 32}});
    passes_every_gate("llama-tiny", json!({"quantization": quantization}));
}

#[test]
fn a_mixture_passes_every_gate() {
    passes_every_gate("qwen2-moe-tiny", json!({}));
}

#[test]
fn a_recurrent_model_passes_every_gate() {
    passes_every_gate("mamba2-tiny", json!({}));
}

#[test]
fn each_type_of_weight_and_of_product_passes() {
    let host = Host::with_lavapipe();
    for (weights, products) in
        [("float32", "f32"), ("float16", "f32"), ("float16", "f16"), ("bfloat16", "bf16")]
    {
        let words = format!("--case short-1,serve --max-new 8 --maxcap 8 --precision {products}");
        let outcome = host.validate_on_vulkan(&tiny("llama-tiny", json!({"dtype": weights})), &words);
        assert_passes(outcome.report());
    }
}

#[test]
fn the_probe_passes() {
    Host::with_lavapipe().plumbline("probe gemma3n --synthetic gemma3n-tiny --device vulkan").exits(0);
}

/// SPIR-V's numbers for Matrix and Shader, which every device has, and for what a device is checked for: Float16,
/// Int16, Int8, and 16-bit and 8-bit storage. With no subgroup operation, no kernel depends on the subgroup's size.
const CAPABILITIES: [u32; 7] = [0, 1, 9, 22, 39, 4433, 4448];

#[test]
fn every_family_compiles_to_valid_kernels_that_any_card_runs() {
    let mut faults = Vec::new();
    for fixture in goldens::discover(&root().join("assets")).unwrap() {
        let graphs =
            Port::of_config(&fixture.config()).unwrap().graphs(Shapes::GOLDEN, Precision::F32).unwrap();
        let texts: Vec<_> = graphs.iter().map(|(_, text)| text.as_str()).collect();
        let fault = match SESSION.driver.compile(&texts, &Target::vulkan(None)) {
            Ok(modules) => modules.iter().flat_map(|module| spirv::kernels(module)).find_map(fault_of),
            Err(error) => Some(error.to_string()),
        };
        faults.extend(fault.map(|fault| format!("{}: {fault}", fixture.name)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fault_of(kernel: spirv::Kernel) -> Option<String> {
    let unknown = kernel.capabilities().into_iter().find(|needed| !CAPABILITIES.contains(needed));
    unknown.map(|needed| format!("it needs capability {needed}")).or_else(|| kernel.complaint())
}
