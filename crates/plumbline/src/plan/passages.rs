//! The passages: fixed token sequences that both sides are fed, so that the errors can be told from rounding.
//!
//! They depend on the model alone, and not on the engine or its picks. So all that the oracle computes
//! along them can be cached, and stored in a file.

use models::BoundaryKind;
use protocol::{Abilities, Logits, Request};
use serde::{Deserialize, Serialize};

use super::{Prompts, Traits};
use crate::validation::Effort;

/// The name that picks them in `--case`.
pub const NAME: &str = "passages";

/// The tokens in a passage, unless it must cross a window.
const LENGTH: usize = 128;
/// Errors within a passage are not independent, so their spread is taken across this many at least.
const FEWEST: usize = 4;
/// How far a passage goes past a window, if the sequences of the plan are that long.
const PAST_WINDOW: usize = 64;
/// An engine that gives every logit decodes one in this many of a passage's tokens. The rest are its prompt.
const DECODED_SHARE: usize = 8;
/// An engine that must be asked anew for each position is asked for one in this many.
const STRIDE: usize = 4;
/// A switch of RoPE this early leaves too little before it, so the passages begin past it.
const EARLY_SWITCH: usize = 8;

/// Sequences of one length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passages {
    /// The effort that they were made for.
    pub effort: Effort,
    /// Whether every form of fault is tried on them, and not only the routine ones.
    pub tries_every_form: bool,
    /// The tokens of each.
    pub sequences: Vec<Vec<u32>>,
    /// A prompt must have more tokens than this.
    #[serde(default)]
    pub skipped: usize,
    /// If there are any, they are the only faults that are tried.
    #[serde(skip)]
    pub proofs: Vec<Proof>,
}

/// Some faults of the catalogue that a run is to be shown to rule out.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// The name of a form. A `*` at its end stands for anything.
    pub forms: String,
    /// The fault's value over the right one, or itself if there is no right one. `None` is the form's first trial.
    pub times: Option<f64>,
}

impl Passages {
    /// As many as `effort` calls for, none longer than `context`.
    pub(super) fn new(
        traits: &Traits,
        prompts: &Prompts,
        context: usize,
        effort: Effort,
        tries_every_form: bool,
    ) -> Self {
        let mut length = LENGTH;
        let mut longest = context;
        let mut skipped = 0;
        for boundary in &traits.boundaries {
            match boundary.kind {
                BoundaryKind::Window if boundary.length < context => {
                    length = length.max(boundary.length + PAST_WINDOW);
                }
                BoundaryKind::Window => {}
                BoundaryKind::RopeSwitch if boundary.length <= EARLY_SWITCH && context > 2 * EARLY_SWITCH => {
                    skipped = boundary.length;
                }
                // Across a switch, the oracle's one pass is not what an engine computes step by step.
                BoundaryKind::RopeSwitch => longest = longest.min(boundary.length),
            }
        }
        let length = length.min(longest).max(1);
        let tokens: usize = match effort {
            Effort::Quick => 512,
            Effort::Normal => 2048,
            Effort::Thorough => 8192,
        };
        let count = tokens.div_ceil(length.max(LENGTH / 4)).max(FEWEST);
        Self {
            effort,
            tries_every_form,
            sequences: (0..count).map(|seed| prompts.spliced(seed, length)).collect(),
            skipped,
            proofs: Vec::new(),
        }
    }

    /// The tokens of a passage that are a prompt, for an engine that can be given the rest one by one.
    pub(crate) fn prompt_length(tokens: &[u32]) -> usize {
        tokens.len() - tokens.len() / DECODED_SHARE
    }

    /// For each passage, the requests that get the most of its positions' scores from such an engine.
    pub fn requests(&self, abilities: Abilities) -> Vec<Vec<Request>> {
        let mut requests = Vec::new();
        for (number, tokens) in (1..).zip(&self.sequences) {
            let id = format!("passage-{number}");
            requests.push(match (abilities.logits, abilities.forced_tokens) {
                (Logits::None, _) => Vec::new(),
                (Logits::Full, true) => {
                    vec![with_prompt_rows(feeding(id, tokens, Self::prompt_length(tokens)))]
                }
                (Logits::Full, false) => vec![with_prompt_rows(feeding(id, tokens, tokens.len()))],
                // It has no scores within a prompt.
                (Logits::Top, true) => vec![feeding(id, tokens, self.skipped + 1)],
                (Logits::Top, false) => {
                    let lengths = (self.skipped + 1..=tokens.len()).rev().step_by(STRIDE);
                    lengths
                        .map(|length| feeding(format!("{id}-{length}"), &tokens[..length], length))
                        .collect()
                }
            });
        }
        requests
    }
}

/// The request whose prompt is the first of `tokens`, and which is then fed the others.
fn feeding(id: String, tokens: &[u32], prompt_length: usize) -> Request {
    let (prompt, rest) = tokens.split_at(prompt_length);
    // There is one entry for each step, and the last is never fed.
    let forced_ids = (!rest.is_empty()).then(|| [rest, &[0]].concat());
    Request { id, prompt_ids: prompt.to_vec(), max_new: rest.len() + 1, forced_ids, ..Request::default() }
}

fn with_prompt_rows(request: Request) -> Request {
    Request { prompt_positions: (0..request.prompt_ids.len() - 1).collect(), ..request }
}
