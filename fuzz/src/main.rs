//! Reads any bytes as a GGUF model, to its last weight. A refusal is fine, and a panic or a hang is not.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use checkpoint::{COMPANIONS, Checkpoint};
use tempfile::NamedTempFile;

static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::with_suffix(".gguf").unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FILE.path(), bytes).unwrap();
    // This decodes the tensors even of a file that makes no sense as a model.
    _ = checkpoint::decode_gguf_tensors(FILE.path());
    read_model(FILE.path());
});

fn read_model(path: &Path) {
    let Ok(checkpoint) = Checkpoint::open(path) else { return };
    for name in checkpoint.names() {
        let weight = checkpoint.weight(name).expect("a weight that is listed can be read");
        assert_eq!(weight.to_f32().len(), weight.shape().iter().product::<usize>());
    }
    for name in COMPANIONS {
        _ = checkpoint.companion(name);
    }
    _ = checkpoint.eos_token_ids();
}
