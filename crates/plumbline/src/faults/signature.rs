//! Faults in what the host feeds a correct graph.

use half::bf16;
use models::{Argument, BoundaryKind, Signature, Sizes, Source};

use super::{Change, Planted, Survey};

fn is_rope_table(argument: &Argument) -> bool {
    argument.name.starts_with("rope") && matches!(argument.ty.shape[..], [_, 2, _])
}

pub(super) fn bf16_frequencies(survey: &Survey) -> Option<Planted> {
    /// A table is one or more blocks of `[context, cosine and sine, pairs]`. Position 1 gives away the frequencies.
    fn round(signature: &mut Signature, sizes: Sizes) {
        for argument in signature.arguments.iter_mut().filter(|argument| is_rope_table(argument)) {
            let (Source::Table(table), pairs) = (&mut argument.source, argument.ty.shape[2]) else {
                continue;
            };
            let mut values = table.to_vec();
            for block in values.chunks_exact_mut(sizes.context * 2 * pairs) {
                for pair in 0..pairs {
                    let (cos, sin) = (block[2 * pairs + pair], block[3 * pairs + pair]);
                    let (frequency, amplitude) = (bf16::from_f32(sin.atan2(cos)).to_f32(), block[pair]);
                    for (position, row) in block.chunks_exact_mut(2 * pairs).enumerate() {
                        let (sin, cos) = (position as f32 * frequency).sin_cos();
                        (row[pair], row[pairs + pair]) = (cos * amplitude, sin * amplitude);
                    }
                }
            }
            *table = values.into();
        }
    }
    survey
        .emitted
        .signature
        .arguments
        .iter()
        .any(is_rope_table)
        .then(|| Change::Signature(round).everywhere())?
}

/// A recurrent model is told where its prompt ends so that it can keep padding out of its state.
pub(super) fn fed_padding(survey: &Survey) -> Option<Planted> {
    fn endless(signature: &mut Signature, sizes: Sizes) {
        for argument in signature.arguments.iter_mut().filter(|argument| argument.source == Source::Extent) {
            // A table's bytes are passed on as they are, so this one can hold integers.
            argument.source = Source::Table(vec![f32::from_bits(1 << 30); sizes.batch].into());
        }
    }
    let Signature { arguments, boundaries, .. } = &survey.emitted.signature;
    let for_rope = boundaries.iter().any(|boundary| boundary.kind == BoundaryKind::RopeSwitch);
    (arguments.iter().any(|argument| argument.source == Source::Extent) && !for_rope)
        .then(|| Change::Signature(endless).everywhere())?
}
