//! From StableHLO text to IREE modules, through the cache.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};

use plumbline::{Result, count};
use rayon::prelude::*;

use crate::cache::Entry;
use crate::child::Process;
use crate::{Compiler, Driver, Step, Target};

const MODULE: &str = "module.vmfb";

impl Driver {
    /// The module file for each text, compiling those that the cache lacks.
    pub fn compile(&self, texts: &[&str], target: &Target) -> Result<Vec<PathBuf>> {
        let compiler = self.tools.compiler(target.backend)?;
        let tuning = target.tuning();
        let entry = |text: &&str| {
            // Comments hold the hashes of tables, whose values are no part of a module.
            let code: Vec<_> =
                text.lines().map(|line| line.split_once("  //").map_or(line, |(code, _)| code)).collect();
            self.cache.entry("modules", &(&compiler.version, &target.flags, &tuning, code))
        };
        let entries: Vec<Entry> = texts.iter().map(entry).collect();
        let missing: BTreeMap<_, _> =
            entries.iter().zip(texts).filter(|(entry, _)| !entry.is_whole()).collect();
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
        command.current_dir(source.path()).arg("graph.mlir");
        if let Some(spec) = target.tuning() {
            fs_err::write(source.path().join("tuning.mlir"), spec)?;
            // With threads the compiler now and then deadlocks: one that is loading the spec takes up
            // another kernel, and waits for its own lock. Graphs are compiled side by side anyway.
            command.args(["--iree-codegen-tuning-spec-path=tuning.mlir", "--mlir-disable-threading"]);
        }
        command
            .args(&target.flags)
            .arg("--mlir-print-op-on-diagnostic=false")
            .arg("-o")
            .arg(filled.path().join(MODULE));
        let hint = "check any --compile-flag, and the cache's free space; `emit` writes the graphs, to compile them by hand";
        Process::start("iree-compile", &mut command)?.finish(step, hint)?;
        entry.publish(filled)
    }
}
