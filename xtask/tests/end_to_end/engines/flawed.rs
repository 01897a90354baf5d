//! Engines whose faults could hide behind an excuse, and honest ones that need the same excuse.

use plumbline::Report;
use plumbline::report::GateName;
use plumbline::report::Status::{Error, Fail, Pass, Skip};
use serde_json::json;

use super::{assert_ends, assert_shows};
use crate::common::flawed::{engine, tied_mixture, windowless, with_equal_rows};
use crate::common::tools::{shown, validate};

fn first_failing_position(report: &Report) -> Option<usize> {
    report
        .cases
        .iter()
        .flat_map(|case| &case.rows)
        .filter(|row| row.fails(true))
        .map(|row| row.position)
        .min()
}

#[test]
fn slow_a_tie_in_routing_is_replayed_and_excuses_nothing_after_it() {
    let (checkpoint, folder) = (tied_mixture(0), tempfile::tempdir().unwrap());
    let run = |traits: &str, words: &str| {
        validate(checkpoint.path(), &format!("{} --case long --effort quick {words}", engine(traits)))
    };
    let honest = run("last-of-equals", "");
    assert_ends(&honest, 0, [Pass, Pass, Skip]);
    assert_shows(&honest, &["once the oracle took the other expert at"]);

    let faulty = run("last-of-equals,negate-after=280", "");
    assert_ends(&faulty, 1, [Fail, Fail, Skip]);
    assert_eq!(first_failing_position(&faulty), Some(281), "{}", shown(&faulty));

    // Stored answers have the ties of the engine that they were stored for, and pass no other on trust.
    let from_file = format!("--oracle {}", folder.path().join("oracle.json").display());
    assert_ends(&run("last-of-equals", &from_file), 0, [Pass, Pass, Skip]);
    assert_eq!(json!(run("last-of-equals", &from_file).cases), json!(honest.cases));
    assert_ne!(run("last-of-equals,negate-after=280", &from_file).exit_status(), 0);
}

#[test]
fn slow_a_mixture_in_bf16_passes_when_honest_and_fails_when_not() {
    let checkpoint = tied_mixture(0);
    let run = |traits: &str, words: &str| {
        let engine = engine(&format!("dtype=bfloat16,{traits}"));
        validate(checkpoint.path(), &format!("{engine} --precision bf16 {words}"))
    };
    let honest = run("", "--case long,short-1");
    assert_ends(&honest, 0, [Pass, Pass, Skip]);
    assert_shows(
        &honest,
        &[
            "passed only by allowing for other choices of experts",
            "bf16 matmul inputs and activations, from --precision",
        ],
    );
    assert_ends(&run("negate-after=280", "--case long"), 1, [Fail, Fail, Skip]);

    let reporting = run("report-experts", "--case long");
    assert_ends(&reporting, 0, [Pass, Pass, Skip]);
    assert!(!shown(&reporting).contains("other choices"), "{}", shown(&reporting));
    let wrong = run("report-experts,skip-an-expert", "--case long");
    assert_eq!(wrong.exit_status(), 1, "{}", shown(&wrong));
    assert_shows(&wrong, &["the engine chose an expert that is not the oracle's"]);
}

#[test]
fn max_context_runs_a_case_that_far_and_every_report_says_how_far_it_went() {
    let run = |words: &str| validate(&windowless(), &format!("{} --max-new 4 {words}", engine("window=700")));
    let unseen = run("--case long");
    assert_ends(&unseen, 0, [Pass, Pass, Skip]);
    assert_shows(
        &unseen,
        &["verdict: PASS (tokens and logits; f32; up to position 258 of the model's 2048)"],
    );

    let seen = run("--max-context 1024 --case long,max-context");
    assert!(seen.exit_status() == 1 && first_failing_position(&seen) >= Some(700), "{}", shown(&seen));
    assert_shows(&seen, &["up to position 1023 of the model's 2048", "--max-context 1024"]);
}

#[test]
fn an_engine_that_picks_its_own_runner_up_fails_however_close_that_is() {
    let report = validate(
        &windowless(),
        &format!("{} --precision bf16 --case short-1,short-2", engine("runner-up-within=0.05")),
    );
    assert_ends(&report, 1, [Fail, Pass, Skip]);
    assert_shows(&report, &["it is not greedy", "look at the sampler", "reproduce"]);
}

#[test]
fn the_oracle_follows_the_engines_own_tokens_past_a_tie() {
    // The token that the oracle picks at step 3 gets a twin, with the same logit everywhere.
    let words = "--case short-2 --max-new 24";
    let third =
        validate(&windowless(), &format!("{} {words}", engine(""))).cases[0].ref_token_ids[3] as usize;
    let checkpoint = with_equal_rows(&windowless(), &["lm_head.weight"], &[(third, 310)]);
    let run =
        |traits: &str, more: &str| validate(checkpoint.path(), &format!("{} {words} {more}", engine(traits)));
    let honest = run("later-of-ties", "");
    assert_ends(&honest, 0, [Pass, Pass, Skip]);
    assert_shows(&honest, &["a tie"]);

    let faulty = run("later-of-ties,wrong-after-tie", "");
    assert_ends(&faulty, 1, [Pass, Fail, Skip]);
    assert_shows(&faulty, &["wrong only after its own"]);

    let folder = tempfile::tempdir().unwrap();
    let from_file = format!("--oracle {}", folder.path().join("oracle.json").display());
    assert_ends(&run("", &from_file), 0, [Pass, Pass, Skip]);
    assert_ends(&run("later-of-ties,wrong-after-tie", &from_file), 3, [Error, Error, Skip]);
}

#[test]
fn a_stream_that_is_wrong_in_the_batch_and_alone_alike_fails() {
    let report =
        validate(&windowless(), &format!("{} --case short-1,serve --max-new 4", engine("wrong-in-stream")));
    assert_ends(&report, 1, [Pass, Pass, Fail]);
    assert_eq!(report.gate(GateName::Serve).unwrap().summary, "8 of 8 requests differ from the oracle");
}
