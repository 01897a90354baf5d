//! `--engine mlx`, through real mlx-lm.

use std::time::Duration;

use driver::{Candidate, EngineKind, Outside, PythonEnv, Target};
use plumbline::report::Status::{Fail, Pass};
use plumbline::{Numerics, Precision};
use protocol::{Chat, FullJob, FullRecording, Job, Request, TextJob};
use serde_json::json;

use super::{assert_ends, assert_shows};
use crate::common::forms::edited;
use crate::common::tools::{SESSION, shown, validate, with_negated_group};
use crate::common::{read_json, root};

fn llama() -> std::path::PathBuf {
    let config = json!({
        "model_type": "llama", "dtype": "bfloat16", "vocab_size": 211, "hidden_size": 64, "intermediate_size": 96,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 128,
    });
    SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap()
}

#[test]
fn a_llama_passes_single_and_batched_in_each_form() {
    let quantized = SESSION.driver.quantize(&llama(), &json!({"bits": 4, "group_size": 32})).unwrap();
    let worst = |checkpoint: &std::path::Path, words: &str| {
        let report = validate(checkpoint, &format!("--engine mlx --max-new 12 {words}"));
        assert_ends(&report, 0, [Pass; 3]);
        report.cases.iter().flat_map(|case| &case.rows).map(|row| row.error).fold(0.0, f32::max)
    };
    worst(&quantized, "");
    assert!(100.0 * worst(&llama(), "") < worst(&llama(), "--precision bf16"), "it did not run in bf16");
}

fn answer(job: &FullJob) -> FullRecording {
    let (kind, limit) = (EngineKind::Mlx(PythonEnv::Mlx), Duration::from_secs(600));
    let engine =
        Outside::connect(&SESSION.driver, kind, &Target::cpu("local-sync"), limit, &job.job, 211).unwrap();
    assert!(engine.more_abilities().prefix_cache && engine.more_abilities().text);
    engine.run_in_full(job, "asking mlx-lm").unwrap()
}

