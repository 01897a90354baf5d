//! Finds and opens the checkpoints that a validation names.

use std::path::Path;

use checkpoint::ConfigFile;
use plumbline::plan::{Settings, Traits};
use plumbline::{Error, Port, Report, Result, Subject, Validation, differences, synthetic};

use super::Surroundings;
use super::head_start::HeadStart;
use crate::hub::Location;
use crate::{Driver, capacity, describe};

/// The checkpoint that the candidate runs.
pub(super) fn subject(
    around: &Surroundings,
    validation: &Validation,
    head_start: &mut HeadStart,
) -> Result<Subject> {
    match (&validation.synthetic, &validation.checkpoint) {
        (Some(source), _) => synthesize(around, source, validation, head_start),
        (None, Some(name)) => open(around.driver, name, &validation.settings(), head_start),
        (None, None) => unreachable!("`Validation::check` requires one of them"),
    }
}

/// The checkpoint that the oracle runs, if it is another. `report` is told how the subject differs from it.
pub(super) fn reference(
    driver: &Driver,
    validation: &Validation,
    subject: &Subject,
    head_start: &mut HeadStart,
    report: &mut Report,
) -> Result<Option<Subject>> {
    let Some(name) = &validation.reference else { return Ok(None) };
    let reference = open(driver, name, &validation.settings(), head_start)?;
    let (ours, theirs) = (subject.traits.vocab, reference.traits.vocab);
    if ours != theirs {
        let message = format!(
            "{} has {theirs} tokens and {} has {ours}, so their logits cannot be compared",
            name.display(),
            subject.info.name
        );
        return Err(Error::input(
            message,
            "give --reference the checkpoint that this one was converted from",
        ));
    }
    report.notes.insert("source".into(), reference.info.to_string());
    report.hints = differences::between(&subject.checkpoint, &reference.checkpoint)?;
    Ok(Some(reference))
}

/// `source` is a fixture's name, or anything that has a config.
fn synthesize(
    around: &Surroundings,
    source: &Path,
    validation: &Validation,
    head_start: &mut HeadStart,
) -> Result<Subject> {
    let driver = around.driver;
    let fixture = around.assets.join(source);
    let is_fixture = !source.exists() && fixture.exists();
    let location = Location::find(if is_fixture { &fixture } else { source }, &*driver.progress)?;
    let config = location.config(&*driver.progress)?;
    let settings = validation.settings();
    let twin = match Port::of_config(&config) {
        Ok(port) => {
            check_prompts(&port, &settings)?;
            synthetic::twin(&config)?
        }
        Err(_) if settings.is_outside => {
            synthetic::twin_by(&config, &|keys| driver.describe_for_twin(keys, &config))?
        }
        Err(refusal) => return Err(refusal),
    };
    let is_quantized = twin.get("quantization").is_some_and(|settings| !settings.is_null());
    head_start.begin_for_synthetic(is_quantized)?;

    let seed = validation.seed;
    let folder = if settings.is_outside {
        driver.synthesize_with_tokenizer(&twin, seed)?
    } else {
        driver.synthesize(&twin, seed)?
    };
    let _step = driver.progress.start_quietly("reading the synthetic weights");
    let name = format!("a small synthetic checkpoint of {}, seed {seed}", source.display());
    open_folder(driver, &name, &folder, &settings)
}

/// What the config alone shows to be wrong is refused before the weights are downloaded or read. For an
/// outside engine, a model is unsupported only if transformers cannot build it.
fn open(driver: &Driver, name: &Path, settings: &Settings, head_start: &mut HeadStart) -> Result<Subject> {
    let location = Location::find(name, &*driver.progress)?;
    if let Some(config) = location.config_at_hand()? {
        match Port::of_config(&config) {
            Ok(port) => check_prompts(&port, settings)?,
            // Opening what is already here says more about what is wrong with it.
            Err(_) if matches!(location, Location::Local(_)) => {}
            Err(_) if settings.is_outside => {
                ConfigFile::read(&config)?;
                driver.outline(&config)?;
            }
            Err(refusal) => return Err(refusal),
        }
    }
    let folder = head_start.fetch(location)?;
    capacity::check_weights(&folder)?;
    let name = name.to_string_lossy();
    let _step = driver.progress.start_quietly(&format!("reading the weights of {name}"));
    open_folder(driver, &name, &folder, settings)
}

fn open_folder(driver: &Driver, name: &str, folder: &Path, settings: &Settings) -> Result<Subject> {
    if settings.is_outside {
        return Subject::open_any(name, folder, |checkpoint| describe(driver, checkpoint));
    }
    Subject::open(name, folder)
}

fn check_prompts(port: &Port, settings: &Settings) -> Result<()> {
    let decoder = port.decoder();
    settings.check_prompts(&Traits::new(decoder.vocab, decoder.max_positions))
}
