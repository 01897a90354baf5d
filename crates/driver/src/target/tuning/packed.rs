//! The rules for products with quantized weights.
//!
//! Such a product sums over groups, the runs of words in a group, and the codes in a run. No other
//! operation of ours sums over several axes, but for those that `picked` takes first. IREE drops the axes of size one, so it comes in several ranks.

use super::{Passes, Rule, axes};

/// Partial sums of one output, each for one code of a run. A run of 8-bit codes has only four.
const LANES: [usize; 2] = [8, 4];
/// Outputs that are computed together. Tokens then share the work of dequantizing. A single token takes
/// that many rows, so that one row's additions need not wait for each other.
const TOGETHER: usize = 4;

/// None, unless `graph` unpacks codes.
pub(super) fn rules(graph: &str) -> Vec<Rule> {
    let mut rules = Vec::new();
    if !graph.contains("stablehlo.shift_right_logical") {
        return rules;
    }
    for outputs in output_tiles() {
        for lanes in LANES {
            for partial_sums in [vec![1, 1, lanes], vec![1, lanes]] {
                let conditions = axes(&outputs, &partial_sums, lanes);
                rules.push(Rule {
                    conditions,
                    outputs: outputs.clone(),
                    partial_sums,
                    passes: Passes::Usual,
                });
            }
        }
    }
    rules
}

/// For results of `[rows]` and `[tokens, rows]`, the best first.
fn output_tiles() -> [Vec<usize>; 5] {
    [vec![TOGETHER], vec![1], vec![TOGETHER, 1], vec![1, TOGETHER], vec![1, 1]]
}
