//! The known faults, as the oracle lists them for one model. `scripts/plumbline_engines/faults` has them.

use serde::{Deserialize, Serialize};

/// One way to be wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    /// Its id in reports, which a slash and more may follow.
    pub name: String,
    /// What a report says of it, once `{value}` and `{expected}` are filled in.
    pub says: String,
    pub look_at: String,
    pub scale: Scale,
    /// The value that changes nothing, if there is one.
    pub expected: Option<f64>,
    /// Whether no value under zero has a meaning.
    pub is_never_negative: bool,
    /// The values to try first.
    pub trials: Vec<f64>,
    /// Whether its first trial is tested in every run.
    pub routine: bool,
    /// Whether it changes only the tokens that are decoded one by one.
    pub is_in_decode: bool,
    /// Whether it changes nothing in the first few hundred positions. A power, which is about the passages,
    /// leaves it out.
    pub is_far_in: bool,
    /// A factor that an honest engine may round, which looks like a little of this fault.
    pub constant: Option<f64>,
    /// If it has a meaning only in one place: such a place.
    pub example: Option<Place>,
}

/// How a form's value is fitted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    /// It has none.
    #[default]
    Fixed,
    /// The error grows with its logarithm.
    Ratio,
    /// The error grows with it.
    Linear,
    /// It is a whole number: often the position at which errors begin.
    Position,
}

/// A form, with its value and its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub form: String,
    pub value: f64,
    #[serde(flatten)]
    pub place: Place,
}

/// The default is everywhere.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub layer: Option<usize>,
    pub head: Option<usize>,
    pub tensor: Option<String>,
    /// The first of some neighbouring values of the flattened tensor, and their number.
    pub span: Option<(usize, usize)>,
    /// Whether it is only in the decoded tokens. The oracle is never asked for that: such a fingerprint is
    /// the whole fault's, at those tokens.
    #[serde(skip)]
    pub is_decoding: bool,
}

impl Fault {
    /// The same fault, in the decoded tokens alone or in all.
    pub(super) fn in_decoding(&self, is_decoding: bool) -> Self {
        Self { place: Place { is_decoding, ..self.place.clone() }, ..self.clone() }
    }
}

impl Form {
    pub fn id(&self) -> &str {
        self.name.split('/').next().unwrap_or_default()
    }

    pub fn with(&self, value: f64) -> Fault {
        Fault { form: self.name.clone(), value, place: self.example.clone().unwrap_or_default() }
    }

    /// What a report says of a fault of this form.
    pub fn sentence(&self, fault: &Fault) -> String {
        crate::render::fault(self, fault)
    }

    /// The faults to try before anything is known of the error.
    pub fn trials(&self) -> Vec<Fault> {
        match self.scale {
            Scale::Fixed => vec![self.with(0.0)],
            _ => self.trials.iter().map(|&value| self.with(value)).collect(),
        }
    }

    /// The one that is tested in every run, if any is.
    pub fn routine_trial(&self) -> Option<Fault> {
        self.trials().into_iter().next().filter(|_| self.routine)
    }

    pub fn is_continuous(&self) -> bool {
        matches!(self.scale, Scale::Ratio | Scale::Linear)
    }

    /// The value this `share` of the way from one to another, as the error goes.
    pub fn between(&self, from: f64, to: f64, share: f64) -> f64 {
        match self.scale {
            Scale::Ratio => from * (to / from).powf(share),
            _ => from + (to - from) * share,
        }
    }

    /// How far apart two values are, as the error goes.
    pub fn distance(&self, one: f64, other: f64) -> f64 {
        match self.scale {
            Scale::Ratio => (one / other).ln().abs(),
            _ => (one - other).abs(),
        }
    }
}
