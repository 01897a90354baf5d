//! What a file should hold, and the check that it does.

use std::io::Read;
use std::path::Path;

use plumbline::Result;
use ring::digest::{self, Context};

/// What is known of a file's contents. Not every mirror gives both.
#[derive(Clone, Default)]
pub struct Contents {
    pub size: Option<u64>,
    pub hash: Option<Hash>,
}

/// The hash by which the hub knows a file.
#[derive(Clone, PartialEq, Eq)]
pub struct Hash {
    algorithm: Algorithm,
    hex: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    /// For a file in Git LFS.
    Sha256,
    /// For any other: the SHA-1 of the file as a Git object.
    GitBlob,
}

impl Contents {
    /// Says how the file at `path` differs, if it does.
    pub fn mismatch(&self, path: &Path) -> Result<Option<String>> {
        let found = fs_err::metadata(path)?.len();
        if let Some(size) = self.size.filter(|&size| size != found) {
            return Ok(Some(format!("has {found} bytes where the hub has {size}")));
        }
        let Some(hash) = &self.hash else { return Ok(None) };
        let found = Hash::of_file(path, hash.algorithm)?;
        Ok((found != *hash).then(|| format!("has the hash {} where the hub has {}", found.hex, hash.hex)))
    }
}

impl Hash {
    /// `None` for text that is no hash, such as a mirror's own ETag or the stars that hide a gated file's.
    pub fn parse(text: &str) -> Option<Self> {
        let algorithm = match text.len() {
            64 => Algorithm::Sha256,
            40 => Algorithm::GitBlob,
            _ => return None,
        };
        let is_hex = text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_hex.then(|| Self { algorithm, hex: text.to_ascii_lowercase() })
    }

    pub fn of_file(path: &Path, algorithm: Algorithm) -> Result<Self> {
        let mut file = fs_err::File::open(path)?;
        let mut context = match algorithm {
            Algorithm::Sha256 => Context::new(&digest::SHA256),
            Algorithm::GitBlob => {
                let mut context = Context::new(&digest::SHA1_FOR_LEGACY_USE_ONLY);
                context.update(format!("blob {}\0", file.metadata()?.len()).as_bytes());
                context
            }
        };
        let mut buffer = vec![0; 1 << 20];
        loop {
            match file.read(&mut buffer)? {
                0 => break,
                count => context.update(&buffer[..count]),
            }
        }
        let hex = context.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { algorithm, hex })
    }

    pub fn hex(&self) -> &str {
        &self.hex
    }
}

/// Whether `text` has the form of a commit's id, and so is safe as the name of a folder.
pub fn is_commit(text: &str) -> bool {
    Hash::parse(text).is_some()
}
