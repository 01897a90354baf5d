//! Weights that reach the graph as MLX packs them: dequantizing them, and multiplying by them.

use hlo::{Carrier, Elem, Tensor, Type};

use crate::{Packing, Scope, Source};

const WORD: usize = 32;

/// `code · scale + bias`, with a scale and a bias for each group along the last axis.
#[derive(Clone)]
pub(crate) struct Packed {
    /// Each row is one little-endian stream of codes.
    words: Tensor,
    scales: Tensor,
    biases: Tensor,
    packing: Packing,
}

/// A packed weight's codes, `[..., groups, group_size]`, and its scales and biases, `[..., groups, 1]`.
pub(crate) struct Unpacked([Tensor; 3]);

/// The fewest words that hold a whole number of codes: one word, unless codes cross words.
#[derive(Clone, Copy)]
struct Run {
    bits: usize,
    words: usize,
    codes: usize,
}

impl Packed {
    /// Declares the three arguments of a weight of this shape, made of these tensors of the checkpoint.
    pub fn declare(s: &Scope, name: &str, shape: &[usize], packing: Packing, tensors: Vec<String>) -> Self {
        let (width, rows) = shape.split_last().expect("a quantized weight has an axis");
        let ty = |elem, width| Type::new(elem, [rows, &[width]].concat());
        let groups = width / packing.group_size;
        let part = |part, elem, source| s.argument(&format!("{name}.{part}"), ty(elem, groups), source);
        Self {
            words: s.argument(
                name,
                ty(Elem::I32, width * packing.bits / WORD),
                Source::Weight(tensors.clone()),
            ),
            scales: part("scales", packing.scales, Source::Scales(tensors.clone())),
            biases: part("biases", packing.biases, Source::Biases(tensors)),
            packing,
        }
    }

    /// The rows at `indices`, still packed.
    pub fn rows(&self, indices: &Tensor) -> Self {
        let [words, scales, biases] = [&self.words, &self.scales, &self.biases].map(|t| t.take_rows(indices));
        Self { words, scales, biases, ..*self }
    }

    /// Takes the codes out of their words. Each part is tapped under `s`.
    pub fn unpack(&self, s: &Scope) -> Unpacked {
        let per_group = |point, part: &Tensor| s.tap_weight(point, part.convert(Elem::F32)).unsqueeze(-1);
        let codes = self.codes(self.rows_shape()).flatten_from(-2);
        Unpacked([
            s.tap_weight("codes", codes).convert(Elem::F32),
            per_group("scales", &self.scales),
            per_group("biases", &self.biases),
        ])
    }

    /// The shape of the weight without its last axis.
    pub fn rows_shape(&self) -> &[usize] {
        self.scales.shape().split_last().expect("a quantized weight has an axis").1
    }

    /// Multiplies each row of the weight by the last axis of `x`, and sums. The result has the shape
    /// `outputs`, to which the rows and the other axes of `x` must both broadcast.
    ///
    /// It is written as one chain of elementwise steps and a sum, with every operand broadcast before
    /// the first step. IREE makes one kernel of that, so the weights are dequantized in registers. With
    /// a `dot_general` it would write the whole matrix to memory first.
    pub fn product(&self, x: &Tensor, outputs: &[usize]) -> Tensor {
        let codes = self.codes(outputs);
        let shape = codes.shape();
        let per_code =
            |per_group: &Tensor| per_group.unsqueeze(-1).unsqueeze(-1).broadcast_to(shape).convert(Elem::F32);
        let weights = per_code(&self.biases) + codes.convert(Elem::F32) * per_code(&self.scales);
        let terms = x.convert(Elem::F32).unflatten(-1, &shape[outputs.len()..]) * weights;
        sum_in_one_kernel(&terms, -3)
    }

    /// The codes as `[..rows, groups, runs, codes of a run]`. The weight's own rows are broadcast to `rows`.
    fn codes(&self, rows: &[usize]) -> Tensor {
        let Packing { bits, group_size, .. } = self.packing;
        let run = Run::of(bits);
        let (groups, runs) = (self.scales.size(-1), group_size / run.codes);
        let words = self.words.unflatten(-1, &[groups, runs, run.words]);
        let shape = [rows, &[groups, runs, run.codes]].concat();
        let word = |index| words.slice(-1, index..index + 1).broadcast_to(&shape);

        // A shift by a negative count, or by a word or more, gives zero. So each word of a run adds
        // only to the codes that have bits in it.
        let graph = self.words.graph();
        let mut stream = word(0) >> graph.integers(run.starts(0));
        for index in 1..run.words {
            let starting_here = word(index) >> graph.integers(run.starts(index));
            let ending_here = word(index) << graph.integers(run.starts(index).map(|start| -start));
            stream = stream | starting_here | ending_here;
        }
        stream & f64::from((1 << bits) - 1)
    }
}

/// The sum of `terms` over `axis` and every later axis, in one kernel with the steps that make them.
pub(crate) fn sum_in_one_kernel(terms: &Tensor, axis: isize) -> Tensor {
    // This condition always holds, and is folded away late. Until then it stops IREE from seeing a
    // matrix product here, into which it would fuse nothing.
    let indices = terms.graph().integers(0..terms.size(-1) as i32);
    let always = indices.broadcast_to(terms.shape()).ge(0.0);
    terms.keep_where(&always, 0.0).sum_from(axis)
}

impl Run {
    fn of(bits: usize) -> Self {
        let twos = bits.trailing_zeros();
        Self { bits, words: bits >> twos, codes: WORD >> twos }
    }

    /// The bit at which each code starts, counted from the first bit of this word of the run.
    fn starts(self, word: usize) -> impl Iterator<Item = i32> {
        (0..self.codes).map(move |code| (code * self.bits) as i32 - (word * WORD) as i32)
    }
}

impl Unpacked {
    /// The weights, computed on `carrier`.
    pub fn on(&self, carrier: Carrier) -> Tensor {
        let [codes, scales, biases] = self.0.each_ref().map(|part| part.on(carrier));
        biases.plus_product(&codes, scales).flatten_from(-2)
    }
}
