//! Starts each child that uses the GPU under the lock: ours, or the team's own `PLUMBLINE_LOCK_CMD`.
//!
//! Either way the child is started through `plumbline on-gpu`, the first of our code to run once the
//! lock is held, which checks the free memory and enforces the time limit.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use driver::{Guard, Progress, variable};
use indicatif::DecimalBytes;
use plumbline::report::LockUse;
use plumbline::{Error, Result};

use super::lock::{Lock, TICKETS};
use super::{Card, cuda};
use crate::cli::LockFlags;
use crate::session::own_program;

/// One GPU, and the way to get it.
pub struct GpuGuard {
    gpu: Card,
    flags: LockFlags,
    /// The words of `PLUMBLINE_LOCK_CMD`.
    wrapper: Option<Vec<String>>,
    progress: Arc<dyn Progress>,
    used: Mutex<LockUse>,
}

impl GpuGuard {
    pub fn new(gpu: Card, flags: &LockFlags, progress: Arc<dyn Progress>) -> Result<Self> {
        crate::mlxcel::lock::warn(&*progress);
        let wrapper = variable("PLUMBLINE_LOCK_CMD").map(|line| {
            let words = line.to_str().and_then(shlex::split).filter(|words| !words.is_empty());
            let words = words.ok_or_else(|| {
                Error::input(
                    format!("PLUMBLINE_LOCK_CMD is {line:?}, which is not a command"),
                    "check its quotes",
                )
            })?;
            let fill =
                |word: String| word.replace("{tag}", &flags.tag).replace("{wait}", &flags.wait.to_string());
            Ok::<Vec<_>, Error>(words.into_iter().map(fill).collect())
        });
        let wrapper = wrapper.transpose()?;
        let lock = wrapper
            .as_ref()
            .map_or_else(|| Lock::named(&gpu.uuid).path.display().to_string(), |words| words.join(" "));
        Ok(Self {
            gpu,
            flags: flags.clone(),
            wrapper,
            progress,
            used: Mutex::new(LockUse { lock, ..LockUse::default() }),
        })
    }

    pub fn card(&self) -> &Card {
        &self.gpu
    }

    /// Which lock it is, and how long it has been awaited and held so far.
    pub fn used(&self) -> LockUse {
        self.used.lock().expect("no holder panicked").clone()
    }

    /// `inner`, started through `on-gpu`, which makes the file `started`.
    fn wrap(&self, inner: &Command, bytes: u64, started: &Path, libraries: &Path) -> Result<Command> {
        let mut words: Vec<OsString> = self.wrapper.iter().flatten().map(Into::into).collect();
        words.extend([own_program()?.into(), "on-gpu".into(), "--started".into(), started.into()]);
        let (uuid, limit) = (&self.gpu.uuid, self.flags.time_limit);
        words.extend(
            [
                format!("--api={}", self.gpu.api.name()),
                format!("--uuid={uuid}"),
                format!("--needs={bytes}"),
                format!("--time-limit={limit}"),
                "--".into(),
            ]
            .map(Into::into),
        );
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(inner.get_current_dir().unwrap_or(Path::new(".")));

        // IREE opens `libcuda.so` only, and a host without the toolkit has only `libcuda.so.1`.
        if let Some(library) = cuda::library() {
            fs_err::os::unix::fs::symlink(library, libraries.join("libcuda.so"))?;
            let others = variable("LD_LIBRARY_PATH")
                .into_iter()
                .flat_map(|list| std::env::split_paths(&list).collect::<Vec<_>>());
            let path = std::env::join_paths([libraries.to_owned()].into_iter().chain(others));
            command.env("LD_LIBRARY_PATH", path.map_err(std::io::Error::other)?);
        }
        Ok(command)
    }
}

impl Guard for GpuGuard {
    fn admit(&self, bytes: u64) -> Result<()> {
        let Card { name, memory, .. } = &self.gpu;
        if bytes <= *memory {
            return Ok(());
        }
        let message = format!(
            "the model needs {} on the GPU, and {name} has {} in all",
            DecimalBytes(bytes),
            DecimalBytes(*memory)
        );
        Err(Error::unavailable(
            message,
            "use a quantized or smaller model, a lower --batch or --max-context, or the CPU",
        ))
    }

    /// IREE does not check this, and what a kernel reads past the limit is undefined.
    fn admit_buffer(&self, what: &str, bytes: u64) -> Result<()> {
        let Card { name, largest_buffer, .. } = &self.gpu;
        if bytes <= *largest_buffer {
            return Ok(());
        }
        let (bytes, limit) = (DecimalBytes(bytes), DecimalBytes(*largest_buffer));
        Err(Error::unavailable(
            format!("{what} would take {bytes} in one buffer, and {name} allows {limit}"),
            "use a smaller model, a lower --batch or --max-context, or another device",
        ))
    }

    fn hold(
        &self,
        child: &Command,
        bytes: u64,
        run: &mut dyn FnMut(&mut Command) -> Result<()>,
    ) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        let started = scratch.path().join("started");
        let (mut command, asked) = (self.wrap(child, bytes, &started, scratch.path())?, SystemTime::now());
        let outcome = match self.wrapper {
            Some(_) => run(&mut command),
            None => Lock::named(&self.gpu.uuid)
                .acquire(&self.flags.tag, Some(Duration::from_secs(self.flags.wait)), &*self.progress)
                .and_then(|held| run(command.env(TICKETS, &held.tickets))),
        };

        let (began, ended) = (started.metadata().and_then(|file| file.modified()).ok(), SystemTime::now());
        let seconds =
            |from: SystemTime, to: SystemTime| to.duration_since(from).unwrap_or_default().as_secs_f64();
        let mut used = self.used.lock().expect("no holder panicked");
        used.waited_seconds += seconds(asked, began.unwrap_or(ended));
        used.held_seconds += seconds(began.unwrap_or(ended), ended);
        used.times += usize::from(began.is_some());
        match outcome {
            Ok(()) if began.is_none() => Err(Error::unavailable(
                "PLUMBLINE_LOCK_CMD ended without running its command",
                "it must run the words that follow its own",
            )),
            outcome => outcome,
        }
    }
}
