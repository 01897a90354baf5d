//! Weights: matching what a family asks for to what a checkpoint stores, and using them in a graph.

use std::collections::{BTreeMap, BTreeSet};

use hlo::{Carrier, Elem, Tensor, Type};

use crate::names::{self, Named};
use crate::packed::Packed;
use crate::picked::{Order, product_in_place};
use crate::{
    Error, Format, Model, Packing, Precision, QuantizedProducts, Result, Scope, Source, Storage, Stored,
};

/// A weight as it is stored. It is widened only where it is used, so no f32 copy of it is kept.
#[derive(Clone)]
pub struct Weight {
    held: Held,
    scope: Scope,
}

#[derive(Clone)]
enum Held {
    Floats(Tensor),
    Packed(Packed),
}

/// How a tensor reaches the graph.
#[derive(Clone, Copy, PartialEq)]
enum Passed {
    Floats(Elem),
    Packed(Packing),
}

impl Weight {
    /// Its values in f32, on the graph's carrier.
    pub fn value(&self) -> Tensor {
        match &self.held {
            Held::Floats(stored) => stored.convert(Elem::F32).on(self.carrier()),
            Held::Packed(packed) => {
                self.scope.tap_weight("dequantized", packed.unpack(&self.scope).on(self.carrier()))
            }
        }
    }

    /// The rows at `indices`, in f32, on the graph's carrier.
    pub fn rows(&self, indices: &Tensor) -> Tensor {
        self.picked(indices).value()
    }

    /// The same for a table of whole numbers, in i32. Those are never rounded.
    pub fn indices(&self, rows: &Tensor) -> Tensor {
        self.picked(rows).operand().convert(Elem::I32)
    }

    /// The entries at `indices` of its first axis, still as they are stored.
    fn picked(&self, indices: &Tensor) -> Self {
        let held = match &self.held {
            Held::Floats(stored) => Held::Floats(stored.take_rows(indices)),
            Held::Packed(packed) => Held::Packed(packed.rows(indices)),
        };
        Self { held, scope: self.scope.clone() }
    }

    /// A product of `x` and this weight, in that order. See [`hlo::einsum`].
    pub fn contract(&self, spec: &str, x: &Tensor) -> Tensor {
        let product = match self.fused_product(spec, x) {
            Some(product) => product,
            None => self.scope.matmul(spec, x, &self.operand()),
        };
        product.on(x.carrier())
    }

    /// `x · Wᵀ` for an `[out, in]` weight: `[..., in]` to `[..., out]`.
    pub fn project(&self, x: &Tensor) -> Tensor {
        let (width, leading) = x.shape().split_last().expect("a projection's input has an axis");
        let rows = x.reshape(&[leading.iter().product(), *width]);
        let product = match self.fused_product("mk,nk->mn", &rows) {
            Some(product) => product,
            // Both forms give the same bits, but on IREE's CPU back end each is slow in the other's place.
            None if rows.size(0) == 1 => self.scope.matmul("nk,mk->mn", &self.operand(), &rows),
            None => self.scope.matmul("mk,nk->mn", &rows, &self.operand()),
        };
        product.on(x.carrier()).unflatten(0, leading)
    }

    /// Row `n` of `x` times matrix `indices[n]` of this stack: `[n, in]` to `[n, out]`.
    pub(crate) fn project_picked(&self, order: Order, indices: &Tensor, x: &Tensor) -> Tensor {
        let in_place = match &self.held {
            Held::Floats(stack) if self.fuses_products() => product_in_place(stack, order, indices, x),
            _ => None,
        };
        if let Some(product) = in_place {
            return product.on(x.carrier());
        }
        let mut picked = self.picked(indices);
        // IREE's CUDA back end cannot compile a product that has taken in the look-up of its matrices.
        if let Held::Floats(matrices) = &mut picked.held {
            *matrices = matrices.kept_apart();
        }
        picked.contract(order.spec(), x)
    }

    /// Whether that is asked for, and its values are not needed: for a hook, or to be rounded to 16 bits.
    fn fuses_products(&self) -> bool {
        let trace = &self.scope.trace;
        let needs_values = trace.options.weight_taps || trace.options.precision != Precision::F32;
        trace.products == QuantizedProducts::Fused && !needs_values
    }

    /// The product with a packed weight that is never whole in memory. `None` if products are not fused, or
    /// if the weight is not packed along the summed axis.
    fn fused_product(&self, spec: &str, x: &Tensor) -> Option<Tensor> {
        let Held::Packed(packed) = &self.held else { return None };
        if !self.fuses_products() {
            return None;
        }
        let (operands, output_axes) = spec.split_once("->")?;
        let (x_axes, weight_axes) = operands.split_once(',')?;
        let summed_axis = x_axes.chars().last()?;
        let row_axes = weight_axes.strip_suffix(summed_axis)?;
        let token_axes = output_axes.strip_suffix(row_axes)?;

        // The result is `[..tokens, ..rows]`. `x` has the first of those axes, and is repeated along the rest.
        let outputs = [&x.shape()[..token_axes.len()], packed.rows_shape()].concat();
        let mut x = x.clone();
        while x.shape().len() <= outputs.len() {
            x = x.unsqueeze(-2);
        }
        Some(packed.product(&x, &outputs))
    }

