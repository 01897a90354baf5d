//! Differences from the oracle's logits, at its likeliest tokens.
//!
//! Each row's mean is taken out. A shift of a whole row changes no probability, and without it
//! log-probabilities and logits can be compared alike.

use protocol::{Matrix, Scores};

use super::observed::Observed;

/// Of a list of the engine's top tokens, this many quarters are compared. Whether a token near the end of
/// the list is in it depends on its own error, which would make honest errors lean.
const QUARTERS_OF_A_LIST: usize = 3;

/// A difference at each row and token. The sum of a row's squares is its mean square.
#[derive(Clone)]
pub(super) struct Table {
    width: usize,
    values: Vec<f32>,
}

/// The rows and tokens at which the candidate can be compared, and its error there.
pub(super) struct View<'e> {
    reference: &'e Matrix,
    pub rows: Vec<Row>,
    pub error: Table,
}

/// One row of a [`View`].
pub(super) struct Row {
    /// Its number in the sample.
    index: usize,
    pub track: usize,
    pub position: usize,
    /// Whether the engine was decoding there.
    pub is_decoded: bool,
    /// The columns that both sides have.
    columns: Vec<usize>,
    /// The mean square of the error. A token that a list should have and lacks counts as the list's last,
    /// and one that the oracle's list lacks counts as the last of that.
    pub squared_error: f32,
    pub largest_logit: f32,
}

impl<'e> View<'e> {
    /// `reference` has the oracle's logits of `tokens`.
    pub fn new(observed: &Observed, tokens: &Matrix, reference: &'e Matrix) -> Self {
        let width = reference.width();
        let mut view = Self { reference, rows: Vec::new(), error: Table { width, values: Vec::new() } };
        let tracks = observed.sample.tracks.iter().enumerate();
        let places = tracks.flat_map(|(number, track)| track.positions.iter().map(move |&at| (number, at)));
        for (index, ((track, position), scores)) in places.zip(&observed.scores).enumerate() {
            let Some(scores) = *scores else { continue };
            let logits = reference.row(index);
            let (known, guessed) = differences(scores, tokens.row(index), logits);
            if known.len() + guessed.len() < 2 {
                continue;
            }
            let all = [&*known, &guessed].concat();
            let intrusion = best_unlisted(scores, tokens.row(index)) - mean(&all) - logits[width - 1];
            // Unlike `max`, `clamp` keeps a NaN.
            let of_intruder = intrusion.clamp(0.0, f32::INFINITY).powi(2) / all.len() as f32;
            let all = centred(&all, width);
            view.error.values.extend(centred(&known, width));
            view.rows.push(Row {
                index,
                track,
                position,
                is_decoded: observed.is_split && position >= observed.sample.tracks[track].prompt_length,
                columns: known.iter().map(|&(column, _)| column).collect(),
                squared_error: rows::dot(&all, &all) + of_intruder,
                largest_logit: rows::largest_magnitude(logits),
            });
        }
        view
    }

    /// How other logits of the oracle's differ from its own.
    pub fn change(&self, logits: &Matrix) -> Table {
        let mut table =
            Table { width: self.error.width, values: Vec::with_capacity(self.error.values.len()) };
        for row in &self.rows {
            let (changed, own) = (logits.row(row.index), self.reference.row(row.index));
            let differences: Vec<_> = row.columns.iter().map(|&at| (at, changed[at] - own[at])).collect();
            table.values.extend(centred(&differences, table.width));
        }
        table
    }

    /// A table with zeros in the rows of the prompts.
    pub fn in_decoded_rows(&self, mut table: Table) -> Table {
        for (row, values) in self.rows.iter().zip(table.values.chunks_exact_mut(table.width)) {
            if !row.is_decoded {
                values.fill(0.0);
            }
        }
        table
    }

    /// A table with a weight on each row, and a row of zeros for each that the view leaves out.
    pub fn in_full(&self, table: &Table, weights: &[f32]) -> Matrix {
        let mut values = vec![0.0; self.reference.values().len()];
        for ((row, own), weight) in self.rows.iter().zip(table.rows()).zip(weights) {
            for (full, value) in values[row.index * table.width..].iter_mut().zip(own) {
                *full = value * weight;
            }
        }
        Matrix::new(table.width, values)
    }
}

impl Row {
    /// The differences that a table's row stands for.
    pub fn in_logits(&self, values: &[f32]) -> impl Iterator<Item = f32> {
        let scale = (self.columns.len() as f32).sqrt();
        self.columns.iter().map(move |&column| values[column] * scale)
    }
}

impl Table {
    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width)
    }

    /// The mean product with another table, in each row.
    pub fn dots(&self, other: &Self) -> Vec<f32> {
        self.rows().zip(other.rows()).map(|(own, other)| rows::dot(own, other)).collect()
    }

    /// The mean square of each row.
    pub fn squares(&self) -> Vec<f32> {
        self.dots(self)
    }

    /// This table and `factor` times another.
    pub fn plus(&self, factor: f32, other: &Self) -> Self {
        Self { width: self.width, values: rows::plus_multiple(&self.values, factor, &other.values) }
    }

    pub fn times(&self, factor: f32) -> Self {
        self.plus(factor - 1.0, self)
    }

    pub fn is_finite(&self) -> bool {
        self.squares().iter().all(|square| square.is_finite())
    }
}

/// A difference, and its column.
type Entry = (usize, f32);

/// The candidate's scores less the oracle's: those that are known, and those of which only a limit is.
fn differences(scores: Scores, tokens: &[f32], logits: &[f32]) -> (Vec<Entry>, Vec<Entry>) {
    let (mut known, mut guessed) = (Vec::new(), Vec::new());
    let columns = tokens.iter().zip(logits).enumerate();
    match scores {
        Scores::Full(row) => {
            known.extend(columns.map(|(at, (&token, logit))| (at, row[token as usize] - logit)))
        }
        Scores::TopLogits(list) | Scores::TopLogprobs(list) => {
            let least = list.iter().map(|&(_, score)| score).fold(f32::INFINITY, f32::min);
            for (at, (&token, logit)) in columns.take((list.len() * QUARTERS_OF_A_LIST).div_ceil(4)) {
                match list.iter().find(|&&(listed, _)| listed == token as u32) {
                    Some((_, score)) => known.push((at, score - logit)),
                    None => guessed.push((at, least - logit)),
                }
            }
        }
    }
    (known, guessed)
}

/// The candidate's best score for a token that is not one of these.
fn best_unlisted(scores: Scores, tokens: &[f32]) -> f32 {
    match scores {
        Scores::Full(row) => {
            let mut others = row.to_vec();
            for &token in tokens {
                others[token as usize] = f32::NEG_INFINITY;
            }
            rows::largest(&others)
        }
        Scores::TopLogits(list) | Scores::TopLogprobs(list) => {
            let others = list.iter().filter(|&&(token, _)| !tokens.contains(&(token as f32)));
            rows::largest(&Vec::from_iter(others.map(|&(_, score)| score)))
        }
    }
}

fn mean(entries: &[Entry]) -> f32 {
    (entries.iter().map(|&(_, value)| f64::from(value)).sum::<f64>() / entries.len() as f64) as f32
}

/// A row of a table: the entries less their mean, and zero in the other columns.
fn centred(entries: &[Entry], width: usize) -> Vec<f32> {
    let (mean, scale) = (mean(entries), (entries.len() as f64).sqrt().recip() as f32);
    let mut row = vec![0.0; width];
    for &(column, value) in entries {
        row[column] = (value - mean) * scale;
    }
    row
}
