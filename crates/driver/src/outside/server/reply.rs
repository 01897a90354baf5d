//! Reads the reply to a completions request, in llama.cpp's form or in vLLM's.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Under this, a server's f32 probability has underflowed, or it has put a stand-in for the logarithm of 0.
const LEAST_LOGPROB: f32 = -80.0;

/// What a server says that it generated.
pub(super) struct Reply {
    /// From the first step on. There may be fewer than were asked for, or none.
    pub picks: Vec<Pick>,
    /// What it says of itself.
    pub facts: Vec<(String, String)>,
}

pub(super) struct Pick {
    pub id: u32,
    /// The largest log-probabilities at that step, if any were given.
    pub top: Vec<(u32, f32)>,
}

type ByToken = BTreeMap<String, Option<f32>>;

#[derive(Deserialize)]
struct Completion {
    choices: Vec<Choice>,
    usage: Option<Usage>,
    model: Option<String>,
    system_fingerprint: Option<String>,
}

#[derive(Deserialize)]
struct Usage {
    prompt_tokens: Option<usize>,
    completion_tokens: Option<usize>,
}

#[derive(Deserialize)]
struct Choice {
    finish_reason: Option<String>,
    logprobs: Option<Logprobs>,
    /// vLLM's.
    token_ids: Option<Vec<u32>>,
}

#[derive(Default, Deserialize)]
struct Logprobs {
    /// llama.cpp's.
    content: Option<Vec<Entry>>,
    /// vLLM's, in which a token is `token_id:N`.
    tokens: Option<Vec<String>>,
    top_logprobs: Option<Vec<Option<ByToken>>>,
}

#[derive(Deserialize)]
struct Entry {
    id: u32,
    /// JSON's null stands for NaN.
    logprob: Option<f32>,
    bytes: Option<Vec<u8>>,
    #[serde(default)]
    top_logprobs: Vec<Entry>,
}

impl Reply {
    /// The reply to a prompt of `prompt` tokens and a budget of `wanted`, or what is wrong with it. It may stop
    /// short only on one of the tokens `ends`.
    pub fn read(text: &str, prompt: usize, wanted: usize, ends: &[u32]) -> Result<Self, String> {
        let Completion { choices, usage, model, system_fingerprint } =
            serde_json::from_str(text).map_err(|error| format!("it is no completion: {error}"))?;
        let Choice { finish_reason, logprobs, token_ids } =
            choices.into_iter().next().ok_or("it has no choice")?;
        let (read, generated) =
            usage.map_or((None, None), |usage| (usage.prompt_tokens, usage.completion_tokens));
        if let Some(read) = read.filter(|&read| read != prompt) {
            return Err(format!("it read a prompt of {read} tokens, and was sent {prompt}"));
        }

        let Logprobs { content, tokens, top_logprobs } = logprobs.unwrap_or_default();
        let named = || tokens?.iter().map(|token| id_in(token)).collect();
        let (picks, generated) = match (content, token_ids.or_else(named)) {
            (Some(entries), _) => {
                let generated = generated.unwrap_or(entries.len());
                (aligned(entries, generated), Some(generated))
            }
            (None, Some(ids)) => {
                let generated = generated.unwrap_or(ids.len());
                if generated != ids.len() {
                    return Err(format!("it counts {generated} tokens, and names {}", ids.len()));
                }
                (paired(ids, top_logprobs.unwrap_or_default()), Some(generated))
            }
            (None, None) => (Vec::new(), generated),
        };
        let last = picks.last().filter(|_| generated == Some(picks.len()));
        let is_stopped =
            finish_reason.as_deref() == Some("stop") && last.is_none_or(|last| ends.contains(&last.id));
        if let Some(generated) = generated.filter(|&count| count > wanted || count < wanted && !is_stopped) {
            return Err(format!("it has {generated} tokens, and {wanted} were asked for"));
        }
        let facts = [("model", model), ("build", system_fingerprint)];
        let facts = facts.into_iter().filter_map(|(name, fact)| Some((name.to_owned(), fact?)));
        Ok(Self { picks, facts: facts.collect() })
    }
}

impl Pick {
    /// The token that its log-probabilities rank first; of equal ones, the lowest.
    pub fn likeliest(self) -> Option<Self> {
        let &(id, _) = self.top.iter().max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)))?;
        Some(Self { id, ..self })
    }

    fn new(id: u32, top: impl Iterator<Item = (u32, Option<f32>)>) -> Self {
        let top = top.map(|(id, logprob)| (id, logprob.unwrap_or(f32::NAN)));
        Self { id, top: top.filter(|&(_, logprob)| logprob.is_nan() || logprob >= LEAST_LOGPROB).collect() }
    }
}

/// llama.cpp leaves out each token that ends within a character, and gives its bytes to the next entry.
/// These are the entries before the first such gap.
fn aligned(entries: Vec<Entry>, generated: usize) -> Vec<Pick> {
    let is_whole = entries.len() >= generated;
    let has_own_bytes = |entry: &Entry| {
        entry
            .top_logprobs
            .iter()
            .any(|listed| listed.id == entry.id && listed.bytes.is_some() && listed.bytes == entry.bytes)
    };
    let pick = |entry: Entry| Pick::new(entry.id, entry.top_logprobs.iter().map(|top| (top.id, top.logprob)));
    entries.into_iter().take_while(|entry| is_whole || has_own_bytes(entry)).map(pick).collect()
}

/// A step whose tokens are given as text has no log-probabilities: text does not tell ids apart.
fn paired(ids: Vec<u32>, tops: Vec<Option<ByToken>>) -> Vec<Pick> {
    let mut tops = tops.into_iter();
    let pick = |id| {
        let top = tops.next().flatten().unwrap_or_default();
        let by_id: Option<Vec<_>> =
            top.into_iter().map(|(token, logprob)| Some((id_in(&token)?, logprob))).collect();
        Pick::new(id, by_id.unwrap_or_default().into_iter())
    };
    ids.into_iter().map(pick).collect()
}

fn id_in(token: &str) -> Option<u32> {
    token.strip_prefix("token_id:")?.parse().ok()
}
