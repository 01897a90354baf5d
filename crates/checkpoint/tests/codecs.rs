//! The quantized formats of safetensors files: weights that are worked out by hand, and what is refused.

use std::collections::BTreeMap;

use plumbline_checkpoint::{Checkpoint, ConfigFile, Error, RoundedInputs};
use proptest::prelude::*;
use safetensors::Dtype::{self, F8_E4M3, F8_E5M2, F32, I8, I32, I64, U8, U32};
use safetensors::tensor::TensorView;
use serde_json::{Value, json};
use tempfile::TempDir;

/// 1.5 in e4m3.
const ONE_AND_A_HALF: u8 = 0x3c;

/// A checkpoint with one quantized module, `m`.
#[derive(Clone, Debug)]
struct Sample {
    settings: Value,
    parts: BTreeMap<&'static str, (Dtype, Vec<usize>, Vec<u8>)>,
}

impl Sample {
    fn new(settings: Value) -> Self {
        Self { settings, parts: BTreeMap::new() }
    }

    /// With a part that is `pattern` over and over.
    fn with(mut self, part: &'static str, dtype: Dtype, shape: &[usize], pattern: &[u8]) -> Self {
        let length = shape.iter().product::<usize>() * dtype.bitsize() / 8;
        self.parts
            .insert(part, (dtype, shape.to_vec(), pattern.iter().copied().cycle().take(length).collect()));
        self
    }

    fn floats(self, part: &'static str, shape: &[usize], values: &[f32]) -> Self {
        self.with(part, F32, shape, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>())
    }

    fn words(self, part: &'static str, shape: &[usize], values: &[u32]) -> Self {
        self.with(part, I32, shape, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>())
    }

    fn without(mut self, part: &str) -> Self {
        self.parts.remove(part).unwrap();
        self
    }

    /// With the setting at this path, whose keys are joined by `/`.
    fn set(mut self, path: &str, value: Value) -> Self {
        *path.split('/').fold(&mut self.settings, |section, key| &mut section[key]) = value;
        self
    }

    fn write(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let views = self.parts.iter().map(|(part, (dtype, shape, bytes))| {
            let name = if part.starts_with('_') { format!("m{part}") } else { format!("m.{part}") };
            (name, TensorView::new(*dtype, shape.clone(), bytes).unwrap())
        });
        safetensors::serialize_to_file(views, None, &folder.path().join("model.safetensors")).unwrap();
        let config = json!({"quantization_config": self.settings});
        std::fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
        folder
    }

    fn open(&self) -> Checkpoint {
        Checkpoint::open(self.write().path()).unwrap()
    }

    /// The values of every weight that is listed.
    fn read(&self) -> Result<Vec<f32>, Error> {
        let checkpoint = Checkpoint::open(self.write().path())?;
        let mut values = Vec::new();
        for name in checkpoint.names() {
            checkpoint.check_finite(name)?;
            values.extend(checkpoint.weight(name)?.to_f32());
        }
        Ok(values)
    }

    #[track_caller]
    fn is_refused(&self, expected: &str) {
        let error = self.read().unwrap_err();
        assert!(error.cause.contains(expected) && !error.hint.is_empty(), "{error}");
    }
}

fn fp8() -> Sample {
    Sample::new(json!({"quant_method": "fp8", "weight_block_size": [2, 2]}))
        .with("weight", F8_E4M3, &[3, 3], &[ONE_AND_A_HALF])
        .floats("weight_scale_inv", &[2, 2], &[1.0, 2.0, 4.0, 8.0])
}

const WEIGHTS: &str = "config_groups/all/weights";

fn compressed(weights: Value) -> Sample {
    let group = json!({"targets": ["Linear"], "weights": weights});
    Sample::new(json!({"quant_method": "compressed-tensors", "config_groups": {"all": group}}))
}

fn w4a16() -> Sample {
    compressed(json!({"num_bits": 4, "group_size": 4}))
        .words("weight_packed", &[1, 1], &[0xba98_7654])
        .with("weight_shape", I64, &[2], &[1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0])
        .floats("weight_scale", &[1, 2], &[1.0, 10.0])
}

fn nvfp4() -> Sample {
    Sample::new(json!({"quant_method": "modelopt", "quant_algo": "NVFP4"}))
        .with("weight", U8, &[1, 8], &[0xa7])
        .with("weight_scale", F8_E4M3, &[1, 1], &[ONE_AND_A_HALF])
        .floats("weight_scale_2", &[], &[2.0])
        .floats("input_scale", &[], &[0.1])
}

