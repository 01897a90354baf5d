//! Models in several parts.

use tempfile::TempDir;

use super::writer::{File, Tensor, Value};
use crate::decode_gguf_tensors;
use crate::gguf::GgufFiles;

const FIRST: &str = "m-00001-of-00002.gguf";
const SECOND: &str = "m-00002-of-00002.gguf";

fn part(index: u32, count: u32, tensors_in_all: u32, tensor: &str) -> File {
    File::of([Tensor::vector(tensor, &[index as f32])])
        .with("split.no", Value::u32(index))
        .with("split.count", Value::u32(count))
        .with("split.tensors.count", Value::u32(tensors_in_all))
}

fn folder_with_first_part() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    part(0, 2, 2, "a").with("general.name", Value::text("whole")).write(&folder.path().join(FIRST));
    folder
}

#[test]
fn any_part_opens_the_set_even_through_a_link_to_a_blob() {
    let folder = folder_with_first_part();
    let blob = tempfile::NamedTempFile::new().unwrap();
    part(1, 2, 2, "b").write(blob.path());
    std::os::unix::fs::symlink(&blob, folder.path().join(SECOND)).unwrap();
    for name in [FIRST, SECOND] {
        let gguf = GgufFiles::open(&folder.path().join(name)).unwrap();
        assert_eq!(gguf.metadata.get("general.name").unwrap(), Some("whole"));
        assert_eq!(gguf.path(&gguf.tensors["b"]), folder.path().join(SECOND));
        let decoded = decode_gguf_tensors(&folder.path().join(name)).unwrap();
        assert_eq!(decoded, [("a".into(), vec![0.0]), ("b".into(), vec![1.0])].into());
    }
}

#[test]
fn a_part_that_is_missing_or_renamed_is_named() {
    let folder = folder_with_first_part();
    let error = GgufFiles::open(&folder.path().join(FIRST)).unwrap_err();
    assert!(error.to_string().ends_with(&format!("{SECOND}: is missing, and is one of the model's 2 parts")));

    std::fs::rename(folder.path().join(FIRST), folder.path().join("model.gguf")).unwrap();
    let error = GgufFiles::open(&folder.path().join("model.gguf")).unwrap_err();
    assert_eq!(error.cause, "is part 1 of 2 of a model, but is not named so");
}

#[test]
fn a_part_of_another_set_is_named() {
    let mut with_a_third_tensor = part(1, 2, 2, "b");
    with_a_third_tensor.tensors.push(Tensor::vector("c", &[2.0]));
    for (second, blamed, cause) in [
        (File::of([]), SECOND, "is named as part 2 of 2, but holds a whole model"),
        (part(0, 2, 2, "b"), SECOND, "is named as part 2 of 2, but is part 1 of 2"),
        (part(1, 3, 2, "b"), SECOND, "is named as part 2 of 2, but is part 2 of 3"),
        (part(2, 2, 2, "b"), SECOND, "`split.no` is 2, but `split.count` is 2"),
        (part(1, 2, 9, "b"), SECOND, "is part of a model of 9 tensors, but part 1 is of one of 2"),
        (part(1, 2, 2, "a"), SECOND, "holds `a`, and so does"),
        (with_a_third_tensor, FIRST, "says that its parts hold 2 tensors, but they hold 3"),
    ] {
        let folder = folder_with_first_part();
        second.write(&folder.path().join(SECOND));
        let error = GgufFiles::open(&folder.path().join(FIRST)).unwrap_err();
        assert!(error.path.ends_with(blamed) && error.cause.starts_with(cause), "{error}");
    }
}
