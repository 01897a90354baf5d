//! Error bars for figures of a text, whose neighbouring positions are alike.
//!
//! Whole blocks of positions are drawn with replacement, and a figure is worked out again for each draw.

use std::ops::Range;

/// A window is one block, unless there would be fewer than this.
const FEWEST_BLOCKS: usize = 16;
const DRAWS: usize = 2000;
/// The share of the draws that lies beyond each end of a 95% interval.
const TAIL: f64 = 0.025;

/// A figure, and its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// The blocks of windows that are laid end to end.
pub(super) struct Blocks(Vec<Range<usize>>);

impl Estimate {
    /// The same for a function of the figure. That must not decrease.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        Self { value: function(self.value), low: function(self.low), high: function(self.high) }
    }
}

impl Blocks {
    /// For this many windows, of this many values each.
    pub fn of(windows: usize, length: usize) -> Self {
        let pieces = FEWEST_BLOCKS.div_ceil(windows).min(length);
        let start = |block: usize| block * length / pieces;
        Self((0..windows * pieces).map(|block| start(block)..start(block + 1)).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean(&self, values: &[f64]) -> Estimate {
        let sums: Vec<f64> = self.0.iter().map(|block| values[block.clone()].iter().sum()).collect();
        self.estimate(|times| {
            let sum: f64 = sums.iter().zip(times).map(|(sum, &times)| sum * times as f64).sum();
            sum / self.size(times) as f64
        })
    }

    /// The least value that `share` of all are at or under.
    pub fn quantile(&self, values: &[f64], share: f64) -> Estimate {
        let mut falling = Vec::new();
        for (index, block) in self.0.iter().enumerate() {
            falling.extend(values[block.clone()].iter().map(|&value| (value, index)));
        }
        falling.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.estimate(|times| {
            let size = self.size(times);
            let above = size - (share * size as f64).ceil() as usize;
            let mut seen = 0;
            for &(value, block) in &falling {
                seen += times[block];
                if seen > above {
                    return value;
                }
            }
            unreachable!("fewer values are above a quantile than there are in all")
        })
    }

    /// `figure` is told how many times each block was drawn.
    fn estimate(&self, figure: impl Fn(&[usize]) -> f64) -> Estimate {
        let value = figure(&vec![1; self.count()]);
        // A hash, not a library's generator, so that the bars never change with that library.
        let mut random = blake3::Hasher::new().finalize_xof();
        let mut bytes = vec![0; 4 * self.count()];
        let mut drawn = Vec::new();
        for _ in 0..DRAWS {
            random.fill(&mut bytes);
            let mut times = vec![0; self.count()];
            for &word in bytes.as_chunks().0 {
                times[u32::from_le_bytes(word) as usize % self.count()] += 1;
            }
            drawn.push(figure(&times));
        }
        drawn.sort_by(f64::total_cmp);
        let beyond = (TAIL * DRAWS as f64) as usize;
        let widened = |end: f64| value + (end - value) * self.widening();
        let low = widened(drawn[beyond]).min(value);
        let high = widened(drawn[DRAWS - 1 - beyond]).max(value);
        Estimate { value, low, high }
    }

    /// Draws from few blocks spread too little. This undoes their bias, and puts Student's t in place of
    /// the normal distribution's 1.96, by the first terms of its series.
    fn widening(&self) -> f64 {
        let freedom = (self.count() as f64 - 1.0).max(1.0);
        (1.0 + 1.0 / freedom).sqrt() * (1.0 + 1.21 / freedom + 1.44 / freedom.powi(2))
    }

    fn size(&self, times: &[usize]) -> usize {
        self.0.iter().zip(times).map(|(block, times)| block.len() * times).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_are_those_of_the_values_themselves() {
        let values: Vec<f64> = (0..300).map(|index| f64::from(index * 7 % 300 + 1)).collect();
        let blocks = Blocks::of(3, 100);
        assert_eq!(blocks.count(), 18);
        assert_eq!(blocks.mean(&values).value, 150.5);
        assert_eq!(blocks.quantile(&values, 0.99).value, 297.0);
    }

    /// Each window has a level of its own, and both that and each value are exponential with mean 1.
    #[test]
    fn the_bars_hold_the_true_mean_of_values_that_are_alike_within_a_window() {
        let mut random = blake3::Hasher::new().update(b"values").finalize_xof();
        let mut exponential = || {
            let mut word = [0; 4];
            random.fill(&mut word);
            -((f64::from(u32::from_le_bytes(word)) + 0.5) / 2f64.powi(32)).ln()
        };
        let holds_the_mean = |estimate: Estimate| usize::from((estimate.low..=estimate.high).contains(&1.0));
        let mut held = 0;
        for _ in 0..200 {
            let mut values = Vec::new();
            for _ in 0..16 {
                let level = 0.5 + 0.5 * exponential();
                values.extend((0..32).map(|_| level * exponential()));
            }
            held += holds_the_mean(Blocks::of(16, 32).mean(&values));
        }
        // Bars that took the positions for independent would hold it about 110 times.
        assert!((180..=198).contains(&held), "{held} of 200");
    }
}
