//! Real servers, which Plumbline starts on SmolLM2: the honest ones pass, and faulty GGUFs fail their checks.

mod installs;

use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};

use driver::Tether;
use plumbline::Validation;
use plumbline::report::Status::{Fail, Pass};
use plumbline::validation::{Effort, Engine};

use crate::common::checks::{CHUNKS, IDS, LONG, PREFIX, STOP, TEMPLATE, assert_blames, ended, shown};
use crate::common::eventually;
use crate::common::llama_server::Gguf;
use crate::common::tools::{SESSION, published};
use crate::real::SMALL;

/// A short run of the server that this command starts.
fn serving(program: &Path, arguments: &str, variables: &str) -> Validation {
    let mut words = vec!["env".to_owned()];
    words.extend(variables.split_whitespace().map(String::from));
    words.push(program.display().to_string());
    words.extend(arguments.split_whitespace().map(String::from));

    let mut validation = Validation::of(published(SMALL));
    validation.candidate.engine = Engine::Serve(words);
    validation.effort = Effort::Quick;
    validation.max_new = Some(8);
    validation.maxcap = Some(8);
    validation.requests = Some(4);
    validation.batch = Some(2);
    let cases = ["short-1", "short-2", "single-token", "long", "serve", CHUNKS, PREFIX, IDS, TEMPLATE, STOP];
    validation.cases = cases.map(String::from).into();
    validation
}

fn on_llama_cpp(gguf: &Gguf) -> Validation {
    let mut validation = Validation::of(published(SMALL));
    validation.candidate.engine = Engine::LlamaCpp;
    validation.candidate.engine_model = Some(gguf.file().display().to_string());
    validation
}

/// Runs it, and checks that it passes, and these checks with it.
#[track_caller]
fn assert_passes(validation: &Validation, checks: &[&str]) {
    let outcome = SESSION.run(validation);
    println!("{}", shown(&outcome));
    let passed = ended(&outcome, Pass);
    assert!(outcome.exit_status() == 0 && checks.iter().all(|check| passed.contains(check)));
    assert!(ended(&outcome, Fail).is_empty());
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn llama_cpp_passes_every_check() {
    let gguf = Gguf::write(&published(SMALL), "F32");
    assert_passes(&on_llama_cpp(&gguf), &[CHUNKS, PREFIX, LONG, IDS, TEMPLATE, STOP]);
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn llama_cpp_fails_with_another_pre_tokenizer_an_added_bos_or_no_generation_prompt() {
    let template =
        "{% for turn in messages %}<|im_start|>{{ turn.role }}\n{{ turn.content }}<|im_end|>\n{% endfor %}";
    let faults = [
        (IDS, &["--pre-tokenizer", "llama3"][..]),
        (IDS, &["--add-bos"]),
        (TEMPLATE, &["--chat-template", template]),
    ];
    for (check, flags) in faults {
        let gguf = Gguf::with_flags(&published(SMALL), "F32", flags);
        let mut validation = on_llama_cpp(&gguf);
        validation.cases = vec![check.into()];
        let outcome = SESSION.run(&validation);
        println!("{}", shown(&outcome));
        assert_blames(&outcome, check, check, "verdict: FAIL");
    }
}

#[test]
fn mlx_lm_server_passes() {
    let mut validation = serving(&installs::mlx(), "-m mlx_lm server --model {model} --port {port}", "");
    validation.numerics = Some("bf16".parse().unwrap());
    assert_passes(&validation, &[CHUNKS, PREFIX, IDS, TEMPLATE, STOP]);
}

#[test]
fn transformers_serve_passes() {
    let arguments =
        "-m transformers.cli.transformers serve {model} --port {port} --dtype float32 --device cpu";
    assert_passes(&serving(&installs::transformers(), arguments, ""), &[CHUNKS, PREFIX, IDS, TEMPLATE, STOP]);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn vllm_passes() {
    let arguments = "-m vllm.entrypoints.openai.api_server --model {model} --host 127.0.0.1 --port {port} \
        --dtype float32 --enforce-eager --max-model-len 2048 --gpu-memory-utilization 0.2";
    let variables = "VLLM_NO_USAGE_STATS=1 VLLM_HOST_IP=127.0.0.1 VLLM_CPU_KVCACHE_SPACE=1 \
        VLLM_CPU_OMP_THREADS_BIND=nobind OMP_NUM_THREADS=1 TORCH_COMPILE_DISABLE=1";
    assert_passes(&serving(&installs::vllm(), arguments, variables), &[CHUNKS, PREFIX, IDS, TEMPLATE, STOP]);
}

/// It replaces the GGUF's template with one of its own, which lacks SmolLM2's default system message.
#[test]
#[ignore = "it needs micromamba; `cargo xtask test` runs it where llama-server is on the path"]
fn ollama_passes_but_for_its_chat_template() {
    let gguf = Gguf::write(&published(SMALL), "F32");
    let home = tempfile::tempdir().unwrap();
    let ollama = installs::ollama();
    import_into_ollama(&ollama, home.path(), &gguf);

    let variables =
        format!("HOME={} OLLAMA_HOST=127.0.0.1:{{port}} OLLAMA_NO_CLOUD=1", home.path().display());
    let mut validation = serving(&ollama, "serve", &variables);
    validation.numerics = Some("f16".parse().unwrap());
    let outcome = SESSION.run(&validation);
    println!("{}", shown(&outcome));
    assert_blames(&outcome, TEMPLATE, TEMPLATE, "PASS  logits");
    assert_eq!(ended(&outcome, Pass), [CHUNKS, PREFIX, IDS]);
}

/// Only a running Ollama can import a model.
fn import_into_ollama(ollama: &Path, home: &Path, gguf: &Gguf) {
    let host = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let command = |words: &[&str]| {
        let mut command = Command::new(ollama);
        command.args(words).current_dir(home).env("HOME", home).env("OLLAMA_HOST", &host);
        command.env("OLLAMA_NO_CLOUD", "1").stdout(Stdio::null()).stderr(Stdio::null());
        command
    };
    let mut serve = command(&["serve"]);
    let tether = Tether::around(&mut serve).unwrap();
    let mut server = serve.spawn().unwrap();
    eventually("Ollama answers", || command(&["list"]).status().unwrap().success());

    std::fs::write(
        home.join("Modelfile"),
        format!("FROM {}\nPARAMETER num_thread 1\n", gguf.file().display()),
    )
    .unwrap();
    assert!(command(&["create", "smol"]).status().unwrap().success());
    drop(tether);
    server.wait().unwrap();
}
