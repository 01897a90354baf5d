//! `--engine`: whose engine is the candidate.

use std::fmt;
use std::path::Path;

use clap::Args;
use driver::Server;
use plumbline::validation::Engine;

/// An engine, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineSpec {
    /// Our own graphs on IREE.
    Iree,
    /// A program and its first arguments.
    Command(Vec<String>),
    /// mlx-lm.
    Mlx,
    /// The URL of a completions route.
    OpenAi(String),
}

/// The flags that pick the engine.
#[derive(Args, Clone)]
pub struct EngineFlags {
    /// The engine under test: iree (built in), mlx (mlx-lm), cmd:PROGRAM (your own) or openai:URL (a server)
    #[arg(long, value_name = "SPEC", default_value = "iree", value_parser = spec)]
    pub engine: EngineSpec,
    /// The name under which an openai: server serves the model, if it needs one
    #[arg(long, value_name = "NAME")]
    pub engine_model: Option<String>,
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.engine().fmt(f)
    }
}

impl EngineSpec {
    pub(crate) fn engine(&self) -> Engine {
        match self {
            Self::Iree => Engine::Iree,
            Self::Mlx => Engine::Mlx,
            Self::Command(words) => Engine::Command(words.clone()),
            Self::OpenAi(url) => Engine::OpenAi(url.clone()),
        }
    }
}

fn spec(text: &str) -> Result<EngineSpec, String> {
    match text.split_once(':') {
        None if text == "iree" => Ok(EngineSpec::Iree),
        None if text == "mlx" => Ok(EngineSpec::Mlx),
        Some(("openai", url)) => Server::route(url).map(EngineSpec::OpenAi),
        // A file's name is taken whole, spaces and all, and is not looked for on the path.
        Some(("cmd", file)) if Path::new(file).is_file() => {
            Ok(EngineSpec::Command(vec![Path::new(".").join(file).to_string_lossy().into_owned()]))
        }
        Some(("cmd", line)) => {
            (shlex::split(line).filter(|words| !words.is_empty()).map(EngineSpec::Command))
                .ok_or_else(|| "expected a program after cmd:, with any quotes closed".into())
        }
        _ => Err("expected iree, mlx, cmd:PROGRAM or openai:URL".into()),
    }
}
