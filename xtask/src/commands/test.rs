//! `test`: every check of the project, with the tools that they need.

use std::process::Command;
use std::time::Instant;

use driver::{Backend, PythonEnv, Tool, Tools};
use plumbline::{Error, Result};

use crate::cli::Test;
use crate::output::print;
use crate::resources::source;
use crate::session::Session;
use crate::tools::{Part, cargo};

pub fn run(session: &Session, arguments: &Test) -> Result<u8> {
    let (root, toolbox) = (session.resources.checkout("test")?, &session.toolbox);
    toolbox.check_part(Part::CHECKS)?;
    let mut tools = vec![
        Tool::Compiler(Backend::Cpu),
        Tool::Runner(Backend::Cpu),
        Tool::Python(PythonEnv::Oracle),
        Tool::Python(PythonEnv::Mlx),
    ];
    if cfg!(target_os = "linux") {
        tools.push(Tool::Runner(Backend::Cuda));
    }
    toolbox.prepare(&tools)?;
    let checks = toolbox.installed(Part::CHECKS)?;
    let mut libraries = Vec::new();
    for env in [PythonEnv::Oracle, PythonEnv::Mlx] {
        let asked = Command::new(toolbox.interpreter(env)?)
            .args(["-c", "import site; print(site.getsitepackages()[0])"])
            .output()?;
        libraries.push(String::from_utf8_lossy(&asked.stdout).trim().to_owned());
    }

    let cargo = |words: &str| {
        let mut command = Command::new(cargo());
        command.current_dir(root).args(words.split(' '));
        // Cargo set these to run this program. A build script that reads one would be run again.
        let ours = |name: &str| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") || name == "OUT_DIR"
        };
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(ours)) {
            command.env_remove(name);
        }
        command
    };
    let python = |words: &str| {
        let mut command = Command::new(checks.python());
        command.current_dir(root.join("scripts")).args(["-B", "-m"]).args(words.split(' '));
        command.env("PYTHONPATH", libraries.join(":")).env("MYPY_CACHE_DIR", checks.0.join("mypy-cache"));
        command
    };

    // torch imports only in the oracle's own Python, which may be another version than that of the checks.
    // pytest imports in any, so it is borrowed from them, after the oracle's own libraries.
    let mut pytest = Command::new(toolbox.interpreter(PythonEnv::Oracle)?);
    pytest.current_dir(root.join("scripts")).args(["-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]);
    pytest.env("PYTHONPATH", format!("{}:{}", libraries[0], checks.site_packages()?.display()));
    // As in the engines, threads that spin for a core make torch far slower on a busy machine.
    pytest.env("OMP_WAIT_POLICY", "PASSIVE");

    let mut tally = Tally::default();
    tally.run("rustfmt", &mut cargo("fmt --all --check"))?;
    // rustfmt does not follow the macro that declares the families' modules.
    let families = source::files(root, &["crates/models/src/families"])?;
    tally.run("rustfmt on the families", cargo("fmt --check --").args(families))?;
    tally.run("ruff format", &mut python("ruff format --no-cache --check"))?;
    tally.run("ruff", &mut python("ruff check --no-cache"))?;
    tally.run("mypy", &mut python("mypy"))?;
    tally.run(
        "clippy",
        &mut cargo("clippy --locked --all-targets --test end_to_end --test sweeps -- -D warnings"),
    )?;
    tally.run("rustdoc", cargo("doc --locked --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    {
        let runner = toolbox.runner_workspace()?;
        tally.run(
            "clippy on the runner",
            runner.cargo("clippy").args(["--all-targets", "--", "-D", "warnings"]),
        )?;
        tally.run("the runner's tests", &mut runner.cargo("test"))?;
    }
    tally.run("Python tests", &mut pytest)?;
    tally.run("Rust tests", &mut cargo("test --locked --no-fail-fast"))?;
    let mut end_to_end = cargo("test --locked --test end_to_end --");
    let has_server = which::which("llama-server").is_ok();
    end_to_end.env("CHECKS_PYTHON", checks.python()).args(has_server.then_some("--include-ignored"));
    tally.run("end-to-end tests", &mut end_to_end)?;
    if !has_server {
        tally.lines.push(
            "skip    the llama-server test: that program is not on the path; .ci/run installs it\n".into(),
        );
    }
    if arguments.full {
        tally.run("sweeps", &mut cargo("test --locked --test sweeps -- --nocapture"))?;
    }
    print(&format!("\n{}", tally.lines.concat()));
    Ok(u8::from(tally.failed))
}

/// One check's failure stops none of the others.
#[derive(Default)]
struct Tally {
    lines: Vec<String>,
    failed: bool,
}

impl Tally {
    fn run(&mut self, name: &str, command: &mut Command) -> Result<()> {
        print(&format!("\n== {name}\n"));
        let start = Instant::now();
        let status = command
            .status()
            .map_err(|error| Error::unavailable(format!("cannot start {name}: {error}"), "run `doctor`"))?;
        self.failed |= !status.success();
        let word = if status.success() { "ok" } else { "FAILED" };
        self.lines.push(format!("{word:<6}  {name} ({} s)\n", start.elapsed().as_secs()));
        Ok(())
    }
}
