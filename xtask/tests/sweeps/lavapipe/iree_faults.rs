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

const NORM_OF_BF16: &str = "
func.func @main(%x: tensor<16x2048xbf16>) -> tensor<16x2048xf32> {
  %wide = stablehlo.convert %x : (tensor<16x2048xbf16>) -> tensor<16x2048xf32>
  %squares = stablehlo.multiply %wide, %wide : tensor<16x2048xf32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sum = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<16x2048xf32>, tensor<f32>) -> tensor<16xf32>
  %y = stablehlo.broadcast_in_dim %sum, dims = [0] : (tensor<16xf32>) -> tensor<16x2048xf32>
  %scaled = stablehlo.divide %wide, %y : tensor<16x2048xf32>
  return %scaled : tensor<16x2048xf32>
}";

/// The sums are read in another order than they are written in.
const TRANSPOSED_SUMS: &str = "
func.func @main(%x: tensor<16x2x24xf32>) -> tensor<2x16x24xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sums = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [2] : (tensor<16x2x24xf32>, tensor<f32>) -> tensor<16x2xf32>
  %spread = stablehlo.broadcast_in_dim %sums, dims = [0, 1] : (tensor<16x2xf32>) -> tensor<16x2x24xf32>
  %shares = stablehlo.divide %x, %spread : tensor<16x2x24xf32>
  %y = stablehlo.transpose %shares, dims = [1, 0, 2] : (tensor<16x2x24xf32>) -> tensor<2x16x24xf32>
  return %y : tensor<2x16x24xf32>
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
    assert_only_plumbline_compiles(PRODUCT_WITH_BF16, "failed to legalize operation 'vector.bitcast'");
}

#[test]
fn without_our_barriers_a_norm_keeps_its_whole_input_in_shared_memory() {
    assert_only_plumbline_compiles(NORM_OF_BF16, "bytes of shared memory; exceeded the limit");
}

#[test]
fn without_our_barriers_threads_pass_sums_through_shared_memory_and_never_wait() {
    let text = String::from_utf8(compile_as_it_is(TRANSPOSED_SUMS, "--compile-to=executable-targets").stdout)
        .unwrap();
    assert!(text.contains(", Workgroup>") && !text.contains("spirv.ControlBarrier"), "{text}");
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
    let text =
        String::from_utf8(compile_as_it_is(LARGE_SUM, "--compile-to=executable-targets").stdout).unwrap();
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

#[track_caller]
fn assert_only_plumbline_compiles(graph: &str, cause: &str) {
    SESSION.driver.compile(&[graph], &Target::vulkan(None)).unwrap();
    let Output { status, stderr, .. } = compile_as_it_is(graph, "-o=module.vmfb");
    let said = String::from_utf8_lossy(&stderr);
    assert!(!status.success() && said.contains(cause), "{said}");
}

/// Runs the compiler with the target's flags and this one, but with no tuning and no change to the graph.
fn compile_as_it_is(graph: &str, flag: &str) -> Output {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("graph.mlir"), graph).unwrap();
    let mut compiler = tool("IREE_COMPILE");
    compiler.current_dir(scratch.path()).args(Target::vulkan(None).flags).args(["graph.mlir", flag]);
    compiler.output().unwrap()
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
