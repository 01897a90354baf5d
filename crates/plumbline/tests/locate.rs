//! The search for the first bad stage names each stage, and loses none that is missing, misshapen or not finite.

use plumbline::Precision;
use plumbline::locate::{self, Comparison, StageBounds};
use protocol::{Matrix, Request, Tensors};

const TAPS: [&str; 6] = [
    "l.layers.7:in",
    "l.layers.7.attn.v:in",
    "l.layers.7.attn.v:out",
    "l.layers.7.attn.o:in",
    "l.layers.7.attn.o:out",
    "l.layers.7:out",
];
const VALUE: &str = TAPS[2];
const CONTEXT: &str = TAPS[3];

/// Two positions, of which the first has a huge activation.
const HONEST: [f32; 4] = [1e4, 1.0, 0.5, 1.0];

fn honest() -> Tensors {
    TAPS.iter().map(|tap| (tap.to_string(), Matrix::new(2, HONEST.to_vec()))).collect()
}

fn with(tap: &str, width: usize, values: &[f32]) -> Tensors {
    let mut tensors = honest();
    tensors.insert(tap.into(), Matrix::new(width, values.to_vec()));
    tensors
}

fn compare(expected: &Tensors, actual: &Tensors) -> Comparison {
    Comparison::new(&TAPS.map(String::from), expected, actual, &Request::default(), Precision::F32)
}

/// The tap, position and channel of each stage that does not pass.
fn failures(expected: &Tensors, actual: &Tensors) -> Vec<(String, usize, usize)> {
    let mut stages =
        locate::compare(&TAPS.map(String::from), expected, actual, &Request::default(), Precision::F32);
    stages.retain(|stage| !stage.passes());
    stages.into_iter().map(|stage| (stage.tap, stage.position, stage.channel)).collect()
}

#[test]
fn noise_widens_the_bound_only_at_its_own_stage_and_position_and_an_overflow_nowhere() {
    let first_bad = |noisy: &str, noise: [f32; 2]| {
        let noise = Tensors::from([(noisy.to_owned(), Matrix::new(1, noise.to_vec()))]);
        let bounds = StageBounds::new("bf16".parse().unwrap(), noise);
        // The first position is off by 2%, which is under the floor, and the second by 10%.
        let actual = with(CONTEXT, 2, &[1.02e4, 1.0, 0.6, 1.0]);
        let comparison =
            Comparison::within(&bounds, &TAPS.map(String::from), &honest(), &actual, &Request::default());
        comparison.first_bad().map(|stage| stage.position)
    };
    assert_eq!(first_bad(CONTEXT, [0.0, 0.04]), None);
    assert_eq!(first_bad(CONTEXT, [0.0, 0.03]), Some(1));
    assert_eq!(first_bad(CONTEXT, [0.04, 0.0]), Some(1));
    assert_eq!(first_bad(VALUE, [0.04, 0.04]), Some(1));
    assert_eq!(first_bad(CONTEXT, [0.0, f32::INFINITY]), Some(1));
}

#[test]
fn honest_stages_all_hold() {
    let comparison = compare(&honest(), &honest());
    assert!(comparison.all_hold() && comparison.remarks.is_empty() && comparison.first_bad().is_none());
    assert!(comparison.summary("short").starts_with("all 6 stages of case short within bounds"));
}

#[test]
fn names_each_stage_and_scales_errors_by_position() {
    let actual = with(CONTEXT, 2, &[1e4, 1.0, 0.5, 1.001]);
    assert_eq!(failures(&honest(), &actual), [(CONTEXT.into(), 1, 1)]);

    let comparison = compare(&honest(), &actual);
    let names: Vec<_> =
        comparison.stages.iter().map(|stage| stage.stage.strip_prefix("l.layers.7").unwrap()).collect();
    assert_eq!(names, [":in", ".attn.v:in", ".attn.v", ".attn", ".attn.o", ""]);
    let blamed = comparison.first_bad().unwrap();
    assert_eq!(
        (&*blamed.stage, blamed.layer, blamed.after.as_deref()),
        ("l.layers.7.attn", Some(7), Some(VALUE))
    );
    assert!(comparison.summary("short").starts_with("1 of 6 stages of case short out of bounds"));
}

