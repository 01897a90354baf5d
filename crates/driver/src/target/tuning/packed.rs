//! The rules for products with quantized weights.
//!
//! Such a product sums over groups, the runs of words in a group, and the codes in a run. No other
//! operation of ours sums over several axes. IREE drops the axes of size one, so it comes in several ranks.

use super::{Rule, SHARE};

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
                let conditions = conditions(&outputs, &partial_sums);
                rules.push(Rule { conditions, outputs: outputs.clone(), partial_sums });
            }
        }
    }
    rules
}

/// For results of `[rows]`, `[tokens, rows]` and `[tokens, experts, rows]`, the best first.
fn output_tiles() -> [Vec<usize>; 8] {
    [
        vec![TOGETHER],
        vec![1],
        vec![TOGETHER, 1],
        vec![1, TOGETHER],
        vec![1, 1],
        vec![TOGETHER, 1, 1],
        vec![1, 1, TOGETHER],
        vec![1, 1, 1],
    ]
}

/// Matches an operation that has these axes, and that these tiles divide.
fn conditions(outputs: &[usize], partial_sums: &[usize]) -> String {
    let rank = outputs.len() + partial_sums.len();
    let output_axes = Vec::from_iter(0..outputs.len());
    let summed_axes = Vec::from_iter(outputs.len()..rank);
    let lanes = partial_sums[partial_sums.len() - 1];
    let mut text = format!(
        r#"    transform.match.operation_name %op ["linalg.generic"] : !op
    transform.match.structured %op : !op {{
    ^bb0(%loops: !op):
      %rank = transform.match.structured.rank %loops : (!op) -> !transform.param<i64>
      %wanted = transform.param.constant {rank} : i64 -> !transform.param<i64>
      transform.match.param.cmpi eq %rank, %wanted : !transform.param<i64>
      transform.match.structured.dim %loops{output_axes:?} parallel : !op
      transform.match.structured.dim %loops{summed_axes:?} reduction : !op
      %codes = transform.match.structured.dim %loops[-1] : (!op) -> !transform.param<i64>
      %lanes = transform.param.constant {lanes} : i64 -> !transform.param<i64>
      transform.match.param.cmpi ge %codes, %lanes : !transform.param<i64>
      transform.match.structured.yield
    }}
    %result = transform.get_operand %op[-1] : (!op) -> !transform.any_value"#
    );
    for (axis, &tile) in outputs.iter().enumerate() {
        // In a last share that is short, IREE cannot tell that the tiles are whole, and calls a `malloc` that
        // no module can load.
        let takes_several_rows = axis == outputs.len() - 1 && tile > 1;
        let divisor = if takes_several_rows { SHARE } else { tile };
        text += &format!(
            "\n    transform.iree.match.dim_is_multiple_of %result[{axis}], {divisor} : !transform.any_value"
        );
    }
    text
}
