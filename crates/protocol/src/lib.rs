//! The job and recording formats that Plumbline's engines read and write.
//!
//! An engine is a process that is given a folder with a [`Job`] in it, and fills another folder with
//! a [`Recording`]. `docs/programs.md` describes both.

mod abilities;
mod error;
mod full;
mod job;
mod lenient;
mod matrix;
mod program;
mod recording;
#[cfg(test)]
mod schemas;
mod sequence;
mod tensors;
mod text;

pub use abilities::{Abilities, Logits, MoreAbilities};
pub use error::Error;
pub use full::{FullJob, FullRecording};
pub use job::{Job, Request, Stages, Stream};
pub use matrix::Matrix;
pub use program::{Argument, Dtype, Module, Program, Returned, Source};
pub use recording::{Engine, Recording};
pub use sequence::{EXPERTS, LOGITS, NOISE, ROUTING, Scores, Sequence};
pub use tensors::{Tensors, read_tensors, write_tensors};
pub use text::{Chat, ChatTool, Message, Reading, TextJob, TextRecording};

/// The version of both formats. A reader refuses a later one.
pub const VERSION: u32 = 1;

/// Starts a line of an engine's standard output that reports progress: `progress 3/40`.
pub const PROGRESS: &str = "progress ";

/// Starts the line with which a program that stays alive ends each job: `done <the job's id>`.
pub const DONE: &str = "done ";
