//! The prefix cache: copies of the state that the last prompt had after some of its chunks.
//!
//! A copy is of the whole state, so it serves a recurrent model too.

/// `State` is a model's, after some tokens.
pub struct Prefixes<State> {
    prompt: Vec<u32>,
    /// By the number of tokens that had been fed, rising.
    saved: Vec<(usize, State)>,
    /// Whether a state depends on the length of its whole prompt, as it does under LongRoPE.
    depends_on_length: bool,
}

impl<State> Prefixes<State> {
    pub fn new(depends_on_length: bool) -> Self {
        Self { prompt: Vec::new(), saved: Vec::new(), depends_on_length }
    }

    /// Turns to another prompt. Returns the longest prefix of it that has a state, short of the whole: the
    /// last token must be fed to get its logits.
    pub fn begin(&mut self, prompt: &[u32]) -> Option<&(usize, State)> {
        let is_comparable = !self.depends_on_length || self.prompt.len() == prompt.len();
        let shared = self.prompt.iter().zip(prompt).take_while(|(old, new)| old == new).count();
        self.saved.retain(|&(length, _)| is_comparable && length <= shared && length < prompt.len());
        self.prompt = prompt.to_vec();
        self.saved.last()
    }

    /// Keeps the state after `length` tokens of that prompt. Only powers of two are kept, so that a long
    /// prompt has few copies.
    pub fn offer<E>(&mut self, length: usize, copy: impl FnOnce() -> Result<State, E>) -> Result<(), E> {
        if length.is_power_of_two() && length < self.prompt.len() {
            self.saved.push((length, copy()?));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds a prompt two tokens at a time, with the tokens so far as the state. Returns what was reused.
    fn feed(prefixes: &mut Prefixes<Vec<u32>>, prompt: &[u32]) -> Vec<u32> {
        let (reused, state) = prefixes.begin(prompt).cloned().unwrap_or_default();
        for length in (reused + 2..=prompt.len()).step_by(2) {
            prefixes.offer(length, || Ok::<_, ()>(prompt[..length].to_vec())).unwrap();
        }
        state
    }

    #[test]
    fn only_whole_chunks_that_match_are_reused() {
        let mut prefixes = Prefixes::new(false);
        assert_eq!(feed(&mut prefixes, &[1, 2, 3, 4, 5, 6, 7]), [0; 0]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 3, 4, 5, 6, 7]), [1, 2, 3, 4]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 3, 9, 5]), [1, 2]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 3, 9, 6]), [1, 2, 3, 9]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 3, 9]), [1, 2]);
        assert_eq!(feed(&mut prefixes, &[8, 2, 3, 9, 6]), [0; 0]);
    }

    #[test]
    fn a_state_that_depends_on_the_length_serves_only_that_length() {
        let mut prefixes = Prefixes::new(true);
        feed(&mut prefixes, &[1, 2, 3]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 4]), [1, 2]);
        assert_eq!(feed(&mut prefixes, &[1, 2, 4, 5]), [0; 0]);
    }
}
