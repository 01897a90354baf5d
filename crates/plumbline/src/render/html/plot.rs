//! Errors against their bounds, on a logarithmic axis, as inline SVG.

use maud::{Markup, html};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 210.0;
/// The edges of the area that the dots are in. The rest is room for labels.
const LEFT: f32 = 48.0;
const RIGHT: f32 = WIDTH - 10.0;
const TOP: f32 = 24.0;
const BOTTOM: f32 = HEIGHT - 36.0;
/// The most labels that fit under the horizontal axis.
const MOST_LABELS: usize = 34;
/// The most decades on the axis. Anything smaller, and zero, sits on its lower edge.
const DECADES: f32 = 10.0;

/// One error and its bound. Points are spaced evenly, in order.
pub(super) struct Point {
    /// Shown under the axis, if there is room.
    pub label: String,
    /// Shown when the pointer is on it.
    pub title: String,
    pub error: f32,
    pub bound: f32,
}

/// The vertical axis, which runs between two whole powers of ten.
struct Axis {
    lowest_power: f32,
    highest_power: f32,
}

impl Axis {
    fn around(points: &[Point]) -> Self {
        let mut powers = Vec::new();
        for point in points {
            powers.extend([point.error.log10(), point.bound.log10()]);
        }
        powers.retain(|power| power.is_finite());
        let largest = powers.iter().copied().reduce(f32::max).unwrap_or(0.0);
        let smallest = powers.iter().copied().reduce(f32::min).unwrap_or(0.0);
        let highest_power = largest.floor() + 1.0;
        Self { lowest_power: smallest.floor().max(highest_power - DECADES), highest_power }
    }

    fn y_of_power(&self, power: f32) -> f32 {
        let below_top = self.highest_power - power.clamp(self.lowest_power, self.highest_power);
        (TOP + (BOTTOM - TOP) * below_top / (self.highest_power - self.lowest_power)).round()
    }

    /// A value that is not a number sits on the upper edge.
    fn y(&self, value: f32) -> f32 {
        if value.is_nan() { TOP } else { self.y_of_power(value.log10()) }
    }
}

/// `across` and `up` name the two axes.
pub(super) fn plot(points: &[Point], across: &str, up: &str) -> Markup {
    let axis = Axis::around(points);
    let x = |index: usize| (LEFT + (RIGHT - LEFT) * (index as f32 + 0.5) / points.len() as f32).round();
    let mut bounds = Vec::new();
    for (index, point) in points.iter().enumerate() {
        bounds.push(format!("{},{}", x(index), axis.y(point.bound)));
    }
    html! {
        svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label=(format!("{up} against its bound, by {across}")) {
            @for power in axis.lowest_power as i32..=axis.highest_power as i32 {
                @let level = axis.y_of_power(power as f32);
                line.grid x1=(LEFT) x2=(RIGHT) y1=(level) y2=(level) {}
                text x=(LEFT - 6.0) y=(level + 4.0) text-anchor="end" { "1e" (power) }
            }
            polyline.bound points=(bounds.join(" ")) {}
            @for (index, point) in points.iter().enumerate() {
                @let class = if point.error <= point.bound { "within" } else { "beyond" };
                circle class=(class) cx=(x(index)) cy=(axis.y(point.error)) r="3" {
                    title { (point.title) ": error " (format!("{:.1e}, bound {:.1e}", point.error, point.bound)) }
                }
                @if index % points.len().div_ceil(MOST_LABELS) == 0 {
                    text x=(x(index)) y=(BOTTOM + 16.0) text-anchor="middle" { (point.label) }
                }
            }
            text x=(LEFT) y="12" { (up) " (dots) and its bound (line); a red dot is out of bounds" }
            text x=(WIDTH / 2.0) y=(HEIGHT - 3.0) text-anchor="middle" { (across) }
        }
    }
}
