//! Weights: matching what a family asks for to what a checkpoint stores, and using them in a graph.

use std::collections::{BTreeMap, BTreeSet};

use hlo::{Elem, Tensor, Type};

use crate::{Error, Format, Model, Result, Scope, Source, Storage, Stored};

/// A weight as it is stored. It is widened only where it is used, so no f32 copy of it is kept.
#[derive(Clone)]
pub struct Weight {
    stored: Tensor,
    scope: Scope,
}

impl Weight {
    /// Its values in f32.
    pub fn value(&self) -> Tensor {
        self.stored.convert(Elem::F32)
    }

    /// The rows at `indices`, in f32.
    pub fn rows(&self, indices: &Tensor) -> Tensor {
        self.stored.take_rows(indices).convert(Elem::F32)
    }

    /// A product of `x` and this weight, in that order. See [`hlo::einsum`].
    pub fn contract(&self, spec: &str, x: &Tensor) -> Tensor {
        self.scope.matmul(spec, x, &self.stored)
    }

    /// `x · Wᵀ` for an `[out, in]` weight: `[..., in]` to `[..., out]`.
    pub fn project(&self, x: &Tensor) -> Tensor {
        let (width, leading) = x.shape().split_last().expect("a projection's input has an axis");
        let rows = x.reshape(&[leading.iter().product(), *width]);
        // Both forms give the same bits, but on IREE's CPU back end each is slow in the other's place.
        let product = match rows.size(0) {
            1 => self.scope.matmul("nk,mk->mn", &self.stored, &rows),
            _ => self.scope.matmul("mk,nk->mn", &rows, &self.stored),
        };
        product.unflatten(0, leading)
    }
}

impl Scope {
    /// The checkpoint's tensor `<path>.<name>`, which must have this shape.
    pub fn weight(&self, name: &str, shape: &[usize]) -> Weight {
        let name = self.child(name);
        let (stored_name, elem) = self.trace.inventory.borrow_mut().claim(&name, shape);
        let stored = self.argument(&name, Type::new(elem, shape), Source::Weight(vec![stored_name]));
        Weight { stored, scope: self.clone() }
    }

    /// Tensors under this path, each of this shape and all stored alike, as one with a new first axis.
    /// `name` is its name in the graph.
    pub fn stacked_weight(&self, name: &str, parts: &[String], shape: &[usize]) -> Weight {
        let mut inventory = self.trace.inventory.borrow_mut();
        let (stored_names, elems): (Vec<_>, Vec<_>) =
            parts.iter().map(|part| inventory.claim(&self.child(part), shape)).unzip();
        let name = self.child(name);
        if elems.iter().any(|elem| *elem != elems[0]) {
            inventory
                .errors
                .push(Error::mismatched(format!("the tensors that make up `{name}` differ in type")));
        }
        let ty = Type::new(elems[0], [&[parts.len()], shape].concat());
        Weight { stored: self.argument(&name, ty, Source::Weight(stored_names)), scope: self.clone() }
    }

    /// Whether a checkpoint is known to store `<path>.<name>`.
    pub fn stores(&self, name: &str) -> bool {
        self.trace.inventory.borrow().listed.contains_key(&self.child(name))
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
        // Old checkpoints store RoPE's frequencies, which transformers recomputes.
        for (stored_name, stored) in tensors.iter().filter(|(name, _)| !name.ends_with("rotary_emb.inv_freq"))
        {
            let Some(name) = model.tensor_name(stored_name) else { continue };
            if let Some((first, _)) = inventory.listed.insert(name, (stored_name.clone(), stored.clone())) {
                inventory
                    .errors
                    .push(Error::mismatched(format!("`{first}` and `{stored_name}` name the same tensor")));
            }
        }
        inventory
    }

    /// The stored name and the type in the graph. A problem is noted, and tracing goes on.
    fn claim(&mut self, name: &str, shape: &[usize]) -> (String, Elem) {
        let first_claim = self.claimed.insert(name.to_owned());
        let error = match (self.assumed, self.listed.get(name)) {
            (Some(elem), _) => return (name.to_owned(), elem),
            (_, None) => Error::mismatched(format!("tensor `{name}` is missing")),
            (_, Some((stored_name, stored))) => match &stored.format {
                Format::Unreadable(error) => error.clone(),
                _ if stored.shape != shape => Error::mismatched(format!(
                    "tensor `{stored_name}` has shape {:?}, but the config makes it {shape:?}",
                    stored.shape
                )),
                Format::Dense(elem) => return (stored_name.clone(), *elem),
                Format::Quantized => return (stored_name.clone(), Elem::F32),
            },
        };
        if first_claim {
            self.errors.push(error);
        }
        (name.to_owned(), Elem::F32)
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
