//! The CPU's products with weights: at every packing, at sizes that no tile divides, and at any address.

use std::path::Path;

use driver::{Candidate, Iree, Target};
use plumbline::Subject;
use protocol::{Job, Request};
use safetensors::SafeTensors;
use serde_json::json;

use crate::common::copy;
use crate::common::tools::{SESSION, assert_passes, batching_changes_bits, tiny, validate};

#[test]
fn every_packing_passes_at_awkward_sizes() {
    let packings = [(2, 128, 3), (3, 32, 4), (4, 32, 5), (5, 64, 2), (6, 32, 6), (8, 64, 4)];
    let models = [("llama-tiny", 128), ("mixtral-tiny", 384)];
    for ((fixture, hidden), (bits, group_size, batch)) in models.into_iter().cycle().zip(packings) {
        // The keys' projection has 48 rows, and the hidden size is one group or a few.
        let changes = json!({
            "hidden_size": hidden, "intermediate_size": 384, "head_dim": 24,
            "num_attention_heads": 16, "num_key_value_heads": 2,
            "quantization": {"bits": bits, "group_size": group_size},
        });
        let checkpoint = tiny(fixture, changes);
        assert_passes(&validate(&checkpoint, &format!("--case short-3 --case serve --batch {batch}")));
    }
}

#[test]
fn batches_that_are_tiled_otherwise_change_no_bit() {
    // The inner width is no multiple of a vector, so one projection is compiled in the usual way.
    let folder = tiny("llama-tiny", json!({"dtype": "float16", "intermediate_size": 157}));
    for batch in [5, 6, 8] {
        let report = validate(&folder, &format!("--case short-1,serve --batch {batch}"));
        assert_passes(&report);
        assert!(!batching_changes_bits(&report), "in a batch of {batch}");
    }
}

#[test]
fn weights_read_in_place_at_any_address_give_the_bits_of_copies() {
    let logits = |folder: &Path, target: &Target| {
        let subject = Subject::open("shifted", folder).unwrap();
        let request =
            Request { id: "only".into(), prompt_ids: vec![5, 9, 2], max_new: 4, ..Request::default() };
        let candidate = Iree::new(&SESSION.driver, &subject, target.clone());
        let recording = candidate.run(&Job::new(folder, vec![request]), "running").unwrap();
        recording.sequences[0]
            .logits()
            .unwrap()
            .values()
            .iter()
            .map(|logit| logit.to_bits())
            .collect::<Vec<_>>()
    };
    let mut copying = Target::cpu("local-task");
    copying.flags.push("--iree-stream-resource-min-offset-alignment=64".into());
    let quantized = json!({
        "head_dim": 16, "intermediate_size": 128, "attention_bias": false,
        "quantization": {"bits": 4, "group_size": 64},
    });
    for source in [
        tiny("llama-tiny", json!({})),
        tiny("llama-tiny", json!({"dtype": "float32"})),
        tiny("qwen3-tiny", quantized),
    ] {
        let (expected, folder) = (logits(&source, &copying), copy(&source, &["config.json"]));
        let bytes = std::fs::read(source.join("model.safetensors")).unwrap();
        let (header, data) = bytes[8..].split_at(SafeTensors::read_metadata(&bytes).unwrap().0);
        for (offset, device) in [(1, "local-task"), (2, "local-sync"), (4, "local-task"), (8, "local-sync")] {
            let mut header = header.to_vec();
            header.resize((8 + header.len()).next_multiple_of(64) - 8 + offset, b' ');
            let shifted = [&(header.len() as u64).to_le_bytes(), &header[..], data].concat();
            std::fs::write(folder.path().join("model.safetensors"), shifted).unwrap();
            assert!(
                logits(folder.path(), &Target::cpu(device)) == expected,
                "{} at {offset}",
                source.display()
            );
        }
    }
}

/// Profilers and debuggers need kernels in this form.
#[test]
fn kernels_that_are_linked_as_a_system_library_run() {
    let words = "--case short-1,serve --compile-flag=--iree-llvmcpu-link-embedded=false";
    assert_passes(&validate(&tiny("llama-tiny", json!({})), words));
}
