//! `probe`: from the flags to a checkpoint, and from that to a report.

use std::path::{Path, PathBuf};
use std::time::Duration;

use driver::bundle::Packer;
use driver::hub::Location;
use driver::{Backend, EngineKind, Outside, PythonEnv, Tool, Tools, variable};
use plumbline::probe::{Layers, Probe, e2b_config, e2b_config_with};
use plumbline::report::GateName;
use plumbline::validation::Engine;
use plumbline::{Error, Outcome, Port, Precision, Report, Result};
use serde_json::{Map, Value, json};

use super::reporting;
use crate::cli::NewerProbeFlags;
use crate::placement::Placement;
use crate::session::Session;
use crate::{cli, engine, mlxcel};

pub(crate) fn run(arguments: &cli::Probe, flags: &NewerProbeFlags) -> Result<u8> {
    reporting::deliver(&arguments.outputs, |session| outcome(session, arguments, flags))
}

/// Probes, and returns the report without printing it. Whatever stopped the run is in its `errors`.
pub fn report(session: &Session, arguments: &cli::Probe) -> Report {
    outcome(session, arguments, &NewerProbeFlags::default()).into_report()
}

fn outcome(session: &Session, arguments: &cli::Probe, flags: &NewerProbeFlags) -> Outcome {
    let required = vec![GateName::Stages, GateName::Controls];
    let mut outcome = Outcome::from(Report { required, precision: Precision::Bf16, ..Report::default() });
    let ended = place_and_fill(session, arguments, flags, &mut outcome);
    outcome.report_mut().errors.extend(ended.err());
    outcome
}

fn place_and_fill(
    session: &Session,
    arguments: &cli::Probe,
    flags: &NewerProbeFlags,
    outcome: &mut Outcome,
) -> Result<()> {
    let mut candidate = arguments.device.candidate();
    candidate.device = flags.device.text_or(candidate.device);
    mlxcel::device::choose(&mut candidate, &*session.progress)?.add_to(outcome.report_mut());
    Placement::around(
        session,
        &candidate,
        arguments.device.bundle.is_some(),
        outcome,
        |placement, outcome| fill(session, arguments, flags, placement, outcome.report_mut()),
    )
}

fn fill(
    session: &Session,
    arguments: &cli::Probe,
    flags: &NewerProbeFlags,
    placement: &Placement,
    report: &mut Report,
) -> Result<()> {
    let (target, driver) = (&placement.target, &session.driver);
    let (device, env) = reference(arguments, target.backend == Backend::Cuda && target.guard.is_some())?;
    let packer =
        arguments.device.bundle().map(|(folder, by_path)| Packer::new(folder, by_path)).transpose()?;
    let program = match arguments.device.engine.engine.engine() {
        Engine::Iree => None,
        Engine::Command(words) => Some(EngineKind::Command(words)),
        other => {
            let why = match other {
                Engine::Mlx => "is its reference",
                Engine::Python(_) => "runs only whole models",
                _ => "shows no stages",
            };
            return Err(Error::input(
                format!("the probe cannot take --engine {other}, which {why}"),
                "use iree or cmd:PROGRAM",
            ));
        }
    };
    let mut tools = if program.is_some() { Vec::new() } else { target.tools() };
    tools.push(Tool::Python(env));
    let layers = flags.layers.as_ref();
    let (name, folder) = checkpoint(session, arguments, layers, &tools)?;
    let mut probe = Probe::open_layers(&name, &folder, device, arguments.seed, layers)?;
    report.checkpoint = Some(probe.info.clone());
    probe.narrow(&flags.stage)?;
    // No fault can be planted in another's engine, and the stages that were picked may have none.
    if program.is_some() || !flags.stage.is_empty() {
        report.required.retain(|&gate| gate != GateName::Controls);
    }

    if let Some(kind) = program {
        let time_limit = Duration::from_secs(arguments.device.lock.time_limit);
        let outside =
            Outside::connect(driver, kind, target, time_limit, &probe.reference_job(), probe.vocab)?;
        return driver.probe_outside(&probe, &outside, target, env, report);
    }
    let Some(packer) = packer else { return driver.probe(&probe, target, env, report) };
    placement.describe(report);
    let packed = driver.bundle_probe(&probe, arguments.seed, target, packer.slot(None)?, report)?;
    report.bundle = Some(packer.finish(driver, placement.maker(session)?, packed)?);
    Ok(())
}

