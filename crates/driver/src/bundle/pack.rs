//! Making a bundle. It appears whole or not at all.

use std::path::{Path, PathBuf};
use std::process::Command;

use checkpoint::Checkpoint;
use flate2::Compression;
use flate2::write::GzEncoder;
use plumbline::report::CheckpointInfo;
use plumbline::{Error, Report, Result};

use super::filling::Filling;
use super::{CACHE, CHECKPOINT, Host, MANIFEST, Manifest, Order, PROGRAM, RUNNER, VERSION, hash};
use crate::folders::side_files;
use crate::{Backend, Cache, Driver, capacity};

/// What only the program that makes a bundle knows.
pub struct Maker {
    /// Its release and commit.
    pub version: String,
    /// The executable that unpacks and starts it.
    pub launcher: PathBuf,
    /// The kind of device that the modules are for.
    pub backend: Backend,
    /// That device, in whatever form it needs to find it again.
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

    /// Refuses to replace an earlier bundle that holds the only copy of the checkpoint in `folder`.
    pub fn check_keeps(&self, folder: &Path) -> Result<()> {
        if self.weights_by_path
            && self.destination.canonicalize().is_ok_and(|replaced| folder.starts_with(replaced))
        {
            let message = format!(
                "{} is inside {}, which the new bundle would replace",
                folder.display(),
                self.destination.display()
            );
            return Err(Error::input(message, "give --bundle another folder, or drop --weights-by-path"));
        }
        Ok(())
    }

    /// Where a file of the bundle is to be written.
    pub fn path(&self, name: &str) -> PathBuf {
        self.filling.path().join(name)
    }

    /// Adds the programs, the compiled `modules`, the checkpoint, and what `report` holds so far.
    pub fn finish(
        self,
        driver: &Driver,
        maker: Maker,
        order: Order,
        modules: &[PathBuf],
        report: &mut Report,
    ) -> Result<()> {
        let (tools, backend, folder) = (&driver.tools, maker.backend, self.filling.path());
        let runner = tools.runner(backend)?;
        let _step = driver.progress.start("packing the bundle");
        fs_err::copy(runner, folder.join(RUNNER))?;
        fs_err::copy(maker.launcher, folder.join(PROGRAM))?;
        compress_program(&folder.join(PROGRAM).with_extension("gz"))?;
        Cache::export(modules, &folder.join(CACHE))?;

        let mut checkpoint =
            report.checkpoint.clone().expect("a run has its checkpoint before it is bundled");
        let mut files = files_under(folder)?;
        if !self.weights_by_path {
            let source = Checkpoint::open(&checkpoint.path)?;
            files.extend(copy_checkpoint(&source, folder)?);
            let path = if source.is_folder() { CHECKPOINT.into() } else { inside(source.path()) };
            checkpoint = CheckpointInfo { path, ..checkpoint };
        }
        let manifest = Manifest {
            version: VERSION,
            made_by: maker.version,
            host: Host::this(backend == Backend::Cpu),
            machine: Cache::machine().to_owned(),
            compiler_version: tools.compiler(backend)?.version,
            choice: maker.choice,
            checkpoint,
            order,
            gates: report.gates.clone(),
            required: report.required.clone(),
            notes: report.notes.clone(),
            hints: report.hints.clone(),
            files: files
                .into_iter()
                .map(|file| Ok((file.clone(), hash(&folder.join(file))?)))
                .collect::<Result<_>>()?,
        };
        fs_err::write(
            folder.join(MANIFEST),
            serde_json::to_vec_pretty(&manifest).map_err(std::io::Error::other)?,
        )?;
        self.filling.publish(&self.destination)?;
        report.bundle = Some(self.destination);
        Ok(())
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
    let (program, scratch) = (std::env::current_exe()?, tempfile::tempdir()?);
    let stripped = scratch.path().join(PROGRAM);
    let is_stripped = Command::new("strip")
        .arg("-o")
        .arg(&stripped)
        .arg(&program)
        .output()
        .is_ok_and(|output| output.status.success());
    let mut encoder = GzEncoder::new(fs_err::File::create(target)?, Compression::default());
    std::io::copy(&mut fs_err::File::open(if is_stripped { stripped } else { program })?, &mut encoder)?;
    Ok(encoder.finish().map(drop)?)
}

/// Copies the files that a run reads. Returns those that the checkpoint's own hash does not cover.
fn copy_checkpoint(checkpoint: &Checkpoint, bundle: &Path) -> Result<Vec<PathBuf>> {
    let others = side_files(checkpoint);
    let files: Vec<&Path> = checkpoint.files().chain(others.iter().map(PathBuf::as_path)).collect();
    let remedy = "give --bundle a folder on a larger disk, or add --weights-by-path";
    capacity::check_disk("the bundle's weights", capacity::size_of_files(&files), bundle, remedy)?;
    fs_err::create_dir(bundle.join(CHECKPOINT))?;
    for file in files {
        fs_err::copy(file, bundle.join(inside(file)))?;
    }
    Ok(others.iter().map(|file| inside(file)).collect())
}

/// Where a checkpoint's file is in a bundle.
fn inside(file: &Path) -> PathBuf {
    Path::new(CHECKPOINT).join(file.file_name().unwrap_or_default())
}
