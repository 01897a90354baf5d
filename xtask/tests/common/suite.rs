//! A scratch folder with a suite whose validations need no tools.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{Plumbline, copy, plumbline, read_json, root};

/// A checkout with one fixture. The suite's file is `ci/suite.toml`, and `ci/model` has that fixture's config.
pub struct Project(TempDir);

/// A process that is killed if the test ends first.
pub struct Started(pub Child);

/// A table that passes.
pub fn passing(name: &str) -> String {
    format!("[[validation]]\nname = {name:?}\ncheckpoint = 'model'\nstructural-only = true\n")
}

/// A table that passes, but only once the pipe `ci/<name>` is read. See [`Project::block`].
pub fn held(name: &str) -> String {
    passing(name) + &format!("junit = {name:?}\n")
}

/// Each run of a report, as its name and its verdict.
pub fn runs(report: &Value) -> Vec<String> {
    let line =
        |run: &Value| format!("{} {}", run["name"].as_str().unwrap(), run["verdict"].as_str().unwrap());
    report["runs"].as_array().unwrap().iter().map(line).collect()
}

impl Project {
    pub fn with(text: &str) -> Self {
        let project = Self(copy(root(), &["assets/llama-tiny"]));
        std::fs::create_dir_all(project.path("ci/model")).unwrap();
        std::fs::copy(project.path("assets/llama-tiny/config.json"), project.path("ci/model/config.json"))
            .unwrap();
        project.write(text);
        project
    }

    pub fn write(&self, text: &str) {
        std::fs::write(self.path("ci/suite.toml"), text).unwrap();
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root().join(relative)
    }

    pub fn json(&self, relative: &str) -> Value {
        read_json(&self.path(relative))
    }

    /// The program, started in the project's root.
    pub fn plumbline(&self, words: &str) -> Plumbline {
        let mut command = plumbline(words).env("PLUMBLINE_CHECKOUT", self.root());
        command.0.current_dir(self.root());
        command
    }

    pub fn suite(&self, words: &str) -> Plumbline {
        self.plumbline(&format!("suite ci/suite.toml {words}"))
    }

    /// Makes the validation [`held`] of this name wait for ever.
    pub fn block(&self, name: &str) {
        assert!(Command::new("mkfifo").arg(self.path("ci").join(name)).status().unwrap().success());
    }

    /// Lets its next run through.
    pub fn unblock(&self, name: &str) {
        std::fs::remove_file(self.path("ci").join(name)).unwrap();
    }
}

impl Started {
    pub fn quietly(mut command: Plumbline) -> Self {
        Self(command.0.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
