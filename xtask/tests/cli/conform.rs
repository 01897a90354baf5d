//! What `conform` refuses before it needs any tool, and its list of cells.

use crate::common::{plumbline, root};

#[test]
fn a_run_that_cannot_work_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (&["--family", "lama"][..], "`conform` has no family \"lama\""),
        (&["--family", "gpt2", "--feature", "rope"], "none of these families has the feature \"rope\""),
        (&["--engine", "openai:http://127.0.0.1:1"], "has one model"),
        (&["--engine", "serve:server --port {port}"], "has no {model}"),
        (&["--engine", "mlx", "--converter", "convert {model} {out}"], "--converter means nothing"),
        (&["--engine", "llama.cpp", "--converter", "convert {model}"], "has no {out}"),
        (&["--numerics", "ggml"], "the built-in engine cannot round"),
        (&["--expect", "absent.txt"], "absent.txt"),
    ] {
        let command = arguments.iter().fold(plumbline("conform"), |command, word| command.arg(word));
        command.exits(2).says(cause);
    }
}

#[test]
fn the_shards_list_every_cell_once() {
    let list = |words: &str| plumbline(&format!("conform --list {words}")).exits(0).stdout;
    let sorted = |text: String| {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        lines.sort();
        lines
    };
    assert_eq!(sorted(list("--shard 1/2") + &list("--shard 2/2")), sorted(list("")));
    assert!(list("--family gemma3_text --feature attention").contains("gemma3/attention.window "));
}

#[test]
fn the_lists_of_known_failures_name_only_cells_that_there_are() {
    let families = plumbline::conform::Family::all_in(&root().join("conformance")).unwrap();
    for engine in ["mlx-lm", "llama-cpp"] {
        let file = root().join(format!("conformance/known/{engine}.txt"));
        plumbline::conform::Expectations::read(&file, &families).unwrap();
    }
}

#[test]
fn a_report_is_not_written_over_the_one_that_is_expected() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("base.json");
    std::fs::write(&file, "the baseline").unwrap();
    plumbline("conform --expect")
        .arg(&file)
        .arg("--json")
        .arg(&file)
        .exits(2)
        .says("is both what --expect reads");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "the baseline");
}
