//! Every rendering says the same, and keeps prompts, tokens and paths as text.

use plumbline::plan::Case;
use plumbline::report::{CaseReport, CheckpointInfo, Control, Divergence, Gate, GateName, Row, Status};
use plumbline::{Report, gates, render};

const HOSTILE: &str = "</pre><script>x</script>|\u{1b}[2J\n]]>";

fn report() -> Report {
    let text = || HOSTILE.to_owned();
    let row = Row {
        position: 0,
        step: Some(0),
        error: f32::INFINITY,
        token: 0,
        noise: 1e-4,
        bound: 1e-3,
        shifted: None,
        routing_tie: false,
    };
    let case = CaseReport {
        compared_only: None,
        case: Case { prompt_text: Some(text()), ..Case::new("prompt-1", vec![1], 1) },
        ref_token_ids: vec![1],
        token_ids: vec![2],
        ref_pieces: Some(vec![text()]),
        pieces: Some(vec![text()]),
        steps_compared: 1,
        divergences: vec![Divergence {
            step: 0,
            expected: 1,
            actual: 2,
            margin: None,
            bound: None,
            tie: false,
        }],
        rows: vec![row],
    };
    let gate = |name, status| Gate { status, details: vec![text()], ..Gate::skip(name, text()) };
    Report {
        command: text(),
        checkpoint: Some(CheckpointInfo {
            name: text(),
            path: text().into(),
            hash: "ab".repeat(32),
            description: text(),
        }),
        gates: vec![
            gate(GateName::Structural, Status::Skip),
            gate(GateName::TokenExact, Status::Fail),
            gate(GateName::Serve, Status::Error),
        ],
        cases: vec![case],
        hints: vec![text()],
        reproduce: Some(text()),
        controls: vec![Control { name: text(), ..Control::default() }],
        ..Report::default()
    }
}

#[test]
fn no_rendering_lets_text_act() {
    let report = report();
    let [terminal, html, junit, markdown] = [
        render::terminal(&report, false),
        render::html(&report),
        render::junit(&report),
        render::markdown(&report),
    ];
    for page in [&terminal, &html, &junit, &markdown] {
        assert!(!page.contains('\u{1b}') && page.contains("u{1b}"), "{page}");
    }
    assert!(!html.contains("<script") && html.contains("&lt;script&gt;") && !html.contains("NaN"), "{html}");
    assert!(!junit.contains("<script") && !junit.contains("]]>"), "{junit}");
    assert!(
        markdown.lines().filter(|line| line.contains("<script>")).all(|line| line.starts_with("    ")),
        "{markdown}"
    );
    assert!(markdown.contains(r"\</pre\>\<script\>x\</script\>\|"), "{markdown}");
    let json: serde_json::Value = serde_json::from_str(&render::json(&report)).unwrap();
    assert_eq!((&json["cases"][0]["prompt_text"], &json["verdict"]), (&HOSTILE.into(), &"fail".into()));
    assert!(json["first_divergence"].is_null() && json.get("first_divergence").is_some());
}

#[test]
fn junit_keeps_failures_errors_and_skips_apart_and_never_passes_an_unmet_requirement() {
    let junit = render::junit(&report());
    let count = |element| junit.matches(element).count();
    assert_eq!((count("<failure"), count("<error"), count("<skipped")), (2, 1, 1), "{junit}");

    let gates = vec![
        Gate { status: Status::Pass, ..Gate::skip(GateName::TokenExact, "") },
        Gate::skip(GateName::Serve, ""),
    ];
    let unmet = render::junit(&Report { gates, required: vec![GateName::Serve], ..Report::default() });
    assert!(unmet.contains("<error message=\"required, but did not run: serve\""), "{unmet}");
}

#[test]
fn a_control_that_crashed_is_not_caught() {
    let control = |caught| Control { name: "fault".into(), caught, ..Control::default() };
    let status = |controls: &[Control], broken: &[String]| gates::controls(controls, broken, &[]).status;
    assert_eq!(status(&[control(true)], &[]), Status::Pass);
    assert_eq!(status(&[control(true), control(false)], &[]), Status::Fail);
    assert_eq!(status(&[control(true), control(false)], &["it crashed".into()]), Status::Error);
}

#[test]
fn people_read_of_the_oracle_and_programs_still_find_the_reference() {
    let transformers = protocol::Engine { name: "transformers".into(), ..protocol::Engine::default() };
    let mut report = Report { reference: Some(transformers), ..Report::default() };
    report.notes.insert("scope".into(), "tokens only".into());
    assert!(render::terminal(&report, false).starts_with("oracle      transformers on "));
    assert!(render::junit(&report).contains("<property name=\"reference\" value=\"transformers on "));
}
