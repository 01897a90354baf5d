//! Which paths name a model, and what its weights are.

use super::*;
use crate::ConfigFile;

#[test]
fn a_folder_stands_for_its_one_model() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().canonicalize().unwrap();
    model("llama").write(&folder.join("a.gguf"));
    model("clip").write(&folder.join("mmproj-F16.gguf"));
    let checkpoint = Checkpoint::open(&folder).unwrap();
    assert_eq!((checkpoint.path(), checkpoint.folder()), (&*folder.join("a.gguf"), &*folder));
    assert_eq!(ConfigFile::read(checkpoint.path()).unwrap().keys, checkpoint.config().keys);

    model("qwen2").write(&folder.join("b.gguf"));
    assert_eq!(Checkpoint::open(&folder).unwrap_err().cause, "holds 2 GGUF models: a.gguf, b.gguf");
    assert_eq!(Checkpoint::open(&folder.join("b.gguf")).unwrap().config().keys["model_type"], "qwen2");

    // Safetensors come first.
    std::fs::write(folder.join("model.safetensors"), "").unwrap();
    assert_eq!(Checkpoint::open(&folder).unwrap_err().cause, "has no config.json");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_blob_keeps_its_name() {
    let scratch = tempfile::tempdir().unwrap();
    model("llama").write(&scratch.path().join("sha256-0"));
    std::os::unix::fs::symlink("sha256-0", scratch.path().join("m.gguf")).unwrap();
    for name in ["m.gguf", "sha256-0"] {
        assert!(Checkpoint::open(&scratch.path().join(name)).unwrap().path().ends_with(name));
    }
}

#[test]
fn only_the_architectures_that_pair_rows_have_them_put_back() {
    let queries = |architecture| {
        let checkpoint =
            open(&holding(model(architecture), counting("blk.1.attn_q.weight", &[16, 1]))).unwrap();
        let weight = checkpoint.weight("model.layers.1.self_attn.q_proj.weight").unwrap();
        (weight.to_f32(), weight.in_place().is_some())
    };
    let halves = [0u8, 2, 4, 6, 1, 3, 5, 7, 8, 10, 12, 14, 9, 11, 13, 15].map(f32::from);
    assert_eq!(queries("llama"), (halves.into(), false));
    assert_eq!(queries("qwen2"), ((0..16u8).map(f32::from).collect(), true));
}
