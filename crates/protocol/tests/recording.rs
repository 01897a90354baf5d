//! A recording survives its folder, and one that does not answer its job is refused.

use plumbline_protocol::{Engine, Job, LOGITS, Matrix, Recording, Request, Sequence, Stream};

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
