//! A checkpoint path together with the graph being traced.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::rc::Rc;

use hlo::{Elem, Graph, Output, Tensor, Type};

use crate::weight::Inventory;
use crate::{
    Argument, Boundary, Emitted, Limit, Options, QuantizedProducts, Result, Returned, Signature, Sizes,
    Source,
};

/// A module's path in the checkpoint, such as `model.layers.3.mlp`, and the graph being traced.
///
/// Asking a scope for a weight, a state or a table declares the graph's argument and the way to fill
/// it at once. Activations are `[batch, seq, ...]` throughout.
#[derive(Clone)]
pub struct Scope {
    path: String,
    pub(crate) trace: Rc<Trace>,
}

pub(crate) struct Trace {
    graph: Graph,
    pub options: Options,
    pub products: QuantizedProducts,
    pub inventory: RefCell<Inventory>,
    declared: RefCell<Declared>,
}

#[derive(Default)]
struct Declared {
    arguments: BTreeMap<String, Argument>,
    results: Vec<(Returned, Output)>,
    limits: BTreeSet<Limit>,
    tap_counts: BTreeMap<String, usize>,
    tapped: BTreeMap<String, Tensor>,
}

impl Scope {
    pub(crate) fn root(inventory: Inventory, options: &Options, products: QuantizedProducts) -> Self {
        let (inventory, declared) = (RefCell::new(inventory), RefCell::default());
        let graph = Graph::with_multiply_add(options.multiply_add);
        let trace = Trace { graph, options: options.clone(), products, inventory, declared };
        Self { path: String::new(), trace: Rc::new(trace) }
    }

    /// The scope of a child module. `name` may hold several parts, or be a layer's index.
    pub fn at(&self, name: impl Display) -> Self {
        Self { path: self.child(name), trace: self.trace.clone() }
    }

    /// The graph being traced.
    pub fn graph(&self) -> &Graph {
        &self.trace.graph
    }

    /// Its static sizes.
    pub fn sizes(&self) -> Sizes {
        self.trace.options.sizes
    }

    /// The token ids, `[batch, seq]`.
    pub fn tokens(&self) -> Tensor {
        let Sizes { batch, seq, .. } = self.sizes();
        self.argument("tokens", Type::new(Elem::I32, [batch, seq]), Source::Tokens)
    }

    /// The position of each row's first token, `[batch]`.
    pub fn start(&self) -> Tensor {
        self.argument("start", Type::new(Elem::I32, [self.sizes().batch]), Source::Start)
    }

    /// Each sequence's length once this pass is done, `[batch]`. Positions from there on are padding.
    pub fn extent(&self) -> Tensor {
        self.argument("extent", Type::new(Elem::I32, [self.sizes().batch]), Source::Extent)
    }

    /// The position of every token, `[batch, seq]`.
    pub fn positions(&self) -> Tensor {
        self.start().unsqueeze(1) + self.graph().iota(self.sizes().seq)
    }

    /// Carries `[batch, ...shape]` f32 values from one call to the next, starting from zeros.
    /// `step` maps the old value, which is tapped as `old_<name>`, to the new one, which is returned.
    ///
    /// The new value gets a buffer of its own. Told to write over the old one, IREE may do so before
    /// everything has read it.
    pub fn state(&self, name: &str, shape: &[usize], step: impl FnOnce(Tensor) -> Tensor) -> Tensor {
        let new = step(self.tap(&format!("old_{name}"), self.carried(name, shape)));
        self.carry(name, Output::new(new.clone()));
        new
    }

    /// A [`state`](Self::state) that is updated in its own buffer. Nothing but `update` may read the old value.
    pub fn cache(&self, name: &str, shape: &[usize], update: impl FnOnce(Tensor) -> Tensor) -> Tensor {
        let old = self.carried(name, shape);
        let new = update(old.clone());
        self.carry(name, Output::in_place_of(new.clone(), old));
        new
    }

    fn carried(&self, name: &str, shape: &[usize]) -> Tensor {
        let ty = Type::new(Elem::F32, [&[self.sizes().batch], shape].concat());
        self.argument(&self.child(name), ty, Source::State)
    }

    fn carry(&self, name: &str, output: Output) {
        self.trace.declared.borrow_mut().results.push((Returned::State(self.child(name)), output));
    }

    /// f32 values made on the host. The name is global, and `make` runs only the first time it is used.
    /// The text carries a hash of the values, so that a golden covers them too.
    pub fn table(&self, name: &str, shape: &[usize], make: impl FnOnce() -> Vec<f32>) -> Tensor {
        let ty = Type::new(Elem::F32, shape);
        if self.trace.declared.borrow().arguments.contains_key(name) {
            return self.graph().parameter(name, ty);
        }
        let values = make();
        assert_eq!(values.len(), shape.iter().product::<usize>(), "table `{name}` does not fill {ty}");
        let bytes: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        let table = self.argument(name, ty, Source::Table(values.into()));
        table.label(&format!("made on the host, blake3 {:.16}", blake3::hash(&bytes).to_hex()));
        table
    }

