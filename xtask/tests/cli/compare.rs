//! What `compare` makes of its flags and its text, before any tool is started.

use plumbline::compare::Pair;
use plumbline::compare::text::{Origin, Text, Windows};
use plumbline::{Comparison, Subject};
use serde_json::json;
use tempfile::TempDir;

use crate::common::{checks, config, plumbline, read_json, zeros};

/// A checkpoint whose tokenizer makes a BOS, and then a token of each byte.
fn with_tokenizer() -> TempDir {
    let folder = zeros(&config("llama-tiny", json!({})));
    std::fs::write(folder.path().join("tokenizer.json"), checks::tokenizer().to_string()).unwrap();
    folder
}

fn windows(checkpoint: &TempDir, comparison: &Comparison) -> Windows {
    let subject = Subject::open("model", checkpoint.path()).unwrap();
    let pair = Pair { converted: &subject, source: &subject };
    Text::of(comparison).unwrap().windows(comparison, pair).unwrap()
}

#[test]
fn a_text_is_cut_from_its_start_whatever_its_line_ends() {
    let model = with_tokenizer();
    let file = model.path().join("text.txt");
    let mut comparison = Comparison::default();
    comparison.text = Some(file.clone());
    comparison.tokens = Some(100);
    comparison.window = Some(31);
    let clean = "One line.\nAnd then another.\n".repeat(10);

    for text in [clean.clone(), format!("\u{feff}{}", clean.replace('\n', "\r\n"))] {
        std::fs::write(&file, text).unwrap();
        let Windows { ids, origin } = windows(&model, &comparison);
        assert_eq!(origin, Origin::File { path: file.clone(), used_bytes: 90, bytes: 280 });
        let vocabulary = plumbline::Vocabulary::open(model.path()).unwrap();
        let texts: Vec<_> = ids.iter().map(|window| vocabulary.decode(window).unwrap()).collect();
        assert_eq!(texts, [0, 30, 60].map(|start| format!("<s>{}", &clean[start..start + 30])));
    }
}

#[test]
fn without_a_tokenizer_the_ids_are_seeded_and_a_text_is_refused() {
    let model = zeros(&config("llama-tiny", json!({"max_position_embeddings": 100})));
    let Windows { ids, origin } = windows(&model, &Comparison::default());
    assert_eq!((origin, ids.len(), ids[0].len()), (Origin::Seeded, 20, 100));
    assert_ne!(ids[0], ids[1]);

    let run = plumbline("compare").arg(model.path()).arg(model.path());
    run.arg("--text")
        .arg(model.path().join("config.json"))
        .exits(2)
        .says("neither checkpoint has a tokenizer");
}

#[test]
fn a_text_that_cannot_be_used_is_refused_with_the_cause() {
    let model = with_tokenizer();
    let file = model.path().join("text.txt");
    let run = || plumbline("compare").arg(model.path()).arg(model.path()).arg("--text").arg(&file).exits(2);
    run().says("text.txt: cannot be read");
    let texts: [(&[u8], &str); 5] = [
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"Too short.", "is too short: it has 10 tokens"),
        (b"\xff\xfeH\0i\0", "is UTF-16"),
        (b"PK\x03\x04\0\0", "is binary"),
        (b"caf\xe9 au lait", "is not UTF-8, from byte 3 on"),
    ];
    for (bytes, cause) in texts {
        std::fs::write(&file, bytes).unwrap();
        run().says(cause);
    }
    std::fs::File::create(&file).unwrap().set_len(1 << 36).unwrap();
    run().says("over the limit of 64 MiB");
}

#[test]
fn a_window_that_cannot_fit_in_memory_is_refused() {
    let model = zeros(&config("llama-tiny", json!({"max_position_embeddings": 8192})));
    let run = plumbline("compare --window 8192").arg(model.path()).arg(model.path());
    run.env("PLUMBLINE_MEMORY", "1").exits(3).says("for attention").says("lower --window");
}

#[test]
fn a_bad_number_or_path_is_refused_and_leaves_no_pass() {
    for flag in ["--max-kl NaN", "--max-kl -0.1", "--max-kl inf", "--tokens 63", "--window 8193"] {
        plumbline(&format!("compare /no/a /no/b {flag}")).exits(2).says(&flag.replace(' ', " is "));
    }
    let model = with_tokenizer();
    let report = model.path().join("report.json");
    let run = plumbline("compare").arg(model.path()).arg("/no/such/source").arg("--json").arg(&report);
    run.exits(2).says("/no/such/source: no such file");
    assert_eq!(read_json(&report)["verdict"], "error");
}
