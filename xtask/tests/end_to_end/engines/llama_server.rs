//! `--engine openai:`, through a real `llama-server` on the loopback interface.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use driver::Tether;
use plumbline::Report;
use plumbline::report::Status::{Fail, Pass, Skip};

use super::{assert_ends, assert_shows};
use crate::common::root;
use crate::common::tools::validate;

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";

/// Validates a server that is started on `gguf` with these further flags.
fn served(gguf: &Path, flags: &str, words: &str) -> Report {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let flags =
        format!("--host 127.0.0.1 --port {port} -ctk f32 -ctv f32 -fa off -np 4 -c 2048 -t 1 {flags}");
    let mut command = Command::new("llama-server");
    command.arg("-m").arg(gguf).args(flags.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null());
    let tether = Tether::around(&mut command).unwrap();
    let mut server = command.spawn().unwrap();

    let health = format!("http://127.0.0.1:{port}/health");
    let client = driver::http_client::builder().no_proxy().build().unwrap();
    let is_ready = |_| {
        std::thread::sleep(Duration::from_millis(200));
        assert!(server.try_wait().unwrap().is_none(), "{command:?} has ended");
        client.get(&health).send().is_ok_and(|reply| reply.status().is_success())
    };
    assert!((0..600).any(is_ready), "llama-server did not become ready");
    let report = validate(MODEL.as_ref(), &format!("--engine openai:http://127.0.0.1:{port} {words}"));
    drop(tether);
    server.wait().unwrap();
    report
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn smollm2_passes_and_a_wrong_rope_base_fails_though_no_token_changes() {
    let source = validate(MODEL.as_ref(), "--engine cmd:false").checkpoint.unwrap().path;
    let folder = tempfile::tempdir().unwrap();
    let (gguf, python) = (folder.path().join("model.gguf"), std::env::var_os("CHECKS_PYTHON"));
    let mut convert = Command::new(python.unwrap_or_else(|| "python3".into()));
    assert!(
        convert
            .arg(root().join("scripts/tests/write_gguf.py"))
            .arg(source)
            .arg(&gguf)
            .status()
            .unwrap()
            .success()
    );

    // The first prompt goes on in tokens that split characters, and the second ends at once, with EOS.
    let awkward = "--prompt 今天天气很好,今天天气很好,今天天 \
        --prompt-ids 1,4093,198,28120,2,198,1,520,9531,198,19556,17,1073,416,339,724,346,1834,47";
    let report = served(&gguf, "", &format!("--max-new 16 {awkward}"));
    assert_ends(&report, 0, [Pass; 3]);
    assert_shows(&report, &["only the top 20 log-probabilities"]);
    assert!(report.cases.iter().all(|case| case.rows.len() == 16) && report.cases[1].token_ids[0] == 2);

    let report = served(&gguf, "--rope-freq-base 101000", "--max-new 16 --case short-1");
    assert_ends(&report, 1, [Pass, Fail, Skip]);
}
