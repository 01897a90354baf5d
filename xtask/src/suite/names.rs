//! A name for each validation, and a file for its report that no other has, even where letter case does not count.

use std::collections::HashMap;

use super::keys::Checked;
use super::tables::Mistakes;

const LONGEST_NAME: usize = 200;
const LONGEST_STEM: usize = 80;

pub struct Name {
    pub shown: String,
    /// Without any folder.
    pub file: String,
}

/// One for each of `all`. A validation that was given none is called after its checkpoint, with a number if need be.
pub fn of(all: &[Checked], mistakes: &mut Mistakes) -> Vec<Name> {
    let mut taken: HashMap<String, usize> = HashMap::new();
    for (name, line) in all.iter().filter_map(|checked| checked.name.as_ref()) {
        if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
            mistakes.add(*line, format!("a `name` has 1 to {LONGEST_NAME} characters"));
        } else if let Some(first) = taken.insert(name.clone(), *line) {
            mistakes.add(*line, format!("line {first} has the name {name:?} too"));
        }
    }

    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut names = Vec::new();
    for checked in all {
        if let Some((name, _)) = &checked.name {
            names.push(name.clone());
            continue;
        }
        let subject = subject(checked);
        let number = uses.entry(subject.clone()).or_default();
        let name = loop {
            *number += 1;
            let name = if *number == 1 { subject.clone() } else { format!("{subject} #{number}") };
            if !taken.contains_key(&name) {
                break name;
            }
        };
        taken.insert(name.clone(), checked.line);
        names.push(name);
    }
    with_files(names)
}

fn subject(checked: &Checked) -> String {
    let path = checked.validation.checkpoint.as_ref().or(checked.validation.synthetic.as_ref());
    path.map_or_else(|| "structural".into(), |path| path.display().to_string())
}

/// A plain name is its file's. Any other is made plain, and followed by `+` and its hash.
fn with_files(names: Vec<String>) -> Vec<Name> {
    let mut spellings: HashMap<String, usize> = HashMap::new();
    for name in &names {
        *spellings.entry(name.to_lowercase()).or_default() += 1;
    }
    let mut named = Vec::new();
    for name in names {
        let mut stem = plain(&name);
        if stem != name || spellings[&name.to_lowercase()] > 1 {
            stem += &format!("+{:.12}", blake3::hash(name.as_bytes()).to_hex().as_str());
        }
        named.push(Name { shown: name, file: stem + ".json" });
    }
    named
}

fn plain(name: &str) -> String {
    let rest = name.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
    let harmless = |c: char| if c.is_ascii_alphanumeric() || "-_.".contains(c) { c } else { '_' };
    rest.chars().take(LONGEST_STEM).map(harmless).collect()
}
