//! Recognises an error that no fault explains as the rounding of narrower numerics.

use super::Ask;
use super::bench::Bench;
use super::namer::HONEST_SIZE;
use super::size::error_of_share;
use crate::Numerics;
use crate::judge::Need;

/// The numerics that are tried, from the least noisy, and the least share of their noise that an engine has.
/// Many keep more in f32 than the emulation does, but none has only a part of 8 bits' errors.
const LADDER: [(&str, f32); 5] =
    [("f16", 0.1), ("bf16", 0.1), ("ggml", 0.5), ("bf16,kv=fp8", 0.5), ("fp8", 0.5)];

/// Narrower numerics whose errors are of the candidate's size, at its best positions and at its worst.
pub(super) fn like_rounding(bench: &Bench) -> Result<Option<Numerics>, Need> {
    let squares = bench.squared_errors();
    if bench.share_of_noise(&squares) < HONEST_SIZE {
        return Ok(None);
    }
    for (name, least) in LADDER {
        let numerics: Numerics = name.parse().expect("each is a value of --numerics");
        let ask = Ask::Rounding { numerics, grid: 1.0 };
        bench.ask([ask.clone()])?;
        let Some(emulated) = bench.change(&ask).map(|change| change.squares()) else { break };
        let [best, typical, worst] =
            [0.1, 0.5, 0.9].map(|share| error_of_share(&squares, share) / error_of_share(&emulated, share));
        if typical <= HONEST_SIZE {
            let is_alike = best >= least && worst <= 2.0 && numerics.flag() != bench.numerics.flag();
            return Ok(is_alike.then_some(numerics));
        }
    }
    Ok(None)
}
