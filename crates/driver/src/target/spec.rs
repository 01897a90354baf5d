//! The frame of a tuning spec: a program in MLIR's transform dialect that tells IREE how to compile some operations.

/// The spec that tries each matcher in turn on every operation, or `None` if there is none.
///
/// A matcher is a list of operations that succeed only if `%op` is for it, and that define the choice as `%info`.
/// One that begins at an operation inside another calls that `%seen`, and defines `%op` itself.
pub(super) fn of_matchers(matchers: &[String]) -> Option<String> {
    if matchers.is_empty() {
        return None;
    }
    let mut sequences = String::new();
    let mut actions = Vec::new();
    for (index, matcher) in matchers.iter().enumerate() {
        let seen = if matcher.contains("%seen") { "seen" } else { "op" };
        sequences += &format!(
            "  transform.named_sequence @rule{index}(%{seen}: !op {{transform.readonly}}) -> (!op, !param) {{
{matcher}
    transform.yield %op, %info : !op, !param
  }}
"
        );
        actions.push(format!("@rule{index} -> @apply"));
    }
    let actions = actions.join(", ");
    Some(format!(
        r#"!op = !transform.any_op
!param = !transform.any_param
module attributes {{transform.with_named_sequence, iree_codegen.tuning_spec_with_default_entrypoint}} {{
{sequences}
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
    ))
}
