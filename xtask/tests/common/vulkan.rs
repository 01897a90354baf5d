//! Hosts with Vulkan devices: a stand-in for the loader, and lavapipe, a real driver that computes on the CPU.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use plumbline::Outcome;

use super::gpu::Host;
use super::{read_json, root};

const LOADER: &str = "libvulkan.so.1";

/// The conda environment that has lavapipe and the loader.
pub fn lavapipe_prefix() -> PathBuf {
    std::env::var_os("LAVAPIPE_PREFIX").expect("LAVAPIPE_PREFIX is set, as .ci/run sets it").into()
}

impl Host {
    /// The same host, with the devices of `libvulkan.c` too.
    pub fn and_stand_in_for_vulkan(self) -> Self {
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-o"]).arg(self.path(LOADER));
        assert!(cc.arg(root().join("xtask/tests/common/libvulkan.c")).status().unwrap().success());
        self
    }

    /// A host whose only device is the lavapipe under `LAVAPIPE_PREFIX`.
    pub fn with_lavapipe() -> Self {
        let (host, prefix) = (Self::new(), lavapipe_prefix());
        let driver = prefix.join(format!("share/vulkan/icd.d/lvp_icd.{}.json", std::env::consts::ARCH));
        assert!(driver.exists(), "there is no {}", driver.display());
        symlink(driver, host.path("vulkan-driver.json")).unwrap();
        // Only the loader is taken from there. The other libraries would shadow those of Python and the compiler.
        symlink(prefix.join("lib").join(LOADER), host.path(LOADER)).unwrap();
        host
    }

    /// The outcome of `validate <checkpoint> <words>` on Vulkan, however it ends.
    pub fn validate_on_vulkan(&self, checkpoint: &Path, words: &str) -> Outcome {
        let line = format!("validate --device vulkan --skip-structural --json report.json {words}");
        let output = self.plumbline(&line).arg(checkpoint).0.output().unwrap();
        assert!(self.path("report.json").exists(), "{output:?}");
        let outcome = serde_json::from_value(read_json(&self.path("report.json"))).unwrap();
        std::fs::remove_file(self.path("report.json")).unwrap();
        outcome
    }
}
