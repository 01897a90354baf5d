//! The sizes of a port's caches and tables, at any context.

use models::hlo::Elem;
use models::{Argument, Source};
use plumbline::{Graph, Port, Precision, Result, Shapes};

/// How the bytes of one sequence's state, and of the tables, grow with the context.
#[derive(Default)]
pub struct Growth {
    pub state: Line,
    pub tables: Line,
}

/// Bytes at the contexts [`Growth::STEP`] and twice that.
#[derive(Default)]
pub struct Line(u64, u64);

impl Growth {
    const STEP: usize = Shapes::GOLDEN.chunk;

    /// From two small graphs: the real one cannot be emitted without making its tables.
    pub fn of(port: &Port) -> Result<Self> {
        let arguments = |context| {
            let options = Shapes { context, ..Shapes::GOLDEN }.options(Graph::Decode, Precision::F32);
            port.emit(&options).map(|emitted| emitted.signature.arguments)
        };
        let (small, large) = (arguments(Self::STEP)?, arguments(2 * Self::STEP)?);
        let line = |is_wanted: fn(&Source) -> bool| {
            let bytes = |Argument { ty, .. }: &Argument| {
                let size = if matches!(ty.elem, Elem::Bf16 | Elem::F16) { 2 } else { 4 };
                size * ty.shape.iter().product::<usize>() as u64
            };
            let sum = |all: &[Argument]| all.iter().filter(|one| is_wanted(&one.source)).map(bytes).sum();
            Line(sum(&small), sum(&large))
        };
        Ok(Self {
            state: line(|source| matches!(source, Source::State)),
            tables: line(|source| matches!(source, Source::Table(_))),
        })
    }
}

impl Line {
    pub fn at(&self, context: usize) -> u64 {
        let steps = context.div_ceil(Growth::STEP).saturating_sub(1) as u64;
        self.1.saturating_sub(self.0).saturating_mul(steps).saturating_add(self.0)
    }
}