/// MLX's device, and the environment that has a build of MLX for it.
fn reference(arguments: &cli::Probe, has_gpu: bool) -> Result<(&'static str, PythonEnv)> {
    match (arguments.reference_device.as_deref(), has_gpu) {
        (Some("cpu"), _) | (None, false) => Ok(("cpu", PythonEnv::Mlx)),
        (_, true) => Ok(("cuda", engine::mlx_for(Backend::Cuda)?)),
        (Some(_), false) => Err(Error::input(
            "--reference-device cuda needs this run to hold the GPU through CUDA",
            "add --gpu, and drop --bundle",
        )),
    }
}

/// What the report calls the checkpoint, and its folder. Nothing is downloaded or installed for it if this
/// machine cannot have the probe's `tools`.
fn checkpoint(
    session: &Session,
    arguments: &cli::Probe,
    layers: Option<&Layers>,
    tools: &[Tool],
) -> Result<(String, PathBuf)> {
    let seed = arguments.seed;
    let named = arguments.checkpoint.clone().or_else(|| variable("GEMMA3N_MODEL_DIR").map(PathBuf::from));
    let (what, config) = match (&arguments.synthetic, named) {
        (Some(source), _) => (format!("of {}", source.display()), quantized_config(session, source, layers)?),
        (None, None) => like_e2b(layers)?,
        (None, Some(path)) => {
            let (name, location) = (path.to_string_lossy(), Location::find(&path, &*session.progress)?);
            if let Location::Hub(_) = location {
                check_config(&name, &Port::of_config(&location.config(&*session.progress)?)?, layers)?;
                session.toolbox.check_installable(tools)?;
            }
            return Ok((name.into_owned(), location.fetch(&*session.progress)?));
        }
    };
    session.toolbox.check_installable(tools)?;
    Ok((format!("a synthetic checkpoint {what}, seed {seed}"), session.driver.synthesize(&config, seed)?))
}

/// How the checkpoint for a user who has none is described, and its config.
fn like_e2b(layers: Option<&Layers>) -> Result<(String, Map<String, Value>)> {
    let Some(layers) = layers else { return Ok(("at E2B's widths".into(), e2b_config())) };
    let config = e2b_config_with(layers)?;
    let count = &config["num_hidden_layers"];
    Ok((format!("of E2B's first {count} layers, at its widths but for the MLPs that are not probed"), config))
}

/// Refuses what a config alone shows cannot be probed, before a checkpoint is downloaded or made.
fn check_config(name: &str, port: &Port, layers: Option<&Layers>) -> Result<()> {
    Probe::check_family(name, port)?;
    layers.map_or(Ok(()), |layers| layers.check_within(name, port.decoder().layers))
}

/// The config of a fixture, or of anything else that has one, with the smallest groups unless it names its own.
fn quantized_config(session: &Session, source: &Path, layers: Option<&Layers>) -> Result<Map<String, Value>> {
    let fixture = session.resources.path("assets").join(source);
    let path = if !source.exists() && fixture.exists() { &fixture } else { source };
    let port = Port::of_config(&Location::find(path, &*session.progress)?.config(&*session.progress)?)?;
    check_config(&source.to_string_lossy(), &port, layers)?;
    let mut config = port.keys().clone();
    config.entry("quantization").or_insert(json!({"bits": 4, "group_size": 32}));
    Ok(config)
}
