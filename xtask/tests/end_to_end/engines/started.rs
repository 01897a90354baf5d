//! `--engine serve:` and `--engine llama.cpp`: however a server behaves, there is one error and no process left.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::json;
use tempfile::TempDir;

use crate::common::{Plumbline, Ran, config, eventually, heed_ctrl_c, is_running, plumbline, script, zeros};

/// It prints more than a pipe holds, asks twice to be waited for, answers requests for one token, and then dies.
const DYING: &str = r#"
import http.server, json, os, sys

class Handler(http.server.BaseHTTPRequestHandler):
    waits = 2

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        print("chatter\n" * 20000, flush=True)
        if asked.get("max_tokens") == 8:
            print("out of memory; keys", self.headers["Authorization"], os.getenv("OPENAI_API_KEY"), flush=True)
            os._exit(9)
        Handler.waits -= 1
        self.send_response(503 if Handler.waits >= 0 else 200)
        self.end_headers()
        self.wfile.write(b'{"choices": [{"token_ids": [1]}]}')

http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"#;

/// A checkpoint, and a server's script that first starts a child which ignores `SIGTERM`.
struct Scene(TempDir);

impl Scene {
    fn new(body: &str) -> Self {
        let scene = Self(zeros(&config("llama-tiny", json!({}))));
        let child = "(trap '' TERM; exec sleep 100) >/dev/null 2>&1 & echo $$ $! > \"$0.pids\"";
        script(&scene.path("llama-server"), &format!("{child}\n{body}"));
        scene
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn validate(&self, engine: &str, words: &str) -> Plumbline {
        let words = format!("validate --max-new 8 --case short-1 {words} --engine");
        plumbline(&words).arg(engine).arg(self.0.path())
    }

    fn serve(&self, words: &str) -> Plumbline {
        self.validate(&format!("serve:{} {{port}} {{model}}", self.path("llama-server").display()), words)
    }

    fn pids(&self) -> String {
        std::fs::read_to_string(self.path("llama-server.pids")).unwrap_or_default()
    }

    #[track_caller]
    fn assert_nothing_is_left(&self) {
        let pids = self.pids();
        assert_eq!(pids.split_whitespace().count(), 2);
        eventually("the server ends", || !pids.split_whitespace().any(is_running));
    }

    #[track_caller]
    fn fails(&self, run: Plumbline) -> Ran {
        let ran = run.exits(3);
        assert_eq!(ran.stderr.matches("error:").count(), 1, "{}", ran.stderr);
        self.assert_nothing_is_left();
        ran
    }
}

#[test]
fn a_server_that_dies_at_its_start_has_its_last_words_shown() {
    let scene = Scene::new("echo OSError: full; seq 100; echo \"cannot load $2\" >&2; exit 4");
    let ran = scene.fails(scene.serve("")).says("the server ended before it was ready (exit status: 4)");
    ran.says("| OSError: full\n  | ...\n  | 90\n")
        .says(&format!("| cannot load {}", scene.0.path().canonicalize().unwrap().display()));
    scene.fails(scene.serve("--engine-model other")).says("| cannot load other");
}

#[test]
fn a_server_that_dies_later_has_too_and_never_gets_openais_key() {
    let scene = Scene::new("exec python3 \"$0.py\" $1");
    std::fs::write(scene.path("llama-server.py"), DYING).unwrap();
    let run = scene.serve("").env("OPENAI_API_KEY", "sk-secret").env("PLUMBLINE_API_KEY", "");
    let ran = scene.fails(run).says("the server ended in the middle of the run (exit status: 9)");
    ran.says("| out of memory; keys None None");
}

#[test]
fn a_server_that_only_babbles_is_stopped_at_the_time_limit() {
    let scene = Scene::new("yes loading");
    let ran = scene.fails(scene.serve("--time-limit 1")).says("the server was not ready after 1 s");
    assert!(ran.says("| loading").stderr.len() < 2000);
}

#[test]
fn a_server_ends_with_a_run_that_is_interrupted_or_killed() {
    heed_ctrl_c();
    let scenes = [Signal::INT, Signal::KILL].map(|signal| {
        let scene = Scene::new("sleep 100");
        let mut run = scene.serve("").0.process_group(0).stderr(Stdio::null()).spawn().unwrap();
        eventually("the server starts", || scene.pids().ends_with('\n'));
        kill_process_group(Pid::from_child(&run), signal).unwrap();
        run.wait().unwrap();
        scene
    });
    scenes.iter().for_each(Scene::assert_nothing_is_left);
}

#[test]
fn a_command_needs_a_port_and_a_program() {
    let scene = Scene::new("");
    scene.validate("serve:true", "").exits(2).says("{port}");
    scene.validate("serve:./absent {port}", "").exits(3).says("cannot start the server (./absent)");
}

#[test]
fn llama_cpp_is_given_the_only_gguf_and_flags_for_the_numerics() {
    let scene = Scene::new("echo \"$@\"");
    let path = format!("{}:{}", scene.0.path().display(), std::env::var("PATH").unwrap());
    let run = |words| scene.validate("llama.cpp", words).env("PATH", &path);
    run("").exits(2).says("convert_hf_to_gguf.py");
    std::fs::write(scene.path("one.gguf"), "").unwrap();
    let ran = scene.fails(run("--numerics ggml,kv=q8_0")).says("one.gguf --host 127.0.0.1 --port");
    ran.says("-ctk q8_0 -ctv q8_0 -fa on");
    std::fs::write(scene.path("two.gguf"), "").unwrap();
    run("").exits(2).says("has 2 GGUF files");
}
