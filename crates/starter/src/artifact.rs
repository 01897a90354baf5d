//! Finds the built program in Cargo's JSON messages, wherever the user has Cargo put it.

use std::path::PathBuf;

/// A program that Cargo has built.
pub struct Artifact {
    pub executable: PathBuf,
    /// The folder of its package's `Cargo.toml`.
    pub package_folder: PathBuf,
}

impl Artifact {
    /// Cargo writes one message to a line, and only a program's has the path of an executable.
    pub fn program_in(messages: &str) -> Option<Self> {
        for message in messages.lines() {
            if let Some(executable) = string_field(message, "executable") {
                let manifest = PathBuf::from(string_field(message, "manifest_path")?);
                let package_folder = manifest.parent()?.to_owned();
                return Some(Self { executable: executable.into(), package_folder });
            }
        }
        None
    }
}

/// The value of a field in compact JSON, if it is a string.
fn string_field(message: &str, name: &str) -> Option<String> {
    let (_, rest) = message.split_once(&format!("\"{name}\":\""))?;
    let mut characters = rest.chars();
    let mut value = String::new();
    loop {
        match characters.next()? {
            '"' => return Some(value),
            '\\' => value.push(unescape(&mut characters)?),
            plain => value.push(plain),
        }
    }
}

/// Reads what follows a backslash.
fn unescape(characters: &mut std::str::Chars) -> Option<char> {
    match characters.next()? {
        'b' => Some('\x08'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let digits: String = characters.take(4).collect();
            char::from_u32(u32::from_str_radix(&digits, 16).ok()?)
        }
        itself => Some(itself),
    }
}

#[cfg(test)]
mod tests {
    use super::string_field;

    #[test]
    fn a_path_may_hold_any_character() {
        let message = r#"{"library":null,"executable":"/a \"b\"\\é\t\u001f/c","fresh":true}"#;
        assert_eq!(string_field(message, "executable").unwrap(), "/a \"b\"\\é\t\x1f/c");
        assert_eq!(string_field(message, "library"), None);
    }
}
