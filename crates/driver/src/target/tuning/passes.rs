//! The compiler's passes for a product that a rule has taken.

/// How a product's kernel is made.
#[derive(Clone, Copy)]
pub(super) enum Passes {
    /// IREE's usual passes, but for the one that keeps partial sums.
    Usual,
    /// The same, for weights that are looked up by an index.
    LookingUp,
}

const DISTRIBUTE: &[&str] = &[
    "iree-codegen-tile-and-distribute-to-workgroups-using-forall-op",
    "iree-codegen-bufferize-dispatch-tensor-load-store",
    "iree-codegen-config-tracking-canonicalize",
    "cse",
];

const TILE: &[&str] = &[
    "iree-llvmcpu-tile-and-fuse-producer-consumer{anchor-on-root-op=true tiling-level=vector_common_parallel}",
    // Despite its name this pass suits any target. It reads the tile sizes that the CPU calls `cache_reduction`.
    "iree-codegen-gpu-apply-tiling-level{tiling-level=partial_reduction}",
    "iree-codegen-forall-to-for",
];

/// IREE loads a row's weights one by one unless the index is a scalar.
const MAKE_INDEX_SCALAR: &[&str] = &[
    // Otherwise the partial sums' zeros keep their axes, and pass through a `malloc` that no module can load.
    "linalg-generalize-named-ops",
    "linalg-fold-unit-extent-dims{use-rank-reducing-slices=true}",
    "linalg-inline-scalar-operands",
    "canonicalize",
];

const LOWER: &[&str] = &[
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

impl Passes {
    /// The attribute that has the compiler run them.
    pub fn attribute(self) -> String {
        let after_tiling = match self {
            Self::Usual => &[],
            Self::LookingUp => MAKE_INDEX_SCALAR,
        };
        let passes = [DISTRIBUTE, TILE, after_tiling, LOWER].concat().join(",");
        format!(r#"#iree_codegen.translation_info<pipeline = #iree_codegen.pass_pipeline<"{passes}">>"#)
    }
}
