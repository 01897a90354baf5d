//! What lies behind a boundary: what it is called, and the key of the config that sets it.

use serde_json::{Value, json};

use crate::{Boundary, BoundaryKind};

/// A [`Boundary`], with all that it takes to name it and to move it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Limit {
    /// Where it is.
    pub boundary: Boundary,
    /// Its word in the names of cases, and in reports.
    pub name: &'static str,
    /// The key of the text model's config that sets it. One inside an object is `object.key`.
    pub key: &'static str,
    /// How much larger that key's value is than the boundary's length.
    pub offset: usize,
    /// The positions that one unit of that key stands for.
    pub step: usize,
}

impl Limit {
    /// A length past which attention changes, in another way than by a sliding window. Like a window it
    /// gives the same logits in one pass as in steps, so it is of that kind.
    pub fn of_attention(name: &'static str, key: &'static str, length: usize) -> Self {
        Self { boundary: Boundary { kind: BoundaryKind::Window, length }, name, key, offset: 0, step: 1 }
    }

    /// The entry of a merge patch that moves it to this length.
    pub fn set_to(&self, length: usize) -> (String, Value) {
        let value = (length / self.step + self.offset).max(1);
        match self.key.split_once('.') {
            Some((object, key)) => (object.to_owned(), json!({key: value})),
            None => (self.key.to_owned(), value.into()),
        }
    }
}

impl From<Boundary> for Limit {
    /// A sliding window, or LongRoPE's switch.
    fn from(boundary: Boundary) -> Self {
        let name = match boundary.kind {
            BoundaryKind::Window => "window",
            BoundaryKind::RopeSwitch => "rope-switch",
        };
        Self { boundary, name, key: boundary.kind.config_key(), offset: 0, step: 1 }
    }
}
