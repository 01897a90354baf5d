//! The engine under test, and where it runs.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Whose engine is under test, and where it runs. Each field is the flag that has its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Candidate {
    /// The engine.
    pub engine: Engine,
    /// The name under which a server serves the model, if it needs one. For a server that Plumbline starts,
    /// what it is to load in place of the checkpoint's folder.
    pub engine_model: Option<String>,
    /// The interpreter that runs an [`Engine::Python`]. `None` is the `python3` on the path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine_python: Option<PathBuf>,
    /// `local-task`, `local-sync`, `cuda`, `cuda:N`, `vulkan`, `vulkan:N` or, for [`Engine::Mlx`], `metal`.
    pub device: Option<String>,
    /// Whether to run on a CUDA GPU, under its lock.
    pub gpu: bool,
    /// The compute capability to compile for, such as 121, instead of that of the GPU that is found.
    pub cuda_target: Option<u32>,
    /// Further flags for `iree-compile`.
    pub compile_flags: Vec<String>,
    /// What those who wait for the GPU are told about this run.
    pub tag: String,
    /// The seconds to wait for the GPU lock.
    pub wait: u64,
    /// The seconds that an engine may spend on one job, and the compiler on one graph.
    pub time_limit: u64,
}

/// An engine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// Plumbline's own graphs, on IREE.
    #[default]
    Iree,
    /// A program and its first arguments.
    Command(Vec<String>),
    /// mlx-lm.
    Mlx,
    /// The URL of a running server with an OpenAI-style completions route.
    OpenAi(String),
    /// A Python file that defines `load(checkpoint)`.
    Python(PathBuf),
    /// A command that starts such a server. `{model}` and `{port}` in its words are filled in.
    Serve(Vec<String>),
    /// The `llama-server` on the path, which Plumbline starts.
    LlamaCpp,
}

impl Engine {
    /// Whether it is reached over HTTP.
    pub fn is_server(&self) -> bool {
        matches!(self, Self::OpenAi(_) | Self::Serve(_) | Self::LlamaCpp)
    }
}

impl Default for Candidate {
    fn default() -> Self {
        Self {
            engine: Engine::Iree,
            engine_model: None,
            engine_python: None,
            device: None,
            gpu: false,
            cuda_target: None,
            compile_flags: Vec::new(),
            tag: "plumbline".into(),
            wait: 3600,
            time_limit: 1800,
        }
    }
}

/// As `--engine` takes it.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |words: &[String]| shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
        match self {
            Self::Iree => f.write_str("iree"),
            Self::Mlx => f.write_str("mlx"),
            Self::Command(words) => write!(f, "cmd:{}", joined(words)),
            Self::OpenAi(url) => write!(f, "openai:{url}"),
            Self::Python(file) => write!(f, "py:{}", file.display()),
            Self::Serve(words) => write!(f, "serve:{}", joined(words)),
            Self::LlamaCpp => f.write_str("llama.cpp"),
        }
    }
}
