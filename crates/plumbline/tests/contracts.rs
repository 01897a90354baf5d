//! Each contract admits honest arithmetic in any order, and rejects the faults that it exists for.

use checkpoint::{Affine, Float, Floats, Packing};
use plumbline::contracts::{
    Bound, Carrier, Contract, Estimate, Forms, MultiplyAdd, Operands, operators, round,
};
use plumbline::report::Status::{self, Fail, Pass};

fn bf16(value: f32) -> f32 {
    Carrier::Bf16.round(value)
}

fn cut(value: f32, bits: u32) -> f32 {
    f32::from_bits(value.to_bits() >> bits << bits)
}

/// Seeded values of mixed sign and size.
fn values(seed: &str, count: usize) -> Vec<f32> {
    let mut bytes = vec![[0; 4]; count];
    blake3::Hasher::new().update(seed.as_bytes()).finalize_xof().fill(bytes.as_flattened_mut());
    bytes.iter().map(|&bytes| 2.0 * (i32::from_le_bytes(bytes) as f32 / i32::MAX as f32).powi(3)).collect()
}

fn carried(seed: &str, count: usize) -> Vec<f32> {
    values(seed, count).into_iter().map(bf16).collect()
}

fn pairwise(terms: &[f32]) -> f32 {
    let (left, right) = terms.split_at(terms.len() / 2);
    if left.is_empty() { right[0] } else { pairwise(left) + pairwise(right) }
}

fn status(bound: Bound, reference: &[f32], candidate: &[f32]) -> Status {
    Contract::Bounded(bound, Operands::Exact).judge("", reference, candidate).status
}

#[test]
fn rounding_on_the_host_is_the_carriers() {
    let ties = [1.003_906_3, 1.011_718_8, -0.0];
    for value in values("round", 10_000).into_iter().filter(|value| value.is_normal()).chain(ties) {
        assert_eq!((round(Carrier::Bf16, value.into()) as f32).to_bits(), bf16(value).to_bits());
        let product = f64::from(value) * 1.1;
        assert_eq!(round(Carrier::F32, product), f64::from(product as f32));
    }
}

#[test]
fn a_sum_in_any_order_is_within_its_estimate() {
    for seed in 0..50 {
        let mut terms = carried(&seed.to_string(), 4096);
        terms[0] *= (seed * seed) as f32;
        let Estimate { exact, radius, .. } =
            Estimate::sum(&terms.iter().map(|&term| term.into()).collect::<Vec<_>>());
        let (forward, tree) = (terms.iter().sum(), pairwise(&terms));
        terms.sort_by(f32::total_cmp);
        for sum in [forward, tree, terms.iter().sum(), terms.iter().rev().sum()] {
            assert!((f64::from(sum) - exact).abs() <= radius, "{sum} is not {exact} ± {radius}");
        }
    }
    let tiny = 2.0_f64.powi(-30);
    assert!(Estimate::sum(&[1.0, 1.0 / 256.0, tiny]).straddles(Carrier::Bf16));
    assert!(!Estimate::sum(&[1.0, 1.0 / 512.0, tiny]).straddles(Carrier::Bf16));
}

#[test]
fn a_product_may_be_a_step_off_only_where_its_bound_straddles() {
    let judged = |small: f32, result| {
        status(operators::linear(&[1.0, 1.0], &[1.0, small], 2, Carrier::Bf16), &[1.0], &[result])
    };
    let (midway, step) = (1.0 / 256.0, 1.0 / 128.0);
    assert_eq!(judged(midway - 1e-8, 1.0 + step), Pass);
    assert_eq!(judged(midway - 1e-5, 1.0 + step), Fail);
    assert_eq!(judged(midway, 1.0 + 2.0 * step), Fail);
    assert_eq!(judged(midway, 1.0 + midway), Fail, "an unrounded result");
}

