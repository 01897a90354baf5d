//! Prints a graph as a StableHLO module with one function, `main`.

use std::fmt::Display;

use crate::graph::{Node, Op};
use crate::{Elem, Graph, Tensor};

/// One result of the function.
pub struct Output {
    value: Tensor,
    storage: Option<Tensor>,
}

impl Output {
    /// A result in a buffer of its own.
    pub fn new(value: Tensor) -> Self {
        Self { value, storage: None }
    }

    /// A result that IREE writes into the buffer of `parameter`.
    pub fn in_place_of(value: Tensor, parameter: Tensor) -> Self {
        if value.ty != parameter.ty {
            value.graph.shape_bug(format_args!("{} cannot replace {}", value.ty, parameter.ty));
        }
        Self { value, storage: Some(parameter) }
    }
}

/// A finished graph.
pub struct Module {
    /// StableHLO text with one function, `main`.
    pub text: String,
    /// The names of `main`'s arguments, in order.
    pub parameters: Vec<String>,
}

impl Graph {
    /// Prints the graph, leaving out the operations and parameters that no output depends on.
    pub fn finish(&self, outputs: &[Output]) -> Module {
        let nodes = self.0.borrow();
        let mut live = vec![false; nodes.list.len()];
        let roots = outputs.iter().flat_map(|output| output.storage.iter().chain([&output.value]));
        roots.for_each(|root| live[root.id] = true);
        for (id, node) in nodes.list.iter().enumerate().rev() {
            if live[id] {
                node.operands.iter().for_each(|&operand| live[operand] = true);
            }
        }
        let mut comments = vec![String::new(); nodes.list.len()];
        for (id, label) in &nodes.labels {
            let lead = if comments[*id].is_empty() { "  //" } else { "," };
            comments[*id] += &format!("{lead} {label}");
        }

        let (mut names, mut arguments, mut body) = (Vec::new(), Vec::new(), Vec::new());
        let mut parameters = Vec::new();
        for (id, node) in nodes.list.iter().enumerate() {
            if !live[id] {
                names.push(String::new());
            } else if let Op::Parameter(name) = &node.op {
                let stores = |output: &Output| output.storage.as_ref().is_some_and(|t| t.id == id);
                let attribute = (outputs.iter().position(stores))
                    .map(|index| format!(" {{iree.abi.output = {index} : index}}"));
                arguments.push((format!("%{name}: {}{}", node.ty, attribute.unwrap_or_default()), id));
                names.push(format!("%{name}"));
                parameters.push(name.clone());
            } else {
                names.push(format!("%{}", body.len()));
                let operation = operation(node, &nodes.list, &names);
                body.push(format!("    {} = {operation}{}\n", names[id], comments[id]));
            }
        }

        let mut text = String::from("module {\n  func.func @main(\n");
        for (index, (argument, id)) in arguments.iter().enumerate() {
            let comma = if index + 1 < arguments.len() { "," } else { "" };
            text += &format!("    {argument}{comma}{}\n", comments[*id]);
        }
        let types = list(outputs.iter().map(|output| &output.value.ty));
        let values = list(outputs.iter().map(|output| &names[output.value.id]));
        text += &format!("  ) -> ({types}) {{\n{}    return {values} : {types}\n  }}\n}}\n", body.concat());
        Module { text, parameters }
    }
}

fn operation(node: &Node, nodes: &[Node], names: &[String]) -> String {
    let ty = &node.ty;
    let operands = list(node.operands.iter().map(|&id| &names[id]));
    let typed = format!("({}) -> {ty}", list(node.operands.iter().map(|&id| &nodes[id].ty)));
    match &node.op {
        Op::Parameter(_) => unreachable!("parameters are printed as arguments"),
        Op::Constant(bits) => format!("stablehlo.constant dense<{}> : {ty}", literal(*bits, ty.elem)),
        Op::Integers(values) => format!("stablehlo.constant dense<{values:?}> : {ty}"),
        Op::Iota => format!("stablehlo.iota dim = 0 : {ty}"),
        Op::Elementwise(op) if op.starts_with("chlo.") => format!("{op} {operands} : {ty} -> {ty}"),
        Op::Elementwise(op) => format!("{op} {operands} : {ty}"),
        Op::Compare(direction) => format!("stablehlo.compare {direction}, {operands} : {typed}"),
        Op::Select => format!("stablehlo.select {operands} : {typed}"),
        Op::Convert => format!("stablehlo.convert {operands} : {typed}"),
        Op::Bitcast => format!("stablehlo.bitcast_convert {operands} : {typed}"),
        Op::RoundToBf16 => format!("stablehlo.reduce_precision {operands}, format = e8m7 : {ty}"),
        Op::Barrier => format!("stablehlo.optimization_barrier {operands} : {ty}"),
        Op::Broadcast(axes) => format!("stablehlo.broadcast_in_dim {operands}, dims = {axes:?} : {typed}"),
        Op::Reshape => format!("stablehlo.reshape {operands} : {typed}"),
        Op::Transpose(order) => format!("stablehlo.transpose {operands}, dims = {order:?} : {typed}"),
        Op::Slice(starts) => {
            let ranges = starts.iter().zip(&ty.shape).map(|(at, size)| format!("{at}:{}", at + size));
            format!("stablehlo.slice {operands} [{}] : {typed}", list(ranges))
        }
        Op::Concat(axis) => format!("stablehlo.concatenate {operands}, dim = {axis} : {typed}"),
        Op::TakeRows => format!(
            "\"stablehlo.gather\"({operands}) <{{dimension_numbers = #stablehlo.gather<offset_dims = [{}], \
             collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, \
             slice_sizes = array<i64: {}>}}> : {typed}",
            list(1..ty.shape.len()),
            list([1].iter().chain(&ty.shape[1..])),
        ),
        Op::UpdateSlice => format!("stablehlo.dynamic_update_slice {operands} : {typed}"),
        Op::Reduce(op, axes) => {
            let (input, identity) = (&names[node.operands[0]], &names[node.operands[1]]);
            format!(
                "stablehlo.reduce({input} init: {identity}) applies {op} across dimensions = {axes:?} : {typed}"
            )
        }
        Op::Dot { batch, contract } => {
            let pairs = |axes: &[(usize, usize)]| {
                let (left, right): (Vec<_>, Vec<_>) = axes.iter().copied().unzip();
                format!("{left:?} x {right:?}")
            };
            let batching =
                if batch.is_empty() { String::new() } else { format!("batching_dims = {}, ", pairs(batch)) };
            format!(
                "stablehlo.dot_general {operands}, {batching}contracting_dims = {} : {typed}",
                pairs(contract)
            )
        }
    }
}

/// MLIR wants a decimal point in every float, and spells the non-finite ones as their bits.
fn literal(bits: u32, elem: Elem) -> String {
    match (elem, f32::from_bits(bits)) {
        (Elem::F32, value) if value.is_finite() => format!("{value:.8e}"),
        (Elem::F32, _) => format!("{bits:#010X}"),
        _ => bits.cast_signed().to_string(),
    }
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
