//! What the rows share: the model, scratch space, the programs to start, and what more than one row needs measured.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;

use driver::hub::Location;
use driver::{Backend, PythonEnv, Tool};
use plumbline::{Error, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Host;
use crate::process::{self, Usage};
use crate::verdict::FirstRun;

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

pub struct Workshop<'s> {
    pub host: Host<'s>,
    pub plain_oracle: OnceCell<Result<Usage>>,
    pub first_run: OnceCell<Result<FirstRun>>,
    model: OnceCell<Result<PathBuf>>,
    model_in_4_bits: OnceCell<Result<TempDir>>,
}

/// The dimensions of a synthetic Llama.
#[derive(Clone, Copy)]
pub struct Llama {
    pub vocab: usize,
    pub hidden: usize,
    pub inner: usize,
    pub layers: usize,
    pub heads: usize,
    pub kv_heads: usize,
    /// The width of MLX's codes, or `None` for bf16.
    pub bits: Option<usize>,
}

/// A synthetic Mixtral: a Llama with experts of its inner width.
#[derive(Clone, Copy)]
pub struct Mixtral {
    pub dense: Llama,
    pub experts: usize,
    pub chosen: usize,
    /// Whether a layer's experts are stored in two stacks, and not one by one.
    pub is_fused: bool,
}

impl<'s> Workshop<'s> {
    /// Installs the tools, so that no row times that.
    pub fn new(host: Host<'s>) -> Result<Self> {
        process::check_support()?;
        let tools =
            [Tool::Compiler(Backend::Cpu), Tool::Runner(Backend::Cpu), Tool::Python(PythonEnv::Oracle)];
        host.tools.prepare(&tools)?;
        let (plain_oracle, first_run, model, model_in_4_bits) = Default::default();
        Ok(Self { host, plain_oracle, first_run, model, model_in_4_bits })
    }

    /// The folder of the real model, downloaded if need be.
    pub fn model(&self) -> Result<PathBuf> {
        let progress = self.host.progress;
        self.model.get_or_init(|| Location::find(MODEL.as_ref(), progress)?.fetch(progress)).clone()
    }

    /// The folder of that model as mlx-lm quantizes it by default.
    pub fn model_in_4_bits(&self) -> Result<&Path> {
        let quantize = || self.in_4_bits(&self.model()?);
        self.model_in_4_bits.get_or_init(quantize).as_ref().map(TempDir::path).map_err(Clone::clone)
    }

    /// The same for any checkpoint.
    pub fn in_4_bits(&self, source: &Path) -> Result<TempDir> {
        let folder = self.scratch()?;
        process::watch(self.script(PythonEnv::Mlx, "quantize", source)?.arg(folder.path()))?;
        Ok(folder)
    }

    /// An empty folder. It is in the cache's, since the system's temporary one may be in memory.
    pub fn scratch(&self) -> Result<TempDir> {
        fs_err::create_dir_all(self.host.cache)?;
        Ok(tempfile::Builder::new().prefix("bench-").tempdir_in(self.host.cache)?)
    }

    /// Runs `validate <words>` as a process of its own, with its cache and temporary files in `cache`.
    pub fn validate(&self, checkpoint: Option<&Path>, words: &str, cache: &Path) -> Result<Usage> {
        process::watch(self.program(cache).arg("validate").args(checkpoint).args(words.split_whitespace()))
    }

    /// The command for the program, with its cache and temporary files in `cache`.
    pub fn program(&self, cache: &Path) -> Command {
        let mut command = Command::new(&self.host.program);
        command.current_dir(cache).env("PLUMBLINE_CACHE", cache).env("TMPDIR", cache);
        command
            .env_remove("PLUMBLINE_PRECISION")
            .env_remove("MLXCEL_XLA_PRECISION")
            .env_remove("MLXCEL_XLA_DEVICE");
        command
    }

    /// The command for a module of `scripts/benchmarks`, which is given `folder`.
    pub fn script(&self, env: PythonEnv, module: &str, folder: &Path) -> Result<Command> {
        let mut command = self.module(&(self.host.interpreter)(env)?, &format!("benchmarks.{module}"));
        command.arg(folder);
        Ok(command)
    }

    /// The command for a module under `scripts`.
    pub fn module(&self, python: &Path, module: &str) -> Command {
        let mut command = Command::new(python);
        command.args(["-B", "-m", module]).current_dir(&self.host.scripts);
        command.env_remove("PYTHONSAFEPATH").env("HF_HUB_OFFLINE", "1");
        command
    }

    /// A folder with a seeded checkpoint of these dimensions.
    pub fn checkpoint(&self, llama: Llama) -> Result<TempDir> {
        self.seeded(&llama.config())
    }

    /// The same for a mixture.
    pub fn mixture(&self, mixtral: Mixtral) -> Result<TempDir> {
        let mut config = mixtral.dense.config();
        config["model_type"] = json!("mixtral");
        config["num_local_experts"] = json!(mixtral.experts);
        config["num_experts_per_tok"] = json!(mixtral.chosen);
        config["fused_experts"] = json!(mixtral.is_fused);
        self.seeded(&config)
    }

    fn seeded(&self, config: &Value) -> Result<TempDir> {
        let folder = self.scratch()?;
        fs_err::write(folder.path().join("config.json"), config.to_string())?;
        process::watch(&mut self.script(PythonEnv::Oracle, "checkpoint", folder.path())?)?;
        Ok(folder)
    }
}

/// Runs a script that times something itself, and returns the seconds that it prints.
pub fn printed_seconds(script: &mut Command) -> Result<f64> {
    let printed = process::watch(script)?.stdout;
    printed.trim().parse().map_err(|_| {
        Error::unavailable(
            format!("{script:?} printed {printed:?}, not a number of seconds"),
            "correct the script",
        )
    })
}

impl Llama {
    fn config(self) -> Value {
        let mut config = json!({
            "model_type": "llama", "dtype": "bfloat16", "tie_word_embeddings": true,
            "vocab_size": self.vocab, "hidden_size": self.hidden, "intermediate_size": self.inner,
            "num_hidden_layers": self.layers, "num_attention_heads": self.heads,
            "num_key_value_heads": self.kv_heads, "head_dim": self.hidden / self.heads,
            "max_position_embeddings": 8192, "rms_norm_eps": 1e-5, "rope_theta": 500_000.0,
        });
        if let Some(bits) = self.bits {
            config["quantization"] = json!({"bits": bits, "group_size": 64});
        }
        config
    }
}
