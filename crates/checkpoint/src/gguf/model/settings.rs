//! An architecture's keys in the metadata. It notes which are read, so that none is silently passed over.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::Error;
use crate::gguf::GgufFiles;
use crate::gguf::item::FromItem;

/// The most layers that a file may claim.
const MOST_LAYERS: usize = 1 << 12;
/// How keys begin that have no part in the logits of an architecture that does not ask for them. They are
/// about other modalities, about tensors that it would refuse, or about a kind of norm or RoPE that it lacks.
const HARMLESS: [&str; 9] = [
    "attention.layer_norm_",
    "audio.",
    "expert_shared_",
    "mm.",
    "rope.scaling.finetuned",
    "rope.scaling.yarn_beta_",
    "ssm.",
    "tensor_data_layout",
    "vision.",
];
/// Keys that ask for nothing when they are zero.
const OFF_AT_ZERO: [&str; 10] = [
    "attention.clamp_kqv",
    "attention.max_alibi_bias",
    "attention.sliding_window",
    "attn_logit_softcapping",
    "expert_count",
    "expert_group_count",
    "expert_group_used_count",
    "expert_used_count",
    "final_logit_softcapping",
    "pooling_type",
];

/// Keys are given without the architecture's prefix: `block_count` for `llama.block_count`.
pub(super) struct Settings<'a> {
    pub files: &'a GgufFiles,
    prefix: String,
    read: RefCell<BTreeSet<String>>,
}

impl<'a> Settings<'a> {
    pub fn new(files: &'a GgufFiles, architecture: &str) -> Self {
        Self { files, prefix: format!("{architecture}."), read: RefCell::default() }
    }

    pub fn get<T: FromItem<'a>>(&self, key: &str) -> Result<Option<T>, Error> {
        self.files.metadata.get(&self.noted(key))
    }

    /// The list under this key, if that is what it holds.
    pub fn list<T: FromItem<'a>>(&self, key: &str) -> Result<Option<Vec<T>>, Error> {
        let key = self.noted(key);
        if self.files.metadata.is_list(&key) { self.files.metadata.list(&key) } else { Ok(None) }
    }

    /// A count or a length. Zero is as good as absent. One for each layer will do, if they are all the same.
    pub fn optional_size(&self, key: &str) -> Result<Option<usize>, Error> {
        let size = match self.list::<u32>(key)? {
            None => self.get::<u32>(key)?,
            Some(sizes) if sizes.iter().all(|size| *size == sizes[0]) => sizes.first().copied(),
            Some(_) => return Err(self.unsupported(key, "differs from layer to layer")),
        };
        Ok(size.filter(|size| *size > 0).map(|size| size as usize))
    }

    pub fn size(&self, key: &str) -> Result<usize, Error> {
        self.optional_size(key)?.ok_or_else(|| self.invalid(key, "is missing or zero"))
    }

    /// A positive number, as the shortest decimal that gives its f32. Zero is as good as absent.
    pub fn optional_number(&self, key: &str) -> Result<Option<f64>, Error> {
        match self.get::<f32>(key)? {
            None | Some(0.0) => Ok(None),
            Some(number) if number.is_finite() && number > 0.0 => Ok(Some(shortest_decimal(number))),
            Some(number) => Err(self.invalid(key, &format!("is {number}, but should be a positive number"))),
        }
    }

    pub fn number(&self, key: &str) -> Result<f64, Error> {
        self.optional_number(key)?.ok_or_else(|| self.invalid(key, "is missing or zero"))
    }

    pub fn layers(&self) -> Result<usize, Error> {
        match self.size("block_count")? {
            layers @ ..=MOST_LAYERS => Ok(layers),
            layers => {
                Err(self.invalid("block_count", &format!("is {layers}, over the limit of {MOST_LAYERS}")))
            }
        }
    }

    pub fn head_dim(&self) -> Result<usize, Error> {
        let usual = self.size("embedding_length")? / self.size("attention.head_count")?;
        let head_dim = self.optional_size("attention.key_length")?.unwrap_or(usual);
        if head_dim == 0 {
            return Err(self.invalid("attention.head_count", "is more than the embedding's length"));
        }
        if self.optional_size("attention.value_length")?.unwrap_or(usual) != head_dim {
            return Err(self.unsupported("attention.value_length", "differs from the keys' length"));
        }
        Ok(head_dim)
    }

    pub fn has_tensor(&self, name: &str) -> bool {
        self.files.tensors.contains_key(name)
    }

    /// Fails if the architecture has a key that was never asked for, and that may change the result.
    pub fn check_all_read(&self) -> Result<(), Error> {
        for full_key in self.files.metadata.keys() {
            let Some(key) = full_key.strip_prefix(&self.prefix) else { continue };
            let was_read = self.read.borrow().contains(full_key);
            if was_read || HARMLESS.iter().any(|start| key.starts_with(start)) {
                continue;
            }
            if !OFF_AT_ZERO.contains(&key) || self.get::<f32>(key)? != Some(0.0) {
                return Err(self.unsupported(key, "is set for this architecture"));
            }
        }
        Ok(())
    }

    /// `state` goes on from the key's name.
    pub fn unsupported(&self, key: &str, state: &str) -> Error {
        let cause = format!("`{}{key}` {state}, which is not supported", self.prefix);
        let hint = "if the source has no such setting, the converter wrote it by mistake; if it has, \
                    validate the source, and give the engine this file with --engine-model";
        Error::new(&self.files.files[0].0, cause, hint)
    }

    pub fn invalid(&self, key: &str, state: &str) -> Error {
        Error::damaged(&self.files.files[0].0, format!("`{}{key}` {state}", self.prefix))
    }

    fn noted(&self, key: &str) -> String {
        let full_key = format!("{}{key}", self.prefix);
        self.read.borrow_mut().insert(full_key.clone());
        full_key
    }
}

/// The f32 nearest to 1e-5 gives 1e-5, as its config had it, and not 9.99999974e-6.
pub(super) fn shortest_decimal(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}
