//! `setup`: installs now what `validate` would install on first use.

use driver::{PythonEnv, Tool, Tools};
use plumbline::Result;

use crate::{Session, print};

pub fn run(session: &Session) -> Result<u8> {
    session.toolbox.prepare(&[Tool::Compiler, Tool::Runner, Tool::Python(PythonEnv::Oracle)])?;
    print(&format!("the tools are ready in {}\n", session.toolbox.home.display()));
    Ok(0)
}
