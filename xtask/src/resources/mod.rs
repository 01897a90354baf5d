//! The scripts, the fixtures and the runner's source: from the checkout, or from copies in the binary.

pub mod source;

use std::path::{Path, PathBuf};

use plumbline::files::Store;
use plumbline::{Error, Result};

/// The folder, in `PLUMBLINE_HOME`, that each release unpacks its copies into.
pub const UNPACKED: &str = "resources";
const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// A folder laid out as the checkout is.
#[derive(Clone, Debug)]
pub struct Resources {
    root: PathBuf,
    is_checkout: bool,
}

impl Resources {
    /// The checkout if there is one, and else the embedded copies, unpacked under `home`.
    pub fn find(home: &Path, store: &Store) -> Result<Self> {
        if let Some(root) = checkout()? {
            return Ok(Self { root, is_checkout: true });
        }
        let parent = home.join(UNPACKED);
        let root = parent.join(digest(EMBEDDED.iter().map(|(name, bytes)| (Path::new(name), bytes))));
        let is_whole = || {
            EMBEDDED
                .iter()
                .all(|(name, bytes)| std::fs::read(root.join(name)).is_ok_and(|read| read == *bytes))
        };
        store.mark_used(&root);
        if !is_whole() {
            let (filled, bin) = (store.scratch()?, store.scratch()?);
            for (name, bytes) in EMBEDDED {
                let file = filled.path().join(name);
                fs_err::create_dir_all(file.parent().expect("it is under the folder"))?;
                fs_err::write(file, bytes)?;
            }
            fs_err::create_dir_all(&parent)?;
            // Another run may have got there first, and be using them.
            store.exclusively(|| {
                if !is_whole() {
                    let _ = std::fs::rename(&root, bin.path().join("damaged"));
                    fs_err::rename(filled.path(), &root)?;
                }
                Ok(())
            })?;
        }
        Ok(Self { root, is_checkout: false })
    }

    /// The path of a file or folder, given as in the checkout.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    /// The checkout's root, for a `verb` that makes no sense without one.
    pub fn checkout(&self, verb: &str) -> Result<&Path> {
        let hint = format!("run `cargo xtask {verb}` in a clone of the repository");
        self.is_checkout
            .then_some(&*self.root)
            .ok_or_else(|| Error::input(format!("`{verb}` needs a checkout"), hint))
    }

    /// How the user starts this program.
    pub fn program(&self) -> &'static str {
        if self.is_checkout { "cargo xtask" } else { "plumbline" }
    }

    /// The release and the commit.
    pub fn version(&self) -> String {
        version(self.is_checkout.then_some(&self.root))
    }

    /// The relative path and the contents of each file at or under `parts`.
    pub fn read(&self, parts: &[&str]) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let read = |file: PathBuf| Ok((file.clone(), fs_err::read(self.root.join(file))?));
        source::files(&self.root, parts)?.into_iter().map(read).collect()
    }
}

/// The checkout that `PLUMBLINE_CHECKOUT` names; else the one that this binary was built in, if Cargo
/// is running it or it still lies there.
pub fn checkout() -> Result<Option<PathBuf>> {
    if let Some(root) = driver::variable("PLUMBLINE_CHECKOUT") {
        return Ok(Some(fs_err::canonicalize(root)?));
    }
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = manifest.parent().expect("xtask is in the workspace");
    let run_by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some_and(|running| running == manifest);
    // A copy that was installed or unpacked somewhere under the checkout has no `deps` beside it.
    let is_built_there = |exe: PathBuf| {
        exe.starts_with(root) && exe.ancestors().skip(1).take(2).any(|folder| folder.join("deps").exists())
    };
    let lies_there = manifest.exists() && std::env::current_exe().is_ok_and(is_built_there);
    Ok((run_by_cargo || lies_there).then(|| root.to_owned()))
}

/// The release, and the commit of the checkout or else the one that this binary was built from.
pub fn version(checkout: Option<&Path>) -> String {
    let commit = checkout.map_or_else(|| env!("PLUMBLINE_COMMIT").into(), source::commit);
    format!("{} ({commit})", env!("CARGO_PKG_VERSION"))
}

/// A short hash of files' names and contents.
pub fn digest(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> String {
    let mut hasher = blake3::Hasher::new();
    for (name, contents) in files {
        hasher.update(blake3::hash(name.as_ref().as_os_str().as_encoded_bytes()).as_bytes());
        hasher.update(blake3::hash(contents.as_ref()).as_bytes());
    }
    hasher.finalize().to_hex()[..16].to_owned()
}
