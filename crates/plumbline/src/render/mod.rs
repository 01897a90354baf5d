//! Renderings of a report. They add no judgement of their own.

mod causes;
pub(crate) mod cells;
mod checks;
pub(crate) mod comparison;
mod html;
mod junit;
mod markdown;
mod rulings;
pub(crate) mod runs;
mod scope;
mod terminal;

use protocol::Engine;
use serde::Serialize;

pub(crate) use causes::{CAUSE, POWER, cause, fault, power, unmeasured_power};
#[doc(hidden)]
pub use cells::{bug_report, tally};
pub(crate) use checks::{cause_of, check};
pub use html::html;
pub(crate) use html::html_with;
pub use junit::junit;
pub(crate) use junit::junit_with;
pub use markdown::markdown;
pub(crate) use markdown::markdown_with;
pub(crate) use rulings::{gate, only, origin, place};
pub(crate) use scope::{SCOPE, scope};
pub(crate) use terminal::terminal_with;
pub use terminal::{printable, terminal};

use self::comparison::{gate_name, is_comparison};
use crate::Report;
use crate::outcome::{Cell, Check, Run};
use crate::report::{Control, LockUse, SCHEMA, Status, Verdict};

/// The report as JSON.
pub fn json(report: &Report) -> String {
    json_of(report.verdict(), report)
}

/// The fields of a report, or of all that holds one, after the version and the verdict.
pub(crate) fn headed(verdict: Verdict, fields: &impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'f, F> {
        schema: u32,
        verdict: Verdict,
        #[serde(flatten)]
        fields: &'f F,
    }
    Json { schema: SCHEMA, verdict, fields }
}

/// The same as text.
pub(crate) fn json_of(verdict: Verdict, fields: &impl Serialize) -> String {
    serde_json::to_string_pretty(&headed(verdict, fields)).expect("a report is plain data") + "\n"
}

/// Words as a shell would need them.
#[doc(hidden)]
pub fn quoted(words: &[String]) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./=,:@".contains(c))
    };
    let quote = |word: &String| {
        if is_plain(word) { word.clone() } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// A table of a report. Each row has a status, and then a cell for each column.
pub(crate) struct Table {
    pub title: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<(Status, Vec<String>)>,
}

/// What an outcome lists besides its report.
#[derive(Clone, Copy, Default)]
pub(crate) struct Listed<'o> {
    pub checks: &'o [Check],
    pub runs: &'o [Run],
    pub cells: &'o [Cell],
}

impl Listed<'_> {
    /// The tables that it has rows for. Its other cells are only in their grid.
    fn tables(self) -> Vec<Table> {
        self.tables_with(cells::notable(self.cells))
    }

    /// The same with a row for each of these cells.
    fn tables_with<'c>(self, cells: impl IntoIterator<Item = &'c Cell>) -> Vec<Table> {
        with_rows([checks::table(self.checks), runs::table(self.runs), cells::table(cells)])
    }
}

/// The tables that a report has rows for.
fn tables(report: &Report) -> Vec<Table> {
    with_rows([crate::probe::table(&report.stages), table_of_controls(&report.controls)])
}

