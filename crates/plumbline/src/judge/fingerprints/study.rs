//! What the oracle can be asked about some token sequences, and its replies.

use protocol::{LOGITS, Matrix, Tensors};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Fault, Form};
use crate::Numerics;

/// The tensor of the oracle's likeliest tokens at each position. Every reply's logits are those of these.
pub const TOKENS: &str = "tokens";
/// The tensor of the candidate's weighted error, which a search starts from.
pub const ERROR: &str = "error";

/// Token sequences, and the positions in them whose logits count. A table has a row for each of those.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub config_patch: Map<String, Value>,
    pub tracks: Vec<Track>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub tokens: Vec<u32>,
    pub positions: Vec<usize>,
    /// The tokens that an engine is given at once. It decodes the others.
    pub prompt_length: usize,
}

/// One run of the oracle along a sample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// As it is, for this many of its likeliest tokens and for the forms of fault that the model can have.
    Reference { top: usize },
    /// Rounding as an honest engine does. Each `grid` from 1 to 2 gives other errors.
    Rounding { numerics: Numerics, grid: f32 },
    /// With only its weights rounded. Every honest engine shares that error.
    Weights { numerics: Numerics },
    /// With a fault in it.
    Fault(Fault),
    /// The same for a mixture, which is to choose the experts that it does without the fault.
    FaultWithSameExperts(Fault),
    /// Backwards, for the places that could explain the error that has this hash.
    Search { error: String, is_wide: bool },
}

/// The reply to one [`Ask`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forms: Vec<Form>,
    /// Whether the model chooses among experts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_mixture: bool,
    /// The best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proposals: Vec<Proposal>,
    /// Why the model cannot be run so, if it cannot. It then has no tensors.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
    #[serde(skip)]
    pub tensors: Tensors,
}

/// A fault that a search thinks worth a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Proposal {
    pub fault: Fault,
    /// In standard errors, counted from the best that chance gives.
    pub score: f32,
}

/// Asks about one sample, with the tensors [`TOKENS`] and [`ERROR`] if they need them.
#[derive(Clone, Debug)]
pub struct Order {
    pub sample: Sample,
    pub asks: Vec<Ask>,
    pub tensors: Tensors,
}

/// Every reply so far.
#[derive(Clone, Debug, Default)]
pub struct Studies(Vec<(Sample, Vec<(Ask, Reply)>)>);

impl Ask {
    pub(super) fn for_fault(fault: Fault, keeps_experts: bool) -> Self {
        if keeps_experts { Self::FaultWithSameExperts(fault) } else { Self::Fault(fault) }
    }
}

impl Sample {
    pub fn rows(&self) -> usize {
        self.tracks.iter().map(|track| track.positions.len()).sum()
    }

    pub fn tokens(&self) -> usize {
        self.tracks.iter().map(|track| track.tokens.len()).sum()
    }
}

impl Reply {
    pub fn logits(&self) -> Option<&Matrix> {
        self.tensors.get(LOGITS)
    }

    /// Says what is wrong if it does not have the shape that `ask` calls for.
    pub fn check(&self, ask: &Ask, sample: &Sample, vocab: usize) -> Result<(), String> {
        let width = super::TOP.min(vocab);
        for (name, matrix) in &self.tensors {
            if (matrix.height(), matrix.width()) != (sample.rows(), width) {
                return Err(format!("its `{name}` is not {} by {width}", sample.rows()));
            }
        }
        let needed: &[&str] = match ask {
            Ask::Reference { .. } => &[LOGITS, TOKENS],
            Ask::Rounding { .. } => &[LOGITS],
            _ => &[],
        };
        if let Some(name) = needed.iter().find(|&&name| !self.tensors.contains_key(name)) {
            return Err(format!("it has no `{name}`"));
        }
        let mut tokens = self.tensors.get(TOKENS).into_iter().flat_map(Matrix::values);
        match tokens.all(|token| (0.0..vocab as f32).contains(token)) {
            true => Ok(()),
            false => Err("it has a token outside this model's vocabulary".into()),
        }
    }
}

impl Studies {
    pub fn record(&mut self, sample: &Sample, ask: Ask, reply: Reply) {
        match self.0.iter_mut().find(|(own, _)| own == sample) {
            Some((_, replies)) => replies.push((ask, reply)),
            None => self.0.push((sample.clone(), vec![(ask, reply)])),
        }
    }

    /// All that has been asked about one sample.
    pub fn of(&self, sample: &Sample) -> &[(Ask, Reply)] {
        self.0.iter().find(|(own, _)| own == sample).map_or(&[], |(_, replies)| replies)
    }

    pub fn find(&self, sample: &Sample, ask: &Ask) -> Option<&Reply> {
        self.of(sample).iter().find(|(own, _)| own == ask).map(|(_, reply)| reply)
    }

    /// Those of these asks that have no reply, each once.
    pub fn unanswered(&self, sample: &Sample, asks: impl IntoIterator<Item = Ask>) -> Vec<Ask> {
        let mut unanswered = Vec::new();
        for ask in asks {
            if self.find(sample, &ask).is_none() && !unanswered.contains(&ask) {
                unanswered.push(ask);
            }
        }
        unanswered
    }
}
