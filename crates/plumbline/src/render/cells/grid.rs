//! The table of families against features.

use std::collections::{BTreeMap, BTreeSet};

use crate::conform::PLAIN;
use crate::outcome::{Cell, CellStatus};
use crate::report::Status;

/// What a place in the table shows. Of several cells it shows the last in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::render) enum Mark {
    Pass,
    NotRun,
    Unsupported,
    Known,
    Error,
    ListedInVain,
    Lost,
    Fail,
}

pub(in crate::render) struct Grid<'c> {
    /// The plain one first.
    pub features: Vec<&'c str>,
    /// Each family, with its cells for each of the features.
    pub rows: BTreeMap<&'c str, Vec<Vec<&'c Cell>>>,
}

impl Mark {
    pub const ALL: [Self; 8] = [
        Self::Pass,
        Self::Fail,
        Self::Lost,
        Self::ListedInVain,
        Self::Error,
        Self::Known,
        Self::Unsupported,
        Self::NotRun,
    ];

    pub fn of(cell: &Cell) -> Self {
        match cell.status {
            _ if cell.is_lost() => Self::Lost,
            _ if cell.is_listed_in_vain() => Self::ListedInVain,
            CellStatus::Unsupported => Self::Unsupported,
            _ if cell.blocked_by.is_some() => Self::NotRun,
            _ if cell.expected_to_fail => Self::Known,
            CellStatus::Pass => Self::Pass,
            CellStatus::Fail => Self::Fail,
            CellStatus::Error => Self::Error,
        }
    }

    pub fn of_all(cells: &[&Cell]) -> Option<Self> {
        cells.iter().map(|cell| Self::of(cell)).max()
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Pass => "+",
            Self::Fail => "F",
            Self::ListedInVain => "X",
            Self::Lost => "U",
            Self::Error => "E",
            Self::Known => "k",
            Self::Unsupported => "u",
            Self::NotRun => "?",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Pass => "passing",
            Self::Fail => "failing",
            Self::ListedInVain => "no longer failing",
            Self::Lost => "no longer supported",
            Self::Error => "with no verdict",
            Self::Known => "known to fail",
            Self::Unsupported => "unsupported",
            Self::NotRun => "not run",
        }
    }

    /// The status whose colour it has.
    pub fn colour(self) -> Status {
        match self {
            Self::Pass => Status::Pass,
            Self::Fail | Self::Lost | Self::ListedInVain => Status::Fail,
            Self::Error => Status::Error,
            Self::Known | Self::Unsupported | Self::NotRun => Status::Skip,
        }
    }
}

impl<'c> Grid<'c> {
    /// `None` if there are no cells.
    pub fn of(cells: &'c [Cell]) -> Option<Self> {
        let features: BTreeSet<_> = cells.iter().map(|cell| cell.feature.as_str()).collect();
        let mut features = Vec::from_iter(features);
        features.sort_by_key(|&feature| feature != PLAIN);
        let mut rows = BTreeMap::new();
        for cell in cells {
            let row = rows.entry(cell.family.as_str()).or_insert_with(|| vec![Vec::new(); features.len()]);
            row[features.iter().position(|&feature| feature == cell.feature)?].push(cell);
        }
        (!cells.is_empty()).then_some(Self { features, rows })
    }

    /// What each sign in it means.
    pub fn legend(&self) -> String {
        let shown: BTreeSet<_> =
            self.rows.values().flatten().filter_map(|cells| Mark::of_all(cells)).collect();
        let marks = Mark::ALL.into_iter().filter(|mark| shown.contains(mark));
        marks.map(|mark| format!("{} {}", mark.sign(), mark.meaning())).collect::<Vec<_>>().join(", ")
    }
}
