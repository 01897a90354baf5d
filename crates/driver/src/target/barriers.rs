//! Keeps IREE from fusing operations whose result its SPIR-V back end would hold in a workgroup's shared memory.
//!
//! That memory is too small at real widths. And IREE lets one thread read there what another has yet to write.

use std::borrow::Cow;
use std::collections::HashSet;

const NARROW: [&str; 3] = ["bf16>", "f16>", "i1>"];
const WIDE: [&str; 2] = ["f32>", "i32>"];

/// The graph with a barrier, on the same line, after each reduction and each conversion to a wider type.
///
/// A conversion that only products use is left. It becomes part of their arithmetic, and a barrier would have whole
/// weights copied in f32.
pub(super) fn added(graph: &str) -> Cow<'_, str> {
    let used_elsewhere = used_outside_products(graph);
    let needs_barrier = |Statement { name, operation, .. }: &Statement| {
        operation.starts_with("stablehlo.reduce(") || widens(operation) && used_elsewhere.contains(name)
    };
    let mut text = String::new();
    for line in graph.lines() {
        match Statement::of(line).filter(needs_barrier) {
            Some(Statement { name, operation, ty }) => {
                let before = format!("%before{}", &name[1..]);
                text += &format!(
                    "    {before} = {operation} {name} = stablehlo.optimization_barrier {before} : {ty}"
                );
            }
            None => text += line,
        }
        text.push('\n');
    }
    text.into()
}

/// The parts of `<name> = <operation>`, whose result has the type `ty`.
struct Statement<'a> {
    name: &'a str,
    operation: &'a str,
    ty: &'a str,
}

impl<'a> Statement<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (name, operation) = code(line).split_once(" = ")?;
        let (_, ty) = operation.rsplit_once(") -> ")?;
        Some(Self { name, operation, ty })
    }
}

fn widens(operation: &str) -> bool {
    let types = operation.strip_prefix("stablehlo.convert ").and_then(|rest| rest.split_once(") -> "));
    let is_one_of = |ty: &str, elements: &[&str]| elements.iter().any(|element| ty.ends_with(element));
    types.is_some_and(|(from, to)| is_one_of(from, &NARROW) && is_one_of(to, &WIDE))
}

/// The names of the values that anything but a `dot_general` takes.
fn used_outside_products(graph: &str) -> HashSet<&str> {
    let mut used = HashSet::new();
    for line in graph.lines().map(code) {
        let operation = line.split_once(" = ").map_or(line, |(_, operation)| operation);
        if !operation.starts_with("stablehlo.dot_general") {
            used.extend(operation.split([' ', ',', '(', ')']).filter(|word| word.starts_with('%')));
        }
    }
    used
}

fn code(line: &str) -> &str {
    line.split_once("  //").map_or(line, |(code, _)| code).trim()
}

#[cfg(test)]
mod tests {
    use super::added;

    #[test]
    fn only_a_widening_that_is_not_just_for_products_gets_a_barrier() {
        let graph = "\
    %1 = stablehlo.convert %gain : (tensor<4xbf16>) -> tensor<4xf32>  // a label
    %10 = stablehlo.convert %weights : (tensor<4xbf16>) -> tensor<4xf32>
    %2 = stablehlo.dot_general %1, %10, contracting_dims = [0] x [0] : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
    %3 = stablehlo.convert %1 : (tensor<4xf32>) -> tensor<4xbf16>
    return %2, %3 : tensor<f32>, tensor<4xbf16>
";
        let adapted = added(graph);
        let first = "    %before1 = stablehlo.convert %gain : (tensor<4xbf16>) -> tensor<4xf32> \
                     %1 = stablehlo.optimization_barrier %before1 : tensor<4xf32>";
        assert_eq!(adapted.lines().next(), Some(first));
        assert!(adapted.lines().skip(1).eq(graph.lines().skip(1)));
    }
}
