//! A server that takes only text may end a run early, but only where the oracle's token has no text either.

use std::sync::Arc;

use plumbline::Outcome;
use plumbline::judge::{Evidence, Spelling};
use protocol::{Logits, MoreAbilities};

use crate::world::{SHORT, World};

#[derive(Clone, Copy, Debug, Default)]
struct Limits {
    /// The most tokens that have a text.
    longest: Option<usize>,
    untold: Option<u32>,
}

impl Spelling for Limits {
    fn can_send(&self, ids: &[u32]) -> bool {
        self.longest.is_none_or(|longest| ids.len() <= longest)
    }

    fn can_tell(&self, token: u32) -> bool {
        self.untold != Some(token)
    }
}

/// The outcome when the runs whose ids begin so end after this many steps.
fn cut(mut world: World, id: &'static str, steps: usize, limits: Limits) -> Outcome {
    (world.abilities.logits, world.abilities.forced_tokens) = (Logits::None, false);
    world.edit_sequence = Box::new(move |sequence, _| {
        if sequence.id.starts_with(id) {
            sequence.token_ids.truncate(steps);
        }
    });
    let (mut plan, mut more) = (world.plan(), MoreAbilities::default());
    more.takes_only_text = true;
    plan.fit_more(more);
    world.judge_from(&plan, Evidence { spelling: Some(Arc::new(limits)), ..Evidence::live() }).outcome
}

#[test]
fn an_early_end_fails_unless_the_text_explains_it() {
    let tokens = World::new().judge().outcome.report().cases[0].ref_token_ids.clone();
    for steps in [0, 5] {
        let status = |limits| cut(World::new(), "short", steps, limits).exit_status();
        assert_eq!(status(Limits::default()), 1);
        assert_eq!(status(Limits { untold: Some(tokens[steps]), longest: None }), 0);
        assert_eq!(status(Limits { untold: None, longest: Some(SHORT + steps) }), 0);

        let runner_up = Limits { untold: Some((tokens[steps] + 1) % 8), longest: None };
        assert_eq!(status(runner_up), 1);
        let tied = World::new().with(|world| world.close_calls = vec![(SHORT + steps, 1e-6)]);
        assert_eq!(cut(tied, "short", steps, runner_up).exit_status(), 0);
    }
}

#[test]
fn a_request_that_is_left_out_of_the_stream_leaves_the_others_to_be_judged() {
    let outcome = cut(World::new(), "request-2", 0, Limits::default());
    assert!(
        outcome.to_terminal(false).contains("PASS  serve        2 requests"),
        "{}",
        outcome.to_terminal(false)
    );
}
