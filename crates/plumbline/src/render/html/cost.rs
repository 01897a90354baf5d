//! What each layer of a conversion costs, as bars in inline SVG.

use maud::{Markup, html};

use crate::compare::{LayerCost, Quality};
use crate::render::comparison::cost::figure;
use crate::render::printable;

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 240.0;
/// The edges of the area that the bars are in. The rest is room for labels.
const LEFT: f32 = 60.0;
const RIGHT: f32 = WIDTH - 10.0;
const TOP: f32 = 24.0;
const BOTTOM: f32 = HEIGHT - 36.0;
/// The most labels that fit under the horizontal axis.
const MOST_LABELS: usize = 36;
/// The share of its slot that a bar fills.
const FILL: f32 = 0.7;

pub(super) fn section(quality: &Quality) -> Markup {
    let layers = &quality.layers;
    let largest = layers.iter().map(|layer| layer.interval[1]).fold(0.0, f32::max);
    if largest == 0.0 {
        return html! {};
    }
    let step = round_step(largest / 4.0);
    let steps = (largest / step).ceil();
    let slot = (RIGHT - LEFT) / layers.len() as f32;
    let x = |index: usize| (LEFT + slot * (index as f32 + 0.5)).round();
    let y = |kl: f32| (BOTTOM - (BOTTOM - TOP) * kl / (steps * step)).round();
    let bar_width = (FILL * slot).ceil();
    html! {
        h2 { "Cost by layer" }
        p.note {
            "A bar is the mean KL divergence of the source with only that part's weights converted, and its line is "
            "the 95% interval. \"in\" is the embedding, \"etc\" the other weights outside the layers, and \"out\" the head."
        }
        svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label="mean KL divergence, by layer" {
            @for line in 0..=steps as usize {
                @let level = line as f32 * step;
                line.grid x1=(LEFT) x2=(RIGHT) y1=(y(level)) y2=(y(level)) {}
                text x=(LEFT - 6.0) y=(y(level) + 4.0) text-anchor="end" { (figure(level)) }
            }
            @for (index, layer) in layers.iter().enumerate() {
                rect.within x=(x(index) - bar_width / 2.0) width=(bar_width) y=(y(layer.kl_mean)) height=(BOTTOM - y(layer.kl_mean)) {
                    title { (title(layer)) }
                }
                line.interval x1=(x(index)) x2=(x(index)) y1=(y(layer.interval[0])) y2=(y(layer.interval[1])) {}
                @if layer.layer.is_none_or(|number| number % layers.len().div_ceil(MOST_LABELS) == 0) {
                    text x=(x(index)) y=(BOTTOM + 16.0) text-anchor="middle" { (label(layer)) }
                }
            }
            text x=(LEFT) y="12" { "mean KL, in nats" }
            text x=(WIDTH / 2.0) y=(HEIGHT - 3.0) text-anchor="middle" { "layer" }
        }
    }
}

/// The least of 1, 2 or 5 times a power of ten that is `least` or more.
fn round_step(least: f32) -> f32 {
    let power = 10f32.powf(least.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power).max(f32::MIN_POSITIVE)
}

fn label(layer: &LayerCost) -> String {
    match (layer.layer, layer.name.as_str()) {
        (Some(number), _) => number.to_string(),
        (None, "embedding") => "in".into(),
        (None, "head") => "out".into(),
        (None, _) => "etc".into(),
    }
}

fn title(LayerCost { name, kl_mean, interval: [low, high], share, .. }: &LayerCost) -> String {
    let [value, low, high] = [kl_mean, low, high].map(|&value| figure(value));
    format!("{}: {value} ({low} to {high}), {:.0}% of the sum", printable(name), 100.0 * share)
}
