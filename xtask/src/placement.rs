//! From the device flags to a target: which device, compiled how, and under which lock.

use std::collections::BTreeMap;
use std::sync::Arc;

use driver::bundle::Maker;
use driver::{Backend, Progress, Target};
use indicatif::DecimalBytes;
use plumbline::validation::{Candidate, Engine};
use plumbline::{Error, Outcome, Report, Result};
use serde::{Deserialize, Serialize};

use crate::cli::{DeviceName, LockFlags};
use crate::gpu::{Api, Card, GpuGuard, cuda, vulkan};
use crate::session::Session;

/// What modules are compiled for. A bundle stores it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    /// IREE's name for the CPU driver, `cuda`, or `vulkan:N`.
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
        let device: Option<DeviceName> = candidate.device.as_ref().map(parse).transpose()?;
        crate::engine::check_flags(candidate, device.as_ref(), is_bundled)?;
        let choice = Choice::new(candidate, device)?;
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
            is_for_host: self.target.is_host(),
            choice: serde_json::json!(self.choice),
        })
    }

    /// The GPU that it is attached to, as `--device` names it.
    pub fn gpu(&self) -> Option<String> {
        self.guard.as_ref().map(|guard| guard.card().device())
    }

    /// Adds what a report's header should say of the device, and of the lock so far.
    pub fn describe(&self, report: &mut Report) {
        report.notes.extend(self.notes.clone());
        report.lock = self.guard.as_ref().map(|guard| guard.used());
    }
}

impl Choice {
    /// What the flags ask for. Only a CUDA GPU whose target is not given is looked at.
    fn new(candidate: &Candidate, device: Option<DeviceName>) -> Result<Self> {
        let asks_for_cuda = candidate.gpu || candidate.cuda_target.is_some();
        let default =
            if asks_for_cuda { DeviceName::Gpu(Api::Cuda, 0) } else { DeviceName::Cpu("local-task".into()) };
        let compile_flags = candidate.compile_flags.clone();
        match device.unwrap_or(default) {
            DeviceName::Gpu(Api::Cuda, ordinal) => {
                let capability = match candidate.cuda_target {
                    Some(capability) => capability,
                    None => cuda::device(ordinal)?.capability,
                };
                let cuda = Some((ordinal, cuda::target_for(capability)?));
                Ok(Self { device: "cuda".into(), cuda, compile_flags })
            }
            DeviceName::Cpu(name) if asks_for_cuda => Err(Error::input(
                format!("--device {name} is the CPU, and a GPU is asked for too"),
                "drop one of the two",
            )),
            vulkan if asks_for_cuda => Err(Error::input(
                format!("--device {vulkan} is Vulkan, and --gpu and --cuda-target ask for CUDA"),
                "drop one of the two",
            )),
            other => Ok(Self { device: other.to_string(), cuda: None, compile_flags }),
        }
    }

    /// The device that it runs on unless it is told otherwise.
    fn device(&self) -> DeviceName {
        match self.cuda {
            Some((ordinal, _)) => DeviceName::Gpu(Api::Cuda, ordinal),
            None => self.device.parse().unwrap_or_else(|_| DeviceName::Cpu(self.device.clone())),
        }
    }

    /// Ready to compile for. On the CPU that is ready to run, too.
    fn idle(self) -> Placement {
        let (target, gpu) = match (self.cuda, self.device()) {
            (Some((_, capability)), _) => {
                (Target::cuda(capability), Some(format!("compiled for sm_{capability}")))
            }
            (None, DeviceName::Gpu(..)) => {
                (Target::vulkan(None), Some("compiled for any Vulkan device".into()))
            }
            (None, DeviceName::Cpu(name)) => (Target::cpu(&name), None),
            (None, DeviceName::Metal) => (Target::metal(), None),
        };
        self.placed(target, gpu)
    }

    /// `gpu` is what the report says of the GPU.
    fn placed(self, mut target: Target, gpu: Option<String>) -> Placement {
        target.flags.extend_from_slice(&self.compile_flags);
        let mut notes = BTreeMap::from_iter(gpu.map(|gpu| ("gpu".into(), gpu)));
        if !self.compile_flags.is_empty() {
            notes.insert("flags".into(), self.compile_flags.join(" "));
        }
        Placement { choice: self, target, guard: None, notes }
    }

    /// Ready to run, on its own device or on `instead`.
    pub(crate) fn attach(
        self,
        instead: Option<&DeviceName>,
        lock: &LockFlags,
        progress: &Arc<dyn Progress>,
    ) -> Result<Placement> {
        let own = self.device();
        let Found { card, target, details } = match (instead.unwrap_or(&own), &own, self.cuda) {
            (DeviceName::Cpu(name), DeviceName::Cpu(_), _) => return Ok(self.placed(Target::cpu(name), None)),
            (DeviceName::Metal, DeviceName::Metal, _) => return Ok(self.idle()),
            (DeviceName::Gpu(Api::Cuda, ordinal), _, Some((_, compiled_for))) => {
                find_cuda(*ordinal, compiled_for)?
            }
            (DeviceName::Gpu(Api::Vulkan, ordinal), DeviceName::Gpu(Api::Vulkan, _), _) => {
                find_vulkan(*ordinal)?
            }
            _ => {
                return Err(Error::input(
                    format!("the bundle was compiled for {}", self.device),
                    "make another for that --device",
                ));
            }
        };
        let mut placement = self.placed(target, Some(details));
        let guard = Arc::new(GpuGuard::new(card, lock, progress.clone())?);
        placement.target.guard = Some(guard.clone());
        placement.guard = Some(guard);
        Ok(placement)
    }
}

/// A GPU that can run the modules.
struct Found {
    card: Card,
    target: Target,
    /// What the report says of it.
    details: String,
}

fn find_cuda(ordinal: usize, compiled_for: u32) -> Result<Found> {
    let gpu = cuda::device(ordinal)?;
    let cuda::Gpu { name, uuid, capability, memory, .. } = &gpu;
    if *capability < compiled_for {
        return Err(Error::unavailable(
            format!("the modules are for sm_{compiled_for}, and {name} is only sm_{capability}"),
            format!("compile them with --cuda-target sm_{capability}"),
        ));
    }
    let memory = DecimalBytes(*memory);
    let details =
        format!("{name} (cuda:{ordinal}, {uuid}, sm_{capability}, {memory}), compiled for sm_{compiled_for}");
    Ok(Found { card: gpu.card(), target: Target::cuda(compiled_for), details })
}

/// IREE is given the UUID that names the lock, so it opens that device or none.
fn find_vulkan(ordinal: usize) -> Result<Found> {
    let gpu = vulkan::device(ordinal)?;
    gpu.check()?;
    let vulkan::Gpu { name, uuid, memory, .. } = &gpu;
    let details =
        format!("{name} (vulkan:{ordinal}, {uuid}, {}), {}", DecimalBytes(*memory), gpu.describe_driver());
    Ok(Found { card: gpu.card(), target: Target::vulkan(Some(uuid)), details })
}
