//! Each way in which one file can be wrong, and what is said about it.

use super::writer::{File, Q8_0, Tensor, Value, counted, open};

fn norm() -> Tensor {
    Tensor::vector("norm", &[1.0; 16])
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let error = open(bytes).unwrap_err();
    assert!(error.cause.contains(cause), "{error}");
}

fn with_count_at(position: usize, count: u64) -> Vec<u8> {
    let mut bytes = File::of([norm()]).bytes();
    bytes[position..][..8].copy_from_slice(&count.to_le_bytes());
    bytes
}

#[test]
fn another_kind_of_file_is_named() {
    assert_refused(b"", "ends after 0 bytes, in its header");
    assert_refused(b"<html>Please sign in", "is not a GGUF file: it begins with \"<htm\"");
    assert_refused(b"version https://git-lfs.github.com/spec/v1", "Git LFS pointer");
    for (version, cause) in [(1, "version 1 of GGUF"), (4, "version 4 of GGUF"), (3 << 24, "big-endian")] {
        assert_refused(&File { version, ..File::of([norm()]) }.bytes(), cause);
    }
}

#[test]
fn an_absurd_count_is_named() {
    assert_refused(&with_count_at(8, u64::MAX), "its header claims 18446744073709551615 tensors");
    assert_refused(&with_count_at(16, 1000), "its header claims 1000 keys, but the file has only 128 bytes");
    assert_refused(&with_count_at(24, 1 << 40), "the name of tensor 1 of 1 claims 1099511627776 bytes");
    let mut roomy = with_count_at(16, 300_000);
    roomy.resize(5_000_000, 0);
    assert_refused(&roomy, "claims 300000 keys, over the limit of 262144");

    let list = Value(9, [&8u32.to_le_bytes()[..], &(1u64 << 61).to_le_bytes()].concat());
    assert_refused(
        &File::of([norm()]).with("tokens", list).bytes(),
        "`tokens` claims 2305843009213693952 items",
    );
}

#[test]
fn a_wrong_key_is_named() {
    for (key, value, cause) in [
        ("name", Value::u32(2), "has the key `name` twice"),
        ("", Value::u32(2), "key 2 of 2 is 0 bytes long"),
        ("\x1b[2J", Value::u32(2), "key 2 of 2 is not printable"),
        ("odd", Value(13, vec![0]), "the value of `odd` has the unknown type 13"),
        ("nested", Value::list(9, &[]), "`nested` is a list of lists"),
        ("general.alignment", Value::u32(0), "`general.alignment` is 0, but should be a power of two"),
        ("general.alignment", Value::u32(24), "`general.alignment` is 24"),
        ("general.alignment", Value::text("32"), "`general.alignment` is a string"),
    ] {
        assert_refused(&File::of([norm()]).with("name", Value::text("a")).with(key, value).bytes(), cause);
    }
}

#[test]
fn a_wrong_tensor_is_named() {
    let head = || Tensor::vector("head", &[1.0; 16]);
    for (tensor, cause) in [
        (norm(), "holds the tensor `norm` twice"),
        (Tensor { type_id: 77, ..head() }, "the tensor `head` has the unknown type 77"),
        (Tensor { type_id: 31, ..head() }, "`head` has the type 31, which llama.cpp no longer reads"),
        (Tensor { type_id: 26, ..head() }, "`head` has the type I32, which is not supported"),
        (Tensor { type_id: Q8_0, ..head() }, "`head` has rows of 16 values, but Q8_0 has blocks of 32"),
        (Tensor { shape: vec![1; 5], ..head() }, "`head` claims 5 axes"),
        (Tensor { shape: vec![1 << 60, 0], ..head() }, "`head` has the impossible shape"),
        (Tensor { shape: vec![1 << 32, 1 << 32], ..head() }, "`head` has the impossible shape"),
        (Tensor { shape: vec![1 << 62], ..head() }, "`head` has the impossible shape"),
        (Tensor { shape: vec![17], ..head() }, "has 224 bytes, but the tensor `head` ends at 228"),
        (Tensor { false_offset: Some(u64::MAX - 31), ..head() }, "`head` ends at 18446744073709551744"),
        (Tensor { false_offset: Some(60), ..head() }, "`head` is at offset 60, which is not aligned to 32"),
        (Tensor { false_offset: Some(32), ..head() }, "the data of the tensors `norm` and `head` overlap"),
    ] {
        assert_refused(&File::of([norm(), tensor]).bytes(), cause);
    }
}

#[test]
fn a_value_of_another_type_than_is_asked_for_is_named() {
    let tokens = Value::list(8, &[Value::text("a"), Value(8, counted(b"\xff"))]);
    let file = File::of([]).with("count", Value(1, vec![255])).with("tokens", tokens);
    let metadata = open(&file.bytes()).unwrap().metadata;
    assert_eq!(metadata.get::<u32>("absent").unwrap(), None);
    for (error, cause) in [
        (metadata.get::<usize>("count").err(), "`count` is -1, but should be a whole number from 0 up"),
        (metadata.list::<i64>("count").err(), "`count` is one value, but should be a list"),
        (metadata.get::<&str>("tokens").err(), "`tokens` is a list, but should be text"),
        (metadata.list::<&str>("tokens").err(), "item 1 of `tokens` is a string that is not UTF-8"),
        (metadata.require::<bool>("absent").err(), "has no `absent` in its metadata"),
    ] {
        let error = error.unwrap();
        assert!(error.cause.starts_with(cause), "{error}");
    }
}
