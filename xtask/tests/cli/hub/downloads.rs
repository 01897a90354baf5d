//! Only the hub's own bytes enter the cache, however a download goes wrong.

use std::path::Path;

use serde_json::{Map, json};

use super::mock::{Dialect, FIRST, Fault, Files, Hub, WEIGHTS, hash, model};

const INDEX: &str = "model.safetensors.index.json";
const HASHED: [Dialect; 4] = [Dialect::Blobs, Dialect::Tree, Dialect::Headers, Dialect::FilesOnly];

/// The small checkpoint in two shards, with an index that names them so.
fn sharded(names: [&str; 2], in_index: [&str; 2]) -> Files {
    let mut files = model();
    let whole = files.remove(WEIGHTS).unwrap();
    let tensors = safetensors::SafeTensors::deserialize(&whole).unwrap().tensors();
    let mut weight_map = Map::new();
    for (shard, part) in tensors.chunks(tensors.len().div_ceil(2)).enumerate() {
        weight_map.extend(part.iter().map(|(tensor, _)| (tensor.clone(), in_index[shard].into())));
        files.insert(names[shard].into(), safetensors::serialize(part.to_vec(), None).unwrap());
    }
    files.insert(INDEX.into(), json!({"weight_map": weight_map}).to_string().into());
    files
}

#[track_caller]
fn assert_only_the_config_is_cached(hub: &Hub) {
    for folder in ["blobs".to_owned(), format!("snapshots/{FIRST}")] {
        assert_eq!(std::fs::read_dir(hub.cached(&folder)).unwrap().count(), 1, "in {folder}");
    }
}

#[test]
fn quantization_settings_beside_the_config_are_fetched() {
    let mut files = model();
    files.insert("hf_quant_config.json".into(), b"{}".into());
    let hub = Hub::serving(files, Dialect::Tree);
    hub.run("team/model").opens();
    hub.assert_cached(FIRST);
}

#[test]
fn the_cache_is_laid_out_as_python_expects_wherever_the_hub_gives_its_hashes() {
    for dialect in HASHED {
        let hub = Hub::serving(model(), dialect);
        hub.run("team/model").opens();
        hub.run("team/model").opens();
        assert_eq!(hub.offsets(), [0]);
        hub.assert_cached(FIRST);
        assert_eq!(std::fs::read_to_string(hub.cached("refs/main")).unwrap(), FIRST);
        for (name, bytes) in model() {
            let link = std::fs::read_link(hub.cached(&format!("snapshots/{FIRST}/{name}"))).unwrap();
            assert_eq!(link, Path::new("../../blobs").join(hash(&name, &bytes)));
        }
    }
}

#[test]
fn every_small_file_that_is_read_beside_the_weights_comes_with_them() {
    let mut files = model();
    for name in checkpoint::COMPANIONS.into_iter().chain([
        "hf_quant_config.json",
        "quant_config.json",
        "quantize_config.json",
    ]) {
        files.insert(name.into(), b"{}".into());
    }
    let hub = Hub::serving(files, Dialect::Blobs);
    // The files are empty, so the checkpoint is refused once it is here.
    hub.run("team/model").exits(2);
    hub.assert_cached(FIRST);
}

#[test]
fn the_body_of_a_refusal_is_never_stored() {
    for status in [503, 429, 304] {
        let hub = Hub::serving(model(), Dialect::NoHashes);
        hub.state().faults = [Fault::Status(status); 3].into();
        hub.run("team/model").exits(3).says(&format!("the hub answered {status}")).says(WEIGHTS);
        assert_only_the_config_is_cached(&hub);

        hub.state().faults = [Fault::Status(503), Fault::Status(429)].into();
        hub.run("team/model").opens();
        hub.assert_cached(FIRST);
    }
}

#[test]
fn a_file_with_the_wrong_hash_or_size_is_never_published() {
    let wrong_hashes = HASHED.map(|dialect| (dialect, Fault::FlippedBit, "has the hash"));
    let wrong_size = (Dialect::NoHashes, Fault::Page, "has 27 bytes where the hub has");
    std::thread::scope(|scope| {
        for (dialect, fault, complaint) in wrong_hashes.into_iter().chain([wrong_size]) {
            scope.spawn(move || {
                let hub = Hub::serving(model(), dialect);
                hub.state().faults = [fault; 3].into();
                hub.run("team/model").exits(3).says(&format!("the download of {WEIGHTS} {complaint}"));
                assert_only_the_config_is_cached(&hub);
            });
        }
    });
}

