//! The conformance suite's cells, the rules for each one's status, and the verdict of them all.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use plumbline::conform::{Design, Ending, Expectations, Family};
use plumbline::outcome::{Cell, CellStatus};
use plumbline::report::{Gate, GateName, Status, Verdict};
use plumbline::{Error, Numerics, Outcome, Port, Report, Shard};
use serde_json::{Value, json};

type End = fn() -> Ending;

static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    Family::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance")).unwrap()
});

fn family(name: &str) -> Family {
    Family::chosen(&FAMILIES, &[name.into()]).unwrap().remove(0)
}

fn design(family: &Family, name: &str) -> Design {
    family.cells.iter().find(|cell| cell.name == name).unwrap().clone()
}

/// A run whose one gate has this status, with a proof for each of `sights`.
fn judged(status: Status, sights: &[&str]) -> Ending {
    let gate = Gate { status, ..Gate::skip(GateName::Logits, "as it says") };
    let mut outcome = json!(Outcome::from(Report { gates: vec![gate], ..Report::default() }));
    let power =
        |sight: &&str| json!({"id": "x", "detectable": *sight == "seen", "sight": sight, "trial": "t"});
    outcome["power"] = sights.iter().map(power).collect();
    Ending::Judged(serde_json::from_value(outcome).unwrap())
}

fn passing() -> Ending {
    judged(Status::Pass, &["seen"])
}

fn failing() -> Ending {
    judged(Status::Fail, &[])
}

fn refusal() -> Ending {
    Ending::Refused(Error::unavailable("<b>no</b>\u{1b}[2J | such model", ""))
}

/// A family's cells, of which those that are named end as given, and the others pass.
fn run(name: &str, endings: &[(&str, End)]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for design in &family(name).cells {
        let ending =
            endings.iter().find(|(name, _)| *name == design.name).map_or_else(passing, |(_, end)| end());
        cells.push(design.blocked(&cells).unwrap_or_else(|| design.ruled(&ending)));
    }
    cells
}

fn expecting(file_name: &str, text: &str) -> plumbline::Result<Expectations> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file_name), text).unwrap();
    Expectations::read(&folder.path().join(file_name), &FAMILIES)
}

fn exit_status(mut cells: Vec<Cell>, expected: &Expectations) -> u8 {
    cells.iter_mut().for_each(|cell| expected.mark(cell));
    Outcome::of_cells(cells, Report::default()).exit_status()
}

