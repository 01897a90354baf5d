//! The rules for products with the experts that a token chose, which look their weights up as they go.

use super::{Passes, Rule, axes};

/// Partial sums of one output, where each output has a row of weights.
const LANES: usize = 16;
/// Where each input has a row, this many outputs take a run of it together: whole lines of the CPU's cache.
const RUN: usize = 64;

/// A look-up, and as `%op` the operation that it is in.
const LOOK_UP: &str = r#"    transform.match.operation_name %seen ["tensor.extract"] : !op
    %op = transform.get_parent_op %seen : (!op) -> !op"#;

/// The kernel ends with `%op`. IREE cannot compile some steps that could follow, once they are on scalars.
const IS_LAST: &str = r#"    %next = transform.match.structured %op : (!op) -> !op {
    ^bb0(%product: !op):
      %user = transform.match.structured.result %product[0] single : (!op) -> !op
      transform.match.structured.yield %user : !op
    }
    transform.match.operation_name %next ["iree_tensor_ext.dispatch.tensor.store", "iree_codegen.store_to_buffer"] : !op"#;

/// None, unless `graph` has experts. A result is `[pairs of a token and an expert, outputs]`, or has only
/// the last axis if there is one pair.
pub(super) fn rules(graph: &str) -> Vec<Rule> {
    let mut rules = Vec::new();
    if !graph.contains(".experts") {
        return rules;
    }
    for pairs in [&[1][..], &[]] {
        rules.push(rule([pairs, &[1]].concat(), vec![1, LANES], LANES));
        rules.push(rule([pairs, &[RUN]].concat(), vec![1], RUN));
    }
    rules
}

/// The rule for a product whose last summed axis is at least `least` long.
fn rule(outputs: Vec<usize>, partial_sums: Vec<usize>, least: usize) -> Rule {
    let conditions = [LOOK_UP, &axes(&outputs, &partial_sums, least), IS_LAST].join("\n");
    Rule { conditions, outputs, partial_sums, passes: Passes::LookingUp }
}
