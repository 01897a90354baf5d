//! `freeze-goldens`: the only thing that changes a golden.

use plumbline::goldens::{self, Fixture, Golden};
use plumbline::{Error, Result, count};

use crate::cli::FreezeGoldens;
use crate::output::print;
use crate::session::Session;

pub fn run(session: &Session, arguments: &FreezeGoldens) -> Result<u8> {
    goldens::require_f32(arguments.precision.resolve()?)?;
    if !arguments.check {
        session.resources.checkout("freeze-goldens")?;
    }
    let mut status = 0;
    for fixture in select(session, &arguments.fixtures)? {
        let check = if arguments.check { fixture.check()? } else { fixture.freeze()? };
        let lines = if check.is_clean() {
            vec![format!("{}: up to date", fixture.name)]
        } else if arguments.check {
            status = 1;
            check.problems()
        } else {
            let written = check.graphs.iter().filter(|(_, golden)| *golden != Golden::Equal).count();
            let removed =
                check.orphans.iter().map(|orphan| format!("{}: removed the leftover {orphan}", fixture.name));
            [format!("{}: wrote {}", fixture.name, count(written, "snapshot"))]
                .into_iter()
                .chain(removed)
                .collect()
        };
        print(&(lines.join("\n") + "\n"));
    }
    Ok(status)
}

fn select(session: &Session, names: &[String]) -> Result<Vec<Fixture>> {
    let all = goldens::discover(&session.resources.path("assets"))?;
    let named = |name: &String| {
        let folder = Fixture::at(name.as_ref()).name;
        all.iter().find(|fixture| fixture.name == folder).cloned().ok_or_else(|| {
            let known: Vec<_> = all.iter().map(|fixture| fixture.name.as_str()).collect();
            Error::input(
                format!("there is no test config {name:?}"),
                format!("add assets/{folder}/config.json, or pick from {}", known.join(", ")),
            )
        })
    };
    if names.is_empty() { Ok(all.clone()) } else { names.iter().map(named).collect() }
}
