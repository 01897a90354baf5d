//! `bench`: hands the benchmarks this program and its tools, and prints their table.

use plumbline::Result;

use crate::output::{complain, print};
use crate::session::{Session, own_program};
use crate::tools::Part;

pub fn run(session: &Session, arguments: &bench::Arguments) -> Result<u8> {
    let host = bench::Host {
        program: own_program()?,
        version: session.resources.version(),
        scripts: session.resources.checkout("bench")?.join("scripts"),
        cache: &session.cache,
        driver: &session.driver,
        tools: &*session.toolbox,
        interpreter: &|env| session.interpreter(env),
        llama_cpp: &|| Ok(session.toolbox.installed(Part::LLAMA_CPP)?.python()),
        progress: &*session.progress,
    };
    // A missed target is a result, not a failure. A row that cannot be measured decides the exit status.
    let mut status = 0;
    let table = bench::measure(host, arguments, |error| {
        complain(&error);
        status = error.kind.exit_status();
    })?;
    print(&table);
    Ok(status)
}
