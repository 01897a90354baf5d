//! The engine that runs Plumbline's jobs on IREE: `plumbline-runner JOB_DIR OUT_DIR`.
//!
//! It names no family. A job's program says what each module takes and returns.

mod activity;
mod iree;
mod model;
mod prefixes;
mod resident;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use protocol::{Engine, FullJob, PROGRESS, Recording, Sequence};

use crate::iree::Device;
use crate::model::Model;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [job, out] = arguments.as_slice() else {
        eprintln!("usage: plumbline-runner JOB_DIR OUT_DIR");
        return ExitCode::from(2);
    };
    match run(job, out) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            if let Some(fault) = iree::cuda::fault() {
                eprintln!("the CUDA driver reports {fault}");
            }
            iree::abandon()
        }
    }
}

fn run(folder: &Path, out: &Path) -> Result<()> {
    let FullJob { job, reuse_prefixes, .. } = FullJob::read(folder)?;
    activity::watch();
    activity::begin("opening the device".into());
    let device =
        Device::open(&job.device).with_context(|| format!("cannot open the device `{}`", job.device))?;
    let model = Model::load(&device, &job, folder, out)?;

    let engine = Engine {
        name: "iree".into(),
        device: job.device.clone(),
        precision: job.precision.clone(),
        versions: [("iree-runtime".into(), iree_runtime_sys::IREE_VERSION.into())].into(),
        ..Engine::default()
    };
    let mut recording = Recording::new(&job, engine);
    let total = job.all_requests().count();
    let mut finished = |mut sequence: Sequence| {
        sequence.spill(out)?;
        recording.sequences.push(sequence);
        println!("{PROGRESS}{}/{total}", recording.sequences.len());
        Ok(())
    };

    let mut prefixes = reuse_prefixes.then(|| model.prefixes());
    for request in &job.requests {
        let sequence = model.run_alone(request, prefixes.as_mut());
        finished(sequence.with_context(|| format!("request `{}`", request.id))?)?;
    }
    if let Some(stream) = &job.stream {
        recording.schedule =
            scheduler::serve(&mut model.batch()?, stream, finished).context("the batched stream")?;
    }
    activity::begin("writing the recording and closing the device".into());
    Ok(recording.write(out)?)
}
