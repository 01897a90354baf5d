//! Keeps several requests in flight at once.

use std::sync::Mutex;

use plumbline::Result;
use protocol::{Request, Stream};

/// The id of the request in each slot, whenever one was sent.
pub(super) type Schedule = Vec<Vec<Option<String>>>;

/// Who holds each slot of a stream now, and who did after each change.
struct Slots<'s> {
    queue: std::slice::Iter<'s, Request>,
    holders: Vec<Option<String>>,
    schedule: Schedule,
}

/// Keeps as many requests in flight as the stream has slots.
pub(super) fn concurrently(stream: &Stream, run: impl Fn(&Request) -> Result<()> + Sync) -> Result<Schedule> {
    let slots =
        Slots { queue: stream.requests.iter(), holders: vec![None; stream.slots], schedule: Vec::new() };
    let slots = Mutex::new(slots);
    let take = |slot: usize| {
        let Slots { queue, holders, schedule } = &mut *slots.lock().expect("no request panicked");
        let request = queue.next();
        holders[slot] = request.map(|request| request.id.clone());
        schedule.extend(request.map(|_| holders.clone()));
        request
    };
    let firsts: Vec<_> = (0..stream.slots).map(take).collect();
    std::thread::scope(|scope| {
        let (run, take) = (&run, &take);
        let spawn = |(slot, first)| {
            scope.spawn(move || {
                Option::into_iter(first).chain(std::iter::from_fn(|| take(slot))).try_for_each(run)
            })
        };
        let threads: Vec<_> = firsts.into_iter().enumerate().map(spawn).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no request panicked"))
    })?;
    Ok(slots.into_inner().expect("no request panicked").schedule)
}
