//! Keeps clear of a prompt that kills `mlx_lm.server`: one that is all of a sequence in its prefix cache.
//!
//! In 0.32.2 it then has no token left to feed, and its generating thread dies. A forced step is such a prompt
//! whenever the step before it picked the forced token. A longer sequence takes the place of the cached one.

use std::sync::Mutex;

use plumbline::Vocabulary;

/// What may follow a prompt in that longer sequence.
const ENDINGS: [&str; 3] = [" Q", "Q", "~"];

/// The sequences that the server may have cached.
#[derive(Default)]
pub(super) struct Cached(Mutex<Vec<Sequence>>);

struct Sequence {
    /// Its first tokens: the prompt, and the picks that could be told.
    known: Vec<u32>,
    length: usize,
}

impl Cached {
    pub fn add(&self, prompt: &[u32], picks: &[u32], generated: usize) {
        let sequence = Sequence { known: [prompt, picks].concat(), length: prompt.len() + generated };
        self.0.lock().expect("no request panicked").push(sequence);
    }

    /// The prompt to send before `text`, which has these ids, if that may be a cached sequence.
    pub fn displacing(&self, text: &str, ids: &[u32], vocabulary: &Vocabulary) -> Option<String> {
        let is_it = |cached: &mut Sequence| cached.length == ids.len() && ids.starts_with(&cached.known);
        if self.0.lock().expect("no request panicked").extract_if(.., is_it).count() == 0 {
            return None;
        }
        let goes_on = |longer: &String| vocabulary.encode(longer).is_ok_and(|longer| longer.starts_with(ids));
        ENDINGS.into_iter().map(|ending| format!("{text}{ending}")).find(goes_on)
    }
}
