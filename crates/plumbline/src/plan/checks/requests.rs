//! The requests of the checks on chunks, prefixes and long positions.

use std::ops::Range;

use models::BoundaryKind;
use protocol::Request;
use serde::{Deserialize, Serialize};

use crate::plan::{Case, Prompts, Traits};
use crate::validation::Effort;

/// The smallest size of chunk or block that is tried. The others are its doubles.
const SMALLEST: usize = 16;
/// The steps of a request. With these, a prompt that ends just under a size is decoded past it.
const STEPS: usize = 4;
const LONG_STEPS: usize = 8;
/// The evenly spread positions of the long prompt whose logits are compared.
const LONG_ROWS: usize = 16;
/// A number of tokens that is late in a block, but not at its end.
const IN_A_BLOCK: usize = 11;
/// The tokens that differ at the end of a block, and those that follow it.
const FEW: usize = 5;
/// The longest prompt of a case that is sent again.
const MOST_REPEATED: usize = 128;
/// What the name of such a request has before the case's.
pub(crate) const REPEATED: &str = "prefix-again-";

/// The prompts around one size of chunk. No two begin alike, or a prefix cache would spare the engine their prefill.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Boundary {
    pub size: usize,
    /// Whether it is tried even if it is not the largest.
    pub is_usual: bool,
    /// Whether the model itself changes at this length, as at the end of a window.
    pub is_the_models: bool,
    pub under: Request,
    pub at: Request,
    pub over: Request,
    /// Several tokens over. Many engines decode a last chunk of one token, and prefill only a longer one.
    pub past: Option<Request>,
}

impl Boundary {
    /// The three that are next to its size.
    pub fn nearest(&self) -> [&Request; 3] {
        [&self.under, &self.at, &self.over]
    }

    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.nearest().into_iter().chain(&self.past)
    }
}

/// The largest size that is tried before anything has failed. The built-in engine's chunks are known to be small.
pub(super) fn largest_chunk(effort: Effort, is_outside: bool) -> usize {
    match effort {
        Effort::Normal if is_outside => 512,
        Effort::Quick | Effort::Normal => 64,
        Effort::Thorough => 2048,
    }
}

/// The long prompt is several tokens over this.
fn long_size(effort: Effort) -> usize {
    if effort == Effort::Thorough { 4096 } else { 1024 }
}

fn sizes() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(SMALLEST), |size| size.checked_mul(2))
}

/// Each size that the long prompt crosses, and whose requests stay within `limit` tokens.
pub(super) fn boundaries(words: &Prompts, traits: &Traits, limit: usize, effort: Effort) -> Vec<Boundary> {
    let mut boundaries = Vec::new();
    let fits = |&size: &usize| size <= long_size(effort) && size + IN_A_BLOCK + STEPS <= limit;
    for (number, size) in sizes().take_while(fits).enumerate() {
        let request = |index: usize, length: usize| {
            let tokens = words.excerpt(7 * (4 * number + index), length + STEPS - 1);
            with_rows_around_sizes(feeding(format!("chunk-{length}"), &tokens, length))
        };
        boundaries.push(Boundary {
            size,
            is_usual: [16, 64].contains(&size) || effort == Effort::Thorough,
            is_the_models: traits.boundaries.iter().any(|boundary| boundary.length.abs_diff(size) <= 1),
            under: request(1, size - 1),
            at: request(2, size),
            over: request(3, size + 1),
            past: Some(request(4, size + IN_A_BLOCK)),
        });
    }
    boundaries
}

/// The tokens of a prompt that is over a size, fed one at a time.
pub(super) fn decoded(boundaries: &[Boundary], effort: Effort) -> Option<Request> {
    let largest = if effort == Effort::Quick { 16 } else { 64 };
    let over = &boundaries.iter().rfind(|boundary| boundary.size <= largest)?.over;
    Some(feeding(format!("{}-decoded", over.id), &over.prompt_ids, 1))
}

/// The most tokens of a request that shares a prefix. Past a switch of RoPE's, a prefix's keys would depend
/// on the length of the whole prompt.
pub(super) fn limit_of_prefixes(traits: &Traits, limit: usize) -> usize {
    rope_switches(traits).fold(limit, usize::min)
}

pub(super) fn decodes_across_a_switch(request: &Request, traits: &Traits) -> bool {
    rope_switches(traits).any(|switch| (request.prompt_ids.len()..request.longest()).contains(&switch))
}

fn rope_switches(traits: &Traits) -> impl Iterator<Item = usize> {
    let switches = traits.boundaries.iter().filter(|boundary| boundary.kind == BoundaryKind::RopeSwitch);
    switches.map(|switch| switch.length)
}