fn awq() -> Sample {
    Sample::new(json!({"quant_method": "awq", "group_size": 1}))
        .words("qweight", &[1, 1], &[0x7654_3210])
        .words("qzeros", &[1, 1], &[0x10])
        .floats("scales", &[1, 8], &[2.0])
}

fn gptq() -> Sample {
    Sample::new(json!({"quant_method": "gptq", "bits": 4, "group_size": 4, "desc_act": true}))
        .words("qweight", &[1, 1], &[0x7654_3210])
        .words("qzeros", &[2, 1], &[1, 15])
        .floats("scales", &[2, 1], &[1.0, 10.0])
        .words("g_idx", &[8], &[1, 0])
}

fn gpt_oss() -> Sample {
    Sample::new(json!({"quant_method": "mxfp4"})).with("_blocks", U8, &[1, 2, 1, 16], &[0xa7]).with(
        "_scales",
        U8,
        &[1, 2, 1],
        &[127, 128],
    )
}

fn mlx() -> Sample {
    Sample::new(json!({"mode": "mxfp4"})).with("weight", U32, &[1, 4], &[0xa7]).with(
        "scales",
        U8,
        &[1, 1],
        &[126],
    )
}

#[test]
fn each_format_gives_the_values_that_its_description_does() {
    let asymmetric = w4a16().set(&format!("{WEIGHTS}/symmetric"), json!(false));
    for (sample, expected) in [
        (fp8(), vec![1.5, 1.5, 3.0, 1.5, 1.5, 3.0, 6.0, 6.0, 12.0]),
        (w4a16(), vec![-4.0, -3.0, -2.0, -1.0, 0.0, 10.0, 20.0, 30.0]),
        (asymmetric.words("weight_zero_point", &[1, 2], &[4, 9]), vec![0., 1., 2., 3., -10., 0., 10., 20.]),
        (nvfp4(), [18.0, -3.0].repeat(8)),
        (awq(), vec![0.0, 8.0, 0.0, 10.0, 4.0, 12.0, 6.0, 14.0]),
        // The second group's stored 15 is a zero point of 0.
        (gptq(), vec![0.0, -1.0, 20.0, 1.0, 40.0, 3.0, 60.0, 5.0]),
        (gptq().set("checkpoint_format", json!("gptq_v2")), vec![-150., 0., -130., 2., -110., 4., -90., 6.]),
        (gpt_oss(), [6.0, 12.0, -1.0, -2.0].repeat(16)),
        (mlx(), [3.0, -0.5].repeat(16)),
    ] {
        assert_eq!(sample.read().unwrap(), expected, "{}", sample.settings);
    }
}

#[test]
fn scales_are_not_listed_unless_no_quantized_weight_owns_them() {
    let with_cache = fp8().floats("input_scale", &[], &[1.0]).floats("k_scale", &[], &[1.0]);
    assert!(with_cache.open().names().eq(["m.weight"]));
    let widened = fp8().floats("weight", &[3, 3], &[1.5]).open();
    assert!(widened.names().eq(["m.weight", "m.weight_scale_inv"]));
    assert_eq!(widened.rounded_inputs(), None);
}

#[test]
fn only_a_bias_of_zeros_beside_gptqs_codes_is_a_filler() {
    let is_filler = |sample: Sample, bias| sample.floats("bias", &[1], &[bias]).open().is_filler("m.bias");
    assert!(is_filler(gptq(), 0.0));
    assert!(!is_filler(gptq(), 0.5));
    assert!(!is_filler(w4a16(), 0.0));
}

#[test]
fn a_format_says_what_inputs_are_rounded_to() {
    let with_inputs = |inputs| w4a16().set("config_groups/all/input_activations", inputs);
    let mixed = |algorithm| {
        nvfp4()
            .set("quant_algo", json!("MIXED_PRECISION"))
            .set("quantized_layers/m/quant_algo", json!(algorithm))
    };
    for (sample, expected) in [
        (fp8(), Some(RoundedInputs::Fp8)),
        (nvfp4(), Some(RoundedInputs::Fp4)),
        (mixed("NVFP4"), Some(RoundedInputs::Fp4)),
        (mixed("W4A16_NVFP4"), None),
        (with_inputs(json!({"dynamic": true})), Some(RoundedInputs::Int8)),
        (with_inputs(json!({"dynamic": true, "type": "float"})), Some(RoundedInputs::Fp8)),
        (w4a16(), None),
        (gpt_oss(), None),
    ] {
        sample.read().unwrap();
        assert_eq!(sample.open().rounded_inputs(), expected, "{}", sample.settings);
    }
}

