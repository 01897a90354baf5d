//! What one post to the completions route asks for.

use protocol::Request;
use serde_json::{Value, json};

/// The largest bias that OpenAI's API allows, which outweighs any logit.
const DECISIVE_BIAS: u32 = 100;

#[derive(Clone)]
pub(super) struct Completion {
    pub prompt: Vec<u32>,
    /// How many tokens to generate.
    pub wanted: usize,
    /// Whether llama.cpp may go on from the state that the last completion left.
    pub reuses_cache: bool,
    /// A token that the server is to pick, whatever its score.
    pub favoured: Option<u32>,
}

impl Completion {
    /// A greedy one, from an empty state.
    pub fn new(prompt: Vec<u32>, wanted: usize) -> Self {
        Self { prompt, wanted, reuses_cache: false, favoured: None }
    }

    /// The one that takes `request` further, once these tokens are picked.
    pub fn next(request: &Request, picked: &[u32]) -> Self {
        let Some(forced) = &request.forced_ids else {
            // A server stops at its own EOS, and `ignore_eos` has llama.cpp forbid that token instead of
            // going on. So a request that must go on is sent again, with its tokens so far as the prompt.
            return Self::new([&request.prompt_ids, picked].concat(), request.max_new - picked.len());
        };
        // A server cannot be told which token to go on with, so each forced step is a completion of its
        // own. With the cache, it costs one token and is computed as a decoding step would be.
        let prompt = [&request.prompt_ids, &forced[..picked.len()]].concat();
        Self { reuses_cache: !picked.is_empty(), ..Self::new(prompt, 1) }
    }

    /// What to post to a server that knows the model by this name, for `top` log-probabilities a step.
    pub fn body(&self, model: Option<&str>, top: Option<usize>) -> Value {
        let mut body = json!({
            "prompt": self.prompt, "max_tokens": self.wanted, "temperature": 0, "stream": false,
            "frequency_penalty": 0, "presence_penalty": 0,
            // llama.cpp's.
            "repeat_penalty": 1, "cache_prompt": self.reuses_cache,
            // vLLM's.
            "repetition_penalty": 1, "add_special_tokens": false,
            "return_token_ids": true, "return_tokens_as_token_ids": true,
        });
        if let Some(model) = model {
            body["model"] = json!(model);
        }
        if let Some(top) = top {
            body["logprobs"] = json!(top);
        }
        if let Some(token) = self.favoured {
            body["logit_bias"] = json!({token.to_string(): DECISIVE_BIAS});
        }
        body
    }
}
