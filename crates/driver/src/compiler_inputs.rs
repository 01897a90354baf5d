//! The files that a compile may read besides its graph. A module is cached under their state.
//!
//! No list says which of the compiler's flags take a path. So every part of a flag that names something
//! on disk counts. A part that only happens to name something costs a compile, and never a verdict.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use plumbline::files::stamp;

/// A path within a flag starts and ends at one of these, or at the flag's own start or end.
const SEPARATORS: &[char] = &['=', ',', ':', ';', '@', ' ', '"', '\'', '{', '}', '(', ')', '[', ']'];
/// A larger file is taken for a program or for data, which names no other.
const LARGEST_TEXT: u64 = 4 << 20;

/// What has been found so far.
#[derive(Default)]
struct Inputs {
    paths: BTreeSet<PathBuf>,
    /// The files that have been read. They are hashed too, since some disks keep times only in seconds.
    texts: BTreeMap<PathBuf, String>,
}

/// A hash of the state of `compiler`, and of all that `flags` name from the current folder.
pub(crate) fn state(compiler: &Path, flags: &[&str]) -> String {
    let mut inputs = Inputs::default();
    inputs.add(compiler);
    for flag in flags {
        inputs.add_flag(flag);
    }
    let mut hasher = blake3::Hasher::new();
    hasher.update(stamp(&inputs.paths).as_bytes());
    for text in inputs.texts.values() {
        hasher.update(blake3::hash(text.as_bytes()).as_bytes());
    }
    hasher.finalize().to_string()
}

impl Inputs {
    fn add_flag(&mut self, flag: &str) {
        for part in parts(flag) {
            self.add(Path::new(part));
        }
    }

    /// Adds a file or a folder if it exists, and whatever the file names in its turn.
    fn add(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        // A comment's `//` names the root, and so the whole disk.
        let is_root = path.parent().is_none();
        if is_root || !self.paths.insert(path.clone()) {
            return;
        }
        let Some(text) = small_text(&path) else { return };
        for line in text.lines().map(str::trim) {
            if line.starts_with(['-', '@']) {
                self.add_line_of_flags(line);
            } else {
                self.add_files_in_line(line, &path);
            }
        }
        self.texts.insert(path, text);
    }

    /// A `--flagfile` has one flag on each line, and a response file has any number, quoted as for a shell.
    fn add_line_of_flags(&mut self, line: &str) {
        self.add(Path::new(line.split_once('=').map_or(line, |(_, value)| value)));
        for word in shlex::split(line).unwrap_or_default() {
            self.add_flag(&word);
        }
    }

    /// A spec may name an object file, and a script the program that it starts. A folder counts only
    /// on a line of its own, since any word of a comment could be the name of one.
    fn add_files_in_line(&mut self, line: &str, within: &Path) {
        if line.contains(char::is_alphanumeric) {
            self.add(Path::new(line));
        }
        let quoted = line.split(['"', '\'']).skip(1).step_by(2);
        for name in quoted.chain(line.split_whitespace()) {
            for file in [PathBuf::from(name), within.with_file_name(name)] {
                if file.is_file() {
                    self.add(&file);
                }
            }
        }
    }
}

/// Every stretch of `flag` that could be a path, which may itself have separators in it.
fn parts(flag: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut parts = Vec::new();
    for (at, separator) in flag.match_indices(SEPARATORS).chain([(flag.len(), "")]) {
        parts.extend(starts.iter().map(|&start| &flag[start..at]));
        starts.push(at + separator.len());
    }
    parts
}

fn small_text(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|found| found.is_file() && found.len() <= LARGEST_TEXT)?;
    std::fs::read_to_string(path).ok()
}
