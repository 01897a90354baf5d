//! The faults of IREE on Vulkan. Each test fails once IREE is fixed, and what Plumbline does about the fault can go.

use std::path::Path;
use std::process::{Command, Output};

use driver::Target;
use protocol::{Job, Recording, Request, Tensors, write_tensors};
use serde_json::json;

use super::spirv::{Kernel, kernels};
use crate::common::gpu::Host;
use crate::common::tools::{SESSION, tiny};
use crate::common::{Plumbline, plumbline};

const PRODUCT_WITH_BF16: &str = "
func.func @main(%x: tensor<16x64xf32>, %weights: tensor<96x64xbf16>) -> tensor<16x96xf32> {
  %wide = stablehlo.convert %weights : (tensor<96x64xbf16>) -> tensor<96x64xf32>
  %y = stablehlo.dot_general %x, %wide, contracting_dims = [1] x [1] : (tensor<16x64xf32>, tensor<96x64xf32>) -> tensor<16x96xf32>
  return %y : tensor<16x96xf32>
}";

const LARGE_SUM: &str = "
func.func @main(%x: tensor<25600000xf32>) -> tensor<25600000xf32> {
  %y = stablehlo.add %x, %x : tensor<25600000xf32>
  return %y : tensor<25600000xf32>
}";

/// It has copies and no kernel. Its first result is the token, and twice the token before.
const ONLY_COPIES: &str = "
func.func @main(%token: tensor<1x1xi32>, %state: tensor<2x1xi32>) -> (tensor<3x1xi32>, tensor<2x1xi32>) {
  %seen = stablehlo.concatenate %token, %state, dim = 0 : (tensor<1x1xi32>, tensor<2x1xi32>) -> tensor<3x1xi32>
  %next = stablehlo.concatenate %token, %token, dim = 0 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<2x1xi32>
  return %seen, %next : tensor<3x1xi32>, tensor<2x1xi32>
}";

#[test]
fn without_our_tuning_a_product_with_bf16_weights_does_not_compile() {
    let (target, scratch) = (Target::vulkan(None), tempfile::tempdir().unwrap());
    SESSION.driver.compile(&[PRODUCT_WITH_BF16], &target).unwrap();

    std::fs::write(scratch.path().join("product.mlir"), PRODUCT_WITH_BF16).unwrap();
    let mut compiler = tool("IREE_COMPILE");
    compiler.current_dir(scratch.path()).args(&target.flags).args(["product.mlir", "-o", "product.vmfb"]);
    let Output { status, stderr, .. } = compiler.output().unwrap();
    let said = String::from_utf8_lossy(&stderr);
    assert!(!status.success() && said.contains("failed to legalize operation 'vector.bitcast'"), "{said}");
}

#[test]
fn for_the_latest_spirv_its_kernels_are_not_valid() {
    let mut target = Target::vulkan(None);
    target.flags = target.flags.iter().map(|flag| flag.replace("spirv:v1.3", "spirv:v1.6")).collect();
    let module = SESSION.driver.compile(&[PRODUCT_WITH_BF16], &target).unwrap().remove(0);
    let complaint = kernels(&module).iter().find_map(Kernel::complaint).unwrap_or_default();
    assert!(complaint.contains("SPV_KHR_no_integer_wrap_decoration"), "{complaint}");
}

#[test]
fn a_kernel_gets_more_workgroups_than_the_device_is_said_to_allow() {
    let (target, scratch) = (Target::vulkan(None), tempfile::tempdir().unwrap());
    std::fs::write(scratch.path().join("sum.mlir"), LARGE_SUM).unwrap();
    let mut compiler = tool("IREE_COMPILE");
    compiler
        .current_dir(scratch.path())
        .args(&target.flags)
        .args(["sum.mlir", "--compile-to=executable-targets"]);
    let text = String::from_utf8(compiler.output().unwrap().stdout).unwrap();
    assert!(
        text.contains("max_workgroup_counts = [65535,") && text.contains("hal.return %c100000,"),
        "{text}"
    );
}

#[test]
fn with_its_replay_cache_the_runtime_copies_from_the_buffers_of_an_earlier_call() {
    let module = SESSION.driver.compile(&[ONLY_COPIES], &Target::vulkan(None)).unwrap().remove(0);
    let right = Some(vec![1, 0, 0, 2, 1, 1, 3, 2, 2, 4, 3, 3]);
    assert_eq!(feed_four_tokens(&module, "vulkan://?cached_bda_replay_instances=0"), right);
    // Those buffers have been freed, so the runner may crash too.
    assert_ne!(feed_four_tokens(&module, "vulkan"), right);
}

fn tool(variable: &str) -> Command {
    Command::new(plumbline("setup --env-print").arg(variable).exits(0).stdout.trim_end())
}

/// The bits of the first result of each call, if the runner got that far.
fn feed_four_tokens(module: &Path, device: &str) -> Option<Vec<u32>> {
    let request = Request {
        id: "only".into(),
        prompt_ids: vec![1, 2, 3, 4],
        prompt_positions: vec![0, 1, 2],
        max_new: 1,
        ..Request::default()
    };
    let program = json!({"inputs": "inputs.safetensors", "prefill": {
        "file": module, "batch": 1, "seq": 1, "context": 4,
        "arguments": [
            {"name": "token", "dtype": "i32", "shape": [1, 1], "source": "tokens"},
            {"name": "state", "dtype": "i32", "shape": [2, 1], "source": "state"},
        ],
        "results": ["logits", {"state": "state"}],
    }});
    let mut job = Job::new(&tiny("llama-tiny", json!({})), vec![request]);
    job.device = device.into();
    job.program = serde_json::from_value(program).unwrap();

    let host = Host::with_lavapipe();
    job.write(&host.path("")).unwrap();
    write_tensors(&host.path("inputs.safetensors"), &Tensors::new()).unwrap();
    let mut runner = host.on(Plumbline(tool("PLUMBLINE_RUNNER"))).arg(host.path("")).arg(host.path(""));
    runner.0.output().unwrap();
    let recording = Recording::read(&host.path("")).ok()?;
    Some(recording.sequences[0].logits()?.values().iter().map(|value| value.to_bits()).collect())
}
