//! Making one outcome of several saved ones. A whole that lacks a shard, or has a wrong one, is no pass.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Outcome, Run};
use crate::render::runs::{IDLE, SHARD, some_of};
use crate::report::Verdict;
use crate::{Error, Report, Shard};

/// Which part of what an outcome is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Share {
    #[serde(flatten)]
    shard: Shard,
    /// A hash of what all the shards were asked to do.
    whole: String,
    /// How many pieces of work they have between them.
    pieces: usize,
}

/// A shard's outcome, and where it was read from.
struct Part {
    source: String,
    share: Share,
    outcome: Outcome,
}

impl Outcome {
    /// The shard that made it, if it covers only a part of the work.
    pub fn shard(&self) -> Option<Shard> {
        self.shard.as_ref().map(|share| share.shard)
    }

    /// Marks it as one shard of `pieces` pieces of work. Shards merge only if they give the same `whole`, so that
    /// holds all that they must agree on, and nothing that depends on the machine.
    #[doc(hidden)]
    pub fn mark_as_shard(&mut self, shard: Shard, whole: &impl Serialize, pieces: usize) {
        if shard == Shard::ALL {
            return;
        }
        let whole = blake3::hash(&serde_json::to_vec(whole).expect("it is plain data")).to_string();
        self.shard = Some(Share { shard, whole, pieces });
        let remark = if shard.share_of(pieces) == 0 { IDLE } else { "" };
        self.report.notes.insert(SHARD.into(), format!("{shard}{remark}"));
    }

    /// One outcome for saved ones, each with the name of its file. Shards become their whole, and other reports
    /// become a run each. Whatever is wrong with the set is among the outcome's errors.
    #[doc(hidden)]
    pub fn merged(saved: Vec<(String, Outcome)>) -> Self {
        let mut parts = Vec::new();
        let mut others = Vec::new();
        for (source, outcome) in saved {
            match outcome.shard.clone() {
                Some(share) => parts.push(Part { source, share, outcome }),
                None => others.push((source, outcome)),
            }
        }
        if parts.is_empty() {
            let runs = others.into_iter().map(|(source, outcome)| Run::of_saved(&source, outcome));
            return Self::of_suite(runs.collect());
        }

        let mut errors = Vec::new();
        let parts = one_of_each_shard(parts, &mut errors);
        errors.extend(others.iter().map(|(source, outcome)| not_a_shard(source, outcome)));
        errors.extend(missing(&parts));
        let mut whole = joined(&parts);
        carry_over_trouble(&parts, &mut whole);
        whole.report.commit = parts[0].outcome.report.commit.clone();
        whole.report.errors.splice(..0, errors);
        whole
    }
}

/// The work of all the parts, in the order in which it was dealt out.
fn joined(parts: &[Part]) -> Outcome {
    if let Some(first) = parts.iter().find(|part| !part.outcome.cells.is_empty()) {
        let mut cells: Vec<_> = parts.iter().flat_map(|part| part.outcome.cells.clone()).collect();
        cells.sort_by(|a, b| a.family.cmp(&b.family));
        let mut reports = parts.iter().map(|part| &part.outcome.report);
        let compared = reports.find(|report| report.candidate.is_some()).unwrap_or(&first.outcome.report);
        let mut header = Report { errors: Vec::new(), lock: None, ..compared.clone() };
        header.notes.remove(SHARD);
        return Outcome::of_cells(cells, header);
    }
    let runs = in_dealt_order(parts.iter().map(|part| &part.outcome.runs[..]));
    Outcome::of_suite(runs)
}

/// The first of each list, then the second of each, and so on.
fn in_dealt_order<'l, T: Clone + 'l>(lists: impl Iterator<Item = &'l [T]>) -> Vec<T> {
    let mut numbered: Vec<(usize, &T)> = lists.flat_map(|list| list.iter().enumerate()).collect();
    numbered.sort_by_key(|&(turn, _)| turn);
    numbered.into_iter().map(|(_, piece)| piece.clone()).collect()
}

