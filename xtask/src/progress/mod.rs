//! Progress on standard error: bars on a terminal, and plain lines elsewhere.

mod board;

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use driver::{Progress, Step};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use plumbline::render::printable;

use self::board::{Board, Entry, Shown};

/// After this long without a line, a log is told what is still going on.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// A process has one standard error, so all of its sessions share one board.
static BOARD: LazyLock<Arc<Board>> = LazyLock::new(|| Board::watched(LONGEST_SILENCE, write_lines));

/// Standard error.
#[derive(Default)]
pub struct Terminal {
    bars: MultiProgress,
    is_hushed: AtomicBool,
}

/// A step on a terminal.
struct Bar {
    bar: ProgressBar,
    _entry: Entry,
}

impl Progress for Terminal {
    fn start(&self, label: &str) -> Box<dyn Step> {
        if self.bars.is_hidden() && !self.is_hushed.load(Ordering::Relaxed) {
            self.note(label);
        }
        self.start_quietly(label)
    }

    fn start_quietly(&self, label: &str) -> Box<dyn Step> {
        if self.bars.is_hidden() {
            return Box::new(BOARD.add(label, Shown::InLines));
        }
        let bar = ProgressBar::no_length().with_style(style("")).with_prefix(printable(label));
        let bar = self.bars.add(bar.with_finish(ProgressFinish::AndClear));
        bar.enable_steady_tick(Duration::from_millis(120));
        Box::new(Bar { bar, _entry: BOARD.add(label, Shown::AsBar) })
    }

    fn hush(&self) {
        self.is_hushed.store(true, Ordering::Relaxed);
    }

    fn note(&self, text: &str) {
        self.bars.suspend(|| write_lines(text));
        BOARD.line_was_written();
    }
}

impl Step for Bar {
    fn advance(&self, done: u64, total: u64) {
        if self.bar.length() != Some(total) {
            self.bar.set_length(total);
            self.bar.set_style(style(" {bar:24.cyan/dim} {percent:>3}%"));
        }
        self.bar.set_position(done);
    }

    fn quote(&self, line: &str) {
        self.bar.set_message(printable(line));
    }
}

/// For as long as the result lives, a long silence is broken even when no step is under way.
pub fn remind_between_steps() -> Box<dyn Step> {
    Box::new(BOARD.add("working", Shown::WhenAlone))
}

fn write_lines(text: &str) {
    let lines: String = text.lines().map(|line| printable(line) + "\n").collect();
    let _ = std::io::stderr().write_all(lines.as_bytes());
}

fn style(bar: &str) -> ProgressStyle {
    let template = format!("{{spinner}} {{prefix:48}}{bar} {{elapsed:.dim}} {{wide_msg:.dim}}");
    ProgressStyle::with_template(&template).expect("the template is valid")
}
