//! From a config to its family's model, and from that to graphs.

use std::collections::BTreeMap;

use hlo::{Elem, Tensor};
use serde_json::{Map, Value, json};

use crate::blocks::Decoder;
use crate::weight::Inventory;
use crate::wrappers::Wrapped;
use crate::{
    Config, Emitted, Error, FAMILIES, Limit, Options, QuantizedProducts, Result, Scope, Sizes, Storage,
    WRAPPERS, names,
};

/// Keys that only some families have a default for, and for which null does not mean "none".
const NEVER_NONE: [&str; 5] = [
    "head_dim",
    "rope_theta",
    "rope_parameters",
    "partial_rotary_factor",
    "original_max_position_embeddings",
];

const TIED: &str = "tie_word_embeddings";

/// A family's entry in the registry.
pub struct Family {
    /// The values of `model_type` that it serves. The first is its name.
    pub model_types: &'static [&'static str],
    /// transformers' defaults for the keys that it reads, as a JSON object.
    pub defaults: fn() -> Value,
    /// Reads a config, honouring each option that changes the result or refusing it by name.
    pub read: fn(&Config) -> Result<Box<dyn Model>>,
}

impl Family {
    /// The model of a text model's config.
    fn model(&self, config: Config) -> Result<Box<dyn Model>> {
        let defaults = (self.defaults)();
        let config = config.or(defaults.clone()).without_null(&NEVER_NONE);
        config.optional_size("max_position_embeddings")?;
        // transformers' masks and caches act on these keys in any model. A family that honours one has a
        // default for it.
        let shared_options = [
            ("per_layer_config", json!({})),
            ("is_causal", json!(true)),
            ("attention_chunk_size", Value::Null),
            ("kv_sharing_modes", Value::Null),
        ];
        for (key, harmless) in shared_options {
            if defaults.get(key).is_none() {
                config.refuse_unless(key, harmless)?;
            }
        }
        (self.read)(&config)
    }
}

/// One config of a family.
pub trait Model: Send + Sync {
    /// Its outer dimensions.
    fn decoder(&self) -> &Decoder;

    /// Traces one pass from [`Scope::tokens`] to `[batch, seq, vocabulary]` logits.
    fn forward(&self, s: &Scope) -> Tensor;

    /// The path of the tokens' embedding. Its first part is the base model's prefix, which a checkpoint
    /// may leave out or repeat.
    fn embedding(&self) -> &str {
        Decoder::EMBEDDING
    }

    /// The name under which `forward` asks for a stored tensor, or `None` to ignore the tensor. The
    /// base model's prefix has been put right in `stored`.
    fn tensor_name(&self, stored: &str) -> Option<String> {
        Some(stored.to_owned())
    }
}

/// A model that graphs can be emitted for.
pub struct Architecture {
    family: &'static Family,
    model: Box<dyn Model>,
    assumed: Elem,
}

impl Architecture {
    /// Reads the keys of a `config.json`. Of a multimodal model, only the text model is read.
    pub fn read(keys: &Map<String, Value>) -> Result<Self> {
        let outer = Config::new(keys.clone());
        let model_type: String = outer.get("model_type")?;
        let wrapper = WRAPPERS.iter().find(|wrapper| wrapper.model_type == model_type);
        let mut text = match wrapper {
            Some(wrapper) => wrapper.text_config(&outer)?,
            None => outer.section("text_config")?.unwrap_or_else(|| outer.clone()),
        };
        // The head belongs to the whole model, so either level of the config can tie it.
        if outer.flag(TIED)? {
            text = text.with(TIED, true);
        }
        let family = family_of(if wrapper.is_some() { &text } else { &outer })?;
        let mut model = family.model(text)?;
        if wrapper.is_some() {
            model = Box::new(Wrapped(model));
        }

        let dtype = ["dtype", "torch_dtype"].into_iter().find_map(|key| keys.get(key)?.as_str());
        let assumed = match dtype.filter(|_| keys.get("quantization").is_none_or(Value::is_null)) {
            Some("bfloat16") => Elem::Bf16,
            Some("float16") => Elem::F16,
            _ => Elem::F32,
        };
        Ok(Self { family, model, assumed })
    }

    /// The family's name.
    pub fn family(&self) -> &'static str {
        self.family.model_types[0]
    }

    /// The model's outer dimensions.
    pub fn decoder(&self) -> &Decoder {
        self.model.decoder()
    }

    /// The storage to emit for when there is only a config: every weight in the dtype that it names.
    pub fn assumed_storage(&self) -> Storage {
        Storage::Assumed(self.assumed)
    }

    /// The stored name of each of these tensors that is not ignored, by the family's name for it.
    #[doc(hidden)]
    pub fn stored_names<'a>(&self, tensors: impl Iterator<Item = &'a str>) -> BTreeMap<String, &'a str> {
        names::resolve(&*self.model, tensors).into_iter().map(|named| (named.asked, named.stored)).collect()
    }

    /// What lies behind each boundary of its graphs.
    #[doc(hidden)]
    pub fn limits(&self) -> Vec<Limit> {
        let inventory = Inventory::new(&self.assumed_storage(), &*self.model);
        let options = Options::new(Sizes { batch: 1, seq: 1, context: 16 });
        let scope = Scope::root(inventory, &options, QuantizedProducts::Whole);
        self.model.forward(&scope);
        scope.limits()
    }

    /// Emits one graph. The same arguments always give the same text, on every platform.
    pub fn emit(&self, storage: &Storage, options: &Options) -> Result<Emitted> {
        self.emit_with(storage, options, QuantizedProducts::Whole)
    }

    /// The same, with a choice of how to multiply by quantized weights.
    #[doc(hidden)]
    pub fn emit_with(
        &self,
        storage: &Storage,
        options: &Options,
        products: QuantizedProducts,
    ) -> Result<Emitted> {
        let scope = Scope::root(Inventory::new(storage, &*self.model), options, products);
        let logits = self.model.forward(&scope);
        scope.finish(logits)
    }
}

fn family_of(config: &Config) -> Result<&'static Family> {
    let model_type: String = config.get("model_type")?;
    FAMILIES.iter().find(|family| family.model_types.contains(&model_type.as_str())).ok_or_else(|| {
        let mut supported: Vec<_> = FAMILIES.iter().flat_map(|family| family.model_types).copied().collect();
        supported.extend(WRAPPERS.iter().map(|wrapper| wrapper.model_type));
        let remote = match config.section("auto_map") {
            Ok(Some(_)) => ", and the remote code that `auto_map` names is never run",
            _ => "",
        };
        Error {
            cause: format!("{} {model_type:?} is not supported{remote}", config.name("model_type")),
            hint: format!("use a model of one of these types: {}", supported.join(", ")),
        }
    })
}
