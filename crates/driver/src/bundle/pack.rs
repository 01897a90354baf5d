//! Making a bundle. It appears whole or not at all.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use plumbline::{Error, Result};

use super::filling::Filling;
use super::{
    CACHE, Contents, Host, MANIFEST, Manifest, PROGRAM, Packed, RUNNER, Slot, VERSION, folder_of, hash,
};
use crate::{Backend, Cache, Driver};

/// What only the program that makes a bundle knows.
pub struct Maker {
    /// Its release and commit.
    pub version: String,
    /// The executable that unpacks and starts it.
    pub launcher: PathBuf,
    /// Whose runner and compiler it takes.
    pub backend: Backend,
    /// Whether the modules are for this machine's CPU.
    pub is_for_host: bool,
    /// Their device, in whatever form it needs to find it again.
    pub choice: serde_json::Value,
}

/// A bundle that is being filled.
pub struct Packer {
    filling: Filling,
    destination: PathBuf,
    weights_by_path: bool,
}

impl Packer {
    /// Begins a bundle. Its folder must be new, empty, or an earlier bundle.
    pub fn new(destination: &Path, weights_by_path: bool) -> Result<Self> {
        let destination = std::path::absolute(destination)?;
        let is_empty = std::fs::read_dir(&destination).is_ok_and(|mut entries| entries.next().is_none());
        if destination.exists()
            && !is_empty
            && ![MANIFEST, RUNNER].iter().all(|file| destination.join(file).exists())
        {
            return Err(Error::input(
                format!("{} exists, and is not a bundle", destination.display()),
                "give --bundle a new folder, and write any report outside it",
            ));
        }
        let filling = Filling::beside(&destination)?;
        Ok(Self { filling, destination, weights_by_path })
    }

    /// The place of the bundle's only work, or of the trial with this name.
    pub fn slot(&self, name: Option<&str>) -> Result<Slot> {
        let folder = folder_of(self.filling.path(), name);
        fs_err::create_dir_all(&folder)?;
        Ok(Slot {
            name: name.map(String::from),
            folder,
            destination: self.destination.clone(),
            weights_by_path: self.weights_by_path,
        })
    }

    /// Completes a bundle of one work. Returns its folder.
    pub fn finish(self, driver: &Driver, maker: Maker, packed: Packed) -> Result<PathBuf> {
        self.publish(driver, maker, Contents::One(Box::new(packed.work)), &packed.modules, &packed.shards)
    }

    /// Completes a self-test. `left_out` says which trials are not in it.
    pub(super) fn finish_self_test(
        self,
        driver: &Driver,
        maker: Maker,
        packed: Vec<Packed>,
        left_out: Vec<String>,
    ) -> Result<PathBuf> {
        let (mut trials, mut modules, mut shards) = (Vec::new(), Vec::new(), Vec::new());
        for trial in packed {
            trials.push(trial.work);
            modules.extend(trial.modules);
            shards.extend(trial.shards);
        }
        self.publish(driver, maker, Contents::SelfTest { trials, left_out }, &modules, &shards)
    }

    /// Adds the programs, the compiled `modules` and the manifest. `shards` have their checkpoints' hashes.
    fn publish(
        self,
        driver: &Driver,
        maker: Maker,
        contents: Contents,
        modules: &[PathBuf],
        shards: &[PathBuf],
    ) -> Result<PathBuf> {
        let (tools, backend, folder) = (&driver.tools, maker.backend, self.filling.path());
        let runner = tools.runner(backend)?;
        let _step = driver.progress.start("packing the bundle");
        copy_stripped(&runner, &folder.join(RUNNER))?;
        copy_stripped(&maker.launcher, &folder.join(PROGRAM))?;
        compress_program(&folder.join(PROGRAM).with_extension("gz"))?;
        Cache::export(modules, &folder.join(CACHE))?;

        let mut files = BTreeMap::new();
        for file in files_under(folder)?.into_iter().filter(|file| !shards.contains(&folder.join(file))) {
            let hash = hash(&folder.join(&file))?;
            files.insert(file, hash);
        }
        let manifest = Manifest {
            version: VERSION,
            made_by: maker.version,
            host: Host::this(maker.is_for_host),
            machine: Cache::machine().to_owned(),
            compiler_version: tools.compiler(backend)?.version,
            choice: maker.choice,
            contents,
            files,
        };
        fs_err::write(
            folder.join(MANIFEST),
            serde_json::to_vec_pretty(&manifest).map_err(std::io::Error::other)?,
        )?;
        self.filling.publish(&self.destination)?;
        Ok(self.destination)
    }
}

/// The path of every file under `folder`, relative to it.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry.map_err(std::io::Error::from)?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder).expect("the walk began there").to_owned());
        }
    }
    Ok(files)
}

/// This very program, so that the bundle emits the graphs that its modules were compiled from.
fn compress_program(target: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let stripped = scratch.path().join(PROGRAM);
    copy_stripped(&std::env::current_exe()?, &stripped)?;
    let mut encoder = GzEncoder::new(fs_err::File::create(target)?, Compression::default());
    std::io::copy(&mut fs_err::File::open(stripped)?, &mut encoder)?;
    Ok(encoder.finish().map(drop)?)
}

/// Copies a program, without its symbols if this machine has `strip`.
fn copy_stripped(program: &Path, copy: &Path) -> Result<()> {
    let stripping = Command::new("strip").arg("-o").arg(copy).arg(program).output();
    if !stripping.is_ok_and(|output| output.status.success()) {
        fs_err::copy(program, copy)?;
    }
    Ok(())
}
