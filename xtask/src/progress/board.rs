//! The steps that are under way, and the reminders of them that break a long silence.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use driver::Step;

/// How often the silence is measured.
const TICK: Duration = Duration::from_millis(250);
/// A larger total is one of bytes, and reads better as a percentage.
const LARGEST_COUNT: u64 = 100_000;

/// Every step that has begun and not ended.
pub struct Board {
    longest_silence: Duration,
    state: Mutex<State>,
}

struct State {
    /// By their numbers, and so in the order begun.
    steps: BTreeMap<u64, Activity>,
    steps_begun: u64,
    last_sign_of_life: Instant,
}

struct Activity {
    label: String,
    shown: Shown,
    began: Instant,
    /// How much is done, and of how much.
    counts: Option<(u64, u64)>,
    /// The latest line of the tool that does the work.
    quoted: Option<String>,
}

/// How the user sees that a step is alive.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    /// It has a moving bar, so it needs no reminder.
    AsBar,
    /// Reminders name it.
    InLines,
    /// Reminders name it only if there is no other step.
    WhenAlone,
}

/// A step's place on the board, which it leaves when this is dropped.
pub struct Entry {
    board: Arc<Board>,
    number: u64,
}

impl Board {
    /// A board with a thread that hands each reminder to `write`, for as long as the board lives.
    pub fn watched(longest_silence: Duration, write: impl Fn(&str) + Send + 'static) -> Arc<Self> {
        let board = Self::new(longest_silence);
        let watched = Arc::downgrade(&board);
        let watch = move || {
            while let Some(board) = watched.upgrade() {
                if let Some(reminder) = board.reminder_due(Instant::now()) {
                    write(&reminder);
                }
                std::thread::sleep(TICK);
            }
        };
        // A process that can start no thread can do without reminders.
        let _ = std::thread::Builder::new().spawn(watch);
        board
    }

    fn new(longest_silence: Duration) -> Arc<Self> {
        let state = State { steps: BTreeMap::new(), steps_begun: 0, last_sign_of_life: Instant::now() };
        Arc::new(Self { longest_silence, state: Mutex::new(state) })
    }

    pub fn add(self: &Arc<Self>, label: &str, shown: Shown) -> Entry {
        let mut state = self.state();
        let number = state.steps_begun;
        state.steps_begun += 1;
        let activity =
            Activity { label: label.to_owned(), shown, began: Instant::now(), counts: None, quoted: None };
        state.steps.insert(number, activity);
        Entry { board: self.clone(), number }
    }

    pub fn line_was_written(&self) {
        self.state().last_sign_of_life = Instant::now();
    }

    /// A line for each step, if the silence has lasted too long at `now`. The next silence begins then.
    fn reminder_due(&self, now: Instant) -> Option<String> {
        let mut state = self.state();
        if state.steps.values().any(|step| step.shown == Shown::AsBar) {
            state.last_sign_of_life = now;
            return None;
        }
        let silence = now.saturating_duration_since(state.last_sign_of_life);
        if state.steps.is_empty() || silence < self.longest_silence {
            return None;
        }
        state.last_sign_of_life = now;
        let is_alone = state.steps.len() == 1;
        let named = state.steps.values().filter(|step| is_alone || step.shown == Shown::InLines);
        Some(named.map(|step| step.reminder(now)).collect())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Activity {
    fn reminder(&self, now: Instant) -> String {
        let seconds = now.saturating_duration_since(self.began).as_secs();
        let how_far = match self.counts {
            None => String::new(),
            Some((done, total)) if total <= LARGEST_COUNT => format!(", {done} of {total} done"),
            Some((done, total)) => format!(", {}% done", done.saturating_mul(100) / total),
        };
        let quoted = self.quoted.as_ref().map(|line| format!(": {line}")).unwrap_or_default();
        format!("  still {} ({seconds} s{how_far}){quoted}\n", self.label)
    }
}

impl Step for Entry {
    fn advance(&self, done: u64, total: u64) {
        if let Some(step) = self.board.state().steps.get_mut(&self.number) {
            step.counts = Some((done, total));
        }
    }

    fn quote(&self, line: &str) {
        if let Some(step) = self.board.state().steps.get_mut(&self.number) {
            step.quoted = Some(line.to_owned());
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.board.state().steps.remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SILENCE: Duration = Duration::from_secs(10);

    /// Makes everything on the board have happened at one moment, and returns a clock that starts then.
    fn stop_the_clock(board: &Board) -> impl Fn(u64) -> Instant + use<> {
        let start = Instant::now();
        let mut state = board.state();
        state.last_sign_of_life = start;
        for step in state.steps.values_mut() {
            step.began = start;
        }
        move |seconds| start + Duration::from_secs(seconds)
    }

    #[test]
    fn each_long_silence_is_broken_with_what_is_going_on_and_how_far_it_is() {
        let board = Board::new(SILENCE);
        let download = board.add("downloading weights", Shown::InLines);
        let compile = board.add("compiling 3 graphs", Shown::InLines);
        let build = board.add("building the runner", Shown::InLines);
        download.advance(50_000_000, 200_000_000);
        compile.advance(1, 3);
        build.quote("Compiling serde");
        let after = stop_the_clock(&board);

        assert_eq!(board.reminder_due(after(9)), None);
        let expected = "  still downloading weights (10 s, 25% done)\n  \
            still compiling 3 graphs (10 s, 1 of 3 done)\n  \
            still building the runner (10 s): Compiling serde\n";
        assert_eq!(board.reminder_due(after(10)).unwrap(), expected);

        drop((download, compile));
        assert_eq!(board.reminder_due(after(19)), None);
        let reminder = board.reminder_due(after(20)).unwrap();
        assert_eq!(reminder, "  still building the runner (20 s): Compiling serde\n");
        drop(build);
        assert_eq!(board.reminder_due(after(99)), None);
    }

    #[test]
    fn a_moving_bar_is_no_silence() {
        let board = Board::new(SILENCE);
        let _wait = board.add("waiting", Shown::InLines);
        let bar = board.add("compiling", Shown::AsBar);
        let after = stop_the_clock(&board);
        assert_eq!(board.reminder_due(after(60)), None);
        drop(bar);
        assert_eq!(board.reminder_due(after(69)), None);
        assert_eq!(board.reminder_due(after(70)).unwrap(), "  still waiting (70 s)\n");
    }

    #[test]
    fn the_whole_verb_is_named_only_between_steps() {
        let board = Board::new(SILENCE);
        let _verb = board.add("working", Shown::WhenAlone);
        let step = board.add("compiling", Shown::InLines);
        let after = stop_the_clock(&board);
        assert_eq!(board.reminder_due(after(10)).unwrap(), "  still compiling (10 s)\n");
        drop(step);
        assert_eq!(board.reminder_due(after(20)).unwrap(), "  still working (20 s)\n");
    }

    #[test]
    fn a_step_that_blocks_its_own_thread_is_still_reported() {
        let (sender, reminders) = std::sync::mpsc::channel();
        let board = Board::watched(Duration::ZERO, move |reminder| drop(sender.send(reminder.to_owned())));
        let _step = board.add("waiting for a lock", Shown::InLines);
        assert!(reminders.recv().unwrap().starts_with("  still waiting for a lock ("));
    }
}
