//! `MLXCEL_XLA_DEVICE`, which on the command line is the default of `--device`.

use std::process::Command;

use driver::{Progress, variable};
use plumbline::render::printable;
use plumbline::validation::{Candidate, Engine};
use plumbline::{Error, Report, Result};

use crate::cli::DeviceName;
use crate::engine::can_place;
use crate::gpu::Api;

const VARIABLE: &str = "MLXCEL_XLA_DEVICE";

/// What the variable does to a candidate.
enum Effect {
    /// It is unset, a flag overrules it, or it names where the engine runs anyway.
    Nothing,
    /// Plumbline cannot place the engine there, and leaves that to it. The variable has this value.
    Unused(String),
    Chooses(DeviceName),
}

/// What a report is to say of the variable.
#[derive(Default)]
pub struct Note(Option<String>);

impl Note {
    pub fn add_to(self, report: &mut Report) {
        report.notes.extend(self.0.map(|text| ("device".into(), text)));
    }
}

/// Gives `candidate` the variable's device. The user is told at once, since a run that finds no such device
/// prints no report.
pub fn choose(candidate: &mut Candidate, progress: &dyn Progress) -> Result<Note> {
    match effect(candidate)? {
        Effect::Nothing => Ok(Note::default()),
        Effect::Unused(name) => {
            let whose = if candidate.engine.is_server() { "server" } else { "engine" };
            Ok(Note(Some(format!("the {whose}'s own choice, though {VARIABLE} is {}", printable(&name)))))
        }
        Effect::Chooses(device) => {
            candidate.device = Some(device.to_string());
            progress.note(&format!("{VARIABLE} chooses the device {device}"));
            Ok(Note(Some(format!("{device}, from {VARIABLE}"))))
        }
    }
}

/// The device that [`choose`] would give `candidate`.
pub fn chosen(candidate: &Candidate) -> Option<DeviceName> {
    match effect(candidate) {
        Ok(Effect::Chooses(device)) => Some(device),
        _ => None,
    }
}

/// How to start `program` in this environment so that `candidate` runs where it says. One that was written in
/// Rust has never been through [`choose`], so its command must clear the variable.
pub fn program_for(candidate: &Candidate, program: &str) -> String {
    match effect(candidate) {
        Ok(Effect::Nothing | Effect::Unused(_)) => program.to_owned(),
        Ok(Effect::Chooses(_)) | Err(_) => format!("{VARIABLE}= {program}"),
    }
}

/// Makes the variable true for a child that sees one CUDA GPU, whatever its number was.
pub fn confine(child: &mut Command) {
    if variable(VARIABLE).is_some() {
        child.env(VARIABLE, Api::Cuda.name());
    }
}

fn effect(candidate: &Candidate) -> Result<Effect> {
    let value = variable(VARIABLE).unwrap_or_default();
    let name = value.to_string_lossy().trim().to_lowercase();
    if name.is_empty() || candidate.device.is_some() {
        return Ok(Effect::Nothing);
    }
    if candidate.engine.is_server() {
        return Ok(Effect::Unused(name));
    }
    let flag_asks_for_cuda = candidate.gpu || candidate.cuda_target.is_some();
    let refusal = |why: &str| {
        Error::input(
            format!("{VARIABLE} is {value:?}, and Plumbline {why}"),
            format!("name another device in it, or unset {VARIABLE}"),
        )
    };
    match name.parse() {
        // Those flags leave open which GPU it is.
        Ok(device @ DeviceName::Gpu(Api::Cuda, _)) => Ok(Effect::Chooses(device)),
        _ if flag_asks_for_cuda => Ok(Effect::Nothing),
        Ok(device) if can_place(&candidate.engine, &device) => Ok(Effect::Chooses(device)),
        Ok(DeviceName::Cpu(_)) => Ok(Effect::Nothing),
        // Such an engine may be mlxcel's own, which reads the variable itself.
        _ if matches!(candidate.engine, Engine::Command(_) | Engine::Python(_)) => Ok(Effect::Unused(name)),
        Ok(_) => Err(refusal(&format!("cannot run --engine {} there", candidate.engine))),
        Err(expected) => Err(refusal(&format!("has no such device: {expected}"))),
    }
}
