//! The `structural` gate, which needs no tools.

use std::path::{Path, PathBuf};

use plumbline::gates::structural;
use plumbline::goldens::{Fixture, discover};
use plumbline::report::Status;
use plumbline::{Graph, Port};

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets")
}

fn unfrozen(parent: &Path) -> Fixture {
    let fixture = Fixture::at(&parent.join("mine"));
    std::fs::create_dir(&fixture.folder).unwrap();
    std::fs::copy(assets().join("llama-tiny/config.json"), fixture.config()).unwrap();
    fixture
}

#[test]
fn every_fixture_equals_its_goldens_and_none_is_missing_or_orphaned() {
    let problems: Vec<_> =
        discover(&assets()).unwrap().iter().flat_map(|fixture| fixture.check().unwrap().problems()).collect();
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

#[test]
fn every_family_has_a_fixture() {
    let fixtures = discover(&assets()).unwrap();
    let covered: Vec<_> =
        fixtures.iter().map(|fixture| Port::of_config(&fixture.config()).unwrap().family()).collect();
    for family in models::FAMILIES {
        assert!(
            covered.contains(&family.model_types[0]),
            "{} has no folder in assets/",
            family.model_types[0]
        );
    }
}

#[test]
fn an_edited_golden_fails_at_its_line_with_the_command_that_accepts_it() {
    let parent = tempfile::tempdir().unwrap();
    let fixture = unfrozen(parent.path());
    fixture.freeze().unwrap();
    assert_eq!(structural(&[fixture.check().unwrap()]).status, Status::Pass);

    let golden = fixture.folder.join(Graph::Decode.file_name());
    let text = std::fs::read_to_string(&golden).unwrap();
    let line = 1 + text.lines().position(|line| line.contains("rsqrt")).unwrap();
    std::fs::write(&golden, text.replacen("rsqrt", "sqrt", 1)).unwrap();
    let gate = structural(&[fixture.check().unwrap()]);
    assert_eq!(
        (gate.status, gate.summary.as_str()),
        (Status::Fail, "1 of 3 graphs differ from their snapshots")
    );
    assert!(gate.details[0].starts_with("mine/decode.mlir differs"));
    assert!(
        gate.details[3].starts_with(&format!("- {line:>5} |")) && gate.details[3].contains("stablehlo.sqrt")
    );
    assert!(
        gate.details[4].starts_with(&format!("+ {line:>5} |")) && gate.details[4].contains("stablehlo.rsqrt")
    );
    assert!(gate.details[7].ends_with("cargo xtask freeze-goldens mine"));

    std::fs::write(&golden, text.trim_end()).unwrap();
    assert!(!fixture.check().unwrap().is_clean(), "a lost final newline is drift");
}

#[test]
fn missing_and_orphaned_goldens_are_unclean_until_frozen() {
    let parent = tempfile::tempdir().unwrap();
    let fixture = unfrozen(parent.path());
    let check = fixture.check().unwrap();
    assert!(!check.is_clean());
    let gate = structural(&[check]);
    assert!(
        gate.status == Status::Skip && gate.details[0].starts_with("mine: has no snapshots yet"),
        "{gate:?}"
    );

    fixture.freeze().unwrap();
    std::fs::rename(fixture.folder.join("decode.mlir"), fixture.folder.join("old.mlir")).unwrap();
    let check = fixture.check().unwrap();
    assert_eq!(
        check.problems()[..2],
        ["mine/decode.mlir is missing", "mine/old.mlir is left over: no graph is written to it"]
    );
    assert_eq!(structural(&[check]).status, Status::Fail);
    fixture.freeze().unwrap();
    assert!(fixture.check().unwrap().is_clean());
}
