//! One file lock for each physical GPU, shared by all users of the host.
//!
//! The lock belongs to the open file, which the holder's children inherit. So it is never unlocked,
//! only closed, and the kernel frees it when the last of them has gone.

use std::fs::{File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::{DateTime, SecondsFormat, Utc};
use driver::{Progress, variable};
use plumbline::{Error, Result};
use rustix::fs::{Mode, OFlags};
use serde::{Deserialize, Serialize};

/// Not `TMPDIR`, which differs from user to user.
const FOLDER: &str = "/tmp/plumbline-gpu-locks";
/// Lists the tickets of the locks that this process's ancestors hold.
pub const TICKETS: &str = "PLUMBLINE_LOCK_TICKETS";
const RETRY: Duration = Duration::from_millis(25);

/// Who has a lock. It is written in the lock's file.
#[derive(Serialize, Deserialize)]
struct Holder {
    tag: String,
    pid: u32,
    since: DateTime<Utc>,
    /// Unique to one holding.
    ticket: String,
}

/// The lock of one GPU.
pub struct Lock {
    /// Its file.
    pub path: PathBuf,
}

/// A lock that is held until this is dropped and every child started meanwhile has ended.
pub struct Held {
    _file: Option<File>,
    /// The value of [`TICKETS`] for those children.
    pub tickets: String,
}

/// Where the locks are.
pub fn folder() -> PathBuf {
    variable("PLUMBLINE_LOCK_DIR").map_or_else(|| FOLDER.into(), PathBuf::from)
}

impl Lock {
    /// The lock of the GPU with this UUID.
    pub fn named(name: &str) -> Self {
        Self { path: folder().join(format!("{name}.lock")) }
    }

    /// Takes the lock, waiting at most `wait` if that is given. A process under one that holds it already has it.
    pub fn acquire(&self, tag: &str, wait: Option<Duration>, progress: &dyn Progress) -> Result<Held> {
        let (file, start) = (self.open().map_err(|error| self.unusable(&error))?, Instant::now());
        let inherited = variable(TICKETS).unwrap_or_default().to_string_lossy().into_owned();
        let mut waiting: Option<(String, _)> = None;
        while !self.try_lock(&file)? {
            if read_holder(&file)
                .is_some_and(|holder| inherited.split(' ').any(|ticket| ticket == holder.ticket))
            {
                return Ok(Held { _file: None, tickets: inherited });
            }
            let holder = describe(&file);
            if wait.is_some_and(|wait| start.elapsed() >= wait) {
                let message = format!(
                    "gave up on {} after {} s: it is held by {holder}",
                    self.path.display(),
                    start.elapsed().as_secs()
                );
                return Err(Error::busy(message, "try again later, or raise --wait"));
            }
            if waiting.as_ref().is_none_or(|(shown, _)| *shown != holder) {
                let step = progress.start(&format!("waiting for the GPU, which is held by {holder}"));
                waiting = Some((holder, step));
            }
            std::thread::sleep(RETRY);
        }

        let pid = std::process::id();
        let since = Utc::now();
        let holder = Holder {
            tag: format!("{tag:.200}"),
            pid,
            since,
            ticket: format!("{pid}-{}", since.format("%s%f")),
        };
        file.set_len(0)?;
        file.write_all_at(&serde_json::to_vec(&holder).expect("a holder is plain data"), 0)?;
        rustix::io::fcntl_setfd(&file, rustix::io::FdFlags::empty()).map_err(io::Error::from)?;
        Ok(Held { _file: Some(file), tickets: format!("{inherited} {}", holder.ticket).trim().to_owned() })
    }

    /// Who holds it, if anyone does.
    pub fn holder(&self) -> Result<Option<String>> {
        if self.path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let file = self.open().map_err(|error| self.unusable(&error))?;
        Ok((!self.try_lock(&file)?).then(|| describe(&file)))
    }

    fn try_lock(&self, file: &File) -> Result<bool> {
        match fs2::FileExt::try_lock_exclusive(file) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(false),
            Err(error) => Err(self.unusable(&error)),
        }
    }

    /// Anyone may write in the folder, so nothing in it is trusted to be what its name says.
    fn open(&self) -> io::Result<File> {
        let folder = open_folder(self.path.parent().expect("a lock is in a folder"))?;
        let (name, flags) = (
            self.path.file_name().unwrap_or_default(),
            OFlags::RDWR | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC,
        );
        // Linux refuses a plain `O_CREAT` of another user's file in a shared folder.
        let file = match rustix::fs::openat(
            &folder,
            name,
            flags | OFlags::CREATE | OFlags::EXCL,
            Mode::from_raw_mode(0o666),
        ) {
            Ok(created) => {
                rustix::fs::fchmod(&created, Mode::from_raw_mode(0o666))?;
                File::from(created)
            }
            Err(rustix::io::Errno::EXIST) => match rustix::fs::openat(&folder, name, flags, Mode::empty()) {
                Err(rustix::io::Errno::LOOP) => return Err(io::Error::other("it is a symbolic link")),
                opened => File::from(opened?),
            },
            Err(error) => return Err(error.into()),
        };
        let found = file.metadata()?;
        if found.is_file() && found.nlink() == 1 {
            Ok(file)
        } else {
            Err(io::Error::other("it is a hard link, or not a file"))
        }
    }

    fn unusable(&self, error: &io::Error) -> Error {
        let hint = "remove it, or set PLUMBLINE_LOCK_DIR to another folder for everyone who shares the GPU";
        Error::unavailable(format!("cannot use {} as the GPU lock: {error}", self.path.display()), hint)
    }
}

/// A folder that the user named may be a link. The default one, which anyone could have planted, may not.
fn open_folder(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let created = std::fs::create_dir(path).is_ok();
    let follow = if path == Path::new(FOLDER) { OFlags::NOFOLLOW } else { OFlags::empty() };
    let folder = File::from(rustix::fs::open(
        path,
        OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC | follow,
        Mode::empty(),
    )?);
    if created {
        folder.set_permissions(Permissions::from_mode(0o1777))?;
    }
    Ok(folder)
}

fn read_holder(file: &File) -> Option<Holder> {
    let mut bytes = [0; 2048];
    let length = file.read_at(&mut bytes, 0).ok()?;
    serde_json::from_slice(&bytes[..length]).ok()
}

fn describe(file: &File) -> String {
    match read_holder(file) {
        Some(Holder { tag, pid, since, .. }) => {
            format!("{tag:?} (pid {pid}) since {}", since.to_rfc3339_opts(SecondsFormat::Secs, true))
        }
        None => "a process that has not said who it is".into(),
    }
}
