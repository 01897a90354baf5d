//! A typed tensor graph that prints as StableHLO. It does no IO and knows no model.
//!
//! Operations infer their result's type and broadcast as NumPy does. A shape mistake is a bug in the
//! caller, so it panics, naming both types and the last [label](Tensor::label) before it.
//!
//! ```
//! use plumbline_hlo::{Elem, Graph, Output, Type, einsum};
//!
//! let graph = Graph::new();
//! let x = graph.parameter("x", Type::new(Elem::F32, [2, 3]));
//! let w = graph.parameter("w", Type::new(Elem::F32, [5, 3]));
//! let y = (einsum("mk,nk->mn", &x, &w) * 0.5).tanh();
//! assert_eq!(y.shape(), [2, 5]);
//! assert!(graph.finish(&[Output::new(y)]).text.contains("stablehlo.dot_general"));
//! ```

mod contract;
mod elementwise;
mod graph;
mod layout;
mod rounding;
mod text;
mod types;

pub use contract::einsum;
pub use elementwise::Operand;
pub use graph::{Graph, Tensor};
pub use text::{Module, Output};
pub use types::{Carrier, Elem, MultiplyAdd, Type};
