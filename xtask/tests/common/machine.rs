//! A machine with no tools yet, on which scripts stand in for Python and Cargo.

use std::path::PathBuf;

use tempfile::TempDir;

use super::{Plumbline, plumbline, script};

/// A folder with the stand-ins, the tools' folder and a cache.
pub struct Machine(TempDir);

/// It takes the part of Python in every command of an install, and notes each in `calls`.
const PYTHON: &str = r#"
case "$*" in
    -c*) echo "$facts"; exit;;
    *"-m venv"*) step=venv; made=$4;;
    *installer.conda*) step=conda; made=$6;;
    *installer.warm_up*) step=warm-up;;
    *) step=pip;;
esac
echo "$step $*" >> "$here/calls"
if [ -n "$made" ]; then
    mkdir -p "$made/bin" "$made/lib/python/site-packages"
    ln -s "$here/bin/python3" "$made/bin/python"
fi
[ ! -e "$here/hook" ] || . "$here/hook"
"#;

const CARGO: &str = r#"
echo cargo >> "$here/calls"
mkdir -p "$CARGO_TARGET_DIR/release"
touch "$CARGO_TARGET_DIR/release/plumbline-runner" "$CARGO_TARGET_DIR/release/plumbline-launcher"
"#;

impl Machine {
    /// `facts` is what its only Python says of itself, such as `3.12 glibc=2.36`.
    pub fn with_python(facts: &str) -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        let settings = format!("PATH=/usr/bin:/bin; here='{}'; facts='{facts}'", machine.0.path().display());
        script(&machine.path("bin/python3"), &(settings.clone() + PYTHON));
        script(&machine.path("bin/cargo"), &(settings + CARGO));
        script(&machine.path("bin/cc"), "true");
        machine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Has Python end each step with this shell code, if the step and its arguments match `pattern`.
    pub fn on(&self, pattern: &str, code: &str) {
        let earlier = std::fs::read_to_string(self.path("hook")).unwrap_or_default();
        let hook = format!("{earlier}case \"$step $*\" in {pattern}) {code};; esac\n");
        std::fs::write(self.path("hook"), hook).unwrap();
    }

    /// A line for each command of an install, since this was last called.
    pub fn take_calls(&self) -> String {
        let calls = std::fs::read_to_string(self.path("calls")).unwrap_or_default();
        let _ = std::fs::remove_file(self.path("calls"));
        calls
    }

    pub fn plumbline(&self, words: &str) -> Plumbline {
        self.running(plumbline(words))
    }

    /// The same command line, on this machine.
    pub fn running(&self, mut run: Plumbline) -> Plumbline {
        for name in ["CARGO", "CC", "PLUMBLINE_PYTHON", "MLXCEL_ORACLE_PYTHON", "PLUMBLINE_ORACLE_SOURCE"] {
            run.0.env_remove(name);
        }
        run.env("PATH", self.path("bin"))
            .env("PLUMBLINE_HOME", self.path("home"))
            .env("PLUMBLINE_CACHE", self.path("cache"))
    }
}
