//! Steps requests through a user's engine, and checks the shape of what it returns.

use anyhow::{Context, Result, ensure};
use protocol::{LOGITS, Request, Sequence};
use scheduler::{Batch, Generation, Next};

use crate::{Description, Engine, Setup, Step, failed};

/// An engine with its model.
pub struct Loaded<E> {
    engine: E,
    has_prompt_logits: bool,
    has_prefix_cache: bool,
    /// The length of the first row of logits, which every other must have too.
    vocab: Option<usize>,
}

/// What a prompt may be computed from.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// An empty state.
    Cold,
    /// Whatever the engine's prefix cache holds.
    Cached,
}

impl<E: Engine> Loaded<E> {
    pub fn new(setup: &Setup, description: &Description) -> Result<Self> {
        let engine = E::load(setup).map_err(failed("load"));
        Ok(Self {
            engine: engine.with_context(|| format!("checkpoint {}", setup.checkpoint.display()))?,
            has_prompt_logits: description.prompt_logits,
            has_prefix_cache: description.prefix_cache,
            vocab: None,
        })
    }

    /// Runs one request to its end: the prompt in one call, and then a call for each token.
    pub fn run_alone(&mut self, request: &Request, start: Start) -> Result<Sequence> {
        let mut generation = Generation::new(request);
        if self.has_prompt_logits && !request.prompt_positions.is_empty() {
            self.record_prompt_logits(&mut generation)?;
        }
        let mut state = self.prefill(&mut generation, start)?;
        while let Some(Next { token, position }) = generation.next() {
            let logits = self.engine.decode(&mut state, token, position).map_err(failed("decode"));
            let logits = logits.with_context(|| format!("position {position}"))?;
            self.check_row("decode", &logits)?;
            generation.pick(&logits);
        }
        self.finish(state)?;
        Ok(generation.finish())
    }

    /// Empty slots for the scheduler.
    pub fn slots(&mut self, count: usize) -> Slots<'_, E> {
        Slots { loaded: self, states: (0..count).map(|_| None).collect() }
    }

    fn record_prompt_logits(&mut self, generation: &mut Generation) -> Result<()> {
        let Request { prompt_ids, prompt_positions, .. } = generation.request;
        self.clear_prefix_cache()?;
        let rows =
            self.engine.prompt_logits(prompt_ids, prompt_positions).map_err(failed("prompt_logits"))?;
        self.check_rows("prompt_logits", &rows, prompt_positions.len())?;
        for row in rows {
            generation.record(LOGITS, &row);
        }
        Ok(())
    }

    /// Feeds the prompt, and picks the first token.
    fn prefill(&mut self, generation: &mut Generation, start: Start) -> Result<E::State> {
        let prompt = &generation.request.prompt_ids;
        ensure!(!prompt.is_empty(), "the prompt is empty; give it at least one token");
        if start == Start::Cold {
            self.clear_prefix_cache()?;
        }
        let (state, logits) = self.engine.prefill(prompt).map_err(failed("prefill"))?;
        self.check_row("prefill", &logits)?;
        generation.pick(&logits);
        Ok(state)
    }

    fn clear_prefix_cache(&mut self) -> Result<()> {
        if self.has_prefix_cache {
            self.engine.clear_prefix_cache().map_err(failed("clear_prefix_cache"))?;
        }
        Ok(())
    }

    fn finish(&mut self, state: E::State) -> Result<()> {
        self.engine.finish(state).map_err(failed("finish"))
    }

    fn check_rows(&mut self, method: &str, rows: &[Vec<f32>], expected: usize) -> Result<()> {
        ensure!(
            rows.len() == expected,
            "`{method}` returned {} rows of logits; return {expected}, one for each that it is asked for",
            rows.len()
        );
        rows.iter().try_for_each(|row| self.check_row(method, row))
    }

    fn check_row(&mut self, method: &str, row: &[f32]) -> Result<()> {
        let advice = "return those of one position, with a value for each token of the vocabulary";
        ensure!(!row.is_empty(), "`{method}` returned no logits; {advice}");
        let vocab = *self.vocab.get_or_insert(row.len());
        ensure!(
            row.len() == vocab,
            "`{method}` returned {} logits, and an earlier call {vocab}; {advice}",
            row.len()
        );
        Ok(())
    }
}

/// The states of the sequences in a batch.
pub struct Slots<'e, E: Engine> {
    loaded: &'e mut Loaded<E>,
    states: Vec<Option<E::State>>,
}

impl<E: Engine> Slots<'_, E> {
    /// Ends the sequences that are left when the stream has ended.
    pub fn vacate_all(mut self) -> Result<()> {
        (0..self.states.len()).try_for_each(|slot| self.vacate(slot))
    }

    fn vacate(&mut self, slot: usize) -> Result<()> {
        match self.states[slot].take() {
            Some(state) => self.loaded.finish(state),
            None => Ok(()),
        }
    }
}

impl<E: Engine> Batch for Slots<'_, E> {
    fn admit(&mut self, slot: usize, generation: &mut Generation) -> Result<()> {
        self.vacate(slot)?;
        let state = self.loaded.prefill(generation, Start::Cold);
        self.states[slot] = Some(state.with_context(|| format!("request `{}`", generation.request.id))?);
        Ok(())
    }

    fn step(&mut self, slots: &[Option<Next>]) -> Result<Vec<Vec<f32>>> {
        for (slot, next) in slots.iter().enumerate() {
            if next.is_none() {
                self.vacate(slot)?;
            }
        }
        let mut steps = Vec::new();
        for (state, next) in self.states.iter_mut().zip(slots) {
            if let (Some(state), Some(next)) = (state, next) {
                steps.push(Step { state, token: next.token, position: next.position });
            }
        }
        let rows = self.loaded.engine.decode_batch(&mut steps).map_err(failed("decode_batch"))?;
        self.loaded.check_rows("decode_batch", &rows, steps.len())?;

        // The scheduler takes a row for every slot, and ignores those of the idle ones.
        let mut rows = rows.into_iter();
        Ok(slots.iter().map(|next| next.and_then(|_| rows.next()).unwrap_or_default()).collect())
    }
}
