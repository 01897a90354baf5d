//! Our own port of a model: a config and its storage, from which its graphs are emitted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use checkpoint::{Checkpoint, ConfigFile, Float, Values};
use models::blocks::Decoder;
use models::hlo::Elem;
use models::{
    Architecture, Emitted, Format, Limit, Options, Packing, Precision, QuantizedProducts, Sizes, Source,
    Storage, Stored,
};
use serde_json::{Map, Value};

use crate::files::write_whole;
use crate::{Error, Result};

/// The graphs that an engine needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Graph {
    /// One sequence, a chunk of its prompt at a time.
    Prefill,
    /// One sequence, one token.
    Decode,
    /// One token for each of several sequences, each at its own position.
    DecodeBatch,
}

/// The sizes that a model's graphs share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes {
    /// Tokens in one call of the prefill graph.
    pub chunk: usize,
    /// Sequences in one call of the batched graph.
    pub slots: usize,
    /// Positions in a cache: a multiple of `chunk`.
    pub context: usize,
}

impl Graph {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Prefill, Self::Decode, Self::DecodeBatch];

    /// The name of its file.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Prefill => "prefill.mlir",
            Self::Decode => "decode.mlir",
            Self::DecodeBatch => "decode_batch.mlir",
        }
    }
}

impl Shapes {
    /// Those of the goldens, and of `emit` unless it is told otherwise.
    pub const GOLDEN: Self = Self { chunk: 16, slots: 4, context: 256 };

    /// Shapes with room for `context` tokens. That is rounded up, so that similar runs share compiled modules.
    pub fn holding(context: usize, slots: usize) -> Self {
        Self { slots, context: context.next_multiple_of(64), ..Self::GOLDEN }
    }

    /// The options for one untapped graph.
    pub fn options(self, graph: Graph, precision: Precision) -> Options {
        let (batch, seq) = match graph {
            Graph::Prefill => (1, self.chunk),
            Graph::Decode => (1, 1),
            Graph::DecodeBatch => (self.slots, 1),
        };
        Options { precision, ..Options::new(Sizes { batch, seq, context: self.context }) }
    }
}

/// A config of a supported family, and how its weights are stored.
pub struct Port {
    keys: Map<String, Value>,
    config_path: PathBuf,
    architecture: Architecture,
    storage: Storage,
}

impl Port {
    /// The port of a bare `config.json`.
    pub fn of_config(path: &Path) -> Result<Self> {
        let ConfigFile { path, keys, .. } = ConfigFile::read(path)?;
        Self::new(keys, path, None)
    }

    /// The port of a config that came from the file at `path`.
    pub(crate) fn of_keys(keys: Map<String, Value>, path: &Path) -> Result<Self> {
        Self::new(keys, path.to_owned(), None)
    }

    /// The port of a checkpoint. Emitting it checks that the config and the tensors fit each other.
    pub fn of_checkpoint(checkpoint: &Checkpoint) -> Result<Self> {
        let tensors = checkpoint.names().map(|name| (name.to_owned(), stored(checkpoint, name)));
        let config = checkpoint.config();
        let mut port = Self::new(config.keys.clone(), config.path.clone(), None)?;
        let unused = port.unused_fillers(checkpoint)?;
        port.storage = Storage::Listed(tensors.filter(|(name, _)| !unused.contains(name.as_str())).collect());
        Ok(port)
    }

