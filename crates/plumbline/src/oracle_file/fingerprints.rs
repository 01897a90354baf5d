//! The part of an oracle file that holds the passages, and the oracle's replies about them.

use protocol::Tensors;
use serde::{Deserialize, Serialize};

use super::with_prefix;
use crate::judge::fingerprints::{Ask, Reply, Sample, Studies};
use crate::plan::Passages;

/// The format of this part.
const VERSION: u32 = 1;

/// The tensors of a reply are `@<its index>/<tensor>`.
#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    version: u32,
    passages: Passages,
    replies: Vec<(Ask, Reply)>,
}

impl Part {
    /// Adds its tensors to `tensors`. A search is left out: it is of one engine's error.
    pub fn of(passages: &Passages, studies: &Studies, tensors: &mut Tensors) -> Self {
        let all = studies.of(&Sample::of_passages(passages));
        let replies: Vec<_> =
            all.iter().filter(|(ask, _)| !matches!(ask, Ask::Search { .. })).cloned().collect();
        for (index, (_, reply)) in replies.iter().enumerate() {
            tensors
                .extend(reply.tensors.iter().map(|(name, rows)| (format!("@{index}/{name}"), rows.clone())));
        }
        Self { version: VERSION, passages: passages.clone(), replies }
    }

    /// Adds its replies to `studies`, or says what is wrong with it.
    pub fn open(self, tensors: &Tensors, vocab: usize, studies: &mut Studies) -> Result<Passages, String> {
        if self.version > VERSION {
            return Err(format!("are of version {}, and this Plumbline reads up to {VERSION}", self.version));
        }
        let sequences = &self.passages.sequences;
        let is_usable =
            |tokens: &Vec<u32>| !tokens.is_empty() && tokens.iter().all(|&id| (id as usize) < vocab);
        if sequences.is_empty() || !sequences.iter().all(is_usable) {
            return Err("have a passage that this model cannot run".into());
        }
        let sample = Sample::of_passages(&self.passages);
        for (index, (ask, reply)) in self.replies.into_iter().enumerate() {
            let reply = Reply { tensors: with_prefix(tensors, &format!("@{index}/")), ..reply };
            reply
                .check(&ask, &sample, vocab)
                .map_err(|why| format!("are damaged in reply {index}: {why}"))?;
            studies.record(&sample, ask, reply);
        }
        Ok(self.passages)
    }
}
