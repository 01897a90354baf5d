//! Whatever a run leaves for others has the mode that the umask allows, and no other.

use std::os::unix::fs::PermissionsExt;

use crate::common::tools::with_negated_group;
use crate::common::{plumbline, released};

#[test]
fn slow_oracle_files_kept_stages_and_bundles_follow_the_umask() {
    let folder = tempfile::tempdir().unwrap();
    let source = released("checkpoint");
    let broken = with_negated_group(&source, "model.layers.0.mlp.down_proj.weight");
    let private = std::fs::Permissions::from_mode(0o600);
    std::fs::set_permissions(broken.path().join("model.safetensors"), private).unwrap();
    for (words, status) in [("--oracle oracle.json --keep kept", 1), ("--bundle bundle", 0)] {
        let run = plumbline(&format!("validate --skip-structural --case short-1 --max-new 1 {words}"));
        let mut run = run.arg(broken.path()).arg("--reference").arg(&source).after("umask 027");
        run.0.current_dir(folder.path());
        run.exits(status);
    }

    for name in ["oracle.json.safetensors", "kept/actual.safetensors", "bundle/checkpoint/model.safetensors"]
    {
        assert!(folder.path().join(name).exists(), "{name}");
    }
    for entry in walkdir::WalkDir::new(folder.path()).min_depth(1).into_iter().map(Result::unwrap) {
        let is_program = entry.file_name() == "plumbline" || entry.file_name() == "runner";
        let expected = if is_program || entry.file_type().is_dir() { 0o750 } else { 0o640 };
        let mode = entry.metadata().unwrap().permissions().mode() & 0o777;
        assert!(mode == expected, "{} has mode {mode:o}", entry.path().display());
    }
}
