//! The candidate's error against a fault's fingerprint, as inline SVG.

use maud::{Markup, html};

use crate::outcome::Plot;
use crate::render::printable;

const WIDTH: f32 = 1000.0;
const HEIGHT: f32 = 300.0;
/// The room around the dots, for labels.
const MARGIN: f32 = 30.0;

pub(super) fn section(plot: &Plot) -> Markup {
    let largest =
        |axis: usize| plot.points.iter().map(|point| point[axis].abs()).fold(f32::MIN_POSITIVE, f32::max);
    let (across, up) = (largest(0), largest(0).max(largest(1)));
    let x = |change: f32| (WIDTH / 2.0 + change / across * (WIDTH / 2.0 - MARGIN)).round();
    let y = |error: f32| (HEIGHT / 2.0 - error / up * (HEIGHT / 2.0 - MARGIN)).round();
    html! {
        h2 { "Error against the closest fingerprint" }
        p.note {
            "The fault that was tried: " (printable(&plot.fault)) ". "
            "Each dot is the mean of many logits that this fault moves alike. "
            "The dots of an engine with this fault follow the sloping line, and an honest engine's follow the flat one."
        }
        svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label="the error against the fault's fingerprint" {
            line.honest x1=(x(-across)) y1=(y(0.0)) x2=(x(across)) y2=(y(0.0)) {}
            line.bound x1=(x(-across)) y1=(y(-across)) x2=(x(across)) y2=(y(across)) {}
            @for &[change, error] in &plot.points {
                circle.within cx=(x(change)) cy=(y(error)) r="4" {
                    title { (format!("the fault gives {change:.1e}; the error is {error:.1e}")) }
                }
            }
            text x=(MARGIN) y="12" { (format!("the candidate's error, from {:.1e} to {up:.1e}", -up)) }
            text x=(WIDTH / 2.0) y=(HEIGHT - 3.0) text-anchor="middle" {
                (format!("the change that the fault makes in a logit, from {:.1e} to {across:.1e}", -across))
            }
        }
    }
}
