//! Tells IREE's CPU back end how to multiply by bf16 and f16 weights.
//!
//! Left alone it gives each output one lane of a vector. That transposes every block of weights, and reads
//! eight rows by turns, which defeats prefetching. Here a row is read from start to end and summed in
//! [`LANES`] interleaved parts. The order of that sum is the same for any number of tokens, so a batched
//! step has the bits of a single one.

/// Partial sums of one output. A product whose width is no multiple of it is left to IREE.
const LANES: usize = 8;
/// Rows of weights in one piece of work for a thread.
const SHARE: usize = 32;
/// Tokens that share each load of the weights: the first of these that divides their number.
const TOKENS: [usize; 5] = [8, 4, 3, 2, 1];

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

/// One form of product, and how to tile it.
struct Rule {
    /// The element types of the left and the right operand.
    types: [&'static str; 2],
    /// The axes of the loops, then those of the left operand, the right one and the result.
    axes: [&'static str; 4],
    /// What the left operand's rows are a multiple of.
    rows: usize,
    tiles: String,
}

/// The text of the tuning spec.
pub(super) fn spec() -> String {
    let rules: Vec<_> = ["bf16", "f16"].into_iter().flat_map(rules).collect();
    let matchers: String = rules.iter().enumerate().map(|(index, rule)| rule.matcher(index)).collect();
    let actions: Vec<_> = (0..rules.len()).map(|index| format!("@rule{index} -> @apply")).collect();
    let (passes, actions) = (PASSES.join(","), actions.join(", "));
    format!(
        r#"#passes = #iree_codegen.translation_info<pipeline = #iree_codegen.pass_pipeline<"{passes}">>
!op = !transform.any_op
!param = !transform.any_param
module attributes {{transform.with_named_sequence, iree_codegen.tuning_spec_with_default_entrypoint}} {{
{matchers}
  transform.named_sequence @apply(%op: !op {{transform.readonly}}, %info: !param {{transform.readonly}}) {{
    transform.annotate %op "compilation_info" = %info : !op, !param
    transform.yield
  }}
  transform.named_sequence @__kernel_config(%kernel: !op {{transform.consumed}}) -> !op
      attributes {{iree_codegen.tuning_spec_entrypoint}} {{
    %tuned = transform.foreach_match in %kernel {actions} : (!op) -> !op
    transform.yield %tuned : !op
  }}
}}
"#
    )
}

/// The forms that a projection takes: `W·x` for one token, and `x·Wᵀ` for more.
fn rules(weights: &'static str) -> impl Iterator<Item = Rule> {
    let one = Rule {
        types: [weights, "f32"],
        axes: ["n, k", "n, k", "k", "n"],
        rows: 1,
        tiles: format!(
            "distribution = [{SHARE}, 0], cache_reduction = [0, {LANES}], vector_common_parallel = [1, 0]"
        ),
    };
    let many = move |rows| Rule {
        types: ["f32", weights],
        axes: ["m, n, k", "m, k", "n, k", "m, n"],
        rows,
        tiles: format!(
            "distribution = [0, {SHARE}, 0], cache_reduction = [0, 0, {LANES}], vector_common_parallel = [{rows}, 1, 0]"
        ),
    };
    [one].into_iter().chain(TOKENS.map(many))
}

impl Rule {
    fn matcher(&self, index: usize) -> String {
        let Self { types: [left, right], axes: [loops, operands @ ..], rows, tiles } = self;
        let maps = operands.map(|axes| format!("affine_map<({loops}) -> ({axes})>")).join(", ");
        format!(
            "  transform.named_sequence @rule{index}(%op: !op {{transform.readonly}}) -> (!op, !param) {{
    %sizes:4 = transform.iree.match.contraction %op, lhs_type = {left}, rhs_type = {right}, output_type = f32,
      indexing_maps = [{maps}] : !op -> !transform.param<i64>
    %left = transform.get_operand %op[0] : (!op) -> !transform.any_value
    transform.iree.match.dim_is_multiple_of %left[0], {rows} : !transform.any_value
    transform.iree.match.dim_is_multiple_of %left[1], {LANES} : !transform.any_value
    %info = transform.param.constant #iree_codegen.compilation_info<
      lowering_config = #iree_cpu.lowering_config<{tiles}>, translation_info = #passes> -> !param
    transform.yield %op, %info : !op, !param
  }}
"
        )
    }
}
