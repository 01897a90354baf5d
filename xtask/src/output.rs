//! Standard output and standard error.

use std::io::Write;

use plumbline::Error;
use plumbline::render::printable;

/// Writes to standard output. A reader that has gone away, such as `head`, changes no verdict.
pub fn print(text: &str) {
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// Writes an error and its next step to standard error.
pub fn complain(error: &Error) {
    let message: Vec<_> = error.message.lines().map(printable).collect();
    let word = |word| console::style(word).for_stderr().bold();
    let _ = writeln!(
        std::io::stderr(),
        "{} {}\n{} {}",
        word("error:").red(),
        message.join("\n"),
        word(" next:"),
        printable(&error.hint)
    );
}
