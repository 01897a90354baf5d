//! Passes on Cargo's lines, and fills each long silence with one that says what is going on.

use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// After this long without a line from Cargo, we write one.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// The lines of `reader` as they come. The channel closes at its end.
pub fn lines_of(reader: impl BufRead + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        for line in reader.split(b'\n').map_while(Result::ok) {
            if sender.send(String::from_utf8_lossy(&line).into_owned()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Writes Cargo's `lines` to `output` until they end. A build that had nothing to do writes none.
pub fn pass_on(lines: &Receiver<String>, output: &mut impl Write, longest_silence: Duration) {
    let start = Instant::now();
    let mut has_spoken = false;
    loop {
        match lines.recv_timeout(longest_silence) {
            Ok(line) if !has_spoken && line.contains("Finished") => continue,
            Ok(line) => say(output, &line),
            Err(RecvTimeoutError::Timeout) => {
                let seconds = start.elapsed().as_secs();
                say(output, &format!("{:>12} for Cargo to build plumbline ({seconds} s so far)", "Waiting"));
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        has_spoken = true;
    }
}

/// Writes one line. An output that is closed or full is no reason to stop a build.
pub fn say(output: &mut impl Write, line: &str) {
    let _ = output.write_all(format!("{line}\n").as_bytes());
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::sync::mpsc;
    use std::time::Duration;

    use super::pass_on;

    #[test]
    fn a_silence_is_filled_again_and_again_until_cargo_ends() {
        let (cargo, lines) = mpsc::channel();
        let (reader, mut writer) = std::io::pipe().unwrap();
        cargo.send("   Compiling slow v1.0.0".to_owned()).unwrap();
        std::thread::spawn(move || pass_on(&lines, &mut writer, Duration::from_millis(1)));

        let mut shown = BufReader::new(reader).lines().map(Result::unwrap);
        assert_eq!(shown.next().unwrap(), "   Compiling slow v1.0.0");
        for line in shown.by_ref().take(3) {
            assert!(line.starts_with("     Waiting for Cargo to build plumbline ("), "{line}");
        }
        cargo.send("    Finished".to_owned()).unwrap();
        drop(cargo);
        assert!(shown.any(|line| line == "    Finished"));
    }
}
