//! Several runs have one verdict, which is never better than that of any of them.

use plumbline::outcome::Run;
use plumbline::report::{Gate, GateName, Status, Verdict};
use plumbline::{Error, Outcome, Report, Shard};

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

fn passing(name: &str) -> Run {
    Run::new(name, 1.0, endings().remove(0).0.outcome)
}

/// What shard `text` of these runs saves, as it is read back.
fn shard_of(runs: &[Run], text: &str) -> (String, Outcome) {
    let shard: Shard = text.parse().unwrap();
    let own = runs.iter().enumerate().filter(|(position, _)| shard.takes(*position));
    let mut outcome = Outcome::of_suite(own.map(|(_, run)| run.clone()).collect());
    outcome.mark_as_shard(shard, &runs.iter().map(|run| &run.name).collect::<Vec<_>>(), runs.len());
    (format!("file {text}"), serde_json::from_str(&outcome.to_json()).unwrap())
}

#[test]
fn shards_in_any_order_merge_into_what_one_run_gives() {
    let mixed: Vec<Run> = endings().into_iter().map(|(run, _)| run).collect();
    for runs in [&mixed[..], &mixed[2..], &["a", "b", "c"].map(passing)] {
        for count in 2..=7 {
            let shards = (1..=count).rev().map(|index| shard_of(runs, &format!("{index}/{count}")));
            assert_eq!(
                Outcome::merged(shards.collect()).to_json(),
                Outcome::of_suite(runs.to_vec()).to_json()
            );
        }
    }
}

#[test]
fn a_missing_doubled_foreign_or_unfinished_shard_is_never_a_pass() {
    let runs = ["a", "b", "c"].map(passing);
    let edited = |edit: fn(&mut Report)| {
        let (file, mut outcome) = shard_of(&runs, "2/2");
        edit(outcome.report_mut());
        (file, outcome)
    };
    let mut short = Outcome::of_suite(Vec::new());
    short.mark_as_shard("2/2".parse().unwrap(), &["a", "b", "c"], 3);
    let cases = [
        (vec![], 3, "shard 2/2 is missing"),
        (vec![shard_of(&runs, "1/2"), shard_of(&runs, "2/2")], 2, "are both shard 1/2"),
        (vec![shard_of(&runs, "2/3")], 2, "it is shard 2/3, and that is 1/2"),
        (vec![shard_of(&["a", "b", "d"].map(passing), "2/2")], 2, "different work"),
        (vec![edited(|report| report.commit = "later".into())], 2, "Plumbline later made it"),
        (vec![shard_of(&runs, "2/2"), ("plain".into(), passing("x").outcome)], 2, "plain is no shard"),
        (vec![edited(|report| report.errors.push(Error::unavailable("killed", "")))], 3, "2/2): killed"),
        (vec![("short".into(), short)], 3, "is not complete"),
    ];
    for (others, status, message) in cases {
        let mut first = shard_of(&runs, "1/2");
        first.1.report_mut().commit = "earlier".into();
        let whole = Outcome::merged([vec![first], others].concat());
        assert_eq!((whole.verdict(), whole.exit_status()), (Verdict::Error, status), "{message}");
        assert!(whole.report().errors[0].message.contains(message), "{:?}", whole.report().errors);
    }
}

#[test]
fn a_shard_with_no_work_breaks_no_job_but_a_whole_with_none_is_no_pass() {
    let (_, idle) = shard_of(&[passing("a")], "2/2");
    assert_eq!((idle.verdict(), idle.exit_status()), (Verdict::Error, 0));
    assert!(idle.to_junit().contains("<skipped") && !idle.to_junit().contains("<error"));
    assert_eq!(Outcome::merged(vec![("idle".into(), idle)]).exit_status(), 3);
    assert_eq!(Outcome::merged(vec![shard_of(&[], "1/2"), shard_of(&[], "2/2")]).exit_status(), 3);
    assert_eq!(shard_of(&[], "1/1").1.exit_status(), 3);
}

#[test]
fn a_shard_counts_from_one() {
    for text in ["0/2", "3/2", "1/0", "2", "a/b", "-1/2", "1/2/3", "1/10001"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
    assert!(serde_json::from_str::<Shard>(r#"{"index": 0, "count": 0}"#).is_err());
    assert_eq!(" 2 / 3".parse::<Shard>().unwrap().to_string(), "2/3");
}