#[test]
fn the_input_of_a_last_projection_in_two_steps_is_its_parents_work() {
    let taps = ["a.pool.v_proj:out", "a.o_a_proj:in", "a.o_a_proj:out", "a.o_b_proj:out"].map(String::from);
    let honest: Tensors = taps.iter().map(|tap| (tap.clone(), Matrix::new(2, HONEST.to_vec()))).collect();
    let comparison = Comparison::new(&taps, &honest, &honest, &Request::default(), Precision::F32);
    assert_eq!(comparison.stages[1].stage, "a");
}

#[test]
fn a_lone_channel_that_nearly_cancels_is_held_to_its_size_elsewhere() {
    let gate = |near_zero: f32| with(VALUE, 1, &[1.5, near_zero]);
    assert_eq!(failures(&gate(0.002_940_9), &gate(0.002_941_1)), []);
    assert_eq!(failures(&gate(0.002_940_9), &gate(0.003_1)), [(VALUE.into(), 1, 0)]);
}

#[test]
fn a_value_that_is_not_finite_fails_on_either_side_at_any_place() {
    for bad in [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for index in 0..HONEST.len() {
            let mut values = HONEST;
            values[index] = bad;
            let spoiled = with(VALUE, 2, &values);
            for (expected, actual) in [(&spoiled, &honest()), (&honest(), &spoiled), (&spoiled, &spoiled)] {
                assert_eq!(failures(expected, actual), [(VALUE.into(), index / 2, index % 2)], "{bad}");
                assert_eq!(compare(expected, actual).worst().unwrap().tap, VALUE);
            }
            assert_eq!(
                compare(&spoiled, &honest()).remarks,
                [format!("{VALUE} is not finite in the oracle itself")]
            );
        }
    }
}

#[test]
fn a_misshapen_stage_does_not_pass() {
    let shapes: [(usize, &[f32], (usize, usize)); 4] =
        [(2, &HONEST[..2], (1, 0)), (2, &[], (0, 0)), (4, &HONEST, (0, 2)), (1, &HONEST, (0, 1))];
    for (width, values, (position, channel)) in shapes {
        let misshapen = with(VALUE, width, values);
        for (expected, actual) in [(&misshapen, &honest()), (&honest(), &misshapen)] {
            assert_eq!(failures(expected, actual), [(VALUE.into(), position, channel)]);
            let comparison = compare(expected, actual);
            assert!(!comparison.all_hold() && comparison.remarks[0].contains("could not be compared"));
        }
    }
    let empty = with(VALUE, 2, &[]);
    assert_eq!(failures(&empty, &empty), [(VALUE.into(), 0, 0)]);
}

#[test]
fn a_misshapen_stage_takes_no_blame_from_a_wrong_one() {
    let mut actual = with(VALUE, 4, &HONEST);
    actual.insert(CONTEXT.into(), Matrix::new(2, vec![0.0; 4]));
    assert_eq!(compare(&honest(), &actual).first_bad().unwrap().stage, "l.layers.7.attn");
}

#[test]
fn a_missing_stage_is_named() {
    let mut partial = honest();
    partial.remove(VALUE);
    let comparison = compare(&honest(), &partial);
    assert_eq!((comparison.stages.len(), comparison.all_hold()), (5, false));
    assert_eq!(comparison.remarks, [format!("the candidate did not record 1 stage: {VALUE}")]);
    assert_eq!(compare(&partial, &honest()).remarks, [format!("the reference recorded no `{VALUE}`")]);
    assert!(compare(&honest(), &Tensors::new()).summary("short").contains("no stage in common"));
}