#[test]
fn a_name_wins_over_a_pattern_and_a_pattern_over_a_class() {
    let with = |sample: Sample, target: &str, bits: usize| {
        let group = json!({"targets": [target], "weights": {"num_bits": bits, "group_size": 4}});
        sample.set(&format!("config_groups/{target}"), group)
    };
    let misfit = "`m.weight_packed` has shape [1, 1], but the config makes it [1, 2]";
    with(w4a16(), "re:.*other", 8).read().unwrap();
    with(w4a16(), "re:m$", 8).is_refused(misfit);
    with(with(w4a16(), "re:m$", 8), "model.m", 4).read().unwrap();
    for ignored in ["m", "re:[lm]"] {
        w4a16().set("ignore", json!([ignored])).is_refused("the config does not quantize it");
    }
}

#[test]
fn settings_that_are_not_read_are_refused_by_name_from_the_config_alone() {
    let other_group = json!({"targets": ["re:(?!x)"], "weights": {}});
    for (sample, expected) in [
        (
            fp8().set("quant_method", json!("bitsandbytes")),
            "\"bitsandbytes\" is not supported, only MLX's and awq,",
        ),
        (fp8().set("fmt", json!("e5m2")), "`quantization_config.fmt` is \"e5m2\""),
        (fp8().set("weight_block_size", json!([128, 0])), "weight_block_size` is [128,0]"),
        (w4a16().set("format", json!("marlin-24")), "format` is \"marlin-24\""),
        (w4a16().set("sparsity_config/format", json!("sparse-24-bitmask")), "sparsity_config.format` is"),
        (w4a16().set("transform_config/config_groups", json!({})), "transform_config` changes the result"),
        (w4a16().set("config_groups/all/output_activations/num_bits", json!(8)), "all.output_activations`"),
        (w4a16().set(WEIGHTS, Value::Null), "all.weights` is missing"),
        (w4a16().set(&format!("{WEIGHTS}/num_bits"), json!(3)), "weights.num_bits` is 3"),
        (w4a16().set("config_groups/other", other_group), "has the pattern \"(?!x)\""),
        (nvfp4().set("quant_algo", json!("NVFP4_AWQ")), "quant_algo` is \"NVFP4_AWQ\""),
        (awq().set("version", json!("gemv")), "version` is \"gemv\", not one of [\"gemm\"]"),
        (awq().set("zero_point", json!(false)), "zero_point` is false"),
        (gptq().set("checkpoint_format", json!("marlin")), "checkpoint_format` is \"marlin\""),
        (gptq().set("bits", json!(5)), "bits` is 5"),
        (gptq().set("group_size", json!(0)), "group_size` is 0"),
        (mlx().set("mode", json!("fp6")), "mode` is \"fp6\""),
        (mlx().set("head", json!({"mode": "nvfp4", "group_size": 32})), "head.group_size` is 32"),
        (mlx().set("m/bits", json!(7)), "m.bits` is 7"),
    ] {
        let error = ConfigFile::read(&sample.write().path().join("config.json")).unwrap_err();
        assert!(error.cause.contains(expected), "{error}");
    }
}

