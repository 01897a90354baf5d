//! Delivering a report: to standard output, and to the files that were asked for.

use std::path::Path;

use plumbline::files::write_whole;
use plumbline::{Error, Report, Result, render};

use crate::cli::Outputs;
use crate::{Session, complain, print};

/// Makes a report with `make`, delivers it, and returns the exit status. A run that could not even
/// start still writes its files, with the verdict `error`.
pub fn deliver(outputs: &Outputs, make: impl FnOnce(&Session) -> Report) -> Result<u8> {
    type Render = fn(&Report) -> String;
    let asked: [(_, Render); 4] = [
        (&outputs.json, render::json),
        (&outputs.junit, render::junit),
        (&outputs.html, render::html),
        (&outputs.markdown, render::markdown),
    ];
    let asked = asked.into_iter().filter_map(|(path, render)| Some((path.as_deref()?, render)));
    let (printed, files): (Vec<_>, Vec<_>) = asked.partition(|(path, _)| *path == Path::new("-"));

    // If this run is killed, an earlier run's pass must not be left standing in its name.
    let unfinished = Error::unavailable("the run did not finish", "run it again");
    let placeholder = Report { errors: vec![unfinished], ..Report::default() };
    for (path, render) in files.iter().filter(|(path, _)| !path.exists() || path.is_file() || path.is_dir()) {
        write_whole(path, render(&placeholder)).map_err(|error| {
            Error::input(
                format!("cannot write {}: {error}", path.display()),
                "name a file in a writable folder",
            )
        })?;
    }

    let mut report = match Session::from_env() {
        Ok(session) => {
            let words: Vec<_> =
                std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
            let command = format!("{} {}", session.resources.program(), quote(&words));
            Report { command, commit: session.resources.version(), ..make(&session) }
        }
        Err(error) => Report { errors: vec![error], ..Report::default() },
    };
    let unwritten: Vec<_> =
        files.iter().filter_map(|(path, render)| write_whole(path, render(&report)).err()).collect();
    report.errors.extend(unwritten);
    printed.iter().for_each(|(_, render)| print(&render(&report)));
    if printed.is_empty() && !report.gates.is_empty() {
        print(&render::terminal(&report, console::colors_enabled()));
    }
    report.errors.iter().for_each(complain);
    Ok(report.exit_status())
}

/// Words as a shell would need them.
pub fn quote(words: &[String]) -> String {
    let plain = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_./=,:@".contains(c))
    };
    let quote = |word: &String| {
        if plain(word) { word.clone() } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}
