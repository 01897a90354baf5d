//! Tells IREE's CPU back end how to multiply by weights.
//!
//! Left alone it gives each output one lane of a vector. That transposes every block of weights, and reads
//! eight rows by turns, which defeats prefetching. Here a row is read from start to end and summed in
//! interleaved parts, one for each lane. The order of that sum is the same for any number of tokens, so a
//! batched step has the bits of a single one.

mod floats;
mod packed;

use super::spec;

/// Rows of weights in one piece of work for a thread.
const SHARE: usize = 32;

/// IREE's usual passes for a product, but for the one that keeps partial sums. Despite its name that one
/// suits any target; it reads the tile sizes that the CPU calls `cache_reduction`.
const PASSES: &[&str] = &[
    "iree-codegen-tile-and-distribute-to-workgroups-using-forall-op",
    "iree-codegen-bufferize-dispatch-tensor-load-store",
    "iree-codegen-config-tracking-canonicalize",
    "cse",
    "iree-llvmcpu-tile-and-fuse-producer-consumer{anchor-on-root-op=true tiling-level=vector_common_parallel}",
    "iree-codegen-gpu-apply-tiling-level{tiling-level=partial_reduction}",
    "iree-codegen-forall-to-for",
    "iree-codegen-generic-vectorization{enable-vector-masking=true generate-contract=false}",
    "iree-codegen-optimize-tensor-insert-extract-slices",
    "canonicalize",
    "cse",
    "iree-eliminate-empty-tensors",
    "empty-tensor-to-alloc-tensor",
    "iree-codegen-iree-comprehensive-bufferize",
    "resolve-shaped-type-result-dims",
    "iree-codegen-canonicalize",
    "cse",
    "iree-codegen-cleanup-buffer-alloc-view",
    "iree-codegen-drop-vector-unit-dims",
    "iree-llvmcpu-virtual-vector-lowering",
    "canonicalize",
    "iree-codegen-vector-transfer-lowering",
    "iree-llvmcpu-vector-transpose-lowering",
    "canonicalize",
    "iree-llvmcpu-vector-shape-cast-lowering",
];

/// One form of product, and how to tile it. A product takes the first rule that matches it.
struct Rule {
    /// Operations of the transform dialect that succeed only if `%op` has this form.
    conditions: String,
    /// For each axis of the result, how many outputs are computed together. The last is that of the rows.
    outputs: Vec<usize>,
    /// For each axis that is summed, how many partial sums are kept.
    partial_sums: Vec<usize>,
}

/// The text of the tuning spec for a graph, if any rule can apply to it. It has only those rules, since
/// each is tried on every operation.
pub(super) fn spec(graph: &str) -> Option<String> {
    let matchers: Vec<String> =
        floats::rules(graph).iter().chain(&packed::rules(graph)).map(Rule::matcher).collect();
    let passes = PASSES.join(",");
    let aliases = format!(
        r#"#passes = #iree_codegen.translation_info<pipeline = #iree_codegen.pass_pipeline<"{passes}">>"#
    );
    spec::of_matchers(&aliases, &matchers)
}

impl Rule {
    fn matcher(&self) -> String {
        let (output_axes, summed_axes) = (self.outputs.len(), self.partial_sums.len());
        let mut distribution = vec![0; output_axes + summed_axes];
        distribution[output_axes - 1] = SHARE;
        let reduction = [vec![0; output_axes], self.partial_sums.clone()].concat();
        let parallel = [self.outputs.clone(), vec![0; summed_axes]].concat();
        let conditions = &self.conditions;
        format!(
            "{conditions}
    %info = transform.param.constant #iree_codegen.compilation_info<
      lowering_config = #iree_cpu.lowering_config<distribution = {distribution:?},
        cache_reduction = {reduction:?}, vector_common_parallel = {parallel:?}>,
      translation_info = #passes> -> !param"
        )
    }
}
