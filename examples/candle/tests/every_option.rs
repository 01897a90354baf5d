//! An engine that tests the optional methods of `plumbline-engine` against Plumbline itself.
//!
//! Do not copy it. It imitates batching and rows within a prompt, which candle's Llama does not have, so a pass
//! says nothing about those in candle. Its first argument may name a fault to plant.

#[path = "../src/llama.rs"]
mod llama;
#[path = "../src/text.rs"]
mod text;

use candle_transformers::models::llama::Cache;
use plumbline_engine::{Description, Engine, Result, Setup, Step};

use crate::llama::CandleLlama;

/// The prefix cache keeps whole blocks of this many tokens.
const BLOCK: usize = 16;

struct EveryOption {
    llama: CandleLlama,
    prefixes: Vec<(Vec<u32>, Cache)>,
}

fn has_fault(name: &str) -> bool {
    std::env::args().nth(1).is_some_and(|argument| argument == name)
}

impl Engine for EveryOption {
    type State = Cache;

    fn load(setup: &Setup) -> Result<Self> {
        Ok(Self { llama: CandleLlama::load(setup)?, prefixes: Vec::new() })
    }

    fn describe(setup: &Setup, description: &mut Description) -> Result<()> {
        description.prompt_logits = true;
        description.batching = true;
        description.prefix_cache = true;
        CandleLlama::describe(setup, description)
    }

    fn prefill(&mut self, prompt: &[u32]) -> Result<(Cache, Vec<f32>)> {
        let whole_blocks = (prompt.len() - 1) / BLOCK * BLOCK;
        if whole_blocks == 0 {
            return self.llama.prefill(prompt);
        }
        let (prefix, rest) = prompt.split_at(whole_blocks);
        let (mut cache, slip) = match self.prefixes.iter().find(|(tokens, _)| tokens == prefix) {
            Some((_, cache)) => (cache.clone(), usize::from(has_fault("prefix"))),
            None => (self.llama.prefill(prefix)?.0, 0),
        };
        self.prefixes.push((prefix.to_vec(), cache.clone()));
        let mut logits = Vec::new();
        for (position, &token) in (whole_blocks - slip..).zip(rest) {
            logits = self.decode(&mut cache, token, position)?;
        }
        Ok((cache, logits))
    }

    fn decode(&mut self, cache: &mut Cache, token: u32, position: usize) -> Result<Vec<f32>> {
        self.llama.decode(cache, token, position)
    }

    fn prompt_logits(&mut self, prompt: &[u32], positions: &[usize]) -> Result<Vec<Vec<f32>>> {
        let (mut cache, first) = self.llama.prefill(&prompt[..=positions[0]])?;
        let mut rows = vec![first];
        for pair in positions.windows(2) {
            rows.push(self.llama.forward(&prompt[pair[0] + 1..=pair[1]], pair[0] + 1, &mut cache)?);
        }
        Ok(rows)
    }

    fn decode_batch(&mut self, steps: &mut [Step<'_, Cache>]) -> Result<Vec<Vec<f32>>> {
        let shared_position = has_fault("batch").then_some(steps[0].position);
        let mut rows = Vec::new();
        for step in steps {
            rows.push(self.decode(step.state, step.token, shared_position.unwrap_or(step.position))?);
        }
        Ok(rows)
    }

    fn clear_prefix_cache(&mut self) -> Result<()> {
        self.prefixes.clear();
        Ok(())
    }
}

fn main() -> std::process::ExitCode {
    plumbline_engine::run::<EveryOption>()
}
