//! Tells IREE's Vulkan back end what a device has, and how to multiply on it.

use super::spec;

/// One description for every card, so that all run the same SPIR-V.
///
/// It offers no subgroup operations, so no kernel depends on how many threads a device runs in step: the
/// size of 64 only sets that of a workgroup. Its limits are the least that Vulkan lets a device have, though IREE
/// ignores that on the number of workgroups. For a later SPIR-V than 1.3, it writes kernels that are not valid.
pub(super) const PORTABLE_DEVICE: &str = "--iree-hal-target-device=#hal.device.target<\"vulkan\", [\
    #hal.executable.target<\"vulkan-spirv\", \"vulkan-spirv-fb\", {iree_codegen.target_info = #iree_gpu.target<\
    arch = \"portable\", features = \"spirv:v1.3,cap:Shader\", wgp = <\
    compute = fp32|fp16|int32|int16|int8, storage = b32|b16|b8, subgroup = none, subgroup_size_choices = [64], \
    max_workgroup_sizes = [128, 128, 64], max_thread_count_per_workgroup = 128, \
    max_workgroup_memory_bytes = 16384, max_workgroup_counts = [65535, 65535, 65535]>>}>]>";

/// The types of a product's operands.
const OPERANDS: [[&str; 2]; 7] = [
    ["f32", "f32"],
    ["f32", "bf16"],
    ["bf16", "f32"],
    ["bf16", "bf16"],
    ["f32", "f16"],
    ["f16", "f32"],
    ["f16", "f16"],
];
/// How many axes a product's result may have. IREE's own choice for one axis is already like ours.
const OUTPUT_AXES: [usize; 3] = [2, 3, 4];
/// The threads of a workgroup, along the last two axes of the result.
const THREADS: [usize; 2] = [4, 16];
/// The terms that a thread loads at once.
const STEP: usize = 4;

/// The text of the tuning spec for a graph. It gives each output of a product one thread.
///
/// Left alone, IREE loads eight bf16 values at once, which its SPIR-V back end cannot convert.
pub(super) fn spec(graph: &str) -> Option<String> {
    let mut matchers = Vec::new();
    for operands in OPERANDS {
        if operands.iter().all(|operand| graph.contains(&format!("x{operand}>"))) {
            matchers.extend(OUTPUT_AXES.map(|axes| matcher(operands, axes)));
        }
    }
    spec::of_matchers(&matchers)
}

/// Matches a product that sums over its last loop, and has `axes` others.
fn matcher([left, right]: [&str; 2], axes: usize) -> String {
    let loops = axes + 1;
    let [rows, columns] = THREADS;
    let workgroup = [vec![1; axes - THREADS.len()], THREADS.to_vec()].concat();
    let thread = vec![1; axes];
    let step = [vec![0; axes], vec![STEP]].concat();
    format!(
        r#"    %sizes:4 = transform.iree.match.contraction %op, lhs_type = {left}, rhs_type = {right}, output_type = f32
      : !op -> !transform.param<i64>
    transform.match.structured failures(propagate) %op : !op {{
    ^bb0(%product: !op):
      %found = transform.match.structured.rank %product : (!op) -> !transform.param<i64>
      %wanted = transform.param.constant {loops} : i64 -> !transform.param<i64>
      transform.match.param.cmpi eq %found, %wanted : !transform.param<i64>
      "transform.match.structured.dim"(%product) <{{raw_dim_list = array<i64: -1>, reduction}}> : (!op) -> ()
      "transform.match.structured.dim"(%product) <{{raw_dim_list = array<i64: -1>, is_inverted, parallel}}> : (!op) -> ()
      transform.match.structured.yield
    }}
    %info = transform.param.constant #iree_codegen.compilation_info<
      lowering_config = #iree_codegen.lowering_config<tile_sizes = [{workgroup:?}, {thread:?}, {step:?}]>,
      translation_info = #iree_codegen.translation_info<
        pipeline = #iree_gpu.spirv_pipeline<BaseVectorize> workgroup_size = [{columns}, {rows}, 1]>> -> !param"#
    )
}