#[test]
fn tf32_is_allowed_only_to_a_reference_that_declares_it() {
    let (x, weights) = (values("x", 4), values("weights", 256));
    let product = |dropped| -> Vec<f32> {
        weights
            .chunks(4)
            .map(|row| row.iter().zip(&x).map(|(&w, &x)| cut(w, dropped) * cut(x, dropped)).sum())
            .collect()
    };
    let (full, tf32) = (product(0), product(13));
    let judged = |operands, reference, candidate| {
        Contract::Bounded(operators::linear(&x, &weights, 4, Carrier::F32), operands)
            .judge("", reference, candidate)
            .status
    };
    assert_eq!(judged(Operands::Exact, &full, &full), Pass);
    assert_eq!(judged(Operands::Tf32, &tf32, &full), Pass);
    assert_eq!(judged(Operands::Exact, &tf32, &full), Fail);
    assert_eq!(judged(Operands::Tf32, &tf32, &tf32), Fail);
    assert_eq!(judged(Operands::Tf32, &product(16), &full), Fail);
}

#[test]
fn a_norm_rejects_a_dropped_rounding_and_a_wrong_epsilon() {
    let (x, weight) = (carried("x", 2048), carried("weight", 2048));
    let norm = |eps: f32, inner: fn(f32) -> f32| -> Vec<f32> {
        let scale = (x.iter().map(|x| x * x).sum::<f32>() / 2048.0 + eps).sqrt().recip();
        x.iter().zip(&weight).map(|(x, weight)| bf16(inner(x * scale) * weight)).collect()
    };
    let judged = |candidate: Vec<f32>| {
        status(operators::rms_norm(&x, weight.clone(), 1e-6, Carrier::Bf16), &norm(1e-6, bf16), &candidate)
    };
    assert_eq!([norm(1e-6, bf16), norm(1e-6, |unit| unit), norm(1e-3, bf16)].map(judged), [Pass, Fail, Fail]);
}

#[test]
fn a_magnitude_rejects_a_sum_kept_in_bf16() {
    let x = carried("x", 2048);
    let magnitude = |keep: fn(f32) -> f32| {
        [bf16((bf16(x.iter().fold(0.0, |sum, x| keep(sum + bf16(x * x)))) / 2048.0).sqrt())]
    };
    let judged = |candidate: [f32; 1]| {
        status(operators::magnitude(&x, 2048, Carrier::Bf16), &magnitude(|sum| sum), &candidate)
    };
    assert_eq!([magnitude(|sum| sum), magnitude(bf16)].map(judged), [Pass, Fail]);
}

#[test]
fn tanh_softmax_and_rope_reject_an_early_rounding() {
    let x = carried("x", 512);
    let check = |bound: &dyn Fn() -> Bound, compute: &dyn Fn(fn(f32) -> f32) -> Vec<f32>| {
        let honest = compute(|value| value);
        assert_eq!(
            [&honest, &compute(bf16)].map(|candidate| status(bound(), &honest, candidate)),
            [Pass, Fail]
        );
    };
    check(&|| operators::tanh(&x, Carrier::F32), &|early| x.iter().map(|x| early(x.tanh())).collect());

    let scores = [&x[..], &[f32::NEG_INFINITY, -200.0]].concat();
    check(&|| operators::softmax(&scores, scores.len(), Carrier::Bf16), &|early| {
        let total: f32 = scores.iter().map(|score| early(score.exp())).sum();
        scores.iter().map(|score| bf16(early(score.exp()) / total)).collect()
    });

    check(&|| operators::rope(&x, [1, 4], 100.0, Carrier::Bf16), &|early| {
        let turn = |(position, head): (usize, &[f32])| {
            let [(s0, c0), (s1, c1)] = [1.0, 0.1].map(|frequency| (position as f32 * frequency).sin_cos());
            [
                (head[0] * c0, -head[2] * s0),
                (head[1] * c1, -head[3] * s1),
                (head[2] * c0, head[0] * s0),
                (head[3] * c1, head[1] * s1),
            ]
        };
        x.chunks(4).enumerate().flat_map(turn).map(|(a, b)| bf16(early(a) + early(b))).collect()
    });
}

