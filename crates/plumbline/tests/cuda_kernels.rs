//! What a reference on CUDA declares, and the bound on its quantized products against emulated kernels.

use checkpoint::{Affine, Float, Floats, Packing};
use plumbline::contracts::{
    Arithmetic, Carrier, Contract, Forms, MultiplyAdd, Operands, Stage, operators, plus_product, round,
};
use plumbline::report::Status;
use protocol::Engine;

const OUTPUTS: usize = 64;
const GROUP: usize = 64;

fn bytes(seed: &str, count: usize) -> Vec<u8> {
    let mut bytes = vec![0; count];
    blake3::Hasher::new().update(seed.as_bytes()).finalize_xof().fill(&mut bytes);
    bytes
}

/// A quantized matrix whose weights lie around zero, and rows to multiply it with.
struct Product {
    bits: usize,
    width: usize,
    x: Vec<f32>,
    codes: Vec<u8>,
    scales: Vec<u8>,
    biases: Vec<u8>,
}

impl Product {
    fn new(bits: usize, rows: usize, width: usize) -> Self {
        let bf16 = |value| Carrier::Bf16.round(value);
        let x = bytes("x", rows * width).into_iter().map(|byte| bf16((f32::from(byte) - 127.5) / 77.0));
        let scales = bytes("scales", OUTPUTS * width / GROUP).into_iter();
        let scales: Vec<f32> = scales.map(|byte| bf16((300.0 + f32::from(byte)) / 9e3)).collect();
        let middle = ((1 << bits) - 1) as f32 / 2.0;
        Self {
            bits,
            width,
            x: x.collect(),
            codes: bytes("codes", OUTPUTS * width * bits / 8),
            biases: scales.iter().flat_map(|scale| bf16(-middle * scale).to_le_bytes()).collect(),
            scales: scales.iter().flat_map(|scale| scale.to_le_bytes()).collect(),
        }
    }

    fn affine(&self) -> Affine<'_> {
        let floats = |bytes| Floats { float: Float::F32, bytes };
        let packing = Packing { bits: self.bits, group_size: GROUP };
        Affine { packing, codes: &self.codes, scales: floats(&self.scales), biases: floats(&self.biases) }
    }

    fn rounded_weights(&self, form: MultiplyAdd) -> Vec<f32> {
        Forms::dequantized(form, &[self.affine()]).declared().to_vec()
    }

    fn results(&self, weights: &[f32], dot: impl Fn(&[f32], &[f32]) -> f32) -> Vec<f32> {
        let mut results = Vec::new();
        for x in self.x.chunks(self.width) {
            results.extend(weights.chunks(self.width).map(|row| Carrier::Bf16.round(dot(x, row))));
        }
        results
    }

    fn exact(&self) -> Vec<f32> {
        self.results(&self.affine().dequantize(), in_f32)
    }

    fn judge(&self, reference: &[f32], candidate: &[f32]) -> Stage {
        let bound = operators::linear_on_cuda(&self.x, &self.affine(), self.width);
        Contract::Bounded(bound, Operands::Exact).judge("", reference, candidate)
    }

    #[track_caller]
    fn assert_blames(&self, side: &str, reference: &[f32], candidate: &[f32]) {
        let notes = self.judge(reference, candidate).notes;
        assert!(notes.len() == 1 && notes[0].starts_with(&format!("the {side} has ")), "{notes:?}");
    }
}

fn in_f32(x: &[f32], weights: &[f32]) -> f32 {
    x.iter().zip(weights).map(|(x, weight)| x * weight).sum()
}

/// `count` running sums in bf16, each step of which is a multiply-add in `form`.
fn running_sums(x: &[f32], weights: &[f32], count: usize, form: MultiplyAdd) -> Vec<f32> {
    let mut sums = vec![0.0; count];
    for (index, (&x, &weight)) in x.iter().zip(weights).enumerate() {
        sums[index % count] = plus_product(form, sums[index % count], x.into(), weight.into());
    }
    sums.into_iter().map(|sum| round(Carrier::F32, sum) as f32).collect()
}

#[test]
fn only_the_reference_may_sum_one_row_in_bf16() {
    for (bits, count) in [(2, 512), (4, 512), (6, 256)] {
        for width in [64, 2048, 8192] {
            let product = Product::new(bits, 1, width);
            for form in MultiplyAdd::ALL {
                let kernel = |x: &[f32], row: &[f32]| running_sums(x, row, count, form).iter().sum();
                let summed = product.results(&product.rounded_weights(form), kernel);
                let stage = product.judge(&summed, &product.exact());
                assert_eq!(stage.status, Status::Pass, "{bits} bits, {width} wide: {stage:?}");
                assert!(stage.contract.ends_with("the reference's with bf16 weights and running sums"));
                product.assert_blames("candidate", &summed, &summed);
            }
        }
    }
}

#[test]
fn a_kernel_that_loses_a_thread_or_keeps_one_running_sum_is_rejected() {
    let product = Product::new(4, 1, 2048);
    let weights = product.rounded_weights(MultiplyAdd::Fused);
    let lost = |x: &[f32], row: &[f32]| running_sums(x, row, 512, MultiplyAdd::Fused)[16..].iter().sum();
    product.assert_blames("reference", &product.results(&weights, lost), &product.exact());

    let product = Product::new(4, 1, 8192);
    let weights = product.rounded_weights(MultiplyAdd::Fused);
    let single = |x: &[f32], row: &[f32]| running_sums(x, row, 1, MultiplyAdd::Fused)[0];
    product.assert_blames("reference", &product.results(&weights, single), &product.exact());
}

#[test]
fn many_rows_and_codes_of_eight_bits_may_round_only_their_weights() {
    for product in [Product::new(4, 16, 64), Product::new(8, 1, 64)] {
        for form in MultiplyAdd::ALL {
            let weights = product.rounded_weights(form);
            let rounded = product.results(&weights, in_f32);
            let stage = product.judge(&rounded, &product.exact());
            assert!(stage.status == Status::Pass && stage.contract.ends_with("bf16 weights"), "{stage:?}");
            product.assert_blames("candidate", &rounded, &rounded);

            let shorter = |weight: &f32| f32::from_bits(weight.to_bits() >> 19 << 19);
            let coarse: Vec<f32> = weights.iter().map(shorter).collect();
            product.assert_blames("reference", &product.results(&coarse, in_f32), &product.exact());
        }
    }
}

#[test]
fn the_compute_capability_chooses_the_form() {
    let form = |capability: Option<&str>| {
        let mut engine = Engine { device: "cuda".into(), ..Engine::default() };
        engine.settings.insert("f32_matmul".into(), "tf32".into());
        engine.settings.extend(capability.map(|named| ("compute_capability".into(), named.into())));
        Arithmetic::declared_by(&engine).map(|arithmetic| arithmetic.multiply_add)
    };
    for older in ["7.5", "8.0", "8.9"] {
        assert_eq!(form(Some(older)), Some(MultiplyAdd::Sequential));
    }
    for newer in [Some("9.0"), Some("10.0"), Some("12.1"), None] {
        assert_eq!(form(newer), Some(MultiplyAdd::Fused));
    }
    assert_eq!(form(Some("Hopper")), None);
}
