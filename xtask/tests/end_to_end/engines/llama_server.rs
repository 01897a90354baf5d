//! `--engine openai:` and `--engine llama.cpp`, through a real `llama-server` on the loopback interface.

use std::path::Path;
use std::time::Duration;

use driver::{Candidate, EngineKind, Outside, Server, Target};
use plumbline::report::CaseReport;
use plumbline::report::Status::{Fail, Pass, Skip};
use plumbline::validation::{Effort, Engine};
use plumbline::{Subject, Validation};
use protocol::{Job, Request};

use super::{assert_ends, assert_shows};
use crate::common::checks::{IDS, STOP, TEMPLATE, ended, shown, with_text};
use crate::common::llama_server::{Gguf, LlamaServer};
use crate::common::tools::{SESSION, published, validate};

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
const VOCABULARY: usize = 49152;
const IN_F32: &str = "-ctk f32 -ctv f32 -fa off -t 1";

/// Checks that a server that is fed its own tokens of these cases picks each of them again.
fn assert_picks_the_same_when_fed(server: &LlamaServer, checkpoint: &Path, cases: &[CaseReport]) {
    let fed = |case: &CaseReport| Request {
        id: case.case.name.clone(),
        prompt_ids: case.case.prompt_ids.clone(),
        max_new: case.token_ids.len(),
        forced_ids: Some(case.token_ids.clone()),
        ..Request::default()
    };
    let job = Job::new(checkpoint, cases.iter().map(fed).collect());
    let subject = Subject::open(MODEL, checkpoint).unwrap();
    let kind = EngineKind::Server(Box::new(Server::new(&server.url, None, None, &subject).unwrap()));
    let target = Target::cpu("local-task");
    let time_limit = Duration::from_secs(600);
    let engine = Outside::connect(&SESSION.driver, kind, &target, time_limit, &job, VOCABULARY).unwrap();

    let recording = engine.run(&job, "feeding the server").unwrap();
    for case in cases {
        assert_eq!(recording.sequence(&case.case.name).unwrap().token_ids, case.token_ids);
    }
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn a_quantized_file_passes_with_no_other_flag_and_a_wrong_rope_base_is_named() {
    let gguf = Gguf::write(&with_text(), "Q4_0");
    let run = |engine, cases: &[&str]| {
        let mut validation = Validation::of(gguf.file());
        validation.candidate.engine = engine;
        validation.effort = Effort::Quick;
        validation.max_new = Some(8);
        validation.cases = cases.iter().map(ToString::to_string).collect();
        SESSION.run(&validation)
    };

    let honest = run(Engine::LlamaCpp, &["short-1", "serve", "passages", IDS, TEMPLATE, STOP]);
    assert_ends(honest.report(), 0, [Pass; 3]);
    assert_eq!(ended(&honest, Pass), [IDS, TEMPLATE, STOP], "{}", shown(&honest));
    assert_shows(honest.report(), &["ggml, from the checkpoint's format", "-ctk f16 -ctv f16"]);

    let command = "llama-server -m {model} --port {port} -t 1 -c 1024 --rope-freq-base 650";
    let wrong = run(Engine::Serve(command.split(' ').map(String::from).collect()), &["passages"]);
    let causes: Vec<_> = wrong.causes().iter().map(|cause| &*cause.id).collect();
    assert_eq!((wrong.exit_status(), causes.first()), (1, Some(&"rope.base")), "{}", shown(&wrong));
}

#[test]
#[ignore = "it needs llama-server; `cargo xtask test` runs it where that is on the path"]
fn slow_smollm2_passes_and_a_wrong_rope_base_fails_though_no_token_changes() {
    let source = published(MODEL);
    let gguf = Gguf::write(&source, "F32");

    // The first prompt goes on in tokens that split characters, and the second ends at once, with EOS.
    let awkward = "--prompt 今天天气很好,今天天气很好,今天天 \
        --prompt-ids 1,4093,198,28120,2,198,1,520,9531,198,19556,17,1073,416,339,724,346,1834,47";
    let honest = LlamaServer::start(&gguf, IN_F32);
    // A sweep has the checks that run the model.
    let cases = "--case prompt-1,prompt-2,single-token,serve,tokenizer.ids,tokenizer.template,sampling.stop";
    let report = validate(MODEL.as_ref(), &format!("{} --max-new 16 {cases} {awkward}", honest.engine()));
    assert_ends(&report, 0, [Pass; 3]);
    assert_shows(&report, &["only the top 20 log-probabilities"]);
    assert!(report.cases.iter().all(|case| case.rows.len() == 16) && report.cases[1].token_ids[0] == 2);
    assert_picks_the_same_when_fed(&honest, &source, &report.cases[..2]);
    drop(honest);

    let started = format!("--engine llama.cpp --engine-model {}", gguf.file().display());
    let report = validate(MODEL.as_ref(), &format!("{started} --max-new 16 --case short-1 --effort quick"));
    assert_ends(&report, 0, [Pass, Pass, Skip]);
    assert_shows(&report, &["-ctk f32 -ctv f32 -fa off", "server llama.cpp"]);

    let faulty = LlamaServer::start(&gguf, &format!("{IN_F32} --rope-freq-base 101000"));
    let words = format!("{} --max-new 16 --case short-1 --effort quick", faulty.engine());
    let report = validate(MODEL.as_ref(), &words);
    assert_ends(&report, 1, [Pass, Fail, Skip]);
    assert_shows(&report, &["RoPE's base behaves like 101,000; the config says 100,000"]);
}
