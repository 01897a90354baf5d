//! A bundle's `plumbline`. It unpacks `plumbline.gz` from beside itself and becomes that program, which
//! is three times as large as all the rest of a small bundle.

use std::fs::{File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let error = launch().unwrap_or_else(|error| error);
    eprintln!("error: cannot start the bundle's plumbline.gz: {error}");
    eprintln!(" next: copy the bundle again, or set TMPDIR to a folder that programs may be run from");
    ExitCode::from(3)
}

/// Returns only if the program could not be started.
fn launch() -> io::Result<io::Error> {
    let launcher = std::env::current_exe()?;
    let mut unpacked = tempfile::Builder::new()
        .prefix("plumbline-")
        .permissions(Permissions::from_mode(0o700))
        .tempfile()?;
    io::copy(&mut flate2::read::GzDecoder::new(File::open(launcher.with_extension("gz"))?), &mut unpacked)?;
    // A file that is open for writing cannot be run.
    let unpacked = unpacked.into_temp_path();
    let opened = File::open(&unpacked)?;
    let program = if cfg!(target_os = "linux") {
        // Run through its descriptor, it can be removed first, and so is never left behind.
        unpacked.close()?;
        format!("/proc/self/fd/{}", opened.as_raw_fd()).into()
    } else {
        unpacked.keep()?
    };
    Ok(Command::new(program).arg0(launcher).args(std::env::args_os().skip(1)).exec())
}
