//! Errors against their bounds, on a logarithmic axis, as inline SVG.

use maud::{Markup, html};

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 210.0;
/// Room for the labels: left, right, top, bottom.
const MARGIN: [f32; 4] = [48.0, 10.0, 24.0, 36.0];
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

pub(super) fn plot(points: &[Point], across: &str, up: &str) -> Markup {
    let [left, right, top, bottom] = MARGIN;
    let logs = || {
        points
            .iter()
            .flat_map(|point| [point.error, point.bound])
            .map(f32::log10)
            .filter(|log| log.is_finite())
    };
    let high = logs().reduce(f32::max).unwrap_or(0.0).floor() + 1.0;
    let low = logs().reduce(f32::min).unwrap_or(0.0).floor().max(high - DECADES);
    let x =
        |index: usize| (left + (WIDTH - left - right) * (index as f32 + 0.5) / points.len() as f32).round();
    let y_of_log =
        |log: f32| (top + (HEIGHT - top - bottom) * (high - log.clamp(low, high)) / (high - low)).round();
    let y = |value: f32| y_of_log(if value.is_nan() { high } else { value.log10() });
    let bounds: Vec<_> =
        points.iter().enumerate().map(|(index, point)| format!("{},{}", x(index), y(point.bound))).collect();
    html! {
        svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label=(format!("{up} against its bound, by {across}")) {
            @for decade in low as i32..=high as i32 {
                @let level = y_of_log(decade as f32);
                line.grid x1=(left) x2=(WIDTH - right) y1=(level) y2=(level) {}
                text x=(left - 6.0) y=(level + 4.0) text-anchor="end" { "1e" (decade) }
            }
            polyline.bound points=(bounds.join(" ")) {}
            @for (index, point) in points.iter().enumerate() {
                circle class=(if point.error <= point.bound { "within" } else { "beyond" }) cx=(x(index)) cy=(y(point.error)) r="3" {
                    title { (point.title) ": error " (format!("{:.1e}, bound {:.1e}", point.error, point.bound)) }
                }
                @if index % points.len().div_ceil(34) == 0 {
                    text x=(x(index)) y=(HEIGHT - bottom + 16.0) text-anchor="middle" { (point.label) }
                }
            }
            text x=(left) y="12" { (up) " (dots) and its bound (line)" }
            text x=(WIDTH / 2.0) y=(HEIGHT - 3.0) text-anchor="middle" { (across) }
        }
    }
}
