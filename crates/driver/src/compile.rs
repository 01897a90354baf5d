//! From StableHLO text to IREE modules, through the cache.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::PoisonError;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use plumbline::{Result, count};
use rayon::prelude::*;

use crate::cache::Entry;
use crate::child::Process;
use crate::{Compiler, Driver, Step, Target, compiler_inputs};

const MODULE: &str = "module.vmfb";
/// The compiler's figures on a module, beside it.
pub(crate) const STATISTICS: &str = "statistics.json";
pub(crate) const DEFAULT_LIMIT: Duration = Duration::from_secs(1800);

impl Driver {
    /// From now on, in every run of this driver, stops a compiler that spends longer on one graph.
    #[doc(hidden)]
    pub fn limit_compiles(&self, limit: Duration) {
        *self.compile_limit.lock().unwrap_or_else(PoisonError::into_inner) = limit;
    }

    /// The module file for each text, compiling those that the cache lacks.
    pub fn compile(&self, texts: &[&str], target: &Target) -> Result<Vec<PathBuf>> {
        let adapted: Vec<_> = texts.iter().map(|text| (target.kind().adapted)(text)).collect();
        let texts: Vec<&str> = adapted.iter().map(AsRef::as_ref).collect();
        let compiler = self.tools.compiler(target.backend)?;
        let files = compiler_inputs::state(&compiler.path, &target.added_flags());
        let inputs = (files, self.tools.compiler_identity(target.backend)?);
        let entry = |text: &&str| {
            // Comments hold the hashes of tables, whose values are no part of a module.
            let code: Vec<_> =
                text.lines().map(|line| line.split_once("  //").map_or(line, |(code, _)| code)).collect();
            let tuning = target.tuning(text);
            let key = (&compiler.version, &target.flags, &tuning, code, [MODULE, STATISTICS]);
            self.cache.entry_made_from("modules", &key, &inputs)
        };
        let entries: Vec<Entry> = texts.iter().map(entry).collect();
        let missing: BTreeMap<_, _> =
            entries.iter().zip(&texts).filter(|(entry, _)| !entry.is_whole()).collect();
        if !missing.is_empty() {
            let step = self.progress.start(&format!("compiling {}", count(missing.len(), "graph")));
            let done = AtomicU64::new(0);
            step.advance(0, missing.len() as u64);
            missing.par_iter().try_for_each(|(entry, text)| -> Result<()> {
                self.compile_one(&compiler, text, target, entry, &*step)?;
                step.advance(done.fetch_add(1, Ordering::Relaxed) + 1, missing.len() as u64);
                Ok(())
            })?;
        }
        Ok(entries.iter().map(|entry| entry.folder.join(MODULE)).collect())
    }

    fn compile_one(
        &self,
        compiler: &Compiler,
        text: &str,
        target: &Target,
        entry: &Entry,
        step: &dyn Step,
    ) -> Result<()> {
        let (source, filled) = (self.cache.scratch()?, self.cache.scratch()?);
        fs_err::write(source.path().join("graph.mlir"), text)?;
        let mut command = Command::new(&compiler.path);
        // A relative path in a flag starts at the user's folder. With no such flag the compiler runs
        // beside its sources, so that its messages and its modules hold no scratch path.
        let sources = if target.added_flags().is_empty() {
            command.current_dir(source.path());
            Path::new("")
        } else {
            source.path()
        };
        command.arg(sources.join("graph.mlir"));
        if let Some(spec) = target.tuning(text) {
            fs_err::write(source.path().join("tuning.mlir"), spec)?;
            command.arg(format!("{}={}", target.kind().tuning_flag, sources.join("tuning.mlir").display()));
            // With threads the compiler now and then deadlocks: one that is loading the spec takes up
            // another kernel, and waits for its own lock. Graphs are compiled side by side anyway.
            command.arg("--mlir-disable-threading");
        }
        command
            .args(&target.flags)
            .arg("--mlir-print-op-on-diagnostic=false")
            .arg("--iree-scheduling-dump-statistics-format=json")
            .arg(format!(
                "--iree-scheduling-dump-statistics-file={}",
                filled.path().join(STATISTICS).display()
            ))
            .arg("-o")
            .arg(filled.path().join(MODULE));
        let hint = "check any --compile-flag, and the cache's free space; `emit` writes the graphs, to compile them by hand";
        let limit = *self.compile_limit.lock().unwrap_or_else(PoisonError::into_inner);
        Process::start("iree-compile", &mut command)?.within(Some(limit)).finish(step, hint)?;
        entry.publish(filled)
    }
}
