//! Tells IREE's CPU back end how to multiply by weights.
//!
//! Left alone it gives each output one lane of a vector. That transposes every block of weights, and reads
//! eight rows by turns, which defeats prefetching. Here a row is read from start to end and summed in
//! interleaved parts, one for each lane. The order of that sum is the same for any number of tokens, so a
//! batched step has the bits of a single one.

mod floats;
mod packed;
mod passes;
mod picked;

use self::passes::Passes;
use super::spec;

/// Rows of weights in one piece of work for a thread.
const SHARE: usize = 32;

/// One form of product, and how to tile it. A product takes the first rule that matches it.
struct Rule {
    /// Operations of the transform dialect that succeed only if `%op` has this form.
    conditions: String,
    /// For each axis of the result, how many outputs are computed together. The last is that of the rows.
    outputs: Vec<usize>,
    /// For each axis that is summed, how many partial sums are kept.
    partial_sums: Vec<usize>,
    passes: Passes,
}

/// The text of the tuning spec for a graph, if any rule can apply to it. It has only those rules, since
/// each is tried on every operation.
pub(super) fn spec(graph: &str) -> Option<String> {
    let rules = [floats::rules, picked::rules, packed::rules].into_iter().flat_map(|rules| rules(graph));
    let matchers: Vec<String> = rules.map(|rule| rule.matcher()).collect();
    spec::of_matchers(&matchers)
}

impl Rule {
    fn matcher(&self) -> String {
        let (output_axes, summed_axes) = (self.outputs.len(), self.partial_sums.len());
        let mut distribution = vec![0; output_axes + summed_axes];
        distribution[output_axes - 1] = share(self.outputs[output_axes - 1]);
        let reduction = [vec![0; output_axes], self.partial_sums.clone()].concat();
        let parallel = [self.outputs.clone(), vec![0; summed_axes]].concat();
        let conditions = &self.conditions;
        let passes = self.passes.attribute();
        format!(
            "{conditions}
    %info = transform.param.constant #iree_codegen.compilation_info<
      lowering_config = #iree_cpu.lowering_config<distribution = {distribution:?},
        cache_reduction = {reduction:?}, vector_common_parallel = {parallel:?}>,
      translation_info = {passes}> -> !param"
        )
    }
}

/// The rows in one piece of work, of which `together` are computed at once.
fn share(together: usize) -> usize {
    SHARE.max(together)
}

/// Matches an operation that no rule has taken, that has these axes, and that these tiles divide. Its last
/// axis is at least `least` long.
fn axes(outputs: &[usize], partial_sums: &[usize], least: usize) -> String {
    let rank = outputs.len() + partial_sums.len();
    let output_axes = Vec::from_iter(0..outputs.len());
    let summed_axes = Vec::from_iter(outputs.len()..rank);
    let mut text = format!(
        r#"    transform.match.operation_name %op ["linalg.generic"] : !op
    transform.iree.match.has_no_lowering_config %op : !op
    transform.match.structured %op : !op {{
    ^bb0(%loops: !op):
      %rank = transform.match.structured.rank %loops : (!op) -> !transform.param<i64>
      %wanted = transform.param.constant {rank} : i64 -> !transform.param<i64>
      transform.match.param.cmpi eq %rank, %wanted : !transform.param<i64>
      transform.match.structured.dim %loops{output_axes:?} parallel : !op
      transform.match.structured.dim %loops{summed_axes:?} reduction : !op
      %last = transform.match.structured.dim %loops[-1] : (!op) -> !transform.param<i64>
      %least = transform.param.constant {least} : i64 -> !transform.param<i64>
      transform.match.param.cmpi ge %last, %least : !transform.param<i64>
      transform.match.structured.yield
    }}
    %result = transform.get_operand %op[-1] : (!op) -> !transform.any_value"#
    );
    for (axis, &tile) in outputs.iter().enumerate() {
        // In a last share that is short, IREE cannot tell that the tiles are whole, and calls a `malloc` that
        // no module can load.
        let takes_several_rows = axis == outputs.len() - 1 && tile > 1;
        let divisor = if takes_several_rows { share(tile) } else { tile };
        text += &format!(
            "\n    transform.iree.match.dim_is_multiple_of %result[{axis}], {divisor} : !transform.any_value"
        );
    }
    text
}
