//! The cost of a conversion, in words.

use crate::compare::cost::{Measured, NotFinite, Ruling};
use crate::compare::{COST, LayerCost, Quality};
use crate::count;
use crate::render::causes::grouped;
use crate::report::{Gate, Status};

/// How many of the layers are listed. JSON and the plot have them all.
const LISTED_LAYERS: usize = 5;
/// Costs that add up to a share of the whole outside this range are no account of it.
const ADDITIVE: std::ops::RangeInclusive<f32> = 0.5..=2.0;

type Show = fn(f32) -> String;

pub(crate) fn gate(ruling: &Ruling, measured: &Measured) -> Gate {
    let (status, summary, quality) = match ruling {
        Ruling::SourceNotFinite(found) => (Status::Error, not_finite("the source", found), None),
        Ruling::NotFinite(found) => (Status::Fail, not_finite("the converted checkpoint", found), None),
        Ruling::OverLimit(quality, limit) => (Status::Fail, against(quality, "over", *limit), Some(quality)),
        Ruling::Accepted(quality, Some(limit)) => {
            (Status::Pass, against(quality, "within", *limit), Some(quality))
        }
        Ruling::Accepted(quality, None) => {
            let summary = format!("mean KL {}; no limit was set with --max-kl", figure(quality.kl_mean));
            (Status::Pass, summary, Some(quality))
        }
    };
    let mut details = Vec::new();
    if let Some(quality) = quality {
        details.extend(figure_lines(quality));
        details.extend(layer_lines(quality));
        if !measured.can_exchange {
            details.push("no cost by layer: the two models' weights differ in name or shape".into());
        }
    }
    Gate { name: COST, status, comparisons: measured.positions(), summary, details }
}

fn not_finite(side: &str, NotFinite { positions, window, position }: &NotFinite) -> String {
    let positions = count(*positions, "position");
    format!(
        "{side} has logits that are not finite at {positions}, from position {position} of window {window} on"
    )
}

fn against(quality: &Quality, relation: &str, limit: f64) -> String {
    let mut line = format!("mean KL {} is {relation} --max-kl {limit}", figure(quality.kl_mean));
    let [low, high] = quality.intervals.kl_mean;
    if low < high && (low..=high).contains(&(limit as f32)) {
        line += "; that is inside the error bars, which more --tokens would narrow";
    }
    line
}

fn figure_lines(quality: &Quality) -> Vec<String> {
    let bars = &quality.intervals;
    let rows: [(_, Show, _, _); 6] = [
        ("mean KL, in nats", figure, quality.kl_mean, bars.kl_mean),
        ("99th percentile of KL", figure, quality.kl_p99, bars.kl_p99),
        ("top-1 agreement", percent, quality.top1_agreement, bars.top1_agreement),
        ("perplexity, source", figure, quality.perplexity_source, bars.perplexity_source),
        ("perplexity, converted", figure, quality.perplexity_converted, bars.perplexity_converted),
        ("change in perplexity", change, quality.perplexity_change, bars.perplexity_change),
    ];
    let mut lines = vec![format!("at {} positions, with 95% intervals:", grouped(quality.positions as f64))];
    for (label, show, value, [low, high]) in rows {
        lines.push(format!("  {label:<22} {:<9} ({} to {})", show(value), show(low), show(high)));
    }
    lines
}

fn layer_lines(quality: &Quality) -> Vec<String> {
    let Some(explained) = quality.layers_explain else { return Vec::new() };
    let positions = grouped(quality.layer_positions as f64);
    let mut lines =
        vec![format!("the largest mean KL with only one part converted, at {positions} positions:")];
    let costliest = quality.costliest_layers().into_iter().filter(|layer| layer.kl_mean > 0.0);
    for LayerCost { name, kl_mean, interval: [low, high], share, .. } in costliest.take(LISTED_LAYERS) {
        let [value, low, high] = [kl_mean, low, high].map(|&value| figure(value));
        lines.push(format!("  {name:<22} {value:<9} ({low} to {high}), {:.0}% of the sum", 100.0 * share));
    }
    if lines.len() == 1 {
        lines.clear();
    }
    let mut sum = format!("all parts add up to {:.0}% of the mean KL at those positions", 100.0 * explained);
    if explained < *ADDITIVE.start() {
        sum += "; the rest comes from a setting, or from parts together";
    } else if explained > *ADDITIVE.end() {
        sum += "; so they do not act apart, and their order means little";
    }
    lines.push(sum);
    lines
}

/// A figure with three significant digits.
pub(in crate::render) fn figure(value: f32) -> String {
    match value.abs() {
        0.0 => "0".into(),
        size if !(1e-3..1e6).contains(&size) => format!("{value:.2e}"),
        size if size >= 100.0 => grouped(f64::from(value).round()),
        size => format!("{value:.*}", (2.0 - size.log10().floor()) as usize),
    }
}

/// Only full agreement is shown as 100%.
fn percent(share: f32) -> String {
    let rounded = (1000.0 * share).round() / 10.0;
    format!("{:.1}%", if share < 1.0 { rounded.min(99.9) } else { rounded })
}

fn change(share: f32) -> String {
    let sign = if share < 0.0 { '-' } else { '+' };
    format!("{sign}{}%", figure((100.0 * share.abs()).min(f32::MAX)))
}
