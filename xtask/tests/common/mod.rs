//! Running the real program, and scratch copies of checkouts and checkpoints.

#![allow(dead_code, reason = "each test program uses a part of this")]

pub mod checks;
pub mod conform;
pub mod flawed;
pub mod forms;
pub mod gemma3n;
pub mod gguf;
pub mod gpu;
pub mod llama_server;
pub mod machine;
pub mod ptx;
pub mod suite;
pub mod tools;
pub mod twins;
pub mod vulkan;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Map, Value};
use tempfile::TempDir;

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A file or folder that the first release wrote. Do not write to it.
pub fn released(name: &str) -> PathBuf {
    root().join("xtask/tests/released").join(name)
}

/// The cache that the tests share, apart from the user's.
pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

/// The config of a fixture, with some keys replaced.
pub fn config(fixture: &str, changes: Value) -> Map<String, Value> {
    let mut keys = checkpoint::read_json(&root().join("assets").join(fixture).join("config.json")).unwrap();
    keys.extend(changes.as_object().unwrap().clone());
    keys
}

/// A scratch copy of the files at or under `parts` of a folder.
pub fn copy(folder: &Path, parts: &[&str]) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in parts.iter().flat_map(|part| walkdir::WalkDir::new(folder.join(part))).map(Result::unwrap) {
        let target = copy.path().join(file.path().strip_prefix(folder).unwrap());
        if file.path().is_file() {
            std::fs::create_dir_all(target.parent().unwrap()).unwrap();
            std::fs::write(target, std::fs::read(file.path()).unwrap()).unwrap();
        }
    }
    copy
}

/// A scratch checkout with one fixture, for `PLUMBLINE_CHECKOUT`.
pub fn checkout() -> TempDir {
    copy(root(), &["Cargo.toml", "Cargo.lock", "crates", "scripts", "assets/llama-tiny"])
}

/// Replaces the first `old` in a file, which must have one.
pub fn edit(file: &Path, old: &str, new: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} has no {old:?}", file.display());
    std::fs::write(file, text.replacen(old, new, 1)).unwrap();
}

/// A command line for the real program.
pub struct Plumbline(pub Command);

/// What it did.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The program with these space-separated arguments, and none of the user's settings but their tools.
pub fn plumbline(words: &str) -> Plumbline {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plumbline"));
    command.args(words.split_whitespace()).env("PLUMBLINE_CACHE", cache()).env("NO_COLOR", "1");
    command
        .env_remove("PLUMBLINE_PRECISION")
        .env_remove("MLXCEL_XLA_PRECISION")
        .env_remove("MLXCEL_XLA_DEVICE");
    Plumbline(command)
}

/// `DIR/plumbline run DIR`, with no path and no home.
pub fn run_bundle(bundle: &Path) -> Plumbline {
    let mut command = Command::new(bundle.join("plumbline"));
    command.arg("run").arg(bundle).env_clear().env("PATH", "").env("HOME", "").current_dir("/");
    Plumbline(command)
}

impl Plumbline {
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.0.arg(argument);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    /// The same, where writing a file past this size fails as it would on a full disk.
    pub fn with_files_up_to(self, bytes: u64) -> Self {
        self.after(&format!("trap '' XFSZ; ulimit -f {}", bytes / 512))
    }

    /// The same, started by a shell that has first run `setting`.
    pub fn after(self, setting: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("{setting}; exec \"$0\" \"$@\""));
        shell.arg(self.0.get_program()).args(self.0.get_args());
        shell.envs(self.0.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Self(shell)
    }

    /// Runs it, and checks its exit status and that it did not crash.
    #[track_caller]
    pub fn exits(mut self, status: i32) -> Ran {
        let output = self.0.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let clean = !["panicked", "internal error", "Traceback"].iter().any(|crash| stderr.contains(crash));
        assert!(
            output.status.code() == Some(status) && clean,
            "{:?}: {}\n{stdout}\n{stderr}",
            self.0,
            output.status
        );
        Ran { status: output.status.code(), stdout, stderr }
    }
}

impl Ran {
    /// Checks that standard output has this text.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Checks that standard error has this text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }
}

/// Writes a shell script that can be run. Another process writes it: a file that this one has open
/// for writing, as any thread's child may briefly inherit, cannot be run.
pub fn script(file: &Path, body: &str) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    let write = "printf '#!/bin/sh\\n%s\\n' \"$1\" > \"$0\" && chmod +x \"$0\"";
    assert!(Command::new("sh").args(["-c", write]).arg(file).arg(body).status().unwrap().success());
}

/// Has Ctrl-C end the children of this process, even if it is a shell's background job, which ignores
/// it. A signal that is ignored stays so in a child, and one that is handled does not.
pub fn heed_ctrl_c() {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
}

/// Waits for something that another process is to do.
#[track_caller]
pub fn eventually(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(30), "still waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Whether a process has this id, and is not merely waiting to be reaped.
pub fn is_running(pid: &str) -> bool {
    use sysinfo::{ProcessStatus, ProcessesToUpdate, System};
    let (mut system, pid) = (System::new(), pid.parse().unwrap());
    system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
    system.process(pid).is_some_and(|process| process.status() != ProcessStatus::Zombie)
}

/// A file of JSON.
pub fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// A checkpoint of zeros for a config, written without any tool. It is for tests that stop before running it.
pub fn zeros(config: &Map<String, Value>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    std::fs::write(&file, Value::from(config.clone()).to_string()).unwrap();
    let options = plumbline::Shapes::GOLDEN.options(plumbline::Graph::Decode, plumbline::Precision::F32);
    let arguments = plumbline::Port::of_config(&file).unwrap().emit(&options).unwrap().signature.arguments;
    let mut header = Map::new();
    let mut end = 0;
    for models::Argument { ty, source, .. } in &arguments {
        let models::Source::Weight(names) = source else { continue };
        // Experts are one argument, and are stored one by one.
        let shape = if names.len() > 1 { &ty.shape[1..] } else { &ty.shape[..] };
        for name in names {
            let start = end;
            end += 2 * shape.iter().product::<usize>();
            let entry = serde_json::json!({"dtype": "BF16", "shape": shape, "data_offsets": [start, end]});
            header.insert(name.clone(), entry);
        }
    }
    let mut header = Value::from(header).to_string().into_bytes();
    header.resize(header.len().next_multiple_of(8), b' ');
    let weights = folder.path().join("model.safetensors");
    std::fs::write(&weights, [&header.len().to_le_bytes()[..], &header].concat()).unwrap();
    // The zeros are a hole in the file, so a large model takes no room.
    let file = std::fs::File::options().write(true).open(weights).unwrap();
    file.set_len((8 + header.len() + end) as u64).unwrap();
    folder
}
