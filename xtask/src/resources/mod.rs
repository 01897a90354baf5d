//! The scripts, the fixtures and the runner's source: from the checkout, or from copies in the binary.

pub mod source;

use std::path::{Path, PathBuf};

use plumbline::{Error, Result};

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// A folder laid out as the checkout is.
#[derive(Clone, Debug)]
pub struct Resources {
    root: PathBuf,
    is_checkout: bool,
}

impl Resources {
    /// The checkout that `PLUMBLINE_CHECKOUT` names; else the one that this binary was built in, if
    /// Cargo is running it or it still lies there; else the embedded copies, unpacked under `home`.
    pub fn find(home: &Path) -> Result<Self> {
        if let Some(root) = crate::session::variable("PLUMBLINE_CHECKOUT") {
            return Ok(Self { root: fs_err::canonicalize(root)?, is_checkout: true });
        }
        let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
        let root = manifest.parent().expect("xtask is in the workspace");
        let run_by_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some_and(|running| running == manifest);
        if run_by_cargo || std::env::current_exe().is_ok_and(|exe| exe.starts_with(root) && manifest.exists())
        {
            return Ok(Self { root: root.to_owned(), is_checkout: true });
        }
        Self::unpack(home)
    }

    /// The embedded copies, as files under `home`.
    pub fn unpack(home: &Path) -> Result<Self> {
        let parent = home.join("resources");
        let root = parent.join(digest(EMBEDDED.iter().map(|(name, bytes)| (Path::new(name), bytes))));
        if !root.exists() {
            fs_err::create_dir_all(&parent)?;
            let filled = tempfile::tempdir_in(&parent)?;
            for (name, bytes) in EMBEDDED {
                let file = filled.path().join(name);
                fs_err::create_dir_all(file.parent().expect("it is under the folder"))?;
                fs_err::write(file, bytes)?;
            }
            // Another run may have got there first, with the same files.
            fs_err::rename(filled.path(), &root)
                .or_else(|error| if root.exists() { Ok(()) } else { Err(error) })?;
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
        let commit =
            if self.is_checkout { source::commit(&self.root) } else { env!("PLUMBLINE_COMMIT").into() };
        format!("{} ({commit})", env!("CARGO_PKG_VERSION"))
    }

    /// The relative path and the contents of each file at or under `parts`.
    pub fn read(&self, parts: &[&str]) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let read = |file: PathBuf| Ok((file.clone(), fs_err::read(self.root.join(file))?));
        source::files(&self.root, parts)?.into_iter().map(read).collect()
    }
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
