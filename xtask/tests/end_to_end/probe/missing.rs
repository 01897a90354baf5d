//! The probe's verdict when a stage is missing, misshapen or not finite, on recordings that are edited in memory.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use driver::{PythonEnv, Target};
use plumbline::Report;
use plumbline::probe::{Pass, Probe};
use plumbline::report::{GateName, Status};
use protocol::{Matrix, Recording, Tensors};

use crate::common::gemma3n::quantized;
use crate::common::tools::{SESSION, shown};

const GATE: &str = "model.layers.0.mlp.gate_proj:out";

/// An honest run of both engines.
static HONEST: LazyLock<Run> = LazyLock::new(|| {
    let probe = open(&[]);
    let folder = tempfile::tempdir().unwrap();
    let target = Target::cpu("local-task");
    let reference = SESSION.driver.probe_reference(&probe, &target, PythonEnv::Mlx, folder.path()).unwrap();
    let candidate = SESSION.driver.probe_candidate(&probe, &target, folder.path(), &mut Vec::new());
    Run { reference, candidate }
});

#[derive(Clone)]
struct Run {
    reference: Recording,
    candidate: BTreeMap<Pass, Recording>,
}

impl Run {
    fn tensors(&mut self, pass: Pass) -> &mut Tensors {
        &mut self.candidate.get_mut(&pass).unwrap().sequences[0].tensors
    }

    fn judge(&self, probe: &Probe) -> Report {
        let mut report = Report::default();
        probe.judge_outside(&self.reference, &self.candidate, &mut report).unwrap();
        report
    }
}

fn open(patterns: &[&str]) -> Probe {
    let mut probe = Probe::open("tiny", &quantized(), "cpu", 0).unwrap();
    probe.narrow(&patterns.iter().map(ToString::to_string).collect::<Vec<_>>()).unwrap();
    probe
}

fn with_first_value(matrix: &Matrix, value: f32) -> Matrix {
    let mut values = matrix.values().to_vec();
    values[0] = value;
    Matrix::new(matrix.width(), values)
}

fn passed(report: &Report) -> Vec<&str> {
    let stages = report.stages.iter().filter(|stage| stage.status == Status::Pass);
    stages.map(|stage| stage.name.as_str()).collect()
}

#[test]
fn no_single_stage_can_be_left_out_or_cut_short() {
    let probe = open(&[]);
    assert_eq!(HONEST.judge(&probe).exit_status(), 0);
    for pass in Pass::HONEST {
        for (tap, whole) in &HONEST.candidate[&pass].sequences[0].tensors {
            let mut run = HONEST.clone();
            run.tensors(pass).remove(tap);
            let report = run.judge(&probe);
            assert!(report.exit_status() == 3 && shown(&report).contains(tap), "{}", shown(&report));

            run.tensors(pass).insert(tap.clone(), Matrix::new(1, whole.values()[1..].to_vec()));
            assert_eq!(run.judge(&probe).exit_status(), 3, "{tap}");
        }
    }
}

#[test]
fn the_flag_that_is_offered_picks_just_what_was_recorded() {
    let mut run = HONEST.clone();
    run.tensors(Pass::Operators)
        .retain(|tap, _| !tap.ends_with(":rotated") && !tap.ends_with(":dequantized"));
    let whole = run.judge(&open(&[]));
    assert_eq!(whole.exit_status(), 3);

    let offer = whole.gate(GateName::Stages).unwrap().details.last().unwrap();
    let narrowed = run.judge(&open(&[offer.split('\'').nth(1).unwrap()]));
    assert_eq!((narrowed.exit_status(), passed(&narrowed)), (0, passed(&whole)));
    let left_out = whole.stages.len() - narrowed.stages.len();
    assert!(narrowed.gates[0].summary.ends_with(&format!("--stage left out {left_out} stages")));
    assert!(narrowed.not_exercised[0].starts_with(&format!("{left_out} of ")));

    assert_eq!(run.judge(&open(&["layer0_q_*"])).exit_status(), 3, "a stage that it picks is missing");
}

#[test]
fn an_engine_that_records_nothing_is_inconclusive() {
    let mut run = HONEST.clone();
    Pass::HONEST.into_iter().for_each(|pass| run.tensors(pass).clear());
    let report = run.judge(&open(&[]));
    assert_eq!((report.gates[0].status, report.exit_status()), (Status::Error, 3));
    assert!(shown(&report).contains("records none of the stages") && !shown(&report).contains("--stage"));
}

#[test]
fn an_operand_that_is_not_finite_excuses_no_row() {
    let mut run = HONEST.clone();
    let reference = &mut run.reference.sequences[0].tensors;
    reference.insert(GATE.into(), with_first_value(&reference[GATE], f32::NAN));
    let report = run.judge(&open(&["layer0_sparse_mean"]));
    assert_eq!(report.exit_status(), 3, "{}", shown(&report));
    assert!(shown(&report).contains(&format!("`{GATE}` is not finite")));
}

#[test]
fn narrowing_keeps_the_checks_of_the_reference_itself() {
    let mut run = HONEST.clone();
    let reference = &mut run.reference.sequences[0].tensors;
    reference.insert("model:untouched".into(), with_first_value(&reference["model:untouched"], 1e9));
    let report = run.judge(&open(&["embedding"]));
    assert!(report.exit_status() == 1 && shown(&report).contains("the first is altup_steps_vs_untouched"));
}
