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
    /// The engine under test: iree (built in), mlx (mlx-lm), llama.cpp, py:FILE (a Python file with `load`),
    /// cmd:PROGRAM (any program), serve:COMMAND (starts a server) or openai:URL (a running server)
    #[arg(long, value_name = "SPEC", default_value = "iree", value_parser = spec)]
    pub engine: EngineSpec,
    /// The name under which an openai: server serves the model, if it needs one. For llama.cpp and serve:,
    /// what the server is to load in place of the checkpoint's folder, such as a GGUF file
    #[arg(long, value_name = "NAME")]
    pub engine_model: Option<String>,
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.engine().fmt(f)
    }
}

impl EngineSpec {
    /// This type can gain no variant. So a newer engine is a command whose program is empty, which no real
    /// one is, and whose argument is what the user wrote.
    fn of_newer(text: &str) -> Self {
        Self::Command(vec![String::new(), text.to_owned()])
    }

    pub(crate) fn engine(&self) -> Engine {
        match self {
            Self::Iree => Engine::Iree,
            Self::Mlx => Engine::Mlx,
            Self::Command(words) => match words.as_slice() {
                [program, text] if program.is_empty() => {
                    engine(text).unwrap_or_else(|_| Engine::Command(words.clone()))
                }
                _ => Engine::Command(words.clone()),
            },
            Self::OpenAi(url) => Engine::OpenAi(url.clone()),
        }
    }
}

fn spec(text: &str) -> Result<EngineSpec, String> {
    Ok(match engine(text)? {
        Engine::Iree => EngineSpec::Iree,
        Engine::Mlx => EngineSpec::Mlx,
        Engine::Command(words) => EngineSpec::Command(words),
        Engine::OpenAi(url) => EngineSpec::OpenAi(url),
        _ => EngineSpec::of_newer(text),
    })
}

pub(super) fn engine(text: &str) -> Result<Engine, String> {
    match text.split_once(':') {
        None if text == "iree" => Ok(Engine::Iree),
        None if text == "mlx" => Ok(Engine::Mlx),
        None if text == "llama.cpp" => Ok(Engine::LlamaCpp),
        Some(("openai", url)) => Server::route(url).map(Engine::OpenAi),
        Some(("py", "")) => Err("expected a Python file after py:".into()),
        Some(("py", file)) => Ok(Engine::Python(file.into())),
        // A file's name is taken whole, spaces and all, and is not looked for on the path.
        Some(("cmd", file)) if Path::new(file).is_file() => {
            Ok(Engine::Command(vec![Path::new(".").join(file).to_string_lossy().into_owned()]))
        }
        Some(("cmd", line)) => program("cmd", line).map(Engine::Command),
        Some(("serve", line)) => program("serve", line).map(Engine::Serve),
        _ => Err("expected iree, mlx, llama.cpp, py:FILE, cmd:PROGRAM, serve:COMMAND or openai:URL".into()),
    }
}

fn program(kind: &str, line: &str) -> Result<Vec<String>, String> {
    words(line).ok_or_else(|| format!("expected a program after {kind}:, with any quotes closed"))
}

/// A program and its arguments, split as a shell would.
pub(super) fn words(line: &str) -> Option<Vec<String>> {
    shlex::split(line).filter(|words| words.first().is_some_and(|program| !program.is_empty()))
}
