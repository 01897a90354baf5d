//! From the oracle's figures for each position to a comparison's cost, its gate and its renderings.

use plumbline::Outcome;
use plumbline::report::Status;
use serde_json::{Value, json};

/// 20 windows of 10 positions, with this value at the position of each number from 0 to 199.
fn by_position<Figure: Into<Value>>(value: impl Fn(u32) -> Figure) -> Value {
    (0..20).map(|window| (0..10).map(|position| value(10 * window + position)).collect::<Value>()).collect()
}

/// Divergences of 0.001 to 0.2, of which one layer makes three quarters and the head a quarter.
fn answer() -> Value {
    let kl = |share: f64| by_position(move |index| share * f64::from(index * 7 % 200 + 1) / 1000.0);
    json!({
        "engine": {"name": "transformers", "device": "cpu", "precision": "f32"},
        "kl": kl(1.0),
        "agrees": by_position(|index| index % 8 != 0),
        "source_loss": by_position(|index| f64::from(index / 10 % 2 * 2 + 1)),
        "converted_loss": by_position(|index| f64::from(index / 10 % 2 * 2 + 1) + 1.25f64.ln()),
        "can_exchange": true,
        "sample_kl": kl(1.0),
        "groups": [
            {"name": "layer 0", "layer": 0, "kl": kl(0.0)},
            {"name": "layer 1", "layer": 1, "kl": kl(0.75)},
            {"name": "head", "layer": null, "kl": kl(0.25)},
        ],
    })
}

fn judged(answer: Value, max_kl: Option<f64>) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.add_cost(serde_json::from_value(answer).unwrap(), max_kl);
    outcome
}

#[track_caller]
fn assert_near(figure: f32, expected: f32) {
    assert!((figure / expected - 1.0).abs() < 1e-5, "{figure} is not {expected}");
}

#[test]
fn the_figures_are_those_of_the_positions() {
    let outcome = judged(answer(), None);
    let quality = outcome.quality().unwrap();
    assert_near(quality.kl_mean, 0.1005);
    assert_near(quality.kl_p99, 0.198);
    assert_near(quality.kl_by_position[1], 0.103);
    assert_near(quality.top1_agreement, 0.875);
    assert_near(quality.perplexity_source, 2f32.exp());
    assert_near(quality.perplexity_converted, 1.25 * 2f32.exp());
    assert_near(quality.perplexity_change, 0.25);
    assert_near(quality.layers_explain.unwrap(), 1.0);
    let costliest = quality.costliest_layers()[0];
    assert_eq!((costliest.layer, costliest.share), (Some(1), 0.75));

    // The windows' losses differ, and the change in them does not.
    let [low, high] = quality.intervals.perplexity_source;
    assert!((4.0..5.5).contains(&low) && (10.0..13.0).contains(&high), "{low} to {high}");
    quality.intervals.perplexity_change.into_iter().for_each(|end| assert_near(end, 0.25));
}

#[test]
fn only_a_limit_makes_a_cost_fail() {
    let statuses =
        [None, Some(0.1005), Some(0.1004), Some(0.0)].map(|limit| judged(answer(), limit).exit_status());
    assert_eq!(statuses, [0, 0, 1, 1]);
    assert!(judged(answer(), Some(0.11)).to_terminal(false).contains("inside the error bars"));
    assert!(!judged(answer(), Some(0.5)).to_terminal(false).contains("inside the error bars"));
}

#[test]
fn full_agreement_on_a_short_text_is_not_certain() {
    let mut answer = answer();
    answer["agrees"] = by_position(|_| true);
    assert_eq!(judged(answer, None).quality().unwrap().intervals.top1_agreement, [0.985, 1.0]);
}

#[test]
fn logits_that_are_not_finite_fail_unless_they_are_the_sources() {
    for (side, status) in [("converted_loss", Status::Fail), ("source_loss", Status::Error)] {
        let mut answer = answer();
        answer[side][3][4] = Value::Null;
        answer["kl"][3][4] = Value::Null;
        let outcome = judged(answer, None);
        let gate = &outcome.report().gates[0];
        assert_eq!((gate.status, outcome.quality()), (status, None));
        assert!(gate.summary.contains("at 1 position, from position 4 of window 3"), "{}", gate.summary);
    }
}

#[test]
fn a_saved_cost_reads_back_whole_even_with_a_perplexity_past_every_float() {
    let mut answer = answer();
    answer["converted_loss"] = by_position(|index| 1e4 + f64::from(index));
    let outcome = judged(answer, None);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, outcome.to_json()).unwrap();
    let saved = Outcome::read(file.path()).unwrap();
    assert_eq!(saved.quality(), outcome.quality());
    assert_eq!(saved.to_html().matches("<rect").count(), 3);
    for page in [saved.to_html(), saved.to_markdown(), saved.to_terminal(false)] {
        assert!(page.contains("layer 1                0.0754"), "{page}");
    }
}
