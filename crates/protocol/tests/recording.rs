//! A recording survives its folder, and one that does not answer its job is refused.

use plumbline_protocol::{Abilities, Engine, Job, LOGITS, Matrix, Recording, Request, Sequence, Stream};
use serde_json::json;

fn job() -> Job {
    let request = Request {
        id: "a".into(),
        prompt_ids: vec![1, 2],
        max_new: 2,
        prompt_positions: vec![0],
        ..Request::default()
    };
    Job { id: "job-1".into(), ..Job::new("model".as_ref(), vec![request]) }
}

fn answer(token_ids: &[u32], rows: usize) -> Recording {
    let logits = Matrix::new(3, (0..3 * rows).map(|value| value as f32).collect());
    let sequence = Sequence {
        id: "a".into(),
        token_ids: token_ids.into(),
        tensors: [(LOGITS.into(), logits)].into(),
        ..Sequence::default()
    };
    Recording { sequences: vec![sequence], ..Recording::new(&job(), Engine::default()) }
}

#[test]
fn both_formats_round_trip() {
    let folder = tempfile::tempdir().unwrap();
    job().write(folder.path()).unwrap();
    answer(&[2, 2], 3).write(folder.path()).unwrap();
    assert_eq!(Job::read(folder.path()).unwrap(), job());
    let recording = Recording::read(folder.path()).unwrap();
    assert_eq!(recording.check_answers(&job(), 3), Ok(()));
    assert_eq!(recording.sequence("a").unwrap().logits().unwrap().row(2), [6.0, 7.0, 8.0]);
}

#[test]
fn a_later_version_is_refused_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("recording.json"), r#"{"version": 99, "all": "new"}"#).unwrap();
    assert!(Recording::read(folder.path()).unwrap_err().to_string().contains("format version 99"));
}

#[test]
fn a_stale_short_or_misshapen_recording_is_refused() {
    for (recording, expected) in [
        (Recording { job: "job-0".into(), ..answer(&[2, 2], 3) }, "it answers job \"job-0\""),
        (Recording { sequences: Vec::new(), ..answer(&[2, 2], 3) }, "no sequence `a`"),
        (answer(&[2], 2), "has 1 tokens, and 2 were asked for"),
        (answer(&[2, 3], 3), "token 3, outside the vocabulary"),
        (answer(&[2, 2], 2), "is 2 by 3, not 3 by 3"),
    ] {
        let why = recording.check_answers(&job(), 3).unwrap_err();
        assert!(why.contains(expected), "{why}");
    }
}

#[test]
fn a_schedule_must_be_of_the_streams_own_requests() {
    let job =
        Job { stream: Some(Stream { slots: 2, requests: job().requests }), requests: Vec::new(), ..job() };
    let check = |step: &[&str]| {
        let schedule = vec![step.iter().map(|id| Some(id.to_string())).collect()];
        Recording { schedule, ..answer(&[2, 2], 3) }.check_answers(&job, 3).is_ok()
    };
    assert_eq!([&["a"][..], &[], &["a", "a"], &["a", "b"]].map(check), [true, false, false, false]);
}

/// Reads a recording with these further keys in its engine, and in its one sequence.
fn read_with(engine: &str, sequence: &str) -> Result<Recording, String> {
    let folder = tempfile::tempdir().unwrap();
    let text = format!(
        "\u{feff}{{\"version\": 1, \"job\": \"job-1\", \"schedule\": null,\r\n\
         \"engine\": {{\"name\": \"mine\", \"device\": null, \"precision\": \"f32\" {engine}}},\r\n\
         \"sequences\": [{{\"id\": \"a\", \"token_ids\": [2, 2] {sequence}}}]}}"
    );
    std::fs::write(folder.path().join("recording.json"), text).unwrap();
    Recording::read(folder.path()).map_err(|error| error.to_string())
}

#[test]
fn nulls_numbers_and_unknown_abilities_are_read() {
    let engine = r#", "versions": {"cuda": 12.4, "driver": null},
        "settings": {"threads": 8, "flash": true, "split": [1, null]},
        "abilities": {"stages": true, "logits": null, "batches": true}"#;
    let recording = read_with(engine, r#", "top_logits": null"#).unwrap();
    assert_eq!(recording.check_answers(&job(), 3), Ok(()));
    let expected = json!({
        "name": "mine", "device": "unknown", "precision": "f32", "versions": {"cuda": "12.4"},
        "settings": {"threads": "8", "flash": "true", "split": "[1,null]", "unknown abilities": "batches"},
        "abilities": Abilities { stages: true, ..Abilities::default() },
    });
    assert_eq!(json!(recording.engine), expected);
    assert!(read_with(r#", "abilities": null, "settings": null"#, "").unwrap().engine.settings.is_empty());
}

#[test]
fn an_error_names_the_key() {
    for (engine, sequence, expected) in [
        (r#", "abilities": {"batching": "yes"}"#, "", "engine.abilities.batching: invalid type"),
        (r#", "abilities": {"logits": "ful"}"#, "", "engine.abilities.logits: unknown variant `ful`"),
        (r#", "abilities": {"typo": true}, "settings": 3"#, "", "engine.settings: invalid type"),
        ("", r#", "top_logits": [[[1, "high"]]]"#, "sequences[0].top_logits[0][0][1]: expected a number"),
        ("", r#", "top_logits": [[[NaN, 1]]]"#, "sequences[0].top_logits[0][0][0]: invalid type"),
    ] {
        let why = read_with(engine, sequence).unwrap_err();
        assert!(why.contains(expected), "{why}");
    }
}

#[test]
fn a_score_that_is_not_finite_is_kept_for_the_gates_or_else_refused() {
    let listed = "[[[2, NaN], [1, Infinity]], [[2, -Infinity], [1, null], [0, 3]]]";
    let recording = read_with("", &format!(r#", "top_logits": {listed}"#)).unwrap();
    assert_eq!(recording.check_answers(&job(), 3), Ok(()));
    assert_eq!(
        format!("{:?}", recording.sequences[0].top_logits),
        "[[(2, NaN), (1, inf)], [(2, -inf), (1, NaN), (0, 3.0)]]"
    );

    let mut beside_logits = answer(&[2, 2], 3);
    beside_logits.sequences[0].top_logits = recording.sequences[0].top_logits.clone();
    let both = format!(r#", "top_logits": [[[2, 1]], [[2, 1]]], "top_logprobs": {listed}"#);
    for unjudged in [beside_logits, read_with("", &both).unwrap()] {
        let why = unjudged.check_answers(&job(), 3).unwrap_err();
        assert!(why.contains("has NaN for token 2 at step 0"), "{why}");
    }
}
