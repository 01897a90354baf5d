//! The checks on what lies outside the forward pass: each passes an honest engine, and fails and names its fault.

use plumbline::Outcome;
use plumbline::report::Status::{Pass, Skip};
use plumbline::validation::Effort::{Normal, Quick};

use crate::common::checks::{
    CHUNKS, IDS, LONG, PREFIX, STOP, TEMPLATE, assert_blames, ended, run, shown, validation, with_text,
};
use crate::common::tools::SESSION;

#[test]
fn an_honest_engine_passes_every_check_and_the_report_keeps_them() {
    let outcome = run("text", Normal, &[]);
    assert_eq!(ended(&outcome, Pass), [CHUNKS, PREFIX, LONG, IDS, TEMPLATE, STOP], "\n{}", shown(&outcome));
    assert_eq!((outcome.exit_status(), outcome.coverage().unwrap().longest_position), (0, 1041));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("report.json");
    std::fs::write(&file, outcome.to_json()).unwrap();
    let read = Outcome::read(&file).unwrap();
    for page in [read.to_terminal(false), read.to_markdown(), read.to_junit(), read.to_html()] {
        assert!(page.contains("just under, at and over 16, 64 and 512 tokens"), "{page}");
    }
}

#[test]
fn a_fault_in_the_second_chunk_is_named_with_its_size() {
    // No case is that long, and 256 is not among the sizes that are tried first.
    let outcome = run("chunk-positions=256", Normal, &[CHUNKS]);
    assert_blames(&outcome, CHUNKS, CHUNKS, "right under 256 tokens");
    assert!(outcome.report().reproduce.as_ref().unwrap().ends_with("--case prefill.chunks"));
    assert_blames(&run("chunk-mask=64", Quick, &[CHUNKS, PREFIX]), CHUNKS, CHUNKS, "right under 64 tokens");
    assert_blames(&run("full-chunk=64", Quick, &[CHUNKS]), CHUNKS, CHUNKS, "first failure in chunk-64,");
}

#[test]
fn a_fault_in_the_prefix_cache_is_named() {
    assert_blames(&run("prefix-positions", Quick, &[PREFIX]), PREFIX, PREFIX, "wrong when it is sent again");
    assert_blames(&run("prefix-partial", Quick, &[PREFIX]), PREFIX, PREFIX, "(prefix-other-end)");
}

#[test]
fn a_fault_that_begins_past_the_cases_fails_the_long_positions() {
    assert_blames(&run("rope-angles=float16:600", Normal, &[LONG]), LONG, LONG, "wrong by position 643");
}

#[test]
fn a_wrong_tokenizer_template_or_stop_rule_is_named() {
    let faults = [
        ("text,second-bos", IDS, "such as a second BOS"),
        ("text,other-pre-tokenizer", IDS, "text-digits: at token 1, expected \"1\" (20) \"2\" (21)"),
        ("text=counts,other-pre-tokenizer", IDS, "text-digits: expected 75 tokens, got 73 tokens"),
        ("text,no-generation-prompt", TEMPLATE, "as if the generation prompt were dropped"),
        ("text=ids,no-tools", TEMPLATE, "wrong for 2 of 5 chats"),
        ("text,first-eos", STOP, "goes on after \"<end>\" (2) and \"<call>\" (3)"),
        ("first-stop-id", STOP, "stop-last"),
    ];
    for (traits, check, text) in faults {
        let outcome = run(traits, Quick, &[IDS, TEMPLATE, STOP]);
        assert_blames(&outcome, check, check, text);
        assert_eq!(
            serde_json::from_str::<Outcome>(&outcome.to_json()).unwrap().findings(),
            outcome.findings()
        );
    }
}

#[test]
fn a_fault_in_the_forward_pass_is_blamed_on_no_check() {
    let outcome = run("rope-base=613", Quick, &["short-3", CHUNKS, PREFIX]);
    assert_eq!(ended(&outcome, Skip), [CHUNKS, PREFIX], "\n{}", shown(&outcome));
    assert_eq!(outcome.causes().iter().map(|cause| &*cause.id).collect::<Vec<_>>(), ["rope.base"]);
}

#[test]
fn an_oracle_file_serves_the_checks_that_it_has_answers_for() {
    let folder = tempfile::tempdir().unwrap();
    let with_file = |traits: &str, checks: &[&str]| {
        let mut validation = validation(&with_text(), traits, Quick, checks);
        validation.oracle = Some(folder.path().join("oracle.json"));
        SESSION.run(&validation)
    };
    assert_eq!(with_file("", &[PREFIX]).exit_status(), 0);

    let stored = with_file("text,no-forced-tokens", &[CHUNKS, PREFIX, IDS, TEMPLATE]);
    let ending = (stored.exit_status(), ended(&stored, Pass), ended(&stored, Skip));
    assert_eq!(ending, (3, vec![PREFIX, IDS], vec![CHUNKS, TEMPLATE]), "\n{}", shown(&stored));
    assert!(
        shown(&stored).contains("--case names prefill.chunks, which was skipped: the oracle file has no")
    );
    assert_blames(&with_file("prefix-partial", &[PREFIX]), PREFIX, PREFIX, "shares a part of it");
}
