//! What small files mean. Whole models are held to transformers and llama.cpp in `xtask`'s tests.

mod config;
mod opening;
mod tokenizer;

use serde_json::Value as Json;

use crate::gguf::file::tests::writer::{File, Tensor, Value};
use crate::{Checkpoint, Error};

/// Two layers, with two heads of 8 channels, and no more keys than llama.cpp needs.
fn model(architecture: &str) -> File {
    let sizes = [
        ("block_count", 2),
        ("context_length", 64),
        ("embedding_length", 16),
        ("feed_forward_length", 24),
        ("attention.head_count", 2),
    ];
    let mut file = File::of([counting("token_embd.weight", &[10, 16])])
        .with("general.architecture", Value::text(architecture))
        .with(&format!("{architecture}.attention.layer_norm_rms_epsilon"), float(1e-5));
    for (key, size) in sizes {
        file = file.with(&format!("{architecture}.{key}"), Value::u32(size));
    }
    file
}

/// A tensor of the values 0, 1, 2 and so on.
fn counting(name: &str, shape: &[u64]) -> Tensor {
    let values: Vec<_> = (0..shape.iter().product()).map(|value: u64| value as f32).collect();
    Tensor { shape: shape.into(), ..Tensor::vector(name, &values) }
}

fn holding(mut file: File, tensor: Tensor) -> File {
    file.tensors.push(tensor);
    file
}

fn replacing(mut file: File, key: &str, value: Value) -> File {
    file.keys.retain(|(other, _)| other != key);
    file.with(key, value)
}

fn float(number: f32) -> Value {
    Value(6, number.to_le_bytes().into())
}

fn flag(truth: bool) -> Value {
    Value(7, vec![truth.into()])
}

/// Its mapping outlives its name, which has no ending.
fn open(file: &File) -> Result<Checkpoint, Error> {
    let scratch = tempfile::NamedTempFile::new().unwrap();
    file.write(scratch.path());
    Checkpoint::open(scratch.path())
}

fn keys(file: &File) -> Json {
    open(file).unwrap().config().keys.clone().into()
}

#[track_caller]
fn assert_refused(file: &File, words: &str) {
    let cause = open(file).unwrap_err().cause;
    assert!(cause.contains(words), "{cause}");
}
