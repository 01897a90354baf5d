//! The architectures that are read.

use std::path::Path;

use serde_json::Value;

use super::config;
use super::names::*;
use super::settings::Settings;
use crate::Error;

pub(super) struct Architecture {
    /// Its `general.architecture`.
    pub name: &'static str,
    /// Gives transformers' keys.
    pub config: ReadConfig,
    pub ends: Ends,
    /// The tensors that a layer may have.
    pub layer: &'static [&'static [Name]],
}

type ReadConfig = fn(&Settings) -> Result<Value, Error>;

const ARCHITECTURES: &[Architecture] = &[
    Architecture::new("llama", config::llama, ENDS, &[NORMS, PAIRED_ATTENTION, MLP, EXPERTS]),
    Architecture::new("qwen2", config::qwen2, ENDS, &[NORMS, ATTENTION, MLP]),
    Architecture::new("qwen3", config::qwen3, ENDS, &[NORMS, ATTENTION, QK_NORMS, MLP]),
    Architecture::new("qwen2moe", config::qwen2_moe, ENDS, &[NORMS, ATTENTION, EXPERTS, SHARED_EXPERT]),
    Architecture::new("qwen3moe", config::qwen3_moe, ENDS, &[NORMS, ATTENTION, QK_NORMS, EXPERTS]),
    Architecture::new("gemma", config::gemma, GEMMA_ENDS, &[GEMMA_NORMS, ATTENTION, MLP]),
    Architecture::new("gemma2", config::gemma2, GEMMA_ENDS, &[GEMMA2_NORMS, ATTENTION, MLP]),
    Architecture::new("gemma3", config::gemma3, GEMMA_ENDS, &[GEMMA2_NORMS, ATTENTION, GEMMA3_QK_NORMS, MLP]),
    Architecture::new("phi3", config::phi3, ENDS, &[NORMS, PHI3]),
    Architecture::new("granite", config::granite, ENDS, &[NORMS, PAIRED_ATTENTION, MLP]),
    Architecture::new("olmo2", config::olmo2, ENDS, &[NORMS_AFTER, ATTENTION, QK_NORMS, MLP]),
    Architecture::new("olmoe", config::olmoe, ENDS, &[NORMS, ATTENTION, QK_NORMS, EXPERTS]),
    Architecture::new("smollm3", config::smollm3, ENDS, &[NORMS, PAIRED_ATTENTION, MLP]),
    Architecture::new("stablelm", config::stablelm, ENDS, &[NORMS, ATTENTION, STABLELM_QK_NORMS, MLP]),
    Architecture::new("starcoder2", config::starcoder2, ENDS, &[NORMS, ATTENTION, STARCODER2_MLP]),
    // transformers turns neighbouring channels in these two as well, so their rows keep their order.
    Architecture::new("command-r", config::command_r, ENDS, &[ONE_NORM, ATTENTION, QK_NORMS, MLP]),
    Architecture::new("cohere2", config::cohere2, ENDS, &[ONE_NORM, ATTENTION, MLP]),
    Architecture::new("gpt2", config::gpt2, GPT2_ENDS, &[GPT2]),
    Architecture::new("gpt-oss", config::gpt_oss, ENDS, &[ATTENTION, GPT_OSS]),
];

impl Architecture {
    const fn new(
        name: &'static str,
        config: ReadConfig,
        ends: Ends,
        layer: &'static [&'static [Name]],
    ) -> Self {
        Self { name, config, ends, layer }
    }

    /// The architecture that the file at `path` names.
    pub fn named(path: &Path, name: &str) -> Result<&'static Self, Error> {
        if let Some(found) = ARCHITECTURES.iter().find(|architecture| architecture.name == name) {
            return Ok(found);
        }
        if name == "clip" {
            return Err(Error::new(
                path,
                "is an encoder of images or sound",
                "pass the language model's file",
            ));
        }
        let known: Vec<_> = ARCHITECTURES.iter().map(|architecture| architecture.name).collect();
        let cause =
            format!("has the architecture {name:?}, and only these are read from GGUF: {}", known.join(", "));
        Err(Error::new(
            path,
            cause,
            "pass the model's safetensors release, and give an engine this file with --engine-model",
        ))
    }
}
