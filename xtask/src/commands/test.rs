//! `test`: every check of the project, with the tools that they need.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use driver::{Backend, PythonEnv, Tool, Tools, variable};
use plumbline::{Error, Result};

use crate::cli::Test;
use crate::output::print;
use crate::resources::source;
use crate::session::Session;
use crate::tools::{Part, Toolbox, cargo};

/// Threads that spin for a core make torch far slower on a busy machine.
const NO_SPINNING: (&str, &str) = ("OMP_WAIT_POLICY", "PASSIVE");
/// The example is no member of the workspace.
const CANDLE_EXAMPLE: &str = "--manifest-path=examples/candle/Cargo.toml";

pub fn run(session: &Session, arguments: &Test) -> Result<u8> {
    let root = session.resources.checkout("test")?;
    let toolbox = &*session.toolbox;
    install_tools(toolbox)?;
    let start = Instant::now();

    // Python's checks use one core, and so does much of a build. So the two run side by side.
    let (python, rust) = std::thread::scope(|scope| {
        let python = scope.spawn(|| check_python(root, toolbox, arguments.full));
        let rust = check_rust(root, toolbox);
        (python.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), rust)
    });
    let mut tally = python?;
    tally.add(rust?);
    if arguments.full {
        tally.add(check_candle_example(root)?);
    }
    tally.add(test_with_tools(root, toolbox, arguments.full)?);

    print(&format!("\n{}{} s in all\n", tally.lines.concat(), start.elapsed().as_secs()));
    Ok(u8::from(tally.failed))
}

fn install_tools(toolbox: &Toolbox) -> Result<()> {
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
    toolbox.installed(Part::CHECKS).map(drop)
}

fn check_python(root: &Path, toolbox: &Toolbox, is_full: bool) -> Result<Tally> {
    let checks = toolbox.installed(Part::CHECKS)?;
    let oracle = toolbox.interpreter(PythonEnv::Oracle)?;
    let oracle_libraries = site_packages(&oracle)?;
    let mlx_libraries = site_packages(&toolbox.interpreter(PythonEnv::Mlx)?)?;
    let module = |python: &Path, words: &str| {
        let mut command = Command::new(python);
        command.current_dir(root.join("scripts")).args(["-B", "-m"]).args(words.split(' '));
        command
    };

    let mut tally = Tally::default();
    tally.run_aside("ruff format", &mut module(&checks.python(), "ruff format --no-cache --check"))?;
    tally.run_aside("ruff", &mut module(&checks.python(), "ruff check --no-cache"))?;

    let mut mypy = module(&checks.python(), "mypy");
    mypy.env("PYTHONPATH", format!("{}:{}", oracle_libraries.display(), mlx_libraries.display()));
    tally.run_aside("mypy", mypy.env("MYPY_CACHE_DIR", checks.0.join("mypy-cache")))?;

    // torch imports only in the oracle's own Python, which may be another version than that of the checks.
    // pytest imports in any, so it is borrowed from them, after the oracle's own libraries.
    let mut pytest = module(&oracle, "pytest -q -p no:cacheprovider");
    pytest.env("PYTHONPATH", format!("{}:{}", oracle_libraries.display(), checks.site_packages()?.display()));
    if !is_full {
        pytest.args(["-k", "not test_slow_"]);
    }
    tally.run_aside("Python tests", pytest.envs([NO_SPINNING]))?;
    Ok(tally)
}

fn site_packages(python: &Path) -> Result<PathBuf> {
    let asked =
        Command::new(python).args(["-c", "import site; print(site.getsitepackages()[0])"]).output()?;
    Ok(String::from_utf8_lossy(&asked.stdout).trim().into())
}

