//! Making a self-test: one bundle of tiny models that shows whether the built-in engine is right on a device.

mod trials;

use std::path::PathBuf;

use plumbline::probe::Probe;
use plumbline::report::GateName;
use plumbline::{Error, Report, Result, Validation};

use self::trials::Kind;
pub use self::trials::{Trial, trials};
use super::{Extras, Maker, Packed, Packer, Slot};
use crate::validation::{Opened, Surroundings};

const SEED: u64 = 0;

/// Packs `trials`, and returns the bundle's folder. `left_out` says which others there are.
pub fn make(
    around: Surroundings,
    packer: Packer,
    maker: Maker,
    trials: &[Trial],
    left_out: Vec<String>,
) -> Result<PathBuf> {
    let mut packed = Vec::new();
    for (number, trial) in (1..).zip(trials) {
        around.driver.progress.note(&format!("trial {number} of {}: {}", trials.len(), trial.name));
        let named = |error: Error| Error { message: format!("the trial {}: {error}", trial.name), ..error };
        packed.push(pack(around, trial, packer.slot(Some(&trial.name))?).map_err(named)?);
    }
    packer.finish_self_test(around.driver, maker, packed, left_out)
}

fn pack(around: Surroundings, trial: &Trial, slot: Slot) -> Result<Packed> {
    let mut config = checkpoint::read_json(&around.assets.join(&trial.fixture).join("config.json"))?;
    config.extend(trial.changes.as_object().cloned().unwrap_or_default());
    let folder = around.driver.synthesize(&config, SEED)?;
    let name = format!("the self-test's {}", trial.name);

    let mut report = Report::default();
    match trial.kind {
        Kind::Validation(faults) => {
            let mut validation = Validation::of(folder);
            validation.skip_structural = true;
            // Errors and planted faults are held to the bound itself, and not to its floor.
            validation.measure_noise = true;
            report.required = vec![GateName::TokenExact, GateName::Logits, GateName::Serve];
            report.required.extend((!faults.is_empty()).then_some(GateName::Controls));

            let opened = Opened::new(around, &validation, &mut report)?;
            report.checkpoint.iter_mut().for_each(|checkpoint| checkpoint.name = name.clone());
            opened.fill_bundle(slot, Some(Extras { faults }), &mut report)
        }
        Kind::Probe => {
            let layers = "kinds".parse().expect("`--layers` takes it");
            let probe = Probe::open_layers(&name, &folder, "cpu", SEED, Some(&layers))?;
            report.required = vec![GateName::Stages, GateName::Controls];
            report.checkpoint = Some(probe.info.clone());
            around.driver.bundle_probe(&probe, SEED, around.target, slot, &report)
        }
    }
}
