//! From the device flags to a target: which device, compiled how, and under which lock.

use std::collections::BTreeMap;
use std::sync::Arc;

use driver::bundle::Maker;
use driver::{Backend, Progress, Target};
use indicatif::DecimalBytes;
use plumbline::validation::{Candidate, Engine};
use plumbline::{Error, Outcome, Report, Result};
use serde::{Deserialize, Serialize};

use crate::cli::{Device, LockFlags};
use crate::gpu::{GpuGuard, cuda};
use crate::session::Session;

/// What modules are compiled for. A bundle stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    /// IREE's name for the CPU driver, or `cuda`.
    device: String,
    /// For CUDA: the GPU's number, and the compute capability that is compiled for.
    cuda: Option<(usize, u32)>,
    compile_flags: Vec<String>,
}

/// A choice, made ready for use.
pub struct Placement {
    choice: Choice,
    pub target: Target,
    guard: Option<Arc<GpuGuard>>,
    notes: BTreeMap<String, String>,
}

impl Placement {
    /// Does `work` where `candidate` says, and then says in the report where that was.
    pub fn around(
        session: &Session,
        candidate: &Candidate,
        is_bundled: bool,
        outcome: &mut Outcome,
        work: impl FnOnce(&Self, &mut Outcome) -> Result<()>,
    ) -> Result<()> {
        let mut placement = Self::new(candidate, is_bundled, &session.progress)?;
        if candidate.engine == Engine::Iree && placement.target.backend == Backend::Cuda {
            let tried = session
                .toolbox
                .cuda_places()?
                .iter()
                .filter(|place| place.home.is_some())
                .map(ToString::to_string);
            let tried = tried.reduce(|all, place| format!("{all}; {place}"));
            placement.notes.extend(tried.map(|tried| ("compiler".into(), tried)));
        }
        if candidate.engine == Engine::Iree {
            session.driver.limit_compiles(std::time::Duration::from_secs(candidate.time_limit));
        }
        let ended = work(&placement, outcome);
        placement.describe(outcome.report_mut());
        ended
    }

    /// A GPU that is asked for must be there, unless the run is only being bundled. Nothing is installed.
    fn new(candidate: &Candidate, is_bundled: bool, progress: &Arc<dyn Progress>) -> Result<Self> {
        let parse = |name: &String| {
            name.parse().map_err(|why| Error::input(format!("there is no device {name:?}"), why))
        };
        let device: Option<Device> = candidate.device.as_ref().map(parse).transpose()?;
        crate::engine::check_flags(candidate, device.as_ref(), is_bundled)?;
        let compile_flags = candidate.compile_flags.clone();
        let ordinal = match (&device, candidate.gpu || candidate.cuda_target.is_some()) {
            (Some(Device::Cpu(name)), true) => {
                return Err(Error::input(
                    format!("--device {name} is the CPU, and a GPU is asked for too"),
                    "drop one of the two",
                ));
            }
            (Some(Device::Cpu(name)), false) => {
                return Ok(Choice { device: name.clone(), cuda: None, compile_flags }.idle());
            }
            (None, false) => {
                return Ok(Choice { device: "local-task".into(), cuda: None, compile_flags }.idle());
            }
            (Some(Device::Cuda(ordinal)), _) => *ordinal,
            (None, true) => 0,
        };
        let capability =
            candidate.cuda_target.map_or_else(|| cuda::device(ordinal).map(|gpu| gpu.capability), Ok)?;
        let choice = Choice {
            device: "cuda".into(),
            cuda: Some((ordinal, cuda::target_for(capability)?)),
            compile_flags,
        };
        let lock =
            LockFlags { tag: candidate.tag.clone(), wait: candidate.wait, time_limit: candidate.time_limit };
        if is_bundled { Ok(choice.idle()) } else { choice.attach(None, &lock, progress) }
    }

    /// What a bundle that is to run here must know of this program.
    pub fn maker(&self, session: &Session) -> Result<Maker> {
        let backend = self.target.backend;
        Ok(Maker {
            version: session.resources.version(),
            launcher: session.toolbox.launcher(backend)?,
            backend,
            choice: serde_json::json!(self.choice),
        })
    }

    /// The GPU, as `--device` names it.
    pub fn gpu(&self) -> Option<Device> {
        self.choice.cuda.map(|(ordinal, _)| Device::Cuda(ordinal))
    }

    /// Adds what a report's header should say of the device, and of the lock so far.
    pub fn describe(&self, report: &mut Report) {
        report.notes.extend(self.notes.clone());
        report.lock = self.guard.as_ref().map(|guard| guard.used());
    }
}

impl Choice {
    /// Ready to compile for. On the CPU that is ready to run, too.
    fn idle(self) -> Placement {
        let mut target =
            self.cuda.map_or_else(|| Target::cpu(&self.device), |(_, capability)| Target::cuda(capability));
        target.flags.extend_from_slice(&self.compile_flags);
        let flags = (!self.compile_flags.is_empty()).then(|| ("flags".into(), self.compile_flags.join(" ")));
        let gpu = self.cuda.map(|(_, capability)| ("gpu".into(), format!("compiled for sm_{capability}")));
        Placement { choice: self, target, guard: None, notes: flags.into_iter().chain(gpu).collect() }
    }

    /// Ready to run, on its own device or on `instead`.
    pub fn attach(
        mut self,
        instead: Option<&Device>,
        lock: &LockFlags,
        progress: &Arc<dyn Progress>,
    ) -> Result<Placement> {
        match (instead, &mut self.cuda) {
            (None, _) => {}
            (Some(Device::Cpu(name)), None) => self.device = name.clone(),
            (Some(Device::Cuda(other)), Some((ordinal, _))) => *ordinal = *other,
            _ => {
                return Err(Error::input(
                    format!("the bundle was compiled for {}", self.device),
                    "make another for that --device",
                ));
            }
        }
        let Some((ordinal, compiled_for)) = self.cuda else { return Ok(self.idle()) };
        let gpu = cuda::device(ordinal)?;
        let cuda::Gpu { name, uuid, capability, memory, .. } = &gpu;
        if *capability < compiled_for {
            let message =
                format!("the modules are for sm_{compiled_for}, and {name} is only sm_{capability}");
            return Err(Error::unavailable(
                message,
                format!("compile them with --cuda-target sm_{capability}"),
            ));
        }
        let mut placement = self.idle();
        let described = format!(
            "{name} (cuda:{ordinal}, {uuid}, sm_{capability}, {}), compiled for sm_{compiled_for}",
            DecimalBytes(*memory)
        );
        placement.notes.insert("gpu".into(), described);
        let guard = Arc::new(GpuGuard::new(gpu, lock, progress.clone())?);
        placement.target.guard = Some(guard.clone());
        placement.guard = Some(guard);
        Ok(placement)
    }
}
