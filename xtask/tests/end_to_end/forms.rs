//! Each ordinary form of a checkpoint gives what its clean twin gives, from the oracle and the candidate alike.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::forms::{Stored, contents, edit_config, edit_tensors, shard, write_index, write_shard};
use crate::common::tools::{shown, tiny, validate};
use crate::common::{copy, edit};

/// Both sides' tokens, and how far apart their logits are at each position.
#[track_caller]
pub fn outcome(path: &Path) -> Value {
    let report = validate(path, "--case short-2 --max-new 8");
    assert!(report.exit_status() == 0 && report.cases.len() == 1, "{}: {}", path.display(), shown(&report));
    let case = &report.cases[0];
    json!([case.ref_token_ids, case.token_ids, Vec::from_iter(case.rows.iter().map(|row| row.error))])
}

#[track_caller]
fn assert_same_as_clean(fixture: &str, rewrite: impl FnOnce(&Path)) {
    let clean = tiny(fixture, json!({}));
    let form = copy(&clean, &[""]);
    rewrite(form.path());
    assert_eq!(outcome(form.path()), outcome(&clean));
}

#[test]
fn a_config_from_windows_with_nulls_and_older_keys() {
    assert_same_as_clean("llama-tiny", |folder| {
        let keys = json!({
            "torch_dtype": "bfloat16", "eos_token_id": [7, 9], "hidden_act": null, "tie_word_embeddings": null,
            "initializer_range": null, "use_cache": null, "sliding_window": null, "quantization_config": null,
            "rope_parameters": null, "pad_token_id": -1, "return_dict": false, "output_attentions": true,
        });
        edit_config(folder, keys, &["dtype"]);
        let file = folder.join("config.json");
        edit(&file, "{", "\u{feff}{\"limit\": Infinity, \"floor\": -Infinity, \"loss\": NaN,");
        std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace('\n', "\r\n")).unwrap();
        let generation = r#"{"eos_token_id": [7, 11], "do_sample": true, "repetition_penalty": 9.0}"#;
        std::fs::write(folder.join("generation_config.json"), generation).unwrap();
    });
}

#[test]
fn each_spelling_of_rope_and_of_a_head_and_a_window_that_is_off() {
    for kind in ["type", "rope_type"] {
        assert_same_as_clean("qwen2-tiny", |folder| {
            let scaling = json!({kind: "yarn", "factor": 4, "original_max_position_embeddings": 128, "beta_fast": null});
            let keys = json!({"rope_scaling": scaling, "rope_theta": 2000, "head_dim": (kind == "type").then_some(16)});
            edit_config(folder, keys, &["rope_parameters"]);
        });
    }
    let clean = tiny("qwen2-tiny", json!({}));
    let [unset, disabled] = [json!(null), json!(4)].map(|window| {
        let form = copy(&clean, &[""]);
        edit_config(form.path(), json!({"use_sliding_window": false, "sliding_window": window}), &[]);
        outcome(form.path())
    });
    assert!(unset == disabled && unset != outcome(&clean));
}

#[test]
fn a_text_model_inside_a_multimodal_one() {
    assert_same_as_clean("gemma3-tiny", |folder| {
        let mut text = checkpoint::read_json(&folder.join("config.json")).unwrap();
        let dtype = text.remove("dtype");
        text.extend([
            ("final_logit_softcapping".into(), json!(12)),
            ("hidden_activation".into(), json!(null)),
        ]);
        let nested = json!({"model_type": "gemma3", "torch_dtype": dtype, "text_config": text});
        std::fs::write(folder.join("config.json"), nested.to_string()).unwrap();
        edit_tensors(folder, |tensors| {
            tensors.iter_mut().for_each(|tensor| tensor.name.insert_str(0, "language_model."));
            let towers =
                ["vision_tower.patch.weight", "audio_tower.conv.weight", "multi_modal_projector.weight"];
            tensors.extend(towers.map(|name| Stored::ones(name, &[3, 5])));
        });
    });
}

