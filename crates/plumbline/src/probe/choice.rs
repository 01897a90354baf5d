//! `--layers`: which layers are probed, and what that leaves out.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::layer::Layer;
use crate::{Error, Result};

/// A choice of layers, as `--layers` takes it: numbers and ranges such as `0,4,20-24`, `all`, or `kinds` for
/// the first layer of each kind. Words and numbers can be mixed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Layers(Vec<Part>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Range { first: usize, last: usize },
    All,
    Kinds,
}

impl Layers {
    /// Refuses a layer past the last of the model `name`. It needs only a config, so it can come before a download.
    pub fn check_within(&self, name: &str, layers: usize) -> Result<()> {
        for part in &self.0 {
            let &Part::Range { last, .. } = part else { continue };
            if last >= layers {
                return Err(Error::input(
                    format!("--layers asks for layer {last}, and the last of {name} is layer {}", layers - 1),
                    "name layers up to that one, or use `all` or `kinds`",
                ));
            }
        }
        Ok(())
    }

    /// Those of a model's layers that are chosen, in order. There is at least one.
    pub(super) fn among(&self, name: &str, model: &[Layer]) -> Result<Vec<Layer>> {
        self.check_within(name, model.len())?;
        let mut indices = BTreeSet::new();
        for part in &self.0 {
            match *part {
                Part::Range { first, last } => indices.extend(first..=last),
                Part::All => indices.extend(0..model.len()),
                Part::Kinds => indices.extend(first_of_each_kind(model).iter().map(|layer| layer.index)),
            }
        }
        Ok(indices.into_iter().map(|index| model[index]).collect())
    }
}

fn first_of_each_kind(model: &[Layer]) -> Vec<Layer> {
    let mut firsts: Vec<Layer> = Vec::new();
    for layer in model {
        if firsts.iter().all(|first| first.kind != layer.kind) {
            firsts.push(*layer);
        }
    }
    firsts
}

/// What a probe of some layers does not exercise: the other layers, and each kind that only those have.
pub(super) fn not_exercised(model: &[Layer], probed: &[Layer]) -> Vec<String> {
    let others: Vec<Layer> = model.iter().filter(|layer| !probed.contains(layer)).copied().collect();
    if others.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("{}, which --layers can add", in_words(&others))];
    for Layer { index, kind } in first_of_each_kind(&others) {
        if probed.iter().all(|layer| layer.kind != kind) {
            lines.push(format!("any layer with {kind}, such as layer {index}"));
        }
    }
    lines
}

/// What E2B has and a smaller model may not, so that no choice of its layers could exercise it.
pub(super) fn lacking(model: &[Layer]) -> Option<String> {
    let features = [
        ("shared KV", model.iter().any(|layer| layer.kind.shares_kv)),
        ("a dense MLP", model.iter().any(|layer| !layer.kind.is_sparse)),
    ];
    let absent: Vec<_> =
        features.into_iter().filter(|(_, is_there)| !is_there).map(|(name, _)| name).collect();
    (!absent.is_empty()).then(|| format!("{}, which no layer of this checkpoint has", absent.join(" and ")))
}

/// Such as `layer 4`, or `layers 0,20-24`. They are in order.
pub(super) fn in_words(layers: &[Layer]) -> String {
    let runs = layers.chunk_by(|before, after| before.index + 1 == after.index);
    let ranges = runs.map(|run| Part::Range { first: run[0].index, last: run[run.len() - 1].index });
    let noun = if layers.len() == 1 { "layer" } else { "layers" };
    format!("{noun} {}", Layers(ranges.collect()))
}

impl FromStr for Layers {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        text.split(',').map(|part| part.trim().parse()).collect::<std::result::Result<_, _>>().map(Self)
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (text, first.parse(), last.parse()) {
            ("all", ..) => Ok(Self::All),
            ("kinds", ..) => Ok(Self::Kinds),
            (_, Ok(first), Ok(last)) if first <= last => Ok(Self::Range { first, last }),
            (_, Ok(first), Ok(last)) => Err(format!("the range {text} runs backwards: write {last}-{first}")),
            _ => Err(format!("{text:?} is not a layer's number, a range such as 20-24, `all` or `kinds`")),
        }
    }
}

impl fmt::Display for Layers {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let written = |part: &Part| match *part {
            Part::Range { first, last } if first == last => first.to_string(),
            Part::Range { first, last } => format!("{first}-{last}"),
            Part::All => "all".into(),
            Part::Kinds => "kinds".into(),
        };
        formatter.write_str(&self.0.iter().map(written).collect::<Vec<_>>().join(","))
    }
}

impl From<Layers> for String {
    fn from(layers: Layers) -> Self {
        layers.to_string()
    }
}

impl TryFrom<String> for Layers {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::probe::synthetic::e2b_layers;

    fn chosen(text: &str) -> Result<Vec<Layer>> {
        text.parse::<Layers>().unwrap().among("E2B", &e2b_layers())
    }

    #[test]
    fn numbers_ranges_and_words_choose_each_layer_once_and_in_order() {
        for (text, expected) in [
            ("29", "layer 29"),
            ("20, 4,0,4", "layers 0,4,20"),
            ("3-5,5-6,9", "layers 3-6,9"),
            ("all", "layers 0-29"),
            ("kinds,29", "layers 0,4,10,14,20,24,29"),
        ] {
            assert_eq!(in_words(&chosen(text).unwrap()), expected);
        }
    }

    #[test]
    fn what_names_no_layer_is_refused() {
        for text in ["", "0,", "-1", "1-", "1-2-3", "5-2", "last", "1.5", "99999999999999999999"] {
            assert!(text.parse::<Layers>().is_err(), "{text}");
        }
        for (text, layer) in [("0,30", 30), ("0-4000000000", 4_000_000_000_u64)] {
            let said = chosen(text).unwrap_err().to_string();
            assert!(said.contains(&format!("layer {layer}, and the last of E2B is layer 29")), "{said}");
        }
    }

    #[test]
    fn the_layers_and_the_kinds_that_are_left_out_are_named() {
        let lines = not_exercised(&e2b_layers(), &chosen("0-20").unwrap());
        let kind = "any layer with full attention, shared KV and a dense MLP, such as layer 24";
        assert_eq!(lines, ["layers 21-29, which --layers can add", kind]);
        assert!(not_exercised(&e2b_layers(), &e2b_layers()).is_empty());
        assert_eq!(lacking(&e2b_layers()), None);
        assert!(lacking(&e2b_layers()[..5]).unwrap().starts_with("shared KV and a dense MLP, "));
    }
}
