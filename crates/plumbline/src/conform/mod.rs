//! The conformance suite: tiny checkpoints, in each of which one feature of one family matters.
//!
//! It is public only so that the driver can call it. `docs/conform.md` gives its rules.

mod design;
mod expectations;
mod family;
mod ruling;

use std::path::PathBuf;

pub use self::design::Design;
pub(crate) use self::design::PLAIN;
pub use self::expectations::Expectations;
pub use self::family::Family;
pub use self::ruling::Ending;
use crate::plan::{PASSAGES, Prompt};
use crate::validation::{Candidate, Effort, Engine};
use crate::{Error, Numerics, Precision, Result, Validation};

/// What stands for the checkpoint's folder in a converter's or a server's command.
pub const MODEL: &str = "{model}";
/// The same for the file or folder that it is to write.
pub const CONVERTED: &str = "{out}";

/// A token for each character, so that with the steps it is several times as long as a window.
const PROMPT: &str = "A plumb line hangs straight down";
const STEPS: usize = 12;
/// About the length of each passage.
const CONTEXT: usize = 64;

/// One run of the suite.
#[derive(Clone, Debug)]
pub struct Conformance {
    pub candidate: Candidate,
    /// How the engine rounds, if the user has said.
    pub numerics: Option<Numerics>,
    /// The user's program that converts a checkpoint for a server, and its arguments.
    pub converter: Option<Vec<String>>,
    /// Where the failing cells' folders go.
    pub out: PathBuf,
}

impl Conformance {
    /// Refuses an engine that cannot be given checkpoint after checkpoint.
    pub fn check(&self) -> Result<()> {
        let engine = &self.candidate.engine;
        if let Engine::OpenAi(_) = engine {
            return Err(Error::input(
                "a server that is already running has one model, and `conform` needs hundreds",
                "give the command that starts it, as in --engine 'serve:vllm serve {model} --port {port}'",
            ));
        }
        if let Engine::Serve(words) = engine
            && !words.iter().any(|word| word.contains(MODEL))
        {
            return Err(Error::input(
                format!(
                    "the command of --engine serve: has no {MODEL}, so it would load none of the checkpoints"
                ),
                format!("put {MODEL} where the server takes its model"),
            ));
        }
        if let Some(words) = &self.converter {
            if !engine.is_server() {
                let message = format!("--converter means nothing for --engine {engine}");
                return Err(Error::input(message, "drop --converter: only llama.cpp and serve: take one"));
            }
            let is_missing = |mark: &&str| !words.iter().any(|word| word.contains(mark));
            if let Some(mark) = [MODEL, CONVERTED].into_iter().find(is_missing) {
                return Err(Error::input(
                    format!("the command of --converter has no {mark}"),
                    format!(
                        "put {MODEL} where it takes a checkpoint's folder, and {CONVERTED} where it takes what to write"
                    ),
                ));
            }
        }
        self.validation_of("any".into()).check()
    }

    /// How the engine is taken to round. Even on an f32 file, llama.cpp looks some functions up in f16.
    pub fn numerics(&self) -> Numerics {
        let is_llama_cpp = self.candidate.engine == Engine::LlamaCpp;
        self.numerics.unwrap_or(Numerics::throughout(if is_llama_cpp {
            Precision::F16
        } else {
            Precision::F32
        }))
    }

    /// The validation of one cell's checkpoint.
    pub fn validation_of(&self, checkpoint: PathBuf) -> Validation {
        let mut validation = Validation::of(checkpoint);
        validation.candidate = self.candidate.clone();
        validation.numerics = Some(self.numerics());
        validation.effort = Effort::Quick;
        validation.prompts = vec![Prompt::Text(PROMPT.into())];
        validation.max_new = Some(STEPS);
        validation.max_context = Some(CONTEXT);
        validation.cases = vec!["prompt-1".into(), PASSAGES.into()];
        validation.skip_structural = self.candidate.engine == Engine::Iree;
        validation
    }
}