#[test]
fn tensors_that_older_writers_left_in() {
    assert_same_as_clean("qwen2-tiny", |folder| {
        edit_tensors(folder, |tensors| {
            let embedding = tensors.iter().find(|tensor| tensor.name == "model.embed_tokens.weight").unwrap();
            tensors.push(Stored { name: "lm_head.weight".into(), ..embedding.clone() });
            tensors.push(Stored::ones("model.layers.0.self_attn.rotary_emb.inv_freq", &[8]));
        })
    });
    assert_same_as_clean("gpt2-tiny", |folder| {
        edit_tensors(folder, |tensors| {
            tensors.iter_mut().for_each(|tensor| tensor.name = tensor.name.replace("transformer.", ""));
            let mask = Stored {
                dtype: safetensors::Dtype::BOOL,
                bytes: vec![1; 16],
                ..Stored::ones("h.0.attn.bias", &[1, 1, 4, 4])
            };
            tensors.extend([mask, Stored::ones("h.0.attn.masked_bias", &[])]);
        })
    });
}

#[test]
fn unaligned_shards_with_their_index_or_a_stale_one_among_stray_files() {
    for is_stale in [false, true] {
        assert_same_as_clean("llama-tiny", |folder| {
            shard(folder);
            // Whichever side read these would have other weights.
            let other = [Stored::ones("model.norm.weight", &[64])];
            for stray in [
                "consolidated.safetensors",
                "adapter_model.safetensors",
                "._model-00001-of-00002.safetensors",
            ] {
                write_shard(&folder.join(stray), &other);
            }
            if is_stale {
                write_index(folder, json!({"model.norm.weight": "model-00001-of-00009.safetensors"}));
            }
        });
    }
}

#[test]
fn oddly_named_shards_with_an_index_of_other_tensors_or_of_other_files() {
    for is_listed in [true, false] {
        assert_same_as_clean("llama-tiny", |folder| {
            let mut stale = serde_json::Map::new();
            for usual in shard(folder) {
                let odd = usual.replace("model-", "model.safetensors-");
                std::fs::rename(folder.join(usual), folder.join(&odd)).unwrap();
                stale.insert(format!("dropped.{}", stale.len()), json!(if is_listed { &odd } else { usual }));
            }
            write_index(folder, stale.into());
        });
    }
}

#[test]
fn a_read_only_snapshot_of_links_by_any_of_its_paths_is_neither_written_to_nor_run() {
    let clean = tiny("llama-tiny", json!({}));
    let (blobs, parent) = (copy(&clean, &[""]), tempfile::tempdir().unwrap());
    let [first, _] = shard(blobs.path());
    let ran = parent.path().join("ran");
    let code = json!({"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"});
    edit_config(blobs.path(), json!({"auto_map": code, "attn_implementation": "own"}), &[]);
    std::fs::write(blobs.path().join("own.py"), format!("open({ran:?}, 'w')")).unwrap();
    let snapshot = parent.path().join("modèle à 'tester' [1]");
    std::fs::create_dir(&snapshot).unwrap();
    for blob in std::fs::read_dir(blobs.path()).unwrap().map(Result::unwrap) {
        std::os::unix::fs::symlink(blob.path(), snapshot.join(blob.file_name())).unwrap();
    }
    let set_mode = |mode| std::fs::set_permissions(&snapshot, PermissionsExt::from_mode(mode)).unwrap();
    set_mode(0o555);

    let (before, expected) = (contents(&snapshot), outcome(&clean));
    for path in ["", "config.json", first] {
        assert_eq!(outcome(&snapshot.join(path)), expected);
    }
    assert!(contents(&snapshot) == before && !ran.exists());
    set_mode(0o755);
}

#[test]
fn a_weight_or_a_key_that_is_changed_in_place_is_never_judged_by_the_old_answers() {
    let form = copy(&tiny("llama-tiny", json!({})), &[""]);
    let weights = form.path().join("model.safetensors");
    edit_tensors(form.path(), |_| {});
    let (first, written) = (outcome(form.path()), weights.metadata().unwrap().modified().unwrap());
    edit_tensors(form.path(), |tensors| tensors.last_mut().unwrap().bytes[1] ^= 0x80);
    std::fs::File::open(&weights).unwrap().set_modified(written).unwrap();
    let second = outcome(form.path());
    edit_config(form.path(), json!({"rope_theta": 50.0}), &[]);
    assert!(first != second && second != outcome(form.path()));
}
