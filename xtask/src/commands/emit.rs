//! `emit`: a config's graphs as files.

use driver::capacity;
use plumbline::{Port, Result, Shapes};

use crate::cli::Emit;
use crate::output::print;

pub fn run(arguments: &Emit) -> Result<u8> {
    let config =
        if arguments.config.is_dir() { &arguments.config.join("config.json") } else { &arguments.config };
    let shapes = Shapes::holding(arguments.context, arguments.batch);
    let port = Port::of_config(config)?;
    capacity::check_tables(&port, shapes.context)?;
    for file in port.write_graphs(shapes, arguments.precision.resolve()?, &arguments.out)? {
        print(&format!("{}\n", file.display()));
    }
    Ok(0)
}
