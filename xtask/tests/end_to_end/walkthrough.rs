//! `docs/walkthrough.md`, on a tiny model: its engine fails with the cause and the stage that the page shows,
//! and the page's own command fixes it.

use std::process::Command;

use driver::PythonEnv;
use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::tools::{SESSION, shown, tiny, validate};
use crate::common::{edit, root};

/// What the page quotes of the failing report, less the figures that depend on the model.
const QUOTED: [&str; 7] = [
    "cause       The norms' epsilon behaves like",
    "FAIL  logits",
    "out of bounds; the worst error is",
    "first bad stage    model.layers.0.input_layernorm\n",
    "out of bounds, when each is given the oracle's input",
    "look at the candidate's code for this stage; --keep DIR saves its input and both outputs",
    "--stage 'model.layers.0.*'",
];

#[test]
fn the_example_fails_at_its_first_norm_and_the_one_line_fix_makes_it_pass() {
    let page = std::fs::read_to_string(root().join("docs/walkthrough.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("demo/llama.py");
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    std::fs::create_dir(folder.path().join("demo")).unwrap();
    std::fs::copy(root().join("docs/examples/llama.py"), &source).unwrap();
    let plain_llama = json!({"attention_bias": false, "mlp_bias": false, "rope_scaling": null});
    let checkpoint = tiny("llama-tiny", plain_llama);
    let flags = format!(
        "--engine py:{} --engine-python {} --case short-1 --max-new 8",
        source.display(),
        python.display()
    );

    let failing = validate(&checkpoint, &flags);
    let text = shown(&failing);
    assert_eq!(failing.exit_status(), 1, "{text}");
    assert!(!text.contains("did not record"), "{text}");
    for words in QUOTED {
        assert!(text.contains(words), "no {words:?} in:\n{text}");
        assert!(page.contains(words), "docs/walkthrough.md no longer shows {words:?}");
    }

    let fix = page.lines().find(|line| line.starts_with("sed ")).expect("the page has the fix");
    assert!(Command::new("sh").current_dir(folder.path()).args(["-c", fix]).status().unwrap().success());
    let fixed = validate(&checkpoint, &format!("{flags} --stage *"));
    assert_eq!(fixed.exit_status(), 0, "{}", shown(&fixed));
    assert_eq!(fixed.gate(GateName::Logits).unwrap().status, Status::Pass);
    assert!(fixed.stage_errors.len() > 40 && fixed.stage_errors.iter().all(|stage| stage.passes()));

    // An engine that crashes while its stages are recorded has its traceback shown line by line.
    edit(
        &source,
        "tap(\"model.rotary_emb:in\", x)",
        "assert tap('model.rotary_emb:in', x) is x, 'no stages'",
    );
    let crashed = validate(&checkpoint, &format!("{flags} --stage *"));
    let [first, .., last] = &crashed.diagnosis[..] else { panic!("{}", shown(&crashed)) };
    assert!(first.ends_with("AssertionError: no stages") && last.contains("| "), "{}", shown(&crashed));
    assert!(crashed.diagnosis.iter().all(|line| !line.contains('\n')), "{}", shown(&crashed));
}
