//! What a fault can ask about a model, to find out whether and where it applies.

use serde_json::{Map, Value};

use crate::locate::taps::{self, Tap, layer_of, split};
use crate::{Graph, Port, Precision, Result, Shapes, Subject};

/// A model's clean prefill graph, and its taps.
pub(super) struct Survey<'s> {
    pub subject: &'s Subject,
    pub port: &'s Port,
    pub precision: Precision,
    pub emitted: models::Emitted,
    pub taps: Vec<Tap>,
}

impl<'s> Survey<'s> {
    pub fn of(subject: &'s Subject, precision: Precision) -> Result<Self> {
        let options = Shapes::GOLDEN.options(Graph::Prefill, precision);
        let port = subject.port()?;
        Ok(Self {
            subject,
            port,
            precision,
            emitted: port.emit(&options)?,
            taps: taps::list(port, &options)?,
        })
    }

    /// Of these names, the one in the layer nearest to the middle.
    pub fn middle<'n>(&self, names: impl Iterator<Item = &'n str>) -> Option<&'n str> {
        let middle = self.port.decoder().layers / 2;
        names
            .filter_map(|name| Some((layer_of(name)?.abs_diff(middle), name)))
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, name)| name)
    }

    /// The tap nearest to the middle layer whose name has one of these endings.
    pub fn tap(&self, endings: &[&str]) -> Option<&Tap> {
        let names = self.taps.iter().map(|tap| tap.name.as_str());
        self.named(self.middle(names.filter(|name| endings.iter().any(|ending| name.ends_with(ending))))?)
    }

    pub fn named(&self, name: &str) -> Option<&Tap> {
        self.taps.iter().find(|tap| tap.name == name)
    }

    /// The path of an attention module near the middle.
    pub fn attention(&self) -> Option<String> {
        Some(split(&self.tap(&[":scores"])?.name).0.to_owned())
    }

    /// The path of an attention module near the middle that has RoPE.
    pub fn rotating_attention(&self) -> Option<String> {
        self.tap(&[".q_rope:rotated"])?.name.strip_suffix(".q_rope:rotated").map(String::from)
    }

    /// The keys of the text model's config.
    pub fn keys(&self) -> &Map<String, Value> {
        let keys = self.port.keys();
        keys.get("text_config").and_then(Value::as_object).unwrap_or(keys)
    }

    /// A patch that sets these keys of the text model's config, and whether it changes the graph.
    /// `None` if the family refuses it.
    pub fn try_patch(&self, keys: Value) -> Option<(Map<String, Value>, bool)> {
        let patch = self.subject.traits.patch(keys.as_object()?.clone());
        let patched =
            self.port.patched(&patch).ok()?.emit(&Shapes::GOLDEN.options(Graph::Prefill, self.precision));
        Some((patch, patched.ok()?.text != self.emitted.text))
    }
}
