//! How much of one fingerprint there is in an error.
//!
//! Noise is far larger at some positions than at others, and in a mixture of experts it can be of any size.
//! So each row is weighted by the inverse of its noise, taken half from emulated engines and half from
//! what the fit leaves of the row itself.

use super::table::Table;

/// The times that the weights are worked out again.
const ROUNDS: usize = 4;

/// What weighs the rows of a table.
pub(super) struct Weighing {
    /// The mean square of an honest engine's error in each row.
    pub noise: Vec<f32>,
    /// The group of each row. Errors are independent between groups, and not within one.
    pub groups: Vec<usize>,
}

/// For each row, the products of an error and a fingerprint that a fit needs.
#[derive(Clone)]
pub(super) struct Products(Vec<Product>);

#[derive(Clone, Copy)]
struct Product {
    error_squared: f64,
    both: f64,
    print_squared: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    /// 0 for an honest engine, and 1 for one with just that fault.
    pub slope: f32,
    pub standard_error: f32,
    /// The fingerprint's size, as a share of the noise.
    pub size: f32,
}

impl Products {
    pub fn of(error: &Table, print: &Table) -> Self {
        let rows = error.squares().into_iter().zip(error.dots(print)).zip(print.squares());
        let product = |((error_squared, both), print_squared): ((f32, f32), f32)| Product {
            error_squared: error_squared.into(),
            both: both.into(),
            print_squared: print_squared.into(),
        };
        Self(rows.map(product).collect())
    }

    /// Those of `sign` times the error, with `amount` of the fingerprint added.
    pub fn with_fault(&self, sign: f64, amount: f64) -> Self {
        let planted = |row: &Product| Product {
            error_squared: row.left_by(-sign * amount),
            both: sign * row.both + amount * row.print_squared,
            print_squared: row.print_squared,
        };
        Self(self.0.iter().map(planted).collect())
    }

    /// The mean square of each row's error, once `slope` of the fingerprint is taken away.
    pub fn left_by(&self, slope: f32) -> Vec<f32> {
        self.0.iter().map(|row| row.left_by(slope.into()) as f32).collect()
    }
}

impl Product {
    fn left_by(&self, slope: f64) -> f64 {
        (self.error_squared - 2.0 * slope * self.both + slope * slope * self.print_squared).max(0.0)
    }
}

impl Weighing {
    pub fn fit(&self, products: &Products) -> Fit {
        let (mut slope, mut weights) = (0.0, Vec::new());
        let mut information = 0.0;
        for _ in 0..ROUNDS {
            // The last term keeps a few rows with a huge fingerprint from deciding the slope.
            let weight = |(row, &noise): (&Product, &f32)| {
                1.0 / (f64::from(noise) + row.left_by(slope) + slope * slope * row.print_squared / 2.0)
            };
            weights = products.0.iter().zip(&self.noise).map(weight).collect();
            information = weighted_sum(&weights, products.0.iter().map(|row| row.print_squared));
            if information == 0.0 {
                return Fit { slope: 0.0, standard_error: f32::INFINITY, size: 0.0 };
            }
            slope = weighted_sum(&weights, products.0.iter().map(|row| row.both)) / information;
        }

        let mut by_group = vec![0.0; self.groups.iter().max().map_or(0, |last| last + 1)];
        let mut by_row = 0.0;
        for ((row, weight), &group) in products.0.iter().zip(&weights).zip(&self.groups) {
            let pull = weight * (row.both - slope * row.print_squared);
            by_group[group] += pull;
            by_row += pull * pull;
        }
        // A few groups can agree by chance, and rows are never less alike than independent ones.
        let groups = by_group.len() as f64;
        let across_groups =
            by_group.iter().map(|pull| pull * pull).sum::<f64>() * groups / (groups - 1.0).max(1.0);
        let noise = weighted_sum(&weights, self.noise.iter().map(|&noise| noise.into()));
        Fit {
            slope: slope as f32,
            standard_error: (across_groups.max(by_row).sqrt() / information) as f32,
            size: (information / noise).sqrt() as f32,
        }
    }

    /// How badly a fit does that leaves these mean squares. No one row can add much to it.
    pub fn loss(&self, left: &[f32]) -> f64 {
        left.iter().zip(&self.noise).map(|(&left, &noise)| f64::from(left / noise).ln_1p()).sum()
    }

    /// The weight of each row of an error in which no fault has been found yet. Rows with less than `level`
    /// times the noise count about alike.
    pub fn weights(&self, error: &Table, level: f32) -> Vec<f32> {
        let weight = |(square, noise): (&f32, &f32)| 1.0 / (square + level * level * noise);
        error.squares().iter().zip(&self.noise).map(weight).collect()
    }
}

fn weighted_sum(weights: &[f64], values: impl Iterator<Item = f64>) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
