//! The files that the first release wrote still open whole, and say what they said.

use plumbline::goldens::Fixture;
use plumbline::plan::Settings;
use plumbline::{Precision, Subject, oracle_file};
use protocol::{Job, Recording};
use serde_json::{Value, json};

use crate::common::{read_json, released};

const VOCAB: usize = 61;

fn subject() -> Subject {
    Subject::open("checkpoint", &released("checkpoint")).unwrap()
}

/// Checks that `now` has every field of `then`, at any depth, with the same value. It may have more.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then {
                assert_keeps(now.get(key).unwrap_or_else(|| panic!("`{key}` is lost")), value);
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (now, then) in now.iter().zip(then) {
                assert_keeps(now, then);
            }
        }
        _ => assert_eq!(now, then),
    }
}

/// Oracle files and bundles name their checkpoint by this hash.
#[test]
fn the_checkpoint_has_the_same_hash() {
    assert_eq!(subject().info.hash, read_json(&released("pass.json"))["checkpoint"]["hash"]);
}

#[test]
#[expect(deprecated)]
fn each_oracle_file_gives_every_case_with_its_logits_and_noise() {
    let subject = subject();
    for (name, precision, is_outside, cases) in [
        ("oracle-f32.json", Precision::F32, false, 6),
        ("oracle-bf16.json", Precision::Bf16, false, 2),
        ("oracle-bf16-engine.json", Precision::Bf16, true, 2),
    ] {
        let file = released(name);
        let settings = Settings { precision, is_outside, ..Settings::default() };
        let (plan, answers) = oracle_file::read(&file, &subject, &subject.info.hash, &settings).unwrap();
        assert_eq!(plan.cases.len(), cases, "{name}");

        let written = read_json(&file);
        let tensors = protocol::read_tensors(&file.with_added_extension("safetensors")).unwrap();
        let entries = [&written].into_iter().chain(written["other_cases"].as_array().unwrap());
        assert_keeps(&json!(answers.engine), &written["engine"]);
        for (case, entry) in plan.cases.iter().zip(entries) {
            let reference = &answers.references[&case.name];
            assert_eq!(case.name, entry["name"]);
            assert_eq!(json!(case.prompt_ids), entry["prompt_ids"]);
            assert_eq!(json!(reference.token_ids), entry["ref_token_ids"]);
            for (tensor, read) in [("logits", &reference.logits), ("noise", &reference.noise)] {
                let stored = &tensors[&format!("{}/{tensor}", case.name)];
                assert_eq!(read.as_ref().unwrap().values(), stored.values(), "{name}: {}", case.name);
            }
        }
    }
}

#[test]
fn the_recording_answers_the_job_and_neither_loses_a_field() {
    let folder = released("exchange");
    let job = Job::read(&folder).unwrap();
    let recording = Recording::read(&folder).unwrap();
    assert_eq!(recording.check_answers(&job, VOCAB), Ok(()));
    assert_keeps(&json!(job), &read_json(&folder.join("job.json")));
    assert_keeps(&json!(recording), &read_json(&folder.join("recording.json")));

    let rows = |id| recording.sequence(id).unwrap().logits().unwrap().height();
    assert_eq!([rows("short-1"), rows("short-2")], [10, 16]);
}

#[test]
fn the_fixture_still_equals_its_goldens() {
    let check = Fixture::at(&released("fixture")).check().unwrap();
    assert_eq!(check.graphs.len(), 3);
    assert!(check.is_clean(), "{}", check.problems().join("\n"));
}
