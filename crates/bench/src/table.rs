//! Measurements beside their targets, as a Markdown table.

use std::fmt;

/// What a ratio must be.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// The ratio is only reported.
    None,
}

/// One line of the table.
#[derive(Default)]
pub struct Line {
    pub measure: String,
    pub ours: String,
    pub baseline: String,
    /// Ours over the baseline, and what that must be. `None` if it could not be measured.
    pub ratio: Option<(f64, Target)>,
    /// A condition of the target that was not kept, whatever the ratio.
    pub breach: Option<String>,
}

impl Line {
    pub fn unmeasured() -> Self {
        Self::default()
    }

    fn outcome(&self) -> String {
        match (self.ratio, &self.breach) {
            (None, _) => "could not run".into(),
            (_, Some(breach)) => format!("missed: {breach}"),
            (Some((_, Target::None)), None) => "reported".into(),
            (Some((ratio, target)), None) => if target.admits(ratio) { "met" } else { "missed" }.into(),
        }
    }
}

impl Target {
    /// A difference of two noisy times can be zero or negative, and shows nothing then.
    fn admits(self, ratio: f64) -> bool {
        let within = match self {
            Self::AtMost(limit) => ratio <= limit,
            Self::AtLeast(limit) => ratio >= limit,
            Self::None => true,
        };
        within && ratio > 0.0 && ratio.is_finite()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(limit) => write!(f, "at most {limit}×"),
            Self::AtLeast(limit) => write!(f, "at least {limit}×"),
            Self::None => f.write_str("none"),
        }
    }
}

/// Each line comes with the name of its row.
pub fn render(lines: &[(String, Line)]) -> String {
    let mut text = String::from("| Row | Measure | Plumbline | Baseline | Ratio | Target | Outcome |\n");
    text += "|---|---|---|---|---|---|---|\n";
    for (row, line) in lines {
        let Line { measure, ours, baseline, ratio, .. } = line;
        let judged = ratio.map_or(" | ".into(), |(ratio, target)| {
            format!("{ratio:.*}× | {target}", if ratio < 0.1 { 3 } else { 2 })
        });
        text += &format!("| `{row}` | {measure} | {ours} | {baseline} | {judged} | {} |\n", line.outcome());
    }
    text
}

/// Seconds, in the unit that suits them.
pub fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.1} s"),
        0.1.. => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}

/// Bytes, in the unit that suits them.
pub fn size(bytes: u64) -> String {
    let mebibytes = bytes as f64 / f64::from(1 << 20);
    if mebibytes < 1024.0 { format!("{mebibytes:.0} MiB") } else { format!("{:.2} GiB", mebibytes / 1024.0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sound_ratio_within_its_target_is_met() {
        let line = |ratio, target| Line { ratio: Some((ratio, target)), ..Line::default() };
        let (most, least) = (Target::AtMost(0.75), Target::AtLeast(3.0));
        for (ratio, target) in [(0.75, most), (3.0, least)] {
            assert_eq!(line(ratio, target).outcome(), "met");
        }
        for (ratio, target) in
            [(0.76, most), (-1.0, most), (f64::NAN, most), (2.9, least), (f64::INFINITY, least)]
        {
            assert_eq!(line(ratio, target).outcome(), "missed", "{ratio}");
        }
        let breached = Line { breach: Some("Python ran".into()), ..line(0.5, most) };
        assert_eq!(breached.outcome(), "missed: Python ran");
        assert_eq!(Line::unmeasured().outcome(), "could not run");
    }
}
