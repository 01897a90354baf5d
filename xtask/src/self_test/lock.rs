//! The trial of the lock: a run that comes while it is held must be kept off the GPU.

use std::process::Command;

use driver::variable;
use plumbline::report::{Control, Gate, GateName, Status};
use plumbline::{Error, ErrorKind, Outcome, Report, Result};

use crate::cli::RunBundle;
use crate::gpu::lock::TICKETS;
use crate::placement::Placement;
use crate::session::own_program;

pub const NAME: &str = "lock";
/// What the holder prints once it has the lock.
const HOLDING: &str = "holding";

/// Has `gpu-lock run` hold the lock, and start a second run that will not wait for it. On a GPU, that run is
/// of the bundle's `trial`.
pub fn run(placement: &Placement, trial: Option<&str>, arguments: &RunBundle) -> Result<Outcome> {
    let (program, scratch) = (own_program()?, tempfile::tempdir()?);
    let mut holder = Command::new(&program);
    holder.args([
        "gpu-lock",
        "run",
        &format!("--tag={}", arguments.lock.tag),
        &format!("--wait={}", arguments.lock.wait),
    ]);
    let mut second = Command::new(&program);
    match placement.gpu().zip(trial) {
        Some((device, trial)) => {
            holder.arg(format!("--device={device}"));
            second.arg("run").arg(std::path::absolute(&arguments.bundle)?);
            second.args([format!("--only={trial}"), format!("--device={device}"), "--wait=0".into()]);
        }
        // The CPU has no lock, and a test of it should not keep others from a GPU.
        None => {
            holder.env("PLUMBLINE_LOCK_DIR", scratch.path());
            second.args(["gpu-lock", "run", "--tag=second", "--wait=0", "--", "/bin/sh", "-c", ":"]);
        }
    }
    // Without the holder's ticket, the second run is a stranger to it.
    holder.args(["--", "/bin/sh", "-c", &format!("echo {HOLDING}; unset {TICKETS}; exec \"$@\""), "sh"]);
    holder.arg(second.get_program()).args(second.get_args());
    let output = holder.env_remove("PLUMBLINE_LOCK_CMD").output()?;

    let said = String::from_utf8_lossy(&output.stderr);
    let why = said.lines().find_map(|line| line.strip_prefix("error: ")).unwrap_or(said.trim());
    let is_refused = output.status.code() == Some(ErrorKind::Busy.exit_status().into());
    let printed = String::from_utf8_lossy(&output.stdout);
    // A run that has had the GPU prints its report, whatever became of its engine.
    let went_ahead = output.status.success() || printed.contains("verdict: ");
    match printed.starts_with(HOLDING) {
        true if is_refused || went_ahead => Ok(outcome(is_refused)),
        false if is_refused => Err(Error::busy(why, "try again later, or raise --wait")),
        _ => Err(Error::unavailable(
            format!("the lock could not be tried ({}): {why}", output.status),
            "run `gpu-lock status`",
        )),
    }
}

fn outcome(is_refused: bool) -> Outcome {
    let (status, summary) = if is_refused {
        (Status::Pass, "a second run was refused while the lock was held")
    } else {
        (
            Status::Fail,
            "a second run went ahead while the lock was held: its folder's file system may have no locks",
        )
    };
    let mut report = Report::default();
    let (summary, details) = (summary.into(), Vec::new());
    report.gates.push(Gate { name: GateName::Controls, status, comparisons: 1, summary, details });
    report.controls.push(Control {
        name: "a second run that does not wait".into(),
        caught: is_refused,
        caught_by: Vec::from_iter(is_refused.then(|| "the lock".into())),
        ..Control::default()
    });
    if variable("PLUMBLINE_LOCK_CMD").is_some() {
        report.not_exercised.push("PLUMBLINE_LOCK_CMD, since only Plumbline's own lock is tried".into());
    }
    report.into()
}
