//! A GGUF file as a checkpoint. The sweeps have every architecture, and llama.cpp itself.

use serde_json::json;

use crate::common::gguf::assert_both_read_alike;
use crate::common::llama_server::Gguf;
use crate::common::tools::tiny;

#[test]
fn rust_and_python_read_a_whole_file_to_the_same_bits() {
    let files = [("llama-tiny", "Q4_0"), ("mixtral-tiny", "F16"), ("gpt2-tiny", "Q8_0")];
    assert_both_read_alike(&files.map(|(fixture, kind)| Gguf::write(&tiny(fixture, json!({})), kind)));
}
