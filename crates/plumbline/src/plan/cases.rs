//! The sequences that are compared with the oracle.

use std::collections::BTreeSet;

use models::{Boundary, BoundaryKind, Limit};
use protocol::Request;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Prompt, Prompts, Settings, Traits};
use crate::{Error, Result, Vocabulary, count};

/// The name of the case that runs out to `--max-context`.
pub(crate) const MAX_CONTEXT: &str = "max-context";
/// The length of the long prompt.
const LONG: usize = 256;
/// How far past a boundary a sequence goes, at least.
pub(super) const PAST: usize = 8;
/// The most positions within a prompt whose logits are compared, besides its last.
const PROMPT_ROWS: usize = 32;

/// A prompt, and how far to continue it. EOS does not end a case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Its name, for `--case`.
    pub name: String,
    /// The prompt as text, if it was given as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt_text: Option<String>,
    /// The prompt.
    pub prompt_ids: Vec<u32>,
    /// Steps to take.
    pub max_new: usize,
    /// A merge patch that both sides apply to the config. It shrinks a window that is too long to cross.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub config_patch: Map<String, Value>,
}

impl Case {
    /// A case under the checkpoint's own config.
    pub fn new(name: impl Into<String>, prompt_ids: Vec<u32>, max_new: usize) -> Self {
        Self { name: name.into(), prompt_ids, max_new, ..Self::default() }
    }

    /// The request that runs it free. Logits are asked for all through a short prompt, and in a long
    /// one at evenly spread positions and the last few.
    pub fn request(&self) -> Request {
        let before_last = self.prompt_ids.len() - 1;
        let prompt_positions = if before_last <= PROMPT_ROWS {
            (0..before_last).collect()
        } else {
            let (spread, tail) = (PROMPT_ROWS - PAST, before_last - PAST);
            (0..spread).map(|index| index * tail / spread).chain(tail..before_last).collect()
        };
        Request {
            id: self.name.clone(),
            prompt_ids: self.prompt_ids.clone(),
            max_new: self.max_new,
            prompt_positions,
            ..Request::default()
        }
    }

    /// Whether its prompt is any stretch of the prose, of which only the length matters.
    pub(super) fn is_an_excerpt(&self) -> bool {
        self.prompt_text.is_none() && !self.name.starts_with("prompt-")
    }

    /// The request that feeds it these tokens.
    pub fn forced(&self, ids: &[u32]) -> Request {
        Request { forced_ids: Some(ids.to_vec()), ..self.request() }
    }

    /// Refuses a case that the model cannot run. `origin` names it in the message.
    pub fn check(&self, origin: &str, traits: &Traits) -> Result<()> {
        if self.prompt_ids.is_empty() {
            return Err(Error::input(format!("{origin} is empty"), "give at least one token"));
        }
        if let Some(id) = self.prompt_ids.iter().find(|&&id| id as usize >= traits.vocab) {
            let message = format!("{origin} has token {id}, outside the model's vocabulary");
            return Err(Error::input(message, format!("use ids from 0 to {}", traits.vocab - 1)));
        }
        if self.prompt_ids.len() + self.max_new > traits.max_positions + 1 {
            let (prompt, new) = (count(self.prompt_ids.len(), "token"), self.max_new);
            let message = format!(
                "{origin} has {prompt} and {new} are to follow, but the model takes {}",
                traits.max_positions
            );
            return Err(Error::input(message, "shorten the prompt, or lower --max-new"));
        }
        Ok(())
    }
}

pub(super) fn of_user(traits: &Traits, vocabulary: &Vocabulary, settings: &Settings) -> Result<Vec<Case>> {
    let case = |(number, prompt): (usize, &Prompt)| {
        let (prompt_text, ids) = prompt.resolve(vocabulary)?;
        let max_new = settings.max_new.unwrap_or(Settings::MAX_NEW);
        let case = Case { prompt_text, ..Case::new(format!("prompt-{number}"), ids, max_new) };
        case.check(&format!("prompt {number}"), traits).map(|()| case)
    };
    (1..).zip(&settings.prompts).map(case).collect()
}

impl Settings {
    /// Refuses those prompts that a config alone shows to be unusable, so that no weight is fetched or read for them.
    pub fn check_prompts(&self, traits: &Traits) -> Result<()> {
        for (number, prompt) in (1..).zip(&self.prompts) {
            // Text needs the tokenizer, unless it is empty.
            if let Ok((_, ids)) = prompt.resolve(&Vocabulary::default()) {
                Case::new("", ids, self.max_new.unwrap_or(1)).check(&format!("prompt {number}"), traits)?;
            }
        }
        Ok(())
    }
}

impl Prompt {
    /// Its text, if it has one, and its ids. Empty text has none, even if the tokenizer would add a BOS.
    pub(crate) fn resolve(&self, vocabulary: &Vocabulary) -> Result<(Option<String>, Vec<u32>)> {
        match self {
            Self::Text(text) if text.is_empty() => Ok((None, Vec::new())),
            Self::Text(text) => Ok((Some(text.clone()), vocabulary.encode(text)?)),
            Self::Ids(ids) => Ok((None, ids.clone())),
        }
    }
}

