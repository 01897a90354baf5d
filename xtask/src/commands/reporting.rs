//! Delivering a report: to standard output, and to the files that were asked for.

use std::path::Path;

use plumbline::files::write_whole;
use plumbline::report::Verdict;
use plumbline::{Error, Report, Result, render};

use crate::cli::Outputs;
use crate::{Session, complain, print};

/// Makes a report with `make`, delivers it, and returns the exit status. A run that could not even
/// start still writes its files, with the verdict `error`.
pub fn deliver(outputs: &Outputs, make: impl FnOnce(&Session) -> Report) -> Result<u8> {
    let session = Session::from_env();
    let program = session.as_ref().map_or("plumbline", |session| session.resources.program());
    deliver_as(program, outputs, || {
        session.map(|session| Report { commit: session.resources.version(), ..make(&session) })
    })
}

/// The same without a session, for a program that the user starts as `program`.
pub fn deliver_as(program: &str, outputs: &Outputs, make: impl FnOnce() -> Result<Report>) -> Result<u8> {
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

    let mut report = make().unwrap_or_else(|error| Report { errors: vec![error], ..Report::default() });
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    report.command = format!("{program} {}", quote(&words));
    let unwritten: Vec<_> =
        files.iter().filter_map(|(path, render)| write_whole(path, render(&report)).err()).collect();
    report.errors.extend(unwritten);
    if let Some(bundle) =
        report.bundle.as_ref().filter(|_| report.errors.is_empty() && report.verdict() != Verdict::Fail)
    {
        let command = quote(
            &[bundle.join("plumbline"), "run".into(), bundle.clone()]
                .map(|word| word.to_string_lossy().into_owned()),
        );
        print(&format!(
            "the bundle is ready, and there is no verdict until you run it:\n  {}\n",
            render::printable(&command)
        ));
        return Ok(0);
    }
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
