//! Folders of results, keyed on everything that made them. An entry is whole or absent.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use plumbline::Result;
use plumbline::files::{Removed, Store, share};
use serde::Serialize;
use tempfile::TempDir;

/// The folder of this layout. A new layout gets a new one, and starts empty.
const LAYOUT: &str = "v2";
pub(crate) const CHECKSUMS: &str = "checksums.json";
const KEY_DIGITS: usize = 32;

/// The cache of references and compiled modules. A candidate's results are never in it.
#[derive(Clone, Debug)]
pub struct Cache {
    root: PathBuf,
    store: Store,
    /// The CPU that its entries are for.
    machine: String,
    /// Whether it is a copy that was filled somewhere else.
    is_exported: bool,
}

/// Where one result is, or would be. Entries compare by their folders.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub folder: PathBuf,
    store: Store,
}

impl Cache {
    /// The cache under `folder`, which is made when it is first needed.
    pub fn at(folder: &Path) -> Self {
        let root = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()).join(LAYOUT);
        let store = Store::at(&root).moved_by("PLUMBLINE_CACHE");
        Self { store, root, machine: Self::machine().to_owned(), is_exported: false }
    }

    /// A cache that [`export`](Self::export) filled on `machine`. Files are made only under `scratch`.
    pub fn exported(folder: &Path, machine: &str, scratch: &Path) -> Self {
        Self { store: Store::at(scratch), machine: machine.to_owned(), is_exported: true, ..Self::at(folder) }
    }

    /// The folder of each entry, by its kind, such as `modules`.
    pub fn entries(&self) -> BTreeMap<String, Vec<PathBuf>> {
        let buckets = folders_in(&self.root).filter(|bucket| bucket != self.store.work_folder());
        let name = |bucket: &Path| bucket.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_entry = |folder: &PathBuf| name(folder).len() == KEY_DIGITS;
        buckets.map(|bucket| (name(&bucket), folders_in(&bucket).filter(is_entry).collect())).collect()
    }

    /// The folder that holds the work of live runs, and whatever killed ones have left.
    pub fn work_folder(&self) -> &Path {
        self.store.work_folder()
    }

    /// Removes what killed runs have left, and the entries that have gone unused for `idle`, but for
    /// those that a live run has used.
    pub fn prune(&self, idle: Duration) -> Result<Removed> {
        if !self.root.exists() {
            return Ok(Removed::default());
        }
        self.store.remove(&self.entries().into_values().flatten().collect::<Vec<_>>(), idle)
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
        self.entry_at(self.root.join(bucket).join(self.digits(key, KEY_DIGITS)))
    }

    /// The same for a result that also depends on `files`, the state of some of this machine's files.
    /// Each gives half of the entry's name. An exported cache is used where those files are not, so there
    /// the first half is enough.
    pub(crate) fn entry_made_from(
        &self,
        bucket: &str,
        key: &impl Serialize,
        files: &impl Serialize,
    ) -> Entry {
        let bucket = self.root.join(bucket);
        let first_half = self.digits(key, KEY_DIGITS / 2);
        if self.is_exported {
            for folder in folders_in(&bucket) {
                if folder.file_name().unwrap_or_default().to_string_lossy().starts_with(&first_half) {
                    return self.entry_at(folder);
                }
            }
        }
        self.entry_at(bucket.join(first_half + &self.digits(&(key, files), KEY_DIGITS / 2)))
    }

    /// The start of the hash of `key` and this machine's CPU.
    fn digits(&self, key: &impl Serialize, count: usize) -> String {
        let key = serde_json::to_vec(&(key, &self.machine)).expect("a key is plain data");
        blake3::hash(&key).to_hex()[..count].to_owned()
    }

    fn entry_at(&self, folder: PathBuf) -> Entry {
        self.store.mark_used(&folder);
        Entry { folder, store: self.store.clone() }
    }

    /// A folder that is removed when dropped. It is on the cache's disk, so it can become an entry.
    pub(crate) fn scratch(&self) -> Result<TempDir> {
        self.store.scratch()
    }
}

impl Entry {
    /// Whether it exists, and every file in it is as it was written for this key.
    pub fn is_whole(&self) -> bool {
        let recorded = std::fs::read(self.folder.join(CHECKSUMS))
            .ok()
            .and_then(|json| serde_json::from_slice(&json).ok());
        recorded.is_some() && recorded == self.checksums(&self.folder).ok()
    }

    /// Makes `filled` this entry, unless another run has just done the same.
    pub fn publish(&self, filled: TempDir) -> Result<()> {
        let checksums =
            serde_json::to_vec(&self.checksums(filled.path())?).expect("checksums are plain data");
        fs_err::write(filled.path().join(CHECKSUMS), checksums)?;
        share(filled.path())?;
        let bucket = self.folder.parent().expect("an entry is in a bucket");
        fs_err::create_dir_all(bucket).map_err(|error| self.store.unwritable(error))?;
        let bin = self.store.scratch()?;
        // Or else one of two runs that found it damaged could remove what the other has just put there.
        self.store.exclusively(|| {
            if self.is_whole() {
                return Ok(());
            }
            // There is usually nothing to move. If there is, and it stays, the next step says so.
            let _ = std::fs::rename(&self.folder, bin.path().join("damaged"));
            fs_err::rename(filled.path(), &self.folder).map_err(|error| self.store.unwritable(error))
        })
    }

    /// The hash of each file in `folder`, and this entry's key: one entry cannot stand in for another.
    fn checksums(&self, folder: &Path) -> Result<(String, BTreeMap<String, String>)> {
        let mut checksums = BTreeMap::new();
        for file in fs_err::read_dir(folder)? {
            let file = file?;
            if file.file_name() != CHECKSUMS {
                let hash = blake3::Hasher::new().update_reader(fs_err::File::open(file.path())?)?.finalize();
                checksums.insert(file.file_name().to_string_lossy().into_owned(), hash.to_string());
            }
        }
        Ok((self.folder.file_name().unwrap_or_default().to_string_lossy().into_owned(), checksums))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder
    }
}

impl Eq for Entry {}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.folder.cmp(&other.folder)
    }
}

fn folders_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_dir())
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

        let other = cache.entry("things", &"other key");
        std::fs::rename(&entry.folder, &other.folder).unwrap();
        assert!(!other.is_whole());
        std::fs::write(&entry.folder, "a file in the folder's place").unwrap();
        assert_eq!(publish("third"), "third");
    }
}
