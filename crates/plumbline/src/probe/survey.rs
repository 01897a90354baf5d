//! What a trace of the model shows: its taps, its layers, and the weights that a probe reads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use models::Source;
use models::hlo::MultiplyAdd;

use super::layer::{Kind, Layer};
use super::passes::{Cut, options};
use super::{Layers, ROWS};
use crate::locate::taps;
use crate::{Port, Result};

type Shapes = BTreeMap<String, Vec<usize>>;

pub(super) struct Survey {
    /// The shape of each tap.
    pub shapes: Shapes,
    /// Every layer of the model.
    pub layers: Vec<Layer>,
    /// Those that are probed, in order. There is at least one.
    pub probed: Vec<Layer>,
    /// The checkpoint's name for each weight up to the end of the last of those. The reference runs every layer
    /// before it, so that each is probed on its real input.
    pub weights: BTreeMap<String, String>,
    /// Whether the layers up to there have two RoPEs that turn by different angles.
    pub has_two_ropes: bool,
}

impl Survey {
    /// `name` is what the user calls the model. With no choice, layer 0 is probed.
    pub fn of(name: &str, port: &Port, chosen: Option<&Layers>) -> Result<Self> {
        let taps = taps::list(port, &options(ROWS, MultiplyAdd::default(), Vec::new()))?;
        let shapes: Shapes = taps.into_iter().map(|tap| (tap.name, tap.shape)).collect();
        let layers: Vec<Layer> = (0..port.decoder().layers).map(|index| layer_at(index, &shapes)).collect();
        let probed = match chosen {
            Some(chosen) => chosen.among(name, &layers)?,
            None => layers[..1].to_vec(),
        };

        let ends =
            Cut { recorded: probed.iter().map(|layer| layer.path(":out")).collect(), fed: BTreeSet::new() };
        let emitted = port.emit(&options(ROWS, MultiplyAdd::default(), vec![Arc::new(ends)]))?;
        let mut weights = BTreeMap::new();
        let mut rope_tables = Vec::new();
        for argument in emitted.signature.arguments {
            match argument.source {
                Source::Weight(mut stored) => weights.extend(stored.pop().map(|last| (argument.name, last))),
                Source::Table(values) => rope_tables.push(values),
                _ => {}
            }
        }
        let has_two_ropes = rope_tables.first() != rope_tables.last();
        Ok(Self { shapes, layers, probed, weights, has_two_ropes })
    }

    /// Whether the module at this path has a quantized weight.
    pub fn is_quantized(&self, module: &str) -> bool {
        self.shapes.contains_key(&format!("{module}:dequantized"))
    }

    /// The layers that have keys and values of their own. They come before all that share.
    pub fn owners_of_kv(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.layers.iter().filter(|layer| !layer.kind.shares_kv)
    }
}

fn layer_at(index: usize, shapes: &Shapes) -> Layer {
    let has = |tap| shapes.contains_key(&format!("model.layers.{index}.{tap}"));
    let kind = Kind {
        is_full: !has("self_attn:within_window"),
        is_sparse: has("mlp:cutoff"),
        shares_kv: has("self_attn:shared_keys"),
    };
    Layer { index, kind }
}
