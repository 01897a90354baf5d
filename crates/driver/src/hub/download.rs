//! Brings one file into the cache: it is resumed where it broke off, checked, and only then published.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use plumbline::Result;
use reqwest::StatusCode;

use super::client::{Attempt, header, retry};
use super::contents::{Algorithm, Contents, Hash};
use super::layout::Layout;
use super::remote::Remote;
use crate::{Progress, Step};

/// One file of a snapshot, and what the hub says that it holds.
pub struct Download<'a> {
    pub remote: &'a Remote,
    pub layout: &'a Layout,
    pub progress: &'a dyn Progress,
    pub name: &'a str,
    pub contents: Contents,
}

impl Download<'_> {
    /// Whether the snapshot has the right file. A wrong one is taken out of it.
    pub fn check_cached(&self) -> Result<bool> {
        if self.is_in_place() {
            return Ok(true);
        }
        if !self.file().exists() {
            return Ok(false);
        }
        let _lock = self.layout.lock(&self.key(), self.progress)?;
        self.keep_only_if_right()
    }

    /// The bytes that are still to be written, as far as the hub will say.
    pub fn bytes_to_come(&self) -> u64 {
        let listed = self.remote.listed.get(self.name).and_then(|listed| listed.size);
        let size = listed.or(self.contents.size).unwrap_or(0);
        let present = length(&self.partial()).max(length(&self.layout.blobs().join(self.key())));
        size.saturating_sub(present)
    }

    pub fn run(&self) -> Attempt<()> {
        let _lock = self.layout.lock(&self.key(), self.progress)?;
        // Another run may have got there first.
        if self.keep_only_if_right()? {
            return Ok(());
        }
        // Another revision may have the same file.
        if let Some(hash) = &self.contents.hash {
            let blob = self.layout.blobs().join(hash.hex());
            if blob.exists() && self.contents.mismatch(&blob)?.is_none() {
                return Ok(self.layout.link(&self.file(), hash)?);
            }
        }

        let step = self.progress.start(&format!("downloading {}", self.name));
        retry(|| self.fill_partial(&*step))?;
        // An ETag that is no hash may be another file's too, so it never names a blob.
        let hash = match &self.contents.hash {
            Some(hash) => hash.clone(),
            None => Hash::of_file(&self.partial(), Algorithm::Sha256)?,
        };
        fs_err::File::open(self.partial())?.sync_all()?;
        fs_err::rename(self.partial(), self.layout.blobs().join(hash.hex()))?;
        Ok(self.layout.link(&self.file(), &hash)?)
    }

    fn file(&self) -> PathBuf {
        self.layout.snapshot(&self.remote.commit).join(self.name)
    }

    /// The name of its lock, and of its unfinished download.
    fn key(&self) -> String {
        match &self.contents.hash {
            Some(hash) => hash.hex().to_owned(),
            None => format!("{}-{}", self.remote.commit, &blake3::hash(self.name.as_bytes()).to_hex()[..16]),
        }
    }

    fn partial(&self) -> PathBuf {
        self.layout.blobs().join(format!("{}.incomplete", self.key()))
    }

    fn is_in_place(&self) -> bool {
        matches!(self.mismatch_in_snapshot(), Ok(None))
    }

    /// Where the hub gives no hash, a cached file is held to the one that it is stored under.
    fn mismatch_in_snapshot(&self) -> Result<Option<String>> {
        let hash = self.contents.hash.clone().or_else(|| self.layout.claimed_hash(&self.file()));
        Contents { hash, size: self.contents.size }.mismatch(&self.file())
    }

    /// [`Self::check_cached`], for the holder of the lock.
    fn keep_only_if_right(&self) -> Result<bool> {
        let file = self.file();
        if !file.exists() {
            return Ok(false);
        }
        let Some(mismatch) = self.mismatch_in_snapshot()? else { return Ok(true) };
        let mut note =
            format!("{}: the cached {} {mismatch}, so it is not used", self.remote.client.id, self.name);
        // A blob that is true to its name is another revision's, and only the link to it is wrong.
        let claimed = Contents { size: None, hash: self.layout.claimed_hash(&file) };
        if claimed.hash.is_none() || claimed.mismatch(&file)?.is_some() {
            let aside = self.layout.set_aside(&self.layout.blob_of(&file).unwrap_or_else(|| file.clone()))?;
            note += &format!("; it is now {}", aside.display());
        }
        if file.is_symlink() {
            fs_err::remove_file(&file)?;
        }
        self.progress.note(&note);
        Ok(false)
    }

    /// One attempt. After a success the partial file is whole and right.
    fn fill_partial(&self, step: &dyn Step) -> Attempt<()> {
        let partial = self.partial();
        // A connection that breaks costs no attempt, as long as each gets further than the last.
        loop {
            let before = length(&partial);
            match self.receive(step) {
                Ok(()) => break,
                Err(_) if length(&partial) > before => {}
                Err(failure) => return Err(failure),
            }
        }
        let Some(mismatch) = self.contents.mismatch(&partial)? else { return Ok(()) };
        fs_err::remove_file(&partial)?;
        Err(self.remote.client.passing(&format!("the download of {} {mismatch}", self.name)))
    }

    /// Adds the answer to one request to the partial file.
    fn receive(&self, step: &dyn Step) -> Attempt<()> {
        let client = &self.remote.client;
        let partial = self.partial();
        let mut done = length(&partial);
        if done > 0 && self.contents.size.is_some_and(|size| done >= size) {
            return Ok(());
        }
        let mut response = self.remote.get(self.name, done)?;
        let mut file = fs_err::OpenOptions::new().create(true).append(true).open(&partial)?;
        if response.status() == StatusCode::OK {
            file.set_len(0)?;
            done = 0;
        } else if !header(&response, "content-range")
            .is_some_and(|range| range.starts_with(&format!("bytes {done}-")))
        {
            fs_err::remove_file(&partial)?;
            return Err(client.passing(&format!("the hub cannot resume {} at byte {done}", self.name)));
        }

        let mut buffer = vec![0; 1 << 16];
        // An answer that outgrows the file is wrong, and is not left to fill the disk.
        while self.contents.size.is_none_or(|size| done <= size) {
            let count = response.read(&mut buffer).map_err(|error| client.cut_short(&error))?;
            if count == 0 {
                break;
            }
            file.write_all(&buffer[..count])?;
            done += count as u64;
            step.advance(done, self.contents.size.unwrap_or(done));
        }
        Ok(())
    }
}

/// A file that does not exist has none.
fn length(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
