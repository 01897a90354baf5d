//! Formats that have an engine round activations, on transformers, which does so through compressed-tensors.

use std::path::Path;

use driver::PythonEnv;
use plumbline::validation::Engine;
use plumbline::{Outcome, Validation};
use serde_json::json;

use crate::common::checks::{shown, with_text};
use crate::common::root;
use crate::common::tools::{SESSION, tiny};
use crate::quantization::in_formats;

/// Each format of the writer, and the numerics that it sets.
const FORMATS: [(&str, &str); 5] = [
    ("ct-fp8-channel", "fp8"),
    ("ct-fp8-tensor", "fp8"),
    ("ct-int8-channel", "int8"),
    ("ct-int8-tensor", "int8"),
    ("ct-nvfp4", "fp4"),
];
const CASES: [&str; 3] = ["short-1", "long", "passages"];
const HONEST: &str = "
import torch, transformers

def load(checkpoint):
    return transformers.AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.bfloat16)
";
/// It rounds as no emulated engine does: from f32, with a scale for each 32 of a token's values.
const IN_GROUPS: &str = "
import torch, quantized_engine

def rounded(_module, inputs):
    groups = inputs[0].float().unflatten(-1, (-1, 32))
    scales = groups.abs().amax(-1, keepdim=True).clamp_min(1e-12) / 448
    return ((groups / scales).to(torch.float8_e4m3fn).float() * scales).flatten(-2).to(inputs[0].dtype)

def load(checkpoint):
    model = quantized_engine.load(checkpoint)
    for name, module in model.named_modules():
        if name.endswith('_proj'):
            module.register_forward_pre_hook(rounded)
    return model
";
const WRONG_BASE: &str = "
import torch, transformers

def load(checkpoint):
    config = transformers.AutoConfig.from_pretrained(checkpoint)
    config.rope_parameters['rope_theta'] *= 2
    return transformers.AutoModelForCausalLM.from_pretrained(checkpoint, config=config, dtype=torch.bfloat16)
";

fn run(checkpoint: &Path, engine: &str, numerics: Option<&str>, cases: &[&str]) -> Outcome {
    let file = checkpoint.with_file_name("engine.py");
    std::fs::write(&file, engine).unwrap();
    let mut validation = Validation::of(checkpoint);
    validation.candidate.engine = Engine::Python(file);
    validation.candidate.engine_python = Some(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    validation.numerics = numerics.map(|text| text.parse().unwrap());
    validation.cases = cases.iter().map(ToString::to_string).collect();
    let outcome = SESSION.run(&validation);
    println!("{}", shown(&outcome));
    outcome
}

#[test]
fn an_engine_that_rounds_as_the_format_asks_passes_by_default_and_a_wrong_one_fails() {
    let source = tiny("llama-tiny", json!({"mlp_bias": false, "rope_scaling": null}));
    let folder = in_formats(&source, &FORMATS.map(|(name, _)| name));

    for (name, numerics) in FORMATS {
        let checkpoint = folder.path().join(name);
        // In 4 bits, this small a model's bound on one position would accept any logits.
        let cases = if numerics == "fp4" { &["passages"][..] } else { &CASES };
        let honest = run(&checkpoint, HONEST, None, cases);
        assert_eq!(honest.exit_status(), 0, "{name}");
        assert_eq!(honest.coverage().unwrap().numerics.flag(), numerics);

        let wrong = run(&checkpoint, WRONG_BASE, None, cases);
        assert_eq!((wrong.exit_status(), &*wrong.causes()[0].id), (1, "rope.base"), "{name}");
    }
    // The default is needed: the bounds of bf16 alone do not cover that rounding.
    assert_eq!(run(&folder.path().join(FORMATS[0].0), HONEST, Some("bf16"), &CASES).exit_status(), 1);
    assert_eq!(run(&folder.path().join("ct-nvfp4"), HONEST, None, &CASES).exit_status(), 3);
}

#[test]
fn an_engine_that_scales_its_inputs_in_groups_passes_too() {
    // The writer gives each format a folder only if there are several.
    let folder = in_formats(&with_text(), &["fp8", "fp8-tensor"]);
    let reader = "quantized_engine.py";
    std::fs::copy(root().join("scripts/tests").join(reader), folder.path().join(reader)).unwrap();
    assert_eq!(run(&folder.path().join("fp8"), IN_GROUPS, None, &["passages"]).exit_status(), 0);
}
