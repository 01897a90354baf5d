//! Reading a `recording.json` as other people's programs write it.

use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

use crate::{Abilities, MoreAbilities};

/// The setting under which a report shows the abilities that mean nothing here, so that a typo is seen.
const UNKNOWN_ABILITIES: &str = "unknown abilities";

/// Rewrites a recording's JSON into the one form that its types take.
pub(crate) fn tidy(recording: &mut Value) {
    if let Some(engine) = recording.get_mut("engine").and_then(Value::as_object_mut) {
        tidy_engine(engine);
    }
    drop_null_keys(recording);
}

fn tidy_engine(engine: &mut Map<String, Value>) {
    for key in ["name", "device", "precision"] {
        if engine.get(key).is_some_and(Value::is_null) {
            engine[key] = "unknown".into();
        }
    }
    for key in ["versions", "settings"] {
        let Some(facts) = engine.get_mut(key).and_then(Value::as_object_mut) else { continue };
        for fact in facts.values_mut().filter(|fact| !fact.is_string() && !fact.is_null()) {
            *fact = fact.to_string().into();
        }
    }
    let unknown = take_unknown_abilities(engine);
    let settings = engine.entry("settings").or_insert(Value::Null);
    if !unknown.is_empty() && (settings.is_object() || settings.is_null()) {
        settings[UNKNOWN_ABILITIES] = unknown.join(" and ").into();
    }
}

/// Removes the abilities that [`Abilities`] does not have, and returns the names of those that are unknown.
fn take_unknown_abilities(engine: &mut Map<String, Value>) -> Vec<String> {
    let Some(abilities) = engine.get_mut("abilities").and_then(Value::as_object_mut) else {
        return Vec::new();
    };
    let (kept, more) = (json!(Abilities::ALL), json!(MoreAbilities::default()));
    let is_unknown = |name: &&String| kept.get(name).is_none() && more.get(name).is_none();
    let unknown = abilities.keys().filter(is_unknown).cloned().collect();
    abilities.retain(|name, _| kept.get(name).is_some());
    unknown
}

/// A key whose value is null counts as absent. A null in a list stays: in a schedule it is an empty slot.
pub(crate) fn drop_null_keys(json: &mut Value) {
    match json {
        Value::Object(keys) => {
            keys.retain(|_, value| !value.is_null());
            keys.values_mut().for_each(drop_null_keys);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_null_keys),
        _ => {}
    }
}

/// A logit or a log-probability. JSON has no number for one that is not finite: Python writes a word, and
/// most other languages write null.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a number")]
pub(crate) enum Score {
    Number(f32),
    Word(NotFinite),
    Null,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) enum NotFinite {
    NaN,
    Infinity,
    #[serde(rename = "-Infinity")]
    MinusInfinity,
}

impl Score {
    fn value(self) -> f32 {
        match self {
            Self::Number(number) => number,
            Self::Word(NotFinite::Infinity) => f32::INFINITY,
            Self::Word(NotFinite::MinusInfinity) => f32::NEG_INFINITY,
            Self::Word(NotFinite::NaN) | Self::Null => f32::NAN,
        }
    }
}

/// Reads the largest few scores of each step. One that is not finite is kept, so that it fails.
pub(crate) fn top_scores<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Vec<(u32, f32)>>, D::Error> {
    let mut steps = Vec::new();
    for step in Vec::<Vec<(u32, Score)>>::deserialize(json)? {
        steps.push(step.into_iter().map(|(token, score)| (token, score.value())).collect());
    }
    Ok(steps)
}
