//! Many validations from one file.
//!
//! A suite is read and run in the folder of its file, which is how every path in it comes to be relative to that.
//! Each validation's report is its only record: a run that resumes keeps those that carry its own ticket.

mod entry;
mod folder;
mod keys;
pub mod layout;
mod names;
mod site;
pub mod slurm;
mod tables;
mod tally;

use std::io::Read;
use std::path::Path;

use plumbline::{Error, Result};

use self::entry::Entry;
pub use self::folder::Folder;
use self::keys::Keys;
pub use self::site::Site;
use self::tables::Mistakes;
pub use self::tally::Tally;

const MOST_BYTES: u64 = 8 << 20;

/// The validations of a file, each of them checked.
pub struct Suite {
    entries: Vec<Entry>,
}

impl Suite {
    pub fn text_of(file: &Path) -> Result<String> {
        let hint = "give a TOML file, saved as UTF-8";
        let mut bytes = Vec::new();
        let read =
            fs_err::File::open(file).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| Error::input(error.to_string(), hint))?;
        if bytes.len() as u64 > MOST_BYTES {
            let message = format!("{}: is larger than {} MiB", file.display(), MOST_BYTES >> 20);
            return Err(Error::input(message, "split it into several suites"));
        }
        String::from_utf8(bytes).map_err(|error| Error::input(format!("{}: {error}", file.display()), hint))
    }

    /// `file` is only for messages. `version` is Plumbline's.
    pub fn parse(file: &Path, text: &str, version: &str) -> Result<Self> {
        let mut mistakes = Mistakes::default();
        let mut keys = Keys::new();
        let tables = tables::read(text, &mut mistakes);
        let defaults = keys.known_defaults(tables.defaults, &mut mistakes);
        let mut checked = Vec::new();
        for table in tables.validations {
            checked.extend(keys.check(table, &defaults, &mut mistakes));
        }
        let names = names::of(&checked, &mut mistakes);
        keys::refuse_shared_outputs(&checked, &mut mistakes);
        mistakes.into_result(file)?;

        let entries =
            checked.into_iter().zip(names).map(|(checked, name)| Entry::new(checked, name, version));
        Ok(Self { entries: entries.collect() })
    }
}
