//! Corrupting any one value that the engine recorded never yields a pass.

use std::cell::Cell;
use std::rc::Rc;

use plumbline::judge::Evidence;
use plumbline::report::Verdict;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use protocol::{LOGITS, Logits, Matrix, Sequence};

use crate::experts::mixture;
use crate::tokens::tied_at;
use crate::world::{VOCAB, World};

/// Honest engines. Each but the first needs an excuse, behind which a fault could hide.
const HONEST: [fn() -> World; 6] = [
    World::new,
    || tied_at(&[5, 17], |_| 0.0),
    || mixture(World::new(), &[7, 60, 101], &[60, 101]),
    || mixture(World::narrow(), &[60, 101], &[60, 101]).with(|world| world.reports_experts = Some(1)),
    || World::narrow().erring(|_| 0.02),
    || {
        mixture(World::narrow(), &[], &[101]).with(|world| {
            world.rerouted_noise = Box::new(|_| 0.15);
            world.emulated_error = Box::new(|_| 0.01);
        })
    },
];

#[derive(Clone, Copy, Debug)]
enum Corruption {
    /// A pick becomes the token so many further on.
    Token(u32),
    /// A score is moved by this much, which is past the widest bound of these worlds.
    Score(f32),
}

fn corrupt(sequence: &mut Sequence, place: Index, corruption: Corruption) {
    match corruption {
        Corruption::Token(by) => {
            let pick = place.get_mut(&mut sequence.token_ids);
            *pick = (*pick + by) % VOCAB as u32;
        }
        Corruption::Score(by) if sequence.logits().is_some() => {
            let mut logits = sequence.logits().unwrap().values().to_vec();
            *place.get_mut(&mut logits) += by;
            sequence.tensors.insert(LOGITS.into(), Matrix::new(VOCAB, logits));
        }
        Corruption::Score(by) => {
            let mut listed: Vec<_> =
                sequence.top_logits.iter_mut().chain(&mut sequence.top_logprobs).flatten().collect();
            place.get_mut(&mut listed).1 += by;
        }
    }
}

fn corruption() -> impl Strategy<Value = Corruption> {
    let sizes =
        prop_oneof![2.0_f32..50.0, -50.0_f32..-2.0, select(vec![f32::NAN, f32::INFINITY, f32::NEG_INFINITY])];
    prop_oneof![(1..VOCAB as u32).prop_map(Corruption::Token), sizes.prop_map(Corruption::Score)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_corrupted_value_passes(
        honest in 0..HONEST.len(),
        (logits, lists_logprobs) in select(vec![(Logits::Full, false), (Logits::Top, false), (Logits::Top, true)]),
        forced_tokens in any::<bool>(),
        is_stored in any::<bool>(),
        (sequence, place) in any::<(Index, Index)>(),
        corruption in corruption(),
    ) {
        let mut world = HONEST[honest]();
        world.abilities.logits = logits;
        world.abilities.forced_tokens = forced_tokens;
        world.lists_logprobs = lists_logprobs;
        let clean = world.judge();
        prop_assert_eq!(clean.outcome.verdict(), Verdict::Pass, "{}", clean.text());

        // Every sequence that the engine recorded: free, fed, alone and batched.
        let mut recorded = Vec::new();
        for (is_fed, recordings) in [(false, &clean.evidence.free), (true, &clean.evidence.fed)] {
            let sequences = recordings.iter().flatten().flat_map(|recording| &recording.sequences);
            recorded.extend(sequences.map(|sequence| (sequence.id.clone(), is_fed)));
        }
        let target = sequence.get(&recorded).clone();
        let corrupted = Rc::new(Cell::new(0));
        let count = corrupted.clone();
        world.edit_sequence = Box::new(move |sequence, is_fed| {
            if (sequence.id.clone(), is_fed) == target {
                corrupt(sequence, place, corruption);
                count.set(count.get() + 1);
            }
        });
        let evidence = if is_stored { Evidence::stored(world.stored(clean.evidence.transcript)) } else { Evidence::live() };
        let judged = world.judge_from(&world.plan(), evidence);

        prop_assert_eq!(corrupted.get(), 1);
        prop_assert_ne!(judged.outcome.verdict(), Verdict::Pass, "{}", judged.text());
        prop_assert!(is_stored || judged.outcome.verdict() == Verdict::Fail, "{}", judged.text());
    }
}