#[test]
fn a_broken_download_goes_on_from_where_it_stopped() {
    for dialect in [Dialect::Blobs, Dialect::NoHashes] {
        let hub = Hub::serving(model(), dialect);
        hub.state().faults = [Fault::CutAfter(1000); 4].into_iter().chain([Fault::Status(503); 3]).collect();
        hub.run("team/model").exits(3).says("503");
        hub.run("team/model").env("HF_HUB_OFFLINE", "1").exits(3).says("not its weights");
        hub.run("team/model").opens();
        assert_eq!(hub.offsets(), [0, 1000, 2000, 3000, 4000, 4000, 4000, 4000]);
        hub.assert_cached(FIRST);
    }
}

#[test]
fn a_download_starts_again_if_it_cannot_be_resumed() {
    let hub = Hub::serving(model(), Dialect::Blobs);
    hub.state().faults = [Fault::CutAfter(1000), Fault::IgnoredRange].into();
    hub.run("team/model").opens();
    assert_eq!(hub.offsets(), [0, 1000]);
    hub.assert_cached(FIRST);

    let hub = Hub::serving(model(), Dialect::Blobs);
    std::fs::create_dir_all(hub.cached("blobs")).unwrap();
    let partial = format!("blobs/{}.incomplete", hash(WEIGHTS, &model()[WEIGHTS]));
    std::fs::write(hub.cached(&partial), "Not now").unwrap();
    hub.run("team/model").opens();
    assert_eq!(hub.offsets(), [7, 0]);
    hub.assert_cached(FIRST);
}

#[test]
fn shards_are_those_that_the_index_names() {
    let odd =
        ["model.safetensors-00001-of-00002.safetensors", "model.safetensors-00002-of-00002.safetensors"];
    for dialect in [Dialect::Blobs, Dialect::FilesOnly] {
        let hub = Hub::serving(sharded(odd, odd), dialect);
        hub.state().commits.get_mut(FIRST).unwrap().insert("model-unused.safetensors".into(), vec![0]);
        hub.run("team/model").opens();
        hub.run("team/model").env("HF_HUB_OFFLINE", "1").opens();
        assert_eq!(hub.offsets(), [0, 0]);

        std::fs::remove_file(hub.cached(&format!("snapshots/{FIRST}/{}", odd[1]))).unwrap();
        hub.run("team/model").env("HF_HUB_OFFLINE", "1").exits(3).says("not its weights");
    }

    let usual = ["model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"];
    Hub::serving(sharded(usual, odd), Dialect::Blobs).run("team/model").opens();
    let hub = Hub::serving(sharded(usual, [usual[0], odd[1]]), Dialect::Blobs);
    hub.run("team/model").exits(2).says(&format!("names {}, which the hub lacks", odd[1]));
}

#[test]
fn a_shard_whose_name_leaves_the_folder_is_refused() {
    let elsewhere = tempfile::tempdir().unwrap();
    let absolute = elsewhere.path().join("shard.safetensors");
    for name in ["../shard.safetensors", absolute.to_str().unwrap(), ".."] {
        let names = ["model-00001-of-00002.safetensors", name];
        let hub = Hub::serving(sharded(names, names), Dialect::Blobs);
        hub.run("team/model").exits(2).says("which is not a file beside it");
        assert!(hub.offsets().is_empty());
    }
}

#[test]
fn runs_at_once_wait_for_the_lock_that_python_takes_and_download_once() {
    let hub = Hub::serving(model(), Dialect::Blobs);
    let locks = hub.home.path().join("hub/.locks/models--team--model");
    std::fs::create_dir_all(&locks).unwrap();
    let lock_file = locks.join(format!("{}.lock", hash(WEIGHTS, &model()[WEIGHTS])));
    let lock = std::fs::File::create(&lock_file).unwrap();
    lock.lock().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| hub.run("team/model").opens());
        }
        crate::common::eventually("a run has the config", || hub.cached("refs/main").exists());
        let downloads_under_the_lock = hub.offsets();
        std::fs::remove_file(&lock_file).unwrap();
        lock.unlock().unwrap();
        assert!(downloads_under_the_lock.is_empty());
    });
    assert_eq!(hub.offsets(), [0]);
    hub.assert_cached(FIRST);
}
