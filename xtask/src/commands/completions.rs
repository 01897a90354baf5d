//! `completions`: a script that teaches a shell the verbs and their flags.

use clap::CommandFactory;
use plumbline::Result;

use crate::cli::{Completions, Line};
use crate::output::print;

pub fn run(arguments: &Completions) -> Result<u8> {
    // Written in memory first: the generator panics if its reader has gone away.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Line::command(), "plumbline", &mut script);
    print(&String::from_utf8_lossy(&script));
    Ok(0)
}
