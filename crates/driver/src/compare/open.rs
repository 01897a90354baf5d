//! Finds and opens the two checkpoints of a comparison.

use std::path::Path;

use checkpoint::ConfigFile;
use plumbline::{Comparison, Port, Result, Subject};

use crate::hub::Location;
use crate::{Driver, capacity, describe};

/// The converted checkpoint, and its source. Both are found before either is downloaded or read.
pub(super) fn both(driver: &Driver, comparison: &Comparison) -> Result<(Subject, Subject)> {
    let converted = find(driver, &comparison.converted)?;
    let source = find(driver, &comparison.source)?;
    Ok((open(driver, &comparison.converted, &converted)?, open(driver, &comparison.source, &source)?))
}

/// A model on the hub that transformers cannot build is refused by its config alone.
fn find(driver: &Driver, name: &Path) -> Result<Location> {
    let location = Location::find(name, &*driver.progress)?;
    if let Location::Hub(_) = location
        && let Some(config) = location.config_at_hand()?
        && Port::of_config(&config).is_err()
    {
        ConfigFile::read(&config)?;
        driver.outline(&config)?;
    }
    Ok(location)
}

fn open(driver: &Driver, name: &Path, location: &Location) -> Result<Subject> {
    let path = location.fetch(&*driver.progress)?;
    capacity::check_weights(&path)?;
    let name = name.to_string_lossy();
    let _step = driver.progress.start_quietly(&format!("reading the weights of {name}"));
    Subject::open_any(&name, &path, |checkpoint| describe(driver, checkpoint))
}
