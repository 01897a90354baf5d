//! The gate functions of the first release, on recordings made in memory.

#![expect(deprecated)]

use plumbline::gates::{self, Bounds, Reference, Trial};
use plumbline::plan::{Case, alone};
use plumbline::report::{Gate, GateName, Status};
use plumbline::{Precision, Report, Vocabulary};
use protocol::{Engine, Job, LOGITS, Matrix, Recording, Request, Sequence, Stream};

const STEPS: usize = 20;
const NOISE: f32 = 1e-4;

/// Logits over four tokens that prefer `step % 3` by 5.
fn clean() -> Vec<[f32; 4]> {
    (0..STEPS).map(|step| std::array::from_fn(|token| if token == step % 3 { 6.0 } else { 1.0 })).collect()
}

/// The clean logits, with token 3's set to `value` at each of `steps`.
fn with(steps: &[usize], value: f32) -> Vec<[f32; 4]> {
    let mut rows = clean();
    steps.iter().for_each(|&step| rows[step][3] = value);
    rows
}

fn sequence(id: &str, rows: &[[f32; 4]]) -> Sequence {
    let best = |row: &[f32; 4]| {
        (0..4).fold(0, |best, token| if row[token] > row[best] { token } else { best }) as u32
    };
    Sequence {
        id: id.into(),
        token_ids: rows.iter().map(best).collect(),
        tensors: [(LOGITS.into(), Matrix::new(4, rows.concat()))].into(),
        ..Sequence::default()
    }
}

fn reference(rows: &[[f32; 4]], noise: &[f32]) -> Reference {
    let oracle = sequence("case", rows);
    Reference {
        logits: oracle.logits().cloned(),
        token_ids: oracle.token_ids,
        noise: Some(Matrix::new(1, noise.into())),
        ..Reference::default()
    }
}

/// `token-exact` and `logits`, for a candidate that gives `rows` when fed the oracle's tokens, and
/// nonsense once it has left them.
fn judge(reference: &Reference, rows: &[[f32; 4]], strict: bool) -> (Gate, Gate) {
    let (case, forced) = (Case::new("case", vec![1], STEPS), sequence("case", rows));
    let agreed = forced.token_ids.iter().zip(&reference.token_ids).take_while(|(a, b)| a == b).count();
    let astray = rows.iter().copied().take(agreed + 1).chain(std::iter::repeat([0.0, 0.0, 0.0, 9.0]));
    let free = sequence("case", &astray.take(STEPS).collect::<Vec<_>>());
    let (bounds, vocabulary) = (Bounds::new(Precision::F32, [reference]), Vocabulary::default());
    let cases = [gates::compare(
        &Trial { forced: Some(&forced), ..Trial::new(&case, reference, &free) },
        &bounds,
        &vocabulary,
    )];
    (gates::token_exact(&cases, strict, &vocabulary), gates::logits(&cases, &bounds, strict))
}

fn statuses((tokens, logits): (Gate, Gate)) -> (Status, Status) {
    (tokens.status, logits.status)
}

#[test]
fn a_wrong_token_fails_with_its_step_and_the_oracles_margin() {
    let (tokens, logits) = judge(&reference(&clean(), &[NOISE; STEPS]), &with(&[7], 8.0), false);
    assert_eq!((tokens.status, logits.status), (Status::Fail, Status::Fail));
    assert_eq!(
        tokens.details,
        ["case, step 7: expected token 1, got token 3; the oracle's logits for the two are 5.00e0 apart"]
    );
    assert!(logits.summary.starts_with("1 of 20 positions out of bounds"), "{}", logits.summary);
}

#[test]
fn logits_are_held_to_sixteen_times_the_noise_of_their_own_position() {
    let mut noise = [NOISE; STEPS];
    noise[4] = 1e-2;
    let oracle = reference(&clean(), &noise);
    assert_eq!(
        statuses(judge(&oracle, &with(&[5], 1.0 + 15.0 * NOISE), false)),
        (Status::Pass, Status::Pass)
    );
    assert_eq!(
        statuses(judge(&oracle, &with(&[5], 1.0 + 17.0 * NOISE), false)),
        (Status::Pass, Status::Fail)
    );
    assert_eq!(statuses(judge(&oracle, &with(&[4], 1.1), false)), (Status::Pass, Status::Pass));
}

#[test]
fn nothing_that_is_not_finite_passes() {
    for bad in [f32::NAN, f32::NEG_INFINITY] {
        assert_eq!(
            judge(&reference(&clean(), &[NOISE; STEPS]), &with(&[2], bad), false).1.status,
            Status::Fail
        );
        assert_eq!(
            judge(&reference(&with(&[2], bad), &[NOISE; STEPS]), &with(&[2], bad), false).1.status,
            Status::Fail
        );
        assert_eq!(judge(&reference(&clean(), &[bad.abs(); STEPS]), &clean(), false).1.status, Status::Error);
    }
}