    /// Notes a sequence length past which the model behaves differently, so that a test crosses it.
    pub fn boundary(&self, boundary: Boundary) {
        self.limit(boundary.into());
    }

    /// The same for a length that is neither a sliding window nor LongRoPE's switch.
    #[doc(hidden)]
    pub fn limit(&self, limit: Limit) {
        self.trace.declared.borrow_mut().limits.insert(limit);
    }

    /// The limits that have been noted so far.
    pub(crate) fn limits(&self) -> Vec<Limit> {
        self.trace.declared.borrow().limits.iter().copied().collect()
    }

    /// A product with its inputs demoted to the graph's precision. See [`hlo::einsum`].
    pub fn matmul(&self, spec: &str, a: &Tensor, b: &Tensor) -> Tensor {
        let elem = self.trace.options.precision.elem();
        hlo::einsum(spec, &a.convert(elem), &b.convert(elem)).on(a.carrier().promote(b.carrier()))
    }

    /// Names a value `<path>:<point>`, so that a [`Hook`](crate::Hook) can record or replace it. A
    /// name's second use is `<path>:<point>#2`, and so on.
    ///
    /// The points `in` and `out` are the input and output of the transformers module at this path.
    pub fn tap(&self, point: &str, value: Tensor) -> Tensor {
        let name = format!("{}:{point}", self.path);
        let uses = {
            let mut declared = self.trace.declared.borrow_mut();
            *declared.tap_counts.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1)
        };
        let name = if uses > 1 { format!("{name}#{uses}") } else { name };
        if point == "out" {
            value.label(&self.path);
        }
        let value = self.trace.options.hooks.iter().fold(value, |value, hook| hook.visit(self, &name, value));
        self.trace.declared.borrow_mut().tapped.insert(name, value.clone());
        value
    }

    /// A [`tap`](Self::tap) on a part of a weight, if the options ask for those.
    pub(crate) fn tap_weight(&self, point: &str, value: Tensor) -> Tensor {
        if self.trace.options.weight_taps { self.tap(point, value) } else { value }
    }

    /// Runs `body` as the transformers module at this path, with its input and output tapped.
    pub fn module(&self, x: &Tensor, body: impl FnOnce(Tensor) -> Tensor) -> Tensor {
        self.tap("out", body(self.tap("in", x.clone())))
    }

    /// For hooks: the value that an earlier tap passed on.
    pub fn tapped(&self, tap: &str) -> Option<Tensor> {
        self.trace.declared.borrow().tapped.get(tap).cloned()
    }

    /// For hooks: makes the graph return a tap's value.
    pub fn record(&self, tap: &str, value: &Tensor) {
        let result = (Returned::Tap(tap.to_owned(), value.shape().to_vec()), Output::new(value.clone()));
        self.trace.declared.borrow_mut().results.push(result);
    }

    /// For hooks: a new argument that stands in for a tap's value.
    pub fn forced(&self, tap: &str, value: &Tensor) -> Tensor {
        let name = format!("forced.{}", tap.replace([':', '#'], "-"));
        self.argument(&name, value.ty().clone(), Source::Tap(tap.to_owned())).on(value.carrier())
    }

    pub(crate) fn child(&self, name: impl Display) -> String {
        if self.path.is_empty() { name.to_string() } else { format!("{}.{name}", self.path) }
    }

    pub(crate) fn argument(&self, name: &str, ty: Type, source: Source) -> Tensor {
        let argument = Argument { name: name.to_owned(), ty: ty.clone(), source };
        if let Some(earlier) = self.trace.declared.borrow_mut().arguments.insert(name.to_owned(), argument) {
            assert_eq!(earlier.ty, ty, "`{name}` is declared with two types");
        }
        self.graph().parameter(name, ty)
    }

    pub(crate) fn finish(self, logits: Tensor) -> Result<Emitted> {
        self.trace.inventory.borrow().check()?;
        let Declared { mut arguments, results, limits, .. } = self.trace.declared.take();
        let wanted = |(result, _): &(Returned, Output)| {
            !self.trace.options.taps_only || matches!(result, Returned::Tap(..))
        };
        let (results, outputs): (Vec<_>, Vec<_>) =
            [(Returned::Logits, Output::new(logits))].into_iter().chain(results).filter(wanted).unzip();
        let module = self.graph().finish(&outputs);
        let declared = |name| arguments.remove(name).expect("every parameter is declared through a scope");
        let arguments = module.parameters.iter().map(declared).collect();
        let boundaries = BTreeSet::from_iter(limits.iter().map(|limit| limit.boundary));
        let signature = Signature { arguments, results, boundaries: boundaries.into_iter().collect() };
        Ok(Emitted { text: module.text, signature })
    }
}
