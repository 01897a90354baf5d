//! The rules for products with bf16 and f16 weights.

use super::{Passes, Rule};

/// Partial sums of one output. A product whose width is no multiple of it is left to IREE.
const LANES: usize = 16;
/// Tokens that share each load of the weights: the first of these that divides their number.
const TOKENS: [usize; 4] = [4, 3, 2, 1];

/// For each of those types that `graph` has: `W·x` for one token, and `x·Wᵀ` for more.
pub(super) fn rules(graph: &str) -> Vec<Rule> {
    let mut rules = Vec::new();
    for weights in ["bf16", "f16"] {
        if !graph.contains(&format!("x{weights}>")) {
            continue;
        }
        rules.push(Rule {
            conditions: conditions([weights, "f32"], "n, k", ["n, k", "k", "n"], 1),
            outputs: vec![1],
            partial_sums: vec![LANES],
            passes: Passes::Usual,
        });
        for tokens in TOKENS {
            rules.push(Rule {
                conditions: conditions(["f32", weights], "m, n, k", ["m, k", "n, k", "m, n"], tokens),
                outputs: vec![tokens, 1],
                partial_sums: vec![LANES],
                passes: Passes::Usual,
            });
        }
    }
    rules
}

/// Matches a product of operands of these types, whose left one has a multiple of `rows` rows. `axes` are
/// those of the left operand, the right one and the result.
fn conditions([left, right]: [&str; 2], loops: &str, axes: [&str; 3], rows: usize) -> String {
    let maps = axes.map(|axes| format!("affine_map<({loops}) -> ({axes})>")).join(", ");
    format!(
        "    %sizes:4 = transform.iree.match.contraction %op, lhs_type = {left}, rhs_type = {right}, output_type = f32,
      indexing_maps = [{maps}] : !op -> !transform.param<i64>
    %left = transform.get_operand %op[0] : (!op) -> !transform.any_value
    transform.iree.match.dim_is_multiple_of %left[0], {rows} : !transform.any_value
    transform.iree.match.dim_is_multiple_of %left[1], {LANES} : !transform.any_value"
    )
}
