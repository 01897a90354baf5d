//! Dequantization inside the graph, of weights that reach it as MLX packs them.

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
        let Packing { bits, group_size, .. } = self.packing;
        // A run is the fewest words that hold a whole number of codes: one, unless codes cross words.
        let (run_words, run_codes) = (bits >> bits.trailing_zeros(), WORD >> bits.trailing_zeros());
        let runs = self.words.unflatten(-1, &[self.scales.size(-1), group_size / run_codes, run_words]);
        let starts = s.graph().iota(run_codes) * bits as f64;
        // A shift by a negative count, or by a word or more, gives zero.
        let stream = (1..run_words).fold(runs.slice(-1, 0..1) >> &starts, |stream, index| {
            let (word, offset) = (runs.slice(-1, index..index + 1), &starts - (index * WORD) as f64);
            stream | &word >> &offset | word << -offset
        });
        let codes = (stream & f64::from((1 << bits) - 1)).flatten_from(-2);
        let per_group = |point, part: &Tensor| s.tap_weight(point, part.convert(Elem::F32)).unsqueeze(-1);
        Unpacked([
            s.tap_weight("codes", codes).convert(Elem::F32),
            per_group("scales", &self.scales),
            per_group("biases", &self.biases),
        ])
    }
}

impl Unpacked {
    /// The weights, computed on `carrier`.
    pub fn on(&self, carrier: Carrier) -> Tensor {
        let [codes, scales, biases] = self.0.each_ref().map(|part| part.on(carrier));
        biases.plus_product(&codes, scales).flatten_from(-2)
    }
}
