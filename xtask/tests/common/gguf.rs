//! Holds the Rust reading of a whole GGUF file to the oracle's.

use std::collections::BTreeMap;
use std::process::Command;

use checkpoint::Checkpoint;
use driver::PythonEnv;
use safetensors::SafeTensors;

use super::llama_server::Gguf;
use super::root;
use super::tools::SESSION;

/// Checks that both readers give each file the same names, shapes and bits.
pub fn assert_both_read_alike(files: &[Gguf]) {
    let folders: Vec<_> = files.iter().map(|gguf| gguf.file().parent().unwrap().to_owned()).collect();
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.write_gguf_weights"]).args(&folders);
    assert!(python.status().unwrap().success(), "{python:?} failed");

    for (gguf, folder) in files.iter().zip(folders) {
        let ours = Checkpoint::open(&gguf.file()).unwrap();
        let saved = std::fs::read(folder.join("oracle.weights")).unwrap();
        let theirs = BTreeMap::from_iter(SafeTensors::deserialize(&saved).unwrap().tensors());
        let family = &ours.config().keys["model_type"];
        assert_eq!(Vec::from_iter(ours.names()), Vec::from_iter(theirs.keys()), "{family}");
        for (name, expected) in theirs {
            let weight = ours.weight(&name).unwrap();
            let bytes: Vec<u8> = weight.to_f32().into_iter().flat_map(f32::to_le_bytes).collect();
            assert_eq!(weight.shape(), expected.shape(), "{name} of {family}");
            assert!(bytes == expected.data(), "{name} of {family} differs");
        }
    }
}
