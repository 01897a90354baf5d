//! Validating in this process, so that every test shares one Python.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use plumbline::goldens::{self, Fixture};
use plumbline::report::{GateName, Status};
use plumbline::{Report, render};
use serde_json::Value;
use xtask::Session;

/// The user's tools, and the tests' own cache.
pub static SESSION: LazyLock<Session> = LazyLock::new(|| Session::with_cache(&super::cache()).unwrap());

/// A checkpoint that transformers wrote for a fixture's config, with some keys replaced. Do not write to it.
pub fn tiny(fixture: &str, changes: Value) -> PathBuf {
    SESSION.driver.synthesize(&super::config(fixture, changes), 0).unwrap()
}

/// The folder of a published model, which is downloaded if need be. Do not write to it.
pub fn published(model: &str) -> PathBuf {
    validate(model.as_ref(), "--engine cmd:false").checkpoint.unwrap().path
}

/// The fixtures that are small enough to run.
/// Every tiny fixture, or those that `PLUMBLINE_TEST_FIXTURES` lists.
pub fn tiny_fixtures() -> impl Iterator<Item = Fixture> {
    let fixtures = goldens::discover(&super::root().join("assets")).unwrap();
    let wanted = std::env::var("PLUMBLINE_TEST_FIXTURES").ok();
    fixtures.into_iter().filter(move |fixture| match &wanted {
        Some(names) => names.split(',').any(|name| name == fixture.name),
        None => fixture.name.ends_with("-tiny"),
    })
}

/// `validate <checkpoint> <words>`, without the goldens, which have tests of their own.
pub fn validate(checkpoint: &Path, words: &str) -> Report {
    let line =
        [checkpoint.to_str().unwrap(), "--skip-structural"].into_iter().chain(words.split_whitespace());
    SESSION.validate(line).unwrap()
}

/// The report as a terminal would show it, with its errors.
pub fn shown(report: &Report) -> String {
    format!("{}{:?}", render::terminal(report, false), report.errors)
}

/// Checks that the run passed, and that each numeric gate really ran.
#[track_caller]
pub fn assert_passes(report: &Report) {
    let passed =
        |name| report.gate(name).is_some_and(|gate| gate.status == Status::Pass && gate.comparisons > 0);
    let all = [GateName::TokenExact, GateName::Logits, GateName::Serve].into_iter().all(passed);
    assert!(all && report.exit_status() == 0, "\n{}", shown(report));
}

/// Checks that a whole run passed, left nothing out, and saw many different tokens.
#[track_caller]
pub fn assert_proves_much(report: &Report, name: &str) {
    assert_passes(report);
    assert_eq!(report.not_exercised, [""; 0], "{name}");
    let tokens: BTreeSet<_> = report.cases.iter().flat_map(|case| &case.ref_token_ids).collect();
    assert!(tokens.len() > 20, "{name} repeats itself, which proves little");
}

/// Whether a run that passed `serve` had other bits in the batch than alone.
pub fn batching_changes_bits(report: &Report) -> bool {
    !report.gate(GateName::Serve).unwrap().summary.ends_with("logits bit-identical")
}

/// Checks that every control was caught, and that each one with a single place was blamed on it.
#[track_caller]
pub fn assert_controls_hold(report: &Report) {
    assert_passes(report);
    let located = report.controls.iter().all(|control| {
        control.caught && (control.planted_at.is_none() || control.planted_at == control.blamed)
    });
    assert!(
        located && report.gate(GateName::Controls).is_some_and(|gate| gate.status == Status::Pass),
        "\n{}",
        shown(report)
    );
}

/// A scratch copy of a checkpoint, with the first 64 weights of one bf16 tensor negated.
pub fn with_negated_group(checkpoint: &Path, tensor: &str) -> tempfile::TempDir {
    let copy = super::copy(checkpoint, &[""]);
    let file = copy.path().join("model.safetensors");
    let mut bytes = std::fs::read(&file).unwrap();
    let (header, metadata) = safetensors::SafeTensors::read_metadata(&bytes).unwrap();
    let start = 8 + header + metadata.info(tensor).unwrap().data_offsets.0;
    (0..64).for_each(|weight| bytes[start + 2 * weight + 1] ^= 0x80);
    std::fs::write(file, bytes).unwrap();
    copy
}
