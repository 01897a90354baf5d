//! The trait that a user implements.

use crate::{Description, Error, Result, Setup, Text};

/// An inference engine with a model loaded.
///
/// [`load`](Self::load), [`prefill`](Self::prefill) and [`decode`](Self::decode) are enough. Have them call
/// the code that your users run, since only that code is checked. Logits are a value for every token of the
/// vocabulary, before any temperature or penalty.
pub trait Engine: Sized {
    /// What is kept of one sequence between calls, such as its KV cache.
    ///
    /// Without [batching](Description::batching), only one sequence is under way at a time. So a model that
    /// keeps its cache inside itself can use `()`, and clear that cache in `prefill`.
    type State;

    /// Loads the model. It is loaded again only for another `setup`, after this one is dropped.
    fn load(setup: &Setup) -> Result<Self>;

    /// Starts a sequence with a whole prompt, which is never empty. Returns its state, and the logits at the
    /// prompt's last token.
    fn prefill(&mut self, prompt: &[u32]) -> Result<(Self::State, Vec<f32>)>;

    /// Adds one token to a sequence that has `position` tokens so far, and returns the logits at that token.
    fn decode(&mut self, state: &mut Self::State, token: u32, position: usize) -> Result<Vec<f32>>;

    /// Ends a sequence. This is the place to free its blocks, or to put them into a prefix cache.
    fn finish(&mut self, _state: Self::State) -> Result<()> {
        Ok(())
    }

    /// Says what the engine is called and what more it can do. It is called before the model is loaded.
    fn describe(_setup: &Setup, _description: &mut Description) -> Result<()> {
        Ok(())
    }

    /// The engine's own handling of text, if it has any for this checkpoint.
    fn text(_setup: &Setup) -> Result<Option<Box<dyn Text>>> {
        Ok(None)
    }

    /// The logits at each of these rising positions of a prompt, computed from an empty state. It is called
    /// only if [`Description::prompt_logits`] is set, and while no sequence is under way.
    fn prompt_logits(&mut self, _prompt: &[u32], _positions: &[usize]) -> Result<Vec<Vec<f32>>> {
        Err(only_declared("prompt_logits"))
    }

    /// Adds one token to each of several sequences in one pass, and returns their logits in the same order.
    /// It is called only if [`Description::batching`] is set.
    fn decode_batch(&mut self, _steps: &mut [Step<'_, Self::State>]) -> Result<Vec<Vec<f32>>> {
        Err(only_declared("batching"))
    }

    /// Forgets every cached prefix, and leaves the sequences that are under way as they are. It is called only
    /// if [`Description::prefix_cache`] is set, before each prompt that must be computed in full.
    fn clear_prefix_cache(&mut self) -> Result<()> {
        Err(only_declared("prefix_cache"))
    }
}

/// One sequence's part in a call of [`Engine::decode_batch`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Step<'a, State> {
    /// The sequence's state.
    pub state: &'a mut State,
    /// The token to add.
    pub token: u32,
    /// The number of tokens that the sequence has so far.
    pub position: usize,
}

fn only_declared(field: &str) -> Error {
    format!("it is not implemented, but `describe` sets `{field}`; implement it, or leave that unset").into()
}