#[test]
fn every_built_in_family_has_cells_and_accepts_each() {
    for built_in in models::FAMILIES {
        assert_eq!(Family::chosen(&FAMILIES, &[built_in.model_types[0].into()]).unwrap().len(), 1);
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.json");
    for cell in FAMILIES.iter().flat_map(|family| &family.cells) {
        std::fs::write(&file, json!(cell.config(Numerics::default())).to_string()).unwrap();
        let port = Port::of_config(&file).unwrap_or_else(|error| panic!("{}: {error}", cell.full_name()));
        // One process of a Python engine serves them all, and is told the vocabulary once.
        assert_eq!(port.decoder().vocab, 384, "{}", cell.full_name());
    }
}

#[test]
fn every_cell_has_a_proof_and_a_checkpoint_of_its_own_and_a_feature_that_the_manual_lists() {
    let manual = include_str!("../../../docs/causes.md");
    let mut checkpoints = BTreeSet::new();
    for cell in FAMILIES.iter().flat_map(|family| &family.cells) {
        let feature = cell.name.split('/').next().unwrap();
        assert!(feature == "plain" || manual.contains(&format!("`{feature}`")), "{}", cell.full_name());
        assert!(!cell.proofs.is_empty(), "{}", cell.full_name());
        let checkpoint = json!([cell.config(Numerics::default()), cell.recipe]).to_string();
        assert!(checkpoints.insert(checkpoint), "{} repeats another cell", cell.full_name());
    }
}

#[test]
fn a_cell_is_a_change_to_the_one_before_it_in_the_familys_own_spelling() {
    let config = |name, cell| Value::from(design(&family(name), cell).config("bf16".parse().unwrap()));
    let respelt = config("mistral", "rope.scaling/rope_parameters");
    assert_eq!(
        respelt["rope_parameters"],
        json!({"rope_type": "linear", "factor": 4.0, "rope_theta": 10000.0})
    );
    assert_eq!((respelt.get("rope_theta"), respelt.get("rope_scaling")), (None, None));
    assert_eq!(respelt["dtype"], "bfloat16");
    assert_eq!(
        config("mistral", "rope.scaling/type")["rope_scaling"],
        json!({"type": "linear", "factor": 4.0})
    );
    assert_eq!(config("gpt2", "norm.epsilon")["layer_norm_epsilon"], 4.0);
    assert_eq!(config("olmoe", "plain").get("clip_qkv"), Some(&Value::Null));
}

#[test]
fn a_cell_with_two_changes_has_both_and_is_run_only_if_each_is_right_alone() {
    let mut deepseek = family("deepseek_v3");
    let both = design(&deepseek, "router.scale/unnormalized").config(Numerics::default());
    assert_eq!((&both["routed_scaling_factor"], &both["norm_topk_prob"]), (&json!(2.0), &json!(false)));
    for alone in ["router.scale", "router.normalize"] {
        let cells = run("deepseek_v3", &[(alone, failing)]);
        let both = cells.iter().find(|cell| cell.variant.as_deref() == Some("unnormalized")).unwrap();
        assert_eq!(both.blocked_by, Some(format!("deepseek_v3/{alone}")));
    }
    deepseek.keep_features(&["router.scale/unnormalized".into()]);
    let names: Vec<_> = deepseek.cells.iter().map(|cell| cell.name.as_str()).collect();
    assert_eq!(names, ["plain", "router.normalize", "router.scale", "router.scale/unnormalized"]);
}

#[test]
fn a_feature_brings_the_cells_that_it_is_a_change_to() {
    let mut llama = family("Llama");
    llama.keep_features(&["rope.scaling/yarn-truncate".into()]);
    let names: Vec<_> = llama.cells.iter().map(|cell| cell.name.as_str()).collect();
    assert_eq!(names, ["plain", "rope.scaling/yarn", "rope.scaling/yarn-truncate"]);
}

#[test]
fn a_cell_passes_only_if_every_fault_of_its_feature_would_have_failed_it() {
    let window = design(&family("mistral"), "attention.window");
    for (ending, status) in [
        (judged(Status::Pass, &["seen", "seen"]), CellStatus::Pass),
        (judged(Status::Pass, &["seen", "too_small"]), CellStatus::Error),
        (judged(Status::Pass, &["not_tried", "seen"]), CellStatus::Error),
        (judged(Status::Pass, &[]), CellStatus::Error),
        (judged(Status::Error, &["seen"]), CellStatus::Error),
        (judged(Status::Skip, &["seen"]), CellStatus::Error),
        (failing(), CellStatus::Fail),
        (refusal(), CellStatus::Unsupported),
    ] {
        assert_eq!(window.ruled(&ending).status, status);
    }
}

#[test]
fn a_failure_is_counted_once_and_a_refusal_never() {
    let count = |cells: &[Cell], status| cells.iter().filter(|cell| cell.status == status).count();
    let cells = run("llama", &[("plain", failing)]);
    assert_eq!((count(&cells, CellStatus::Fail), count(&cells, CellStatus::Pass)), (1, 0));
    assert!(cells[1..].iter().all(|cell| cell.blocked_by.as_deref() == Some("llama/plain")));

    let cells = run("llama", &[("rope.scaling/yarn", refusal)]);
    assert_eq!(count(&cells, CellStatus::Unsupported), 7);
    assert_eq!(exit_status(cells, &Expectations::default()), 0);
    assert_eq!(exit_status(run("llama", &[("plain", refusal)]), &Expectations::default()), 3);

    // A cell that only lacks its proof stops no other.
    let cells = run("llama", &[("plain", || judged(Status::Pass, &["too_small"]))]);
    assert_eq!(count(&cells, CellStatus::Error), 1);
    assert_eq!(exit_status(cells, &Expectations::default()), 3);
}

#[test]
fn only_a_new_failure_or_a_mended_one_fails_a_run_that_expects_some() {
    let window = ("attention.window", failing as End);
    let report = Outcome::of_cells(run("mistral", &[window]), Report::default()).to_json();
    for expected in [
        expecting("known.txt", "mistral/attention.window"),
        expecting(
            "known",
            "\u{feff}version 1\r\n\r\n# ours\r\n Mistral\tattention.window # why\r\ngemma/plain\r\n",
        ),
        expecting("earlier.JSON", &report),
    ] {
        let expected = expected.unwrap();
        assert_eq!(exit_status(run("mistral", &[window]), &expected), 0);
        assert_eq!(exit_status(run("mistral", &[window, ("rope.base", failing)]), &expected), 1);
        assert_eq!(exit_status(run("mistral", &[]), &expected), 1);
        assert_eq!(exit_status(run("mistral", &[("attention.window", refusal)]), &expected), 1);
        assert_eq!(exit_status(run("mistral", &[("plain", || judged(Status::Error, &[]))]), &expected), 3);
    }
    let newly_refused = || run("mistral", &[window, ("rope.base", refusal)]);
    assert_eq!(exit_status(newly_refused(), &expecting("earlier.json", &report).unwrap()), 1);
    assert_eq!(exit_status(newly_refused(), &expecting("known", "mistral/attention.window").unwrap()), 0);
    let plain = expecting("known.txt", "mistral/plain\nmistral/rope.base").unwrap();
    assert_eq!(exit_status(run("mistral", &[("plain", failing)]), &plain), 0);
}

#[test]
fn a_listed_cell_that_is_now_refused_is_not_called_mended() {
    let mut cells = run("mistral", &[("attention.window", refusal)]);
    let expected = expecting("known.txt", "mistral/attention.window").unwrap();
    cells.iter_mut().for_each(|cell| expected.mark(cell));
    let text = Outcome::of_cells(cells, Report::default()).to_terminal(false);
    assert!(text.contains("--expect lists it as failing, and it is now refused"), "{text}");
}

#[test]
fn a_mistake_in_a_list_names_its_line() {
    let message = |text| expecting("known.txt", text).unwrap_err().message;
    assert!(
        message("llama/plain\nllama/rope.bass").ends_with("line 2: there is no cell \"llama/rope.bass\"")
    );
    assert!(message("version 2\n").ends_with("line 1: this Plumbline reads only lists of version 1"));
}

#[test]
fn shards_merge_to_the_whole_and_a_missing_one_is_no_pass() {
    let shard = |index, cells| {
        let mut outcome = Outcome::of_cells(cells, Report::default());
        outcome.mark_as_shard(Shard::new(index, 2).unwrap(), &"whole", 2);
        (format!("{index}.json"), serde_json::from_str::<Outcome>(&outcome.to_json()).unwrap())
    };
    let (gemma, llama) = (run("gemma", &[("plain", refusal)]), run("llama", &[]));
    let whole = Outcome::merged(vec![shard(2, llama.clone()), shard(1, gemma.clone())]);
    assert_eq!((whole.verdict(), whole.cells()), (Verdict::Pass, &[gemma, llama.clone()].concat()[..]));
    assert_eq!(Outcome::merged(vec![shard(2, llama.clone())]).verdict(), Verdict::Error);
    assert_eq!(Outcome::merged(vec![shard(1, Vec::new()), shard(2, llama)]).verdict(), Verdict::Error);
}

#[test]
fn shards_of_two_releases_of_an_engine_do_not_merge() {
    let shard = |index, name, version: &str| {
        let engine =
            protocol::Engine { versions: [("mlx".into(), version.into())].into(), ..Default::default() };
        let mut outcome =
            Outcome::of_cells(run(name, &[]), Report { candidate: Some(engine), ..Report::default() });
        outcome.mark_as_shard(Shard::new(index, 2).unwrap(), &"whole", 2);
        (format!("{index}.json"), outcome)
    };
    assert_eq!(Outcome::merged(vec![shard(1, "gemma", "1"), shard(2, "llama", "1")]).exit_status(), 0);
    assert_eq!(Outcome::merged(vec![shard(1, "gemma", "1"), shard(2, "llama", "2")]).exit_status(), 2);
}

#[test]
fn every_rendering_has_the_table_and_keeps_an_engines_words_as_text() {
    let cells = run("mistral", &[("attention.window", failing), ("head.tied", refusal)]);
    let number = cells.len();
    let outcome = Outcome::of_cells(cells, Report::default());
    let (terminal, markdown, html) = (outcome.to_terminal(false), outcome.to_markdown(), outcome.to_html());
    assert!(terminal.contains("mistral  + + + F u + + + +\n"), "{terminal}");
    assert!(markdown.contains("| mistral | + | + | + | F | u | + | + | + | + |\n"), "{markdown}");
    assert_eq!(html.matches("<details").count(), 9);
    assert_eq!(outcome.to_junit().matches("<testcase name=\"mistral/").count(), number);
    assert!(![&terminal, &markdown, &html].iter().any(|page| page.contains('\u{1b}')));
    assert!(![&markdown, &html, &outcome.to_junit()].iter().any(|page| page.contains("<b>")));
}

#[test]
fn a_cell_of_the_page_opens_on_the_variant_that_gave_it_its_sign() {
    let cells = run("mistral", &[("attention.grouping/four", failing)]);
    let html = Outcome::of_cells(cells, Report::default()).to_html();
    assert!(html.contains(">F</summary><div class=\"panel\"><strong>mistral/attention.grouping/four<"));
}
