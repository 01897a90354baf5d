//! What a server says that it generated, whatever its dialect, and whether that answers the request.

use super::failure::{Answer, Kind, TOO_LONG_HINT};
use super::http::Endpoint;
use super::pieces::{Pieces, Token};

/// Under this, a server's f32 probability has underflowed, or it has put a stand-in for the logarithm of 0.
const LEAST_LOGPROB: f32 = -80.0;

#[derive(Default)]
pub(super) struct Reply {
    /// From the first step on, with no gap. There may be fewer than it generated, or none.
    pub steps: Vec<Step>,
    /// Whether it lists log-probabilities, even if only of steps that are left out.
    pub has_scores: bool,
    /// The text of all that it generated.
    pub text: Option<String>,
    /// How many tokens it read the prompt as.
    pub read: Option<usize>,
    /// Which tokens.
    pub prompt_ids: Option<Vec<u32>>,
    /// How many tokens it generated.
    pub generated: Option<usize>,
    pub finish: Finish,
    /// What it says of itself.
    pub facts: Vec<(&'static str, String)>,
    /// The reply as it came, for messages.
    pub raw: String,
}

/// Why a generation ended.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Finish {
    /// On a token that ends a sequence.
    Stop,
    /// At the end of its budget, or of the server's context.
    Length,
    #[default]
    Other,
}

/// One step, with its tokens named as the server names them.
pub(super) struct Step {
    pub token: Token,
    /// That token's log-probability, for when the list cannot be read.
    pub logprob: Option<f32>,
    /// The largest log-probabilities. JSON's null, which is `None`, stands for NaN.
    pub top: Vec<(Token, Option<f32>)>,
}

/// One step, with its tokens known.
pub(super) struct Pick {
    pub id: u32,
    /// The largest log-probabilities at that step, if any were given.
    pub top: Vec<(u32, f32)>,
}

impl Reply {
    /// Checks that it answers a prompt of `sent` tokens and a budget of `wanted`. It may stop short only on one
    /// of the tokens `ends`.
    pub fn check(&self, endpoint: &Endpoint, sent: usize, wanted: usize, ends: &[u32]) -> Answer<()> {
        let failure = |kind, why: String, hint| {
            Err(endpoint.failure(kind, &format!("gave an unusable reply: {why}"), &self.raw, hint))
        };
        if let Some(read) = self.read.filter(|&read| read != sent) {
            let kind = if read < sent { Kind::TooLong } else { Kind::Unusable };
            let why = format!("it read a prompt of {read} tokens, and was sent {sent}");
            let hint = "its tokenizer is likely not the checkpoint's: check how it splits text and whether it \
                        adds a BOS, and that its context holds the prompt";
            return failure(kind, why, hint);
        }

        let Some(generated) = self.generated else { return Ok(()) };
        let last = self.steps.last().filter(|_| generated == self.steps.len());
        let may_be_an_end = last.and_then(|last| last.token.id()).is_none_or(|id| ends.contains(&id));
        let why = format!("it has {generated} tokens, and {wanted} were asked for");
        match self.finish {
            _ if generated == wanted => Ok(()),
            Finish::Stop if generated < wanted && may_be_an_end => Ok(()),
            Finish::Length if generated < wanted => failure(Kind::TooLong, why, TOO_LONG_HINT),
            _ => Err(endpoint.unusable(&why, &self.raw)),
        }
    }

    /// Its steps, up to the first whose token cannot be told.
    pub fn picks(&self, pieces: &Pieces) -> Vec<Pick> {
        self.steps.iter().map_while(|step| step.pick(pieces)).collect()
    }

    /// Whether it has a step for each token, but for an end that it does not show.
    pub fn names_every_token(&self) -> bool {
        let hidden = self.generated.map_or(0, |generated| generated.abs_diff(self.steps.len()));
        hidden == 0 || hidden == 1 && self.finish == Finish::Stop
    }
}

impl Finish {
    pub fn named(reason: Option<&str>) -> Self {
        match reason {
            Some("stop") => Self::Stop,
            Some("length") => Self::Length,
            _ => Self::Other,
        }
    }
}

impl Step {
    /// One without log-probabilities.
    pub fn new(token: Token) -> Self {
        Self { token, logprob: None, top: Vec::new() }
    }

    /// One whose tokens are all named by their ids.
    pub fn by_ids(id: u32, top: impl IntoIterator<Item = (u32, Option<f32>)>) -> Self {
        let top = top.into_iter().map(|(id, logprob)| (Token::Id(id), logprob));
        Self { top: top.collect(), ..Self::new(Token::Id(id)) }
    }

    /// The step that picks the token that `top` ranks first; of equal ones, the lowest.
    pub fn likeliest(top: Vec<(u32, Option<f32>)>) -> Option<Self> {
        let score = |logprob: Option<f32>| logprob.unwrap_or(f32::NAN);
        let &(id, _) = top.iter().max_by(|a, b| score(a.1).total_cmp(&score(b.1)).then(b.0.cmp(&a.0)))?;
        Some(Self::by_ids(id, top))
    }

    /// The part of its list that is named by ids.
    pub fn listed_ids(&self) -> Vec<(u32, Option<f32>)> {
        self.top.iter().filter_map(|(token, logprob)| Some((token.id()?, *logprob))).collect()
    }

    fn pick(&self, pieces: &Pieces) -> Option<Pick> {
        let id = pieces.identify(&self.token)?;
        let mut ranked: Vec<_> =
            self.top.iter().map(|(token, logprob)| (token, logprob.unwrap_or(f32::NAN))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));

        // A token that is not listed counts as less likely than all that are. So the list ends at the first
        // token that cannot be told, and does not skip it.
        let mut top: Vec<(u32, f32)> = Vec::new();
        for (token, logprob) in ranked {
            let is_new = |id: &u32| token.id().is_some() || top.iter().all(|(listed, _)| listed != id);
            let Some(id) = pieces.identify(token).filter(is_new) else { break };
            if logprob.is_nan() || logprob >= LEAST_LOGPROB {
                top.push((id, logprob));
            }
        }
        if top.is_empty() {
            top.extend(self.logprob.map(|logprob| (id, logprob)));
        }
        Some(Pick { id, top })
    }
}
