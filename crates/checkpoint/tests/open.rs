//! Checkpoints as people have them: the ordinary forms open, and the broken ones say what is wrong.

use std::path::Path;

use plumbline_checkpoint::{Affine, Checkpoint, Float, Floats, Packing};
use proptest::prelude::*;
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use serde_json::json;
use tempfile::TempDir;

type Stored<'a> = (&'a str, Dtype, &'a [usize], Vec<u8>);

fn floats(values: &[f32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn pair(name: &str) -> Stored<'_> {
    (name, Dtype::F32, &[2], floats(&[1.5, -2.0]))
}

fn shard(tensors: &[Stored]) -> Vec<u8> {
    let views = tensors
        .iter()
        .map(|(name, dtype, shape, bytes)| (*name, TensorView::new(*dtype, shape.to_vec(), bytes).unwrap()));
    safetensors::serialize(views, None).unwrap()
}

fn folder(config: &str, files: &[(&str, Vec<u8>)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("modèle à tester ").tempdir().unwrap();
    std::fs::write(folder.path().join("config.json"), config).unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn index(map: serde_json::Value) -> (&'static str, Vec<u8>) {
    ("model.safetensors.index.json", json!({"weight_map": map}).to_string().into())
}

fn names(path: &Path) -> Vec<String> {
    Checkpoint::open(path).unwrap().names().map(String::from).collect()
}

#[track_caller]
fn assert_refused(folder: &TempDir, expected: &str) {
    let checked = Checkpoint::open(folder.path())
        .and_then(|opened| opened.names().try_for_each(|name| opened.check_finite(name)));
    let error = checked.unwrap_err();
    assert!(error.to_string().contains(expected) && !error.hint.is_empty(), "{error}");
}

#[test]
fn finds_the_shards_among_other_files() {
    let (first, second) = ("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors");
    let shards = [(first, shard(&[pair("a")])), (second, shard(&[pair("b")]))];
    let stray = ("consolidated.safetensors", shard(&[pair("a"), pair("z")]));
    let stale = index(json!({"a": "model-00001-of-00009.safetensors"}));
    for extra in [index(json!({"a": first, "b": second})), stale.clone(), stray.clone()] {
        assert_eq!(names(folder("{}", &[shards[0].clone(), shards[1].clone(), extra]).path()), ["a", "b"]);
    }
    let single = folder("{}", &[("model.safetensors", shard(&[pair("a")])), stale, stray]);
    for path in ["", "config.json", "model.safetensors"] {
        assert_eq!(names(&single.path().join(path)), ["a"]);
    }
}

#[test]
fn an_index_only_lists_files_whatever_their_names() {
    for prefix in ["model", "model.safetensors"] {
        let [first, second] = [1, 2].map(|number| format!("{prefix}-0000{number}-of-00002.safetensors"));
        let shards = [(&*first, shard(&[pair("a")])), (&*second, shard(&[pair("b")]))];
        assert_eq!(names(folder("{}", &shards).path()), ["a", "b"]);
        for map in [json!({"old.a": second, "dropped": first}), json!({"a": "gone.safetensors"}), json!({})] {
            let files = [shards[0].clone(), shards[1].clone(), index(map)];
            assert_eq!(names(folder("{}", &files).path()), ["a", "b"]);
        }
    }
}

#[test]
fn a_snapshot_of_links_opens_by_the_path_of_its_config() {
    let (blobs, snapshot) = (folder("{}", &[("blob", shard(&[pair("a")]))]), tempfile::tempdir().unwrap());
    for (blob, link) in [("config.json", "config.json"), ("blob", "model.safetensors")] {
        std::os::unix::fs::symlink(blobs.path().join(blob), snapshot.path().join(link)).unwrap();
    }
    assert_eq!(names(&snapshot.path().join("config.json")), ["a"]);
}

#[test]
fn widens_each_float_type_exactly() {
    let tensors = [
        ("bf16", Dtype::BF16, &[2][..], vec![0xc0, 0x3f, 0x00, 0xc0]),
        ("f16", Dtype::F16, &[2], vec![0x00, 0x3e, 0x00, 0xc0]),
        pair("f32"),
    ];
    let folder = folder("{}", &[("model.safetensors", shard(&tensors))]);
    let checkpoint = Checkpoint::open(folder.path()).unwrap();
    for (name, ..) in tensors {
        assert_eq!(checkpoint.tensor(name).unwrap().to_f32(), [1.5, -2.0], "{name}");
    }
}

#[test]
fn gathers_eos_ids_from_both_configs() {
    let generation = ("generation_config.json", br#"{"eos_token_id": [9, 2]}"#.to_vec());
    let config =
        "\u{feff}{\r\n\"eos_token_id\": 2, \"limit\": Infinity, \"text_config\": {\"eos_token_id\": [4]}}";
    let folder = folder(config, &[("model.safetensors", shard(&[pair("a")])), generation]);
    assert_eq!(Checkpoint::open(folder.path()).unwrap().eos_token_ids().unwrap(), [2, 4, 9]);
}

#[test]
fn the_digest_follows_one_weight_and_the_config_but_not_its_spelling() {
    let digest = |config, last| {
        let folder =
            folder(config, &[("model.safetensors", shard(&[("a", Dtype::F32, &[2], floats(&[1.0, last]))]))]);
        Checkpoint::open(folder.path()).unwrap().digest()
    };
    let original = digest(r#"{"a":1,"b":2}"#, 2.0);
    assert_eq!(original, digest(r#"{ "b": 2, "a": 1 }"#, 2.0));
    assert_ne!(original, digest(r#"{"a":1,"b":3}"#, 2.0));
    assert_ne!(original, digest(r#"{"a":1,"b":2}"#, 2.5));
}

#[test]
fn a_file_that_is_written_to_while_open_is_noticed() {
    for file in ["config.json", "model.safetensors"] {
        let folder = folder("{}", &[("model.safetensors", shard(&[pair("a")]))]);
        let checkpoint = Checkpoint::open(folder.path()).unwrap();
        checkpoint.check_unchanged().unwrap();
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(5);
        std::fs::File::open(folder.path().join(file)).unwrap().set_modified(later).unwrap();
        let error = checkpoint.check_unchanged().unwrap_err();
        assert!(error.to_string().ends_with(&format!("{file}: changed during the run")), "{error}");
    }
}

#[test]
fn broken_weights_are_named() {
    let whole = shard(&[pair("a")]);
    let single = |bytes: &[u8]| folder("{}", &[("model.safetensors", bytes.to_vec())]);
    assert_refused(
        &single(b"version https://git-lfs.github.com/spec/v1\n"),
        "model.safetensors: is a Git LFS pointer",
    );
    assert_refused(&single(&whole[..whole.len() - 1]), "a download cut short");
    assert_refused(&single(b""), "a download cut short");
    assert_refused(
        &single(&shard(&[("a", Dtype::F32, &[2], floats(&[0.0, f32::NAN]))])),
        "element 1 of `a` is NaN",
    );
    assert_refused(
        &single(&shard(&[("a", Dtype::BF16, &[1], vec![0x80, 0xff])])),
        "element 0 of `a` is -inf",
    );
    assert_refused(&single(&shard(&[("a", Dtype::F8_E4M3, &[1], vec![0])])), "`a` is stored as F8_E4M3");

    let first = ("model-1.safetensors", whole.clone());
    assert_refused(
        &folder("{}", &[first.clone(), ("model-2.safetensors", whole.clone())]),
        "holds `a`, and so does",
    );
    let absent = index(json!({"a": first.0, "b": "model-2.safetensors"}));
    assert_refused(&folder("{}", &[first, absent]), "model-2.safetensors: is named in");
    assert_refused(&folder("{}", &[("pytorch_model.bin", vec![])]), "pickled weights");
    assert_refused(&folder("{}", &[("m.gguf", vec![])]), "cut short");
}

#[test]
fn the_config_decides_between_packings_of_one_shape() {
    let tensors = [
        ("m.weight", Dtype::U32, &[1, 16][..], vec![0x21; 64]),
        ("m.scales", Dtype::F32, &[1, 1], floats(&[-0.5])),
        ("m.biases", Dtype::F32, &[1, 1], floats(&[3.0])),
    ];
    let with = |settings: serde_json::Value| {
        folder(&json!({"quantization": settings}).to_string(), &[("model.safetensors", shard(&tensors))])
    };
    let weights =
        |settings| Checkpoint::open(with(settings).path()).unwrap().tensor("m.weight").unwrap().to_f32();
    assert_eq!(weights(json!({"bits": 4, "group_size": 128})), [2.5, 2.0].repeat(64));
    assert_eq!(weights(json!({"bits": 4, "group_size": 128, "m": true})), [2.5, 2.0].repeat(64));
    assert_eq!(
        weights(json!({"bits": 4, "group_size": 128, "m": {"bits": 8, "group_size": null}})),
        [-13.5; 64]
    );
    assert_eq!(names(with(json!({"bits": 8})).path()), ["m.weight"]);
    assert_refused(&with(json!({"bits": 4, "group_size": 64})), "not 4 bits in groups of 64");
    assert_refused(&with(json!({"bits": 8, "m": false})), "the config does not quantize it");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn dequantization_reads_the_stream_bit_by_bit(
        bits in prop::sample::select(&Packing::BITS[..]),
        group_size in prop::sample::select(&Packing::GROUP_SIZES[..]),
        stream in prop::collection::vec(any::<u8>(), 256),
        factors in prop::array::uniform4(-4.0_f32..4.0),
    ) {
        let (scales, biases) = (floats(&factors[..2]), floats(&factors[2..]));
        let [scales, biases] = [&scales, &biases].map(|bytes| Floats { float: Float::F32, bytes });
        let codes = &stream[..2 * group_size * bits / 8];
        let weights = Affine { packing: Packing { bits, group_size }, codes, scales, biases }.dequantize();
        prop_assert_eq!(weights.len(), 2 * group_size);
        for (index, weight) in weights.into_iter().enumerate() {
            let bit = |at: usize| u32::from(codes[at / 8] >> (at % 8) & 1);
            let code: u32 = (0..bits).map(|place| bit(index * bits + place) << place).sum();
            prop_assert_eq!(weight, code as f32 * factors[index / group_size] + factors[2 + index / group_size]);
        }
    }

    #[test]
    fn tensors_read_back_however_they_are_sharded(
        tensors in prop::collection::btree_map("[a-z.0-9é]{1,9}", (prop::collection::vec(-9.0_f32..9.0, 0..9), 0..3_usize), 1..9),
    ) {
        let shapes: Vec<[usize; 1]> = tensors.values().map(|(values, _)| [values.len()]).collect();
        let files = ["model-1.safetensors", "model-2.safetensors", "model-3.safetensors"];
        let shards = [0, 1, 2].map(|number| {
            let own = tensors.iter().zip(&shapes).filter(|((_, (_, file)), _)| *file == number);
            let own: Vec<Stored> = own.map(|((name, (values, _)), shape)| (&**name, Dtype::F32, &shape[..], floats(values))).collect();
            (files[number], shard(&own))
        });
        let folder = folder("{}", &shards);
        let checkpoint = Checkpoint::open(folder.path()).unwrap();
        prop_assert!(checkpoint.names().eq(tensors.keys()));
        for (name, (values, _)) in &tensors {
            prop_assert_eq!(&checkpoint.tensor(name).unwrap().to_f32(), values);
        }
    }

    #[test]
    fn a_shard_that_is_cut_anywhere_is_refused(length in any::<prop::sample::Index>()) {
        let whole = shard(&[pair("a"), pair("b")]);
        assert_refused(&folder("{}", &[("model.safetensors", whole[..length.index(whole.len())].to_vec())]), "cut short");
    }

    #[test]
    fn a_damaged_header_never_panics(at in 0..120_usize, byte in any::<u8>()) {
        let mut bytes = shard(&[pair("a"), pair("b")]);
        bytes[at] = byte;
        if let Ok(checkpoint) = Checkpoint::open(folder("{}", &[("model.safetensors", bytes)]).path()) {
            for tensor in checkpoint.names().filter_map(|name| checkpoint.tensor(name).ok()) {
                prop_assert_eq!(tensor.to_f32().len(), tensor.shape.iter().product::<usize>());
            }
        }
    }
}
