//! `probe`: from the flags to a checkpoint, and from that to a report.

use std::path::{Path, PathBuf};

use driver::Target;
use plumbline::probe::{Probe, e2b_config};
use plumbline::report::GateName;
use plumbline::{Port, Precision, Report, Result};
use serde_json::{Map, Value, json};

use super::reporting;
use crate::hub::Location;
use crate::session::variable;
use crate::{Session, cli};

pub(crate) fn run(arguments: &cli::Probe) -> Result<u8> {
    reporting::deliver(&arguments.outputs, |session| report(session, arguments))
}

/// Probes, and returns the report without printing it. Whatever stopped the run is in its `errors`.
pub fn report(session: &Session, arguments: &cli::Probe) -> Report {
    let required = vec![GateName::Stages, GateName::Controls];
    let mut report = Report { required, precision: Precision::Bf16, ..Report::default() };
    let outcome = fill(session, arguments, &mut report);
    report.errors.extend(outcome.err());
    report
}

fn fill(session: &Session, arguments: &cli::Probe, report: &mut Report) -> Result<()> {
    let (name, folder) = checkpoint(session, arguments)?;
    let probe = Probe::open(&name, &folder, "cpu", arguments.seed)?;
    report.checkpoint = Some(probe.info.clone());

    let mut target = Target::cpu(&arguments.device);
    target.flags.extend_from_slice(&arguments.compile_flag);
    if !arguments.compile_flag.is_empty() {
        report.notes.insert("flags".into(), arguments.compile_flag.join(" "));
    }
    session.driver.probe(&probe, &target, report)
}

/// What the report calls the checkpoint, and its folder.
fn checkpoint(session: &Session, arguments: &cli::Probe) -> Result<(String, PathBuf)> {
    let seed = arguments.seed;
    let named = arguments.checkpoint.clone().or_else(|| variable("GEMMA3N_MODEL_DIR").map(PathBuf::from));
    let (what, config) = match (&arguments.synthetic, named) {
        (Some(source), _) => (format!("of {}", source.display()), quantized_config(session, source)?),
        (None, None) => ("at E2B's widths".into(), e2b_config()),
        (None, Some(path)) => {
            let (name, location) = (path.to_string_lossy(), Location::find(&path, &*session.progress)?);
            if let Location::Hub(_) = location {
                Probe::check_family(&name, &Port::of_config(&location.config()?)?)?;
            }
            return Ok((name.into_owned(), location.fetch(&*session.progress)?));
        }
    };
    Ok((format!("a synthetic checkpoint {what}, seed {seed}"), session.driver.synthesize(&config, seed)?))
}

/// The config of a fixture, or of anything else that has one, with the smallest groups unless it names its own.
fn quantized_config(session: &Session, source: &Path) -> Result<Map<String, Value>> {
    let fixture = session.resources.path("assets").join(source);
    let path = if !source.exists() && fixture.exists() { &fixture } else { source };
    let port = Port::of_config(&Location::find(path, &*session.progress)?.config()?)?;
    Probe::check_family(&source.to_string_lossy(), &port)?;
    let mut config = port.keys().clone();
    config.entry("quantization").or_insert(json!({"bits": 4, "group_size": 32}));
    Ok(config)
}
