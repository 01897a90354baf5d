//! The flags of the verbs that look after an installation: `cache`, `completions`, `dist` and `setup`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use clap_complete::Shell;

/// The arguments of `cache`.
#[derive(Args)]
pub struct Cache {
    /// With none, the sizes are shown.
    #[command(subcommand)]
    pub action: Option<CacheAction>,
}

/// What `cache` can do besides showing sizes.
#[derive(Subcommand)]
pub enum CacheAction {
    /// Remove the cache's entries, and what killed runs have left; whatever a live run uses is kept
    Prune(Prune),
}

/// The arguments of `cache prune`.
#[derive(Args)]
pub struct Prune {
    /// Keep what has been used in this many days
    #[arg(long, value_name = "DAYS", default_value_t = 0)]
    pub older_than: u32,
    /// Also remove the tools of other versions of Plumbline
    #[arg(long)]
    pub tools: bool,
}

/// The arguments of `completions`.
#[derive(Args)]
pub struct Completions {
    /// The shell to write it for
    pub shell: Shell,
}

// The flags of `setup` that the public `Setup` has no field for. A doc comment here would replace the verb's help.
#[derive(Args)]
pub(crate) struct NewerSetupFlags {
    /// Install nothing, and show the pinned release of IREE and where each tool is or will be
    #[arg(long, conflicts_with_all = ["env", "env_print"])]
    pub info: bool,
}

/// The arguments of `dist`.
#[derive(Args)]
pub struct Dist {
    /// The folder to write the archive into [default: target/dist]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Include the runner for CUDA too
    #[arg(long)]
    pub cuda: bool,
    /// The Cargo profile to build the program with
    #[arg(long, value_name = "NAME", default_value = "release")]
    pub profile: String,
}
