//! What a self-test holds, and the flags that make one.

use std::collections::BTreeSet;

use driver::bundle::self_test;

use crate::common::{plumbline, root};

/// The operations and the types of weight in the graphs of the trials' fixtures.
fn features(with_every_family: bool) -> BTreeSet<String> {
    let assets = root().join("assets");
    let mut features = BTreeSet::new();
    for trial in self_test::trials(&assets, with_every_family).unwrap() {
        for graph in ["prefill.mlir", "decode.mlir", "decode_batch.mlir"] {
            let text = std::fs::read_to_string(assets.join(&trial.fixture).join(graph)).unwrap();
            let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"._".contains(c));
            let is_operation = |word: &&str| word.starts_with("stablehlo.") || word.starts_with("chlo.");
            features.extend(words.filter(is_operation).map(String::from));
            features.extend(["xbf16>", "xf16>"].into_iter().filter(|ty| text.contains(ty)).map(String::from));
        }
    }
    features
}

#[test]
fn the_usual_trials_have_every_operation_that_any_family_has() {
    let (usual, all) = (features(false), features(true));
    assert!(usual.len() > 25, "{usual:?}");
    assert_eq!(Vec::from_iter(all.difference(&usual)), [""; 0], "add a family that has these to the trials");
}

#[test]
fn a_wrong_flag_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine"), "").unwrap();
    plumbline("test --cuda-target sm_80").exits(2).says("--bundle");
    plumbline("test --only lama --bundle")
        .arg(folder.path().join("new"))
        .exits(2)
        .says("choose from llama, ");
    plumbline("test --only lock --bundle").arg(folder.path().join("new")).exits(2).says("compare nothing");
    plumbline("test --bundle").arg(folder.path()).exits(2).says("is not a bundle");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
