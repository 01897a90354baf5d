//! A host with a stand-in for NVIDIA's driver, and a lock folder of its own.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Plumbline, plumbline, root};

/// The UUID of the stand-in's first device.
pub const FIRST: &str = "GPU-11111111-1111-1111-1111-111111111111";

/// A scratch folder that holds the locks.
pub struct Host(TempDir);

impl Host {
    /// A host on which no GPU is visible.
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A host whose driver, like many, is there only as `libcuda.so.1`.
    pub fn with_gpus() -> Self {
        Self::with_driver("libcuda.c")
    }

    /// A host whose driver takes work, and then reports that a kernel has faulted.
    pub fn with_faulting_gpus() -> Self {
        Self::with_driver("faulting_libcuda.c")
    }

    fn with_driver(source: &str) -> Self {
        let host = Self::new();
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-o"])
            .arg(host.path("libcuda.so.1"))
            .arg(root().join("xtask/tests/common").join(source));
        assert!(cc.status().unwrap().success());
        host
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `run`, on this host and in its folder.
    pub fn on(&self, mut run: Plumbline) -> Plumbline {
        run.0
            .current_dir(self.0.path())
            .env_remove("PLUMBLINE_LOCK_CMD")
            .env_remove("IREE_CUDA_HOME")
            .env_remove("CUDA_VISIBLE_DEVICES");
        let run = run
            .env("PLUMBLINE_LOCK_DIR", self.path("locks"))
            .env("PLUMBLINE", env!("CARGO_BIN_EXE_plumbline"))
            .env("VK_DRIVER_FILES", self.path("vulkan-driver.json"))
            // Tiny models are faster if lavapipe has no threads to hand its work to.
            .env("LP_NUM_THREADS", "0")
            .env("LD_LIBRARY_PATH", self.0.path());
        if self.path("libcuda.so.1").exists() { run } else { run.env("CUDA_VISIBLE_DEVICES", "") }
    }

    pub fn plumbline(&self, words: &str) -> Plumbline {
        self.on(plumbline(words))
    }

    /// `gpu-lock run <words> -- sh -c <script>`.
    pub fn locked(&self, words: &str, script: &str) -> Plumbline {
        self.plumbline(&format!("gpu-lock run {words} -- sh -c")).arg(script)
    }

    /// Starts a holder whose command, once it is under way, lasts until the holder's input is closed.
    pub fn holder(&self, tag: &str, first: &str) -> Child {
        let script = format!("{first}\n: > {tag}.started; read line");
        let child = self.locked(&format!("--tag {tag}"), &script).0.stdin(Stdio::piped()).spawn().unwrap();
        await_file(&self.path(&format!("{tag}.started")));
        child
    }
}

fn await_file(file: &Path) {
    let start = Instant::now();
    while !file.exists() {
        assert!(start.elapsed() < Duration::from_secs(60), "{} never appeared", file.display());
        std::thread::sleep(Duration::from_millis(10));
    }
}
