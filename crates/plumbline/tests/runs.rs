//! Several runs have one verdict, which is never better than that of any of them.

use plumbline::outcome::Run;
use plumbline::report::{Gate, GateName, Status, Verdict};
use plumbline::{Error, Outcome, Report};

/// A run for each way to end, with its verdict.
fn endings() -> Vec<(Run, Verdict)> {
    let gate = |name, status| Gate { status, ..Gate::skip(name, "as it says") };
    let passed = Report { gates: vec![gate(GateName::TokenExact, Status::Pass)], ..Report::default() };
    let with = |status| Report {
        gates: [&passed.gates[..], &[gate(GateName::Serve, status)]].concat(),
        ..passed.clone()
    };
    let reports = [
        ("passed", passed.clone(), Verdict::Pass),
        ("failed", with(Status::Fail), Verdict::Fail),
        ("inconclusive", with(Status::Error), Verdict::Error),
        ("skipped", Report { required: vec![GateName::Serve], ..with(Status::Skip) }, Verdict::Error),
        (
            "died",
            Report { errors: vec![Error::unavailable("it died", "")], ..passed.clone() },
            Verdict::Error,
        ),
        ("empty", Report::default(), Verdict::Error),
    ];
    reports.into_iter().map(|(name, report, verdict)| (Run::new(name, 1.0, report.into()), verdict)).collect()
}

fn joined(runs: Vec<Run>) -> Outcome {
    Outcome::of_runs(runs, "some runs".into())
}

#[test]
fn a_failure_outranks_an_error_and_that_a_pass() {
    for (first, first_verdict) in endings() {
        for (second, second_verdict) in endings() {
            let is_either = |verdict: &Verdict| [first_verdict, second_verdict].contains(verdict);
            let worst = [Verdict::Fail, Verdict::Error, Verdict::Pass].into_iter().find(is_either);
            let names = format!("{} and {}", first.name, second.name);
            assert_eq!(Some(joined(vec![first.clone(), second]).verdict()), worst, "{names}");
        }
    }
    assert_eq!(joined(Vec::new()).verdict(), Verdict::Error);
}

#[test]
fn every_rendering_names_each_run_and_each_run_reads_back_as_a_report() {
    let outcome = joined(endings().into_iter().map(|(run, _)| run).collect());
    for text in [outcome.to_terminal(false), outcome.to_markdown(), outcome.to_junit(), outcome.to_html()] {
        assert!(outcome.runs().iter().all(|run| text.contains(&run.name)), "{text}");
    }

    let folder = tempfile::tempdir().unwrap();
    let read = |json: String| {
        std::fs::write(folder.path().join("report.json"), json).unwrap();
        Outcome::read(&folder.path().join("report.json")).unwrap()
    };
    assert_eq!(read(outcome.to_json()).to_terminal(false), outcome.to_terminal(false));
    let whole: serde_json::Value = serde_json::from_str(&outcome.to_json()).unwrap();
    assert_eq!(whole["runs"][1]["verdict"], "fail");
    assert_eq!(read(whole["runs"][1]["report"].to_string()).verdict(), Verdict::Fail);
}
