//! The report as JUnit XML, which keeps failures apart from errors.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{SCOPE, conclusion, header, printable, remarks, tables};
use crate::Report;
use crate::report::Status;

/// The report as one suite of gates, and one for each of its tables.
pub fn junit(report: &Report) -> String {
    let mut gates = TestSuite::new("gates");
    let origin = [("command".into(), report.command.clone()), ("plumbline".into(), report.commit.clone())];
    let hash = report.checkpoint.iter().map(|info| ("checkpoint_hash".into(), info.hash.clone()));
    let scope = report.notes.get(SCOPE).map(|scope| (SCOPE.into(), scope.clone()));
    let properties = header(report).into_iter().chain(scope).chain(origin).chain(hash);
    gates.add_properties(properties.map(|(name, value)| (printable(&name), printable(&value))));
    gates.add_test_cases(
        report
            .gates
            .iter()
            .map(|gate| case(&gate.name.to_string(), gate.status, &gate.summary, &gate.details)),
    );
    gates.add_test_cases(
        report
            .errors
            .iter()
            .map(|error| case("run", Status::Error, &error.message, std::slice::from_ref(&error.hint))),
    );
    if let (status, Some(reason)) = conclusion(report) {
        gates.add_test_case(case("verdict", status, &reason, &[]));
    }
    let remarks = remarks(report)
        .into_iter()
        .flat_map(|(label, lines)| lines.into_iter().map(move |line| format!("{label}: {line}")));
    gates.set_system_out(lines(&remarks.collect::<Vec<_>>()));

    let mut whole = quick_junit::Report::new("plumbline");
    whole.add_test_suite(gates);
    for table in tables(report) {
        let mut suite = TestSuite::new(table.title.to_lowercase());
        for (status, cells) in &table.rows {
            let facts: Vec<_> = table
                .columns
                .iter()
                .zip(cells)
                .skip(1)
                .map(|(column, cell)| format!("{column}: {cell}"))
                .collect();
            suite.add_test_case(case(&cells[0], *status, &facts.join("; "), &[]));
        }
        whole.add_test_suite(suite);
    }
    whole.to_string().expect("a report is written to memory")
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
