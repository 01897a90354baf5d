//! The probe's gates on recordings of another arithmetic, and on incomplete ones.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Output};

use driver::{PythonEnv, Target};
use plumbline::Report;
use plumbline::probe::{Pass, Probe};
use plumbline::report::{GateName, Status};
use protocol::Recording;

use crate::common::gemma3n::quantized;
use crate::common::root;
use crate::common::tools::{SESSION, shown};

fn open(device: &str) -> Probe {
    Probe::open("tiny", &quantized(), device, 0).unwrap()
}

fn emulate(kind: &str, probe: &Probe, folder: &Path) -> Output {
    probe.reference_job().write(folder).unwrap();
    let mut python = Command::new(SESSION.interpreter(PythonEnv::Mlx).unwrap());
    python.current_dir(root().join("scripts")).env_remove("MLX_ENABLE_TF32");
    python.args(["-B", "-m", "tests.emulate_mlx", kind]).args([folder, folder]).output().unwrap()
}

fn candidate(probe: &Probe, reference: &Path) -> BTreeMap<Pass, Recording> {
    let mut errors = Vec::new();
    let passes = SESSION.driver.probe_candidate(probe, &Target::cpu("local-task"), reference, &mut errors);
    assert!(errors.is_empty(), "{errors:?}");
    passes
}

fn judge(probe: &Probe, reference: &Recording, candidate: &BTreeMap<Pass, Recording>) -> Report {
    let mut report = Report::default();
    probe.judge(reference, candidate, &mut report).unwrap();
    report
}

fn stages(report: &Report, status: Status) -> Vec<&str> {
    report.stages.iter().filter(|stage| stage.status == status).map(|stage| stage.name.as_str()).collect()
}

/// Whether a stage is a quantized weight, or a product with one.
fn has_quantized_weights(report: &Report, name: &str) -> bool {
    let weight = format!("{}_weight", name.trim_end_matches("_one_row").trim_end_matches("_weight"));
    name.ends_with("_router") || report.stages.iter().any(|stage| stage.name == weight)
}

#[test]
fn slow_a_gpu_before_sm_90_is_held_to_the_sequential_form() {
    let (probe, folder) = (open("cuda"), tempfile::tempdir().unwrap());
    let emulated = emulate("sm_86", &probe, folder.path());
    assert!(emulated.status.success(), "{emulated:?}");
    let mut reference = Recording::read(folder.path()).unwrap();
    let passes = candidate(&probe, folder.path());
    let report = judge(&probe, &reference, &passes);
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    assert!(shown(&report).contains("sequential form (fused differs on "));

    assert_eq!(reference.engine.settings.remove("compute_capability").unwrap(), "8.6");
    let report = judge(&probe, &reference, &passes);
    assert!(stages(&report, Status::Fail).contains(&"layer0_q_proj_weight"), "{}", shown(&report));
    assert!(!shown(&report).contains("running sums"));
}

#[test]
fn slow_emulated_cuda_passes_as_cuda_and_as_cpu_fails_only_where_they_differ() {
    let (cuda, cpu, folder) = (open("cuda"), open("cpu"), tempfile::tempdir().unwrap());
    let emulated = emulate("sm_90", &cuda, folder.path());
    assert!(emulated.status.success(), "{emulated:?}");
    let mut reference = Recording::read(folder.path()).unwrap();
    let fused = candidate(&cuda, folder.path());
    let report = judge(&cuda, &reference, &fused);
    assert_eq!(report.exit_status(), 0, "{}", shown(&report));
    assert!(shown(&report).contains("fused form (sequential differs on ") && shown(&report).contains("TF32"));
    assert!(shown(&report).contains("the reference's with bf16 weights and running sums"));

    let passes = candidate(&cpu, folder.path());
    assert!(
        cpu.judge(&reference, &passes, &mut Report::default()).is_err(),
        "it was prepared for another device"
    );
    reference.engine.device = "cpu".into();
    reference.engine.settings = [("f32_matmul".into(), "f32".into())].into();
    let report = judge(&cpu, &reference, &passes);
    let (quantized, others): (Vec<_>, Vec<_>) =
        stages(&report, Status::Fail).into_iter().partition(|name| has_quantized_weights(&report, name));
    for stage in report.stages.iter().filter(|stage| stage.name.ends_with("_weight")) {
        assert!(quantized.contains(&stage.name.as_str()), "{}", stage.name);
    }
    let mut expected = vec![
        "layer0_prediction_coefs",
        "layer0_predictions",
        "layer0_sparse_cutoff",
        "layer0_sparse_tanh",
        "layer0_sparse_gelu_topk_whole",
        "layer0_correction_coefs",
        "layer0_injection_gelu",
    ];
    // Fusing GELU's polynomial moves so few values that a tiny stage may have none of them.
    for (stage, tap) in [
        ("layer0_sparse_tanh", "model.layers.0.mlp.act_fn:tanh"),
        ("layer0_injection_gelu", "model.layers.0.act_fn:out"),
    ] {
        let [fused, sequential] =
            [&fused, &passes].map(|run| run[&Pass::Operators].sequences[0].tensors[tap].values());
        expected.retain(|name| *name != stage || fused != sequential);
    }
    assert_eq!(others, expected, "{}", shown(&report));
    assert_eq!(stages(&report, Status::Pass).len() + quantized.len() + others.len(), report.stages.len());
    assert_eq!(report.exit_status(), 1);
    for name in ["layer0_sparse_cutoff", "layer0_sparse_gelu_topk_whole", "layer0_q_proj_weight"] {
        let line = format!("{name}: mismatches against the fused form: reference 0, candidate ");
        assert!(shown(&report).contains(&line), "{}", shown(&report));
    }
}

#[test]
fn a_control_that_passes_fails_the_run_and_a_missing_pass_hides_no_other() {
    let (probe, folder) = (open("cpu"), tempfile::tempdir().unwrap());
    let reference = SESSION
        .driver
        .probe_reference(&probe, &driver::Target::cpu("local-task"), PythonEnv::Mlx, folder.path())
        .unwrap();
    let honest = candidate(&probe, folder.path());

    let mut unplanted = honest.clone();
    unplanted.insert(Pass::FaultyLayer, honest[&Pass::Layer].clone());
    let report = judge(&probe, &reference, &unplanted);
    let status = |gate| report.gate(gate).unwrap().status;
    assert_eq!(
        (status(GateName::Stages), status(GateName::Controls), report.exit_status()),
        (Status::Pass, Status::Fail, 1)
    );

    let mut partial = honest;
    partial.remove(&Pass::GeluTopk);
    let report = judge(&probe, &reference, &partial);
    assert_eq!(stages(&report, Status::Error), ["layer0_sparse_gelu_topk_whole"]);
    assert_eq!((stages(&report, Status::Pass).len() + 1, report.exit_status()), (report.stages.len(), 3));
}

#[test]
fn an_mlx_whose_sum_is_broken_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let said = String::from_utf8(emulate("broken-sum", &open("cpu"), folder.path()).stderr).unwrap();
    let pins = std::fs::read_to_string(root().join("scripts/requirements/mlx.txt")).unwrap();
    let pinned = pins.lines().find_map(|line| line.strip_prefix("mlx[cpu]==")).unwrap();
    assert!(
        said.contains("8192 bf16 ones to 256") && said.contains(&format!("MLX {pinned} works")),
        "{said}"
    );
    assert!(Recording::read(folder.path()).is_err());
}
