//! An engine with a mistake, on the twin of a family that we lack.

use driver::PythonEnv;
use plumbline::report::{GateName, Status};
use serde_json::Value;

use super::tools::{SESSION, shown, validate};

/// `mistake` is a line of Python that changes the `config` from which the engine builds its model.
#[track_caller]
pub fn assert_only_the_mistake_fails(config: &Value, mistake: &str, words: &str) {
    for (line, expected) in [("pass", Status::Pass), (mistake, Status::Fail)] {
        let report = validate_with(config, line, words);
        let logits = report.gate(GateName::Logits).map(|gate| gate.status);
        assert_eq!(logits, Some(expected), "with `{line}`:\n{}", shown(&report));
    }
}

/// Validates the twin of `config` with transformers, which runs `line` before it builds the model.
pub fn validate_with(config: &Value, line: &str, words: &str) -> plumbline::Report {
    let folder = tempfile::tempdir().unwrap();
    let (config_file, engine) = (folder.path().join("config.json"), folder.path().join("engine.py"));
    std::fs::write(&config_file, config.to_string()).unwrap();
    let source = format!(
        "from transformers import AutoConfig, AutoModelForCausalLM\n\
         def load(checkpoint):\n    \
             config = AutoConfig.from_pretrained(checkpoint)\n    \
             {line}\n    \
             return AutoModelForCausalLM.from_pretrained(checkpoint, config=config, dtype='float32')\n"
    );
    std::fs::write(&engine, source).unwrap();
    let python = SESSION.interpreter(PythonEnv::Oracle).unwrap();
    let engine = format!("--engine py:{} --engine-python {}", engine.display(), python.display());
    let synthetic = format!("--synthetic={}", config_file.display());
    validate(synthetic.as_ref(), &format!("{engine} --effort quick {words}"))
}