#[test]
fn checking_goes_on_past_a_tie_unless_strict() {
    let oracle = reference(&with(&[2], 6.0 - NOISE), &[NOISE; STEPS]);
    let mut candidate = with(&[2], 6.0 + NOISE);
    let (tokens, logits) = judge(&oracle, &candidate, false);
    assert_eq!((tokens.status, tokens.comparisons, logits.status), (Status::Pass, STEPS, Status::Pass));
    assert!(
        tokens.summary.ends_with("except at 1 tie") && tokens.details[0].contains("step 2"),
        "{tokens:?}"
    );
    assert_eq!(judge(&oracle, &candidate, true).0.status, Status::Fail);

    candidate[9][3] = 7.0;
    let (tokens, _) = judge(&oracle, &candidate, false);
    assert!(tokens.status == Status::Fail && tokens.details[0].contains("step 9"), "{tokens:?}");
}

#[test]
fn too_many_ties_or_a_bound_that_accepts_a_shift_is_inconclusive() {
    let tied = |steps| {
        judge(&reference(&with(steps, 6.0 - NOISE), &[NOISE; STEPS]), &with(steps, 6.0 + NOISE), false)
            .0
            .status
    };
    assert_eq!((tied(&[1, 2]), tied(&[1, 2, 3])), (Status::Pass, Status::Error));
    let (_, logits) = judge(&reference(&clean(), &[1.0; STEPS]), &clean(), false);
    assert!(
        logits.status == Status::Error && logits.summary.contains("logits of the previous step would pass"),
        "{logits:?}"
    );
}

#[test]
fn a_near_tie_in_routing_excuses_only_the_positions_from_it_on() {
    let margins =
        (0..STEPS).flat_map(|step| [if step == 18 { 0.5 } else { 1e4 }, if step >= 18 { 0.5 } else { 1e4 }]);
    let oracle = Reference {
        routing: Some(Matrix::new(2, margins.collect())),
        ..reference(&clean(), &[NOISE; STEPS])
    };
    let (tokens, logits) = judge(&oracle, &with(&[18, 19], 7.0), false);
    assert!(
        tokens.status == Status::Pass
            && logits.summary.ends_with("except at 2 ties in the choice of experts"),
        "{logits:?}"
    );
    assert_eq!(statuses(judge(&oracle, &with(&[18], 7.0), true)), (Status::Fail, Status::Fail));
    assert_eq!(statuses(judge(&oracle, &with(&[17], 1.1), false)), (Status::Pass, Status::Fail));
    assert_eq!(judge(&oracle, &with(&[19], f32::NAN), false).1.status, Status::Fail);
}

#[test]
fn only_a_few_narrow_misses_are_measured_again() {
    let oracle = reference(&clean(), &[0.01; STEPS]);
    let again = |precision, rows: &[[f32; 4]]| {
        let (case, run) = (Case::new("case", vec![1], STEPS), sequence("case", rows));
        let trial = Trial::new(&case, &oracle, &run);
        let cases = [gates::compare(&trial, &Bounds::new(precision, [&oracle]), &Vocabulary::default())];
        gates::narrow_misses(&cases).len()
    };
    assert_eq!(again(Precision::Bf16, &with(&[3], 1.05)), 1);
    assert_eq!(again(Precision::Bf16, &with(&[3], 1.02)), 0);
    assert_eq!(again(Precision::Bf16, &with(&[3], 2.0)), 0);
    assert_eq!(again(Precision::Bf16, &with(&Vec::from_iter(0..12), 1.05)), 0);
    assert_eq!(again(Precision::F32, &with(&[3], 1.2)), 1);
}

#[test]
fn a_tokens_only_reference_is_strict_and_skips_logits() {
    let oracle =
        Reference { logits: None, noise: None, ..reference(&with(&[2], 6.0 - NOISE), &[NOISE; STEPS]) };
    assert_eq!(statuses(judge(&oracle, &clean(), false)), (Status::Pass, Status::Skip));
    assert_eq!(statuses(judge(&oracle, &with(&[2], 6.0 + NOISE), false)), (Status::Fail, Status::Skip));
}

