//! Makes a Rust inference engine into a program for `plumbline validate --engine cmd:PROGRAM`.
//!
//! Implement [`Engine`], and return [`run`] from `main`:
//!
//! ```no_run
//! use plumbline_engine::{Engine, Result, Setup};
//! # mod my_engine {
//! #     use plumbline_engine::Result;
//! #     pub struct Model;
//! #     #[derive(Default)]
//! #     pub struct Cache;
//! #     impl Model {
//! #         pub fn open(_: &std::path::Path) -> Result<Self> { Ok(Self) }
//! #         pub fn forward(&self, _: &[u32], _: usize, _: &mut Cache) -> Result<Vec<f32>> { Ok(vec![0.0]) }
//! #     }
//! # }
//!
//! struct Mine(my_engine::Model);
//!
//! impl Engine for Mine {
//!     type State = my_engine::Cache;
//!
//!     fn load(setup: &Setup) -> Result<Self> {
//!         Ok(Self(my_engine::Model::open(&setup.checkpoint)?))
//!     }
//!
//!     fn prefill(&mut self, prompt: &[u32]) -> Result<(Self::State, Vec<f32>)> {
//!         let mut cache = my_engine::Cache::default();
//!         let logits = self.0.forward(prompt, 0, &mut cache)?;
//!         Ok((cache, logits))
//!     }
//!
//!     fn decode(&mut self, cache: &mut Self::State, token: u32, position: usize) -> Result<Vec<f32>> {
//!         self.0.forward(&[token], position, cache)
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     plumbline_engine::run::<Mine>()
//! }
//! ```

mod description;
mod engine;
mod jobs;
mod loaded;
mod program;
mod setup;
#[cfg(test)]
mod tests;
mod text;
mod top;

pub use description::Description;
pub use engine::{Engine, Step};
pub use program::run;
pub use protocol::{Chat, ChatTool, Message};
pub use setup::Setup;
pub use text::Text;

/// Any error. `?` makes one of a string, of an `anyhow::Error`, and of every type that is an error.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// What an engine's methods return. An error ends the program.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Turns the error of one of the user's methods into one that names that method.
fn failed(method: &'static str) -> impl Fn(Error) -> anyhow::Error {
    move |error| anyhow::Error::from_boxed(error).context(format!("`{method}` failed"))
}
