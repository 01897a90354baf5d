//! `--engine py:`: the adapter in the manual, an engine with hooks, and files that cannot be run.

use std::path::{Path, PathBuf};

use driver::PythonEnv;
use plumbline::Report;
use plumbline::report::Status::{Fail, Pass, Skip};
use serde_json::json;

use super::{assert_ends, assert_quoted, assert_shows};
use crate::common::tools::{SESSION, shown, tiny, validate};
use crate::common::{edit, root};

/// Gives the walk-through's Llama, which is beside it, every hook that runs the model.
const HOOKED: &str = r#"
import copy, os, llama

class Prefixes(list):
    def keep(self, ids, cache):
        self.append((ids, cache))

    def find(self, ids):
        shared = [len(os.path.commonprefix([ids, kept])) for kept, _ in self]
        if count := max(shared, default=0):
            cache = copy.copy(self[shared.index(count)][1])
            cache.arrays = {name: array[:, :count] for name, array in cache.arrays.items()}
            cache.length = count
            return cache, count

def load(checkpoint):
    with open(__file__ + ".loads", "a") as loads:
        loads.write("x")
    model = llama.load(checkpoint)
    model.decode_batch = lambda tokens, caches: [model([t], cache) for t, cache in zip(tokens, caches)]
    model.new_prefix_cache = Prefixes
    return model
"#;

fn plain_llama() -> PathBuf {
    tiny("llama-tiny", json!({"attention_bias": false, "mlp_bias": false, "rope_scaling": null}))
}

fn with_file(checkpoint: &Path, file: &Path, words: &str) -> Report {
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    let engine = format!("--engine py:{} --engine-python {}", file.display(), python.display());
    validate(checkpoint, &format!("{engine} {words}"))
}

/// A folder with `source` as `engine.py`, beside the walk-through's Llama without its bug.
fn folder_with(source: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let llama = folder.path().join("llama.py");
    std::fs::copy(root().join("docs/examples/llama.py"), &llama).unwrap();
    edit(&llama, "epsilon = 1e-6", "epsilon = self.config['rms_norm_eps']");
    std::fs::write(folder.path().join("engine.py"), source).unwrap();
    folder
}

#[test]
fn the_adapter_in_the_manual_passes_with_its_stages_on_a_family_that_we_lack() {
    let example = root().join("docs/examples/adapter.py");
    assert_quoted("docs/engines.md", &example);
    assert_eq!(std::fs::read_to_string(&example).unwrap().lines().count(), 5);

    let checkpoint = super::family_that_we_lack();
    assert_eq!(validate(&checkpoint, "").exit_status(), 2);
    let report = with_file(&checkpoint, &example, "--max-new 10 --controls --stage *");
    assert_ends(&report, 0, [Pass, Pass, Skip]);
    assert_shows(&report, &["gpt_neox, 2 layers", "adapter.py on cpu", "cache built in", "PASS  controls"]);
    let stages = &report.stage_errors;
    assert!(stages.len() > 40 && stages.iter().all(|stage| stage.passes()), "{}", shown(&report));
}

#[test]
fn an_engine_with_a_batch_and_a_prefix_cache_is_loaded_once_and_a_fault_in_either_fails() {
    let folder = folder_with(HOOKED);
    let file = folder.path().join("engine.py");
    let words = "--effort quick --max-new 4 --maxcap 6";
    let report = with_file(&plain_llama(), &file, words);
    assert_ends(&report, 0, [Pass; 3]);
    assert_shows(&report, &["hooks new_cache decode_batch new_prefix_cache"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("engine.py.loads")).unwrap(), "x");

    edit(&file, "zip(tokens, caches)", "zip(tokens[::-1], caches)");
    let report = with_file(&plain_llama(), &file, &format!("{words} --case short-1 --case serve"));
    assert_ends(&report, 1, [Pass, Pass, Fail]);

    edit(&file, "array[:, :count]", "array[:, -count:]");
    let report = with_file(&plain_llama(), &file, &format!("{words} --case cache.prefix"));
    assert_eq!(report.exit_status(), 1, "{}", shown(&report));
    assert_shows(&report, &["first failure in prefix-"]);
}

#[test]
fn slow_a_function_without_a_cache_is_not_failed_for_decoding_across_a_switch_of_rope() {
    let source = "import torch, transformers\ndef load(checkpoint):\n    \
        model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint, dtype='float32')\n    \
        return lambda ids: model(torch.tensor([ids]))";
    let folder = folder_with(source);
    let words = "--case rope-switch-28-prefill --case rope-switch-28-decode --max-new 8";
    let report = with_file(&tiny("phi3-tiny", json!({})), &folder.path().join("engine.py"), words);
    assert_ends(&report, 0, [Pass, Pass, Skip]);
    assert_shows(&report, &["rope-switch-28-decode past RoPE's switch at 28", "up to position 42"]);
}

#[test]
fn a_wrong_engine_without_stages_is_not_given_a_bad_one() {
    let wrong = "import llama, plumbline\nllama.tap = TAP\ndef load(checkpoint):\n    \
        model = llama.load(checkpoint)\n    return lambda ids: 1.5 * model(ids, model.new_cache())";
    for (tap, why) in [
        ("lambda name, x: x", "the engine records no stages"),
        ("lambda name, x: plumbline.tap('my.' + name, x)", "none of the stages that were asked for, such as"),
    ] {
        let folder = folder_with(&wrong.replace("TAP", tap));
        let words = "--effort quick --case short-1 --max-new 2";
        let report = with_file(&plain_llama(), &folder.path().join("engine.py"), words);
        assert_ends(&report, 1, [Pass, Fail, Skip]);
        assert_shows(&report, &[why]);
        assert!(report.first_divergence.is_none(), "{}", shown(&report));
    }
}

#[test]
fn a_file_that_cannot_be_run_is_one_error() {
    let folder = folder_with("def load(checkpoint):\n    print('loading')\n    return lambda ids: 1 / 0");
    let (checkpoint, file) = (plain_llama(), folder.path().join("engine.py"));
    let without_python = format!("--engine py:{} --engine-python /no/such/python", file.display());
    for (report, exit, texts) in [
        (with_file(&checkpoint, &file, ""), 3, ["engine.py, line 3: ZeroDivisionError", "| loading"]),
        (
            with_file(&checkpoint, "absent.py".as_ref(), ""),
            2,
            ["absent.py does not exist", "`load(checkpoint)`"],
        ),
        (validate(&checkpoint, &without_python), 3, ["(/no/such/python)", "with --engine-python"]),
    ] {
        assert_eq!((report.exit_status(), report.errors.len()), (exit, 1), "{}", shown(&report));
        assert_shows(&report, &texts);
    }
}
