//! The graph under construction, and handles to its values.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use crate::{Carrier, Elem, MultiplyAdd, Type};

/// One function being traced. Cloning gives another handle to the same graph.
///
/// Asking twice for the same operation on the same operands gives the same value, so a block may
/// rebuild a mask or a table look-up in every layer and the text holds it once.
#[derive(Clone, Default)]
pub struct Graph(pub(crate) Rc<RefCell<Nodes>>);

/// A value in a [`Graph`].
#[derive(Clone)]
pub struct Tensor {
    pub(crate) graph: Graph,
    pub(crate) id: usize,
    pub(crate) ty: Type,
    pub(crate) carrier: Carrier,
}

#[derive(Default)]
pub(crate) struct Nodes {
    pub list: Vec<Node>,
    pub labels: Vec<(usize, String)>,
    pub multiply_add: MultiplyAdd,
    known: HashMap<Node, usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub op: Op,
    pub operands: Vec<usize>,
    pub ty: Type,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Op {
    Parameter(String),
    /// Every element has these bits.
    Constant(u32),
    /// A vector of these i32 values.
    Integers(Vec<i32>),
    Iota,
    /// An operation whose operands have the result's type, by its full name.
    Elementwise(&'static str),
    Compare(&'static str),
    Select,
    Convert,
    Bitcast,
    RoundToBf16,
    Barrier,
    Broadcast(Vec<usize>),
    Reshape,
    Transpose(Vec<usize>),
    /// The first index kept on each axis.
    Slice(Vec<usize>),
    Concat(usize),
    TakeRows,
    UpdateSlice,
    Reduce(&'static str, Vec<usize>),
    /// Pairs of left and right axes.
    Dot {
        batch: Vec<(usize, usize)>,
        contract: Vec<(usize, usize)>,
    },
}

impl Graph {
    /// An empty graph.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty graph whose multiply-adds round in this form.
    pub fn with_multiply_add(multiply_add: MultiplyAdd) -> Self {
        Self(Rc::new(RefCell::new(Nodes { multiply_add, ..Nodes::default() })))
    }

    /// Declares the function's next argument, or returns the one already declared with this name.
    /// `name` starts with a letter and holds letters, digits, `_`, `-` and `.` only.
    pub fn parameter(&self, name: &str, ty: Type) -> Tensor {
        let legal = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
        let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic());
        assert!(starts_well && name.chars().all(legal), "`{name}` cannot name an MLIR value");
        self.push(Op::Parameter(name.to_owned()), &[], ty)
    }

    /// An f32 or i32 tensor whose every element is `value`.
    pub fn full(&self, ty: Type, value: f64) -> Tensor {
        let bits = match ty.elem {
            Elem::F32 => (value as f32).to_bits(),
            Elem::I32 if f64::from(value as i32) == value => (value as i32).cast_unsigned(),
            _ => self.shape_bug(format_args!("{ty} cannot hold the constant {value}")),
        };
        self.push(Op::Constant(bits), &[], ty)
    }

    /// The i32 vector `0, 1, ..., len - 1`.
    pub fn iota(&self, len: usize) -> Tensor {
        self.push(Op::Iota, &[], Type::new(Elem::I32, [len]))
    }

    /// An i32 vector of these values. Unlike arithmetic on an [`iota`](Self::iota), a compiler can fold it
    /// into each kernel that uses it.
    pub fn integers(&self, values: impl IntoIterator<Item = i32>) -> Tensor {
        let values = Vec::from_iter(values);
        let ty = Type::new(Elem::I32, [values.len()]);
        self.push(Op::Integers(values), &[], ty)
    }

    pub(crate) fn push(&self, op: Op, operands: &[&Tensor], ty: Type) -> Tensor {
        assert!(
            operands.iter().all(|operand| Rc::ptr_eq(&operand.graph.0, &self.0)),
            "an operand belongs to another graph"
        );
        let node = Node { op, operands: operands.iter().map(|t| t.id).collect(), ty: ty.clone() };
        let Nodes { list, known, .. } = &mut *self.0.borrow_mut();
        let id = *known.entry(node).or_insert_with_key(|node| {
            list.push(node.clone());
            list.len() - 1
        });
        Tensor { graph: self.clone(), id, ty, carrier: Carrier::F32 }
    }

    pub(crate) fn shape_bug(&self, what: fmt::Arguments<'_>) -> ! {
        match self.0.borrow().labels.last() {
            Some((_, label)) => panic!("shape bug after `{label}`: {what}"),
            None => panic!("shape bug: {what}"),
        }
    }
}

impl Tensor {
    /// The graph that this value is part of.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The element type and shape.
    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// The size of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.ty.shape
    }

    /// The size of one axis. Here and elsewhere a negative axis counts from the last.
    pub fn size(&self, axis: isize) -> usize {
        self.shape()[self.axis(axis)]
    }

    /// The precision that this tensor's values are kept to.
    pub fn carrier(&self) -> Carrier {
        self.carrier
    }

    /// Names this value in a comment of the text, and in the message of any shape bug that follows.
    pub fn label(&self, label: &str) {
        self.graph.0.borrow_mut().labels.push((self.id, label.to_owned()));
    }

    pub(crate) fn axis(&self, axis: isize) -> usize {
        let rank = self.shape().len();
        let index = if axis < 0 { rank.checked_add_signed(axis) } else { Some(axis as usize) };
        index
            .filter(|&index| index < rank)
            .unwrap_or_else(|| self.graph.shape_bug(format_args!("{} has no axis {axis}", self.ty)))
    }

    /// The result of an operation that only moves or picks this tensor's values.
    pub(crate) fn moved(&self, op: Op, operands: &[&Tensor], shape: Vec<usize>) -> Tensor {
        let moved = self.graph.push(op, operands, Type::new(self.ty.elem, shape));
        Tensor { carrier: self.carrier, ..moved }
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {:?}", self.ty, self.carrier)
    }
}
