//! `--engine`: the same gates, on engines that are not ours.

mod command;
mod flawed;
mod living;
mod llama_server;
mod mlx;
mod server;

use plumbline::Report;
use plumbline::report::{GateName, Status};

use crate::common::tools::shown;

/// Checks the exit status, and the statuses of `token-exact`, `logits` and `serve`.
#[track_caller]
fn assert_ends(report: &Report, exit: u8, statuses: [Status; 3]) {
    let gates = [GateName::Structural, GateName::TokenExact, GateName::Logits, GateName::Serve];
    let [structural, actual @ ..] = gates.map(|name| report.gate(name).map(|gate| gate.status));
    assert_eq!(
        (report.exit_status(), structural, actual),
        (exit, Some(Status::Skip), statuses.map(Some)),
        "\n{}",
        shown(report)
    );
}

/// Checks that the report, or one of its errors, has each of these texts.
#[track_caller]
fn assert_shows(report: &Report, texts: &[&str]) {
    let shown = shown(report);
    assert!(texts.iter().all(|text| shown.contains(text)), "not all of {texts:?} are in:\n{shown}");
}
