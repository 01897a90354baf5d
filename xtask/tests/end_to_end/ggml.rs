//! Our reader of GGUF files against ggml's own: the `gguf` package, libggml and `llama-gguf-split`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use checkpoint::{Float, Floats, decode_gguf_tensors};
use tempfile::TempDir;

use crate::common::root;

/// A folder with `blocks.gguf`, and the values that each of its tensors should have.
fn every_block_type(flags: &[&OsStr]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut python = Command::new(std::env::var_os("CHECKS_PYTHON").unwrap_or_else(|| "python3".into()));
    python.arg(root().join("scripts/tests/write_every_block_type.py")).arg(folder.path()).args(flags);
    assert!(python.status().unwrap().success(), "{python:?} failed");
    folder
}

fn assert_same_bits(folder: &Path, file: &str) {
    let decoded = decode_gguf_tensors(&folder.join(file)).unwrap();
    assert_eq!(decoded.len(), 26, "{:?}", decoded.keys());
    for (name, ours) in decoded {
        let bytes = std::fs::read(folder.join(format!("{name}.f32"))).unwrap();
        let theirs = Floats { float: Float::F32, bytes: &bytes }.to_f32();
        assert_eq!(ours.len(), theirs.len(), "{name}");
        let mut nans = 0;
        for index in 0..ours.len() {
            if ours[index].is_nan() && theirs[index].is_nan() {
                nans += 1;
            } else {
                assert!(ours[index].to_bits() == theirs[index].to_bits(), "value {index} of {name} differs");
            }
        }
        assert!(nans < ours.len() / 10, "{name} has {nans} NaNs");
    }
}

#[test]
fn every_block_type_decodes_to_the_bits_of_the_gguf_package() {
    assert_same_bits(every_block_type(&[]).path(), "blocks.gguf");
}

#[test]
#[ignore = "it needs llama.cpp; `cargo xtask test --full` runs it where that is on the path"]
fn slow_every_block_type_decodes_to_the_bits_of_libggml_from_any_part_of_a_split_file() {
    let splitter = which::which("llama-gguf-split").unwrap();
    let library = splitter.with_file_name(format!("../lib/libggml-base{}", std::env::consts::DLL_SUFFIX));
    let folder = every_block_type(&["--libggml".as_ref(), library.as_ref()]);
    for words in [
        "--split --split-max-tensors 10 blocks.gguf three",
        "--split --split-max-tensors 20 --no-tensor-first-split blocks.gguf bare",
        "--split blocks.gguf one",
        "--merge three-00001-of-00003.gguf merged.gguf",
    ] {
        let ran = Command::new(&splitter).args(words.split(' ')).current_dir(folder.path()).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
    }
    for file in [
        "blocks.gguf",
        "three-00001-of-00003.gguf",
        "three-00003-of-00003.gguf",
        "bare-00001-of-00003.gguf",
        "one-00001-of-00001.gguf",
        "merged.gguf",
    ] {
        assert_same_bits(folder.path(), file);
    }
}
