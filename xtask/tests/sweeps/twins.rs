//! The twin of every causal model in transformers, with transformers' own cached SDPA path as the engine.
//!
//! `PLUMBLINE_TEST_TYPES=opt,bloom` limits a run to those model types.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use driver::PythonEnv;
use plumbline::Report;
use plumbline::report::{GateName, Status};
use serde_json::json;

use crate::common::root;
use crate::common::tools::{SESSION, shown, validate};

/// A twin's weights take less than this, which is 50 million parameters in f32.
const MOST_BYTES: u64 = 200_000_000;
const MANUAL: &str = "docs/synthetic.md";

/// One Python that serves as the engine of every run.
struct Engine {
    server: Child,
    folder: tempfile::TempDir,
}

impl Engine {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(root().join("scripts/tests/sdpa_engine.py"), folder.path().join("engine.py")).unwrap();
        let mut command = python("tests.sdpa_server");
        command.arg(folder.path().join("socket")).env("OMP_NUM_THREADS", "1").stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut said = BufReader::new(server.stdout.as_mut().unwrap()).lines();
        assert!(said.any(|line| line.unwrap() == "listening"));
        Self { server, folder }
    }

    fn validate_twin(&self, config: &Path) -> Report {
        let words = format!(
            "--engine py:{} --engine-python {} --effort quick --max-new 8",
            self.folder.path().join("engine.py").display(),
            SESSION.interpreter(PythonEnv::Oracle).unwrap().display()
        );
        validate(format!("--synthetic={}", config.display()).as_ref(), &words)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

fn python(module: &str) -> Command {
    let mut command = Command::new(SESSION.interpreter(PythonEnv::Oracle).unwrap());
    command.current_dir(root().join("scripts")).args(["-B", "-m", module]);
    command
}

/// Why a run does not count as a pass. A pass must be small, cross every limit and see many tokens.
fn shortcoming(report: &Report) -> Option<String> {
    let has_passed = |name| report.gate(name).is_some_and(|gate| gate.status == Status::Pass);
    if report.exit_status() != 0 || !has_passed(GateName::TokenExact) || !has_passed(GateName::Logits) {
        return Some(shown(report));
    }
    if let Some(limit) = report.not_exercised.iter().find(|what| what.contains("and it takes")) {
        return Some(format!("not exercised: {limit}"));
    }
    let tokens: BTreeSet<_> = report.cases.iter().flat_map(|case| &case.ref_token_ids).collect();
    if tokens.len() < 10 {
        return Some(format!("it generates only {} tokens", tokens.len()));
    }
    let weights = report.checkpoint.as_ref().unwrap().path.join("model.safetensors");
    let bytes = weights.metadata().unwrap().len();
    (bytes > MOST_BYTES).then(|| format!("its weights take {bytes} bytes"))
}

/// The chosen types that fall short.
fn falling_short(configs: &BTreeMap<String, PathBuf>) -> BTreeSet<&str> {
    let engine = Engine::start();
    let mut short = BTreeSet::new();
    for (model_type, config) in configs.iter().filter(|(model_type, _)| is_chosen(model_type)) {
        let start = Instant::now();
        let report = engine.validate_twin(config);
        let seconds = start.elapsed().as_secs();
        if let Some(why) = shortcoming(&report) {
            println!("short {model_type} in {seconds} s: {why}");
            short.insert(model_type.as_str());
        } else {
            let cases =
                Vec::from_iter(report.cases.iter().filter_map(|each| each.case.name.strip_suffix("-decode")));
            let description = &report.checkpoint.as_ref().unwrap().description;
            println!("pass  {model_type} in {seconds} s: {description}, across {cases:?}");
        }
    }
    short
}

fn is_chosen(model_type: &str) -> bool {
    let chosen = std::env::var("PLUMBLINE_TEST_TYPES").ok();
    chosen.is_none_or(|chosen| chosen.split(',').any(|one| one == model_type))
}

/// The configs that the script writes, by their model types.
fn configs(folder: &Path, model_types: &[&str]) -> BTreeMap<String, PathBuf> {
    assert!(python("tests.write_causal_configs").arg(folder).args(model_types).status().unwrap().success());
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    files.map(|file| (file.file_stem().unwrap().to_str().unwrap().to_owned(), file)).collect()
}

/// The model types in the first column of the manual's last table.
fn excused(manual: &str) -> BTreeSet<&str> {
    let table = manual.rsplit_once("|---|---|\n").unwrap().1;
    let first_cells = table.lines().map_while(|row| row.split('|').nth(1));
    first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn every_causal_type_passes_but_those_that_the_manual_excuses() {
    let folder = tempfile::tempdir().unwrap();
    let configs = configs(folder.path(), &[]);
    let short = falling_short(&configs);

    let manual = std::fs::read_to_string(root().join(MANUAL)).unwrap();
    let excused = excused(&manual);
    assert_eq!(short, excused.iter().copied().filter(|model_type| is_chosen(model_type)).collect());
    let (passed, all) = (configs.len() - excused.len(), configs.len());
    assert!(manual.contains(&format!("{passed} of the {all}")), "{MANUAL} must say {passed} of the {all}");
    assert!(passed * 100 >= all * 85);
}

#[test]
fn a_text_model_passes_inside_a_wrapper_that_is_no_causal_model() {
    let folder = tempfile::tempdir().unwrap();
    let wrappers = [
        "aya_vision",
        "idefics3",
        "internvl",
        "llava",
        "mistral3",
        "glm4v",
        "glm4v_moe",
        "qwen2_5_vl",
        "qwen3_vl",
        "qwen3_vl_moe",
    ];
    assert_eq!(falling_short(&configs(folder.path(), &wrappers)), BTreeSet::new());
}

#[test]
fn an_engine_that_ignores_a_limit_fails_on_the_twin_of_a_family_that_we_lack() {
    let longrope = json!({"rope_type": "longrope", "original_max_position_embeddings": 4096, "factor": 8.0,
        "short_factor": vec![1.0; 64], "long_factor": vec![4.0; 64], "rope_theta": 10000.0});
    let without_switch = "config.rope_parameters['long_factor'] = config.rope_parameters['short_factor']";
    for (config, mistake, case) in [
        (json!({"model_type": "granite_swa"}), "config.sliding_window += 1", "window-21"),
        (json!({"model_type": "axk2"}), "config.index_topk = 4096", "window-25"),
        (
            json!({"model_type": "helium", "max_position_embeddings": 32768, "rope_parameters": longrope}),
            without_switch,
            "rope-switch-37",
        ),
    ] {
        let cases = format!("--max-new 4 --case {case}-prefill --case {case}-decode");
        crate::common::twins::assert_only_the_mistake_fails(&config, mistake, &cases);
    }
}