    /// What a product multiplies by. As in MLX's `quantized_matmul`, that is never rounded to the
    /// carrier; a hook may still record the weights as they would be on it.
    fn operand(&self) -> Tensor {
        match &self.held {
            Held::Floats(stored) => stored.clone(),
            Held::Packed(packed) => {
                let unpacked = packed.unpack(&self.scope);
                self.scope.tap_weight("dequantized", unpacked.on(self.carrier()));
                unpacked.on(Carrier::F32)
            }
        }
    }

    fn carrier(&self) -> Carrier {
        self.scope.trace.options.carrier
    }
}

impl Scope {
    /// The checkpoint's tensor `<path>.<name>`, which must have this shape.
    pub fn weight(&self, name: &str, shape: &[usize]) -> Weight {
        let (stored_name, passed) = self.claim(name, shape);
        self.declare(name, shape, passed, vec![stored_name])
    }

    /// Tensors under this path, each of this shape and all stored alike, as one with a new first axis.
    /// `name` is its name in the graph.
    pub fn stacked_weight(&self, name: &str, parts: &[String], shape: &[usize]) -> Weight {
        let (stored_names, passed): (Vec<_>, Vec<_>) =
            parts.iter().map(|part| self.claim(part, shape)).unzip();
        let mut common = passed[0];
        if passed.iter().any(|other| *other != common) {
            // One array cannot hold several packings, so the loader dequantizes these.
            if passed.iter().any(|other| matches!(other, Passed::Floats(elem) if *elem != Elem::F32)) {
                let cause = format!("the tensors that make up `{}` differ in type", self.child(name));
                self.trace.inventory.borrow_mut().errors.push(Error::mismatched(cause));
            }
            common = Passed::Floats(Elem::F32);
        }
        self.declare(name, &[&[parts.len()], shape].concat(), common, stored_names)
    }

    fn claim(&self, name: &str, shape: &[usize]) -> (String, Passed) {
        self.trace.inventory.borrow_mut().claim(&self.child(name), shape)
    }

    fn declare(&self, name: &str, shape: &[usize], passed: Passed, tensors: Vec<String>) -> Weight {
        let name = self.child(name);
        let held = match passed {
            Passed::Floats(elem) => {
                Held::Floats(self.argument(&name, Type::new(elem, shape), Source::Weight(tensors)))
            }
            Passed::Packed(packing) => Held::Packed(Packed::declare(self, &name, shape, packing, tensors)),
        };
        Weight { held, scope: self.clone() }
    }

    /// Whether a checkpoint is known to store `<path>.<name>`.
    pub fn stores(&self, name: &str) -> bool {
        self.trace.inventory.borrow().listed.contains_key(&self.child(name))
    }

    /// The shape in which a checkpoint stores `<path>.<name>`, if it is known to.
    pub fn stored_shape(&self, name: &str) -> Option<Vec<usize>> {
        let inventory = self.trace.inventory.borrow();
        inventory.listed.get(&self.child(name)).map(|(_, stored)| stored.shape.clone())
    }
}

/// The tensors on offer during one trace, and what has gone wrong with them so far.
#[derive(Default)]
pub(crate) struct Inventory {
    assumed: Option<Elem>,
    /// By the family's name for it: each tensor's stored name and description.
    listed: BTreeMap<String, (String, Stored)>,
    claimed: BTreeSet<String>,
    errors: Vec<Error>,
}

impl Inventory {
    pub fn new(storage: &Storage, model: &dyn Model) -> Self {
        let tensors = match storage {
            Storage::Assumed(elem) => return Self { assumed: Some(*elem), ..Self::default() },
            Storage::Listed(tensors) => tensors,
        };
        let mut inventory = Self::default();
        for Named { asked, stored } in names::resolve(model, tensors.keys().map(String::as_str)) {
            let earlier = inventory.listed.insert(asked, (stored.to_owned(), tensors[stored].clone()));
            if let Some((first, _)) = earlier {
                let cause = format!("`{first}` and `{stored}` name the same tensor");
                inventory.errors.push(Error::mismatched(cause));
            }
        }
        inventory
    }

    /// The stored name and form. A problem is noted, and tracing goes on.
    fn claim(&mut self, name: &str, shape: &[usize]) -> (String, Passed) {
        let first_claim = self.claimed.insert(name.to_owned());
        let error = match (self.assumed, self.listed.get(name)) {
            (Some(elem), _) => return (name.to_owned(), Passed::Floats(elem)),
            (_, None) => Error::mismatched(format!("tensor `{name}` is missing")),
            (_, Some((stored_name, stored))) => match &stored.format {
                Format::Unreadable(error) => error.clone(),
                _ if stored.shape != shape => Error::mismatched(format!(
                    "tensor `{stored_name}` has shape {:?}, but the config makes it {shape:?}",
                    stored.shape
                )),
                Format::Dense(elem) => return (stored_name.clone(), Passed::Floats(*elem)),
                Format::Quantized(packing) => return (stored_name.clone(), Passed::Packed(*packing)),
            },
        };
        if first_claim {
            self.errors.push(error);
        }
        (name.to_owned(), Passed::Floats(Elem::F32))
    }

    pub fn check(&self) -> Result<()> {
        let unclaimed = self.listed.iter().filter(|(name, _)| !self.claimed.contains(*name));
        let unused = unclaimed.map(|(_, (stored_name, _))| {
            Error::mismatched(format!(
                "tensor `{stored_name}` is never used by the model that the config describes"
            ))
        });
        let mut errors = self.errors.iter().cloned().chain(unused);
        let Some(mut first) = errors.next() else { return Ok(()) };
        if let others @ 1.. = errors.count() {
            first.cause += &format!(" (and {others} more do not fit)");
        }
        Err(first)
    }
}
