//! Continuous batching: requests join as slots come free, and leave when they end.

use anyhow::Result;
use protocol::{Sequence, Stream};

use crate::generation::{Generation, Next};

/// A model with a fixed number of slots, each holding one sequence's state.
pub trait Batch {
    /// Replaces a slot's state by that of a new request's prompt, and picks the request's first token.
    fn admit(&mut self, slot: usize, generation: &mut Generation) -> Result<()>;

    /// Feeds every busy slot its token, and returns each slot's logits.
    fn step(&mut self, slots: &[Option<Next>]) -> Result<Vec<Vec<f32>>>;
}

/// Serves a stream, handing over each request as it ends. Returns who held each slot at each step.
pub fn serve(
    batch: &mut impl Batch,
    stream: &Stream,
    mut finished: impl FnMut(Sequence) -> Result<()>,
) -> Result<Vec<Vec<Option<String>>>> {
    let mut queue = stream.requests.iter();
    let mut slots: Vec<Option<Generation>> = (0..stream.slots).map(|_| None).collect();
    let mut schedule = Vec::new();
    loop {
        for (slot, holder) in slots.iter_mut().enumerate() {
            // A request can end on its first token, so a slot may change hands several times between steps.
            while holder.as_ref().is_none_or(|generation| generation.next().is_none()) {
                if let Some(ended) = holder.take() {
                    finished(ended.finish())?;
                }
                let Some(request) = queue.next() else { break };
                batch.admit(slot, holder.insert(Generation::new(request)))?;
            }
        }
        if slots.iter().all(Option::is_none) {
            return Ok(schedule);
        }

        schedule.push(slots.iter().map(|holder| Some(holder.as_ref()?.request.id.clone())).collect());
        let feeds: Vec<_> = slots.iter().map(|holder| holder.as_ref()?.next()).collect();
        for (holder, logits) in slots.iter_mut().zip(batch.step(&feeds)?) {
            if let Some(generation) = holder {
                generation.pick(&logits);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use protocol::Request;

    use super::*;

    /// A model that always picks the token after the one it was fed, and checks each slot's position.
    struct Counter(Vec<usize>);

    fn successor(token: u32) -> Vec<f32> {
        (0..100).map(|id| f32::from(id == token + 1)).collect()
    }

    impl Batch for Counter {
        fn admit(&mut self, slot: usize, generation: &mut Generation) -> Result<()> {
            let prompt = &generation.request.prompt_ids;
            self.0[slot] = prompt.len();
            generation.pick(&successor(prompt[prompt.len() - 1]));
            Ok(())
        }

        fn step(&mut self, slots: &[Option<Next>]) -> Result<Vec<Vec<f32>>> {
            for (length, next) in self.0.iter_mut().zip(slots) {
                assert!(next.is_none_or(|next| next.position == *length));
                *length += 1;
            }
            Ok(slots.iter().map(|next| successor(next.unwrap_or_default().token)).collect())
        }
    }

    #[test]
    fn requests_leave_at_their_budget_or_stop_id_and_slots_are_reused() {
        let request = |id: &str, prompt: &[u32], max_new| Request {
            id: id.into(),
            prompt_ids: prompt.into(),
            max_new,
            stop_ids: vec![22],
            ..Request::default()
        };
        let requests = vec![
            request("a", &[1, 10], 5),
            request("b", &[20], 9),
            request("c", &[30], 1),
            request("d", &[7, 7, 40], 3),
        ];
        let mut ended = Vec::new();
        let schedule = serve(&mut Counter(vec![0; 2]), &Stream { slots: 2, requests }, |sequence| {
            ended.push(format!("{} {:?}", sequence.id, sequence.token_ids));
            Ok(())
        });

        assert_eq!(ended, ["b [21, 22]", "c [31]", "d [41, 42, 43]", "a [11, 12, 13, 14, 15]"]);
        let show = |step: &Vec<Option<String>>| {
            step.iter().map(|id| id.as_deref().unwrap_or("-")).collect::<String>()
        };
        assert_eq!(schedule.unwrap().iter().map(show).collect::<Vec<_>>(), ["ab", "ad", "ad", "a-"]);
    }
}