/// `logits`, for a candidate that lists the largest two of `rows` at each step, after `edit`.
fn judge_top(normalised: bool, rows: &[[f32; 4]], edit: impl Fn(&mut Vec<(u32, f32)>)) -> Gate {
    let top = |row: &[f32; 4]| {
        let offset = if normalised { row.iter().map(|logit| logit.exp()).sum::<f32>().ln() } else { 0.0 };
        let mut listed: Vec<_> = (0..).zip(row.map(|logit| logit - offset)).collect();
        listed.sort_by(|a, b| b.1.total_cmp(&a.1));
        listed.truncate(2);
        edit(&mut listed);
        listed
    };
    let mut free = Sequence { tensors: Default::default(), ..sequence("case", rows) };
    *(if normalised { &mut free.top_logprobs } else { &mut free.top_logits }) =
        rows.iter().map(top).collect();
    let (case, oracle) = (Case::new("case", vec![1], STEPS), reference(&with(&[5], 3.0), &[NOISE; STEPS]));
    let bounds = Bounds::new(Precision::F32, [&oracle]);
    gates::logits(
        &[gates::compare(&Trial::new(&case, &oracle, &free), &bounds, &Vocabulary::default())],
        &bounds,
        false,
    )
}

#[test]
fn the_largest_few_logits_or_log_probabilities_are_held_to_the_bound() {
    for (normalised, bound) in [(false, 16.0 * NOISE), (true, 32.0 * NOISE)] {
        let off_by = |error: f32| judge_top(normalised, &with(&[5], 3.0), |top| top[1].1 += error).status;
        assert_eq!(
            [0.9 * bound, 1.1 * bound, f32::NAN].map(off_by),
            [Status::Pass, Status::Fail, Status::Fail]
        );
    }
    let gate = judge_top(false, &clean(), |_| {});
    assert!(
        gate.summary.starts_with("1 of 20 positions out"),
        "a large logit that is left out counts: {gate:?}"
    );
}

#[test]
fn a_candidate_that_cannot_be_fed_is_checked_past_a_tie_along_its_own_tokens() {
    let oracle = reference(&with(&[2], 6.0 - NOISE), &[NOISE; STEPS]);
    let mut after_the_tie = with(&[2], 6.0 - NOISE);
    after_the_tie[3..].iter_mut().for_each(|row| row[3] = 9.0);
    let followed = reference(&after_the_tie, &[NOISE; STEPS]);
    let judge = |last: f32| {
        let mut rows = after_the_tie.clone();
        (rows[2][3], rows[STEPS - 1][3]) = (6.0 + NOISE, last);
        let (case, free) = (Case::new("case", vec![1], STEPS), sequence("case", &rows));
        let (bounds, vocabulary) = (Bounds::new(Precision::F32, [&followed]), Vocabulary::default());
        let trial = Trial { followed: Some(&followed), ..Trial::new(&case, &oracle, &free) };
        let cases = [gates::compare(&trial, &bounds, &vocabulary)];
        statuses((gates::token_exact(&cases, false, &vocabulary), gates::logits(&cases, &bounds, false)))
    };
    assert_eq!(
        [9.0, 8.0, 2.0].map(judge),
        [(Status::Pass, Status::Pass), (Status::Pass, Status::Fail), (Status::Fail, Status::Fail)]
    );
}

/// Three requests whose single runs are clean. `schedule` has a word for each step, and a letter for each slot.
fn serve(schedule: &str, stop_ids: &[u32], batched_c: &[[f32; 4]]) -> Gate {
    serve_knowing(schedule, stop_ids, batched_c, Reference::default())
}

/// The same, with what the oracle measured along `c`.
fn serve_knowing(schedule: &str, stop_ids: &[u32], batched_c: &[[f32; 4]], c: Reference) -> Gate {
    let request = |id: &str| Request {
        id: id.into(),
        prompt_ids: vec![1],
        max_new: STEPS,
        stop_ids: stop_ids.into(),
        ..Request::default()
    };
    let stream = Stream { slots: 2, requests: ["a", "b", "c"].map(request).into() };
    let mut recording = Recording::new(&Job::new("model".as_ref(), Vec::new()), Engine::default());
    recording.sequences.extend(stream.requests.iter().map(|request| sequence(&alone(request).id, &clean())));
    recording.sequences.extend([sequence("a", &clean()), sequence("b", &clean()), sequence("c", batched_c)]);
    let slots = |step: &str| step.chars().map(|id| (id != '-').then(|| id.to_string())).collect();
    recording.schedule = schedule.split(' ').map(slots).collect();
    gates::serve(
        &stream,
        &recording,
        &Bounds::new(Precision::F32, []),
        &[("c".into(), c)].into(),
        false,
        &Vocabulary::default(),
    )
}

