//! Progress on standard error: bars on a terminal, and one plain line for each step elsewhere.

use std::io::Write;
use std::time::Duration;

use driver::{Progress, Step};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use plumbline::render::printable;

/// Standard error.
#[derive(Default)]
pub struct Terminal(MultiProgress);

struct Bar(ProgressBar);

impl Progress for Terminal {
    fn start(&self, label: &str) -> Box<dyn Step> {
        if self.0.is_hidden() {
            self.note(label);
            return Box::new(Bar(ProgressBar::hidden()));
        }
        let bar = ProgressBar::no_length().with_style(style("")).with_message(printable(label));
        let bar = self.0.add(bar.with_finish(ProgressFinish::AndClear));
        bar.enable_steady_tick(Duration::from_millis(120));
        Box::new(Bar(bar))
    }

    fn note(&self, text: &str) {
        let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
        let _ = self.0.suspend(|| std::io::stderr().write_all(lines.as_bytes()));
    }
}

impl Step for Bar {
    fn advance(&self, done: u64, total: u64) {
        if self.0.length() != Some(total) {
            self.0.set_length(total);
            self.0.set_style(style(" {bar:24.cyan/dim} {percent:>3}%"));
        }
        self.0.set_position(done);
    }
}

fn style(bar: &str) -> ProgressStyle {
    ProgressStyle::with_template(&format!("{{spinner}} {{msg:48}}{bar} {{elapsed:.dim}}"))
        .expect("the template is valid")
}