fn with_rows(tables: impl IntoIterator<Item = Table>) -> Vec<Table> {
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

fn table_of_controls(controls: &[Control]) -> Table {
    let mut rows = Vec::new();
    for control in controls {
        let status = if control.caught { Status::Pass } else { Status::Fail };
        let caught_by = if control.caught { control.caught_by.join(", ") } else { "nothing".into() };
        let blamed = control.blamed.clone().unwrap_or_default();
        rows.push((status, vec![control.name.clone(), caught_by, blamed]));
    }
    Table { title: "Controls", columns: vec!["planted fault", "caught by", "blamed stage"], rows }
}

/// Who and what a report is about, as labelled lines for a person to read.
fn header(report: &Report) -> Vec<(String, String)> {
    // The gates' sentences speak of the oracle, and a probe's speak of its reference. Neither a probe nor
    // a report of the first release has a scope, so a saved one keeps the label that it was printed with.
    let has_oracle = report.notes.contains_key(SCOPE) || is_comparison(report);
    let reference_label = if has_oracle { "oracle" } else { "reference" };
    labelled_header(report, reference_label)
}

/// The same, with this label on the engine that the candidate was compared with.
fn labelled_header(report: &Report, reference_label: &str) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    let mut notes = report.notes.clone();
    if is_comparison(report) {
        lines.extend(comparison::LABELS.iter().filter_map(|label| notes.remove_entry(*label)));
    } else if let Some(info) = &report.checkpoint {
        lines.push(("checkpoint".into(), info.to_string()));
    }
    if let Some(engine) = &report.candidate {
        lines.push(("candidate".into(), describe(engine)));
    }
    if let Some(engine) = &report.reference {
        lines.push((reference_label.into(), describe(engine)));
    }
    lines.extend(notes.into_iter().filter(|(label, _)| ![SCOPE, CAUSE, POWER].contains(&&**label)));
    if let Some(LockUse { lock, times, waited_seconds, held_seconds }) = &report.lock {
        let engines = crate::count(*times, "engine");
        let text = format!("{lock}: awaited {waited_seconds:.1} s, held {held_seconds:.1} s for {engines}");
        lines.push(("lock".into(), text));
    }
    lines
}

/// What a failing report leads with: its cause, if one was looked for.
fn lead(report: &Report) -> Option<(String, Vec<String>)> {
    Some((CAUSE.into(), causes::lines_of(report, CAUSE))).filter(|(_, lines)| !lines.is_empty())
}

/// The command that made a report, and the version of Plumbline that ran it.
fn origin_of_run(report: &Report) -> [(String, String); 2] {
    [("command".into(), report.command.clone()), ("plumbline".into(), report.commit.clone())]
}

/// What a report says besides its gates and tables, as labelled groups of lines. No group is empty.
fn remarks(report: &Report) -> Vec<(String, Vec<String>)> {
    let stages = match &report.first_divergence {
        _ if is_comparison(report) => comparison::divergence(report),
        Some(stage) => ("first bad stage".into(), [&stage.describe()[..], &report.diagnosis].concat()),
        None => ("stages".into(), report.diagnosis.clone()),
    };
    let mut groups = vec![
        stages,
        ("differences".into(), report.hints.clone()),
        ("reproduce".into(), Vec::from_iter(report.reproduce.clone())),
        (POWER.into(), causes::lines_of(report, POWER)),
        ("not exercised".into(), report.not_exercised.clone()),
    ];
    groups.retain(|(_, lines)| !lines.is_empty());
    groups
}

fn describe(Engine { name, device, precision, versions, settings, .. }: &Engine) -> String {
    let mut facts = Vec::new();
    for (key, value) in versions.iter().chain(settings) {
        facts.push(format!("{key} {value}"));
    }
    let mut text = format!("{name} on {device}, {precision}");
    if !facts.is_empty() {
        text += &format!(" ({})", facts.join(", "));
    }
    text
}

fn status_word(status: Status) -> &'static str {
    match status {
        Status::Pass => "PASS",
        Status::Fail => "FAIL",
        Status::Skip => "SKIP",
        Status::Error => "ERROR",
    }
}

/// The verdict as a status, and the reason for it if no gate's line gives that.
fn conclusion(report: &Report) -> (Status, Option<String>) {
    let unmet: Vec<_> = report.unmet().into_iter().map(|name| gate_name(report, name)).collect();
    let explained = !report.errors.is_empty() || report.gates.iter().any(|gate| gate.status == Status::Error);
    match report.verdict() {
        Verdict::Pass => (Status::Pass, None),
        Verdict::Fail => (Status::Fail, None),
        Verdict::Error if runs::is_idle(report) => {
            (Status::Skip, Some("this shard has nothing to run".into()))
        }
        Verdict::Error if explained => (Status::Error, None),
        Verdict::Error if unmet.is_empty() => (Status::Error, Some("nothing was compared".into())),
        Verdict::Error => (Status::Error, Some(format!("required, but did not run: {}", unmet.join(", ")))),
    }
}

/// What follows the verdict's word: the reason for it, if no gate's line gives that, and its scope.
fn qualification(report: &Report) -> String {
    let parts: Vec<_> = conclusion(report).1.into_iter().chain(report.notes.get(SCOPE).cloned()).collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", printable(&parts.join("; "))) }
}
