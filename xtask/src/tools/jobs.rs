//! Installs and builds that run side by side, each on a thread of its own.
//!
//! All who need a tool share its job. When the last of them lets go of a job that has not finished, it is
//! stopped and waited for. So an error in one job, or in the run itself, leaves no child behind.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread::JoinHandle;

use driver::Backend;
use plumbline::{Error, Result};

use super::work::{POLL, Stop};
use super::{Part, Toolbox, runner};

/// Something that can be installed or built.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Part(Part),
    /// The oracle, from whichever source works.
    Oracle,
    Runner(Backend),
}

/// The work towards one goal.
pub(super) struct Job {
    goal: Goal,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

/// What a job and its thread tell each other.
#[derive(Default)]
struct Shared {
    stop: Stop,
    outcome: OnceLock<Result<()>>,
}

impl Toolbox {
    /// Reaches every goal, or returns as soon as any install has failed.
    pub(super) fn reach(&self, goals: &[Goal]) -> Result<()> {
        self.wait_for(&self.begin(goals)?)
    }

    /// The jobs for the goals that have not been reached. Before it starts any, it refuses what this
    /// machine cannot have, and says what the rest takes.
    pub(super) fn begin(&self, goals: &[Goal]) -> Result<Vec<Arc<Job>>> {
        let mut registry = self.registry();
        let mut jobs = Vec::new();
        let mut new_goals = Vec::new();
        for &goal in goals {
            if self.is_reached(goal)? || new_goals.contains(&goal) {
                continue;
            }
            match registry.iter().filter_map(Weak::upgrade).find(|job| job.goal == goal) {
                Some(job) => jobs.push(job),
                None => new_goals.push(goal),
            }
        }

        let parts = self.missing_for(&new_goals)?;
        if !parts.is_empty() {
            self.announce(&parts)?;
            self.check_disk(&parts)?;
        }
        registry.retain(|job| job.strong_count() > 0);
        for goal in new_goals {
            let job = Arc::new(self.spawn(goal)?);
            registry.push(Arc::downgrade(&job));
            jobs.push(job);
        }
        Ok(jobs)
    }

    /// Waits for the job towards this goal, if one is under way. It begins none.
    pub(super) fn wait_if_begun(&self, goal: Goal) -> Result<()> {
        let mut jobs = self.live_jobs();
        jobs.retain(|job| job.goal == goal);
        self.wait_for(&jobs)
    }

    /// The parts that these goals lack. It is an error if this machine cannot reach one of them.
    pub(super) fn missing_for(&self, goals: &[Goal]) -> Result<Vec<Part>> {
        let mut missing = Vec::new();
        for &goal in goals {
            if self.is_reached(goal)? {
                continue;
            }
            for part in self.parts_of(goal)? {
                for needed in self.missing_for_part(part)? {
                    if !missing.contains(&needed) {
                        missing.push(needed);
                    }
                }
            }
        }
        Ok(missing)
    }

    fn parts_of(&self, goal: Goal) -> Result<Vec<Part>> {
        Ok(match goal {
            Goal::Part(part) => vec![part],
            Goal::Oracle => vec![self.installable_oracles()?[0]],
            Goal::Runner(backend) => {
                runner::check_toolchain()?;
                match backend {
                    Backend::Cpu => vec![Part::BUILD],
                    Backend::Cuda => vec![Part::BUILD, Part::CUDA],
                }
            }
        })
    }

    fn is_reached(&self, goal: Goal) -> Result<bool> {
        match goal {
            Goal::Part(part) => self.has(part),
            Goal::Oracle => self.has(self.oracle_part()?),
            Goal::Runner(backend) => Ok(self.runner_path(backend)?.exists()),
        }
    }

    fn spawn(&self, goal: Goal) -> Result<Job> {
        let toolbox = self.itself.upgrade().expect("a toolbox in use is alive");
        let shared = Arc::new(Shared::default());
        let told = shared.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            let work = AssertUnwindSafe(|| toolbox.work_towards(goal, &told.stop));
            let outcome = catch_unwind(work).unwrap_or_else(|_| {
                let hint = "this is a bug in Plumbline; report it with what PLUMBLINE_BACKTRACE=1 prints";
                Err(Error::unavailable("internal error while installing the tools", hint))
            });
            told.outcome.get_or_init(|| outcome);
        })?;
        Ok(Job { goal, shared, thread: Some(thread) })
    }

    fn work_towards(&self, goal: Goal, stop: &Stop) -> Result<()> {
        match goal {
            Goal::Part(part) => self.install(part, stop).map(drop),
            Goal::Oracle => self.install_oracle(stop),
            Goal::Runner(backend) => self.build_runner(backend, stop),
        }
    }

    /// The failure of any other job ends the wait too, since the run cannot go on without that one.
    fn wait_for(&self, jobs: &[Arc<Job>]) -> Result<()> {
        while jobs.iter().any(|job| job.shared.outcome.get().is_none()) {
            first_failure(&self.live_jobs())?;
            std::thread::sleep(POLL);
        }
        first_failure(jobs)
    }

    fn live_jobs(&self) -> Vec<Arc<Job>> {
        self.registry().iter().filter_map(Weak::upgrade).collect()
    }

    fn registry(&self) -> MutexGuard<'_, Vec<Weak<Job>>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The error of any of these jobs that has failed so far.
pub(super) fn first_failure(jobs: &[Arc<Job>]) -> Result<()> {
    jobs.iter().filter_map(|job| job.shared.outcome.get()).try_for_each(Clone::clone)
}

impl Drop for Job {
    fn drop(&mut self) {
        self.shared.stop.request();
        if let Some(thread) = self.thread.take() {
            // The thread catches its own panics.
            let _ = thread.join();
        }
    }
}
