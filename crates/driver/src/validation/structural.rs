//! The `structural` gate, over the fixtures and over whatever the user named.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use checkpoint::{Checkpoint, read_json};
use plumbline::goldens::{self, Check, Fixture};
use plumbline::report::Gate;
use plumbline::{Graph, Port, Precision, Result, Shapes, gates};
use rayon::prelude::*;

use crate::Driver;
use crate::hub::Location;

/// Compares every fixture with its goldens.
pub(super) fn gate(driver: &Driver, assets: &Path) -> Result<Gate> {
    Ok(gates::structural(&driver.goldens.check(assets)?.1))
}

/// For `--structural-only`: the same, saying which graphs were compared, and emitting those of `target`.
pub fn only(driver: &Driver, assets: &Path, target: Option<&Path>) -> Result<Gate> {
    let port = target.map(|target| port_of(driver, target)).transpose()?;
    let (fixtures, checks) = driver.goldens.check(assets)?;
    let mut gate = gates::structural(&checks);
    let frozen =
        fixtures.iter().zip(&checks).filter(|(_, check)| !check.graphs.is_empty() && !check.is_unfrozen());
    let frozen: Vec<&Fixture> = frozen.map(|(fixture, _)| fixture).collect();
    let graphs = Graph::ALL.map(Graph::file_name).join(", ");
    if !frozen.is_empty() {
        let names: Vec<_> = frozen.iter().map(|fixture| fixture.name.as_str()).collect();
        gate.details.push(format!("compared: {graphs} of {}", names.join(", ")));
    }
    if let Some((target, port)) = target.zip(port) {
        let twin =
            frozen.iter().find(|fixture| read_json(&fixture.config()).is_ok_and(|keys| keys == *port.keys()));
        gate.details.push(match twin {
            Some(twin) => format!("{} has the config of {}", target.display(), twin.name),
            None => format!(
                "only emitted: {graphs} of {} ({}), which has no snapshots",
                target.display(),
                port.family()
            ),
        });
    }
    Ok(gate)
}

/// The latest comparison with the goldens, and the stamp of their files then. Many runs need only one.
#[derive(Default)]
pub(crate) struct LastCheck(Mutex<Option<(String, Checked)>>);

type Checked = (Vec<Fixture>, Vec<Check>);

impl LastCheck {
    fn check(&self, assets: &Path) -> Result<Checked> {
        let stamp = format!("{:?} {}", goldens::discover(assets)?, plumbline::files::stamp([assets]));
        let last = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, checked)) = last().as_ref().filter(|(then, _)| *then == stamp) {
            return Ok(checked.clone());
        }
        let checked = check_all(assets)?;
        *last() = Some((stamp, checked.clone()));
        Ok(checked)
    }
}

fn check_all(assets: &Path) -> Result<Checked> {
    let fixtures = goldens::discover(assets)?;
    let checks = fixtures.par_iter().map(Fixture::check).collect::<Result<_>>()?;
    Ok((fixtures, checks))
}

/// The port of a config, once its graphs have been emitted. If it is a folder with weights, their
/// names and shapes are held to the config too, as are a GGUF file's. Of any other model on the hub, only
/// the config is fetched.
fn port_of(driver: &Driver, target: &Path) -> Result<Port> {
    let config = Location::find(target, &*driver.progress)?.config(&*driver.progress)?;
    let is_shard =
        |entry: fs_err::DirEntry| entry.path().extension().is_some_and(|ending| ending == "safetensors");
    let has_weights = target.exists()
        && config != target
        && fs_err::read_dir(checkpoint::folder_of(target)?)?.flatten().any(is_shard);
    let port = if checkpoint::is_gguf(&config) {
        Port::of_checkpoint(&Checkpoint::open(&config)?)?
    } else if has_weights {
        Port::of_checkpoint(&Checkpoint::open(target)?)?
    } else {
        Port::of_config(&config)?
    };
    port.graphs(Shapes::GOLDEN, Precision::F32)?;
    Ok(port)
}