#[test]
fn serve_allows_for_what_the_oracle_measured_at_that_step_and_no_other() {
    let mut noise = [0.0; 2 + STEPS];
    noise[2 + 3] = 1e-3;
    let noisy = Reference { noise: Some(Matrix::new(1, noise.into())), ..Reference::default() };
    let margins = (0..STEPS).flat_map(|step| [1e4, if step >= 4 { 0.5 } else { 1e4 }]);
    let tied = Reference { routing: Some(Matrix::new(2, margins.collect())), ..Reference::default() };
    let status =
        |c: &Reference, step, value| serve_knowing("ab ac", &[], &with(&[step], value), c.clone()).status;
    assert_eq!([status(&noisy, 3, 1.01), status(&noisy, 4, 1.01)], [Status::Pass, Status::Fail]);
    assert_eq!([18, 4, 3].map(|step| status(&tied, step, 7.0)), [Status::Pass, Status::Error, Status::Fail]);
}

#[test]
fn serve_passes_only_with_overlap_and_reuse() {
    let gate = serve("ab ac", &[], &clean());
    assert!(gate.status == Status::Pass && gate.summary.ends_with("logits bit-identical"), "{gate:?}");
    assert_eq!(gate.details, [""; 0], "nothing was held to the oracle");
    assert!(serve("ab ac", &[], &with(&[3], 1.000_001)).summary.ends_with("not bit-identical"));
    for (schedule, reason) in [("a- b- c-", "no overlap"), ("ab a-", "no reuse")] {
        let gate = serve(schedule, &[], &clean());
        assert!(gate.status == Status::Skip && gate.summary.starts_with(reason), "{gate:?}");
    }
}

#[test]
fn serve_is_inconclusive_if_most_requests_part_at_once_on_ties() {
    let request =
        |id: &str| Request { id: id.into(), prompt_ids: vec![1], max_new: STEPS, ..Request::default() };
    let stream = Stream { slots: 2, requests: ["a", "b", "c"].map(request).into() };
    let mut recording = Recording::new(&Job::new("model".as_ref(), Vec::new()), Engine::default());
    for request in &stream.requests {
        recording.sequences.push(sequence(&alone(request).id, &with(&[1], 6.0 - 1e-5)));
        recording.sequences.push(sequence(&request.id, &with(&[1], 6.0 + 1e-5)));
    }
    recording.schedule =
        [["a", "b"], ["a", "c"]].map(|step| step.map(|id| Some(id.to_owned())).into()).into();
    let gate = gates::serve(
        &stream,
        &recording,
        &Bounds::new(Precision::F32, []),
        &[].into(),
        false,
        &Vocabulary::default(),
    );
    assert!(
        gate.status == Status::Error && gate.summary.starts_with("inconclusive: 3 of 3 requests"),
        "{gate:?}"
    );
}

#[test]
fn serve_fails_on_a_token_a_logit_or_an_ending_whatever_the_schedule() {
    for (gate, expected) in [
        (
            serve("ab ac", &[], &with(&[3], 7.0)),
            "c (slot 1, after b): step 3 gives token 3 in the batch and token 0 alone",
        ),
        (
            serve("a- b- c-", &[], &with(&[3], 1.01)),
            "at step 3 its logits in the batch and alone differ by 1.0e-2",
        ),
        (serve("ab ac", &[], &with(&[3], f32::NAN)), "at step 3 a logit is not finite"),
        (serve("ab ac", &[], &clean()[..5]), "ended after 5 tokens, before EOS or its budget"),
        (serve("ab ac", &[2], &clean()), "went on after it should have ended, at step 2"),
    ] {
        assert!(gate.status == Status::Fail && gate.details[0].contains(expected), "{gate:?}");
    }
}

#[test]
fn a_run_that_compared_nothing_or_skipped_a_required_gate_is_not_a_pass() {
    let exit = |tokens, serve, required: &[GateName]| {
        let gate = |name, status| Gate { status, ..Gate::skip(name, "") };
        let gates = vec![gate(GateName::TokenExact, tokens), gate(GateName::Serve, serve)];
        Report { gates, required: required.into(), ..Report::default() }.exit_status()
    };
    assert_eq!(exit(Status::Pass, Status::Skip, &[]), 0);
    assert_eq!(exit(Status::Pass, Status::Skip, &[GateName::Serve]), 3);
    assert_eq!(exit(Status::Pass, Status::Pass, &[GateName::Logits]), 3);
    assert_eq!(exit(Status::Skip, Status::Skip, &[]), 3);
    assert_eq!(exit(Status::Error, Status::Pass, &[]), 3);
    assert_eq!(exit(Status::Error, Status::Fail, &[]), 1);
}
