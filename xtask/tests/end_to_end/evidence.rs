//! Whatever the evidence lacks, the run does not pass on what is left.

use plumbline::outcome::{Compared, Observation};
use plumbline::report::{GateName, Status, Verdict};
use plumbline::{Outcome, Precision, Validation};
use serde_json::json;

use crate::common::tools::{SESSION, assert_passes, shown, tiny, validate, with_negated_group};
use crate::common::{checkout, edit, flawed, plumbline, read_json};

const BROKEN: &str = "model.layers.1.mlp.down_proj.weight";

#[test]
fn the_stream_alone_is_held_to_the_reference() {
    let source = tiny("llama-tiny", json!({}));
    let broken = with_negated_group(&source, BROKEN);
    let run = |checkpoint: &std::path::Path| {
        plumbline("validate --case serve --requests 4 --reference").arg(&source).arg(checkpoint)
    };
    run(broken.path()).exits(1).prints("4 of 4 requests differ from the oracle");
    run(&source).exits(0).prints("SKIP  serve").prints("4 of 4 also match the oracle");
}

#[test]
fn a_run_has_the_same_bounds_live_and_from_its_oracle_file() {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    for precision in ["f32", "bf16"] {
        let words = format!("--precision {precision} --max-new 12");
        let live = validate(&checkpoint, &words);
        assert_passes(&live);
        let words = format!("{words} --oracle {}", folder.path().join(precision).display());
        for stored in [validate(&checkpoint, &words), validate(&checkpoint, &words)] {
            assert_eq!(
                json!((&stored.gates, &stored.cases)),
                json!((&live.gates, &live.cases)),
                "{}",
                shown(&stored)
            );
        }
    }

    // The file was made for another stream, and for no case that long.
    let file = format!("--oracle {}", folder.path().join("f32").display());
    assert_passes(&validate(&checkpoint, &format!("{file} --maxcap 30 --requests 10")));
    let refused = validate(&checkpoint, &format!("{file} --max-context 400"));
    assert!(
        refused.exit_status() == 2 && refused.errors[0].message.ends_with("--max-context 400"),
        "{}",
        shown(&refused)
    );

    std::fs::remove_file(folder.path().join("f32.safetensors")).unwrap();
    plumbline(&format!("validate {file}")).arg(&checkpoint).exits(2).says("f32.safetensors is missing");
}

#[test]
fn an_oracle_file_hides_neither_a_disputed_window_nor_what_its_own_engine_could_not_run() {
    let (source, folder) = (flawed::windowless(), tempfile::tempdir().unwrap());
    let file = folder.path().join("oracle.json");
    let words = format!("--max-new 2 --oracle {}", file.display());
    let unbatched = validate(&source, &format!("{words} {}", flawed::engine("no-batching")));
    assert_eq!(unbatched.gate(GateName::Serve).unwrap().status, Status::Skip, "{}", shown(&unbatched));
    let batched = validate(&source, &format!("{words} {}", flawed::engine("")));
    assert!(shown(&batched).contains("8 of 8 also match the oracle"), "{}", shown(&batched));

    let windowed = crate::common::copy(&source, &[""]);
    edit(&windowed.path().join("config.json"), r#""sliding_window": null"#, r#""sliding_window": 400"#);
    let report = validate(windowed.path(), &format!("{words} --reference {}", source.display()));
    assert!(
        report.exit_status() == 2 && report.errors[0].message.contains("a window of 400"),
        "{}",
        shown(&report)
    );
}

#[test]
fn failed_gates_stand_beside_an_oracle_that_died_measuring_noise() {
    let source = tiny("llama-tiny", json!({}));
    let (broken, checkout, folder) =
        (with_negated_group(&source, BROKEN), checkout(), tempfile::tempdir().unwrap());
    let noise = checkout.path().join("scripts/plumbline_engines/noise.py");
    edit(
        &noise,
        "    one_pass = Pass.along_forced",
        "    __import__('os').abort()\n    one_pass = Pass.along_forced",
    );
    let file = folder.path().join("report.json");
    let run = plumbline("validate --reference").arg(&source).arg(broken.path()).arg("--json").arg(&file);
    let ran = run.env("PLUMBLINE_CHECKOUT", checkout.path()).exits(1);
    let ran = ran.prints("FAIL  token-exact").prints("FAIL  logits").says("the Python engine failed");

    let again = plumbline("report").arg(&file).exits(1).says("the Python engine failed");
    assert_eq!(again.stdout, ran.stdout);
}

#[test]
fn the_verdict_names_numerics_that_came_from_the_environment() {
    let (checkpoint, folder) = (tiny("llama-tiny", json!({})), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    let run = plumbline("validate --max-new 12 --json")
        .arg(path("first.json"))
        .arg("--markdown")
        .arg(path("first.md"));
    let ran = run.arg(&checkpoint).env("MLXCEL_XLA_PRECISION", "bf16").exits(0);
    let ran = ran.prints("verdict: PASS (tokens and logits; bf16 matmul inputs, from MLXCEL_XLA_PRECISION; up to position 266 of");
    assert_eq!(read_json(&path("first.json"))["coverage"]["longest_position"], 266);

    let again = plumbline("report").arg(path("first.json")).arg("--json").arg(path("again.json"));
    assert_eq!(again.arg("--markdown").arg(path("again.md")).exits(0).stdout, ran.stdout);
    for ending in ["json", "md"] {
        let read = |name: &str| std::fs::read_to_string(path(name).with_extension(ending)).unwrap();
        assert_eq!(read("first"), read("again"));
    }
}

#[test]
fn a_typed_validation_gives_a_typed_outcome_that_reads_back() {
    let source = tiny("llama-tiny", json!({}));
    let mut validation = Validation::of(&source);
    validation.skip_structural = true;
    let outcome = SESSION.run(&validation);
    let coverage = outcome.coverage().unwrap();
    assert_eq!(
        (outcome.verdict(), coverage.compared, coverage.longest_position),
        (Verdict::Pass, Compared::Logits, 294)
    );
    assert_eq!((coverage.numerics.precision(), outcome.findings()), (Precision::F32, &[][..]));

    let broken = with_negated_group(&source, BROKEN);
    validation.checkpoint = Some(broken.path().into());
    validation.reference = Some(source);
    validation.cases = vec!["short-1".into()];
    let outcome = SESSION.run(&validation);
    assert_eq!(outcome.report().gate(GateName::Logits).unwrap().status, Status::Fail);
    let is_first_row = |finding: &plumbline::outcome::Finding| {
        finding.position == 0
            && matches!(finding.what, Observation::LogitError { error, bound, .. } if error > bound)
    };
    assert!(outcome.findings().iter().any(is_first_row), "{:?}", outcome.findings());

    let file = broken.path().join("report.json");
    std::fs::write(&file, outcome.to_json()).unwrap();
    let read = Outcome::read(&file).unwrap();
    assert_eq!((read.findings(), read.coverage()), (outcome.findings(), outcome.coverage()));

    validation.max_new = Some(0);
    assert_eq!(SESSION.run(&validation).exit_status(), 2);
}