/// A prompt, and then others that share parts of it. The order suits a cache that holds only the last one.
pub(super) fn sharing_prefixes(words: &Prompts, limit: usize, effort: Effort) -> Vec<Request> {
    let largest = match effort {
        Effort::Quick => 64,
        Effort::Normal => 128,
        Effort::Thorough => 512,
    };
    let room = |block: usize| block + 2 * IN_A_BLOCK + SMALLEST + STEPS;
    let Some(block) = sizes().skip(1).take_while(|&size| size <= largest && room(size) <= limit).last()
    else {
        return Vec::new();
    };
    let (half, parting, length) = (block / 2, block + IN_A_BLOCK, block + 2 * IN_A_BLOCK);
    let own = words.excerpt(3, room(block));
    let other = words.excerpt(211, room(block));
    // `own`, with the tokens of `other` in this range.
    let mixed =
        |range: Range<usize>| [&own[..range.start], &other[range.clone()], &own[range.end..]].concat();

    // Each has its name, its tokens, the length of its prompt and its steps.
    let requests = [
        ("cold", own.clone(), length, STEPS),
        ("again", own.clone(), length, STEPS),
        ("other-end", mixed(parting..own.len()), length, STEPS),
        ("after-other", own.clone(), length, STEPS),
        ("longer", own.clone(), length + SMALLEST, STEPS),
        ("other-block-end", mixed(block - FEW..block), block + FEW, STEPS),
        ("one-other-token", mixed(block - FEW..block - 1), block + FEW, STEPS),
        ("shorter", own.clone(), half + IN_A_BLOCK, STEPS),
        ("other-block-start", mixed(half..half + 1), block + FEW, STEPS),
        ("moved", [&own[..half], &own[..]].concat(), block + FEW, STEPS),
        ("first-turn", other.clone(), half - FEW, 2 * FEW),
        ("second-turn", other.clone(), half + IN_A_BLOCK, STEPS),
        ("other-start", mixed(0..half), block + FEW, STEPS),
    ];
    let request = |(name, tokens, length, steps): (&str, Vec<u32>, usize, usize)| {
        feeding(format!("prefix-{name}"), &tokens[..length + steps - 1], length)
    };
    requests.into_iter().map(request).collect()
}

/// A prompt as long as `cold`, which begins as no other does. So it has no BOS.
pub(super) fn unshared(cold: &Request) -> Request {
    let mut tokens = cold.prompt_ids.clone();
    tokens.rotate_left(SMALLEST + 1);
    feeding("prefix-unshared".into(), &tokens, tokens.len())
}

/// The prompt of the run's first case, which no cache can have had anything for at that time.
pub(super) fn repeating(case: &Case) -> Option<Request> {
    let is_cheap = case.config_patch.is_empty() && (2..=MOST_REPEATED).contains(&case.prompt_ids.len());
    is_cheap.then(|| feeding(format!("{REPEATED}{}", case.name), &case.prompt_ids, case.prompt_ids.len()))
}

/// One prompt that goes as far as `effort` calls for, within `limit` tokens.
pub(super) fn long(words: &Prompts, limit: usize, effort: Effort) -> Request {
    long_of(&words.excerpt(0, limit.min(long_size(effort) + IN_A_BLOCK + LONG_STEPS - 1)))
}

/// The long request, fed no more than `limit` tokens.
pub(super) fn shortened(long: &Request, limit: usize) -> Request {
    let tokens = [&*long.prompt_ids, long.forced_ids.as_deref().unwrap_or_default()].concat();
    long_of(&tokens[..long.longest().min(limit)])
}

fn long_of(tokens: &[u32]) -> Request {
    let length = tokens.len() + 1 - LONG_STEPS;
    let mut request = with_rows_around_sizes(feeding(format!("long-{length}"), tokens, length));
    request.prompt_positions.extend((1..LONG_ROWS).map(|index| index * length / LONG_ROWS - 3));
    request.prompt_positions.sort_unstable();
    request.prompt_positions.dedup();
    request
}

/// The request whose prompt is the first `length` of `tokens`, and which is then fed the others.
fn feeding(id: String, tokens: &[u32], length: usize) -> Request {
    let (prompt, rest) = tokens.split_at(length);
    // There is one entry for each step, and the last is never fed.
    let forced_ids = Some([rest, &[0]].concat());
    Request { id, prompt_ids: prompt.to_vec(), max_new: rest.len() + 1, forced_ids, ..Request::default() }
}

/// Asks for the logits on both sides of each size within the prompt.
fn with_rows_around_sizes(request: Request) -> Request {
    let last = request.prompt_ids.len() - 1;
    let around = sizes().flat_map(|size| [size - 1, size]).take_while(|&position| position < last);
    Request { prompt_positions: around.collect(), ..request }
}
