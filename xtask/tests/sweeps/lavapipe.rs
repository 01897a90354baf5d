//! Every gate on Vulkan, for each kind of model, on a real driver that computes on the CPU.

mod iree_faults;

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

/// No family is refused on Vulkan. And with no subgroup operation, no kernel depends on the card's subgroup size.
#[test]
fn every_family_compiles_to_kernels_that_any_card_runs() {
    for fixture in goldens::discover(&root().join("assets")).unwrap() {
        let graphs =
            Port::of_config(&fixture.config()).unwrap().graphs(Shapes::GOLDEN, Precision::F32).unwrap();
        let texts: Vec<_> = graphs.iter().map(|(_, text)| text.as_str()).collect();
        let modules = SESSION.driver.compile(&texts, &Target::vulkan(None));
        for module in modules.unwrap_or_else(|error| panic!("{}: {error}", fixture.name)) {
            let declared = capabilities(&std::fs::read(module).unwrap());
            assert!(declared.contains(&SHADER), "{}", fixture.name);
            assert!(declared.iter().all(|needed| ALLOWED.contains(needed)), "{}: {declared:?}", fixture.name);
        }
    }
}

const SHADER: u32 = 1;
/// SPIR-V's numbers for Shader, and for what a device is checked for: Float16, Int16, Int8, and 16-bit and 8-bit storage.
const ALLOWED: [u32; 6] = [SHADER, 9, 22, 39, 4433, 4448];

/// What the pieces of SPIR-V in a module declare that they need. Each piece has five words of header, and then those.
fn capabilities(module: &[u8]) -> Vec<u32> {
    const MAGIC: u32 = 0x0723_0203;
    const OP_CAPABILITY: u32 = 2 << 16 | 17;
    let words: Vec<u32> = module.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
    let mut declared = Vec::new();
    for start in (0..words.len()).filter(|&index| words[index] == MAGIC) {
        let instructions = words[start + 5..].chunks(2).take_while(|pair| pair[0] == OP_CAPABILITY);
        declared.extend(instructions.map(|pair| pair[1]));
    }
    declared
}