/// The parts that belong with the first, in order. Each of the others adds an error.
fn one_of_each_shard(parts: Vec<Part>, errors: &mut Vec<Error>) -> Vec<Part> {
    let mut kept: BTreeMap<usize, Part> = BTreeMap::new();
    for part in parts {
        let shard = part.share.shard;
        if let Some(error) = kept.values().next().and_then(|first| foreign(&part, first)) {
            errors.push(error);
        } else if let Some(earlier) = kept.get(&shard.index()) {
            let message = format!("{} and {} are both shard {shard}", earlier.source, part.source);
            errors.push(Error::input(message, "give each shard once"));
        } else {
            kept.insert(shard.index(), part);
        }
    }
    kept.into_values().collect()
}

fn foreign(part: &Part, first: &Part) -> Option<Error> {
    let (version, first_version) = (&part.outcome.report.commit, &first.outcome.report.commit);
    let difference = if part.share.shard.count() != first.share.shard.count() {
        format!("it is shard {}, and that is {}", part.share.shard, first.share.shard)
    } else if (&part.share.whole, part.share.pieces) != (&first.share.whole, first.share.pieces) {
        "they were given different work: another suite's file, engine, engine's script, --numerics, \
         --expect or choice of cells"
            .to_owned()
    } else if let Some(difference) = other_library(part, first) {
        difference
    } else if version != first_version && !version.is_empty() && !first_version.is_empty() {
        format!("Plumbline {version} made it, and {first_version} made that")
    } else {
        return None;
    };
    let message = format!("{} does not belong with {}: {difference}", part.source, first.source);
    Some(Error::input(message, "give only the shards of one run"))
}

/// If each shard ran one engine: a library that both name, at two versions. Machines may differ in their Pythons.
fn other_library(part: &Part, first: &Part) -> Option<String> {
    let [own, firsts] = [part, first].map(|each| each.outcome.report.candidate.as_ref());
    for (library, version) in own?.versions.iter().filter(|(library, _)| *library != "python") {
        if let Some(other) = firsts?.versions.get(library).filter(|&other| other != version) {
            return Some(format!("its engine has {library} {version}, and that one's has {other}"));
        }
    }
    None
}

/// A run that could not start, or was killed early, may not have said which shard it was.
fn not_a_shard(source: &str, outcome: &Outcome) -> Error {
    match outcome.report.errors.first() {
        Some(error) if error.message.starts_with(source) => error.clone(),
        Some(error) => Error { message: format!("{source}: {}", error.message), ..error.clone() },
        None => Error::input(format!("{source} is no shard"), "give only the shards of one run"),
    }
}

fn missing(parts: &[Part]) -> Option<Error> {
    let found: HashSet<usize> = parts.iter().map(|part| part.share.shard.index()).collect();
    let absent = parts[0].share.shard.and_the_others().filter(|shard| !found.contains(&shard.index()));
    let names: Vec<String> = absent.map(|shard| shard.to_string()).collect();
    let message = match names.len() {
        0 => return None,
        1 => format!("shard {} is missing", names[0]),
        _ => format!("the shards {} are missing", some_of(&names)),
    };
    Some(Error::unavailable(message, "run every shard, and give `report` all their files or folders"))
}

/// A shard can have errors that its work does not show, such as that it did not finish.
fn carry_over_trouble(parts: &[Part], whole: &mut Outcome) {
    let known: HashSet<String> = whole.report.errors.iter().map(|error| error.message.clone()).collect();
    for Part { source, share, outcome } in parts {
        let named = |text: &str| format!("shard {} ({source}): {text}", share.shard);
        for error in outcome.report.errors.iter().filter(|error| !known.contains(&error.message)) {
            whole.report.errors.push(Error { message: named(&error.message), ..error.clone() });
        }
        let expected = share.shard.share_of(share.pieces);
        let families: HashSet<_> = outcome.cells.iter().map(|cell| &cell.family).collect();
        let lacks_work = outcome.runs.len() + families.len() != expected;
        // A shard whose families are all unsupported has no verdict, and yet is complete.
        let did_not_pass = !outcome.runs.is_empty() && outcome.verdict() != Verdict::Pass;
        if (lacks_work || did_not_pass) && whole.verdict() == Verdict::Pass {
            whole.report.errors.push(Error::unavailable(named("it is not complete"), "run that shard again"));
        }
    }
}