/// The cases that the model's config calls for, and what they leave out.
pub(super) fn generate(
    traits: &Traits,
    known: &[Limit],
    prompts: &Prompts,
    settings: &Settings,
) -> Result<(Vec<Case>, Vec<String>)> {
    let max_new = settings.max_new.unwrap_or(Settings::MAX_NEW);
    let one_token = Case::new("single-token", prompts.excerpt(0, 1), max_new);
    if settings.max_new.is_some() {
        one_token.check("the shortest prompt", traits)?;
    }
    // A sequence may outgrow --max-context by the steps that the user asked for, but never the model.
    let (limit, room) = (settings.max_context.min(traits.max_positions), traits.max_positions + 1);
    let fitted = |case: Case| Case { max_new: case.max_new.min(room - case.prompt_ids.len()), ..case };
    let (mut cases, mut left_out) = (Vec::new(), Vec::new());

    for (number, (prompt_text, ids)) in (1..).zip(prompts.short()?).filter(|(_, (_, ids))| ids.len() <= limit)
    {
        cases.push(Case { prompt_text, ..Case::new(format!("short-{number}"), ids, max_new) });
    }
    cases.push(one_token);
    if LONG <= limit {
        cases.push(Case::new("long", prompts.excerpt(0, LONG), max_new));
    } else {
        left_out.push(format!("a prompt of {LONG} tokens: sequences are limited to {limit}"));
    }

    let fits = |own: &Limit| own.boundary.length + PAST <= limit;
    let reachable = traits.boundaries.iter().filter(|boundary| boundary.length < traits.max_positions);
    let (within, beyond): (Vec<Limit>, Vec<Limit>) =
        reachable.flat_map(|&boundary| behind(boundary, known)).partition(fits);
    cases.extend(within.iter().flat_map(|own| crossings(own, "", prompts, max_new)));

    let mut shrunk = Vec::new();
    for real in beyond {
        let Limit { name, boundary, .. } = real;
        let length = boundary.length;
        let small_length = if boundary.kind == BoundaryKind::Window { 20 } else { 36 };
        let small = Limit { boundary: Boundary { length: small_length, ..boundary }, ..real };
        let needed = length + PAST;
        let disputed = traits.disputed.iter().find(|disputed| disputed.kind == boundary.kind);
        if disputed == Some(&boundary) {
            return Err(uncrossed_dispute(&real));
        } else if fits(&small) && disputed.is_none() && traits.ported {
            left_out.push(format!(
                "the {name} at its real length of {length}, or in a batch: that takes --max-context {needed}"
            ));
            shrunk.push(small);
        } else {
            left_out.push(format!(
                "the {name} of {length}: sequences are limited to {limit}, and it takes {needed}"
            ));
        }
    }
    let patch = traits.patch(shrunk.iter().map(|small| small.set_to(small.boundary.length)).collect());
    let shrunk = shrunk.iter().flat_map(|small| crossings(small, "shrunk-", prompts, max_new));
    cases.extend(shrunk.map(|case| Case { config_patch: patch.clone(), ..case }));
    Ok((cases.into_iter().map(fitted).collect(), left_out))
}

/// The limits that lie at a boundary. Two settings of one model can have the same length.
fn behind(boundary: Boundary, known: &[Limit]) -> BTreeSet<Limit> {
    let found: BTreeSet<_> = known.iter().copied().filter(|limit| limit.boundary == boundary).collect();
    if found.is_empty() { [boundary.into()].into() } else { found }
}

pub(super) fn uncrossed_dispute(limit: &Limit) -> Error {
    let name = limit.name;
    let length = limit.boundary.length;
    let message = format!(
        "only one of the two checkpoints has a {name} of {length}, and no case is long enough to show if that matters"
    );
    Error::input(message, format!("correct its config, or pass --max-context {}", length + PAST))
}

/// The case that is fed `length` tokens in all: its prompt, and every pick but its last.
pub(super) fn longest(length: usize, prompts: &Prompts, settings: &Settings) -> Case {
    let max_new = settings.max_new.unwrap_or(Settings::MAX_NEW).min(length);
    Case::new(MAX_CONTEXT, prompts.excerpt(53, length + 1 - max_new), max_new)
}

/// One case that crosses a boundary within its prompt, and one that crosses it while decoding.
fn crossings(limit: &Limit, label: &str, prompts: &Prompts, max_new: usize) -> [Case; 2] {
    let length = limit.boundary.length;
    let name = |phase| format!("{label}{}-{length}-{phase}", limit.name);
    [
        Case::new(name("prefill"), prompts.excerpt(7, length + PAST), max_new),
        Case::new(
            name("decode"),
            prompts.excerpt(31, length.saturating_sub(PAST / 2).max(1)),
            max_new.max(PAST),
        ),
    ]
}