#[test]
fn a_weight_must_have_the_bits_of_the_declared_form_on_both_sides() {
    let (scale, bias) = (bf16(0.0123), bf16(-0.09));
    let [scales, biases] = [scale, bias].map(f32::to_le_bytes);
    let floats = |bytes| Floats { float: Float::F32, bytes };
    let codes: Vec<u8> = (0..32).collect();
    let affine = Affine {
        packing: Packing { bits: 8, group_size: 32 },
        codes: &codes,
        scales: floats(&scales),
        biases: floats(&biases),
    };
    let weights = |inner: fn(f32) -> f32| {
        (0..32).map(|code| bf16(inner(code as f32 * scale) + bias)).collect::<Vec<_>>()
    };
    let (sequential, fused) = (weights(bf16), weights(|product| product));
    let judged = |form, reference, candidate| {
        Contract::Form(Forms::dequantized(form, &[affine])).judge("", reference, candidate)
    };

    assert_eq!(judged(MultiplyAdd::Sequential, &sequential, &sequential).status, Pass);
    assert_eq!(judged(MultiplyAdd::Fused, &fused, &fused).status, Pass);
    assert_eq!(judged(MultiplyAdd::Fused, &fused, &sequential).status, Fail);
    let agreeing = judged(MultiplyAdd::Sequential, &fused, &fused);
    assert_eq!((agreeing.status, agreeing.bit_mismatches), (Fail, 0));
    assert_eq!(agreeing.notes[1], "mismatches against the fused form: reference 0, candidate 0");
}

#[test]
fn a_strict_stage_leaves_out_only_its_undecided_rows_and_says_so() {
    let judged = |undecided: [bool; 2], candidate: [f32; 2]| {
        let forms = Forms::new(MultiplyAdd::Sequential, |_| vec![1.0, 2.0]);
        Contract::Strict { forms, undecided: undecided.into() }.judge("", &[1.0, 2.0], &candidate)
    };
    let stage = judged([false, true], [1.0, 3.0]);
    assert!(stage.status == Pass && stage.elements == 1 && stage.notes[0].contains("rows [1]"), "{stage:?}");
    assert_eq!(judged([true, false], [1.0, 3.0]).status, Fail);
    assert_eq!(judged([true, true], [1.0, 2.0]).status, Status::Error);
}

#[test]
fn drift_is_held_to_the_references_own() {
    let judged = |candidate: f32| Contract::Drift(vec![1.0]).judge("", &[1.1], &[candidate]).status;
    assert_eq!([0.75, 0.65].map(judged), [Pass, Fail]);
}

#[test]
fn nothing_passes_that_is_not_finite_or_not_there() {
    let contracts = [
        Contract::Bits,
        Contract::Drift(vec![1.0]),
        Contract::Bounded(operators::tanh(&[1.0], Carrier::F32), Operands::Tf32),
    ];
    for contract in contracts {
        for value in [f32::NAN, f32::INFINITY] {
            assert_eq!(contract.judge("", &[value], &[value]).status, Fail);
        }
        assert_eq!(contract.judge("", &[], &[]).status, Status::Error);
        assert_eq!(contract.judge("", &[1.0], &[1.0, 1.0]).status, Status::Error);
    }
}

#[test]
fn a_strict_contract_whose_rows_do_not_cover_its_values_is_an_error() {
    for rows in [0, 2, 4] {
        let forms = Forms::new(MultiplyAdd::default(), |_| vec![1.0; 3]);
        let contract = Contract::Strict { forms, undecided: vec![false; rows] };
        assert_eq!(contract.judge("", &[1.0; 3], &[1.0, 1.0, 2.0]).status, Status::Error, "{rows} rows");
    }
}