#[test]
fn a_part_that_is_missing_or_contradicts_the_config_is_named() {
    let int8 = || compressed(json!({"strategy": "channel"})).with("weight", I8, &[2, 3], &[1]);
    for (sample, expected) in [
        (fp8().without("weight_scale_inv"), "tensor `m.weight_scale_inv` is missing"),
        (fp8().set("weight_block_size", json!([3, 2])), "has shape [2, 2], but the config makes it [1, 2]"),
        (fp8().set("weight_block_size", Value::Null), "has shape [2, 2], but the config makes it [1, 1]"),
        (fp8().floats("weight_scale", &[2, 2], &[1.0]), "and `m.weight_scale` name the same tensor"),
        (fp8().set("activation_scheme", json!("static")), "tensor `m.input_scale` is missing"),
        (fp8().with("weight", F8_E5M2, &[3, 3], &[1]), "`m.weight` is stored as F8_E5M2"),
        (fp8().with("weight", F8_E4M3, &[3, 3], &[0x7f]), "element 0 of `m.weight` is NaN"),
        (Sample { settings: Value::Null, ..fp8() }, "`m.weight` is stored as F8_E4M3"),
        (int8(), "tensor `m.weight_scale` is missing"),
        (int8().floats("weight_scale", &[1, 3], &[1.0]), "but the config makes it [2, 1]"),
        (w4a16().set(&format!("{WEIGHTS}/symmetric"), json!(false)), "`m.weight_zero_point` is missing"),
        (w4a16().words("weight_zero_point", &[1, 2], &[4]), "the config's scheme is symmetric"),
        (w4a16().set(&format!("{WEIGHTS}/actorder"), json!("group")), "`m.weight_g_idx` is missing"),
        (w4a16().with("weight_shape", I64, &[2], &[0xff]), "`m.weight_packed` has shape [1, 1]"),
        (w4a16().floats("weight", &[1, 8], &[1.0]), "and `m.weight_packed` name the same tensor"),
        (nvfp4().without("weight_scale_2"), "tensor `m.weight_scale_2` is missing"),
        (nvfp4().floats("input_scale", &[], &[0.0]), "`m.input_scale` is not a positive number"),
        (nvfp4().set("quant_algo", json!("FP8")), "`m.weight` is stored as U8, not as F8_E4M3"),
        (awq().floats("scales", &[8, 1], &[1.0]), "`m.scales` has shape [8, 1]"),
        (gptq().without("g_idx"), "tensor `m.g_idx` is missing"),
        (gptq().set("desc_act", json!(false)), "`m.g_idx` reorders columns"),
        (gptq().words("g_idx", &[8], &[2]), "`m.g_idx` names a group that has no scale"),
        (gptq().set("dynamic/+:m/bits", json!(8)), "`m.scales` has shape [2, 1]"),
        (gptq().set("dynamic/m/bits", json!(4)).set("dynamic/.*/bits", json!(8)), "gives `m` two packings"),
        (gpt_oss().without("_scales"), "tensor `m_scales` is missing"),
        (gpt_oss().with("_scales", U8, &[1, 2, 1], &[255]), "is NaN"),
        (mlx().set("mode", json!("nvfp4")), "which is not 4 bits in groups of 16"),
        (mlx().set("m/group_size", json!(32)), "`m.scales` is stored as U8"),
        (mlx().floats("biases", &[1, 1], &[0.0]), "`m.biases` has no meaning in the mode mxfp4"),
    ] {
        sample.is_refused(expected);
    }
}

#[test]
fn settings_beside_the_config_are_read_and_hashed() {
    let with_file = |sample: Sample, text: &str| {
        let folder = Sample { settings: Value::Null, ..sample }.write();
        std::fs::write(folder.path().join("quantize_config.json"), text).unwrap();
        Checkpoint::open(folder.path())
    };
    let first = with_file(gptq(), r#"{"bits": 4, "group_size": 4}"#).unwrap();
    let second = with_file(gptq(), r#"{"bits": 4, "group_size": 4, "format": "gptq_v2"}"#).unwrap();
    assert_eq!(first.weight("m.weight").unwrap().to_f32(), gptq().read().unwrap());
    assert_ne!(first.digest(), second.digest());
    assert_ne!(first.layout_digest(), second.layout_digest());
    assert!(first.files().any(|file| file.ends_with("quantize_config.json")));

    let error = with_file(gptq(), "{}").unwrap_err().to_string();
    assert!(error.contains("quantize_config.json: `bits` is missing"), "{error}");
    let unquantized = Sample::new(Value::Null).floats("weight", &[1], &[1.0]);
    assert_eq!(with_file(unquantized, "left over").unwrap().files().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1), cases: 500, ..Default::default()
    })]

    #[test]
    fn a_part_of_any_type_and_shape_is_read_or_refused(
        mut sample in prop::sample::select(vec![fp8(), w4a16(), nvfp4(), awq(), gptq(), gpt_oss(), mlx()]),
        part in any::<prop::sample::Index>(),
        dtype in prop::option::of(prop::sample::select(vec![F32, F8_E4M3, I8, U8, I32, U32, I64])),
        shape in prop::option::of(prop::collection::vec(0..4_usize, 0..5)),
        pattern in prop::collection::vec(any::<u8>(), 1..9),
    ) {
        let part = *sample.parts.keys().nth(part.index(sample.parts.len())).unwrap();
        let (own_type, own_shape, _) = sample.parts.remove(part).unwrap();
        let _ = sample.with(part, dtype.unwrap_or(own_type), &shape.unwrap_or(own_shape), &pattern).read();
    }
}