#[test]
fn where_mlx_starts_out_on_a_gpu_a_batch_for_the_cpu_never_uses_that() {
    let request =
        |id: &str| Request { id: id.into(), prompt_ids: vec![5, 9, 2], max_new: 3, ..Request::default() };
    let mut job = Job::new(&llama(), vec![request("alone")]);
    job.device = "cpu".into();
    job.stream = Some(protocol::Stream { slots: 2, requests: vec![request("first"), request("second")] });
    let folder = tempfile::tempdir().unwrap();
    job.write(folder.path()).unwrap();

    let mut python = std::process::Command::new(SESSION.interpreter(PythonEnv::Mlx).unwrap());
    python.current_dir(root().join("scripts")).args(["-B", "-m", "tests.emulate_mac"]);
    let output = python.args([folder.path(), folder.path()]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let recording = read_json(&folder.path().join("recording.json"));
    assert_eq!(recording["engine"]["device"], "cpu");
    assert_eq!(recording["sequences"][2]["token_ids"], recording["sequences"][0]["token_ids"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_job_for_metal_never_runs_on_the_cpu_instead() {
    let (kind, limit) = (EngineKind::Mlx(PythonEnv::Mlx), Duration::from_secs(600));
    let job = Job::new(&llama(), Vec::new());
    let error = Outside::connect(&SESSION.driver, kind, &Target::metal(), limit, &job, 211).err().unwrap();
    assert!(error.message.ends_with("this MLX has no device `metal`; run it on `cpu`"), "{error}");
}

/// The second prompt is the whole of a cached sequence, the third goes on from one, and the last parts from one.
#[test]
fn its_prompt_cache_changes_no_logit() {
    let mut requests = Vec::new();
    for (number, length) in [6, 6, 9, 4].into_iter().enumerate() {
        let prompt_ids = (10..10 + length).collect();
        requests.push(Request {
            id: format!("r{number}"),
            prompt_ids,
            max_new: number + 1,
            ..Request::default()
        });
    }
    let mut job = FullJob::from(Job::new(&llama(), requests));
    let cold = answer(&job).recording;
    job.reuse_prefixes = true;
    for (cold, warm) in cold.sequences.iter().zip(&answer(&job).recording.sequences) {
        for (expected, actual) in cold.logits().unwrap().rows().zip(warm.logits().unwrap().rows()) {
            assert!(plumbline::gates::largest_error(expected, actual).0 < 1e-4, "{}", warm.id);
        }
    }
}

#[test]
fn its_tokenizer_answers_about_text_if_there_is_one() {
    let copy = crate::common::copy(&llama(), &[""]);
    let mut text = TextJob::default();
    text.texts = vec!["b a".into()];
    text.chats = vec![Chat::new(&[("user", "a")])];
    text.tokens = vec![3, 4, 5];
    let mut job = FullJob::from(Job::new(copy.path(), Vec::new()));
    job.text = Some(text);
    assert_eq!(json!(answer(&job).text), json!({"texts": [], "chats": [], "stops": []}));

    let model = json!({"type": "WordLevel", "vocab": {"?": 0, "a": 1, "b": 2}, "unk_token": "?"});
    let template = "{{ messages[0].content }}{{ ' b' if add_generation_prompt }}";
    for (file, contents) in [
        (
            "tokenizer.json",
            json!({"added_tokens": [], "pre_tokenizer": {"type": "Whitespace"}, "model": model}),
        ),
        (
            "tokenizer_config.json",
            json!({"tokenizer_class": "PreTrainedTokenizerFast", "chat_template": template}),
        ),
        ("generation_config.json", json!({"eos_token_id": [3, 5]})),
    ] {
        std::fs::write(copy.path().join(file), contents.to_string()).unwrap();
    }
    let expected = json!({"texts": [[2, 1]], "chats": [[1, 2]], "stops": [true, false, true]});
    assert_eq!(json!(answer(&job).text), expected);
}

#[test]
fn a_wrong_weight_is_located_and_no_other_stage_is_blamed() {
    let (source, stage) = (llama(), "model.layers.1.mlp.up_proj");
    let broken = with_negated_group(&source, &format!("{stage}.weight"));
    let report =
        validate(broken.path(), &format!("--engine mlx --max-new 12 --reference {}", source.display()));
    let blamed: Vec<_> =
        report.stage_errors.iter().filter(|stage| !stage.passes()).map(|stage| &stage.stage).collect();
    assert!(
        report.exit_status() == 1 && blamed == [stage] && report.stage_errors.len() > 40,
        "{}",
        shown(&report)
    );
    assert!(shown(&report).contains("look first at how the checkpoints differ"), "{}", shown(&report));
}

/// Large scores, as trained models have, make the attention core magnify the rounding of its inputs.
#[test]
fn in_bf16_a_noisy_attention_core_is_not_blamed_and_a_later_fault_is() {
    let is_query_or_key = |name: &str| name.ends_with("q_proj.weight") || name.ends_with("k_proj.weight");
    let source = edited(&llama(), |tensors| {
        for tensor in tensors.iter_mut().filter(|tensor| is_query_or_key(&tensor.name)) {
            for bytes in tensor.bytes.chunks_mut(2) {
                // Adding 2 to the exponent of a bf16 multiplies it by 4.
                let weight = u16::from_le_bytes([bytes[0], bytes[1]]);
                bytes.copy_from_slice(&(weight + (2 << 7)).to_le_bytes());
            }
        }
    });
    let prompt: Vec<_> = (100..160).map(|id| id.to_string()).collect();
    let prompt = prompt.join(",");
    let words =
        format!("--engine mlx --numerics bf16 --prompt-ids {prompt} --case prompt-1 --max-new 2 --stage *");
    let honest = validate(source.path(), &words);
    let core = honest.stage_errors.iter().find(|stage| stage.stage == "model.layers.0.self_attn").unwrap();
    let floor = 4.0 * Numerics::throughout(Precision::Bf16).epsilon();
    assert!(core.error > floor, "the core is not noisy: {core:?}");
    assert!(honest.exit_status() == 0 && honest.first_divergence.is_none(), "{}", shown(&honest));
    assert_shows(&honest, &["stages of case prompt-1 within bounds"]);

    let stage = "model.layers.1.mlp.up_proj";
    let broken = with_negated_group(source.path(), &format!("{stage}.weight"));
    let report = validate(broken.path(), &format!("{words} --reference {}", source.path().display()));
    let blamed: Vec<_> =
        report.stage_errors.iter().filter(|stage| !stage.passes()).map(|stage| &stage.stage).collect();
    assert_eq!(blamed, [stage], "{}", shown(&report));
}

#[test]
fn numerics_reach_the_bounds_and_the_oracle_file_which_refuses_others() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("oracle.json");
    let run = |numerics: &str| {
        let words = "--engine mlx --max-new 2 --case short-3 --stage *";
        validate(&llama(), &format!("{words} --numerics {numerics} --oracle {}", file.display()))
    };
    let report = run("tf32,kv=q8_0");
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    assert_shows(&report, &["tf32 matmul inputs, with the KV cache in q8_0, from --numerics"]);
    // The engine ran in f32, and only the cache's rounding can make the attention core's bound this wide.
    let bound_of = |name: &str| report.stage_errors.iter().find(|stage| stage.stage == name).unwrap().bound;
    assert!(bound_of("model.layers.0.self_attn") > 5e-3 && bound_of("model.norm") < 1e-4);
    assert!(report.cases[0].rows.iter().all(|row| row.bound > 100.0 * row.error));

    assert_eq!(read_json(&file)["version"], 2);
    assert_eq!(json!(run("tf32,kv=q8_0").cases), json!(report.cases));
    assert_shows(&run("f32"), &["was made for --numerics tf32,kv=q8_0, not f32"]);
}

/// mlx-lm 0.32.2 ignores Gemma 2's window. Once a later pin mends that, this fails, and so does a line of the manual.
#[test]
fn gemma2_fails_past_its_window_in_the_first_windowed_attention() {
    let config = json!({
        "model_type": "gemma2", "vocab_size": 211, "hidden_size": 64, "intermediate_size": 96, "head_dim": 16,
        "num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 4, "sliding_window": 30,
    });
    let checkpoint = SESSION.driver.synthesize(config.as_object().unwrap(), 0).unwrap();
    let report = validate(&checkpoint, "--engine mlx --max-new 8 --max-context 64");
    assert_ends(&report, 1, [Fail; 3]);
    let failing = report.cases.iter().flat_map(|case| &case.rows).filter(|row| row.fails(false));
    assert_eq!(failing.map(|row| row.position).min(), Some(30), "{}", shown(&report));
    assert_shows(&report, &["first bad stage    model.layers.0.self_attn,"]);
}
