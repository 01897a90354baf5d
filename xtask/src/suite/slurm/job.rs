//! Slurm's commands. The arrays of one run share a name, so a later process can find them without their ids.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use plumbline::{Error, Result};

/// The array jobs of one run of a suite.
pub struct Job {
    name: String,
}

/// One array to submit.
pub struct Array<'a> {
    pub tasks: usize,
    pub gpus: usize,
    /// The user's options for `sbatch`.
    pub options: Vec<&'a str>,
    /// The folder for the logs.
    pub logs: &'a Path,
    /// The script, and its arguments.
    pub command: [&'a Path; 3],
}

/// Fails unless Slurm's commands are on the path.
pub fn check_commands() -> Result<()> {
    match ["sbatch", "squeue", "scancel"].into_iter().find(|name| which::which(name).is_err()) {
        Some(name) => Err(Error::unavailable(
            format!("--slurm needs {name}, which is not on the path"),
            "run it on a cluster's login node, or drop --slurm to run the suite here",
        )),
        None => Ok(()),
    }
}

impl Job {
    pub fn of_run(id: &str) -> Self {
        Self { name: format!("plumbline-{id}") }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the array's id. Of an option that is given twice the last counts, so the user's can replace only
    /// the first few here.
    pub fn submit(&self, array: &Array) -> Result<String> {
        let mut sbatch = Command::new("sbatch");
        sbatch.args(["--requeue", "--export=ALL", "--open-mode=append"]).arg(log_option(array.logs));
        sbatch.args((array.gpus > 0).then(|| format!("--gres=gpu:{}", array.gpus)));
        sbatch.args(&array.options);
        sbatch.arg("--parsable").arg(format!("--array=1-{}", array.tasks));
        sbatch.arg(format!("--job-name={}", self.name)).arg("--chdir").arg(array.logs).args(array.command);
        let hint =
            "give what your site asks for with --sbatch or --sbatch-gpu, such as --sbatch=--partition=short";
        Ok(answer(&mut sbatch, hint)?.trim().to_owned())
    }

    /// Whether a task is waiting, running or being requeued.
    pub fn is_queued(&self) -> Result<bool> {
        let mut squeue = unfiltered("squeue", "SQUEUE_");
        squeue.args(["--all", "--noheader", "--format=%i"]).arg(format!("--name={}", self.name));
        let hint = "once Slurm answers, run the same command again, which goes on waiting for the job";
        Ok(!answer(&mut squeue, hint)?.trim().is_empty())
    }

    pub fn cancel(&self) -> Result<()> {
        let option = format!("--name={}", self.name);
        answer(unfiltered("scancel", "SCANCEL_").arg(&option), &format!("run `scancel {option}`")).map(drop)
    }
}

/// Slurm reads the whole path as a pattern, in which a backslash turns off all that `%` does.
fn log_option(folder: &Path) -> String {
    let folder = folder.display().to_string();
    if folder.contains('\\') {
        return format!("--output={}/tasks.log", folder.replace('\\', "\\\\"));
    }
    format!("--output={}/%A_%a.log", folder.replace('%', "%%"))
}

/// A command without the user's variables for it, which could hide tasks from it.
fn unfiltered(program: &str, prefix: &str) -> Command {
    let mut command = Command::new(program);
    let is_for_it = |name: &OsStr| name.as_encoded_bytes().starts_with(prefix.as_bytes());
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_for_it(name)) {
        command.env_remove(name);
    }
    command
}

fn answer(command: &mut Command, hint: &str) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|error| Error::unavailable(format!("cannot start {name}: {error}"), hint))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Error::unavailable(
            format!("{name} failed ({}): {:.1000}", output.status, said.trim()),
            hint,
        ));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
