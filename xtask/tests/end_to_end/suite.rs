//! `suite` on real engines, whose files and checkpoint are beside the suite's.

use driver::PythonEnv;
use serde_json::json;

use crate::common::suite::{Project, runs};
use crate::common::tools::{SESSION, tiny};
use crate::common::{Plumbline, cache, flawed, plumbline, root, script};

const SUITE: &str = r#"
[defaults]
checkpoint = "tiny"
case = "short-2"
max-new = 2
effort = "quick"

[[validation]]
name = "wrong"
engine = "cmd:sh engines/wrong.sh"

[[validation]]
name = "dead"
engine = "cmd:engines/dies at once"

[[validation]]
name = "python"
engine = "py:engines/adapter.py"
engine-python = "engines/python"
max-new = 3

[[validation]]
name = "built-in"
max-new = 4
"#;

#[test]
fn slow_a_wrong_engine_and_a_dead_one_stop_no_other_and_all_share_one_oracle() {
    let project = Project::with(SUITE);
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    let wrong = flawed::program("negate-after=0");
    std::os::unix::fs::symlink(tiny("llama-tiny", json!({})), project.path("ci/tiny")).unwrap();
    script(&project.path("ci/engines/wrong.sh"), &format!("exec '{}' \"$@\"", wrong.display()));
    script(&project.path("ci/engines/dies at once"), "kill -s SEGV $$");
    script(&project.path("ci/engines/python"), &format!("exec '{}' \"$@\"", python.display()));
    std::fs::copy(root().join("docs/examples/adapter.py"), project.path("ci/engines/adapter.py")).unwrap();
    // This Python's answers are in no cache yet, and it counts its starts as the oracle.
    let starts = project.path("starts");
    let count = format!("case \"$*\" in *'-m plumbline_engines'*) echo >> '{}';; esac", starts.display());
    script(&project.path("oracle"), &format!("{count}\nexec '{}' \"$@\"", python.display()));

    let mut suite =
        plumbline("suite ci/suite.toml --out out").env("PLUMBLINE_PYTHON", project.path("oracle"));
    suite.0.current_dir(project.root());
    suite.exits(1).prints("verdict: FAIL (4 runs, 1 failed, 1 without a verdict)").says("dead: the engine");
    assert_eq!(
        runs(&project.json("out/suite.json")),
        ["wrong fail", "dead error", "python pass", "built-in pass"]
    );
    assert_eq!(std::fs::read_to_string(starts).unwrap(), "\n");

    let report = project.json("out/runs/wrong.json");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", report["reproduce"].as_str().unwrap()]).current_dir(project.root());
    Plumbline(shell).env("PLUMBLINE_CACHE", cache()).exits(1);
}
