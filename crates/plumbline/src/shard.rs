//! One of several equal shares of a list of work.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Shard `index` of `count`, as `--shard I/N` names it. The work is dealt out in turn, so every machine makes the
/// same split, and work that is added at the end moves none of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Numbers")]
pub struct Shard {
    index: usize,
    count: usize,
}

#[derive(Deserialize)]
struct Numbers {
    index: usize,
    count: usize,
}

impl Shard {
    /// The most shards that work can be split into.
    pub const MOST: usize = 10_000;
    /// All of the work.
    pub const ALL: Self = Self { index: 1, count: 1 };

    /// `index` counts from 1.
    pub fn new(index: usize, count: usize) -> Result<Self, String> {
        if !(1..=Self::MOST).contains(&count) {
            return Err(format!("the number of shards must be 1 to {}", Self::MOST));
        }
        if !(1..=count).contains(&index) {
            return Err(format!("shards count from 1, so use 1/{count} to {count}/{count}"));
        }
        Ok(Self { index, count })
    }

    /// Which shard it is, from 1.
    pub fn index(self) -> usize {
        self.index
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.count
    }

    /// Whether it takes the piece of work at this place in the whole list, from 0.
    pub fn takes(self, position: usize) -> bool {
        position % self.count == self.index - 1
    }

    /// How many it takes of a list of this length.
    pub fn share_of(self, pieces: usize) -> usize {
        pieces / self.count + usize::from(self.index <= pieces % self.count)
    }

    /// Every shard of the same split, in order.
    pub fn and_the_others(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |index| Self { index, ..self })
    }
}

impl TryFrom<Numbers> for Shard {
    type Error = String;

    fn try_from(numbers: Numbers) -> Result<Self, String> {
        Self::new(numbers.index, numbers.count)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (index, count) = text.split_once('/').unwrap_or_default();
        match (index.trim().parse(), count.trim().parse()) {
            (Ok(index), Ok(count)) => Self::new(index, count),
            _ => Err("expected I/N, such as 1/4 for the first of four shards".into()),
        }
    }
}

/// As `--shard` takes it.
impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