    /// The biases of zeros that a format stores for layers that have none. This port has no checkpoint yet.
    fn unused_fillers<'c>(&self, checkpoint: &'c Checkpoint) -> Result<BTreeSet<&'c str>> {
        let mut fillers = self.architecture.stored_names(checkpoint.names());
        fillers.retain(|_, stored_name| checkpoint.is_filler(stored_name));
        if !fillers.is_empty() {
            let signature = self.emit(&Shapes::GOLDEN.options(Graph::Decode, Precision::F32))?.signature;
            for argument in signature.arguments {
                if let Source::Weight(needed) = argument.source {
                    fillers.retain(|name, _| !needed.contains(name));
                }
            }
        }
        Ok(fillers.into_values().collect())
    }

    fn new(keys: Map<String, Value>, config_path: PathBuf, storage: Option<Storage>) -> Result<Self> {
        let architecture = Architecture::read(&keys).map_err(Error::in_model(&config_path))?;
        let storage = storage.unwrap_or_else(|| architecture.assumed_storage());
        Ok(Self { keys, config_path, architecture, storage })
    }

    /// The same weights under a config with a JSON merge patch applied.
    pub fn patched(&self, patch: &Map<String, Value>) -> Result<Self> {
        let mut keys = Value::Object(self.keys.clone());
        json_patch::merge(&mut keys, &Value::Object(patch.clone()));
        let Value::Object(keys) = keys else { unreachable!("an object patched by an object is an object") };
        Self::new(keys, self.config_path.clone(), Some(self.storage.clone()))
    }

    /// The keys of its config.
    pub fn keys(&self) -> &Map<String, Value> {
        &self.keys
    }

    /// Its family's name.
    pub fn family(&self) -> &'static str {
        self.architecture.family()
    }

    /// Its outer dimensions.
    pub fn decoder(&self) -> &Decoder {
        self.architecture.decoder()
    }

    /// What lies behind each boundary of its graphs.
    #[doc(hidden)]
    pub fn limits(&self) -> Vec<Limit> {
        self.architecture.limits()
    }

    /// Emits one graph. No weight is read.
    pub fn emit(&self, options: &Options) -> Result<Emitted> {
        self.emit_with(options, QuantizedProducts::Whole)
    }

    /// The same, with a choice of how to multiply by quantized weights.
    #[doc(hidden)]
    pub fn emit_with(&self, options: &Options, products: QuantizedProducts) -> Result<Emitted> {
        // A GGUF file is its own config, and holds the tensors too.
        let is_json = self.config_path.extension().is_some_and(|ending| ending == "json");
        let whole = self.config_path.parent().filter(|_| is_json).unwrap_or(&self.config_path);
        self.architecture.emit_with(&self.storage, options, products).map_err(Error::in_model(whole))
    }

    /// The text of every graph.
    pub fn graphs(&self, shapes: Shapes, precision: Precision) -> Result<Vec<(Graph, String)>> {
        Graph::ALL
            .into_iter()
            .map(|graph| Ok((graph, self.emit(&shapes.options(graph, precision))?.text)))
            .collect()
    }

    /// Writes every graph into `folder`, and returns the files.
    pub fn write_graphs(&self, shapes: Shapes, precision: Precision, folder: &Path) -> Result<Vec<PathBuf>> {
        let write = |(graph, text): (Graph, String)| {
            let file = folder.join(graph.file_name());
            write_whole(&file, text).map(|()| file)
        };
        self.graphs(shapes, precision)?.into_iter().map(write).collect()
    }
}

fn stored(checkpoint: &Checkpoint, name: &str) -> Stored {
    match checkpoint.weight(name) {
        Ok(weight) => {
            let format = match weight.in_place() {
                // The runner decodes it.
                None => Format::Dense(Elem::F32),
                Some(Values::Dense(floats)) => Format::Dense(elem(floats.float)),
                Some(Values::Affine(affine)) => Format::Quantized(Packing {
                    bits: affine.packing.bits,
                    group_size: affine.packing.group_size,
                    scales: elem(affine.scales.float),
                    biases: elem(affine.biases.float),
                }),
            };
            Stored { shape: weight.shape().to_vec(), format }
        }
        Err(error) => {
            let format = Format::Unreadable(models::Error { cause: error.cause, hint: error.hint });
            Stored { shape: Vec::new(), format }
        }
    }
}

fn elem(float: Float) -> Elem {
    match float {
        Float::Bf16 => Elem::Bf16,
        Float::F16 => Elem::F16,
        Float::F32 => Elem::F32,
    }
}
