//! Folders of results, keyed on everything that made them. An entry is whole or absent.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use plumbline::Result;
use serde::Serialize;
use tempfile::TempDir;

/// The folder of this layout. A new layout gets a new one, and starts empty.
const LAYOUT: &str = "v1";
const CHECKSUMS: &str = "checksums.json";

/// The cache of references and compiled modules. A candidate's results are never in it.
#[derive(Clone, Debug)]
pub struct Cache {
    root: PathBuf,
    scratch: PathBuf,
    /// The CPU that its entries are for.
    machine: String,
}

/// Where one result is, or would be.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub folder: PathBuf,
}

impl Cache {
    /// The cache under `folder`, which is made when it is first needed.
    pub fn at(folder: &Path) -> Self {
        let root = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()).join(LAYOUT);
        Self { scratch: root.join("scratch"), root, machine: Self::machine().to_owned() }
    }

    /// A cache that [`export`](Self::export) filled on `machine`. Only `scratch` is written to.
    pub fn exported(folder: &Path, machine: &str, scratch: &Path) -> Self {
        Self { scratch: scratch.to_owned(), machine: machine.to_owned(), ..Self::at(folder) }
    }

    /// Copies the entries that these files are in, from any cache, into the one under `folder`.
    pub fn export(files: &[PathBuf], folder: &Path) -> Result<()> {
        for entry in files.iter().filter_map(|file| file.parent()) {
            let cache = entry.ancestors().nth(2).expect("an entry is in a bucket of a cache");
            let copy = folder.join(LAYOUT).join(entry.strip_prefix(cache).expect("it is its ancestor"));
            fs_err::create_dir_all(&copy)?;
            for file in fs_err::read_dir(entry)? {
                let file = file?;
                fs_err::copy(file.path(), copy.join(file.file_name()))?;
            }
        }
        Ok(())
    }

    /// This machine's CPU, as it goes into every key.
    pub fn machine() -> &'static str {
        &CPU
    }

    /// The entry for a result that `key` and this machine's CPU decide.
    pub(crate) fn entry(&self, bucket: &str, key: &impl Serialize) -> Entry {
        let key = serde_json::to_vec(&(key, &self.machine)).expect("a key is plain data");
        Entry { folder: self.root.join(bucket).join(&blake3::hash(&key).to_hex()[..32]) }
    }

    /// A folder that is removed when dropped. It is on the cache's disk, so it can become an entry.
    pub(crate) fn scratch(&self) -> Result<TempDir> {
        fs_err::create_dir_all(&self.scratch)?;
        Ok(tempfile::tempdir_in(&self.scratch)?)
    }
}

impl Entry {
    /// Whether it exists, and every file in it is as it was written.
    pub fn is_whole(&self) -> bool {
        let recorded = std::fs::read(self.folder.join(CHECKSUMS))
            .ok()
            .and_then(|json| serde_json::from_slice(&json).ok());
        recorded.is_some() && recorded == checksums(&self.folder).ok()
    }

    /// Makes `filled` this entry, unless another run has just done the same.
    pub fn publish(&self, filled: TempDir) -> Result<()> {
        let checksums = serde_json::to_vec(&checksums(filled.path())?).expect("checksums are plain data");
        fs_err::write(filled.path().join(CHECKSUMS), checksums)?;
        fs_err::create_dir_all(self.folder.parent().expect("an entry is in a bucket"))?;
        if self.folder.exists() && !self.is_whole() {
            // If this fails, the rename reports it.
            let _ = std::fs::remove_dir_all(&self.folder);
        }
        match fs_err::rename(filled.path(), &self.folder) {
            Err(error) if !self.is_whole() => Err(error.into()),
            _ => Ok(()),
        }
    }
}

fn checksums(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut checksums = BTreeMap::new();
    for file in fs_err::read_dir(folder)? {
        let file = file?;
        if file.file_name() != CHECKSUMS {
            let hash = blake3::Hasher::new().update_reader(fs_err::File::open(file.path())?)?.finalize();
            checksums.insert(file.file_name().to_string_lossy().into_owned(), hash.to_string());
        }
    }
    Ok(checksums)
}

/// Modules are compiled for the host's CPU, and torch picks its kernels by it.
static CPU: LazyLock<String> = LazyLock::new(|| {
    let description = match std::fs::read_to_string("/proc/cpuinfo") {
        Ok(info) => {
            let keys =
                ["model name", "cpu family", "model", "flags", "Features", "CPU implementer", "CPU part"];
            let wanted =
                |line: &&str| line.split_once(':').is_some_and(|(key, _)| keys.contains(&key.trim()));
            info.lines().take_while(|line| !line.is_empty()).filter(wanted).collect()
        }
        Err(_) => std::process::Command::new("sysctl")
            .args(["-n", "machdep.cpu.brand_string"])
            .output()
            .map_or(String::new(), |output| String::from_utf8_lossy(&output.stdout).into_owned()),
    };
    format!("{} {} {description}", std::env::consts::OS, std::env::consts::ARCH)
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_is_a_miss_and_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path());
        let entry = cache.entry("things", &"key");
        let publish = |contents: &str| {
            let filled = cache.scratch().unwrap();
            std::fs::write(filled.path().join("file"), contents).unwrap();
            entry.publish(filled).unwrap();
            std::fs::read_to_string(entry.folder.join("file")).unwrap()
        };
        assert!(!entry.is_whole());
        assert_eq!(publish("first"), "first");
        assert_eq!(publish("racing"), "first");
        assert!(entry.is_whole() && !cache.entry("things", &"other key").is_whole());

        std::fs::write(entry.folder.join("file"), "f1rst").unwrap();
        assert!(!entry.is_whole());
        assert_eq!(publish("second"), "second");
    }
}
