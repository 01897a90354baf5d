//! The requests of the batched stream.

use protocol::{Request, Stream};

use super::cases::PAST;
use super::{Prompts, Settings, Traits};
use crate::{Error, Result};

/// The first requests fill the slots with long prompts, and the rest are short. So whichever slot
/// comes free, its next holder is shorter than the last, whose state must not show through.
pub(super) fn plan(traits: &Traits, prompts: &Prompts, settings: &Settings) -> Result<Stream> {
    let Settings { batch, requests, maxcap, .. } = *settings;
    if maxcap > traits.max_positions {
        let message = format!("--maxcap is {maxcap}, but the model takes {} tokens", traits.max_positions);
        return Err(Error::input(message, "lower --maxcap"));
    }
    // The first request has the largest budget, so it is the one to cross the last boundary within reach.
    let limit = settings.max_context.min(traits.max_positions);
    let boundary = traits
        .boundaries
        .iter()
        .map(|boundary| boundary.length)
        .filter(|length| length + PAST <= limit)
        .max();
    let crossing =
        boundary.map_or(0, |length| length.saturating_sub((PAST / 2).min(maxcap.saturating_sub(2))));
    let request = |index: usize| {
        let length = if index < batch { 15 + index * 7 % 16 } else { 3 + index * 4 % 11 };
        let length = if index == 0 { length.max(crossing) } else { length };
        // Eighths of `maxcap`, in an order that makes requests end at different steps.
        let max_new = (maxcap * [8, 2, 5, 3, 6, 1, 4, 7][index % 8]).div_ceil(8).max(maxcap.min(2));
        Request {
            id: format!("request-{}", index + 1),
            prompt_ids: prompts.excerpt(13 + 37 * index, length.min(traits.max_positions + 1 - max_new)),
            max_new,
            stop_ids: traits.eos_ids.clone(),
            ..Request::default()
        }
    };
    Ok(Stream { slots: batch, requests: (0..requests).map(request).collect() })
}

/// The single-sequence twin of a request of the stream.
pub fn alone(request: &Request) -> Request {
    Request { id: format!("{}-alone", request.id), ..request.clone() }
}