/// The lints, and the tests that need no tools.
fn check_rust(root: &Path, toolbox: &Toolbox) -> Result<Tally> {
    let cargo = |words| cargo_in(root, words);
    let mut tally = Tally::default();
    tally.run("rustfmt", &mut cargo("fmt --all --check"))?;
    // rustfmt does not follow the macro that declares the families' modules.
    let families = source::files(root, &["crates/models/src/families"])?;
    tally.run("rustfmt on the families", cargo("fmt --check --").args(families))?;
    tally.run("rustfmt on the candle example", cargo("fmt --check").arg(CANDLE_EXAMPLE))?;
    tally.run("rustfmt on the fuzzer", &mut cargo("fmt --check --manifest-path=fuzz/Cargo.toml"))?;

    tally.run("clippy", &mut cargo("clippy --locked --all-targets -- -D warnings"))?;
    // `--all-targets` leaves out the tests that plain `cargo test` does, even if they are named beside it.
    let with_tools = "clippy --locked --test end_to_end --test sweeps -- -D warnings";
    tally.run("clippy on the tests with tools", &mut cargo(with_tools))?;
    tally.run("rustdoc", cargo("doc --locked --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;

    let runner = toolbox.runner_workspace()?;
    tally.run(
        "clippy on the runner",
        runner.cargo("clippy").args(["--all-targets", "--", "-D", "warnings"]),
    )?;
    tally.run("the runner's tests", &mut runner.cargo("test"))?;
    drop(runner);

    tally.run("Rust tests", &mut cargo("test --locked --no-fail-fast"))?;
    Ok(tally)
}

/// This fetches and builds candle, in the folder where the sweep `candle` does.
fn check_candle_example(root: &Path) -> Result<Tally> {
    let mut clippy = cargo_in(root, "clippy --locked --all-targets --target-dir=target/tmp/candle");
    let mut tally = Tally::default();
    tally.run("clippy on the candle example", clippy.args([CANDLE_EXAMPLE, "--", "-D", "warnings"]))?;
    Ok(tally)
}

fn test_with_tools(root: &Path, toolbox: &Toolbox, is_full: bool) -> Result<Tally> {
    let checks = toolbox.installed(Part::CHECKS)?;
    let has_server = which::which("llama-server").is_ok();
    let has_lavapipe = variable("LAVAPIPE_PREFIX").is_some();
    let tests = |words| {
        let mut command = cargo_in(root, words);
        command.env("CHECKS_PYTHON", checks.python()).envs([NO_SPINNING]);
        command.args(has_server.then_some("--include-ignored"));
        command.args((!has_lavapipe).then_some("--skip=lavapipe::"));
        command
    };

    let mut tally = Tally::default();
    let mut end_to_end = tests("test --locked --test end_to_end --");
    if !is_full {
        end_to_end.args(["--skip", "::slow_"]);
    }
    tally.run("end-to-end tests", &mut end_to_end)?;
    if is_full {
        tally.run("sweeps", &mut tests("test --locked --test sweeps -- --nocapture"))?;
    }
    if !has_server {
        let why = "that program is not on the path; .ci/run installs it";
        tally.lines.push(format!("skip    the llama-server test: {why}\n"));
    }
    if !has_lavapipe {
        tally
            .lines
            .push("skip    the tests on lavapipe: LAVAPIPE_PREFIX is not set; .ci/run installs it\n".into());
    }
    Ok(tally)
}

fn cargo_in(root: &Path, words: &str) -> Command {
    let mut command = Command::new(cargo());
    command.current_dir(root).args(words.split(' '));
    // Cargo set these to run this program. A build script that reads one would be run again.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") || text == "OUT_DIR" {
            command.env_remove(&name);
        }
    }
    command
}

/// One check's failure stops none of the others.
#[derive(Default)]
struct Tally {
    lines: Vec<String>,
    failed: bool,
}

impl Tally {
    /// Runs a check whose output is shown as it comes.
    fn run(&mut self, name: &str, command: &mut Command) -> Result<()> {
        print(&format!("\n== {name}\n"));
        let start = Instant::now();
        let status = command.status().map_err(|error| cannot_start(name, &error))?;
        self.record(name, status.success(), start);
        Ok(())
    }

    /// Runs a check beside others. Its output is shown in one piece, once it has ended.
    fn run_aside(&mut self, name: &str, command: &mut Command) -> Result<()> {
        let start = Instant::now();
        let output = command.output().map_err(|error| cannot_start(name, &error))?;
        let said = [output.stdout, output.stderr].concat();
        print(&format!("\n== {name}\n{}\n", String::from_utf8_lossy(&said)));
        self.record(name, output.status.success(), start);
        Ok(())
    }

    fn record(&mut self, name: &str, passed: bool, start: Instant) {
        self.failed |= !passed;
        let word = if passed { "ok" } else { "FAILED" };
        self.lines.push(format!("{word:<6}  {name} ({} s)\n", start.elapsed().as_secs()));
    }

    fn add(&mut self, other: Self) {
        self.lines.extend(other.lines);
        self.failed |= other.failed;
    }
}

fn cannot_start(name: &str, error: &std::io::Error) -> Error {
    Error::unavailable(format!("cannot start {name}: {error}"), "run `doctor`")
}
