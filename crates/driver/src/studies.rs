//! The oracle's replies about a sample, from the cache or from transformers.

use std::path::Path;

use plumbline::judge::fingerprints::{Ask, Order, Reply, Studies, TOKENS, hash};
use plumbline::{Numerics, Result};
use protocol::{Job, Request, read_tensors, write_tensors};

use crate::PythonEnv;
use crate::cache::Entry;
use crate::candidate::unusable;
use crate::oracle::Oracle;

impl Oracle<'_> {
    /// Adds the reply to each ask of an order to `studies`, running only those that the cache lacks.
    pub fn study(&self, order: &Order, studies: &mut Studies) -> Result<()> {
        let entries = self.driver.settled_entries(PythonEnv::Oracle, || self.study_entries(order))?;
        let missing: Vec<_> =
            order.asks.iter().zip(&entries).filter(|(_, entry)| !entry.is_whole()).collect();
        if !missing.is_empty() {
            self.fill_studies(order, &missing)?;
        }
        for (ask, entry) in order.asks.iter().zip(&entries) {
            let reply = read_reply(&entry.folder)?;
            reply
                .check(ask, &order.sample, self.subject.traits.vocab)
                .map_err(|why| unusable("the oracle", &why))?;
            studies.record(&order.sample, ask.clone(), reply);
        }
        Ok(())
    }

    fn study_entries(&self, order: &Order) -> Result<Vec<Entry>> {
        let maker = (self.driver.tools.python_identity(PythonEnv::Oracle)?, &self.subject.info.hash);
        // Tokens whose logits are all but equal may come in another order when the reference is run again.
        let tokens = order.tensors.get(TOKENS).map(hash);
        let about = blake3::hash(serde_json::json!((maker, &order.sample, tokens)).to_string().as_bytes());
        Ok(order
            .asks
            .iter()
            .map(|ask| self.driver.cache.entry("studies", &(about.as_bytes(), ask)))
            .collect())
    }

    fn fill_studies(&self, order: &Order, missing: &[(&Ask, &Entry)]) -> Result<()> {
        let driver = self.driver;
        let model = driver.oracle_folder(&self.subject.checkpoint)?;
        self.check_memory_for(order)?;
        let asks: Vec<_> = missing.iter().map(|&(ask, _)| ask).collect();
        let text = serde_json::json!({
            "checkpoint": model.path().to_string_lossy(),
            "config_patch": self.own_patch(&order.sample.config_patch),
            "tracks": order.sample.tracks,
            "asks": asks,
        });
        let (folder, out) = (driver.cache.scratch()?, driver.cache.scratch()?);
        fs_err::write(folder.path().join("order.json"), text.to_string())?;
        write_tensors(&folder.path().join("order.safetensors"), &order.tensors)?;
        driver.python(PythonEnv::Oracle, "studies", label(asks[0]), folder.path(), out.path())?;

        // Replies from weights that changed meanwhile must not be kept under their old hash.
        self.subject.checkpoint.check_unchanged()?;
        for (index, (_, entry)) in missing.iter().enumerate() {
            let filled = driver.cache.scratch()?;
            for file in ["reply.json", "reply.safetensors"] {
                fs_err::rename(out.path().join(index.to_string()).join(file), filled.path().join(file))?;
            }
            entry.publish(filled)?;
        }
        Ok(())
    }

    /// A study takes at least what one pass over its longest track does.
    fn check_memory_for(&self, order: &Order) -> Result<()> {
        let longest = order.sample.tracks.iter().map(|track| &track.tokens).max_by_key(|tokens| tokens.len());
        let prompt_ids = longest.cloned().unwrap_or_default();
        let request = Request { prompt_ids, max_new: 1, draft_ids: Some(Vec::new()), ..Request::default() };
        let job = Job::new(self.subject.checkpoint.path(), vec![request]);
        crate::capacity::check_oracle_job(self.subject, &job, Numerics::default())
    }
}

fn read_reply(folder: &Path) -> Result<Reply> {
    let reply: Reply = serde_json::from_slice(&fs_err::read(folder.join("reply.json"))?)
        .map_err(|error| unusable("the oracle", &error.to_string()))?;
    Ok(Reply { tensors: read_tensors(&folder.join("reply.safetensors"))?, ..reply })
}

/// What the user is told that the oracle is doing.
fn label(ask: &Ask) -> &'static str {
    match ask {
        Ask::Reference { .. } => "running the oracle for its likeliest tokens",
        Ask::Rounding { .. } | Ask::Weights { .. } => "running the oracle with an engine's rounding",
        Ask::Fault(_) | Ask::FaultWithSameExperts(_) => "running the oracle with known faults",
        Ask::Search { .. } => "searching heads, layers and tensors for a fault",
    }
}
