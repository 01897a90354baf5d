//! Reads the numbers and strings of a header in turn, and trusts no length that it finds.

use std::path::Path;

use crate::Error;

/// The most that a header may take. One with 262,144 tokens and their merges takes about 16 MB.
const HEADER_LIMIT: usize = 256_000_000;

/// A position in the header of one file.
pub(super) struct Cursor<'a> {
    pub path: &'a Path,
    /// What is being read, for an error: "the value of `general.name`".
    pub subject: String,
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(path: &'a Path, bytes: &'a [u8]) -> Self {
        Self { path, subject: "its header".into(), bytes, position: 0 }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The bytes that were read after `start`.
    pub fn since(&self, start: usize) -> &'a [u8] {
        &self.bytes[start..self.position]
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        if length > self.bytes.len() - self.position {
            let cause =
                format!("ends after {} bytes, in {}: a download cut short?", self.bytes.len(), self.subject);
            return Err(Error::damaged(self.path, cause));
        }
        self.position += length;
        Ok(self.since(self.position - length))
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        Ok(u32::from_le_bytes(self.take(4)?.as_chunks().0[0]))
    }

    pub fn u64(&mut self) -> Result<u64, Error> {
        Ok(u64::from_le_bytes(self.take(8)?.as_chunks().0[0]))
    }

    /// A count of `things` that each take `least_size` bytes or more. It is refused if they cannot all fit.
    pub fn count(&mut self, things: &str, least_size: usize) -> Result<usize, Error> {
        let count = self.u64()?;
        let end = self.position as u128 + u128::from(count) * least_size as u128;
        let problem = if end > HEADER_LIMIT as u128 {
            format!("which would take the header over the limit of {} MB", HEADER_LIMIT / 1_000_000)
        } else if end > self.bytes.len() as u128 {
            format!("but the file has only {} bytes: a download cut short?", self.bytes.len())
        } else {
            return Ok(count as usize);
        };
        Err(self.malformed(format!("claims {count} {things}, {problem}")))
    }

    pub fn string(&mut self) -> Result<&'a [u8], Error> {
        let length = self.count("bytes", 1)?;
        self.take(length)
    }

    /// A key, or the name of a tensor. Errors quote these, so they must be short and printable.
    pub fn name(&mut self) -> Result<&'a str, Error> {
        let bytes = self.string()?;
        if !(1..=1024).contains(&bytes.len()) {
            return Err(self.malformed(format!("is {} bytes long", bytes.len())));
        }
        match str::from_utf8(bytes) {
            Ok(name) if !name.contains(char::is_control) => Ok(name),
            _ => Err(self.malformed("is not printable UTF-8")),
        }
    }

    /// An error that says `problem` of what is being read.
    pub fn malformed(&self, problem: impl AsRef<str>) -> Error {
        Error::damaged(self.path, format!("{} {}", self.subject, problem.as_ref()))
    }
}
