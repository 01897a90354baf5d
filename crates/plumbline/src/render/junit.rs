//! The report as JUnit XML, which keeps failures apart from errors.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{
    Listed, SCOPE, Table, conclusion, gate_name, labelled_header, lead, origin_of_run, printable, remarks,
    tables,
};
use crate::Report;
use crate::report::Status;

/// The report as one suite of gates, and one for each of its tables.
pub fn junit(report: &Report) -> String {
    junit_with(report, Listed::default())
}

pub(crate) fn junit_with(report: &Report, listed: Listed) -> String {
    let mut whole = quick_junit::Report::new("plumbline");
    whole.add_test_suite(suite_of_gates(report));
    for table in listed.tables_with(listed.cells).into_iter().chain(tables(report)) {
        whole.add_test_suite(suite_of_table(&table));
    }
    whole.to_string().expect("a report is written to memory")
}

fn suite_of_gates(report: &Report) -> TestSuite {
    let mut suite = TestSuite::new("gates");
    for (name, value) in properties(report) {
        suite.add_property((printable(&name), printable(&value)));
    }
    for gate in &report.gates {
        suite.add_test_case(case(&gate_name(report, gate.name), gate.status, &gate.summary, &gate.details));
    }
    for error in &report.errors {
        suite.add_test_case(case("run", Status::Error, &error.message, std::slice::from_ref(&error.hint)));
    }
    if let (status, Some(reason)) = conclusion(report) {
        suite.add_test_case(case("verdict", status, &reason, &[]));
    }

    let mut output = Vec::new();
    for (label, group) in lead(report).into_iter().chain(remarks(report)) {
        output.extend(group.iter().map(|line| format!("{label}: {line}")));
    }
    suite.set_system_out(lines(&output));
    suite
}

/// Programs look these up by name, so the oracle is `reference` here, as it is in the JSON.
fn properties(report: &Report) -> Vec<(String, String)> {
    let mut properties = labelled_header(report, "reference");
    if let Some(scope) = report.notes.get(SCOPE) {
        properties.push((SCOPE.into(), scope.clone()));
    }
    properties.extend(origin_of_run(report));
    if let Some(info) = &report.checkpoint {
        properties.push(("checkpoint_hash".into(), info.hash.clone()));
    }
    properties
}

/// A test case for each row, named by its first cell.
fn suite_of_table(table: &Table) -> TestSuite {
    let mut suite = TestSuite::new(table.title.to_lowercase());
    for (status, cells) in &table.rows {
        let mut facts = Vec::new();
        for (column, cell) in table.columns.iter().zip(cells).skip(1) {
            facts.push(format!("{column}: {cell}"));
        }
        suite.add_test_case(case(&cells[0], *status, &facts.join("; "), &[]));
    }
    suite
}

fn case(name: &str, status: Status, summary: &str, details: &[String]) -> TestCase {
    let mut outcome = match status {
        Status::Pass => TestCaseStatus::success(),
        Status::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Status::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
        Status::Skip => TestCaseStatus::skipped(),
    };
    outcome.set_message(printable(summary)).set_description(lines(details));
    let mut case = TestCase::new(printable(name), outcome);
    case.set_classname("plumbline");
    if status == Status::Pass {
        case.set_system_out(lines(&[&[summary.to_owned()], details].concat()));
    }
    case
}

fn lines(lines: &[String]) -> String {
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}
